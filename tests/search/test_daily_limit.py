import asyncio
import contextlib
import sqlite3
from datetime import datetime, timedelta
from unittest import mock

import pytest

from outrider import AllEnginesFailed, Client, DeadlineExceeded, InvalidSettings, Settings
from outrider.store import sqlite
from outrider.store.days import today
from outrider.support.folders import state_folder
from tests.support.spenders import limited, search_from_four_processes
from tests.support.web import answers, hangs, replies

PAGE = "https://example.org/"


async def search(settings, query="heron"):
    async with Client(Settings.from_dict(settings)) as web:
        return await web.search(query)


def test_the_limit_holds_across_processes(serve):
    paid, free = serve(answers(PAGE)), serve(answers(PAGE))
    search_from_four_processes(limited(paid.url, free.url, 50))
    assert (len(paid.seen), len(free.seen)) == (50, 70)


async def test_the_count_survives_a_restart_and_ends_with_the_day(serve, monkeypatch):
    paid = serve(answers(PAGE))
    settings = limited(paid.url, serve(answers(PAGE)).url, 2)
    attempts = [(await search(settings)).attempts[0] for _ in range(3)]
    assert [attempt.outcome for attempt in attempts] == ["ok", "ok", "skipped"]
    assert attempts[2].detail == "its daily_limit of 2 is spent until 00:00 UTC"
    async with Client(Settings.from_dict(settings)) as web:
        engine = (await web.status()).engines[0]
    assert (engine.state, engine.spent_today) == ("resting", 2)
    monkeypatch.setattr(sqlite, "today", lambda: "2999-01-01")
    await search(settings)
    assert len(paid.seen) == 3


async def test_a_limit_of_zero_spends_nothing(serve):
    paid = serve(answers(PAGE))
    await search(limited(paid.url, serve(answers(PAGE)).url, 0))
    assert not paid.seen


async def test_a_cancelled_call_counts(serve):
    paid = serve(hangs)
    settings = limited(paid.url, serve(answers(PAGE)).url, 1)
    abandoned = asyncio.create_task(search(settings))
    while not paid.seen:
        await asyncio.sleep(0.005)
    abandoned.cancel()
    await asyncio.wait([abandoned])
    assert (await search(settings)).attempts[0].outcome == "skipped"


async def test_a_resent_get_counts(serve):
    async def drops(request):
        request.transport.abort()
        return await hangs(request)

    paid = serve(drops)
    settings = {"plan": "brave", "engines": {"brave": {"url": paid.url, "api_key": "k", "daily_limit": 3}}}
    async with Client(Settings.from_dict(settings)) as web:
        for _ in range(4):
            with pytest.raises(AllEnginesFailed):
                await web.search("heron")
    assert len(paid.seen) == 3


async def test_a_spent_engine_is_no_reason_to_cut_another_short(serve):
    settings = limited(serve(hangs).url, serve(hangs).url, 0, plan="searxng,tavily")
    async with Client(Settings.from_dict(settings)) as web:
        with pytest.raises(AllEnginesFailed):
            await web.search("heron", plan="tavily")
        with pytest.raises(DeadlineExceeded):
            await web.search("heron", deadline_ms=100)


async def test_each_key_tried_counts(serve):
    paid = serve(replies(432))
    settings = limited(paid.url, serve(answers(PAGE)).url, 2)
    settings["engines"]["tavily"]["api_key"] = "k1,k2,k3"
    await search(settings)
    assert len(paid.seen) == 2


async def test_a_count_that_cannot_be_kept_skips_the_engine(serve):
    state_folder().mkdir(parents=True)
    (state_folder() / "spending.sqlite3").write_text("not a database " * 100)
    paid = serve(answers(PAGE))
    reply = await search(limited(paid.url, serve(answers(PAGE)).url, 5))
    assert "spending.sqlite3 cannot be written" in reply.attempts[0].detail
    assert not paid.seen


async def test_counts_in_the_released_format_are_read(serve):
    state_folder().mkdir(parents=True)
    with contextlib.closing(sqlite3.connect(state_folder() / "spending.sqlite3")) as db, db:
        db.execute("CREATE TABLE spent_v1 (engine TEXT, day TEXT, calls INTEGER, PRIMARY KEY (engine, day))")
        db.execute("INSERT INTO spent_v1 VALUES ('tavily', ?, 5)", [today()])
    url = serve(answers(PAGE)).url
    assert "is spent" in (await search(limited(url, url, 5))).attempts[0].detail


async def test_nothing_is_stored_without_a_limit(serve):
    url = serve(answers(PAGE)).url
    await search(limited(url, url, None))
    assert not state_folder().exists()


def test_a_function_refuses_a_limit_that_it_cannot_keep():
    settings = Settings.from_dict(limited("http://paid.test", "http://free.test", 5))
    with pytest.raises(InvalidSettings, match=r"engines\.tavily\.daily_limit needs redis_url"):
        Client(settings, ephemeral=True)


async def test_todays_count_decides_after_the_clock_has_jumped_ahead_and_back(serve, monkeypatch):
    paid = serve(answers(PAGE))
    ahead = mock.Mock(now=lambda zone: datetime.now(zone) + timedelta(days=30))
    async with Client(Settings.from_dict(limited(paid.url, serve(answers(PAGE)).url, 2))) as web:

        async def outcomes(*queries):
            return [(await web.search(query)).attempts[0].outcome for query in queries]

        assert await outcomes("one") == ["ok"]
        with monkeypatch.context() as patch:
            patch.setattr("outrider.store.days.datetime", ahead)
            assert await outcomes("two", "three", "four") == ["ok", "ok", "skipped"]
        assert await outcomes("five", "six") == ["ok", "skipped"]
