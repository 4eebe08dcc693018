"""An instance that has web, news and image results, and the site that they lead to."""

from aiohttp import web

from tests.support.web import answers

LAST_WORDS = "At last the otter sleeps in its holt."
_PARAGRAPHS = "".join(
    f"<p>Paragraph {number} tells of the otter and of its river.</p>" for number in range(600)
)
_LONG = (
    f"<title>Otters</title><nav><a href=/>Menu</a></nav><article>{_PARAGRAPHS}<p>{LAST_WORDS}</p></article>"
)


async def library(request):
    match request.path:
        case "/moved":
            return web.Response(status=302, headers={"Location": "/long"})
        case "/missing":
            return web.Response(status=404, text="<p>No such page.</p>", content_type="text/html")
        case "/image":
            return web.Response(body=b"\x89PNG\r\n\x1a\n" + bytes(64), content_type="image/png")
        case "/short":
            return web.Response(text="Otters swim.")
    return web.Response(text=_LONG, content_type="text/html")


def metasearch(site):
    """A SearXNG with 25 rows a page."""

    async def handler(request):
        if request.path == "/config":
            return await answers()(request)
        kind, rows = request.query.get("categories", "general"), []
        for number in range(25):
            url = f"{site}/{kind}/{number}"
            row = {
                "url": url,
                "title": f"Hit {number}",
                "content": f"On {request.query.get('q')}",
                "category": kind,
            }
            if kind == "images":
                row |= {
                    "img_src": f"{url}.jpg",
                    "thumbnail_src": f"{url}-small.jpg",
                    "template": "images.html",
                }
            elif kind == "news":
                row["publishedDate"] = "2026-03-01T08:00:00"
            rows.append(row)
        return web.json_response({"results": rows})

    return handler
