"""The supervisor inside this process, with real children."""

import asyncio
import dataclasses
import itertools
import os
import shutil
import signal
import time

import pytest

from outrider import Client, Unreachable
from outrider.engines import Failure
from outrider.runner import child, supervised, supervisor
from outrider.runner.launch import rustxng_launch
from tests.support import docs, rustxng
from tests.support.rustxng import eventually, is_alive
from tests.support.web import replies

laptop = rustxng.laptop
pytestmark = rustxng.posix_only


def launch(laptop, **limits):
    return dataclasses.replace(rustxng_launch(laptop.put_program(), laptop.settings), **limits)


async def test_a_block_downloads_starts_serves_and_leaves_nothing(laptop):
    tasks = asyncio.all_tasks()
    async with supervised() as runner, Client() as web:
        assert (await web.search("hello", plan="rustxng")).results[0].title == "hello"
        state = await runner.state()
        assert (state.state, state.version, state.engines) == ("running", "RustXNG 0.33.0", ["mwmbl"])
        assert [start["pid"] for start in laptop.starts] == [state.pid]
        async with supervised() as borrowed:
            assert borrowed.url == runner.url
        assert is_alive(state.pid)
    assert (laptop.folder / "asked").exists()
    assert laptop.survivors() == []
    assert asyncio.all_tasks() == tasks
    assert (await runner.state()).state == "stopped"


async def test_the_docs_example(laptop):
    [code] = docs.blocks_in("docs/rustxng.md")
    await docs.run(code, names := {})
    assert names["reply"].results[0].title == "rust async runtime"


async def test_it_gets_only_its_flags_and_none_of_our_secrets(laptop, monkeypatch):
    for name in ("EXA_API_KEY", "OUTRIDER_TOKEN", "AWS_SESSION_TOKEN", "RUSTXNG_PROFILE", "DATABASE_URL"):
        monkeypatch.setenv(name, "private")
    monkeypatch.setenv("https_proxy", "http://127.0.0.1:1")
    monkeypatch.chdir(laptop.folder)
    (laptop.folder / "my settings.toml").touch()
    laptop.set(config="my settings.toml", idle_s=90.5)
    await laptop.runner().start()
    [start] = laptop.starts
    config = str(laptop.folder / "my settings.toml")
    assert start["argv"][1:] == ["--bind", "127.0.0.1", "--port", str(laptop.port), "--config", config]
    assert "private" not in start["environment"].values()
    assert start["environment"]["https_proxy"] == "http://127.0.0.1:1"
    assert start["environment"]["RUSTXNG_IDLE_TIMEOUT"] == "121"


async def test_a_child_that_exits_at_once_is_reported_in_its_own_words(laptop):
    laptop.behave(exit=1)
    with pytest.raises(Unreachable, match=r"exited with status 1 \(error: the settings are wrong\); see"):
        async with supervised():
            pass
    assert len(laptop.starts) == 1


async def test_a_file_that_is_no_program_is_reported(laptop):
    laptop.put_program().write_bytes(b"\0not a program")
    with pytest.raises(Unreachable, match=r"cannot run .*rustxng: Exec format error"):
        async with supervised():
            pass


async def test_a_child_that_never_gets_healthy_is_ended(laptop):
    laptop.behave(start_s=100)
    with pytest.raises(Unreachable, match="did not answer as RustXNG within 1 s"):
        async with supervised(launch=launch(laptop, start_s=1)):
            pass
    assert laptop.survivors() == []


async def test_a_child_that_ignores_sigterm_is_killed_with_its_own_children(laptop):
    laptop.behave(ignore_sigterm=True, fork=True)
    async with supervised(launch=launch(laptop, stop_s=0.3)):
        assert len(laptop.survivors()) == 3
        leaving = time.monotonic()
    assert time.monotonic() - leaving >= 0.29
    await eventually(lambda: not laptop.survivors())


async def test_cancelling_a_start_leaves_nothing_however_often(laptop):
    laptop.behave(start_s=100, ignore_sigterm=True)
    task = asyncio.create_task(supervised(launch=launch(laptop, stop_s=1000)).__aenter__())
    await eventually(lambda: laptop.starts)
    while task.cancel():
        await asyncio.sleep(0.01)
    assert laptop.survivors() == []
    assert (await laptop.runner().state()).state == "stopped"


