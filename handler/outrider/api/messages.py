"""HTTP as the handler sees it, whichever door it came through."""

from __future__ import annotations

import asyncio
import contextlib
from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import orjson
from yarl import URL

from outrider.api.operations import Caller
from outrider.model.errors import OutriderError

MAX_BODY_BYTES = 1_000_000
# How long a caller may take to send a request's head or body, or to take the next part of a reply.
PEER_TIMEOUT_S = 30
# nginx's status for a caller that left before its reply.
CALLER_LEFT = 499


@dataclass(slots=True, repr=False, eq=False)
class HttpRequest(Caller):
    """Has no repr of its own, which would show the token and the query."""

    method: str
    # Without the prefix that the app is mounted under.
    path: str
    # Still percent-encoded.
    query: str
    # Names are in lower case.
    headers: Mapping[str, str]
    body: bytes = b""
    # In place of the body, gives its next part, and b"" at its end. So a refusal need not wait for it.
    receive: Callable[[], Awaitable[bytes]] | None = None
    # What the door took off the front of the path.
    prefix: str = ""
    can_stream: bool = False
    # A direct invoke's fields, in place of a body. The platform has checked that caller already.
    fields: dict[str, Any] | None = None
    # The platform's own id for this call.
    platform_id: str | None = None
    # Why the door could not read the request. The handler still answers it, so that it is recorded.
    unreadable: OutriderError | None = None

    # The handler sets the rest. The id is in the reply's X-Request-Id and in the log.
    id: str = ""
    # A signature covers the body alone, so a signed request has no query.
    signed: bool = False
    # What joins the reply, or an error in its place.
    echo: dict[str, object] = field(default_factory=dict)
    # Work that outlasts the reply, for a door whose host must be kept from stopping meanwhile.
    afterwards: asyncio.Task[Any] | None = None

    @property
    def trusted(self) -> bool:
        return self.fields is not None


@dataclass(slots=True, repr=False, eq=False)
class HttpResponse:
    """What a door sends."""

    status: int
    headers: dict[str, str]
    body: bytes = b""
    # In place of the body, for doors that can stream.
    stream: AsyncGenerator[bytes] | None = None
    # What a JSON body holds, for a caller that takes values.
    value: object = None
    patience_s: Callable[[], float] = lambda: PEER_TIMEOUT_S

    async def pour(
        self, start: Callable[[], Awaitable[object]], write: Callable[[bytes], Awaitable[object]]
    ) -> None:
        """Sends the stream and closes it. Raises TimeoutError if the caller stops reading."""
        assert self.stream
        async with contextlib.aclosing(self.stream) as stream:
            await start()
            async for part in stream:
                async with asyncio.timeout(self.patience_s()):
                    await write(part)


class Callback(NamedTuple):
    """In place of a response: work whose reply is to be POSTed to `url`."""

    url: URL
    work: Callable[[], Awaitable[dict[str, Any]]]
    places: int
    # About how large the reply may become.
    reply_bytes: int
    # All the time that a function has for the delivery.
    delivery_ms: int


def json_response(value: object, status: int = 200) -> HttpResponse:
    return HttpResponse(status, {"content-type": "application/json"}, orjson.dumps(value), value=value)


def event(name: str, data: object) -> bytes:
    """A server-sent event."""
    return b"event: %s\ndata: %s\n\n" % (name.encode(), orjson.dumps(data))
