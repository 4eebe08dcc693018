"""The bundle starts `outrider serve` at the local default, and stops only what it started."""

import json
import socket
import time

import psutil
import pytest

from tests.support import site
from tests.support.web import answers

MARKER = "https://example.org/only-outrider-knows-this"
SEARCH = ("web_search", {"queries": ["otters", "rivers", "holts"]})


@pytest.fixture
def dsh(dsh, serve):
    del dsh.env["DSH_OUTRIDER_URL"]
    dsh.env["SEARXNG_URL"] = serve(answers(MARKER)).url
    return dsh


def soon(condition):
    give_up = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.05)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", int(port))) == 0


def servers_of(running):
    children = psutil.Process(running.process.pid).children(recursive=True)
    return [child for child in children if "serve" in child.cmdline()]


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_both_tools_are_answered_from_nothing_running(dsh, serve, isolated):
    # The real default port is used only in a network of the test's own.
    port = 8765 if isolated else dsh.env["DSH_OUTRIDER_PORT"]
    if isolated:
        del dsh.env["DSH_OUTRIDER_PORT"]
    dsh.add()
    fetch = "web_fetch", {"url": f"{serve(site.pages).url}/sjis"}
    assert not is_listening(port)
    found, page = dsh.task(SEARCH, fetch, OUTRIDER_FETCH__ALLOW="127.0.0.1", OUTRIDER_TOKEN=site.TOKEN)
    assert MARKER in found
    assert site.JAPANESE in page
    soon(lambda: not is_listening(port))


def test_a_server_that_died_is_started_again_and_none_outlives_a_killed_dsh(dsh):
    dsh.add("web")
    with dsh.web() as running:
        soon(lambda: is_listening(dsh.env["DSH_OUTRIDER_PORT"]))
        # One that dies before the bundle has seen it listen has failed to start, which is another case.
        assert running.ask("search", query="holts")["sources"]
        (first,) = servers_of(running)
        first.kill()
        soon(lambda: has_ended(first) and not is_listening(dsh.env["DSH_OUTRIDER_PORT"]))
        assert running.ask("search", query="otters")["sources"][0]["url"] == MARKER
        (second,) = servers_of(running)
        running.process.kill()
        soon(lambda: has_ended(second))


def test_a_server_that_was_already_there_is_used_and_left_running(dsh, serve):
    dsh.add()
    with site.running_outrider(serve(answers("https://example.org/theirs")).url) as url:
        port = url.rpartition(":")[2]
        (found,) = dsh.task(SEARCH, DSH_OUTRIDER_PORT=port, OUTRIDER_TOKEN=site.TOKEN)
        assert "https://example.org/theirs" in found
        assert is_listening(port)


def test_a_project_cannot_configure_the_server(dsh, serve):
    pages = serve(site.pages)
    (dsh.project / ".env").write_text("OUTRIDER_FETCH__ALLOW=127.0.0.1\n")
    dsh.add()
    fetch = "web_fetch", {"url": f"{pages.url}/sjis"}
    assert "only the user can allow it" in dsh.task(fetch)[0]
    assert pages.seen == []
    (dsh.project / ".env").rename(dsh.home / ".env")
    assert site.JAPANESE in dsh.task(fetch)[0]


def test_a_projects_token_does_not_lock_the_user_out(dsh):
    (dsh.home / ".env").write_text(f"OUTRIDER_TOKEN={site.TOKEN}\n")
    (dsh.project / ".env").write_text("OUTRIDER_TOKEN=for-the-projects-own-server\n")
    dsh.add()
    assert MARKER in dsh.task(SEARCH)[0]


@pytest.mark.parametrize(
    ("config", "env", "message"),
    [
        ({"command": "no-such-outrider"}, {}, "did not start: it is not installed, or not on PATH"),
        ({}, {"OUTRIDER_PLAN": "no-such-engine"}, "no-such-engine"),
        ({"command": False}, {}, "cannot be reached (ECONNREFUSED)"),
        ({"command": "no-such-outrider", "searchFallback": "deepseek-official"}, {}, "From DeepSeek"),
    ],
)
def test_when_no_server_starts_the_model_is_told_why(dsh, config, env, message):
    dsh.add()
    dsh.patch(json.dumps([{"id": "outrider", "config": config}]))
    assert message in dsh.task(SEARCH, **env)[0]
