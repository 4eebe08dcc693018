"""SearXNG's JSON API, so that its clients gain racing and fallback by changing one URL."""

from __future__ import annotations

import contextlib
import dataclasses
import locale
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from outrider.api.dialects.foreign import Given, hint, limit_of
from outrider.api.messages import HttpRequest, HttpResponse, json_response
from outrider.api.operations import Operations
from outrider.api.params import fields_of
from outrider.model.errors import AllEnginesFailed, DeadlineExceeded, InvalidRequest
from outrider.model.fields import number
from outrider.model.search_reply import Hit, SearchReply
from outrider.model.search_request import SearchRequest
from outrider.version import __version__

if TYPE_CHECKING:
    from outrider.client import Client

# Its clients give up at 10 s.
LONGEST_MS = 8800
_FILTERS = {"q": "query", "pageno": "page", "time_range": "time_range", "safesearch": "safe_search"}
_TIMEOUT_LIMIT = number(0.001, 1e9)
_NOT_FAILURES = ("ok", "weak", "empty", "cancelled", "skipped")
_LOCALES = [name.split("_") for name in locale.windows_locale.values()]
_COUNTRIES_ONLY = {parts[-1].lower() for parts in _LOCALES} - {parts[0] for parts in _LOCALES} - {"no"}


async def search(request: HttpRequest, client: Client) -> HttpResponse:
    operations = Operations(client, request)
    try:
        asked = _translate(fields_of(request), operations)
    except InvalidRequest as error:
        request.notes["error"] = error.code
        return json_response({"error": error.message}, error.status)
    try:
        return json_response(await operations.search(asked, lambda reply: _body(reply, asked)))
    except (AllEnginesFailed, DeadlineExceeded) as error:
        nothing = _body(SearchReply(asked.written_query or asked.query, [], error.attempts, None, []), asked)
        # A client turns pages until one is empty, and an engine without pages has no second one.
        if asked.page > 1 and all(attempt.cause == "unable" for attempt in error.attempts):
            return json_response(nothing)
        # SearXNG says 200 here, and its clients then tell their users that nothing exists.
        request.notes["error"] = error.code
        return json_response({**nothing, "error": error.message}, error.status)


async def config(request: HttpRequest, client: Client) -> HttpResponse:
    working = {each.name for each in (await client.status()).engines if each.state not in ("unusable", "off")}
    engines: list[dict[str, Any]] = [
        {
            "name": engine.name,
            "shortcut": engine.name,
            # Cherry Studio wants both, as SearXNG's web engines have them.
            "categories": ["general", "web", *sorted(engine.categories or ())],
            "enabled": engine.name in working,
            "paging": "page" in engine.able,
            "safesearch": "safe_search" in engine.able,
            "time_range_support": "time_range" in engine.able,
            "language_support": "language" in engine.able,
            "languages": [],
            "regions": [],
            "timeout": min(client.settings.deadline_ms, LONGEST_MS) / 1000,
        }
        for tier in client.engines()
        for engine in tier
    ]
    return json_response(
        {
            "instance_name": "Outrider",
            "version": __version__,
            "categories": sorted({"general"}.union(*(engine["categories"] for engine in engines))),
            "engines": engines,
            "plugins": [],
            "locales": {},
            "default_locale": "",
            "autocomplete": "",
            "limiter": {"enabled": False},
            "brand": {},
        }
    )


async def autocompleter(request: HttpRequest, client: Client) -> HttpResponse:
    """As an instance with completion off answers: a search for each key pressed would be costly."""
    typed = fields_of(request).get("q")
    return json_response([typed[:2000] if isinstance(typed, str) and typed.isprintable() else "", []])


def _translate(given: dict[str, Any], operations: Operations) -> SearchRequest:
    if given.get("q") in (None, ""):
        # A function's URL is the root, so a webhook is often first pointed there.
        misplaced = given.keys() & {"query", "queries", "url"}
        raise InvalidRequest(
            "No query" + (": this path takes q; use /v1/search or /v1/fetch" if misplaced else "")
        )
    fields = {ours: given[theirs] for theirs, ours in _FILTERS.items() if theirs in given}
    language = given.get("language")
    # LiteLLM sends a country here.
    is_country = isinstance(language, str) and language.lower() in _COUNTRIES_ONLY
    fields |= hint("region" if is_country else "language", language)
    categories = hint("categories", given.get("categories")).get("categories", ())
    sources = hint("sources", given.get("engines")).get("sources", ())
    if set(categories) - {"general", "web"}:
        fields["categories"] = categories
    elif len(kinds := {name.rpartition(" ")[2] for name in sources}) == 1 and kinds < {"images", "news"}:
        # Perplexica asks for images by naming "bing images" and "google images".
        fields["categories"] = list(kinds)
    elif sources and not _are_our_engines(sources, operations.client):
        # Only here, or the web engines that a client always names would take over its search for news.
        fields["sources"] = sources
    with contextlib.suppress(InvalidRequest):
        fields["limit"] = limit_of(Given(given), "limit")
    is_limited = fields.get("limit") or "limit" in operations.client.settings.search_defaults()
    asked = operations.parse_search(fields)
    deadline_ms = min(asked.deadline_ms, LONGEST_MS)
    with contextlib.suppress(ValueError):
        deadline_ms = min(deadline_ms, round((_TIMEOUT_LIMIT.parse(given.get("timeout_limit")) or 0) * 1000))
    return dataclasses.replace(
        asked,
        deadline_ms=deadline_ms,
        content=0,
        loose_sources="sources" in fields,
        whole_page=not is_limited,
    )


def _are_our_engines(names: Sequence[str], client: Client) -> bool:
    """Cherry Studio sends back the names from /config. An instance would take `bing` for its only source."""
    ours = {engine.name: engine for tier in client.engines() for engine in tier}
    return ours.keys() >= set(names) and any("sources" in ours[name].able for name in names)


def _body(reply: SearchReply, asked: SearchRequest) -> dict[str, Any]:
    category = asked.categories[0] if asked.categories else "general"
    return {
        "query": reply.query,
        "number_of_results": len(reply.results),
        "results": [_row(hit, position, category) for position, hit in enumerate(reply.results, 1)],
        # Strings, as before 2025: the clients that read answers print them as they are.
        "answers": [reply.answer] if reply.answer else [],
        "corrections": [],
        "infoboxes": [],
        "suggestions": reply.suggestions,
        "unresponsive_engines": [
            [attempt.engine, attempt.outcome]
            for attempt in reply.attempts
            if attempt.outcome not in _NOT_FAILURES
        ],
    }


def _row(hit: Hit, position: int, category: str) -> dict[str, Any]:
    return {
        "url": hit.url,
        "title": hit.title,
        "content": hit.snippet,
        "publishedDate": hit.published,
        "engine": hit.engines[0],
        "engines": hit.engines,
        "positions": [position],
        # Clients sort by it and set thresholds on it, so it has SearXNG's scale and never ties.
        "score": 1 / position,
        "category": category,
        "template": "images.html" if hit.image and category == "images" else "default.html",
        "img_src": hit.image or "",
        "thumbnail": hit.thumbnail or "",
        "thumbnail_src": hit.thumbnail or "",
    }
