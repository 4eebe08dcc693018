"""HTTP as the handler sees it, whichever door it came through."""

from __future__ import annotations

from collections.abc import AsyncGenerator, Callable, Mapping
from dataclasses import dataclass, field

import orjson

from outrider.model.errors import OutriderError

MAX_BODY_BYTES = 1_000_000
BODY_TIMEOUT_S = 30
# nginx's status for a caller that left before its reply.
CALLER_LEFT = 499


@dataclass(slots=True)
class Request:
    method: str
    # Without the prefix that the app is mounted under.
    path: str
    # Still percent-encoded.
    query: str
    # Names are in lower case.
    headers: Mapping[str, str]
    body: bytes = b""
    # The platform's limits on this call, where it has any.
    time_left_ms: int | None = None
    max_reply_bytes: int | None = None
    # From its arrival on this machine until the door read it, where the door can tell.
    waited_ms: int = 0
    # What the door took off the front of the path.
    prefix: str = ""
    can_stream: bool = False
    # The platform has checked the caller already, as IAM does for a direct invoke.
    trusted: bool = False
    # The platform's own id for this call.
    platform_id: str | None = None
    # Why the door could not read the request. The handler still answers it, so that it is recorded.
    unreadable: OutriderError | None = None

    # The handler sets the rest. A signature covers the body alone, so a signed request has no query.
    signed: bool = False
    # Claims further places under `max_in_flight` for a batch, or raises `Overloaded`.
    reserve: Callable[[int], None] = lambda places: None
    # Joins the log line, so it must never hold a caller's text.
    notes: dict[str, object] = field(default_factory=dict)


@dataclass(slots=True)
class Response:
    status: int
    headers: dict[str, str]
    body: bytes = b""
    # In place of the body, for doors that can stream.
    stream: AsyncGenerator[bytes] | None = None


def json_response(value: object, status: int = 200) -> Response:
    return Response(status, {"content-type": "application/json"}, orjson.dumps(value))
