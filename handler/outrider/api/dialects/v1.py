"""The routes under /v1."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import orjson

from outrider.api.limits import fit_page, fit_searches, in_time, waited
from outrider.api.messages import Request, Response, json_response
from outrider.api.params import fields_of
from outrider.model.errors import InvalidRequest
from outrider.model.fields import is_blank

if TYPE_CHECKING:
    from outrider.client import Client
    from outrider.model.search_reply import SearchReply


async def search(request: Request, client: Client) -> Response:
    fields = {
        plain if (plain := name.strip().lower()) in ("q", "query", "queries") else name: value
        for name, value in fields_of(request).items()
    }
    if (q := fields.pop("q", None)) not in (None, ""):
        if not is_blank(query := fields.get("query")) and query != q:
            raise InvalidRequest("q and query are one field, and they differ; give one")
        fields["query"] = q
    queries = fields.pop("queries", None)
    if not is_blank(queries) and (queries != [] or "query" not in fields):
        from outrider.api.batch import search_all

        return await search_all(queries, fields, request, client)
    if _wants_events(request):
        from outrider.api.events import stream_search

        return stream_search(fields, request, client)
    return await _search_one(fields, request, client)


async def fetch(request: Request, client: Client) -> Response:
    asked = in_time(client.parse_fetch(fields_of(request)), request)
    page = await client.run_fetch(asked, waited_ms=waited(asked, request))
    return ok(fit_page(page, asked.offset, request, lambda: orjson.dumps(page.to_dict())))


async def status(request: Request, client: Client) -> Response:
    return json_response((await client.status()).to_dict())


def ok(body: bytes) -> Response:
    return Response(200, {"content-type": "application/json"}, body)


def note(request: Request, reply: SearchReply) -> None:
    request.notes.update(
        results=len(reply.results),
        cached=reply.cached,
        attempts={attempt.engine: attempt.outcome for attempt in reply.attempts},
    )


async def _search_one(fields: dict[str, Any], request: Request, client: Client) -> Response:
    asked = in_time(client.parse_search(fields, remote=True), request)
    reply = await client.run_search(asked, waited_ms=waited(asked, request))
    note(request, reply)
    return ok(fit_searches([reply], request, lambda: orjson.dumps(reply.to_dict())))


def _wants_events(request: Request) -> bool:
    accept = request.headers.get("accept", "").lower()
    return request.can_stream and "text/event-stream" in accept and "application/json" not in accept
