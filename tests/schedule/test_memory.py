"""What is learnt of engines outlives the process, and is only ever a cache."""

import asyncio
import os
import subprocess
import sys
import threading
import time

import orjson
import pytest

from outrider import Client, Settings
from outrider.store.file import FileNotes
from outrider.support.folders import state_folder
from tests.support.virtual import HANG, World, ok, status, story
from tests.support.web import answers, replies

PAGE = "https://example.org/"


def notes():
    return state_folder() / "engines.txt"


def test_a_rest_holds_in_the_next_command_and_ends_on_time():
    world = World("a,b", {"a": [status(1, 429, Retry_After="30"), ok(1)], "b": ok(1)})
    _, second, third = world.searches([0, 29, 2], commands=True)
    assert (story(second), story(third)) == ([("a", "skipped"), ("b", "ok")], [("a", "ok")])
    assert second.attempts[0].detail == "resting for 1 s after rate_limited"


def test_a_rest_that_the_engine_named_holds_even_for_a_lone_engine():
    world = World("a", {"a": [status(1, 429, Retry_After="600"), ok(1)]})
    assert story(world.searches([0, 1], commands=True)[1]) == [("a", "skipped")]


@pytest.mark.parametrize("refusal", [status(1, 401), status(1, 429, Retry_After="600")])
def test_trying_a_cured_engine_ends_its_rest_for_later_commands(refusal):
    world = World("a,paid", {"a": [refusal, ok(100)], "paid": ok(300)})

    async def scenario(_):
        async with Client(world.settings, remember=True) as web:
            await web.search("heron")
        async with Client(world.settings, remember=True) as web:
            await web.try_engine("a", "heron")
        async with Client(world.settings, remember=True) as web:
            return await web.search("heron")

    assert story(world.run(scenario)) == [("a", "ok")]


def test_a_remembered_guess_never_fails_a_search_that_could_succeed():
    world = World("paid,b", {"paid": [status(1, 402), ok(1)], "b": [ok(1), ok(1), status(1, 500), ok(1)]})
    stories = [story(reply) for reply in world.searches([0, 1, 1, 1], commands=True)]
    assert stories[1:] == [
        [("paid", "skipped"), ("b", "ok")],
        [("b", "error"), ("paid", "ok")],
        [("paid", "ok")],
    ]


@pytest.mark.parametrize(
    "change", [{"api_key": "k2"}, {"url": "http://paid.test/v2"}, {"headers": {"X-Team": "b"}}]
)
def test_another_address_or_credential_starts_afresh(change):
    World("paid,b", {"paid": status(1, 401), "b": ok(1)}).searches([0], commands=True)
    for engines, outcome in ({}, "skipped"), ({"paid": change}, "ok"):
        world = World("paid,b", {"paid": ok(1), "b": ok(1)}, engines=engines)
        assert story(world.searches([1], commands=True)[0])[0] == ("paid", outcome)


def test_a_long_lived_process_hears_what_a_command_learnt_and_saves_as_it_goes():
    world = World("a,b", {"a": [ok(1), status(1, 429, Retry_After="600")], "b": ok(1)}, remember=True)

    async def scenario(web):
        await web.search("heron")
        await asyncio.sleep(2)
        assert notes().exists()
        async with Client(world.settings) as command:
            await command.search("heron")
        return await web.search("heron")

    assert story(world.run(scenario)) == [("a", "skipped"), ("b", "ok")]


def test_an_older_note_does_not_undo_what_a_process_has_learnt():
    world = World("a,b", {"a": [status(1, 429), status(1, 401), ok(1)], "b": ok(1)}, remember=True)

    async def scenario(web):
        await web.search("heron")
        await asyncio.sleep(2)
        older = notes().read_bytes()
        await web.search("heron")
        await asyncio.sleep(2)
        notes().write_bytes(older)
        return await web.search("heron")

    assert story(world.run(scenario))[0] == ("a", "skipped")


