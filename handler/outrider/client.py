"""The client: owns the pools and the state that searches and fetches share."""

from __future__ import annotations

import asyncio
import dataclasses
import functools
import logging
from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping
from typing import TYPE_CHECKING, Any, Self

import aiohttp

from outrider.model.fetch_request import FetchRequest
from outrider.model.fields import parse_request
from outrider.model.page import Page
from outrider.model.search_request import SearchRequest
from outrider.net.pools import Pools
from outrider.search.arrivals import Arrivals
from outrider.search.budget import fit
from outrider.search.race import UNTIL_ENOUGH
from outrider.search.roster import Roster
from outrider.search.route import new_session
from outrider.search.searcher import OnHits, Searcher
from outrider.settings import Settings
from outrider.store import open_store

if TYPE_CHECKING:
    from outrider.engines import Engine
    from outrider.fetch.fetcher import Fetcher
    from outrider.model.search_reply import Hit, SearchReply
    from outrider.model.status import Status

log = logging.getLogger("outrider")


class Client:
    """Keep one for the life of the program: it holds the connections, the cache and engines' health.

    `session` carries the engines' calls in place of our own pool, and is never closed.
    `ephemeral` is for a process that may be frozen or cloned, as a cloud function is: it starts no
    RustXNG, leaves nothing running after a reply, and refuses a `daily_limit` without Redis.
    """

    roster: Roster

    def __init__(
        self,
        settings: Settings | None = None,
        *,
        session: aiohttp.ClientSession | None = None,
        ephemeral: bool = False,
    ) -> None:
        self.ephemeral = ephemeral
        self._given_session = session
        self._sessions = Pools(new_session)
        self._closers: list[Callable[[], Awaitable[None]]] = [self._sessions.aclose]
        self._configure(Settings.load() if settings is None else settings, previous=None)

    async def search(self, query: str, **options: Any) -> SearchReply:
        return await self.run_search(self.parse_search({**options, "query": query}))

    async def stream(self, query: str, **options: Any) -> AsyncGenerator[Hit]:
        """Yields each engine's new hits as they arrive, `limit` in all."""
        request = self.parse_search({**options, "query": query}, streamed=True)
        async with Arrivals(
            functools.partial(self.run_search, dataclasses.replace(request, content=0))
        ) as arrivals:
            while hits := await arrivals.next():
                for hit in hits:
                    yield hit
            await arrivals.search

    async def fetch(self, url: str, **options: Any) -> Page:
        return await self.run_fetch(self.parse_fetch({**options, "url": url}))

    async def status(self, *, probe: bool = False) -> Status:
        """`probe` also asks each SearXNG and RustXNG how it is. No paid call is ever made."""
        from outrider.status import status_of

        status = await status_of(self.roster, probe=probe)
        if probe and self.settings.redis_url and self._ledger:
            status.redis_answers = await self._ledger.spent("") is not None
        return status

    @property
    def offered(self) -> list[str]:
        """The engines that a remote caller's plan may name."""
        return self.roster.offered

    def engines(self, plan: str | None = None) -> list[list[Engine]]:
        """The tiers of a plan, or of the operator's, with what each engine can do."""
        return [[each.engine for each in tier] for tier in self.roster.tiers(plan)]

    def parse_search(
        self, raw: Mapping[str, Any], *, remote: bool = False, streamed: bool = False
    ) -> SearchRequest:
        """`remote` holds the plan to the engines that the operator offers."""
        defaults = {**self._defaults, "mode": UNTIL_ENOUGH} if streamed else self._defaults
        request = parse_request(SearchRequest, raw, defaults)
        if remote and request.plan:
            self.roster.check_offered(request.plan)
        return request

    async def run_search(
        self, request: SearchRequest, on_hits: OnHits | None = None, *, waited_ms: int = 0
    ) -> SearchReply:
        if waited_ms:
            request = dataclasses.replace(request, waited_ms=waited_ms)
        clock = asyncio.get_running_loop().time
        started = clock() - request.waited_ms / 1000
        deadline = started + request.deadline_ms / 1000
        log.debug("search %r", request.query)
        reply = await self._searcher.search(request, deadline, on_hits)
        if request.content and reply.results:
            from outrider.content import add_content

            await add_content(reply, request, self._fetcher(), deadline)
        else:
            fit(reply, request.max_chars)
        reply.elapsed_ms = round((clock() - started) * 1000)
        return reply

    def parse_fetch(self, raw: Mapping[str, Any]) -> FetchRequest:
        return parse_request(FetchRequest, raw, {"deadline_ms": self.settings.deadline_ms})

    async def run_fetch(self, request: FetchRequest, *, waited_ms: int = 0) -> Page:
        if waited_ms:
            request = dataclasses.replace(request, waited_ms=waited_ms)
        return await self._fetcher().fetch(request)

    def reconfigure(self, settings: Settings) -> None:
        """Calls under way finish as they began, and unchanged engines keep their health."""
        self._configure(settings, previous=self.roster)

    async def aclose(self) -> None:
        for close in reversed(self._closers):
            await close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    def _configure(self, settings: Settings, previous: Roster | None) -> None:
        ledger, shared = open_store(settings, ephemeral=self.ephemeral)
        self.roster = Roster(settings, self._session, ledger, supervise=not self.ephemeral, previous=previous)
        self.settings, self._ledger = settings, ledger
        self._defaults = settings.search_defaults()
        self._searcher = Searcher(settings, self.roster, shared, may_linger=not self.ephemeral)
        self._made_fetcher: Fetcher | None = None
        self._closers += [ledger.aclose, self._searcher.aclose] if ledger else [self._searcher.aclose]

    async def _session(self, fresh: bool) -> aiohttp.ClientSession:
        return self._given_session or await self._sessions.get(fresh)

    def _fetcher(self) -> Fetcher:
        if self._made_fetcher is None:
            from outrider.fetch.fetcher import Fetcher

            self._made_fetcher = Fetcher(self.settings.fetch)
            self._closers.append(self._made_fetcher.aclose)
        return self._made_fetcher
