"""Tavily's /map and /crawl."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from yarl import URL

from outrider.api.dialects.filters import Filter
from outrider.api.dialects.foreign import WHOLE_TEXT, Given, is_on, refuse, value_of
from outrider.api.dialects.tavily import PASSAGE_CHARS, chunks_asked, page_results
from outrider.api.messages import HttpRequest, HttpResponse, json_response
from outrider.api.operations import Operations
from outrider.api.params import fields_of
from outrider.model.errors import OutriderError
from outrider.model.fields import TEXT, integer, number
from outrider.model.site_map import MOST_LINKS, MapRequest, Scope, SiteMap

if TYPE_CHECKING:
    from outrider.client import Client
    from outrider.model.page import Page

Test = Callable[[str], bool]

_COUNT = integer(1, 1_000_000)
_MOST_CRAWLED, _CRAWL_CHARS, _CRAWL_MS = 100, 10_000_000, 60_000


async def site_map(request: HttpRequest, client: Client) -> HttpResponse:
    operations, given = Operations(client, request), _fields(request)

    def body(reply: SiteMap) -> dict[str, Any]:
        return _reply(
            request, given, reply, reply.elapsed_ms / 1000, results=[link.url for link in reply.links]
        )

    return json_response(await operations.map(_map_request(operations, given, MOST_LINKS), body))


async def crawl(request: HttpRequest, client: Client) -> HttpResponse:
    started = time.perf_counter()
    operations, given = Operations(client, request), _fields(request)
    asked = _map_request(operations, given, _MOST_CRAWLED)
    chars = min(_CRAWL_CHARS // asked.limit, WHOLE_TEXT["max_chars"])
    options = {"url": asked.url, "format": given.get("format"), "max_chars": chars, "deadline_ms": _CRAWL_MS}
    # As at Tavily, chunks are chosen by `instructions`, and without those a page comes whole.
    if chunks := asked.query and chunks_asked(given):
        options |= {"query": asked.query, "max_chars": min(chunks * PASSAGE_CHARS, chars)}
    each = operations.parse_fetch(options)

    def body(reply: SiteMap, outcomes: list[Page | OutriderError]) -> dict[str, Any]:
        results = page_results([link.url for link in reply.links], outcomes, chunks or 0)
        return _reply(request, given, reply, round(time.perf_counter() - started, 3), **results)

    # Finding the pages must leave time to read them.
    asked = replace(asked, deadline_ms=min(asked.deadline_ms, each.deadline_ms // 2 + 1))
    return json_response(await operations.crawl(asked, each, body))


def _fields(request: HttpRequest) -> Given:
    given = Given(fields_of(request))
    refuse(given, "categories")
    if waits_s := value_of(given, "timeout", number(0.001, 1e6)):
        request.gives_up_after(round(waits_s * 1000))
    return given


def _reply(
    request: HttpRequest, given: Given, reply: SiteMap, seconds: float, **results: object
) -> dict[str, Any]:
    facts = {"response_time": seconds, "request_id": request.id, "truncated": reply.truncated}
    notes = [reply.note] if reply.note else []
    notes += ["Outrider stays on the starting host, so no other site is here."] * is_on(
        given, "allow_external"
    )
    warning = {"warning": " ".join(notes)} if notes else {}
    return {"base_url": given.get("url"), **results, **facts, **warning}


def _map_request(operations: Operations, given: Given, most: int) -> MapRequest:
    limit = min(value_of(given, "limit", _COUNT) or 50, most)
    query = value_of(given, "instructions", TEXT)
    asked = operations.parse_map({"url": given.get("url"), "query": query, "limit": limit})
    scope = Scope(enters=_enters(given), keeps=_on_path(_any_of(given, "select_paths")))
    depth, breadth = value_of(given, "max_depth", _COUNT), value_of(given, "max_breadth", _COUNT)
    if depth or breadth:
        # A sitemap's pages have no depth, so only links can honour these. The defaults are Tavily's.
        scope = scope._replace(uses_lists=False, depth=min(depth or 1, scope.depth), breadth=breadth or 20)
    return replace(asked, scope=scope)


def _enters(given: Given) -> Test | None:
    excluded = _on_path(_any_of(given, "exclude_paths"))
    only, never = _any_of(given, "select_domains"), _any_of(given, "exclude_domains")

    def enters(url: str) -> bool:
        host = URL(url, encoded=True).host or ""
        return not ((excluded and excluded(url)) or (never and never(host)) or (only and not only(host)))

    return enters if excluded or only or never else None


def _on_path(test: Test | None) -> Test | None:
    if test is None:
        return None
    return lambda url: test(URL(url, encoded=True).path)


def _any_of(given: Given, name: str) -> Test | None:
    value = given.get(name)
    patterns = [each for each in (value if isinstance(value, list) else [value]) if each not in (None, "")]
    return Filter(name, patterns) if patterns else None
