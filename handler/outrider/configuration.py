"""All that a client builds from one version of its settings."""

from __future__ import annotations

import importlib
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Self

from outrider.backends.registry import Backends
from outrider.model.page import GONE, Page
from outrider.schedule.memory import Memory
from outrider.search.searcher import Searcher
from outrider.store.choice import Stores, open_stores

if TYPE_CHECKING:
    from outrider.content import Content
    from outrider.fetch.fetcher import Fetcher
    from outrider.fetch.turns import Turn
    from outrider.model.errors import OutriderError
    from outrider.model.fetch_request import FetchRequest
    from outrider.net.transport import Sessions
    from outrider.schedule.scheduler import OnProgress, Scheduler
    from outrider.settings import Settings
    from outrider.site.walker import Walker


def preload() -> None:
    """Imports what the first fetch would, for a process whose start nobody waits for."""
    for name in "fetch.fetcher", "extract.quick", "passages", "content":
        importlib.import_module(f"outrider.{name}")


class Configuration:
    """Each call holds it in a `with` block. What fetches need is imported and built at the first one."""

    def __init__(
        self,
        settings: Settings,
        sessions: Sessions,
        scheduler: Scheduler,
        *,
        ephemeral: bool,
        remember: bool,
        previous: Configuration | None,
        after_call: Callable[[], None],
    ) -> None:
        self.settings, self.search_defaults = settings, settings.search_defaults()
        self._scheduler, self._ephemeral, self._after_call = scheduler, ephemeral, after_call
        ledger, shared, notes = self._open_stores(remember=remember)
        memory = Memory(notes, in_background=not ephemeral) if notes else None
        self.backends: Backends = Backends(
            settings,
            sessions,
            ledger,
            memory,
            ephemeral=ephemeral,
            previous=previous.backends if previous else None,
        )
        self.searcher = Searcher(settings, self.backends, scheduler, shared)
        # An item for each call that is using it. Not a number, as threads may share a client.
        self.calls: list[None] = []

    def _open_stores(self, *, remember: bool) -> Stores:
        return open_stores(self.settings, ephemeral=self._ephemeral, remember=remember)

    def __enter__(self) -> Self:
        self.calls.append(None)
        return self

    def __exit__(self, *_: object) -> None:
        self.calls.pop()
        self._after_call()

    @cached_property
    def fetcher(self) -> Fetcher:
        from outrider.fetch.fetcher import Fetcher

        return Fetcher(self.settings, self.backends, self._scheduler, may_launch=not self._ephemeral)

    @cached_property
    def content(self) -> Content:
        from outrider.content import Content

        # After the reply, no vendor is paid and no browser is started for a page.
        may_linger = self.settings.fetch.is_direct and self.settings.cache_ttl_s > 0
        return Content(self.fetcher, self._scheduler.losers if may_linger else None)

    @cached_property
    def walker(self) -> Walker:
        from outrider.site.walker import Walker

        return Walker(self.fetcher, self.settings)

    async def fetch(
        self,
        request: FetchRequest,
        started: float,
        on_progress: OnProgress | None = None,
        on_visit: Callable[[str], object] | None = None,
        turn: Turn | None = None,
    ) -> Page:
        """The walk is imported only for a fetch that needs it."""
        if request.follow:
            return await self.walker.follow(request, started, on_progress, on_visit)
        page = await self.fetcher.fetch(request, started, on_progress, turn)
        if request.nearest and page.status in GONE:
            await self.walker.add_nearest(page, request, started, on_visit)
        return page

    async def fetch_many(
        self, requests: Sequence[FetchRequest | OutriderError], started: float, *, leaves_late: bool
    ) -> list[Page | OutriderError]:
        from outrider.fetch.batch import fetch_all

        # A walk takes seconds though its site answers.
        leaves_late &= not any(getattr(request, "follow", 0) for request in requests)
        return await fetch_all(
            lambda request, turn: self.fetch(request, started, turn=turn), requests, leaves_late=leaves_late
        )

    async def end_calls(self) -> None:
        await self.searcher.aclose()
        if "fetcher" in vars(self):
            await self.fetcher.aclose()

    async def close_stores(self) -> None:
        if self.backends.memory:
            await self.backends.memory.aclose()
        if self.backends.ledger:
            await self.backends.ledger.aclose()
