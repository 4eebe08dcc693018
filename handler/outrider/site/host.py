"""A walk's requests to one site: within its robots.txt, a few at a time, and kept for the next walk."""

from __future__ import annotations

import asyncio
import contextlib
import functools
import weakref
import zlib
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from yarl import URL

from outrider.fetch.body import read_body
from outrider.fetch.crowding import give_way
from outrider.fetch.readers.base import QuotaSpared
from outrider.fetch.transport import Trail
from outrider.fetch.turns import AT_ONCE_TO_A_HOST
from outrider.model.errors import BlockedUrl, DeadlineExceeded, OutriderError, TooLarge, TooManyRedirects
from outrider.model.fetch_request import FetchRequest
from outrider.passages import off_loop_if_large
from outrider.settings.fetch import room
from outrider.site import robots
from outrider.site.addresses import Origin
from outrider.site.links import read_links
from outrider.site.listing import MOST_PAGES, Listing
from outrider.site.robots import Robots
from outrider.support.cache import Cache
from outrider.support.tasks import in_thread

if TYPE_CHECKING:
    from outrider.extract.document import Document
    from outrider.fetch.fetcher import Fetched, Fetcher
    from outrider.settings import Settings

T = TypeVar("T", Robots, Listing)
Parse = Callable[[bytes, Origin, str], Listing]

LATE = "the deadline came"
_KEPT_BYTES = 32_000_000
_LIST_BYTES = 16_000_000
# RFC 9309 allows a copy of robots.txt to be used for a day.
_MOST_KEPT_S = 86_400
# One request may take a third of the walk's time, or this if it is longer. A hung page is then given up.
_LEAST_WAIT_S = 2.0
_ANY_TYPE = {"Accept": "*/*"}


class Stop(Exception):
    """The site must be asked for nothing more. The message says why, in Outrider's own words."""


class Hosts:
    """What all of a client's walks share."""

    def __init__(self, fetcher: Fetcher, settings: Settings) -> None:
        self.fetcher = fetcher
        # The plan is part of a page's key in the cache, so the operator's own is left unnamed.
        self.plan = None if settings.fetch.is_direct else "direct"
        # By the address of each source. A walk reads only those that it finds its own way to, so one
        # caller's map never shows an address that only another caller knew.
        self.kept: Cache[Robots | Listing] = Cache(min(settings.cache_ttl_s, _MOST_KEPT_S), room(_KEPT_BYTES))
        self._turns: weakref.WeakValueDictionary[Hashable, asyncio.Semaphore] = weakref.WeakValueDictionary()

    def turns(self, key: Hashable, at_once: int) -> asyncio.Semaphore:
        return self._turns.setdefault((asyncio.get_running_loop(), key), asyncio.Semaphore(at_once))


