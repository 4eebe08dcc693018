"""The ASGI door: `app` reads its settings from the environment, and `create_app` serves your client."""

from __future__ import annotations

import asyncio
import contextlib
import functools
from collections.abc import Awaitable, Callable, Mapping, MutableMapping
from typing import TYPE_CHECKING, Any

from outrider.api.errors import TooSlow
from outrider.api.function import Function
from outrider.api.handler import Handler
from outrider.api.messages import BODY_TIMEOUT_S, CALLER_LEFT, MAX_BODY_BYTES, HttpRequest, HttpResponse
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
    request = _request(scope)
    try:
        async with asyncio.timeout(BODY_TIMEOUT_S):
            request.body = await _read(receive)
    except TimeoutError:
        request.unreadable = TooSlow()
    except EOFError:
        request.unreadable = InvalidRequest("the body is cut off")
    response: HttpResponse | None = None

    async def answer() -> None:
        nonlocal response
        response = await handler(request)
        await _send(response, send)

    work = asyncio.create_task(answer())
    watch = asyncio.create_task(_disconnect(receive))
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


async def _read(receive: Receive) -> bytes:
    """Stops once the body is known to be too large."""
    body = bytearray()
    while len(body) <= MAX_BODY_BYTES:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise EOFError
        body += message.get("body") or b""
        if not message.get("more_body"):
            break
    return bytes(body)


async def _disconnect(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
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
        async with contextlib.aclosing(response.stream) as stream:
            await send(start)
            async for chunk in stream:
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
    await send({"type": "http.response.body", "body": response.body})
