"""What users stored with 0.1.0 and 0.2.0 opens whole. The Redis counts are in tests/heavy/redis."""

import contextlib
import re
import sqlite3
import time
import tomllib
from pathlib import Path

import pytest

from outrider import Client, Settings
from outrider.store.days import today
from outrider.support.folders import state_folder
from tests.support.spenders import limited
from tests.support.web import answers

FIRST, SECOND = (Path(__file__).with_name(name) for name in ("first_release", "second_release"))
LINKS = [f"https://example.org/{n}" for n in range(20)]


def assert_holds(settings, table):
    for name, written in table.items():
        if name == "detached":
            assert {each for each, engine in settings.engines.items() if engine.detached} == set(written)
        elif name == "headers":
            assert dict(settings.headers) == written
        elif isinstance(written, dict):
            assert_holds(settings[name] if isinstance(settings, dict) else getattr(settings, name), written)
        else:
            value = getattr(settings, name)
            assert (list(map(str, value)) if isinstance(written, list) else value) == written, name


@pytest.mark.parametrize("name", ["config.toml", "secrets.toml"])
def test_every_setting_keeps_its_value(name):
    assert_holds(Settings.load(FIRST / "config.toml"), tomllib.loads((FIRST / name).read_text("utf-8")))


def test_what_the_console_saved_keeps_its_value():
    settings = Settings.load(SECOND / "config.toml")
    written = tomllib.loads((SECOND / "config.toml").read_text("utf-8"))
    # The secrets file has this address with its login.
    written["engines"]["home"] = tomllib.loads((SECOND / "secrets.toml").read_text("utf-8"))["engines"][
        "home"
    ]
    written["engines"]["tavily"]["api_key"] = ["k1", "k2"]
    assert_holds(settings, written)


@pytest.mark.parametrize(("release", "spent"), [(FIRST, 4), (SECOND, 2)], ids=["0.1.0", "0.2.0"])
async def test_todays_count_still_holds(serve, release, spent):
    state_folder().mkdir(parents=True)
    with contextlib.closing(sqlite3.connect(state_folder() / "spending.sqlite3")) as db:
        db.executescript(re.sub(r"2027-\d\d-\d\d", today(), (release / "spending.sql").read_text("utf-8")))
    paid = serve(answers(*LINKS))
    async with Client(Settings.from_dict(limited(paid.url, serve(answers(*LINKS)).url, 5))) as web:
        assert (await web.status()).engines[0].spent_today == spent
        for n in range(5):
            await web.search(f"heron {n}")
    assert len(paid.seen) == 5 - spent


@pytest.fixture
def after_the_second_release(serve, monkeypatch):
    """Its notes as if just written. They go by each engine's address, so a proxy plays those engines."""
    state_folder().mkdir(parents=True)
    for name in ("engines.txt", "pages.txt"):
        notes = re.sub(r" \[[\d.]+,", f" [{time.time()},", (SECOND / name).read_text("utf-8"))
        (state_folder() / name).write_text(notes, "utf-8")
    monkeypatch.setenv("HTTP_PROXY", serve(answers(*LINKS)).url)
    return Settings.load(SECOND / "config.toml")


async def test_a_rest_and_the_saved_hedges_are_kept_and_estimates_dropped(after_the_second_release):
    async with Client(after_the_second_release) as web:
        status = await web.status()
        assert [engine.state for engine in status.engines] == ["resting", "ready", "ready"]
        assert [engine.p50_ms for engine in status.engines] == [None] * 3
        assert web._backends.hedge_budget.dump() == 13
        assert [attempt.outcome for attempt in (await web.search("heron")).attempts] == ["skipped", "ok"]


async def test_page_2_follows_its_page_1(after_the_second_release):
    async with Client(after_the_second_release) as web:
        reply = await web.search("heron", plan="home", limit=7, page=2)
    assert [hit.url for hit in reply.results] == LINKS[7:14]
