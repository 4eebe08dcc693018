"""Carries an engine's calls: its credentials, proxy and authority, and a capped read of the reply."""

from __future__ import annotations

import asyncio
import base64
import contextlib
import functools
import ssl
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import TypeVar
from urllib.parse import urlencode
from urllib.request import getproxies_environment

import aiohttp
import orjson
from yarl import URL

from outrider.model.attempt import Failure
from outrider.model.call import Call, Response
from outrider.net.connector import Connector, has_idle, middlewares_of
from outrider.net.errors import cause_of, describe, is_dropped
from outrider.net.proxies import ambient_proxy, check_ambient
from outrider.net.secrets import Secrets, in_address, in_headers
from outrider.support.tasks import cancel
from outrider.version import __version__

T = TypeVar("T")
# Gives the pooling session, or with True one that opens a new connection.
Sessions = Callable[[bool], Awaitable[aiohttp.ClientSession]]
Paused = Callable[[], contextlib.AbstractContextManager[object]]

MAX_REPLY_BYTES = 4_000_000
_USER_AGENT = f"Outrider/{__version__} (web search for agents)"
# The scheduler owns every time limit.
_NO_TIMEOUT = aiohttp.ClientTimeout(total=None)


class Dropped(Failure):
    """The connection died before any reply, as a pooled one does when the peer closed it while idle."""


class Transport:
    """`counted` says that each call is paced or counted, so aiohttp must never resend one unseen.

    `keeps_spare` is for a process that cannot let a cancelled call finish. Cancelling closes the connection,
    so beside a call that may well be cancelled, spare TLS connections are opened for the next calls to use.
    """

    def __init__(
        self,
        sessions: Sessions,
        address: str | None,
        *,
        keys: Sequence[str],
        headers: Mapping[str, str],
        proxy: str | None,
        tls: ssl.SSLContext | bool,
        counted: bool,
        keeps_spare: bool,
        often_cancelled: bool,
    ) -> None:
        self._sessions, self._proxy, self._tls, self._counted = sessions, proxy, tls, counted
        self.keeps_spare, self._often_cancelled = keeps_spare, often_cancelled
        url = URL(address or "")
        self.base = str(url.with_user(None).with_query(None).with_fragment(None)).rstrip("/") if url else None
        # A pasted search address brings these along. Any others are taken for credentials.
        self._params = {name: value for name, value in url.query.items() if name not in ("q", "format")}
        self._headers = dict(headers)
        if url.user or url.password:
            login = f"{url.user or ''}:{url.password or ''}"
            self._headers["Authorization"] = f"Basic {base64.b64encode(login.encode()).decode()}"
        self._ambient = getproxies_environment()
        self._has_credentials = bool(keys or self._headers or self._params)
        proxies = [proxy] if proxy else [each for scheme, each in self._ambient.items() if scheme != "no"]
        in_addresses = (secret for each in (address, *proxies) for secret in in_address(each))
        self.secrets = Secrets([*keys, *in_headers(headers), *in_addresses])

    async def send(
        self, call: Call, *, fresh: bool = False, paused: Paused = contextlib.nullcontext
    ) -> Response:
        """`fresh` opens a new connection in place of a pooled one. `paused` marks our own waits."""
        session = await self._sessions(fresh)
        url = URL(call.url)
        if call.params or self._params:
            url = url.with_query({**self._params, **_given(call.params)})
        headers = {"User-Agent": _USER_AGENT, **_given(call.headers)}
        body = None
        if call.json is not None:
            headers.setdefault("Content-Type", "application/json")
            body = orjson.dumps(_given(call.json))
        elif call.form is not None:
            headers.setdefault("Content-Type", "application/x-www-form-urlencoded")
            body = urlencode(_given(call.form)).encode()
        if self._headers:
            replaced = {name.lower() for name in self._headers}
            headers = {
                name: value for name, value in headers.items() if name.lower() not in replaced
            } | self._headers
        try:
            async with session.request(
                "GET" if body is None else "POST",
                url,
                data=body,
                headers=headers,
                proxy=self._proxy_for(url),
                ssl=self._tls,
                allow_redirects=call.follow_redirects and not self._has_credentials,
                raise_for_status=False,
                middlewares=self._middlewares(session, url, fresh, paused),
                timeout=_NO_TIMEOUT,
            ) as response:
                return Response(response.status, response.headers, await self._read(response, call))
        except asyncio.CancelledError:
            self._often_cancelled = True
            raise
        except (aiohttp.ClientConnectorError, aiohttp.ClientHttpProxyError) as error:
            raise Failure("unreachable", describe(error), cause=cause_of(error)) from None
        except (aiohttp.ClientConnectionError, OSError) as error:
            raise Dropped("unreachable", describe(error)) from None
        except aiohttp.ClientError as error:
            raise Failure("error", describe(error)) from None

    def _middlewares(
        self, session: aiohttp.ClientSession, url: URL, fresh: bool, paused: Paused
    ) -> tuple[aiohttp.ClientMiddlewareType, ...] | None:
        ours: list[aiohttp.ClientMiddlewareType] = [_send_once] if self._counted else []
        if url.scheme == "https" and Connector.paced:
            ours.append(functools.partial(_in_turn, paused))
        if url.scheme == "https" and self.keeps_spare and self._often_cancelled and not fresh:
            ours.append(_with_spare)
        return (*middlewares_of(session), *ours) if ours else None

    def _proxy_for(self, url: URL) -> str | None:
        if self._proxy:
            return None if self._proxy == "off" else self._proxy
        if not (proxy := ambient_proxy(url, self._ambient) if self._ambient else None):
            return None
        try:
            check_ambient(proxy)
        except ValueError as error:
            detail = f"the environment's proxy cannot be used: {error}. Or set this engine's proxy to \"off\""
            raise Failure("unreachable", detail, cause="advised") from None
        return proxy

    async def _read(self, response: aiohttp.ClientResponse, call: Call) -> bytes:
        received = bytearray()
        try:
            while not response.content.at_eof():
                received += await response.content.readany()
                if len(received) > MAX_REPLY_BYTES:
                    raise Failure("error", f"the reply is larger than {MAX_REPLY_BYTES:,} bytes")
                if call.complete and call.complete(bytes(received)):
                    break
            return bytes(received)
        finally:
            # A broken stream keeps its error, and so this frame, until the next collection.
            received.clear()


