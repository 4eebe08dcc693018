"""The client's hook that the console's live races stand on."""

import asyncio

import pytest

from outrider import Client, Settings
from tests.support.site import pages
from tests.support.web import answers, replies


@pytest.fixture
async def client(serve):
    servers = {"a": serve(replies(500)), "b": serve(answers(f"{serve(pages).url}/long"))}
    engines = {name: {"type": "searxng", "url": server.url} for name, server in servers.items()}
    settings = Settings.from_dict({"plan": "a,b", "engines": engines, "fetch": {"allow": "127.0.0.1"}})
    async with Client(settings) as client:
        yield client


class Heard(list):
    def __call__(self, engine, start_ms, ended):
        self.append((engine, ended and ended.outcome))


async def test_a_caller_hears_its_own_engines_start_and_end_and_nothing_else(client):
    heard = Heard()
    followed = client.run_search(client.parse_search({"query": "otter", "content": 1}), on_progress=heard)
    reply, _ = await asyncio.gather(followed, client.search("another"))
    await client.search("a third")
    assert reply.results[0].content
    assert heard == [("a", None), ("a", "error"), ("b", None), ("b", "ok")]


async def test_a_fetch_reports_its_readers(client, serve):
    heard = Heard()
    await client.run_fetch(client.parse_fetch({"url": f"{serve(pages).url}/long"}), on_progress=heard)
    assert heard == [("direct", None), ("direct", "ok")]


async def test_a_follower_that_fails_does_not_end_the_race(client, caplog):
    reply = await client.run_search(client.parse_search({"query": "otter"}), on_progress=lambda *_: 1 / 0)
    assert reply.results
    assert "on_progress failed" in caplog.text


async def test_an_engines_last_failure_stands_until_it_answers_or_is_changed(serve):
    handlers = [replies(500), answers("https://a.example/"), replies(500)]
    home = serve(lambda request: handlers.pop(0)(request))

    def settings(**extra):
        return Settings.from_dict({"engines": {"searxng": {"url": home.url, **extra}}})

    async with Client(settings()) as client:
        for outcomes in (["error"], [], ["error"]):
            await asyncio.gather(client.try_engine("searxng", "otter"), return_exceptions=True)
            client.reconfigure(settings())
            assert [each.outcome for each in client.last_failures().values()] == outcomes
        client.reconfigure(settings(api_key="new"))
        assert not client.last_failures()
