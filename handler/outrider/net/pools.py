from __future__ import annotations

from collections.abc import Awaitable, Callable

import aiohttp

from outrider.support.loops import PerLoop


class Pools:
    """A pooling session for each loop, and one that never reuses a connection.

    The second is for resending after a pooled connection proved dead. aiohttp hands out the oldest
    first, so the next one in the pool is likely to be dead too.
    """

    def __init__(self, make: Callable[[bool], aiohttp.ClientSession]) -> None:
        """`make` takes the connector's `force_close`."""
        self._pooling = PerLoop(lambda: make(False), aiohttp.ClientSession.close)
        self._fresh = PerLoop(lambda: make(True), aiohttp.ClientSession.close)

    def get(self, fresh: bool = False) -> Awaitable[aiohttp.ClientSession]:
        return (self._fresh if fresh else self._pooling).get()

    async def aclose(self) -> None:
        await self._pooling.aclose()
        await self._fresh.aclose()
