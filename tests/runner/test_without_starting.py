"""What the runner decides without a process of its own."""

import asyncio
import json
import os

import pytest
from click.testing import CliRunner

from outrider import AllEnginesFailed, Client, Settings
from outrider.cli import main
from outrider.engines import Failure
from outrider.runner import control, supervised
from outrider.runner.board import Record
from outrider.support.folders import data_folder, state_folder
from tests.support.web import hangs, replies, rows

RUSTXNG = json.dumps(
    {
        "version": "RustXNG 0.32.0",
        "engines": [{"name": "mw\x1b[2Jmbl"}],
        "results": rows("https://a.example/"),
    }
)


@pytest.fixture(autouse=True)
def _nothing_starts(laptop, monkeypatch):
    monkeypatch.setattr(control, "detach", lambda *_: pytest.fail("a supervisor was started"))
    yield
    assert laptop.releases.server.seen == []


def command(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


async def refusal(runner, *, wait=False):
    with pytest.raises(Failure) as raised:
        await runner.prepare(wait=wait)
    return raised.value


async def test_a_rustxng_that_is_there_is_used_with_one_look(laptop, serve):
    theirs = serve(replies(body=RUSTXNG))
    laptop.set(port=theirs.port)
    async with Client() as web:
        for query in ("one", "two", "three"):
            assert (await web.search(query, plan="rustxng")).results[0].url == "https://a.example/"
    assert [seen.path for seen in theirs.seen] == ["/config", "/search", "/search", "/search"]


async def test_one_that_has_gone_is_looked_for_again(laptop, serve):
    theirs = serve(replies(body=RUSTXNG))
    laptop.set(port=theirs.port, download=False)
    runner = laptop.runner()
    await runner.prepare(wait=False)
    theirs.close()
    runner.lost()
    assert "not installed" in (await refusal(runner)).detail


def test_a_rustxng_that_is_there_is_never_stopped(laptop, serve):
    laptop.set(port=serve(replies(body=RUSTXNG)).port)

    async def borrow():
        async with supervised() as runner:
            return await runner.state()

    assert asyncio.run(borrow()).state == "external"
    for name, message in (("stop", "left running"), ("run", "already running")):
        result = command("rustxng", name)
        assert result.exit_code == 1
        assert message in result.stderr
    shown = command("rustxng", "status").stdout
    assert "external" in shown
    assert "RustXNG 0.32.0" in shown
    assert "\x1b" not in shown


@pytest.mark.parametrize(
    "service",
    [
        replies(body="OK", content_type="text/plain"),
        replies(body='{"version": "2026.8.22", "engines": []}'),
        replies(body="[1]"),
        replies(body='{"version": 3, "engines": [4]}'),
        replies(404),
        hangs,
    ],
)
async def test_another_service_on_the_port_never_sees_the_query(laptop, serve, monkeypatch, service):
    monkeypatch.setattr(control, "_PROBE_S", 0.2)
    other = serve(service)
    laptop.set(port=other.port)
    async with Client() as web:
        with pytest.raises(AllEnginesFailed) as raised:
            await web.search("private", plan="rustxng")
    [attempt] = raised.value.attempts
    assert attempt.outcome == "unreachable"
    assert f"port {other.port} is taken" in attempt.detail
    assert {seen.path for seen in other.seen} <= {"/config"}


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"download": False}, "run `outrider rustxng install`"),
        ({"binary": "missing/rustxng"}, "runner.binary names"),
        ({"config": "missing.toml"}, "runner.config names"),
        ({"version": "newest"}, "not a RustXNG version"),
    ],
)
async def test_a_plain_mistake_is_told_at_once(laptop, settings, message):
    laptop.set(**settings)
    failure = await refusal(laptop.runner())
    assert (failure.outcome, failure.blameless) == ("unreachable", False)
    assert message in failure.detail
    assert (await laptop.runner().state()).problem == failure.detail


async def test_a_state_folder_that_cannot_be_written_is_named(laptop):
    state_folder().parent.mkdir(parents=True)
    state_folder().touch()
    assert str(state_folder()) in (await refusal(laptop.runner())).detail


def test_status_and_stop_write_nothing(laptop):
    assert json.loads(command("rustxng", "status", "--json").stdout)["state"] == "stopped"
    assert command("rustxng", "stop").exit_code == 0
    assert not state_folder().exists()
    assert not data_folder().exists()


def test_config_may_stand_anywhere(laptop):
    file = laptop.folder / "outrider.toml"
    file.write_text("[runner]\ndownload = false")
    for place in range(3):
        words = ["rustxng", "status"]
        words[place:place] = ["--config", str(file)]
        result = command(*words)
        assert result.exit_code == 1
        assert "runner.download is off" in result.stdout


async def test_a_function_starts_nothing(laptop):
    async with Client(Settings.load(), ephemeral=True) as web:
        with pytest.raises(AllEnginesFailed, match="needs an address"):
            await web.search("anything", plan="rustxng")


async def test_a_download_under_way_is_skipped_without_blame(laptop):
    runner = laptop.runner()
    with runner.claim():
        runner.board.write(Record("downloading", received_bytes=1, total_bytes=4))
        failure = await refusal(runner)
        assert (await runner.state()).state == "downloading"
    assert (failure.outcome, failure.blameless) == ("skipped", True)
    assert "being downloaded (25%)" in failure.detail


async def test_a_supervisor_that_died_unheard_is_reported(laptop):
    runner = laptop.runner()
    runner.claim().close()
    assert "supervisor did not start" in (await refusal(runner, wait=True)).detail


async def test_a_failure_is_remembered_for_a_while_and_then_shown_beside_the_next_try(laptop, monkeypatch):
    runner = laptop.runner()
    with runner.claim():
        record = runner.board.read()
        record.phase, record.problem = "failed", "no route"
        runner.board.write(record)
    assert (await refusal(runner)).detail == "no route"
    monkeypatch.setattr(control, "RETRY_AFTER_S", -1)
    held = []
    monkeypatch.setattr(control, "detach", lambda settings, board, claim: held.append(os.dup(claim.fileno())))
    try:
        assert (await refusal(runner)).detail.endswith("for later searches; last time: no route")
    finally:
        os.close(*held)


@pytest.mark.parametrize("left", [b"", b"{", b"[]", b'{"phase": "running", "pid": 4242}', b'{"new": 1}'])
async def test_what_a_crash_or_a_reboot_leaves_misleads_nobody(laptop, left):
    runner = laptop.runner()
    with runner.claim(), await runner.board.open_for_searches():
        (runner.board.folder / "state.json").write_bytes(left)
    state = await runner.state()
    assert (state.state, state.pid) == ("stopped", None)
    assert not await runner.stop()