async def test_crashes_are_restarted_ever_more_slowly_and_then_given_up(laptop, monkeypatch):
    pauses = (0, 0.2, 0.4)
    monkeypatch.setattr(supervisor, "BACK_OFF_S", pauses)
    async with supervised() as runner:
        laptop.behave(exit=101)
        os.kill(laptop.starts[0]["pid"], signal.SIGKILL)
        await eventually(lambda: len(laptop.starts) > 1)
        with pytest.raises(Failure) as raised:
            await runner.prepare(wait=True)
    assert "keeps crashing: it last exited with status 101" in raised.value.detail
    gaps = [later["at"] - earlier["at"] for earlier, later in itertools.pairwise(laptop.starts)]
    assert all(gap >= pause for gap, pause in zip(gaps, pauses, strict=True))


async def test_a_server_that_hangs_while_searched_is_replaced(laptop, monkeypatch):
    monkeypatch.setattr(supervisor, "CHECK_EVERY_S", 0.3)
    async with supervised(launch=launch(laptop, stop_s=0.1)) as runner:
        os.kill(hung := laptop.starts[0]["pid"], signal.SIGSTOP)
        async with asyncio.timeout(30):
            while len(laptop.starts) < 2:
                await runner.prepare(wait=True)
                await asyncio.sleep(0.05)
        assert not is_alive(hung)


async def test_the_log_is_bounded(laptop):
    laptop.behave(chatter=5 * child.MAX_LOG_BYTES)
    async with supervised() as runner:
        pass
    sizes = [log.stat().st_size for log in runner.board.folder.glob("rustxng*.log")]
    assert len(sizes) == 2
    assert max(sizes) <= child.MAX_LOG_BYTES
    assert runner.board.log.read_bytes().endswith(b"listening\n")


async def test_searches_keep_it_warm_but_looks_do_not_and_the_next_search_restarts_it(laptop):
    laptop.set(idle_s=1000)
    runner = laptop.runner()

    def let_pass(seconds):
        last_search = runner.board.folder / "open.lock"
        os.utime(last_search, (last_search.stat().st_mtime - seconds,) * 2)

    async with Client() as web:
        for number in range(3):
            await web.search(f"query {number}", plan="rustxng")
            let_pass(600)
            await asyncio.sleep(0.3)
        await web.status(probe=True)
        assert (await runner.state()).idle_s >= 600
        assert len(laptop.starts) == 1
        let_pass(600)
        await eventually(lambda: not laptop.survivors())
        assert (await web.search("again", plan="rustxng")).results
    assert len(laptop.starts) == 2


async def test_killing_the_supervisor_takes_the_server_and_the_next_search_starts_anew(laptop):
    laptop.behave(ignore_sigterm=True, fork=True)
    async with Client() as web:
        await web.search("one", plan="rustxng")
        os.kill(laptop.starts[0]["parent"], signal.SIGKILL)
        await eventually(lambda: not laptop.survivors())
        laptop.behave()
        assert (await web.search("two", plan="rustxng")).results


async def test_deleting_the_state_folder_stops_it(laptop):
    runner = laptop.runner()
    await runner.start()
    shutil.rmtree(runner.board.folder)
    await eventually(lambda: not laptop.survivors())


async def test_a_stop_that_comes_before_the_supervisor_is_up_is_no_failure(laptop):
    runner = laptop.runner()
    with pytest.raises(Failure):
        await runner.prepare(wait=False)
    assert await runner.stop()
    assert (await runner.state()).state == "stopped"


async def test_searches_do_not_repeat_a_failed_start_but_new_settings_or_a_command_do(laptop):
    laptop.behave(exit=1)
    for _ in range(3):
        with pytest.raises(Failure) as raised:
            await laptop.runner().prepare(wait=True)
        assert "the settings are wrong" in raised.value.detail
    assert len(laptop.starts) == 1
    laptop.set(idle_s=100)
    with pytest.raises(Failure):
        await laptop.runner().prepare(wait=True)
    assert len(laptop.starts) == 2
    laptop.behave()
    await laptop.runner().start()
    assert (await laptop.runner().state()).problem is None


async def test_a_search_comes_back_to_it_when_the_later_tiers_fail(laptop, serve, monkeypatch):
    monkeypatch.setenv("SEARXNG_URL", serve(replies(500)).url)
    async with Client() as web:
        reply = await web.search("hello", plan="rustxng,searxng")
    assert {attempt.engine: attempt.outcome for attempt in reply.attempts} == {
        "searxng": "error",
        "rustxng": "ok",
    }