class Host:
    """Call `open` first. Any later request may raise `Stop`. `deadline` is in the loop's time."""

    def __init__(self, hosts: Hosts, url: URL, deadline: float, *, fresh: bool) -> None:
        self._hosts, self.url, self.deadline, self._fresh = hosts, url, deadline, fresh
        self._began = asyncio.get_running_loop().time()
        self.origin = Origin(url)
        self.robots = Robots()
        # Until robots.txt has been read, nothing is allowed.
        self.has_robots = False
        # Every page, if a reader lists them, as GitHub's does.
        self.tree: Listing | None = None
        # How many pages the lists that were parsed have named.
        self._parsing, self._listed = asyncio.Lock(), 0
        # How many more pages may be read through an API that has a small quota.
        self.quota_pages = 0
        # Why the site is asked for nothing more.
        self.stop: str | None = None

    async def open(self) -> None:
        try:
            async with asyncio.timeout_at(self.deadline):
                if listed := await self._hosts.fetcher.site_pages(self.url, self.deadline):
                    # They are read through an API, of which robots.txt does not speak.
                    self.origin = Origin(URL(listed[0], encoded=True))
                    paths = filter(None, (self.origin.path_of(url, "/") for url in listed))
                    self.tree = await in_thread(Listing.of_pages, paths)
                else:
                    self.robots = await self._read_robots()
                self.has_robots = True
        except Stop as stop:
            self.stop = str(stop)
        except TimeoutError:
            self.stop = LATE

    async def _read_robots(self) -> Robots:
        async def read() -> Robots:
            try:
                status, body = await self._download("/robots.txt", robots.MOST_BYTES, Trail())
            except (BlockedUrl, TooManyRedirects):
                return Robots()
            except OutriderError:
                raise Stop("the site's robots.txt could not be read, which forbids every page") from None
            if status >= 500:
                raise Stop(f"the site's robots.txt answered HTTP {status}, which forbids every page")
            return await in_thread(Robots, body) if body else Robots()

        return await self._kept(self.origin.root + "/robots.txt", Robots, read)

    @property
    def at_once(self) -> int:
        return 1 if self.robots.delay_s else AT_ONCE_TO_A_HOST

    def allows(self, path: str) -> bool:
        """This may take milliseconds."""
        return self.has_robots and self.robots.allows(self.origin.root + path)

    def may_enter(self, url: URL) -> bool:
        path = self.origin.path_of(str(url), "/")
        return path is not None and self.allows(path)

    def spend_quota(self) -> None:
        if not self.quota_pages:
            raise QuotaSpared("it was not read, to spare the quota of the site's API")
        self.quota_pages -= 1

    async def page(self, path: str, options: FetchRequest | None = None) -> Fetched:
        """Raises as a fetch does. The caller has asked `allows`."""
        url = self.origin.root + path
        request = replace(options or FetchRequest(url=url, fresh=self._fresh), url=url, plan=self._hosts.plan)
        fetcher = self._hosts.fetcher
        # A copy costs the site nothing, so neither a Crawl-delay nor a refusal holds it back.
        async with contextlib.nullcontext() if fetcher.has_copy(request, self.deadline) else self._turn():
            fetched = await fetcher.read(request, self.deadline, reuse=True, walk=self)
        self._heed(fetched.document.status)
        return fetched

    async def links(self, document: Document) -> Listing:
        text, path = document.text, URL(document.url, encoded=True).raw_path_qs
        key = self.origin.root, document.url, hash(text)
        read = functools.partial(read_links, text, self.origin, path)
        return await self._kept(key, Listing, lambda: off_loop_if_large([document], read))

    async def list_at(self, path: str, parse: Parse) -> Listing:
        """Empty if the site has no such list. Raises `OutriderError` if it may have one that was not read."""

        async def read() -> Listing:
            if not self.allows(path):
                return Listing()
            cap = room(_LIST_BYTES)
            status, body = await self._download(path, cap, Trail(self.may_enter))
            if status >= 500:
                raise OutriderError(f"the site answered HTTP {status}")
            # One at a time, so that no work is spent on a list that the walk has no room for.
            async with self._parsing:
                if self._listed >= MOST_PAGES:
                    raise TooLarge("the walk knows as many pages as it can hold")
                listing = await in_thread(_parsed, parse, body, cap, self.origin, path) if body else Listing()
                self._listed += len(listing.paths)
            return listing

        try:
            return await self._kept(self.origin.root + path, Listing, read)
        except TooLarge:
            return Listing(whole=False)

    async def _kept(self, key: Hashable, kind: type[T], read: Callable[[], Awaitable[T]]) -> T:
        clock, key = asyncio.get_running_loop().time, (kind.__name__, key)
        async with self._hosts.turns(key, 1):
            kept = None if self._fresh else self._hosts.kept.get(key, clock())
            if not isinstance(kept, kind):
                kept = await read()
                self._hosts.kept.put(key, kept, kept.size, clock())
            return kept

    async def _download(self, path: str, cap: int, trail: Trail) -> tuple[int, bytes]:
        """The status, and the body of a success."""
        body = bytearray()

        async def take(chunk: bytes) -> None:
            body.extend(chunk)
            await give_way()

        url, transport = URL(self.origin.root + path, encoded=True), self._hosts.fetcher.transport
        async with self._turn(), await transport.follow(url, _ANY_TYPE, trail) as response:
            self._heed(response.status)
            if response.status < 300 and await read_body(response, lambda: cap, take) == "broken":
                raise OutriderError("the reply was cut off")
        return response.status, bytes(body)

    @contextlib.asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        if self.robots.delay_s:
            now = asyncio.get_running_loop().time()
            turn = max(now, self.robots.next_turn)
            if turn >= self.deadline:
                raise Stop("the Crawl-delay in the site's robots.txt allows no more before the deadline")
            self.robots.next_turn = turn + self.robots.delay_s
            await asyncio.sleep(turn - now)
        async with self._hosts.turns(self.url.raw_host, AT_ONCE_TO_A_HOST):
            if self.stop:
                raise Stop(self.stop)
            try:
                async with asyncio.timeout(max((self.deadline - self._began) / 3, _LEAST_WAIT_S)):
                    yield
            except TimeoutError:
                raise DeadlineExceeded("the page was much slower than the walk can wait for") from None

    def _heed(self, status: int) -> None:
        if status == 429:
            self.stop = "the site answered HTTP 429, too many requests"
            raise Stop(self.stop)


def _parsed(parse: Parse, body: bytes, cap: int, origin: Origin, path: str) -> Listing:
    try:
        if body.startswith(b"\x1f\x8b"):
            body = zlib.decompressobj(16 + zlib.MAX_WBITS).decompress(body, cap)
        # Many sites answer every address with a page.
        if body[:500].lstrip(b"\xef\xbb\xbf \t\r\n").lower().startswith((b"<!doctype html", b"<html")):
            listing = Listing()
        else:
            listing = parse(body, origin, path)
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError, zlib.error):
        # It does not have the shape of its kind, or was cut at the cap.
        listing = Listing()
    listing.whole &= len(body) < cap
    return listing
