"""The walk: it reads a site's lists and its most promising pages, a few at a time, until it has enough."""

from __future__ import annotations

import asyncio
import math
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from yarl import URL

from outrider.fetch.readers.base import QuotaSpared
from outrider.model.errors import BlockedUrl, OutriderError, TooManyRedirects
from outrider.model.link import Link
from outrider.model.page import GONE
from outrider.model.site_map import Scope
from outrider.site.addresses import folder_of, folders_above
from outrider.site.candidates import Candidate, Candidates
from outrider.site.host import LATE, Host, Stop
from outrider.site.listing import Listing
from outrider.site.lists import Lists, Source
from outrider.site.manuals import manual_of
from outrider.site.sitemaps import SitemapIndex
from outrider.support.patterns import pattern
from outrider.support.tasks import cancel, in_thread

if TYPE_CHECKING:
    from outrider.extract.document import Document
    from outrider.fetch.fetcher import Fetched

# A list is taken to be complete if it has this many pages, and they include the start or are in its folder.
_MANY_PAGES = 10
# After a round's first reply, the others get as long again, and at least this.
_LEAST_GRACE_S = 0.25
# Past the deadline, what was found is still checked against robots.txt and the filters for so long.
_CHECKING_S = 0.15
_WHOLE_SITE = Scope()
# A timer, or a read that has the same deadline, may end a little before it.
_EARLY_S = 0.02
# Each follows a count, in a note.
_FAILED_PAGES = "of the site's pages could not be read."
_SPARED_PAGES = "of the site's pages were not read, to spare the quota of its API."
_FAILED_LISTS = "of the site's lists of its pages could not be read."
_SITEMAP = pattern(r"(?i)sitemap[^?]*\.xml(?:\.gz)?(?:\?|$)")
_TITLE_BREAK = pattern(r" [-|–—·:»] ")
_TARGET = pattern(r"\]\([^()\s]*+\)")


class _Result(NamedTuple):
    asked: Candidate | Source
    listing: Listing
    fetched: Fetched | None = None
    # Why it was not read, unless it is known not to exist.
    loss: str | None = None


# Each is given the walk, in a thread: the pages to ask for next, best first, and whether to end now.
Choose = Callable[["Walk"], Iterable[Candidate]]
IsDone = Callable[["Walk"], bool]


