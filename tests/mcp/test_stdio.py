import contextlib
import signal
import subprocess
import sys

import orjson
import pytest

from tests.support import site
from tests.support.rpc import ENVELOPE, notification, request, text_of, tool_call
from tests.support.web import answers

COMMAND = [sys.executable, "-m", "outrider", "mcp"]
# For calls that must finish after the input has ended, however busy the machine.
PATIENT = (
    "from outrider import cli; from outrider.api.dialects.mcp import stdio;"
    " stdio._LAST_REPLIES_S = 50; cli.main(['mcp'])"
)


def lines(*messages):
    return b"".join(orjson.dumps(message) + b"\n" for message in messages)


@contextlib.contextmanager
def session(engine_url, command=COMMAND):
    environment = site.environment(engine_url, OUTRIDER_DEADLINE_MS="600000")
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, env=environment, **pipes) as server:
        try:
            yield server
        finally:
            server.kill()


def send(server, *messages):
    server.stdin.write(lines(*messages))
    server.stdin.flush()


def receive(server):
    return orjson.loads(server.stdout.readline())


def test_a_file_of_untidy_lines_is_answered_in_utf8_whatever_the_locale(serve, tmp_path):
    engine = serve(answers("https://example.org/a"))
    requests = tmp_path / "requests"
    requests.write_bytes(
        b"\xef\xbb\xbf"
        + lines(request("initialize", "first"), notification("notifications/initialized"))
        + b"\r\nnot json\r\n"
        + lines(tool_call("web_search", "huge", query="x" * 3_000_000))
        + lines(request("server/discover", "discover", _meta=ENVELOPE))
        + lines(tool_call("web_fetch", "page", url=serve(site.pages).url + "/sjis"))
        + orjson.dumps(tool_call("web_search", "last", query="川獺"))
    )
    environment = site.environment(engine.url, LC_ALL="C", PYTHONIOENCODING="ascii", PYTHONUTF8="0")
    with requests.open("rb") as source:
        done = subprocess.run(
            [sys.executable, "-c", PATIENT], stdin=source, capture_output=True, env=environment, check=True
        )
    replies = [orjson.loads(line) for line in done.stdout.splitlines()]
    results = {reply["id"]: reply["result"] for reply in replies if "result" in reply}
    assert results.keys() == {"first", "discover", "page", "last"}
    assert [reply["error"]["code"] for reply in replies if "error" in reply] == [-32700, -32600]
    assert site.JAPANESE in text_of(results["page"])
    assert engine.seen[0].query["q"] == "川獺"
    assert done.stderr == b""


def test_calls_overlap_and_one_can_be_cancelled(serve):
    engine, page = site.Hanging(), site.Hanging()
    with session(serve(engine).url) as server:
        send(server, tool_call("web_search", 1, query="x"), tool_call("web_fetch", "1", url=serve(page).url))
        assert engine.arrived.wait(30)
        assert page.arrived.wait(30)
        send(server, notification("notifications/cancelled", requestId=1))
        assert engine.dropped.wait(30)
        send(server, notification("notifications/cancelled", requestId=[]), request("ping", 2))
        assert receive(server)["id"] == 2
        assert not page.dropped.is_set()
        send(server, notification("notifications/cancelled", requestId="1"))
        assert server.communicate(timeout=30) == (b"", b"")
        assert server.returncode == 0


NOISY = """
import os, subprocess, sys
from outrider import Client
from outrider.cli import main
from outrider.api.dialects.mcp import stdio

run_search = Client.run_search

async def noisy(self, *args, **options):
    print("by print")
    os.write(1, b"by descriptor\\n")
    subprocess.run([sys.executable, "-c", "import sys; print('by child', repr(sys.stdin.read()))"])
    return await run_search(self, *args, **options)

Client.run_search = noisy
stdio._LAST_REPLIES_S = 0.05
main(["mcp"])
"""


def test_only_protocol_reaches_stdout_and_a_hung_call_does_not_outlive_the_input(serve):
    engine = site.Hanging()
    with session(serve(engine).url, [sys.executable, "-c", NOISY]) as server:
        send(server, tool_call("web_search", query="x"), request("ping", 2))
        assert engine.arrived.wait(30)
        out, err = server.communicate(timeout=30)
    ping, hung = map(orjson.loads, out.splitlines())
    assert (server.returncode, ping) == (0, {"jsonrpc": "2.0", "id": 2, "result": {}})
    assert (hung["id"], hung["error"]["message"][:11]) == (1, "input ended")
    assert err.splitlines() == [b"by print", b"by descriptor", b"by child ''"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send one process a Ctrl-C")
def test_ctrl_c_ends_it_without_a_traceback(serve):
    engine = site.Hanging()
    with session(serve(engine).url) as server:
        send(server, tool_call("web_search", query="x"))
        assert engine.arrived.wait(30)
        server.send_signal(signal.SIGINT)
        assert (server.wait(30), server.stderr.read().strip()) == (1, b"Aborted!")


def test_bad_settings_end_it_with_the_cause_on_stderr():
    done = subprocess.run(COMMAND, input=b"", capture_output=True, env=site.environment("nonsense"))
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"SEARXNG_URL" in done.stderr
