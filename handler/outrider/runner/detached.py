"""The supervisor as a process of its own, which outlives the command that needed it."""

from __future__ import annotations

import asyncio
import contextlib
import dataclasses
import os
import re
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from typing import BinaryIO

import orjson

from outrider.model.errors import OutriderError
from outrider.runner.board import Board
from outrider.runner.supervisor import Supervisor
from outrider.settings.schema import RunnerSettings

# Not an argument, which every user of the machine could read: the release address may hold a password.
_SETTINGS_VARIABLE = "OUTRIDER_SUPERVISE"
_WITHHELD = re.compile("^(OUTRIDER|SEARXNG|RUSTXNG)_|KEY|TOKEN|SECRET|PASSWORD", re.IGNORECASE)


def detach(settings: RunnerSettings, board: Board, claim: BinaryIO) -> None:
    """The claim becomes the process's stdin, so it is never free for a second starter to take."""
    environment = {name: value for name, value in os.environ.items() if not _WITHHELD.search(name)}
    environment[_SETTINGS_VARIABLE] = orjson.dumps(dataclasses.asdict(settings)).decode()
    # It must find Outrider wherever we did.
    environment["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, sys.path))
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
    with board.supervisor_log.open("wb") as log:
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", "outrider.runner"],
            stdin=claim,
            stdout=log,
            stderr=log,
            env=environment,
            cwd=board.folder,
            start_new_session=True,
            creationflags=flags,
        )
    # A long-lived starter would otherwise collect zombies.
    threading.Thread(target=process.wait, name="outrider-reaper", daemon=True).start()


def main() -> None:
    settings = RunnerSettings(**orjson.loads(os.environ[_SETTINGS_VARIABLE]))
    supervisor = Supervisor(settings, Board(settings.port))
    # The board has the cause of a failure.
    with on_exit_signals(supervisor.stop), contextlib.suppress(OutriderError):
        asyncio.run(supervisor.run())


@contextlib.contextmanager
def on_exit_signals(act: Callable[[], object]) -> Iterator[None]:
    names = ("SIGINT", "SIGTERM", "SIGBREAK" if sys.platform == "win32" else "SIGHUP")
    earlier = {number: signal.getsignal(number) for number in (signal.Signals[name] for name in names)}
    for number, handler in earlier.items():
        # Under nohup, a hang-up is meant to be ignored.
        if (number.name, handler) != ("SIGHUP", signal.SIG_IGN):
            signal.signal(number, lambda *_: act())
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
