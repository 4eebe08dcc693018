"""The floor of each operation: download with aiohttp, and take a page's plain text with Outrider's parsers.

`python bare_operations.py ENGINE_URL` serves it over HTTP.
"""

import asyncio
import itertools
import os
import re
import ssl
import sys
from urllib.parse import urljoin

import aiohttp
import orjson

from outrider.support.loops import new_loop


def parsed(html):
    import turbohtml

    return turbohtml.parse(html, positions=False)


async def connect(engine):
    async def download(url, **options):
        async with session.get(url, **options) as response:
            return await response.read()

    async def read(url):
        body = await download(url)
        if body.startswith(b"%PDF"):
            import pypdfium2

            return "\n".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(body))
        return parsed(body.decode()).text

    async def site_map(url):
        """From the sources that a walk must ask for. Like Outrider, it keeps a site's robots.txt."""
        names = ["", "sitemap.xml", "llms.txt", *([] if robots else ["/robots.txt"])]
        front, listed, _, *rules = await asyncio.gather(*(download(urljoin(url, name)) for name in names))
        robots.extend(rules)
        links = [urljoin(url, link.attr("href")) for link in parsed(front.decode()).select("a[href]")]
        return list(dict.fromkeys([*links, *re.findall(r"<loc>(.*?)</loc>", listed.decode())]))

    async def follow(url, count):
        return await asyncio.gather(*map(read, (await site_map(url))[:count]))

    async def issue(url):
        texts = [parsed((await download(url, **stand_in)).decode()).text]
        api = url.replace("github.com", "api.github.com/repos") + "/comments?per_page=100&page="
        for page in itertools.count(1):
            comments = orjson.loads(await download(f"{api}{page}", **stand_in))
            texts += (comment["body"] for comment in comments)
            if len(comments) < 100:
                break
        return texts

    async def operate(fields):
        if "follow" in fields:
            return await follow(fields["url"], fields["follow"])
        if "url" in fields:
            return await (issue if stand_in else site_map if "limit" in fields else read)(fields["url"])
        if "urls" in fields:
            return await asyncio.gather(*map(read, fields["urls"]))
        rows = orjson.loads(await download(f"{engine}/search", params={"q": fields["query"]}))["results"]
        return [rows, *await asyncio.gather(*(read(row["url"]) for row in rows[: fields.get("content", 0)]))]

    robots = []
    # The proxy that leads to a stand-in for GitHub. Without it, no issue is asked for.
    stand_in = {}
    if proxy := os.environ.get("OUTRIDER_FETCH__PROXY"):
        trusted = ssl.create_default_context(cafile=os.environ["OUTRIDER_FETCH__CA_FILE"])
        stand_in = {"proxy": proxy, "ssl": trusted}
    session = aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar())
    return operate


async def serve(engine):
    from aiohttp import web

    async def handle(request):
        return web.Response(body=orjson.dumps(await operate(orjson.loads(await request.read()))))

    operate = await connect(engine)
    runner = web.ServerRunner(web.Server(handle, access_log=None))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    await asyncio.Event().wait()


if __name__ == "__main__":
    new_loop().run_until_complete(serve(sys.argv[1]))
