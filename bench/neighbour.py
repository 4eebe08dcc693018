"""What the soak's callers run themselves: a receiver of callbacks, and an engine whose hits can be read."""

import asyncio
from typing import Any

import orjson
from aiohttp import web

# As a reply, it is more than the kernel will buffer for a caller that does not read.
_LONG_TEXT = "\N{OTTER}".encode() * 1_000_000


class Neighbour:
    def __init__(self, pages: str) -> None:
        self.url = ""
        # By reference.
        self.awaited: dict[str, asyncio.Future[dict[str, Any]]] = {}
        self._pages = pages

    async def start(self) -> None:
        self._runner = web.ServerRunner(web.Server(self._handle, access_log=None))
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def stop(self) -> None:
        await self._runner.cleanup()

    async def _handle(self, request: web.BaseRequest) -> web.Response:
        if request.path == "/long":
            return web.Response(body=_LONG_TEXT, content_type="text/plain", charset="utf-8")
        if request.path == "/hook":
            reply = orjson.loads(await request.read())
            if awaited := self.awaited.pop(reply["reference"], None):
                awaited.set_result(reply)
            return web.Response(status=204)
        query = request.query["q"]
        rows = [
            {
                "url": f"{self._pages}/page?q={query.split()[-1]}-{rank}",
                "title": query,
                "content": f"On {query}: more",
            }
            for rank in range(10)
        ]
        return web.Response(body=orjson.dumps({"results": rows}), content_type="application/json")
