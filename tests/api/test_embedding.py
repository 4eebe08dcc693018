import asyncio
import functools

import aiohttp
import pytest
from aiohttp import web

from outrider import asgi, server
from outrider.api.function import Function
from tests.support import docs
from tests.support.doors import BEARER, TOKEN, asgi_caller, client_of, listening


@pytest.mark.parametrize("path", ["/tools/web/openapi.json", "/openapi.json"])
async def test_asgi_under_a_prefix(upstream, path):
    async with client_of(upstream) as client:
        reply = await asgi_caller(asgi.create_app(client))("GET", path, root_path="/tools/web")
    assert reply.json["servers"] == [{"url": "/tools/web"}]


async def test_aiohttp_under_a_prefix(upstream):
    async with client_of(upstream, public=True) as client:
        host = web.Application()
        host.add_subapp("/tools/web", server.create_app(client))
        async with listening(host) as url, aiohttp.ClientSession() as session:
            async with session.get(f"{url}/tools/web/?q=a") as response:
                assert len((await response.json())["results"]) == 2
            async with session.get(f"{url}/tools/web/openapi.json") as response:
                assert (await response.json())["servers"] == [{"url": "/tools/web"}]


async def test_the_docs_aiohttp_app(upstream, monkeypatch):
    apps = []
    monkeypatch.setattr(web, "run_app", lambda app, **_: apps.append(app))
    docs.run(docs.blocks_in("docs/http.md")[1], {})
    async with listening(*apps) as url, aiohttp.request("GET", f"{url}/web/?q=a", headers=BEARER) as response:
        assert len((await response.json())["results"]) == 2


async def test_a_body_that_aiohttp_cannot_decode_is_a_400(upstream):
    async with client_of(upstream, public=True) as client, listening(server.create_app(client)) as url:
        headers = {"Content-Encoding": "gzip"}
        async with aiohttp.request("POST", f"{url}/v1/search", headers=headers, data=b"plain") as response:
            assert response.status == 400


@pytest.fixture
def call_app(upstream, monkeypatch):
    monkeypatch.setattr(asgi, "_function", functools.cache(Function))
    return asgi_caller(asgi.app)


async def lifespan(*events):
    inbox, sent = asyncio.Queue(), asyncio.Queue()
    for event in events:
        inbox.put_nowait({"type": f"lifespan.{event}"})
    await asgi.app({"type": "lifespan"}, inbox.get, sent.put)
    return [sent.get_nowait()["type"] for _ in events]


async def test_the_ready_made_app_works_with_any_number_of_startups(call_app, upstream):
    for query in "ab":
        assert (await call_app("GET", f"/v1/search?q={query}")).status == 200
    assert upstream.seen[0].peer == upstream.seen[1].peer
    assert await lifespan("startup", "startup", "shutdown") == [
        "lifespan.startup.complete",
        "lifespan.startup.complete",
        "lifespan.shutdown.complete",
    ]


async def test_bad_settings_are_logged_and_not_shown(call_app, monkeypatch, caplog):
    monkeypatch.setenv("OUTRIDER_PLAN", "tavilly")
    assert (await lifespan("startup", "shutdown"))[0] == "lifespan.startup.complete"
    assert "did you mean 'tavily'" in caplog.text
    reply = await call_app("GET", "/healthz")
    assert reply.error == (500, "invalid_settings")
    assert "tavil" not in reply.message
    assert TOKEN not in caplog.text
