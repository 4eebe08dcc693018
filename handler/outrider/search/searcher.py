"""Answers a search from the cache, from an identical one in flight, or by starting a race."""

from __future__ import annotations

import asyncio
import copy
import dataclasses
import functools
import operator
from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, NamedTuple

import orjson

from outrider.model.search_reply import Hit, SearchReply
from outrider.model.search_request import SearchRequest
from outrider.schedule.flights import Flights, OnPart
from outrider.schedule.policy import Policy
from outrider.schedule.scheduler import OnProgress, Scheduler, progress_listeners
from outrider.search.budget import fit
from outrider.search.fusion import fuse
from outrider.search.history import Bookmarks, History, Shown
from outrider.search.job import UNTIL_ENOUGH, SearchJob, SearchRun
from outrider.search.kept import packed, unpacked
from outrider.search.paging import LaterPage
from outrider.search.reply import answers_of, is_worth_keeping, reply_of
from outrider.support.cache import Cache
from outrider.support.loops import PerLoop

if TYPE_CHECKING:
    from outrider.backends.engine import EngineBackend
    from outrider.backends.registry import Backends
    from outrider.settings import Settings
    from outrider.store import SharedCache

OnHits = Callable[[list[Hit]], None]

_CACHE_BYTES = 16_000_000
# These fields change what a caller is shown of an answer, but not the answer.
_PER_CALLER = ("deadline_ms", "content", "max_chars", "brief")
# The fields that identify a list of results. A search asks for one page of such a list.
_listing = operator.attrgetter(
    *(f.name for f in dataclasses.fields(SearchRequest) if f.name not in (*_PER_CALLER, "page"))
)


class _Key(NamedTuple):
    listing: Hashable
    page: int
    # A digest of the pages that it follows.
    after: str = ""
    # A stream that has pages to read waits less for its engines, so its list may be shorter.
    stops_early: bool = False


