"""What users stored with the first release opens whole. Its Redis counts are in tests/heavy/redis."""

import contextlib
import sqlite3
import tomllib
from pathlib import Path

import pytest

from outrider import Client, Settings
from outrider.store.days import today
from outrider.support.folders import state_folder
from tests.support.spenders import limited
from tests.support.web import answers

FOLDER = Path(__file__).with_name("first_release")


def assert_holds(settings, table):
    for name, written in table.items():
        if name == "detached":
            assert [each for each, engine in settings.engines.items() if engine.detached] == written
        elif name == "headers":
            assert dict(settings.headers) == written
        elif isinstance(written, dict):
            assert_holds(settings[name] if isinstance(settings, dict) else getattr(settings, name), written)
        else:
            value = getattr(settings, name)
            assert (list(map(str, value)) if isinstance(written, list) else value) == written, name


@pytest.mark.parametrize("name", ["config.toml", "secrets.toml"])
def test_every_setting_keeps_its_value(name):
    assert_holds(Settings.load(FOLDER / "config.toml"), tomllib.loads((FOLDER / name).read_text("utf-8")))


async def test_todays_count_still_holds(serve):
    state_folder().mkdir(parents=True)
    with contextlib.closing(sqlite3.connect(state_folder() / "spending.sqlite3")) as db:
        db.executescript((FOLDER / "spending.sql").read_text("utf-8").replace("2027-01-01", today()))
    paid = serve(answers("https://example.org/"))
    settings = limited(paid.url, serve(answers("https://example.org/")).url, 5)
    async with Client(Settings.from_dict(settings)) as web:
        assert (await web.status()).engines[0].spent_today == 4
        for n in range(3):
            await web.search(f"heron {n}")
    assert len(paid.seen) == 1