async def _send_once(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """A session that we were handed resends a GET whose connection died, which would go uncounted."""
    try:
        return await send(request)
    except aiohttp.ClientError as error:
        if is_dropped(error):
            raise Dropped("unreachable", describe(error)) from None
        raise


async def _in_turn(
    paused: Paused, request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """A call that needs a new TLS connection first waits for its turn to make a handshake."""
    if isinstance(connector := request.session.connector, Connector) and not has_idle(connector, request):
        with paused():
            await connector.handshakes.wait()
    return await send(request)


async def _with_spare(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """Opens connections while the call waits, unless they are idle already. Nothing is sent on them."""
    if not (connector := request.session.connector):
        return await send(request)

    async def keep_one() -> None:
        # Whatever stops a spare stops the call too, which reports it.
        with contextlib.suppress(aiohttp.ClientError, OSError):
            connection = await connector.connect(request, [], _NO_TIMEOUT)
            try:
                # Held for a turn of the loop, or the second spare would reuse this connection.
                await asyncio.sleep(0)
            finally:
                connection.release()

    # A race that is shorter than a handshake opens no spare, so a second one is kept for the race after it.
    # If none is idle, calls are so rare that connections expire, and a second would be wasted.
    wanted = 2 if has_idle(connector, request) else 1
    # They start once the call has taken its own connection.
    spares = [asyncio.create_task(keep_one()) for _ in range(wanted)]
    try:
        return await send(request)
    finally:
        await cancel(spares)


def _given(values: Mapping[str, T | None] | None) -> dict[str, T]:
    return {name: value for name, value in values.items() if value is not None} if values else {}
