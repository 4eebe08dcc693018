"""The routes under /v1."""

from __future__ import annotations

import contextlib
from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from typing import TYPE_CHECKING, Any

import orjson
from yarl import URL

from outrider.api.messages import Callback, HttpRequest, HttpResponse, event, json_response
from outrider.api.operations import Operations
from outrider.api.params import fields_of
from outrider.model.declared import Declared, frozen
from outrider.model.errors import InvalidRequest, OutriderError
from outrider.model.fetch_request import FetchRequest
from outrider.model.fields import Kind, canonical_name, is_blank, option, parse_request
from outrider.model.search_request import SearchRequest
from outrider.model.urls import MAX_URL_CHARS, written_url

if TYPE_CHECKING:
    from outrider.client import Client
    from outrider.model.page import Page
    from outrider.model.search_reply import Hit, SearchReply
    from outrider.model.site_map import MapRequest, SiteMap

    Asked = SearchRequest | FetchRequest | MapRequest

_MOST_REFERENCE_BYTES = 2000
# Of a function's time, a callback gets a third, up to this.
_DELIVERY_MS = 10_000
_LINK_CHARS = 200


def _reference(value: object) -> object:
    try:
        size = len(orjson.dumps(value))
    except TypeError:
        raise ValueError("it is not valid JSON or Unicode") from None
    if size > _MOST_REFERENCE_BYTES:
        raise ValueError(f"it has {size:,}")
    return value


@frozen
class WebhookFields(Declared):
    """What any search, fetch or map here may also carry."""

    reference: object = option(
        Kind(_reference, f"text, or any JSON, of at most {_MOST_REFERENCE_BYTES:,} bytes", {}),
        "Text or any JSON of your own, which is echoed in the reply.",
        None,
    )
    callback_url: str | None = option(
        Kind(written_url, "an http or https address", {"type": "string", "maxLength": MAX_URL_CHARS}),
        "Where to POST the reply. A server then answers 202 at once.",
        None,
    )


async def search(request: HttpRequest, client: Client) -> HttpResponse | Callback:
    operations, fields = Operations(client, request), _fields(request, "q", "query", "queries")
    out = _Out(request, fields)
    if (q := fields.pop("q", None)) not in (None, ""):
        if not is_blank(query := fields.get("query")) and query != q:
            raise InvalidRequest("q and query are one field, and they differ; give one")
        fields["query"] = q
    if (queries := _several(fields, "queries", "query")) is not None:
        batch = operations.parse_searches(queries, fields)
        return await out.send(lambda: operations.search_many(batch, out.many("replies")), batch)
    if not out.callback_url and _wants_events(request):
        if "last-event-id" in request.headers:
            # An EventSource comes back whenever a stream ends, and only this status stops it.
            return HttpResponse(204, {})
        # Without the second, nginx holds the events back until the last.
        headers = {"content-type": "text/event-stream", "x-accel-buffering": "no"}
        arrivals = operations.stream(operations.parse_search(fields, streamed=True))
        return HttpResponse(200, headers, stream=out.events(arrivals, _is_event_source(request)))
    asked = operations.parse_search(fields)
    return await out.send(lambda: operations.search(asked, out.one), [asked])


async def fetch(request: HttpRequest, client: Client) -> HttpResponse | Callback:
    operations, fields = Operations(client, request), _fields(request, "url", "urls")
    out = _Out(request, fields)
    if (urls := _several(fields, "urls", "url")) is not None:
        batch = operations.parse_fetches(urls, fields)
        return await out.send(lambda: operations.fetch_many(batch, out.many("pages")), batch)
    asked = operations.parse_fetch(fields)
    return await out.send(lambda: operations.fetch(asked, out.one), [asked])


async def site_map(request: HttpRequest, client: Client) -> HttpResponse | Callback:
    operations, fields = Operations(client, request), _fields(request)
    out = _Out(request, fields)
    asked = operations.parse_map(fields)
    return await out.send(lambda: operations.map(asked, out.one), [asked])


async def status(request: HttpRequest, client: Client) -> HttpResponse:
    return json_response((await Operations(client, request).status()).to_dict())


class _Out:
    """A reply's way out: its shape, and where it goes. It takes the webhook's fields out of `fields`."""

    def __init__(self, request: HttpRequest, fields: dict[str, Any]) -> None:
        self._echo = request.echo
        # First, so that it is echoed in any error that follows.
        if (reference := fields.pop("reference", None)) not in (None, ""):
            _checked("reference", reference)
            # As it was written, since a text such as "none" would be read as no value.
            self._echo["reference"] = reference
        url = fields.pop("callback_url", None)
        self.callback_url: str | None = None if url is None else _checked("callback_url", url)
        self._delivery_ms = _DELIVERY_MS
        if self.callback_url and request.time_left_ms is not None:
            self._delivery_ms = min(request.time_left_ms // 3, _DELIVERY_MS)
            request.time_left_ms -= self._delivery_ms

    def one(self, outcome: SearchReply | Page | SiteMap) -> dict[str, Any]:
        return outcome.to_dict() | self._echo

    def many(self, name: str) -> Callable[[Sequence[SearchReply | Page | OutriderError]], dict[str, Any]]:
        return lambda outcomes: {name: [outcome.to_dict() for outcome in outcomes], **self._echo}

    async def events(
        self, arrivals: AsyncGenerator[list[Hit] | SearchReply], with_id: bool
    ) -> AsyncGenerator[bytes]:
        async with contextlib.aclosing(arrivals):
            if with_id:
                yield b"id: 1\n\n"
            async for arrival in arrivals:
                if isinstance(arrival, list):
                    yield b"".join(event("hit", hit.to_dict()) for hit in arrival)
                else:
                    yield event("reply", self.one(arrival))

    async def send(
        self, work: Callable[[], Awaitable[dict[str, Any]]], batch: Sequence[Asked | OutriderError]
    ) -> HttpResponse | Callback:
        if self.callback_url:
            url, reply_bytes = URL(self.callback_url, encoded=True), sum(map(_most_text, batch))
            return Callback(url, work, len(batch), reply_bytes, self._delivery_ms)
        return json_response(await work())


def _most_text(asked: Asked | OutriderError) -> int:
    if isinstance(asked, OutriderError):
        return 0
    return asked.max_chars if isinstance(asked, SearchRequest | FetchRequest) else asked.limit * _LINK_CHARS


def _fields(request: HttpRequest, *ours: str) -> dict[str, Any]:
    """The fields that are read here take any spelling, as the model's do."""
    ours += ("reference", "callback_url")
    return {
        plain if name not in ours and (plain := canonical_name(name)) in ours else name: value
        for name, value in fields_of(request).items()
    }


def _checked(name: str, value: object) -> Any:
    return getattr(parse_request(WebhookFields, {name: value}, {}), name)


def _several(fields: dict[str, Any], many: str, one: str) -> object:
    """Takes a batch out of `fields`. One template may serve both kinds of call, and leave it empty."""
    items = fields.pop(many, None)
    return None if is_blank(items) or (items == [] and one in fields) else items


def _wants_events(request: HttpRequest) -> bool:
    accept = request.headers.get("accept", "").lower()
    return request.can_stream and "text/event-stream" in accept and "application/json" not in accept


def _is_event_source(request: HttpRequest) -> bool:
    """It always sends this header. Other callers may expect nothing in the stream but events."""
    return request.method == "GET" and request.headers.get("cache-control") == "no-cache"
