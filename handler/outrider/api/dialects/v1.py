"""The routes under /v1."""

from __future__ import annotations

import contextlib
from collections.abc import AsyncGenerator, Sequence
from typing import TYPE_CHECKING, Any

from outrider.api.messages import HttpRequest, HttpResponse, event, json_response
from outrider.api.operations import Operations
from outrider.api.params import fields_of
from outrider.model.errors import InvalidRequest, OutriderError
from outrider.model.fields import is_blank

if TYPE_CHECKING:
    from outrider.client import Client
    from outrider.model.page import Page
    from outrider.model.search_reply import Hit, SearchReply


async def search(request: HttpRequest, client: Client) -> HttpResponse:
    operations, fields = Operations(client, request), _fields(request, "q", "query", "queries")
    if (q := fields.pop("q", None)) not in (None, ""):
        if not is_blank(query := fields.get("query")) and query != q:
            raise InvalidRequest("q and query are one field, and they differ; give one")
        fields["query"] = q
    if (queries := _several(fields, "queries", "query")) is not None:
        batch = operations.parse_searches(queries, fields)
        return json_response({"replies": await operations.search_many(batch, _dicts)})
    if _wants_events(request):
        # Without the second, nginx holds the events back until the last.
        headers = {"content-type": "text/event-stream", "x-accel-buffering": "no"}
        arrivals = operations.stream(operations.parse_search(fields, streamed=True))
        return HttpResponse(200, headers, stream=_events(arrivals))
    return json_response(await operations.search(operations.parse_search(fields), _dict))


async def fetch(request: HttpRequest, client: Client) -> HttpResponse:
    operations, fields = Operations(client, request), _fields(request, "url", "urls")
    if (urls := _several(fields, "urls", "url")) is not None:
        batch = operations.parse_fetches(urls, fields)
        return json_response({"pages": await operations.fetch_many(batch, _dicts)})
    return json_response(await operations.fetch(operations.parse_fetch(fields), _dict))


async def status(request: HttpRequest, client: Client) -> HttpResponse:
    return json_response((await Operations(client, request).status()).to_dict())


def _fields(request: HttpRequest, *ours: str) -> dict[str, Any]:
    """The fields that are read here take any case, as the model's do."""
    return {
        plain if (plain := str(name).strip().lower()) in ours else name: value
        for name, value in fields_of(request).items()
    }


def _several(fields: dict[str, Any], many: str, one: str) -> object:
    """Takes a batch out of `fields`. One template may serve both kinds of call, and leave it empty."""
    items = fields.pop(many, None)
    return None if is_blank(items) or (items == [] and one in fields) else items


def _dict(outcome: SearchReply | Page) -> dict[str, Any]:
    return outcome.to_dict()


def _dicts(outcomes: Sequence[SearchReply | Page | OutriderError]) -> list[dict[str, Any]]:
    return [outcome.to_dict() for outcome in outcomes]


def _wants_events(request: HttpRequest) -> bool:
    accept = request.headers.get("accept", "").lower()
    return request.can_stream and "text/event-stream" in accept and "application/json" not in accept


async def _events(arrivals: AsyncGenerator[list[Hit] | SearchReply]) -> AsyncGenerator[bytes]:
    async with contextlib.aclosing(arrivals):
        async for arrival in arrivals:
            if isinstance(arrival, list):
                yield b"".join(event("hit", hit.to_dict()) for hit in arrival)
            else:
                yield event("reply", arrival.to_dict())
