"""A search as server-sent events: a `hit` for each result as it arrives, then one `reply` or `error`."""

from __future__ import annotations

from collections.abc import AsyncGenerator
from typing import TYPE_CHECKING, Any

import orjson

from outrider.api.dialects.v1 import note
from outrider.api.limits import in_time, waited
from outrider.api.messages import Request, Response
from outrider.search.arrivals import Arrivals

if TYPE_CHECKING:
    from outrider.client import Client
    from outrider.model.search_request import SearchRequest


def stream_search(fields: dict[str, Any], request: Request, client: Client) -> Response:
    asked = in_time(client.parse_search(fields, remote=True, streamed=True), request)
    # Without the second, nginx holds the events back until the last.
    headers = {"content-type": "text/event-stream", "x-accel-buffering": "no"}
    return Response(200, headers, stream=_events(asked, request, client))


def event(name: str, data: object) -> bytes:
    return b"event: %s\ndata: %s\n\n" % (name.encode(), orjson.dumps(data))


async def _events(asked: SearchRequest, request: Request, client: Client) -> AsyncGenerator[bytes]:
    async with Arrivals(
        lambda on_hits: client.run_search(asked, on_hits, waited_ms=waited(asked, request))
    ) as arrivals:
        while hits := await arrivals.next():
            yield b"".join(event("hit", hit.to_dict()) for hit in hits)
        reply = await arrivals.search
    note(request, reply)
    yield event("reply", reply.to_dict())
