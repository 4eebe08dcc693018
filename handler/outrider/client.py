"""The client: owns the pools and the state that searches and fetches share."""

from __future__ import annotations

import asyncio
import contextlib
import dataclasses
import functools
import itertools
import logging
from collections.abc import AsyncGenerator, Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Self, Unpack

import aiohttp

from outrider.backends.registry import Backends
from outrider.configuration import Configuration
from outrider.engines import Engine
from outrider.model.attempt import Attempt, Failure
from outrider.model.errors import InvalidRequest, OutriderError
from outrider.model.fetch_request import MOST_URLS, FetchOptions, FetchRequest
from outrider.model.fields import parse_request
from outrider.model.page import Page
from outrider.model.search_reply import Hit, SearchReply
from outrider.model.search_request import SearchOptions, SearchRequest
from outrider.model.site_map import MapOptions, MapRequest, SiteMap
from outrider.model.status import Status
from outrider.net.connector import new_session
from outrider.net.pools import Pools
from outrider.schedule.scheduler import OnProgress, Scheduler
from outrider.search.arrivals import Arrivals
from outrider.search.budget import fit
from outrider.search.job import UNTIL_ENOUGH
from outrider.settings import Settings

log = logging.getLogger("outrider")


class Client:
    """Searches and fetches. Keep one for the life of the program: it holds the connections and the caches.

    `settings` defaults to `Settings.load()`. `session` carries the engines' calls in place of our own pool,
    and is never closed. `ephemeral` is for a process that may be frozen or cloned, as a cloud function is: it
    starts no RustXNG, leaves nothing running after a reply, and refuses a `daily_limit` without Redis.
    `remember` keeps what is learnt of the engines in the state folder, unless the setting says otherwise.
    `on_attempt` is called with each finished attempt, which holds no query.
    """

    def __init__(
        self,
        settings: Settings | None = None,
        *,
        session: aiohttp.ClientSession | None = None,
        ephemeral: bool = False,
        remember: bool = False,
        on_attempt: Callable[[Attempt], object] | None = None,
    ) -> None:
        if not isinstance(settings, Settings | None):
            raise TypeError("settings must be a Settings: use Settings.from_dict or Settings.load")
        self.ephemeral, self._remember = ephemeral, remember
        self._given_session = session
        self._sessions = Pools(new_session)
        self._scheduler = Scheduler(may_linger=not ephemeral, on_attempt=on_attempt)
        self._current = self._configured(Settings.load() if settings is None else settings, None)
        # Those that were replaced. Each has the task that is closing it, once its last call has ended.
        self._retired: dict[Configuration, asyncio.Task[None] | None] = {}

    @property
    def settings(self) -> Settings:
        """The settings in force."""
        return self._current.settings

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

    async def map(
        self, url: str, query: str | None = None, limit: int | None = 50, **options: Unpack[MapOptions]
    ) -> SiteMap:
        """Lists pages of `url`'s site, the best for `query` first, or raises an `OutriderError`."""
        return await self.run_map(self.parse_map({**options, "url": url, "query": query, "limit": limit}))

    async def status(self, *, probe: bool = False) -> Status:
        """Each engine's state. `probe` also asks each SearXNG and RustXNG how it is. No paid call is made."""
        from outrider.backends.site_status import site_statuses
        from outrider.backends.status import status_of

        with self._current as used:
            status = await status_of(used.backends, probe=probe)
            status.sites = await site_statuses(used.settings, used.backends)
            if probe and used.settings.redis_url and used.backends.ledger:
                # A count under no engine's name, as a Redis that is full still answers a read.
                status.redis_answers = False
                with contextlib.suppress(Failure):
                    await used.backends.ledger.spend("", 2**31)
                    status.redis_answers = True
        return status

    def last_failures(self) -> dict[str, Attempt]:
        """The offered engines whose latest search failed, and how. A vendor's words may quote its query."""
        failures = {name: self._backends.engine(name).last_failure for name in self.offered}
        return {name: dataclasses.replace(each) for name, each in failures.items() if each}

    async def try_engine(self, name: str, query: str) -> SearchReply:
        """Really asks one engine, though its reply is cached or it is resting. Its limits still hold."""
        request = self.parse_search({"query": query, "plan": name})
        backends = [backend for tier in self._backends.tiers(request.plan or "") for backend in tier]
        if len(backends) != 1:
            raise InvalidRequest("engine must name one engine")
        clock = asyncio.get_running_loop().time
        started = clock()
        with self._current as used:
            reply = await used.searcher.try_engine(backends[0], request, started + request.deadline_ms / 1000)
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
        defaults = self._current.search_defaults
        request = parse_request(
            SearchRequest, raw, defaults | {"mode": UNTIL_ENOUGH} if streamed else defaults
        )
        if remote and request.plan:
            self._backends.check_offered(request.plan)
        return request

    async def run_search(
        self,
        request: SearchRequest,
        on_hits: Callable[[list[Hit]], None] | None = None,
        *,
        waited_ms: int = 0,
        on_progress: OnProgress | None = None,
    ) -> SearchReply:
        """Runs a parsed search. `waited_ms` is the part of its deadline that it has spent in a queue.

        `on_progress(engine, start_ms, attempt)` is called as each attempt starts, with None, and as it ends.
        A search that joins an identical one reports nothing.
        """
        clock = asyncio.get_running_loop().time
        started = _started(waited_ms)
        deadline = started + request.deadline_ms / 1000
        log.debug("search %r", request.query)
        with self._current as used:
            reply = await used.searcher.search(request, deadline, on_hits, on_progress)
            if request.content and reply.results:
                await used.content.add(reply, request, deadline)
            else:
                fit(reply, request.max_chars)
        reply.elapsed_ms = round((clock() - started) * 1000)
        return reply

    def parse_fetch(self, raw: Mapping[str, Any], *, remote: bool = False) -> FetchRequest:
        """Validates a caller's fields. `remote` holds the plan to the readers in `fetch.plan`."""
        request = parse_request(FetchRequest, raw, {"deadline_ms": self.settings.deadline_ms})
        if request.plan:
            self._current.fetcher.check_plan(request.plan, remote=remote)
        return request

    async def run_fetch(
        self,
        request: FetchRequest,
        *,
        waited_ms: int = 0,
        on_progress: OnProgress | None = None,
        on_visit: Callable[[str], object] | None = None,
    ) -> Page:
        """Runs a parsed fetch. The options are as for `run_search` and `run_map`."""
        with self._current as used:
            return await used.fetch(request, _started(waited_ms), on_progress, on_visit)

    async def run_fetch_many(
        self,
        requests: Sequence[FetchRequest | OutriderError],
        *,
        waited_ms: int = 0,
        leaves_late: bool = False,
    ) -> list[Page | OutriderError]:
        """Runs parsed fetches together, a few at a time to one host. An error among them keeps its place.

        With `leaves_late`, once a page has come, a site that has been silent for 4 to 8 s is left out.
        """
        with self._current as used:
            return await used.fetch_many(requests, _started(waited_ms), leaves_late=leaves_late)

    def parse_map(self, raw: Mapping[str, Any]) -> MapRequest:
        """Validates a caller's fields."""
        return parse_request(MapRequest, raw, {"deadline_ms": self.settings.deadline_ms})

    async def run_map(
        self, request: MapRequest, *, waited_ms: int = 0, on_visit: Callable[[str], object] | None = None
    ) -> SiteMap:
        """Runs a parsed map. `on_visit` is called with the address of each further page that it reads."""
        with self._current as used:
            return await used.walker.map(request, _started(waited_ms), on_visit)

    async def run_crawl(
        self, request: MapRequest, each: FetchRequest, *, waited_ms: int = 0
    ) -> tuple[SiteMap, list[Page | OutriderError]]:
        """Runs a parsed map, and fetches each of its links with the options and the deadline of `each`."""
        with self._current as used:
            return await used.walker.crawl(request, each, _started(waited_ms))

    def reconfigure(self, settings: Settings) -> None:
        """Calls under way finish as they began, and what was learnt of unchanged engines is kept."""
        previous, self._current = self._current, self._configured(settings, self._current)
        self._retired[previous] = None
        self._close_retired()

    async def aclose(self) -> None:
        """Ends what is under way and closes the connections. `async with` calls it."""
        loop = asyncio.get_running_loop()
        if closing := [task for task in self._retired.values() if task and task.get_loop() is loop]:
            await asyncio.wait(closing)
        configurations = [*self._retired, self._current]
        self._retired.clear()
        for each in configurations:
            await each.end_calls()
        await self._scheduler.aclose()
        for each in configurations:
            await each.close_stores()
        await self._sessions.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    if not TYPE_CHECKING:
        # Hidden from type checkers, so that they still find the mistake.
        def __enter__(self) -> Self:
            raise TypeError("use `async with Client()`, or `with SyncClient()` in blocking code")

        __exit__ = None

    @property
    def _backends(self) -> Backends:
        return self._current.backends

    def _configured(self, settings: Settings, previous: Configuration | None) -> Configuration:
        return Configuration(
            settings,
            self._session,
            self._scheduler,
            ephemeral=self.ephemeral,
            remember=self._remember,
            previous=previous,
            after_call=self._close_retired,
        )

    def _close_retired(self) -> None:
        for configuration, task in list(self._retired.items()):
            # A task that is done was cancelled with its loop.
            if not configuration.calls and (task is None or task.done()):
                # Without a running loop, that is left to the next call.
                with contextlib.suppress(RuntimeError):
                    loop = asyncio.get_running_loop()
                    self._retired[configuration] = loop.create_task(self._close(configuration))

    async def _close(self, retired: Configuration) -> None:
        await retired.end_calls()
        await retired.close_stores()
        self._retired.pop(retired, None)

    async def _session(self, fresh: bool) -> aiohttp.ClientSession:
        return self._given_session or await self._sessions.get(fresh)


def _started(waited_ms: int) -> float:
    """When a call began, in the loop's time, counting its wait in a queue."""
    return asyncio.get_running_loop().time() - waited_ms / 1000