class Walk:
    """Call `begin`, and then `run`. `deadline` is in the loop's time.

    `wants_words` is whether a query is worth a manual's index of words, which is large. While pages are
    wanted, one request in `list_share` is for a list.
    """

    def __init__(
        self,
        host: Host,
        url: str,
        deadline: float,
        *,
        query: str | None,
        on_visit: Callable[[str], object] | None,
        scope: Scope = _WHOLE_SITE,
        keeps_documents: bool = False,
        wants_words: bool = True,
        list_share: int = 2,
    ) -> None:
        self.host, self._scope, self._on_visit, self._deadline = host, scope, on_visit, deadline
        self._keeps_documents, self._list_share = keeps_documents, list_share
        self._wants_words = wants_words and bool(query)
        # The deadline, for threads.
        self._ends = time.monotonic() + deadline - asyncio.get_running_loop().time()
        self._root, self._query = host.origin.root, query
        self._path = host.origin.path_of(url, "/") or URL(url, encoded=True).raw_path_qs
        self._folder = folder_of(self._path)
        if host.tree:
            # A repository's folder is under /tree/, and its files are under /blob/.
            last = f"/{self._folder.split('/')[-2]}/"
            files = (path for path in host.tree.paths if last in path)
            self._folder = next((path[: path.index(last)] + last for path in files), "/")
        # For each page that was read: how many pages were first heard of there, and its text, if kept.
        self.visits: dict[Candidate, int] = {}
        self.documents: dict[Candidate, Document] = {}
        # What has come and is yet to be taken in.
        self._results: list[_Result] = []
        # Every known page, best first.
        self.ranked: list[Candidate] = []
        # How many more pages may be asked for, and how many have come since the start.
        self._pages_left = self.answered = 0
        # Whether a list has the pages of the starting folder, and whether it also has their words.
        self.is_listed = self.has_words = False
        # Why it ended early, and whether robots.txt kept it from a page.
        self.stop = host.stop
        self._was_forbidden = False
        self._losses = Counter[str]()
        self.has_downloaded = False
        # A hash of each text that was read.
        self._texts: set[int] = set()

    async def begin(self, start: Fetched | None, *, is_shell: bool = False) -> None:
        """Without a starting page, it begins at the folders above its address.

        If that page is a script shell, others are likely to be too, so it relies on the site's lists.
        """
        self._is_shell = is_shell
        start = start if start and start.document.status < 300 else None
        # A page's title ends with the name of its site.
        name = f"{self.host.url.host} {_TITLE_BREAK.split(start.document.title)[-1] if start else ''}"
        self.candidates = Candidates(self._root, self._folder, self._query, name, self._scope)
        self.candidates.prefers_markdown = is_shell
        self.lists = Lists(self.host.origin, self._folder, self.candidates.terms)
        if self.host.tree:
            self.is_listed, self.lists.is_cut = True, not self.host.tree.whole
            await in_thread(partial(self.candidates.take, self.host.tree, 1, is_list=True))
        elif self._scope.uses_lists:
            # With a Crawl-delay, each wrong guess would cost seconds.
            folders = [*folders_above(self._folder)[:3], "/"] if start or is_shell else ["/"]
            named = [self._root + self._path] if _SITEMAP.search(self._path) else self.host.robots.sitemaps
            self.lists.add_usual(named, folders if self.host.robots.delay_s <= 1 else [])
        if start:
            page = self.candidates.add(self._path)
            page.is_asked = page.is_answered = True
            self._results.append(_Result(page, await self.host.links(start.document), start))
        elif not self.host.tree and self._scope.uses_links:
            folders = folders_above(self._path.partition("?")[0].rstrip("/"))
            for folder in [*folders[:1], "/", *folders[1:3]]:
                if not (is_shell and folder == self._path):
                    self.candidates.guess(folder, lists=0 if is_shell else 1)

    async def run(self, choose: Choose, most_pages: int, is_done: IsDone = lambda _: False) -> None:
        """Goes on until nothing is left to ask for, the deadline, or the site's refusal."""
        running: list[asyncio.Task[_Result | None]] = []
        self._pages_left = most_pages
        try:
            while (chosen := await in_thread(self._plan, choose, is_done, len(running))) is not None:
                running += (asyncio.create_task(self._read(each)) for each in chosen)
                if not running:
                    break
                await self._await_round(running)
                # In the order of asking, so that the same site always gives the same result.
                self._results += filter(None, (task.result() for task in running if task.done()))
                running = [task for task in running if not task.done()]
        finally:
            await cancel(running)

    def found(self, pages: Iterable[Candidate], most: int) -> list[Candidate]:
        """The first so many that may be listed. Use a thread."""
        keeps = self._scope.keeps

        def is_found(page: Candidate) -> bool:
            if page.is_kept is None:
                page.is_kept = not keeps or keeps(self._root + page.path)
            return page.is_kept and not page.is_guess and self._is_allowed(page)

        return list(islice(filter(is_found, self._in_time(pages)), most))

    def link_to(self, page: Candidate) -> Link:
        return Link(self._root + page.path, page.title)

    def is_complete(self) -> bool:
        """Whether every page that can be reached is known."""
        has_unread = any(not page.is_asked and page.is_allowed is not False for page in self.ranked)
        is_cut = self.stop or self._losses or self.lists.is_cut or self.candidates.is_full
        return not is_cut and (self.is_listed or not has_unread)

    def notes(self) -> Iterator[str]:
        if self.stop:
            yield f"The walk ended early, because {self.stop}."
        yield from (f"{count} {loss}" for loss, count in self._losses.items())
        if self._was_forbidden:
            yield "The site's robots.txt forbids some of its pages."
        if self.lists.is_cut:
            yield "The site's lists of its pages are too large to be read in full."

    def may_enter(self, path: str) -> bool:
        """Whether robots.txt and the caller allow it. Use a thread."""
        # The caller named the starting page.
        if path != self._path and not self.host.allows(path):
            self._was_forbidden |= self.host.has_robots
            return False
        return not self._scope.enters or self._scope.enters(self._root + path)

    def _plan(self, choose: Choose, is_done: IsDone, running: int) -> list[Source | Candidate] | None:
        """Takes in what has come, and gives what to ask for next. None ends the walk."""
        while self._results:
            self._take(self._results.pop(0))
        self.ranked = self.candidates.ranked()
        if is_done(self) or self.stop:
            return None
        free = self.host.at_once - running
        for_lists = min(len(self.lists.waiting), math.ceil(free / self._list_share))
        # Pages are best chosen once a manual's index has come.
        awaits_lists = self.lists.awaits_manual or (self._is_shell and self.lists.is_pending)
        count = 0 if awaits_lists else min(free - for_lists, self._pages_left)
        pages = self._next(choose, count) if count > 0 else []
        return [*self.lists.next(free - len(pages)), *pages]

    def _next(self, choose: Choose, count: int) -> list[Candidate]:
        pages: list[Candidate] = []
        for page in self._in_time(choose(self)):
            if not page.is_asked and self._is_allowed(page):
                page.is_asked = True
                pages.append(page)
                if len(pages) == count:
                    break
        self._pages_left -= len(pages)
        return pages

    def _is_allowed(self, page: Candidate) -> bool:
        """A check may be slow, so each is made only at need."""
        if page.is_allowed is None:
            page.is_allowed = self.may_enter(page.path)
        return page.is_allowed

    def _in_time(self, pages: Iterable[Candidate]) -> Iterator[Candidate]:
        ends = max(self._ends, time.monotonic() + _CHECKING_S)
        for page in pages:
            if time.monotonic() > ends:
                self.stop = self.stop or LATE
                return
            yield page

    async def _read(self, asked: Source | Candidate) -> _Result | None:
        try:
            if isinstance(asked, Candidate):
                return await self._read_page(asked)
            return _Result(asked, await self.host.list_at(asked.path, asked.parse))
        except Stop as stop:
            self.stop = str(stop)
            return None
        except (BlockedUrl, TooManyRedirects):
            return _Result(asked, Listing())
        except OutriderError as error:
            failed = _FAILED_LISTS if isinstance(asked, Source) else _FAILED_PAGES
            return _Result(asked, Listing(), loss=_SPARED_PAGES if isinstance(error, QuotaSpared) else failed)

    async def _read_page(self, page: Candidate) -> _Result:
        fetched = await self.host.page(page.path)
        if (status := fetched.document.status) >= 300:
            return _Result(page, Listing(), loss=None if status in GONE else _FAILED_PAGES)
        if self._on_visit:
            self._on_visit(fetched.document.url)
        # A walk that is after pages' text has no use for links once it may ask for no more.
        needs_links = self._pages_left > 0 or not self._keeps_documents
        return _Result(page, await self.host.links(fetched.document) if needs_links else Listing(), fetched)

    async def _await_round(self, running: list[asyncio.Task[_Result | None]]) -> None:
        """Waits for the replies. One that is much slower is left to a later round."""
        clock = asyncio.get_running_loop().time
        began = clock()
        await asyncio.wait(running, timeout=self._deadline - began, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.wait(
            running, timeout=min(max(clock() - began, _LEAST_GRACE_S), self._deadline - clock())
        )
        if clock() >= self._deadline - _EARLY_S:
            self.stop = LATE

    def _take(self, result: _Result) -> None:
        asked, listing, fetched, loss = result
        if isinstance(asked, Source):
            self._take_list(asked, listing)
        else:
            self.answered += not asked.is_answered
            asked.is_answered = True
            if fetched and self._is_new_page(asked, fetched.document):
                self._take_page(asked, listing, fetched)
            elif asked.is_guess or not loss:
                self.candidates.drop(asked)
                return
        if loss:
            self._losses[loss] += 1

    def _take_page(self, page: Candidate, links: Listing, fetched: Fetched) -> None:
        document = fetched.document
        page.title, page.is_guess = document.title or page.title, False
        self.has_downloaded |= not fetched.cached
        if self._keeps_documents:
            self.documents[page] = document
        elif self._query:
            labels = [page.title, *(heading.title for heading in document.outline)]
            self.candidates.take(Listing((page.path, "", each) for each in labels), page.depth, most_new=0)
        most_new = self._scope.breadth if self._scope.uses_links and not self.host.tree else 0
        known = len(self.candidates)
        self.candidates.take(links, page.depth + 1, most_new=most_new)
        self.visits[page] = len(self.candidates) - known
        self._look_for_manual(page, fetched)

    def _take_list(self, source: Source, listing: Listing) -> None:
        self.lists.after(source, listing)
        if isinstance(listing, SitemapIndex) or not listing.paths:
            return
        pages = self.candidates.take(listing, 1, is_list=True)
        has_start = self.candidates.get(self._path) in pages
        relevant = pages if has_start else [page for page in pages if page.nearness == 1]
        self.is_listed |= len(relevant) >= _MANY_PAGES
        # A manual that is only one part of the starting folder says nothing of the rest.
        if source.manual and self._path.startswith(source.manual.rstrip("/")):
            self.is_listed = True
            self.has_words |= source.has_words
            self.lists.forget_usual()

    def _is_new_page(self, asked: Candidate, document: Document) -> bool:
        """False if it is not this site's, or was read before. A redirect gives `asked` its new address."""
        # A site may answer a wrong guess with status 200.
        if document.is_doubtful and asked.is_guess and not asked.lists:
            return False
        is_start = not self.visits and asked.path == self._path
        path = self._path if is_start else self.host.origin.path_of(document.url, "/")
        # Some sites answer every address with the same page, whose relative links then never end.
        text = hash(_TARGET.sub("", document.text))
        if path is None or text in self._texts:
            return False
        self._texts.add(text)
        if path == asked.path:
            return True
        self.candidates.move(asked, path)
        return self._is_allowed(asked)

    def _look_for_manual(self, page: Candidate, fetched: Fetched) -> None:
        download = fetched.copy.download
        if self.has_words or self.host.tree or not (self._scope.uses_lists and download):
            return
        if manual := manual_of(download.body, self.host.origin, page.path):
            paths = [each.path for each in islice(self.candidates, 200) if each.path.startswith(manual.root)]
            has_folders = sum(path.endswith(".html") for path in paths) * 2 < len(paths)
            self.lists.add_manual(manual, has_folders=has_folders, with_words=self._wants_words)
