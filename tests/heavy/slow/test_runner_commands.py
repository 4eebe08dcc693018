"""The commands, as real processes."""

import asyncio
import json
import signal
import ssl
import subprocess
import sys
import threading

import pytest
import trustme
from aiohttp import web

from outrider.runner import releases
from outrider.runner.board import Board, Record
from outrider.support.folders import data_folder
from tests.support import rustxng
from tests.support.rustxng import is_alive, redirect, until
from tests.support.web import answers, replies

laptop = rustxng.laptop
pytestmark = rustxng.posix_only
SEARCH = ("search", "hello", "--plan", "rustxng")


def hold_the_download(laptop):
    """Sends half of it, and the rest once the event is set."""
    go_on, content = threading.Event(), laptop.program_text(releases.PINNED)

    async def handler(request):
        response = web.StreamResponse(headers={"Content-Length": str(len(content))})
        await response.prepare(request)
        await response.write(content[:50])
        while not go_on.is_set():
            await asyncio.sleep(0.02)
        await response.write(content[50:])
        return response

    laptop.releases.faults["asset"] = handler
    return go_on


def test_a_first_search_downloads_outside_its_deadline_and_leaves_it_warm(laptop):
    laptop.behave(start_s=2.1)
    first = laptop.outrider(*SEARCH, "--deadline-ms", "2000", "--json")
    assert json.loads(first.stdout)["results"][0]["title"] == "hello"
    assert first.stderr.endswith("Starting RustXNG...\n")
    second = laptop.outrider(*SEARCH)
    assert (second.returncode, second.stderr) == (0, "")
    [start] = laptop.starts
    status = json.loads(laptop.outrider("rustxng", "status", "--json").stdout)
    assert status.pop("idle_s") >= 0
    assert status == {
        "state": "running",
        "url": f"http://127.0.0.1:{laptop.port}",
        "version": "RustXNG 0.33.0",
        "engines": ["mwmbl"],
        "pid": start["pid"],
        "binary": str(releases.installed_path(releases.PINNED)),
        "problem": None,
        "log": str(Board(laptop.port).log),
    }
    assert laptop.outrider("rustxng", "stop").returncode == 0
    assert not is_alive(start["pid"])


def test_eight_processes_cause_one_download_and_one_start(laptop):
    searches = [laptop.spawn(*SEARCH) for _ in range(8)]
    assert [search.wait(60) for search in searches] == [0] * 8
    assert (len(laptop.starts), len(laptop.releases.downloads)) == (1, 1)


def test_a_later_tier_answers_during_the_download(laptop, serve, monkeypatch):
    monkeypatch.setenv("SEARXNG_URL", serve(answers("https://spare.example/")).url)
    go_on = hold_the_download(laptop)
    search = ("search", "hello", "--plan", "rustxng,searxng", "--json")
    attempts = json.loads(laptop.outrider(*search).stdout)["attempts"]
    assert [attempt["outcome"] for attempt in attempts] == ["skipped", "ok"]
    assert "being downloaded" in attempts[0]["detail"]
    go_on.set()
    until(Board(laptop.port).is_open)
    assert json.loads(laptop.outrider(*search).stdout)["results"][0]["engines"] == ["rustxng"]


def test_a_bad_download_is_reported_once_by_the_search(laptop):
    laptop.releases.faults["asset"] = replies(body=b"tampered")
    result = laptop.outrider(*SEARCH, "--json")
    assert result.returncode == 1
    assert "SHA-256" in json.loads(result.stdout)["error"]["attempts"][0]["detail"]
    assert "Traceback" not in result.stderr
    assert (len(laptop.releases.downloads), releases.installed_tags(), laptop.starts) == (1, [], [])


def test_it_stops_when_idle_though_its_starter_was_killed(laptop):
    laptop.set(idle_s=0.5)
    go_on = hold_the_download(laptop)
    starter = laptop.spawn(*SEARCH)
    assert starter.stderr.readline() == "Downloading RustXNG...\n"
    starter.kill()
    # Returns only if the supervisor holds none of the starter's pipes.
    starter.communicate(timeout=30)
    go_on.set()
    until(lambda: laptop.starts and not laptop.survivors())
    assert (laptop.folder / "asked").exists()


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP", "SIGKILL"])
def test_run_takes_the_child_with_it(laptop, name):
    laptop.put_program()
    command = laptop.spawn("rustxng", "run")
    until(Board(laptop.port).is_open)
    command.send_signal(signal.Signals[name])
    _, shown = command.communicate(timeout=30)
    until(lambda: not laptop.survivors())
    if name != "SIGKILL":
        assert command.returncode == 0
        assert (laptop.folder / "asked").exists()
        assert "\n listening\n" in "\n" + shown


def test_stop_ends_run(laptop):
    command = laptop.spawn("rustxng", "run")
    until(Board(laptop.port).is_open)
    assert laptop.outrider("rustxng", "stop").returncode == 0
    assert command.wait(30) == 0


def test_a_reused_pid_is_never_signalled(laptop):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as bystander:
        board = Board(laptop.port)
        with board.claim(""):
            board.write(Record("running", pid=bystander.pid))
        assert "not running" in laptop.outrider("rustxng", "stop").stderr
        bystander.communicate(b"\n")
    assert bystander.returncode == 0


def test_installs_at_once_or_after_a_killed_one_end_with_one_whole_binary(laptop):
    go_on = hold_the_download(laptop)
    killed = laptop.spawn("rustxng", "install")
    assert killed.stderr.readline() == "Downloading RustXNG...\n"
    others = [laptop.spawn("rustxng", "install") for _ in range(2)]
    killed.kill()
    assert releases.installed_tags() == []
    go_on.set()
    assert [other.wait(60) for other in others] == [0, 0]
    assert releases.is_intact(releases.installed_path(releases.PINNED))
    assert len(laptop.releases.downloads) == 2
    assert not list(data_folder().rglob("*.part"))


def test_https_is_verified_and_never_stepped_down_from(laptop, serve, monkeypatch):
    async def step_down(request):
        return redirect(laptop.releases.url)

    authority, server_side = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(server_side)
    laptop.set(release_url=serve(step_down, tls=server_side).url)
    assert "set SSL_CERT_FILE" in laptop.outrider("rustxng", "install").stderr
    with authority.cert_pem.tempfile() as pem:
        monkeypatch.setenv("SSL_CERT_FILE", pem)
        assert "redirects to http:" in laptop.outrider("rustxng", "install").stderr
    assert laptop.releases.server.seen == []
