"""Real HTTP servers on loopback."""

import asyncio
import contextlib
import random
import socket
import threading
from dataclasses import dataclass

from aiohttp import web


def free_port():
    """Below the range that the system hands out, so that no other socket is given it before its use."""
    for port in random.SystemRandom().sample(range(20_000, 29_000), 50):
        with socket.socket() as probe, contextlib.suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port
    raise RuntimeError("no port is free")


@dataclass
class Seen:
    method: str
    path: str
    query: dict
    headers: object
    body: bytes
    peer: tuple


class Loopback:
    """Serves one aiohttp handler for every path, on a thread of its own, and records the requests."""

    def __init__(self, handler, *, tls=None):
        self.seen = []
        self._handler = handler
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.port = self._call(self._start(tls))
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}"

    def close(self):
        if self._loop.is_closed():
            return
        self._call(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _call(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(20)

    async def _start(self, tls):
        server = web.Server(self._handle, handler_cancellation=True, access_log=None)
        self._runner = web.ServerRunner(server, shutdown_timeout=0.01)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, ssl_context=tls, backlog=1024).start()
        return self._runner.addresses[0][1]

    async def _handle(self, request):
        peer = request.transport.get_extra_info("peername")
        body = await request.read()
        self.seen.append(Seen(request.method, request.path, dict(request.query), request.headers, body, peer))
        return await self._handler(request)


def rows(*urls):
    """Result rows that both the SearXNG and the Tavily parser accept."""
    return [{"url": url, "title": f"Title of {url}", "content": f"About {url}"} for url in urls]


def answers(*urls, delay=0.0):
    """A handler that plays a SearXNG (or Tavily) with these results, whose snippets end in the query."""

    async def handler(request):
        await asyncio.sleep(delay)
        if request.path == "/config":
            able = dict.fromkeys(("enabled", "paging", "time_range_support", "safesearch"), True)
            return web.json_response({"engines": [{"name": "web", "categories": ["general"], **able}]})
        query = request.query.get("q") or (
            await request.json() if request.content_type == "application/json" else {}
        ).get("query", "")
        return web.json_response(
            {"results": [row | {"content": f"{row['content']} {query}"} for row in rows(*urls)]}
        )

    return handler


def replies(status=200, body=b"", content_type="application/json", headers=None):
    """A handler with one fixed reply."""

    async def handler(request):
        payload = body.encode() if isinstance(body, str) else body
        return web.Response(
            status=status, body=payload, headers={"Content-Type": content_type, **(headers or {})}
        )

    return handler


async def hangs(request):
    await asyncio.Event().wait()
