"""Clients for testing code that uses Outrider. Engines and pages are values or functions, with no socket.

Everything else is the real thing: the race, the cache, conversion, passages and the errors.
"""

from __future__ import annotations

import inspect
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import aiohttp
import orjson
from yarl import URL

from outrider.blocking import SyncClient
from outrider.client import Client
from outrider.configuration import Configuration
from outrider.engines import Call, Engine, Failure, Found, Response, Row
from outrider.fetch.fetcher import Fetcher
from outrider.model.attempt import Attempt
from outrider.model.search_request import SearchRequest
from outrider.net.connector import InMemoryConnector
from outrider.net.transport import Transport
from outrider.settings import Settings
from outrider.store.choice import Stores
from outrider.store.days import limit_spent, today

__all__ = ["Failure", "MockClient", "MockPage", "MockSyncClient"]


@dataclass(frozen=True)
class MockPage:
    """What a site answers. Text is sent as UTF-8, and as HTML if it starts with a tag."""

    body: str | bytes = ""
    status: int = 200
    headers: Mapping[str, str] = field(default_factory=dict)


# Each hit is an address, or has `url` and any of `title`, `snippet`, `published`, `image` and `thumbnail`.
_Hits = Sequence[str | Mapping[str, str]] | Exception
_Page = str | bytes | MockPage | Exception | None
_Engines = Mapping[str, _Hits | Callable[[SearchRequest], _Hits | Awaitable[_Hits]]]
_PageFunction = Callable[[str], _Page | Awaitable[_Page]]
_Pages = Mapping[str, _Page | _PageFunction] | _PageFunction


class MockClient(Client):
    """`engines` maps names to their hits, and `pages` maps addresses to their bodies.

    The plan is the engines in order, unless `settings`, which has the settings file's shape, gives another.
    """

    def __init__(
        self,
        engines: _Engines | None = None,
        pages: _Pages | None = None,
        *,
        settings: Mapping[str, Any] | None = None,
        on_attempt: Callable[[Attempt], object] | None = None,
    ) -> None:
        self._engines: _Engines = engines or {"mock": []}
        self._pages: _Pages = {} if pages is None else pages
        self._ledger = _MockLedger()
        values: dict[str, Any] = {"plan": ",".join(self._engines), **(settings or {})}
        values["engines"] = {
            name: {**values.get("engines", {}).get(name, {}), "type": "searxng", "url": "http://mock.invalid"}
            for name in self._engines
        }
        super().__init__(Settings.from_dict(values), on_attempt=on_attempt)

    def _configured(self, settings: Settings, previous: Configuration | None) -> Configuration:
        configuration = _MockConfiguration(
            self._pages,
            self._ledger,
            settings,
            self._session,
            self._scheduler,
            ephemeral=True,
            remember=False,
            previous=previous,
            after_call=self._close_retired,
        )
        for name in self._engines.keys() & settings.engines.keys():
            backend = configuration.backends.engine(name)
            backend.engine = _MockEngine(name, "http://mock.invalid", False, None)
            backend.transport = _MockTransport(backend.transport, self._engines, name)
        return configuration

    async def _session(self, fresh: bool) -> aiohttp.ClientSession:
        raise Failure("unreachable", "it is not among the MockClient's engines")


class MockSyncClient(SyncClient):
    """A `MockClient` whose methods block."""

    def __init__(
        self,
        engines: _Engines | None = None,
        pages: _Pages | None = None,
        *,
        settings: Mapping[str, Any] | None = None,
        on_attempt: Callable[[Attempt], object] | None = None,
    ) -> None:
        self._wrap(MockClient(engines, pages, settings=settings, on_attempt=on_attempt))


class _MockEngine(Engine):
    abilities = frozenset({"time_range", "safe_search", "sources"})
    categories = None

    def request(self, search: SearchRequest, key: str | None) -> Call:
        return Call("", json={"search": search})

    def parse(self, search: SearchRequest, response: Response) -> Found:
        # A bare address is titled with the query, so that the answer is not judged weak.
        hits = [
            {"url": hit, "title": search.query} if isinstance(hit, str) else hit for hit in response.json()
        ]
        names = "url", "title", "snippet", "published", "image", "thumbnail"
        return Found([Row(*map(hit.get, names)) for hit in hits])


class _MockTransport(Transport):
    def __init__(self, real: Transport, engines: _Engines, name: str) -> None:
        self.secrets, self._engines, self._name = real.secrets, engines, name

    async def send(self, call: Call, **_: object) -> Response:
        assert call.json
        try:
            hits = await _resolved(self._engines[self._name], call.json["search"])
            return Response(200, {}, orjson.dumps(list(hits), default=dict))
        except Failure:
            raise
        except Exception as error:
            raise Failure("error", repr(error)) from error


class _MockLedger:
    def __init__(self) -> None:
        self._counts: Counter[tuple[str, str]] = Counter()

    async def spend(self, engine: str, limit: int) -> None:
        if self._counts[engine, today()] >= limit:
            raise limit_spent(limit)
        self._counts[engine, today()] += 1

    async def spent(self, engine: str) -> int:
        return self._counts[engine, today()]

    async def aclose(self) -> None:
        pass


class _MockConfiguration(Configuration):
    def __init__(self, pages: _Pages, ledger: _MockLedger, *arguments: Any, **options: Any) -> None:
        self._pages, self._ledger = pages, ledger
        super().__init__(*arguments, **options)

    def _open_stores(self, *, remember: bool) -> Stores:
        return Stores(self._ledger, None, None)

    @cached_property
    def fetcher(self) -> Fetcher:
        fetcher = super().fetcher
        fetcher._readers.use_direct_only()
        fetcher.transport.use_connector(lambda: InMemoryConnector(self._reply))
        return fetcher

    async def _reply(self, url: URL) -> bytes:
        if callable(self._pages):
            page = await _resolved(self._pages, str(url))
        else:
            found = (page for address, page in self._pages.items() if _whole(URL(address)) == _whole(url))
            page = await _resolved(next(found, None), str(url))
        return _on_the_wire(MockPage("Not found", 404) if page is None else page)


def _whole(url: URL) -> str:
    """The same for example.org and example.org/."""
    return f"{url.origin()}{url.raw_path_qs}"


def _on_the_wire(page: str | bytes | MockPage) -> bytes:
    page = page if isinstance(page, MockPage) else MockPage(page)
    body, headers = page.body, {}
    if isinstance(body, str):
        headers["content-type"] = (
            f"text/{'html' if body.lstrip().startswith('<') else 'plain'}; charset=utf-8"
        )
        body = body.encode()
    headers |= {name.lower(): value for name, value in page.headers.items()} | {
        "content-length": str(len(body))
    }
    lines = [f"HTTP/1.1 {page.status} Mock", *(f"{name}: {value}" for name, value in headers.items())]
    return "\r\n".join([*lines, "", ""]).encode() + body


async def _resolved(given: Any, argument: object) -> Any:
    """Calls a function, awaits what can be awaited, and raises an exception."""
    value = given(argument) if callable(given) else given
    if inspect.isawaitable(value):
        value = await value
    if isinstance(value, Exception):
        raise value
    return value
