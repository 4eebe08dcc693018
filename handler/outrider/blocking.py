"""Blocking calls, for scripts."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, TypeVar

from outrider.client import Client

if TYPE_CHECKING:
    from outrider.model.page import Page
    from outrider.model.search_reply import SearchReply
    from outrider.settings import Settings

T = TypeVar("T")


def search_sync(query: str, *, settings: Settings | None = None, **options: Any) -> SearchReply:
    return _block(settings, lambda web: web.search(query, **options))


def fetch_sync(url: str, *, settings: Settings | None = None, **options: Any) -> Page:
    return _block(settings, lambda web: web.fetch(url, **options))


def _block(settings: Settings | None, call: Callable[[Client], Awaitable[T]]) -> T:
    async def once() -> T:
        async with Client(settings) as web:
            return await call(web)

    def run() -> T:
        # With a factory, the runner leaves the thread's current loop as it found it.
        with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
            return runner.run(once())

    if asyncio._get_running_loop() is None:
        return run()
    # A notebook already runs a loop on this thread.
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(run).result()
