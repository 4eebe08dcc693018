"""One run of the server: its process and its bounded log."""

from __future__ import annotations

import asyncio
import contextlib
import threading
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from outrider.model.errors import Unreachable
from outrider.runner.launch import Launch, bare_environment
from outrider.runner.tether import Tether
from outrider.support.text import one_line

MAX_LOG_BYTES = 1_000_000
_CHUNK_BYTES = 65_536

OnOutput = Callable[[bytes], object]


class Child:
    """Watched by threads, as asyncio's own subprocesses do not work on every loop that a host may run."""

    def __init__(self, launch: Launch, log: Path, on_output: OnOutput | None = None) -> None:
        self._launch, self._log, self._on_output = launch, log, on_output
        self._tail = b""
        self._tether = Tether()
        try:
            environment = {**bare_environment(), **launch.environment}
            self._process = self._tether.start(launch.command, environment, log.parent)
        except OSError as error:
            self._tether.cut()
            raise Unreachable(f"cannot run {launch.command[0]}: {error.strerror}") from None
        self.pid = self._process.pid
        status: Future[int] = Future()
        status.set_running_or_notify_cancel()
        self._exited = asyncio.wrap_future(status)
        self._copier = threading.Thread(target=self._copy_output, daemon=True)
        self._copier.start()
        self._reaper = threading.Thread(target=lambda: status.set_result(self._process.wait()), daemon=True)
        self._reaper.start()

    @property
    def status(self) -> int | None:
        return self._process.returncode

    async def exits_within(self, seconds: float) -> bool:
        await asyncio.wait([self._exited], timeout=seconds)
        return self._exited.done()

    async def stop(self) -> None:
        """Asks, waits, then kills. Cancelling it only skips the wait."""
        try:
            self._tether.ask_to_exit()
            await self.exits_within(self._launch.stop_s)
        finally:
            self._tether.cut()
            self._process.kill()
            self._reaper.join()
            self._copier.join(1)

    def last_words(self) -> str:
        lines = self._tail.decode("utf-8", "replace").strip().splitlines()
        errors = [line for line in lines if line.lower().startswith("error")]
        return one_line((errors or lines or [""])[-1])[:160]

    def _copy_output(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            while chunk := output.read(_CHUNK_BYTES):
                self._tail = (self._tail + chunk)[-2000:]
                # A full disk must not stop the reading, or the server would block on its next line.
                with contextlib.suppress(OSError):
                    self._append(chunk)
                if self._on_output:
                    with contextlib.suppress(OSError):
                        self._on_output(chunk)

    def _append(self, chunk: bytes) -> None:
        if self._log.exists() and self._log.stat().st_size + len(chunk) > MAX_LOG_BYTES:
            self._log.replace(self._log.with_suffix(".old.log"))
        with self._log.open("ab") as log:
            log.write(chunk)
