"""The ASGI door: `app` reads its settings from the environment, and `create_app` serves your client."""

from __future__ import annotations

import asyncio
import contextlib
import functools
from collections.abc import Awaitable, Callable, Mapping, MutableMapping
from typing import TYPE_CHECKING, Any

from outrider.api.function import Function
from outrider.api.handler import Handler
from outrider.api.messages import CALLER_LEFT, HttpRequest, HttpResponse
from outrider.model.errors import InvalidRequest
from outrider.support.tasks import cancel

if TYPE_CHECKING:
    from outrider.client import Client

Scope = Mapping[str, Any]
Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[MutableMapping[str, Any]], Awaitable[None]]
App = Callable[[Scope, Receive, Send], Awaitable[None]]
Respond = Callable[[HttpRequest], Awaitable[HttpResponse]]

# Azure's limit on a call, and Google's on a reply. Neither tells the function of it.
_FUNCTION_MS = 230_000
_FUNCTION_REPLY_BYTES = 32_000_000

_function = functools.cache(Function)


async def app(scope: Scope, receive: Receive, send: Send) -> None:
    await _serve(_as_function, _function().aclose, scope, receive, send)


def create_app(client: Client) -> App:
    """The client stays yours to close."""
    handler = Handler(client)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        await _serve(handler, None, scope, receive, send)

    return app


async def _as_function(request: HttpRequest) -> HttpResponse:
    request.time_left_ms, request.max_reply_bytes = _FUNCTION_MS, _FUNCTION_REPLY_BYTES
    return await _function()(request)


async def _serve(
    handler: Respond,
    close: Callable[[], Awaitable[None]] | None,
    scope: Scope,
    receive: Receive,
    send: Send,
) -> None:
    if scope["type"] == "http":
        await _http(handler, scope, receive, send)
    elif scope["type"] == "lifespan":
        # Nothing depends on it: Google never sends it, and Azure may send several.
        while (await receive())["type"] == "lifespan.startup":
            await send({"type": "lifespan.startup.complete"})
        if close:
            await close()
        await send({"type": "lifespan.shutdown.complete"})
    else:
        await send({"type": "websocket.close"})


async def _http(handler: Respond, scope: Scope, receive: Receive, send: Send) -> None:
    request, inbox = _request(scope), _Inbox(receive)
    request.receive = inbox.next_part
    response: HttpResponse | None = None

    async def answer() -> None:
        nonlocal response
        response = await handler(request)
        await _send(response, send)

    work = asyncio.create_task(answer())
    watch = asyncio.create_task(inbox.disconnect())
    try:
        await asyncio.wait([work, watch], return_when=asyncio.FIRST_COMPLETED)
    finally:
        await cancel([work, watch])
    if not work.cancelled():
        work.result()
    elif response is None:
        # Nobody will read it, but to a host's middleware an app that sends no response has crashed.
        with contextlib.suppress(OSError):
            await _send(HttpResponse(CALLER_LEFT, {}), send)
    if request.afterwards:
        # A host that is stopping waits for its calls, even those of a mounted app, which gets no lifespan.
        await asyncio.wait([request.afterwards])


class _Inbox:
    """The host's messages: first the body, and then the news that the caller has left."""

    def __init__(self, receive: Receive) -> None:
        self._receive = receive
        self._read = asyncio.Event()

    async def next_part(self) -> bytes:
        while not self._read.is_set():
            message = await self._receive()
            if message["type"] == "http.disconnect":
                raise InvalidRequest("the body is cut off")
            if not message.get("more_body"):
                self._read.set()
            if part := message.get("body"):
                return bytes(part)
        return b""

    async def disconnect(self) -> None:
        await self._read.wait()
        while (await self._receive())["type"] != "http.disconnect":
            await asyncio.sleep(0)


def _request(scope: Scope) -> HttpRequest:
    path, prefix = scope["path"], (scope.get("root_path") or "").rstrip("/")
    return HttpRequest(
        scope["method"],
        # Hosts differ on whether the path still holds the prefix.
        path.removeprefix(prefix) if f"{path}/".startswith(f"{prefix}/") else path,
        (scope.get("query_string") or b"").decode(errors="surrogateescape"),
        {name.decode("latin-1").lower(): value.decode(errors="replace") for name, value in scope["headers"]},
        prefix=prefix,
        can_stream=True,
    )


async def _send(response: HttpResponse, send: Send) -> None:
    headers = [(name.encode(), value.encode()) for name, value in response.headers.items()]
    start = {"type": "http.response.start", "status": response.status, "headers": headers}
    if response.stream is None:
        headers.append((b"content-length", b"%d" % len(response.body)))
        await send(start)
    else:
        try:
            await response.pour(
                lambda: send(start),
                lambda part: send({"type": "http.response.body", "body": part, "more_body": True}),
            )
        except TimeoutError:
            # The host closes a connection whose reply is left unfinished.
            return
    await send({"type": "http.response.body", "body": response.body})
