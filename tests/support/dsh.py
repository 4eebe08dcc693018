"""The real `dsh` command in a scratch home, and a scripted model."""

import contextlib
import json
import os
import re
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

import pytest
from aiohttp import web

from tests.support.needs import ROOT
from tests.support.web import Loopback, free_port

BUNDLE = ROOT / "deploy/dsh"
PROBE = ROOT / "tests/heavy/dsh/probe"
_PNPM = ROOT / "tests/heavy/dsh/.node_cache/bin/pnpm"
_DSH = Path(sys.executable).with_name("dsh")


def nobody():
    return f"http://127.0.0.1:{free_port()}"


class Model:
    """Makes the given tool calls, and keeps what it is shown of them. It speaks the Messages API."""

    def __init__(self, calls):
        self._calls = calls
        self.results = None

    async def __call__(self, request):
        asked = await request.json()
        blocks = [block for message in asked["messages"] for block in message["content"]]
        results = [block for block in blocks if isinstance(block, dict) and block["type"] == "tool_result"]
        if results:
            results.sort(key=lambda block: block["tool_use_id"])
            self.results = ["".join(part["text"] for part in block["content"]) for block in results]
        if results or not asked.get("tools"):
            reason, said = (
                "end_turn",
                [({"type": "text", "text": ""}, {"type": "text_delta", "text": "Done."})],
            )
        else:
            reason = "tool_use"
            said = [
                (
                    {"type": "tool_use", "id": f"call_{index}", "name": name, "input": {}},
                    {"type": "input_json_delta", "partial_json": json.dumps(arguments)},
                )
                for index, (name, arguments) in enumerate(self._calls)
            ]
        usage = {"input_tokens": 1, "output_tokens": 1}
        events = [{"type": "message_start", "message": {"id": "m", "role": "assistant", "usage": usage}}]
        for index, (block, delta) in enumerate(said):
            events += [
                {"type": "content_block_start", "index": index, "content_block": block},
                {"type": "content_block_delta", "index": index, "delta": delta},
                {"type": "content_block_stop", "index": index},
            ]
        events += [
            {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": usage},
            {"type": "message_stop"},
        ]
        text = "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)
        return web.Response(text=text, content_type="text/event-stream")


class Harness:
    """DSH gets nothing of the user's, no telemetry, and no address but loopback ones of the test's."""

    def __init__(self, folder):
        if not (_DSH.exists() and _PNPM.exists()):
            stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
            stop("DeepSeek Harness needs `uv sync --group dsh` and tests/heavy/dsh/install.sh")
        self.home, self.project = folder / "dsh", folder / "project"
        self.home.mkdir()
        self.project.mkdir()
        self.env = {
            "PATH": os.pathsep.join([str(_PNPM.parent), str(_DSH.parent), os.environ["PATH"]]),
            "HOME": str(folder),
            "DSH_HOME": str(self.home),
            "DSH_TELEMETRY_DISABLED": "1",
            "DSH_OUTRIDER_URL": nobody(),
            "DSH_OUTRIDER_PORT": str(free_port()),
            "DEEPSEEK_API_KEY": "dummy",
            "DEEPSEEK_BASE_URL": nobody(),
            "DEEPSEEK_SEARCH_BASE_URL": nobody(),
            "OUTRIDER_PLAN": "searxng",
            "SEARXNG_URL": nobody(),
            "PYTHONPATH": os.environ["PYTHONPATH"],
            "LOOPBACK_GUARD_LOG": os.environ["LOOPBACK_GUARD_LOG"],
            "npm_config_offline": "true",
            "npm_config_update_notifier": "false",
        }

    def run(self, *arguments, **env):
        done = subprocess.run(
            [_DSH, *arguments], env=self.env | env, cwd=self.project, capture_output=True, encoding="utf-8"
        )
        if done.returncode:
            raise ChildProcessError(done.stdout + done.stderr)
        return done.stdout

    def add(self, profile="headless"):
        self.run("plugin", "--profile", profile, "add", f"file:{BUNDLE}", f"file:{PROBE}")

    def patch(self, text):
        (self.home / "cordis.patch.yml").write_text(text, "utf-8")

    def task(self, *calls, **env):
        """What the model was shown of each call. DSH exits 0 even when a tool fails."""
        model = Model(calls)
        with contextlib.closing(Loopback(model)) as server:
            self.run("--profile", "headless", "Go.", DEEPSEEK_BASE_URL=server.url, **env)
        return model.results

    @contextlib.contextmanager
    def web(self, **env):
        """Runs the `web` profile."""
        port, log = free_port(), self.home / "web.log"
        command = [_DSH, "--profile", "web", "--no-open", "--port", str(free_port())]
        env = self.env | env | {"PROBE_PORT": str(port)}
        with (
            log.open("wb") as output,
            subprocess.Popen(command, env=env, cwd=self.project, stdout=output, stderr=output) as process,
        ):
            try:
                give_up = time.monotonic() + 90
                while not (announced := re.search(r"dsh web: (\S+)\s", log.read_text("utf-8"))):
                    assert process.poll() is None, log.read_text("utf-8")
                    assert time.monotonic() < give_up, log.read_text("utf-8")
                    time.sleep(0.05)
                yield Running(process, announced[1], port)
            finally:
                process.kill()


class Running:
    def __init__(self, process, url, probe_port):
        self.process, self.url, self._probe_port = process, url, probe_port

    def ask(self, action, **fields):
        """Runs one of the probe's actions."""
        address = f"http://127.0.0.1:{self._probe_port}/{action}"
        with urllib.request.urlopen(address, json.dumps(fields).encode(), timeout=60) as response:
            return json.load(response)
