"""What the walk is used for: `follow`, `nearest`, a map and a crawl."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from yarl import URL

from outrider.model.errors import (
    InvalidRequest,
    OutriderError,
    Unreachable,
    UnreadablePage,
    UnsupportedContent,
)
from outrider.model.fetch_request import FetchRequest
from outrider.model.page import GONE, Page
from outrider.model.plan import tiers_of
from outrider.model.site_map import MapRequest, SiteMap
from outrider.site.addresses import name_of
from outrider.site.candidates import Candidate
from outrider.site.choice import promising
from outrider.site.follow import Question, add_notes
from outrider.site.host import Host, Hosts, Stop
from outrider.site.nearest import Search
from outrider.site.walk import Walk
from outrider.support.tasks import cancel, in_thread

if TYPE_CHECKING:
    from outrider.fetch.fetcher import Fetched, Fetcher
    from outrider.schedule.scheduler import OnProgress
    from outrider.settings import Settings

OnVisit = Callable[[str], object] | None

_NEAREST_LINKS, _NEAREST_PAGES, _NEAREST_S = 5, 12, 2.0
_MAP_PAGES, _QUERY_PAGES = 50, 8
# The pages that `follow` or a crawl may read through an API with a small quota. Other walks read none.
_QUOTA_PAGES = 3
# Kept back from a deadline, to make the reply from what was found.
_MARGIN_S, _NEAREST_MARGIN_S, _PASSAGES_MARGIN_S = 0.25, 0.1, 1.0


class _Start(NamedTuple):
    host: Host
    # After redirects.
    url: str
    # It may have an error status. Without it, `error` says why the page gave no text.
    page: Fetched | None
    error: UnreadablePage | UnsupportedContent | None = None

    @property
    def is_shell(self) -> bool:
        return isinstance(self.error, UnreadablePage) and self.error.shell_url is not None

    @property
    def status(self) -> int:
        return self.page.document.status if self.page else 200


class Walker:
    """`started` is in the loop's time. `on_visit` is called with the address of each further page."""

    def __init__(self, fetcher: Fetcher, settings: Settings) -> None:
        self._fetcher, self._hosts = fetcher, Hosts(fetcher, settings)
        self._readers = list(chain(*tiers_of(settings.fetch.plan)))

    async def follow(
        self, request: FetchRequest, started: float, on_progress: OnProgress | None, on_visit: OnVisit
    ) -> Page:
        self._check_plan("follow")
        deadline = started + request.deadline_ms / 1000
        ends = _before(deadline, _PASSAGES_MARGIN_S)
        start = await self._start(request, deadline, ends, on_progress)
        if start.error and not start.is_shell:
            raise start.error
        if start.page and start.status >= 300 and start.status not in GONE:
            page = await self._fetcher.reply(start.page, request, started)
            add_notes(page, "No other page was asked for, because the starting page failed.")
            return page
        question = Question(request, deadline - asyncio.get_running_loop().time())
        walk = Walk(start.host, start.url, ends, query=request.query, on_visit=on_visit, keeps_documents=True)
        start.host.quota_pages = _QUOTA_PAGES
        await walk.begin(start.page, is_shell=start.is_shell)
        await walk.run(promising, request.follow, question.is_done)
        visited = [document.url for document in walk.documents.values()]
        if has_others := any(url != start.url for url in visited):
            await in_thread(question.choose_passages, walk)
        elif start.error:
            raise start.error
        if start.page:
            # With passages in hand, only the starting page's title and other facts are wanted.
            own = replace(request, query=None, follow=0, links=True) if question.found else request
            page = await self._fetcher.reply(start.page, own, started)
        else:
            page = Page(start.url, start.status, "text/html", None, "", "", False, None, 0, passages=[])
        page.visited = visited
        if has_others:
            question.complete(page)
        if start.is_shell:
            add_notes(page, "The starting page needs a browser, so only other pages were searched.")
        add_notes(page, *walk.notes())
        if request.nearest and page.status in GONE and not start.host.stop:
            await self.add_nearest(page, request, started, on_visit)
        page.cached, page.elapsed_ms = page.cached and not walk.has_downloaded, _elapsed_ms(started)
        return page

    async def add_nearest(self, page: Page, request: FetchRequest, started: float, on_visit: OnVisit) -> None:
        """For a page that the site does not have."""
        readers = list(chain(*tiers_of(request.plan))) if request.plan else self._readers
        if "direct" not in readers or "direct" not in self._readers:
            return
        deadline = min(started + request.deadline_ms / 1000, asyncio.get_running_loop().time() + _NEAREST_S)
        ends, final = _before(deadline, _NEAREST_MARGIN_S), URL(page.url, encoded=True)
        # A site may redirect a wrong address to its error page, so the name is the one that was asked for.
        asked = URL(request.address, encoded=True)
        url = final if name_of(final.raw_path) == name_of(asked.raw_path) else final.join(asked.relative())
        # A site that has a reader of its own has no folders to walk, so only that reader's list can help.
        if page.reader not in readers and not await self._fetcher.site_pages(url, ends):
            return
        await (host := Host(self._hosts, url, ends, fresh=request.fresh)).open()
        search = Search(host.origin.path_of(str(url), "/") or url.raw_path_qs)
        walk = Walk(
            host, str(url), ends, query=search.query, on_visit=on_visit, wants_words=False, list_share=4
        )
        await walk.begin(None)
        await walk.run(search.choose, _NEAREST_PAGES, search.is_done)
        page.nearest = list(map(walk.link_to, await in_thread(walk.found, search.best, _NEAREST_LINKS)))
        if not page.nearest and (notes := list(walk.notes())):
            # After a `follow`, the page may have some of them already.
            new = [note for note in notes if note not in (page.note or "")]
            add_notes(page, "No address like it was found.", *new)
        page.elapsed_ms = _elapsed_ms(started)

    async def map(self, request: MapRequest, started: float, on_visit: OnVisit) -> SiteMap:
        return (await self._map(request, started, on_visit))[0]

    async def crawl(
        self, request: MapRequest, each: FetchRequest, started: float
    ) -> tuple[SiteMap, list[Page | OutriderError]]:
        """Maps the site, and fetches each of its links with the options and the deadline of `each`."""
        site_map, walk = await self._map(request, started, None)
        walk.host.deadline, walk.host.quota_pages = started + each.deadline_ms / 1000, _QUOTA_PAGES

        async def outcome(url: str) -> Page | OutriderError:
            try:
                fetched = await walk.host.page(url.removeprefix(walk.host.origin.root), each)
                path = walk.host.origin.path_of(fetched.document.url, "/")
                if fetched.document.url != url and (
                    path is None or not await in_thread(walk.may_enter, path)
                ):
                    return OutriderError("it redirects to an address that the walk may not enter")
                if fetched.document.is_doubtful:
                    return OutriderError(fetched.document.note or "")
                return await self._fetcher.reply(fetched, replace(each, url=url), started)
            except Stop as stop:
                return OutriderError(f"it was not read, because {stop}")
            except OutriderError as error:
                return error

        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(outcome(link.url)) for link in site_map.links]
        return site_map, [task.result() for task in tasks]

    async def _map(self, request: MapRequest, started: float, on_visit: OnVisit) -> tuple[SiteMap, Walk]:
        self._check_plan("map")
        deadline, scope = started + request.deadline_ms / 1000, request.scope
        ends = _before(deadline, _MARGIN_S)
        first = FetchRequest(
            url=request.url, plan=self._hosts.plan, fresh=request.fresh, deadline_ms=request.deadline_ms
        )
        start = await self._start(first, deadline, ends, None)
        error = Unreachable(f"the site answered HTTP {start.status}") if start.status >= 300 else start.error
        if error and start.status == 429:
            raise error

        def choose(walk: Walk) -> Iterable[Candidate]:
            # Without a query, a list may make every page needless, so the first lists go alone.
            may_be_listed = walk.is_listed or (walk.lists.is_pending and not walk.lists.answered)
            if walk.has_words or not scope.uses_links or (may_be_listed and not request.query):
                return ()
            pages = (page for page in promising(walk) if page.depth < scope.depth)
            found = [] if request.query else walk.found(walk.ranked, request.limit)
            if len(found) < request.limit:
                return pages
            # Only nearer pages could now make the map better.
            return (page for page in pages if page.nearness > found[-1].nearness)

        walk = Walk(start.host, start.url, ends, query=request.query, on_visit=on_visit, scope=scope)
        await walk.begin(start.page, is_shell=start.is_shell)
        await walk.run(choose, _QUERY_PAGES if request.query else _MAP_PAGES)
        pages = await in_thread(walk.found, walk.ranked, request.limit + 1)
        if error and not pages:
            raise error
        notes = [f"The starting page was not read: {error.message}."] if error else []
        site_map = SiteMap(
            url=start.url,
            links=list(map(walk.link_to, pages[: request.limit])),
            truncated=len(pages) > request.limit or not walk.is_complete(),
            note=" ".join([*notes, *walk.notes()]) or None,
            elapsed_ms=_elapsed_ms(started),
        )
        return site_map, walk

    async def _start(
        self, request: FetchRequest, deadline: float, ends: float, on_progress: OnProgress | None
    ) -> _Start:
        """Reads the starting page, and robots.txt beside it. The walk `ends` before the deadline."""
        host = Host(self._hosts, URL(request.address, encoded=True), ends, fresh=request.fresh)
        opening = asyncio.create_task(host.open())
        try:
            try:
                page = await self._fetcher.read(request, deadline, reuse=True, on_progress=on_progress)
                start = _Start(host, page.document.url, page)
            except UnreadablePage as error:
                start = _Start(host, error.shell_url or request.address, None, error)
            except UnsupportedContent as error:
                start = _Start(host, request.address, None, error)
            url = URL(start.url, encoded=True)
            if url.origin() == host.url.origin():
                await opening
                return start
            await (host := Host(self._hosts, url, ends, fresh=request.fresh)).open()
            return start._replace(host=host)
        finally:
            await cancel([opening])

    def _check_plan(self, what: str) -> None:
        if "direct" not in self._readers:
            raise InvalidRequest(f"{what} reads a site directly, so it needs direct in fetch.plan")


def _before(deadline: float, margin_s: float) -> float:
    """The margin takes at most a quarter of the time that is left."""
    return deadline - min(margin_s, max(deadline - asyncio.get_running_loop().time(), 0) / 4)


def _elapsed_ms(started: float) -> int:
    return round((asyncio.get_running_loop().time() - started) * 1000)
