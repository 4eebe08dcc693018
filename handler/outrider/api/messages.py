"""HTTP as the handler sees it, whichever door it came through."""

from __future__ import annotations

from collections.abc import AsyncGenerator, Mapping
from dataclasses import dataclass
from typing import Any

import orjson

from outrider.api.operations import Caller
from outrider.model.errors import OutriderError

MAX_BODY_BYTES = 1_000_000
BODY_TIMEOUT_S = 30
# nginx's status for a caller that left before its reply.
CALLER_LEFT = 499


@dataclass(slots=True)
class HttpRequest(Caller):
    method: str
    # Without the prefix that the app is mounted under.
    path: str
    # Still percent-encoded.
    query: str
    # Names are in lower case.
    headers: Mapping[str, str]
    body: bytes = b""
    # What the door took off the front of the path.
    prefix: str = ""
    can_stream: bool = False
    # A direct invoke's fields, in place of a body. The platform has checked that caller already.
    fields: dict[str, Any] | None = None
    # The platform's own id for this call.
    platform_id: str | None = None
    # Why the door could not read the request. The handler still answers it, so that it is recorded.
    unreadable: OutriderError | None = None

    # The handler sets it. A signature covers the body alone, so a signed request has no query.
    signed: bool = False

    @property
    def trusted(self) -> bool:
        return self.fields is not None


@dataclass(slots=True)
class HttpResponse:
    status: int
    headers: dict[str, str]
    body: bytes = b""
    # In place of the body, for doors that can stream.
    stream: AsyncGenerator[bytes] | None = None
    # What a JSON body holds, for a caller that takes values.
    value: object = None


# The MCP dialect and the console still use these names.
Request = HttpRequest
Response = HttpResponse


def json_response(value: object, status: int = 200) -> HttpResponse:
    return HttpResponse(status, {"content-type": "application/json"}, orjson.dumps(value), value=value)


def event(name: str, data: object) -> bytes:
    """A server-sent event."""
    return b"event: %s\ndata: %s\n\n" % (name.encode(), orjson.dumps(data))