class Searcher:
    def __init__(
        self, settings: Settings, backends: Backends, scheduler: Scheduler, shared: SharedCache | None
    ) -> None:
        self._settings, self._backends, self._scheduler, self._shared = settings, backends, scheduler, shared
        self._cache: Cache[bytes] = Cache(settings.cache_ttl_s, _CACHE_BYTES)
        self._history = History()
        self._bookmarks = None
        # With Redis, page 1 is in the shared cache.
        if backends.memory and not settings.redis_url:
            from outrider.store.file import FileNotes

            self._bookmarks = Bookmarks(FileNotes("pages.txt"))
        self._last_page: tuple[_Key, SearchJob] | None = None
        self._flights: PerLoop[Flights[SearchReply]] = PerLoop(lambda: Flights(copy.deepcopy), Flights.aclose)

    async def search(
        self, request: SearchRequest, deadline: float, on_hits: OnHits | None, on_progress: OnProgress | None
    ) -> SearchReply:
        clock = asyncio.get_running_loop().time
        listing, tiers, memory = _listing(request), self._backends.tiers(request.plan), self._backends.memory
        stops_early = request.mode == UNTIL_ENOUGH and bool(request.content)
        key, later = _Key(listing, request.page, stops_early=stops_early), None
        if request.page > 1:
            earlier = await self._earlier_pages(key, tiers, deadline)
            later = LaterPage(request, earlier, tiers)
            key = key._replace(after=later.digest)
        kept = self._cache.get(key, clock())
        if kept is None and self._shared:
            look_up = self._shared.get(self._shared_key(key, tiers), deadline)
            # Memory is in the same Redis, so reading it at the same time adds no wait.
            shared = (
                (await asyncio.gather(look_up, memory.recall(deadline, wait=True)))[0]
                if memory
                else await look_up
            )
            # An identical search in this process may have ended meanwhile.
            kept = shared or self._cache.get(key, clock())
        if kept and (reply := unpacked(kept)):
            if not self._history.has(listing, request.page, clock()):
                self._history.add(listing, request.page, reply.results, 1, clock())
            if on_hits and reply.results:
                on_hits(_fitted([dataclasses.replace(hit) for hit in reply.results], request))
            return reply
        job, flights = SearchJob(request, self._settings, tiers, later), await self._flights.get()
        stream = _Stream(job, on_hits) if on_hits else None
        work = functools.partial(self._race, key, job, deadline, on_progress)
        reply = await flights.share(
            (key, request.deadline_ms), work, deadline, stream.add if stream else None
        )
        if stream:
            stream.finish()
        return reply

    async def try_engine(
        self, backend: EngineBackend, request: SearchRequest, deadline: float
    ) -> SearchReply:
        if memory := self._backends.memory:
            # An answer must end a remembered rest too.
            await memory.recall(deadline, wait=True)
        backend.allowance.doubt_rests()
        job = SearchJob(dataclasses.replace(request, page=1), self._settings, [[backend]])
        return reply_of(await self._scheduler.race(job, job.tiers, Policy(), deadline, memory=memory), job)

    async def aclose(self) -> None:
        await self._flights.aclose()
        if self._bookmarks and self._last_page:
            (key, job), self._last_page = self._last_page, None
            now = asyncio.get_running_loop().time()
            shown = self._history.shown(key.listing, range(key.page, key.page + 1), now)
            await self._bookmarks.leave(self._shared_key(_Key(key.listing, 1), job.plan), shown)

    async def _earlier_pages(
        self, key: _Key, tiers: list[list[EngineBackend]], deadline: float
    ) -> dict[int, Shown]:
        """Another process may have given them, and left bookmarks, or page 1 in the shared cache."""
        clock, pages = asyncio.get_running_loop().time, range(1, key.page)
        first_key = self._shared_key(_Key(key.listing, 1), tiers)
        if self._shared and not self._history.has(key.listing, 1, clock()):
            kept = await self._shared.get(first_key, deadline)
            if kept and (first := unpacked(kept)):
                self._history.add(key.listing, 1, first.results, 1, clock())
        earlier = self._history.shown(key.listing, pages, clock())
        if self._bookmarks and len(earlier) < len(pages):
            return await self._bookmarks.find(first_key, pages, deadline) | earlier
        return earlier

    def _shared_key(self, key: _Key, tiers: list[list[EngineBackend]]) -> bytes:
        """Other deployments may use the same Redis, with other credentials or a longer-lived cache."""
        engines = [[(each.name, each.identity, each.unusable) for each in tier] for tier in tiers]
        return orjson.dumps([key, engines, self._settings.cache_ttl_s], default=list)

    async def _race(
        self, key: _Key, job: SearchJob, deadline: float, on_progress: OnProgress | None, publish: OnPart
    ) -> SearchReply:
        request, backends = job.request, self._backends
        race = await self._scheduler.race(
            job,
            job.tiers,
            job.policy(),
            deadline,
            budget=backends.hedge_budget,
            memory=backends.memory,
            listeners=[*progress_listeners(on_progress), lambda run: run.answer and publish(run)],
        )
        reply, now = reply_of(race, job), asyncio.get_running_loop().time()
        first = race.winners[0].answer if race.winners and request.mode == "race" else None
        self._history.add(key.listing, key.page, reply.results, first.own_page if first else 1, now)
        self._last_page = key, job
        ttl_s, was_hurried = self._settings.cache_ttl_s, request.deadline_ms < self._settings.deadline_ms
        if ttl_s and is_worth_keeping(race, was_hurried=was_hurried):
            kept = packed(reply)
            # The key holds the request, whose lists of domains can outweigh the reply.
            key_bytes = 1000 + 100 * (len(request.include_domains) + len(request.exclude_domains))
            self._cache.put(key, kept, len(kept) + key_bytes, now)
            if self._shared:
                await self._shared.put(self._shared_key(key, job.plan), kept, ttl_s, deadline)
        return reply


def _fitted(hits: list[Hit], request: SearchRequest) -> list[Hit]:
    """A part of a stream gets its share of `max_chars`, as what is still to come is unknown."""
    fit(SearchReply(request.query, hits, [], None, []), request.max_chars * len(hits) // request.limit)
    return hits


class _Stream:
    """Hands a caller the hits that it has not seen yet, up to its limit."""

    def __init__(self, job: SearchJob, on_hits: OnHits) -> None:
        self._job, self._on_hits = job, on_hits
        self._winners: list[SearchRun] = []
        self._held: list[SearchRun] = []
        self._seen: set[str] = set()
        self._fault: Exception | None = None

    def add(self, run: SearchRun) -> None:
        """Runs inside the race, which others may share, so the caller's own error is kept until `finish`."""
        (self._winners if run.kind == "good" else self._held).append(run)
        try:
            if not self._fault:
                self._hand_over([])
        except Exception as fault:
            self._fault = fault

    def finish(self) -> None:
        if self._fault:
            raise self._fault
        self._hand_over(self._held)

    def _hand_over(self, held: list[SearchRun]) -> None:
        request = self._job.request
        for answer in answers_of(self._job, self._winners, held):
            fresh = answer.without(self._seen)
            if hits := fuse([fresh], max(request.limit - len(self._seen), 0)):
                self._on_hits(_fitted(hits, request))
            self._seen.update(fresh.pages)
