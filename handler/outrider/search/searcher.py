"""Answers a search from the cache, from an identical one in flight, or by starting a race."""

from __future__ import annotations

import asyncio
import dataclasses
import operator
from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING

import orjson

from outrider.model.errors import DeadlineExceeded
from outrider.model.search_reply import Hit, SearchReply
from outrider.model.search_request import SearchRequest
from outrider.search.budget import fit
from outrider.search.fusion import fuse
from outrider.search.hedging import Hedging
from outrider.search.losers import Losers
from outrider.search.race import TICK_S, Race
from outrider.search.verdict import is_worth_keeping, reply_of
from outrider.support.cache import Cache
from outrider.support.loops import PerLoop

if TYPE_CHECKING:
    from outrider.search.roster import Roster
    from outrider.settings import Settings
    from outrider.store import SharedCache

OnHits = Callable[[list[Hit]], None]

_CACHE_BYTES = 16_000_000
# These shape what a caller gets of an answer, not the answer.
_PER_CALLER = ("deadline_ms", "waited_ms", "content", "max_chars")
_identity = operator.attrgetter(
    *(f.name for f in dataclasses.fields(SearchRequest) if f.name not in _PER_CALLER)
)


@dataclasses.dataclass
class _Flight:
    race: Race
    callers: int = 0
    kept: bool = False


class _Airspace:
    """All that is under way on one loop."""

    def __init__(self, *, may_linger: bool) -> None:
        self.flights: dict[Hashable, _Flight] = {}
        self.losers = Losers(may_linger=may_linger)

    async def aclose(self) -> None:
        await asyncio.gather(*(flight.race.aclose() for flight in self.flights.values()))
        await self.losers.aclose()


class Searcher:
    def __init__(
        self, settings: Settings, roster: Roster, shared: SharedCache | None, *, may_linger: bool
    ) -> None:
        self._settings, self._roster, self._shared = settings, roster, shared
        self._hedging = Hedging(settings.hedge_ms)
        self._cache: Cache[bytes] = Cache(settings.cache_ttl_s, _CACHE_BYTES)
        self._airspace = PerLoop(lambda: _Airspace(may_linger=may_linger), _Airspace.aclose)

    async def search(
        self, request: SearchRequest, deadline: float, on_hits: OnHits | None = None
    ) -> SearchReply:
        clock = asyncio.get_running_loop().time
        key = _identity(request)
        airspace = await self._airspace.get()
        kept = self._cache.get(key, clock())
        if kept is None and self._shared:
            shared = await self._shared.get(self._shared_key(key, request), deadline)
            # A flight of our own may have landed meanwhile.
            kept = shared or self._cache.get(key, clock())
        if kept and (reply := _revived(kept)):
            if on_hits and reply.results:
                on_hits(_fitted([dataclasses.replace(hit) for hit in reply.results], request))
            return reply
        try:
            return await self._join(airspace, key, request, deadline, on_hits)
        except DeadlineExceeded:
            # The flight was an old one and ran out of time, but this caller still has a good part of its own.
            if deadline - clock() < request.deadline_ms / 1000 / 4:
                raise
        return await self._join(airspace, key, request, deadline, on_hits)

    async def aclose(self) -> None:
        await self._airspace.aclose()

    async def _join(
        self,
        airspace: _Airspace,
        key: Hashable,
        request: SearchRequest,
        deadline: float,
        on_hits: OnHits | None,
    ) -> SearchReply:
        clock = asyncio.get_running_loop().time
        tiers = self._roster.tiers(request.plan)
        # The deadline decides when to fall back, so with tiers only callers who agree on it, and have
        # about as much of it left, can share.
        slot = key, len(tiers) > 1 and (request.deadline_ms, 8 * request.waited_ms // request.deadline_ms)
        flight = airspace.flights.get(slot)
        if flight is None or flight.race.is_over:
            race = Race(request, tiers, deadline, self._settings, self._hedging, airspace.losers)
            flight = airspace.flights[slot] = _Flight(race)
        race = flight.race
        # As long as its most patient caller allows, but counted from its start, or it might never end.
        race.deadline = max(race.deadline, race.started + deadline - clock())
        flight.callers += 1
        watcher = on_hits and _Watcher(race, request, on_hits)
        try:
            if watcher:
                race.watchers.append(watcher)
                watcher()
            await race.wait(deadline)
        finally:
            if watcher:
                race.watchers.remove(watcher)
            flight.callers -= 1
            if not flight.callers:
                if airspace.flights.get(slot) is flight:
                    del airspace.flights[slot]
                await race.aclose()
        now = clock()
        out_of_time = now + 2 * TICK_S >= min(deadline, race.deadline)
        reply = reply_of(race, request, now, out_of_time=out_of_time)
        if self._settings.cache_ttl_s and not out_of_time and not flight.kept and is_worth_keeping(race):
            flight.kept = True
            await self._keep(key, request, reply, deadline)
        return reply

    async def _keep(self, key: Hashable, request: SearchRequest, reply: SearchReply, deadline: float) -> None:
        # Kept as bytes: its size is then known, and no caller can change another's reply.
        # Copied, because orjson leaves its result in a buffer of up to ten times the size.
        kept = bytes(memoryview(orjson.dumps(reply.to_dict())))
        self._cache.put(key, kept, len(kept) + 1000, asyncio.get_running_loop().time())
        if self._shared:
            await self._shared.put(self._shared_key(key, request), kept, self._settings.cache_ttl_s, deadline)

    def _shared_key(self, key: Hashable, request: SearchRequest) -> bytes:
        """Other deployments may use the same Redis, and the same names for other engines."""
        tiers = self._roster.tiers(request.plan)
        return orjson.dumps(
            [key, [[(e.name, e.settings.type, e.engine.url) for e in tier] for tier in tiers]]
        )


def _revived(kept: bytes) -> SearchReply | None:
    try:
        return SearchReply.from_dict({**orjson.loads(kept), "cached": True})
    except (ValueError, TypeError, KeyError):
        # Anyone with access to a shared cache may have written it.
        return None


def _fitted(hits: list[Hit], request: SearchRequest) -> list[Hit]:
    """A part of a stream gets its share of `max_chars`, as what is still to come is unknown."""
    fit(SearchReply(request.query, hits, [], None, []), request.max_chars * len(hits) // request.limit)
    return hits


class _Watcher:
    """Hands a caller the hits that it has not seen yet, up to its limit."""

    def __init__(self, race: Race, request: SearchRequest, on_hits: OnHits) -> None:
        self._race, self._request, self._on_hits = race, request, on_hits
        self._seen: set[str] = set()

    def __call__(self) -> None:
        for answer in self._race.answers:
            fresh = {key: row for key, row in answer.pages.items() if key not in self._seen}
            if hits := fuse([answer._replace(pages=fresh)], max(self._request.limit - len(self._seen), 0)):
                self._on_hits(_fitted(hits, self._request))
            self._seen.update(fresh)
