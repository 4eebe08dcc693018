"""The client: owns the pools and the state that searches and fetches share."""

from __future__ import annotations

import asyncio
import dataclasses
import functools
import itertools
import logging
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Self, Unpack

import aiohttp

from outrider.backends.registry import Backends
from outrider.engines import Engine
from outrider.model.attempt import Attempt
from outrider.model.errors import InvalidRequest, OutriderError
from outrider.model.fetch_request import MOST_URLS, FetchOptions, FetchRequest
from outrider.model.fields import parse_request
from outrider.model.page import Page
from outrider.model.search_reply import Hit, SearchReply
from outrider.model.search_request import SearchOptions, SearchRequest
from outrider.model.status import Status
from outrider.net.connector import new_session
from outrider.net.pools import Pools
from outrider.schedule.memory import Memory
from outrider.schedule.scheduler import Scheduler
from outrider.search.arrivals import Arrivals
from outrider.search.budget import fit
from outrider.search.job import UNTIL_ENOUGH
from outrider.search.searcher import Searcher
from outrider.settings import Settings
from outrider.store.choice import open_stores

if TYPE_CHECKING:
    from outrider.fetch.fetcher import Fetcher

log = logging.getLogger("outrider")


class Client:
    """Searches and fetches. Keep one for the life of the program: it holds the connections and the caches.

    `settings` defaults to `Settings.load()`. `session` carries the engines' calls in place of our own pool,
    and is never closed. `ephemeral` is for a process that may be frozen or cloned, as a cloud function is: it
    starts no RustXNG, leaves nothing running after a reply, and refuses a `daily_limit` without Redis.
    `remember` keeps what is learnt of the engines in the state folder, unless the setting says otherwise.
    `on_attempt` is called with each finished attempt, which holds no query.
    """

    settings: Settings

    def __init__(
        self,
        settings: Settings | None = None,
        *,
        session: aiohttp.ClientSession | None = None,
        ephemeral: bool = False,
        remember: bool = False,
        on_attempt: Callable[[Attempt], object] | None = None,
    ) -> None:
        self.ephemeral, self._remember = ephemeral, remember
        self._given_session = session
        self._sessions = Pools(new_session)
        self._scheduler = Scheduler(may_linger=not ephemeral, on_attempt=on_attempt)
        self._closers: list[Callable[[], Awaitable[None]]] = [self._sessions.aclose]
        self._configure(Settings.load() if settings is None else settings, previous=None)

    async def search(self, query: str, **options: Unpack[SearchOptions]) -> SearchReply:
        """Returns the first good answer of the plan's engines, or raises an `OutriderError`."""
        return await self.run_search(self.parse_search({**options, "query": query}))

    async def stream(self, query: str, **options: Unpack[SearchOptions]) -> AsyncGenerator[Hit]:
        """Yields each engine's new hits as they arrive, `limit` in all."""
        request = dataclasses.replace(
            self.parse_search({**options, "query": query}, streamed=True), content=0
        )
        async with Arrivals(functools.partial(self.run_search, request)) as arrivals:
            while hits := await arrivals.next():
                for hit in hits:
                    yield hit
            await arrivals.search

    async def fetch(self, url: str, **options: Unpack[FetchOptions]) -> Page:
        """Reads a page or a document as Markdown or text, or raises an `OutriderError`."""
        return await self.run_fetch(self.parse_fetch({**options, "url": url}))

    async def fetch_many(
        self, urls: Iterable[str], **options: Unpack[FetchOptions]
    ) -> list[Page | OutriderError]:
        """Reads up to 20 pages under one deadline. Each has its `Page` or its error, in order."""
        listed = [urls] if isinstance(urls, str) else list(itertools.islice(urls, MOST_URLS + 1))
        if len(listed) > MOST_URLS:
            raise InvalidRequest(f"urls must be a list of at most {MOST_URLS} addresses")
        # A mistake in the options is raised, where a bad address fails alone.
        self.parse_fetch({**options, "url": "https://example.org/"})
        requests: list[FetchRequest | OutriderError] = []
        for url in listed:
            try:
                requests.append(self.parse_fetch({**options, "url": url}))
            except InvalidRequest as error:
                requests.append(error)
        return await self.run_fetch_many(requests)

    async def status(self, *, probe: bool = False) -> Status:
        """Each engine's state. `probe` also asks each SearXNG and RustXNG how it is. No paid call is made."""
        from outrider.backends.status import status_of

        status = await status_of(self._backends, probe=probe)
        if probe and self.settings.redis_url and self._backends.ledger:
            status.redis_answers = await self._backends.ledger.spent("") is not None
        return status

    async def try_engine(self, name: str, query: str) -> SearchReply:
        """Really asks one engine, though its reply is cached or it is resting. Its limits still hold."""
        request = self.parse_search({"query": query, "plan": name})
        backends = [backend for tier in self._backends.tiers(request.plan or "") for backend in tier]
        if len(backends) != 1:
            raise InvalidRequest("engine must name one engine")
        clock = asyncio.get_running_loop().time
        started = clock()
        reply = await self._searcher.try_engine(backends[0], request, started + request.deadline_ms / 1000)
        reply.elapsed_ms = round((clock() - started) * 1000)
        return reply

    @property
    def offered(self) -> list[str]:
        """The engines that a remote caller's plan may name."""
        return self._backends.offered

    def engines(self, plan: str | None = None) -> list[list[Engine]]:
        """The tiers of a plan, or of the operator's, with what each engine can do."""
        return [[backend.engine for backend in tier] for tier in self._backends.tiers(plan)]

    def parse_search(
        self, raw: Mapping[str, Any], *, remote: bool = False, streamed: bool = False
    ) -> SearchRequest:
        """Validates a caller's fields. `remote` holds the plan to the engines that the operator offers."""
        defaults = {**self._defaults, "mode": UNTIL_ENOUGH} if streamed else self._defaults
        request = parse_request(SearchRequest, raw, defaults)
        if remote and request.plan:
            self._backends.check_offered(request.plan)
        return request

    async def run_search(
        self,
        request: SearchRequest,
        on_hits: Callable[[list[Hit]], None] | None = None,
        *,
        waited_ms: int = 0,
    ) -> SearchReply:
        """Runs a parsed search. `waited_ms` is the part of its deadline that it has spent in a queue."""
        clock = asyncio.get_running_loop().time
        started = clock() - waited_ms / 1000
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

    def parse_fetch(self, raw: Mapping[str, Any], *, remote: bool = False) -> FetchRequest:
        """Validates a caller's fields. `remote` holds the plan to the readers in `fetch.plan`."""
        return parse_request(FetchRequest, raw, {"deadline_ms": self.settings.deadline_ms})

    async def run_fetch(self, request: FetchRequest, *, waited_ms: int = 0) -> Page:
        """Runs a parsed fetch. `waited_ms` is the part of its deadline that it has spent in a queue."""
        return await self._fetcher().fetch(request, asyncio.get_running_loop().time() - waited_ms / 1000)

    async def run_fetch_many(
        self, requests: Sequence[FetchRequest | OutriderError], *, waited_ms: int = 0
    ) -> list[Page | OutriderError]:
        """Runs parsed fetches together, a few at a time to one host. An error among them keeps its place."""
        started = asyncio.get_running_loop().time() - waited_ms / 1000
        return await self._fetcher().fetch_many(requests, started)

    def reconfigure(self, settings: Settings) -> None:
        """Calls under way finish as they began, and what was learnt of unchanged engines is kept."""
        self._configure(settings, previous=self._backends)

    async def aclose(self) -> None:
        """Ends what is under way and closes the connections. `async with` calls it."""
        await self._searcher.aclose()
        await self._scheduler.aclose()
        for close in reversed(self._closers):
            await close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    def _configure(self, settings: Settings, previous: Backends | None) -> None:
        ledger, shared, notes = open_stores(settings, ephemeral=self.ephemeral, remember=self._remember)
        memory = Memory(notes, in_background=not self.ephemeral) if notes else None
        self._backends = Backends(
            settings, self._session, ledger, memory, ephemeral=self.ephemeral, previous=previous
        )
        self.settings, self._defaults = settings, settings.search_defaults()
        self._searcher = Searcher(settings, self._backends, self._scheduler, shared)
        self._made_fetcher: Fetcher | None = None
        self._closers += [each.aclose for each in (ledger, memory, self._searcher) if each]

    async def _session(self, fresh: bool) -> aiohttp.ClientSession:
        return self._given_session or await self._sessions.get(fresh)

    def _fetcher(self) -> Fetcher:
        if self._made_fetcher is None:
            from outrider.fetch.fetcher import Fetcher

            self._made_fetcher = Fetcher(self.settings.fetch)
            self._closers.append(self._made_fetcher.aclose)
        return self._made_fetcher