def damages():
    yield lambda file: file.write_bytes(b"\xff\x00 junk")
    yield lambda file: file.write_bytes(file.read_bytes()[:100])
    for note in (
        b"null",
        b"[1]",
        b'[NOW,"x"]',
        b"[NOW,[1,2,3,[null]]]",
        b"[NOW,[[1,2,[],4]]]",
        b"[1e308,[0,5,0,[]]]",
    ):
        yield lambda file, note=note: file.write_bytes(
            b"".join(
                line.split()[0] + b" " + note.replace(b"NOW", b"%d" % time.time()) + b"\n"
                for line in file.read_bytes().splitlines()
            )
        )
    yield lambda file: (file.unlink(), file.mkdir())
    if hasattr(os, "mkfifo"):
        yield lambda file: (file.unlink(), os.mkfifo(file))
    yield lambda file: (file.unlink(), file.parent.rmdir(), file.parent.write_text(""))


@pytest.mark.parametrize("damage", list(damages()))
def test_damaged_notes_change_nothing_but_speed(damage):
    World("a,b", {"a": HANG, "b": status(1, 401)}).searches([0], commands=True)
    damage(notes())
    assert story(World("a,b", {"a": ok(300), "b": ok(1)}).searches([0], commands=True)[0]) == [("a", "ok")]


@pytest.mark.parametrize(
    ("setting", "door", "kept"), [(None, False, False), (True, False, True), (False, True, False)]
)
async def test_the_library_writes_no_file_unless_told(serve, setting, door, kept):
    settings = {"engines": {"searxng": {"url": serve(answers(PAGE)).url}}, "remember": setting}
    async with Client(Settings.from_dict(settings), remember=door) as web:
        await web.search("heron")
    assert state_folder().exists() is kept


def test_the_command_remembers_with_no_query_key_or_address(serve, monkeypatch):
    limited = serve(replies(429, '{"error": "too many searches for heron"}', headers={"Retry-After": "600"}))
    monkeypatch.setenv("OUTRIDER_ENGINES__TAVILY__URL", limited.url)
    monkeypatch.setenv("TAVILY_API_KEY", "tvly-SECRET")
    monkeypatch.setenv("SEARXNG_URL", serve(answers(PAGE)).url)
    command = [sys.executable, "-m", "outrider", "search", "heron", "--json", "--plan", "tavily,searxng"]
    outcomes = [orjson.loads(subprocess.check_output(command))["attempts"][0]["outcome"] for _ in range(2)]
    assert (outcomes, len(limited.seen)) == (["quota", "skipped"], 1)
    assert [word for word in ("heron", "SECRET", "127.0.0.1") if word in notes().read_text()] == []


def test_the_last_change_before_a_quiet_spell_is_saved():
    world = World("a,b", {"a": [ok(1), status(1, 401)], "b": ok(1)}, remember=True)

    async def scenario(web):
        await web.search("heron")
        await web.search("heron")
        await asyncio.sleep(2)
        return notes().read_text()

    assert "auth" in world.run(scenario)


async def test_a_write_that_was_abandoned_does_not_undo_a_later_one(monkeypatch):
    """A command's last write follows one that it has just cancelled."""
    replace, has_begun, has_ended = os.replace, threading.Event(), threading.Event()

    def slow_at_first(*paths):
        if has_begun.is_set():
            return replace(*paths)
        has_begun.set()
        time.sleep(0.05)
        replace(*paths)
        return has_ended.set()

    monkeypatch.setattr(os, "replace", slow_at_first)
    file = FileNotes("engines.txt")
    abandoned = asyncio.create_task(file.write({"a": b"1"}, 0))
    await asyncio.to_thread(has_begun.wait)
    abandoned.cancel()
    await file.write({"a": b"2", "b": b"2"}, 0)
    await asyncio.to_thread(has_ended.wait)
    assert await file.read(["a", "b"], 0) == {"a": b"2", "b": b"2"}
