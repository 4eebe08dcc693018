"""`outrider.testing`, as a user's tests would use it."""

import asyncio
import socket

import pytest

from outrider import AllEnginesFailed, Client, DeadlineExceeded, Settings, SyncClient, Unreachable
from outrider.support.folders import state_folder
from outrider.testing import Failure, MockClient, MockPage, MockSyncClient
from tests.support.pages import pdf
from tests.support.virtual import story

A = "https://a.example/"


@pytest.fixture(autouse=True)
def no_socket(monkeypatch):
    def refuse(*arguments, **_):
        pytest.fail(f"the network was used: {arguments}")

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)


async def test_hits_come_through_the_real_filters_paging_and_cache():
    hits = [
        {"url": f"{A}{n}", "title": "Heron", "snippet": "Tall", "published": "Mar 4, 2026"} for n in range(5)
    ]
    async with MockClient({"web": [*hits, "https://b.example/"]}) as web:
        assert isinstance(web, Client)
        first, second, again = [await web.search("heron", limit=2, page=page) for page in (1, 2, 1)]
        only_b = await web.search("heron site:b.example")
        assert (await web.status(probe=True)).engines[0].state == "ready"
    assert [hit.url[-1] for hit in first.results + second.results] == list("0123")
    assert (first.results[0].published, again.cached) == ("2026-03-04T00:00:00Z", True)
    assert ([hit.url for hit in only_b.results], only_b.weak) == (["https://b.example/"], False)


async def test_engines_fail_hang_and_fall_back():
    engines = {
        "tavily": Failure("quota", "spent"),
        "b": lambda search: 1 / 0,
        "c": lambda _: asyncio.sleep(9),
    }
    async with MockClient({**engines, "d": [A]}, settings={"hedge_ms": 10}) as web:
        reply = await web.search("heron")
        with pytest.raises(DeadlineExceeded):
            await web.search("heron", plan="c", deadline_ms=10)
    assert story(reply) == [("tavily", "quota"), ("b", "error"), ("c", "cancelled"), ("d", "ok")]
    assert "ZeroDivisionError" in reply.attempts[1].detail


async def test_no_real_engine_or_reader_is_reached(monkeypatch):
    monkeypatch.setenv("TAVILY_API_KEY", "k1")
    async with MockClient(pages={"https://github.com/a/b": "Mine"}) as web:
        assert (await web.search("heron")).results == []
        with pytest.raises(AllEnginesFailed, match="not among the MockClient's engines"):
            await web.search("heron", plan="tavily,wikipedia")
        page = await web.fetch("https://github.com/a/b", plan="tavily,browser,direct")
        assert (page.content, page.note, story(page)) == ("Mine", None, [("direct", "ok")])
        web.reconfigure(Settings.from_dict({"plan": "ddg"}))
        with pytest.raises(AllEnginesFailed):
            await web.search("heron")


async def test_pages_of_each_kind():
    pages = {
        "https://a.example": "<title>Héron</title><p>It wades.",
        f"{A}old": MockPage(status=301, headers={"Location": "/"}),
        f"{A}héron?a=1": lambda url: f"Asked for {url}",
        f"{A}paper": pdf("Printed"),
        f"{A}notes": MockPage("# Notes", headers={"Content-Type": "text/markdown"}),
        f"{A}long": "word " * 200_000,
        f"{A}down": Unreachable("no route"),
    }
    async with MockClient(pages=pages) as web:
        paths = "old", "héron?a=1", "paper", "notes", "long", "down", "other"
        moved, asked, paper, notes, long, down, other = await web.fetch_many([A + path for path in paths])
    assert (moved.url, moved.title, moved.content) == (A, "Héron", "It wades.")
    assert asked.content == f"Asked for {A}h%C3%A9ron?a=1"
    assert ("Printed" in paper.content, notes.content_type) == (True, "text/markdown")
    assert long.total_chars >= 999_999
    assert (down.code, down.message, other.status) == ("unreachable", "no route", 404)


def test_a_blocking_client_maps_a_site_from_one_function():
    async def site(url):
        return {A: '<a href="/nests">Nests</a>', f"{A}nests": "<p>In trees."}.get(url)

    with MockSyncClient(pages=site) as web:
        assert isinstance(web, SyncClient)
        assert f"{A}nests" in [link.url for link in web.map(A).links]


async def test_a_daily_limit_is_counted_in_memory_for_each_client():
    settings = {
        "engines": {"main": {"daily_limit": 2}},
        "remember": True,
        "redis_url": "redis://redis.invalid",
    }
    for _ in range(2):
        async with MockClient(
            {"main": ["https://a.example/"], "spare": ["https://b.example/"]}, settings=settings
        ) as web:
            replies = [await web.search(f"heron {n}") for n in range(3)]
            assert [reply.results[0].engines for reply in replies] == [["main"], ["main"], ["spare"]]
            assert "daily_limit of 2 is spent" in replies[2].attempts[0].detail
            assert (await web.status()).engines[0].spent_today == 2
    assert not state_folder().exists()
