"""The yardstick for a merge: `python bare_proxy.py URL...` asks each engine, and drops equal links."""

import asyncio
import sys

import aiohttp
import orjson
from aiohttp import web

from outrider.support.loops import new_loop


async def main():
    async def ask(url, query):
        async with session.get(f"{url}/search", params={"q": query, "format": "json"}) as response:
            return orjson.loads(await response.read())["results"]

    async def search(request):
        lists = await asyncio.gather(*(ask(url, request.query["q"]) for url in sys.argv[1:]))
        rows = {row["url"]: row for each in lists for row in each}
        return web.Response(body=orjson.dumps({"results": [*rows.values()]}), content_type="application/json")

    async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as session:
        runner = web.ServerRunner(web.Server(search, access_log=None))
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        await asyncio.Event().wait()


new_loop().run_until_complete(main())
