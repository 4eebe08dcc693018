"""The floor of each operation: download with aiohttp, and take a page's plain text with Outrider's parsers.

`python bare_operations.py ENGINE_URL` serves it over HTTP.
"""

import asyncio
import sys

import aiohttp
import orjson

from outrider.support.loops import new_loop


async def connect(engine):
    async def read(url):
        async with session.get(url) as response:
            body = await response.read()
        if body.startswith(b"%PDF"):
            import pypdfium2

            return "\n".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(body))
        import turbohtml

        return turbohtml.parse(body.decode(), positions=False).text

    async def operate(fields):
        if "url" in fields:
            return await read(fields["url"])
        if "urls" in fields:
            return await asyncio.gather(*map(read, fields["urls"]))
        async with session.get(f"{engine}/search", params={"q": fields["query"]}) as response:
            rows = orjson.loads(await response.read())["results"]
        return [rows, *await asyncio.gather(*(read(row["url"]) for row in rows[: fields.get("content", 0)]))]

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
