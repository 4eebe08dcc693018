"""The way to a page: the guarded pool, the proxy and redirects."""

from __future__ import annotations

import asyncio
import contextlib
import re
from collections.abc import AsyncIterator
from ipaddress import ip_address
from typing import TYPE_CHECKING
from urllib.request import getproxies_environment

import aiohttp
from yarl import URL

from outrider.model.errors import BlockedUrl, TooManyRedirects, Unreachable
from outrider.model.urls import redirected
from outrider.net.connector import Connector
from outrider.net.errors import describe, is_dropped
from outrider.net.guard import Guard, Refused
from outrider.net.pools import Pools
from outrider.net.proxies import ambient_proxy
from outrider.net.resolver import Resolver
from outrider.net.tls import trusting
from outrider.support.text import one_line
from outrider.version import __version__

if TYPE_CHECKING:
    from outrider.settings.fetch import FetchSettings

_USER_AGENT = f"Mozilla/5.0 (compatible; Outrider/{__version__})"
_ACCEPT = "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8"
_REDIRECTS = (301, 302, 303, 307, 308)
# aiohttp would log a warning for a cookie with any other name.
_COOKIE = re.compile(r"[\w.$|~-]+ *=", re.ASCII)


class PageTransport:
    def __init__(self, settings: FetchSettings) -> None:
        self._settings = settings
        self._guard = Guard(settings.allow)
        self._tls = trusting(settings.ca_file, "fetch.ca_file")
        self._sessions = Pools(self._new_session)

    @contextlib.asynccontextmanager
    async def open(self, url: URL, deadline: float) -> AsyncIterator[aiohttp.ClientResponse]:
        """The reply at the end of the redirects, its body unread and still compressed."""
        try:
            async with asyncio.timeout_at(deadline):
                response = await self._follow(url)
        except TimeoutError:
            raise TimeoutError(f"no reply came{self._proxy_hint(url)}") from None
        # Leaving closes a connection whose body is unfinished, and returns any other to the pool.
        async with response:
            yield response

    async def aclose(self) -> None:
        await self._sessions.aclose()

    def _new_session(self, force_close: bool) -> aiohttp.ClientSession:
        connector = Connector(
            force_close=force_close,
            ssl=self._tls,
            # With a proxy, the only socket is the one to the proxy, which the operator chose.
            socket_factory=None if self._settings.proxy else self._guard.open_socket,
        )
        return aiohttp.ClientSession(
            connector=connector,
            cookie_jar=aiohttp.DummyCookieJar(),
            headers={
                "User-Agent": one_line(self._settings.user_agent) or _USER_AGENT,
                "Accept": _ACCEPT,
                "Accept-Encoding": "gzip, deflate",
            },
            timeout=aiohttp.ClientTimeout(total=None),
            auto_decompress=False,
            max_line_size=65_536,
            max_field_size=65_536,
            max_headers=256,
        )

    async def _follow(self, url: URL) -> aiohttp.ClientResponse:
        # Some sites redirect until a cookie comes back. This jar ends with the fetch.
        jar = aiohttp.CookieJar(unsafe=True, quote_cookie=False)
        for _ in range(self._settings.max_redirects + 1):
            response = await self._get(url, jar)
            if response.status not in _REDIRECTS or not (location := response.headers.get("Location")):
                return response
            response.release()
            offered = response.headers.getall("Set-Cookie", ())
            jar.update_cookies_from_headers(list(filter(_COOKIE.match, offered)), url)
            try:
                url = redirected(url, location)
            except ValueError as error:
                raise BlockedUrl(f"{url.host} redirects to an address that is refused: {error}") from None
        raise TooManyRedirects(f"more than {self._settings.max_redirects} redirects (fetch.max_redirects)")

    async def _get(self, url: URL, jar: aiohttp.CookieJar, *, fresh: bool = False) -> aiohttp.ClientResponse:
        session, proxy = await self._sessions.get(fresh), self._settings.proxy
        cookies = "; ".join(
            f"{name}={cookie.coded_value}" for name, cookie in jar.filter_cookies(url).items()
        )
        headers = {"Cookie": cookies} if cookies and cookies.isprintable() else None
        try:
            if proxy:
                await self._check_resolved(url)
            response = await session.get(url, headers=headers, proxy=proxy, allow_redirects=False)
        except (aiohttp.ClientError, OSError) as error:
            if is_dropped(error) and not fresh:
                return await self._get(url, jar, fresh=True)
            cause = error.os_error if isinstance(error, aiohttp.ClientConnectorError) else error
            if isinstance(cause, Refused):
                cure = "to reach it, list the address or its range in fetch.allow"
                named = "" if f"{url.host} " in cause.reason else f"{url.host} is refused: "
                raise BlockedUrl(f"{named}{cause.reason}; {cure}") from None
            hint = self._proxy_hint(url) if isinstance(error, aiohttp.ClientConnectorError) else ""
            raise Unreachable(describe(error).replace("set ca_file", "set fetch.ca_file") + hint) from None
        if proxy and response.status == 407:
            response.close()
            raise Unreachable("the proxy answered HTTP 407")
        return response

    async def _check_resolved(self, url: URL) -> None:
        """Every address must pass, as the proxy may choose any."""
        host, port = url.raw_host or "", url.port or 0
        try:
            addresses = [str(ip_address(host))]
        except ValueError:
            try:
                addresses = [found["host"] for found in await Resolver().resolve(host, port)]
            except OSError:
                raise Unreachable(
                    f"cannot resolve {host}, which is checked before the proxy is asked"
                ) from None
        for address in addresses:
            self._guard.check(address, port)

    def _proxy_hint(self, url: URL) -> str:
        if self._settings.proxy or not ambient_proxy(url, getproxies_environment()):
            return ""
        return f"; fetches ignore {url.scheme.upper()}_PROXY and ALL_PROXY: to use a proxy, set fetch.proxy"
