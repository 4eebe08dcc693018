"""A search, followed while it runs."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, Self

from outrider.model.search_reply import Hit, SearchReply
from outrider.support.tasks import cancel


class Arrivals:
    """Starts a search, which leaving the block cancels."""

    def __init__(
        self, search: Callable[[Callable[[list[Hit]], None]], Coroutine[Any, Any, SearchReply]]
    ) -> None:
        self._queue: asyncio.Queue[list[Hit]] = asyncio.Queue()
        self.search = asyncio.create_task(search(self._queue.put_nowait))
        self.search.add_done_callback(lambda _: self._queue.put_nowait([]))

    async def next(self) -> list[Hit]:
        """The next engine's new hits, or none once the search has ended."""
        return await self._queue.get()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await cancel([self.search])
        # Marks a failure as seen, for when the caller left before it could be told.
        if not self.search.cancelled():
            self.search.exception()
