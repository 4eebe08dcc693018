"""Receives the callbacks that the soak's callers ask for."""

import asyncio
from typing import Any

import orjson
from aiohttp import web


class Receiver:
    def __init__(self) -> None:
        self.url = ""
        # By reference.
        self.awaited: dict[str, asyncio.Future[dict[str, Any]]] = {}

    async def start(self) -> None:
        self._runner = web.ServerRunner(web.Server(self._handle, access_log=None))
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def stop(self) -> None:
        await self._runner.cleanup()

    async def _handle(self, request: web.BaseRequest) -> web.Response:
        reply = orjson.loads(await request.read())
        if awaited := self.awaited.pop(reply["reference"], None):
            awaited.set_result(reply)
        return web.Response(status=204)
