"""One fetch from end to end: from the cache, from an identical one in flight, or by a race of readers."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Hashable
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

from yarl import URL

from outrider.extract.document import Document, Extent, Shape
from outrider.fetch import paging
from outrider.fetch.copies import Copies, Copy, new_version
from outrider.fetch.freshness import NO_STORE
from outrider.fetch.job import ReadJob, late
from outrider.fetch.judge import with_doubts
from outrider.fetch.readers.base import ReadContext, WalkRules
from outrider.fetch.readers.registry import Readers
from outrider.fetch.reply import page_of
from outrider.model.errors import InvalidRequest, OutriderError, Unreachable
from outrider.model.fetch_request import FetchRequest
from outrider.model.fields import nearest
from outrider.model.page import Page
from outrider.model.plan import tiers_of
from outrider.schedule.flights import Flights
from outrider.schedule.policy import HedgeBudget, Policy, hedge_seconds
from outrider.schedule.scheduler import OnProgress, Scheduler, progress_listeners
from outrider.settings.fetch import room
from outrider.support.loops import PerLoop
from outrider.support.tasks import cancel

if TYPE_CHECKING:
    from outrider.backends.registry import Backends
    from outrider.fetch.turns import Turn
    from outrider.settings import Settings

KEPT_BYTES = 64_000_000


class Fetched(NamedTuple):
    copy: Copy
    document: Document
    cached: bool


class Fetcher:
    def __init__(
        self, settings: Settings, backends: Backends, scheduler: Scheduler, *, may_launch: bool
    ) -> None:
        self._settings, self._backends, self._scheduler = settings, backends, scheduler
        self._readers = Readers(settings, backends, may_launch=may_launch)
        self.transport = self._readers.receiver.transport
        self._copies = Copies(settings.cache_ttl_s, room(KEPT_BYTES))
        self._flights: PerLoop[Flights[Any]] = PerLoop(Flights, Flights.aclose)
        self._hedge_budget = HedgeBudget()
        self.paid_readers = {each.name for each in chain(*self._readers.planned()) if each.backend().paid}
        if backends.memory and self.paid_readers:
            backends.memory.track(self._hedge_budget, "reader hedges", settings.fetch.plan)

    @property
    def pays_first(self) -> bool:
        """Whether every page that is asked for costs money."""
        return any(reader.name in self.paid_readers for reader in self._readers.planned()[0])

    def check_plan(self, plan: str, *, remote: bool) -> None:
        """A remote caller may not send a URL to anyone whom the operator has not named."""
        offered = list(chain(*tiers_of(self._settings.fetch.plan)))
        for name in chain(*tiers_of(plan)):
            if remote and name not in offered:
                raise InvalidRequest(
                    f"plan names {name!r}, which is not in this server's fetch.plan; {nearest(name, offered)}"
                )
            self._readers.named(name)

    async def fetch(
        self,
        request: FetchRequest,
        started: float,
        on_progress: OnProgress | None = None,
        turn: Turn | None = None,
    ) -> Page:
        """`started` is in the loop's time."""
        deadline = started + request.deadline_ms / 1000
        reuse = bool(request.reuse or request.query or request.offset)
        offset, position = request.offset, paging.position_of(request.offset)
        extent = Extent.ALL if request.query or request.fragment else Extent.MAIN

        async def read(*, reuse: bool) -> Fetched:
            fetched = await self.read(
                request, deadline, reuse=reuse, extent=extent, on_progress=on_progress, turn=turn
            )
            may_be_outside = fetched.document.fragment or position >= len(fetched.document.content)
            return await self.completed(fetched, request, deadline) if may_be_outside else fetched

        fetched = await read(reuse=reuse)
        text = fetched.document.text_at(position)
        if fetched.cached and paging.is_mark(offset) and not paging.holds(text, offset):
            # The offset may come from another process, which read a later version than ours.
            fetched = await read(reuse=False)
        return await self.reply(fetched, request, started)

    async def reply(self, fetched: Fetched, request: FetchRequest, started: float) -> Page:
        """The part that was asked for, of what `read` gave."""
        clock, deadline = asyncio.get_running_loop().time, started + request.deadline_ms / 1000
        copy, document, cached = fetched
        key = _key(request), Shape.of(request)
        if request.offset and copy.is_broken:
            raise Unreachable("the reply was cut off, so the page cannot be read on from offset")
        page = await page_of(
            document,
            request,
            deadline,
            lambda start, end: self._copies.mark(key, copy, document.text_at(end), start, end, clock()),
        )
        page.reader, page.cached = copy.reader, cached
        page.attempts = [replace(attempt) for attempt in copy.attempts]
        page.elapsed_ms = round((clock() - started) * 1000)
        return page

    async def read(
        self,
        request: FetchRequest,
        deadline: float,
        *,
        reuse: bool,
        extent: Extent = Extent.ALL,
        on_progress: OnProgress | None = None,
        turn: Turn | None = None,
        on_own_wait: Callable[[], object] | None = None,
        walk: WalkRules | None = None,
    ) -> Fetched:
        """The document. Without `reuse`, a copy serves only while its own headers call it fresh."""
        clock = asyncio.get_running_loop().time
        key, shape, flights = _key(request), Shape.of(request), await self._flights.get()
        copy = None if request.fresh else self._kept(key, shape, request.offset, deadline, reuse=reuse)
        cached = copy is not None and copy.gives(shape, extent)
        if copy is None or not cached:
            url, last = URL(request.address, encoded=True), self._copies.latest(key, clock(), deadline)
            known = list(last.documents.values()) if last and not request.fresh else []
            context = ReadContext(
                url, shape, deadline, request.fresh, request.route, known, turn, walk, on_own_wait, extent
            )
            # One that is under way may have been answered before the caller's reason to ask afresh.
            flight = object() if request.fresh else (key, walk is None, request.deadline_ms)
            copy = await flights.share(
                flight, lambda _: self._race(key, request, context, on_progress), deadline
            )
        return Fetched(copy, await self._document(copy, request, extent, deadline), cached)

    async def completed(self, fetched: Fetched, request: FetchRequest, deadline: float) -> Fetched:
        """With all of the page converted. Only a copy that was too large to keep whole is read again."""
        if not fetched.copy.gives(Shape.of(request), Extent.ALL):
            return await self.read(request, deadline, reuse=True)
        return fetched._replace(document=await self._document(fetched.copy, request, Extent.ALL, deadline))

    def has_copy(self, request: FetchRequest, deadline: float) -> bool:
        """Whether `read`, with `reuse`, would make no request."""
        shape = Shape.of(request)
        copy = (
            None if request.fresh else self._kept(_key(request), shape, request.offset, deadline, reuse=True)
        )
        return copy is not None and copy.gives(shape, Extent.ALL)

    async def site_pages(self, url: URL, deadline: float) -> list[str] | None:
        """Every page of `url`'s site, where a reader can list them, as one can a repository's files."""
        if not (index := self._readers.index_of(url)):
            return None
        try:
            document = (await self.read(FetchRequest(url=index), deadline, reuse=True)).document
        except OutriderError:
            return None
        return document.content.splitlines() if document.content_type == "text/uri-list" else None

    async def aclose(self) -> None:
        await self._flights.aclose()
        await self._readers.aclose()
        self._copies = Copies(self._settings.cache_ttl_s, room(KEPT_BYTES))

    def _kept(self, key: Hashable, shape: Shape, offset: int, deadline: float, *, reuse: bool) -> Copy | None:
        now = asyncio.get_running_loop().time()
        begun = (
            self._copies.marked((key, shape), paging.position_of(offset), now) if offset and reuse else None
        )
        copy = begun or self._copies.latest(key, now, deadline)
        return copy if copy and (reuse or now < copy.fresh_until) else None

    async def _race(
        self, key: Hashable, request: FetchRequest, context: ReadContext, on_progress: OnProgress | None
    ) -> Copy:
        tiers, version = self._readers.tiers(request.plan, context), new_version()
        has_vendors = any(reader.is_third_party for tier in tiers for reader in tier)
        # Beside the first tier, so that the look-up delays no download.
        why_private = asyncio.create_task(self._readers.why_private(context.url)) if has_vendors else None
        job = ReadJob(tiers, context, why_private)
        try:
            race = await self._scheduler.race(
                job,
                job.tiers,
                Policy(hedge_s=hedge_seconds(self._settings.fetch.hedge_ms)),
                context.deadline,
                budget=self._hedge_budget,
                memory=self._backends.memory if has_vendors else None,
                listeners=progress_listeners(on_progress),
            )
        finally:
            await cancel([why_private] if why_private else [])
        reader, (download, document, _, fresh_s, _) = job.result_of(race, request.deadline_ms)
        copy = Copy(
            download,
            {context.shape: document},
            reader,
            version,
            read_at=race.started,
            fresh_until=race.started + fresh_s,
            may_keep=bool(race.winners) and fresh_s != NO_STORE,
            is_broken=download.ending == "broken",
            attempts=race.attempts(),
        )
        now = asyncio.get_running_loop().time()
        copy.note_time((context.turn and context.turn.taken_at) or race.started, now, context.deadline)
        # A passing failure leaves the last good copy, for those who are part way through it.
        if race.winners or race.held:
            self._copies.replace(key, copy, now)
        return copy

    async def _document(self, copy: Copy, request: FetchRequest, extent: Extent, deadline: float) -> Document:
        shape = Shape.of(request)
        if not copy.has(shape, extent):
            await (await self._flights.get()).share(
                (copy, shape, extent, request.deadline_ms),
                lambda _: self._convert(copy, request, extent, deadline),
                deadline,
            )
            self._copies.keep(copy, asyncio.get_running_loop().time())
        return with_doubts(copy.documents[shape], request.address)

    async def _convert(self, copy: Copy, request: FetchRequest, extent: Extent, deadline: float) -> None:
        assert copy.download
        shape, known = Shape.of(request), list(copy.documents.values())
        convert = self._readers.receiver.converter.convert
        now = asyncio.get_running_loop().time
        began = now()
        try:
            async with asyncio.timeout_at(deadline):
                document = await convert(copy.download, shape, deadline, known, extent)
        except TimeoutError:
            raise late(request.deadline_ms, "the page was still being converted") from None
        if not copy.has(shape, document.extent):
            copy.documents[shape] = document._replace(fragment=known[0].fragment)
        copy.note_time(began, now(), deadline)


def _key(request: FetchRequest) -> Hashable:
    """All that decides which bytes are downloaded."""
    return request.address, request.route, request.plan, request.format == "html", request.full
