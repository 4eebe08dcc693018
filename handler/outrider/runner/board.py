"""The files through which one port's supervisor and its users talk.

Who is alive is told by locks, never by a pid, so nothing that a crash or a reboot leaves behind can mislead.
"""

from __future__ import annotations

import contextlib
import os
import sys
import time
from dataclasses import dataclass, field
from typing import BinaryIO, Literal

import orjson

from outrider.runner.locks import is_locked, lock, try_lock
from outrider.support.folders import is_absent, state_folder

Phase = Literal[
    "stopped", "launching", "downloading", "starting", "running", "restarting", "stopping", "failed"
]


@dataclass(slots=True)
class Record:
    """What the supervisor last said."""

    phase: Phase = "stopped"
    claimed_at: float = 0
    written_at: float = 0
    # A digest of the settings that it was started with.
    settings: str = ""
    binary: str | None = None
    pid: int | None = None
    version: str | None = None
    engines: list[str] = field(default_factory=list)
    received_bytes: int = 0
    total_bytes: int | None = None
    problem: str | None = None


class Board:
    def __init__(self, port: int) -> None:
        self.folder = state_folder() / f"rustxng-{port}"
        self.log = self.folder / "rustxng.log"
        self.supervisor_log = self.folder / "supervisor.log"
        self._record = self.folder / "state.json"
        # Locked for as long as a supervisor lives.
        self._claim = self.folder / "supervisor.lock"
        # Locked while the server takes searches. Its modification time is that of the last one.
        self._open = self.folder / "open.lock"
        self._stop = self.folder / "stop"

    def claim(self, settings: str) -> BinaryIO | None:
        """The right to supervise this port, unless another has it."""
        self.folder.mkdir(0o700, parents=True, exist_ok=True)
        if claim := try_lock(self._claim):
            try:
                self._stop.unlink(missing_ok=True)
                # The last failure stays on show until this try has an outcome of its own.
                last = self.read()
                problem = last.problem if last.settings == settings else None
                self.write(Record("launching", time.time(), settings=settings, problem=problem))
            except OSError:
                claim.close()
                raise
        return claim

    def check_readable(self) -> None:
        """Raises OSError where a supervisor could be running unseen."""
        if not is_absent(self._claim):
            # Not by opening it, which on Windows a claim forbids.
            self._claim.stat()

    def is_claimed(self) -> bool:
        return is_locked(self._claim)

    async def open_for_searches(self) -> BinaryIO:
        return await lock(self._open)

    def is_open(self) -> bool:
        return is_locked(self._open)

    def note_search(self) -> None:
        with contextlib.suppress(OSError):
            os.utime(self._open)

    def idle_s(self) -> float:
        try:
            return max(time.time() - self._open.stat().st_mtime, 0)
        except OSError:
            return 0

    def ask_to_stop(self) -> None:
        self._stop.touch()

    def is_asked_to_stop(self) -> bool:
        """Deleting the folder asks too, since nobody could reach the supervisor after that."""
        return self._stop.exists() or not self._claim.exists()

    def read(self) -> Record:
        try:
            return Record(**orjson.loads(self._record.read_bytes()))
        except (OSError, ValueError, TypeError):
            return Record()

    def write(self, record: Record) -> None:
        record.written_at = time.time()
        draft = self._record.with_suffix(".new")
        draft.write_bytes(orjson.dumps(record))
        # Windows refuses to replace a file while somebody reads it.
        for _ in range(20 if sys.platform == "win32" else 0):
            with contextlib.suppress(PermissionError):
                draft.replace(self._record)
                return
            time.sleep(0.005)
        draft.replace(self._record)

    def forget(self) -> None:
        with contextlib.suppress(OSError):
            self._record.unlink()
