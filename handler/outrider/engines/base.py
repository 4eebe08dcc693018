"""What an engine is: declared abilities and two pure steps. It does no I/O."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from outrider.model.call import Call, Response
from outrider.support.patterns import pattern

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest

_DAYS = {"day": 1, "week": 7, "month": 31, "year": 365}
# Vendors answer 400 to a bare suffix or an IP address in a list of domains.
_NAMED_HOST = pattern(r".+\.[a-z][^.]*")


class Row(NamedTuple):
    """One result as the engine gave it. The core checks the link, tidies the texts and reads the date."""

    url: Any
    title: Any = None
    snippet: Any = None
    date: Any = None
    # In a search for images, `url` is the page that shows the picture.
    image: Any = None
    thumbnail: Any = None


class Found(NamedTuple):
    """No rows and no answer is a true empty. `note` becomes the attempt's detail."""

    rows: list[Row]
    answer: str | None = None
    suggestions: tuple[str, ...] = ()
    note: str | None = None
    # Some of the engine's own sources failed, so there may be more than it found.
    degraded: bool = False


class PageRequest(NamedTuple):
    """A page that a vendor is asked to read."""

    url: str
    # The time that is left, for vendors that would otherwise go on working after we have gone.
    timeout_s: float = 30
    # Forbids a copy from the vendor's cache, where the vendor has a way to say so.
    fresh: bool = False


class Reading(NamedTuple):
    """A page as a vendor read it. `status` is the page's own, and 200 where the vendor does not say."""

    url: str
    markdown: str = ""
    title: str = ""
    status: int = 200
    published: str | None = None
    author: str | None = None
    description: str | None = None
    language: str | None = None


@dataclass(frozen=True)
class Engine:
    """Subclass it, set the class attributes, and write `request` and `parse`."""

    name: str
    url: str | None = None
    keyed: bool = False
    model: str | None = None

    origin: ClassVar[str] = ""
    # Of page, time_range, safe_search and sources (binding); language, region and domains (hints).
    abilities: ClassVar[frozenset[str]] = frozenset()
    # What it can do without a key, where that is less.
    keyless_abilities: ClassVar[frozenset[str] | None] = None
    # Beside "general". None means any.
    categories: ClassVar[frozenset[str] | None] = frozenset()
    max_query_chars: ClassVar[int] = 2000
    # The most results of one call. None where it takes no count, and chooses the size of its own pages.
    max_results: ClassVar[int | None] = None
    # Whether more results cost more, so that none are asked for beyond the limit.
    billed_by_count: ClassVar[bool] = False
    # The length of its list of hosts to include, for an engine that takes one.
    max_domains: ClassVar[int | None] = None
    # The calls a minute that the vendor allows a caller who gives no contact in a User-Agent.
    per_minute: ClassVar[int | None] = None
    needs_key: ClassVar[bool] = False
    # Whether a call with a key costs money or credits.
    metered: ClassVar[bool] = True
    # Engines that name one index count as one vote in a merge.
    index: ClassVar[str | None] = None
    # False for an engine that covers one site: its "empty" says nothing of the web.
    general: ClassVar[bool] = True

    def request(self, search: SearchRequest, key: str | None) -> Call:
        raise NotImplementedError

    def parse(self, search: SearchRequest, response: Response) -> Found | Call:
        """Returns the results or one further call, or raises a `Failure`."""
        raise NotImplementedError

    def request_page(self, page: PageRequest, key: str | None) -> Call:
        """Only for a vendor with a page API."""
        raise NotImplementedError

    def parse_page(self, page: PageRequest, response: Response) -> Reading | Call:
        """The page's own trouble is a `status` or a blameless `Failure`, so it never rests the reader."""
        raise NotImplementedError

    def page_size(self, search: SearchRequest) -> int | None:
        """How many results a call asks for, which is also the step from one `page` to the next."""
        if self.max_results is None:
            return None
        # The core will drop the other sites' results, so it needs all that can be had at the same price.
        if search.include_domains and not self.billed_by_count and not self.keeps_to_domains(search):
            return self.max_results
        return min(search.limit, self.max_results)

    def keeps_to_domains(self, search: SearchRequest) -> bool:
        """Whether the engine can be told the whole of this search's `include_domains`."""
        if self.max_domains is None:
            return "domains" in self.able
        hosts = search.include_domains
        return len(hosts) <= self.max_domains and all(map(_NAMED_HOST.fullmatch, hosts))

    def included(self, search: SearchRequest) -> list[str] | None:
        """The hosts to include, if it takes them all: a part of the list would hide the others' results."""
        hosts = search.include_domains
        return list(hosts) if hosts and self.keeps_to_domains(search) else None

    def excluded(self, search: SearchRequest) -> list[str] | None:
        """The hosts to exclude, unless `included` has some: few vendors take both lists at once."""
        hosts = () if self.included(search) else search.exclude_domains
        return list(filter(_NAMED_HOST.fullmatch, hosts))[: self.max_domains] or None

    def category(self, search: SearchRequest) -> str:
        """The one kind of result to ask for: general if that is among them, else the first that it has."""
        asked = () if "general" in search.categories else search.categories
        return next((name for name in asked if self.categories is None or name in self.categories), "general")

    @property
    def paid(self) -> bool:
        return self.keyed and self.metered

    @property
    def able(self) -> frozenset[str]:
        return self.abilities if self.keyed or self.keyless_abilities is None else self.keyless_abilities

    def address(self, path: str, origin: str | None = None) -> str:
        """The vendor's `path`, under the configured `url` if there is one."""
        return (self.url or origin or self.origin) + path

    def refusal(self, search: SearchRequest) -> str | None:
        """Why this engine cannot honour the search, if it cannot."""
        if len(search.query) > self.max_query_chars:
            return f"takes queries of at most {self.max_query_chars} characters"
        if search.time_range and "time_range" not in self.able:
            return "cannot filter by time_range"
        if search.safe_search == "strict" and "safe_search" not in self.able:
            return "cannot promise safe_search=strict"
        if search.sources and not search.loose_sources and "sources" not in self.able:
            return "has no sources to choose from"
        asked = set(search.categories)
        if asked and self.categories is not None and not asked & {"general", *self.categories}:
            return f"cannot search the categories {', '.join(search.categories)}"
        return None


def start_of(time_range: str | None) -> date | None:
    """The first day of a time range, for engines that filter by date."""
    return (datetime.now(UTC) - timedelta(days=_DAYS[time_range])).date() if time_range else None
