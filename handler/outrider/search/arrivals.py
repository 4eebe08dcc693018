"""A search, followed while it runs."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncGenerator
from typing import TYPE_CHECKING

from outrider.search.losers import cancel

if TYPE_CHECKING:
    from outrider.client import Client
    from outrider.search.reply import Hit, SearchReply
    from outrider.search.request import SearchRequest


async def arrivals(client: Client, request: SearchRequest) -> AsyncGenerator[list[Hit] | SearchReply]:
    """Each engine's new hits, then the whole reply. Closing it cancels the search."""
    queue: asyncio.Queue[list[Hit] | None] = asyncio.Queue()
    search = asyncio.create_task(client.run_search(request, queue.put_nowait))
    search.add_done_callback(lambda _: queue.put_nowait(None))
    try:
        while hits := await queue.get():
            yield hits
    finally:
        await cancel([search])
        # Marks a failure as seen, for when the caller left before it could be told.
        if not search.cancelled():
            search.exception()
    yield search.result()
