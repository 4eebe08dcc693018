"""Tavily's /search and /extract, so that its clients need only another base URL."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, date, datetime
from typing import TYPE_CHECKING, Any

from outrider.api.dialects.foreign import (
    MOST_PAGES,
    WHOLE_TEXT,
    Given,
    from_the_top,
    hint,
    is_on,
    limit_of,
    problem_of,
    refuse,
    value_of,
)
from outrider.api.messages import HttpRequest, HttpResponse, json_response
from outrider.api.operations import Operations, url_list
from outrider.api.params import fields_of
from outrider.engines.tavily import COUNTRIES
from outrider.model.errors import InvalidRequest, OutriderError
from outrider.model.fields import TEXT, Kind, as_text, choice, integer, number, options_of
from outrider.model.search_request import SearchRequest
from outrider.model.urls import shown_url

if TYPE_CHECKING:
    from outrider.client import Client
    from outrider.model.page import Page, Passage
    from outrider.model.search_reply import Hit, SearchReply

# LibreChat gives up soonest.
_WAITS_MS = 15_000
# Images are an extra, so they may not hold the hits up for long.
_IMAGES_MS = 5000
_IMAGES = 10
_DEFAULT_HITS = 5
# Tavily's own chunks have half as much, which is too little for a whole procedure or listing.
PASSAGE_CHARS = 1000
_DEFAULT_CHUNKS = 3
_CODES = {name: code for code, name in COUNTRIES.items()}
_RANGES = {"year": 365, "month": 30, "week": 7, "day": 1}
_TIME_RANGE = options_of(SearchRequest)["time_range"].kind
_DATE = Kind(lambda value: date.fromisoformat(as_text(value)[:10]), "a date such as 2026-01-31", TEXT.schema)


async def search(request: HttpRequest, client: Client) -> HttpResponse:
    request.gives_up_after(_WAITS_MS)
    operations, given = Operations(client, request), Given(fields_of(request))
    fields = _translate(given)
    with_text = is_on(given, "include_raw_content")
    is_advanced = str(given.get("search_depth")).lower() == "advanced"
    chunks = chunks_asked(given) or _DEFAULT_CHUNKS * is_advanced
    pages = {"content": min(fields["limit"], MOST_PAGES), **WHOLE_TEXT} if with_text or chunks else {}
    batch = [replace(operations.parse_search(fields | pages), passage_chars=chunks * PASSAGE_CHARS)]
    if is_on(given, "include_images"):
        deadline_ms = min(batch[0].deadline_ms, _IMAGES_MS)
        images = {"categories": "images", "limit": _IMAGES, "deadline_ms": deadline_ms}
        batch.append(operations.parse_search(fields | images))

    def body(outcomes: list[SearchReply | OutriderError]) -> dict[str, Any]:
        reply, *others = outcomes
        if isinstance(reply, OutriderError):
            raise reply
        pictured = [hit for each in others if not isinstance(each, OutriderError) for hit in each.results]
        described = is_on(given, "include_image_descriptions")
        return {
            "query": reply.query,
            "follow_up_questions": None,
            "answer": reply.answer if is_on(given, "include_answer") else None,
            "images": [
                {"url": hit.image, "description": hit.title} if described else hit.image
                for hit in pictured
                if hit.image
            ],
            "results": [_result(hit, rank, chunks, with_text) for rank, hit in enumerate(reply.results)],
            "response_time": reply.elapsed_ms / 1000,
            # Cherry Studio refuses a reply without one.
            "request_id": request.id,
        }

    return json_response(await operations.search_many(batch, body))


async def extract(request: HttpRequest, client: Client) -> HttpResponse:
    started = time.perf_counter()
    operations, given = Operations(client, request), Given(fields_of(request))
    waits_s = value_of(given, "timeout", number(0.001, 1e6))
    request.gives_up_after(round(waits_s * 1000) if waits_s else _WAITS_MS)
    urls, options = url_list(given.get("urls")), {"format": given.get("format"), **WHOLE_TEXT}
    chunks = chunks_asked(given) or _DEFAULT_CHUNKS
    if query := value_of(given, "query", TEXT):
        options |= {"query": query, "max_chars": chunks * PASSAGE_CHARS}

    def body(outcomes: list[Page | OutriderError]) -> dict[str, Any]:
        # Clients look each up by the address that they asked for, not the one after redirects.
        results = page_results(urls, outcomes, chunks)
        return {**results, "response_time": round(time.perf_counter() - started, 3)}

    batch = from_the_top(operations.parse_fetches(urls, options))
    return json_response(await operations.fetch_many(batch, body))


def page_results(
    urls: Sequence[object], outcomes: Sequence[Page | OutriderError], chunks: int = 0
) -> dict[str, Any]:
    """With `chunks`, a page that has passages gives only that many, in place of its content."""
    results, failed = [], []
    for url, page in zip(urls, outcomes, strict=True):
        if (problem := problem_of(page)) or isinstance(page, OutriderError):
            failed.append({"url": shown_url(url, page), "error": problem})
        else:
            content = _joined(page.passages, chunks) or page.content
            text = {"title": page.title, "raw_content": content, "truncated": page.truncated}
            results.append({"url": url, **text, "images": []})
    return {"results": results, "failed_results": failed}


def error_body(error: OutriderError) -> object:
    return {"detail": {"error": error.message}}


def _translate(given: Given) -> dict[str, Any]:
    refuse(given, "exact_match", "filter_by_language")
    is_news = value_of(given, "topic", choice("general", "news", "finance")) == "news"
    mode = value_of(given, "include_domains_mode", choice("restrict", "prefer"))
    country = value_of(given, "country", TEXT) or ""
    return {
        "query": given.get("query"),
        "limit": limit_of(given, "max_results") or _DEFAULT_HITS,
        "content": 0,
        "categories": "news" if is_news else None,
        "time_range": _time_range(given, is_news),
        "safe_search": "strict" if is_on(given, "safe_search") else None,
        "include_domains": None if mode == "prefer" else given.get("include_domains"),
        "exclude_domains": given.get("exclude_domains"),
        **hint("region", _CODES.get(country.lower(), country)),
        **hint("language", given.get("language")),
    }


def _time_range(given: Given, is_news: bool) -> str | None:
    """The longest of our ranges that lies within every period that was asked for."""
    today = datetime.now(UTC).date()
    # The caller's today may be our yesterday.
    if (end := value_of(given, "end_date", _DATE)) and (today - end).days > 1:
        raise InvalidRequest("Outrider cannot honour an end_date in the past; use start_date or time_range")
    named, start = value_of(given, "time_range", _TIME_RANGE), value_of(given, "start_date", _DATE)
    if start and (start - today).days > 1:
        raise InvalidRequest("start_date is in the future, so nothing can match")
    # Older clients always send `days`, which holds for news alone.
    days = value_of(given, "days", integer(0, 100_000, zero_is_unset=True)) if is_news else None
    lengths = (_RANGES.get(named or ""), (today - start).days if start else None, days)
    periods = [length for length in lengths if length is not None]
    if not periods:
        return None
    return next((name for name, length in _RANGES.items() if length <= min(periods)), "day")


def chunks_asked(given: Given) -> int | None:
    """Tavily's own client may send "auto"."""
    return (
        None
        if given.get("chunks_per_source") == "auto"
        else value_of(given, "chunks_per_source", integer(1, 100))
    )


def _joined(passages: list[Passage] | None, most: int) -> str:
    """The best few, in the page's order, parted as Tavily parts its chunks."""
    best = sorted(passages or (), key=lambda passage: -passage.score)[:most]
    in_order = sorted(best, key=lambda passage: passage.offset)
    return " [...] ".join("\n".join(filter(None, (each.heading, each.text))) for each in in_order)


def _result(hit: Hit, rank: int, chunks: int, with_text: bool) -> dict[str, Any]:
    return {
        "url": hit.url,
        "title": hit.title,
        "content": _joined(hit.passages, chunks) or hit.snippet,
        # Clients drop what scores under about a half, and we know only the order.
        "score": (100 - rank) / 100,
        "raw_content": hit.content if with_text else None,
        **({"truncated": True} if with_text and hit.content and hit.truncated else {}),
        **({"published_date": hit.published} if hit.published else {}),
    }
