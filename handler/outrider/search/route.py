"""Carries an engine's calls: its credentials, proxy and authority, and a capped read of the reply."""

from __future__ import annotations

import asyncio
import base64
import contextlib
import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, TypeVar
from urllib.parse import urlencode
from urllib.request import getproxies_environment

import aiohttp
import orjson
from yarl import URL

from outrider.model.attempt import Failure
from outrider.model.call import Call, Response
from outrider.net.connector import Connector
from outrider.net.errors import describe, is_dropped
from outrider.net.proxies import ambient_proxy
from outrider.net.tls import trusting
from outrider.support.tasks import cancel
from outrider.version import __version__

if TYPE_CHECKING:
    from outrider.settings import EngineSettings

T = TypeVar("T")

MAX_REPLY_BYTES = 4_000_000
_USER_AGENT = f"Outrider/{__version__} (web search for agents)"
# The scheduler owns every time limit.
_NO_TIMEOUT = aiohttp.ClientTimeout(total=None)


class Dropped(Failure):
    """The connection died before any reply, as a pooled one does when the peer closed it while idle."""


def new_session(force_close: bool) -> aiohttp.ClientSession:
    connector = Connector(ttl_dns_cache=60, force_close=force_close)
    session = aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())
    # We resend ourselves. With aiohttp's resend too, an engine that resets would get four calls a search.
    session._retry_connection = False
    return session


class Route:
    def __init__(self, name: str, settings: EngineSettings) -> None:
        url = URL(settings.url or "")
        self.base = str(url.with_user(None).with_query(None).with_fragment(None)).rstrip("/") if url else None
        # A pasted search address brings these along. Any others are taken for credentials.
        self._params = {name: value for name, value in url.query.items() if name not in ("q", "format")}
        self._counted = settings.daily_limit is not None or settings.per_second is not None
        self._headers = dict(settings.headers)
        if url.user or url.password:
            login = f"{url.user or ''}:{url.password or ''}"
            self._headers["Authorization"] = f"Basic {base64.b64encode(login.encode()).decode()}"
        self._proxy = settings.proxy
        self._ambient = getproxies_environment()
        self._tls = trusting(settings.ca_file, f"engines.{name}.ca_file")
        self._has_credentials = bool(settings.api_key or self._headers or self._params)
        # Long keys are also taken out of results. Anything shorter could be an ordinary word there.
        self._long_keys = [key.encode() for key in settings.api_key if len(key) >= 12]
        tokens = [value.rpartition(" ")[2] for value in self._headers.values()]
        secrets = [*settings.api_key, *tokens, *self._params.values(), url.password, url.raw_password]
        self._secrets = sorted(filter(None, secrets), key=len, reverse=True)

    def redact(self, text: str) -> str:
        for secret in self._secrets:
            pattern = re.escape(secret) if len(secret) >= 6 else rf"(?<!\w){re.escape(secret)}(?!\w)"
            text = re.sub(pattern, "[redacted]", text)
        return text

    async def send(self, session: aiohttp.ClientSession, call: Call, *, spare: bool = False) -> Response:
        """`spare` leaves a second TLS connection in the pool, for a call that may well be cancelled."""
        url = URL(call.url)
        if call.params or self._params:
            url = url.with_query({**self._params, **_given(call.params)})
        headers = {"User-Agent": _USER_AGENT, **_given(call.headers)}
        body = None
        if call.json is not None:
            headers["Content-Type"], body = "application/json", orjson.dumps(_given(call.json))
        elif call.form is not None:
            headers["Content-Type"], body = (
                "application/x-www-form-urlencoded",
                urlencode(_given(call.form)).encode(),
            )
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
                middlewares=self._middlewares(session, spare=spare and url.scheme == "https"),
                timeout=_NO_TIMEOUT,
            ) as response:
                return Response(response.status, response.headers, await self._read(response, call))
        except (aiohttp.ClientConnectorError, aiohttp.ClientHttpProxyError) as error:
            raise Failure("unreachable", describe(error)) from None
        except (aiohttp.ClientConnectionError, OSError) as error:
            raise Dropped("unreachable", describe(error)) from None
        except aiohttp.ClientError as error:
            raise Failure("error", describe(error)) from None

    def _middlewares(
        self, session: aiohttp.ClientSession, *, spare: bool
    ) -> tuple[aiohttp.ClientMiddlewareType, ...] | None:
        ours = [each for each, wanted in ((_send_once, self._counted), (_with_spare, spare)) if wanted]
        # A request's middlewares replace the session's, which aiohttp offers no public way to read.
        return (*getattr(session, "_middlewares", ()), *ours) if ours else None

    def _proxy_for(self, url: URL) -> str | None:
        if self._proxy:
            return None if self._proxy == "off" else self._proxy
        proxy = ambient_proxy(url, self._ambient) if self._ambient else None
        if proxy and not proxy.lower().startswith(("http://", "https://")):
            # Going round it would show the query to a network that the user chose to avoid.
            cure = 'set HTTPS_PROXY to an http:// one, or this engine\'s proxy to "off"'
            raise Failure("unreachable", f"the environment names a proxy that does not speak HTTP; {cure}")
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
            body = bytes(received)
        finally:
            # A broken stream keeps its error, and so this frame, until the next collection.
            received.clear()
        for key in self._long_keys:
            body = body.replace(key, b"redacted")
        return body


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


async def _with_spare(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """Opens a connection while the call waits, unless one is idle already. Nothing is sent on it."""

    async def open_spare() -> None:
        # Whatever stops the spare stops the call too, which reports it.
        with contextlib.suppress(aiohttp.ClientError, OSError):
            if connector := request.session.connector:
                (await connector.connect(request, [], _NO_TIMEOUT)).release()

    # It starts once the call has taken its own connection.
    spare = asyncio.create_task(open_spare())
    try:
        return await send(request)
    finally:
        await cancel([spare])


def _given(values: Mapping[str, T | None] | None) -> dict[str, T]:
    return {name: value for name, value in values.items() if value is not None} if values else {}
