"""Starts a process that cannot outlive us, even if we are killed outright, and nor can its children."""

from __future__ import annotations

import contextlib
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

if sys.platform == "win32":
    from outrider.support.windows_job import WindowsJob

    class Tether:
        """A job object, which Windows empties when our handle to it closes."""

        def __init__(self) -> None:
            self._job = WindowsJob()

        def start(self, command: Sequence[str], env: Mapping[str, str], cwd: Path) -> subprocess.Popen[bytes]:
            process = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                bufsize=0,
                env=env,
                cwd=cwd,
                creationflags=subprocess.CREATE_NO_WINDOW,
            )
            self._job.add(process.pid)
            return process

        def ask_to_exit(self) -> None:
            """Windows has no gentle way to ask a process that shares no console with us."""
            self._job.terminate()

        def cut(self) -> None:
            self._job.close()

else:
    import os
    import signal

    class Tether:
        """A shell that leads a process group, and kills that group when its pipe from us closes.

        We reap the shell last. Until then the group's number cannot be reused, so a signal cannot stray.
        """

        def __init__(self) -> None:
            self._leader = subprocess.Popen(
                ["/bin/sh", "-c", "trap '' HUP INT TERM; read -r line; kill -s KILL 0"],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env={},
                cwd="/",
                process_group=0,
            )

        def start(self, command: Sequence[str], env: Mapping[str, str], cwd: Path) -> subprocess.Popen[bytes]:
            return subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                bufsize=0,
                env=env,
                cwd=cwd,
                process_group=self._leader.pid,
            )

        def ask_to_exit(self) -> None:
            self._signal(signal.SIGTERM)

        def cut(self) -> None:
            self._signal(signal.SIGKILL)
            self._leader.communicate()

        def _signal(self, number: int) -> None:
            # macOS says "not permitted" of a group that holds only zombies.
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._leader.pid, number)
