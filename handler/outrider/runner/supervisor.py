"""The life of one server: obtain it, start it, start it again after a crash, and stop it."""

from __future__ import annotations

import asyncio
import contextlib
import time
from typing import TYPE_CHECKING

from outrider.model.errors import OutriderError, Unreachable
from outrider.runner.binaries import obtain
from outrider.runner.board import Board, Phase
from outrider.runner.child import Child, OnOutput
from outrider.runner.launch import Launch, rustxng_launch
from outrider.runner.probe import probe

if TYPE_CHECKING:
    from outrider.settings.schema import RunnerSettings

# The pause before each restart in a row. After the last, the supervisor gives up.
BACK_OFF_S = (0, 0.5, 1, 2, 4)
# A run of this length ends the row.
_STABLE_S = 60
# While it is being searched, a server that misses this many checks in a row has hung.
CHECK_EVERY_S = 5.0
_HUNG_AFTER = 3
_TICK_S = 0.2


class _Crash(Exception):
    pass


class Supervisor:
    """Whoever makes one must hold the board's claim until `run` ends."""

    def __init__(
        self,
        settings: RunnerSettings,
        board: Board,
        launch: Launch | None = None,
        on_output: OnOutput | None = None,
    ) -> None:
        self._settings, self._board, self._launch, self._on_output = settings, board, launch, on_output
        self._record = board.read()
        self._has_served = False
        self._stopping = False

    def stop(self) -> None:
        self._stopping = True

    async def run(self) -> None:
        """Returns once stopped or idle, and raises on giving up. Either way the server is gone."""
        self._announce("starting")
        work = asyncio.create_task(self._work())
        try:
            while not (work.done() or self._stopping or self._board.is_asked_to_stop()):
                await asyncio.wait([work], timeout=_TICK_S)
        finally:
            if work.cancel():
                self._announce("stopping")
            await asyncio.gather(work, return_exceptions=True)
            problem = None if work.cancelled() else _in_words(work.exception())
            self._record.pid, self._record.problem = None, problem
            self._announce("failed" if problem else "stopped")
        if problem:
            raise Unreachable(problem) from work.exception()

    async def _work(self) -> None:
        launch = self._launch
        if launch is None:
            launch = rustxng_launch(await obtain(self._settings, self._show_progress), self._settings)
        await self._keep_running(launch)

    async def _keep_running(self, launch: Launch) -> None:
        self._record.binary = launch.command[0]
        pauses = iter(BACK_OFF_S)
        while True:
            started = time.monotonic()
            child = Child(launch, self._board.log, self._on_output)
            try:
                await self._see_it_start(child, launch)
                await self._serve(child)
                self._announce("stopping")
                return
            except _Crash as crash:
                fate = str(crash)
            finally:
                await child.stop()
            said = f" ({child.last_words()})" if child.last_words() else ""
            story = f"{fate}{said}; see {self._board.log}"
            # What never started has a fault in its settings or its build, which trying again will not cure.
            if not self._has_served:
                raise Unreachable(f"RustXNG did not start: it {story}")
            if time.monotonic() - started > _STABLE_S:
                pauses = iter(BACK_OFF_S)
            if (pause := next(pauses, None)) is None:
                raise Unreachable(f"RustXNG keeps crashing: it last {story}")
            self._record.pid, self._record.problem = None, f"RustXNG {story}"
            self._announce("restarting")
            await asyncio.sleep(pause)

    async def _see_it_start(self, child: Child, launch: Launch) -> None:
        self._record.pid = child.pid
        self._announce("restarting" if self._has_served else "starting")
        give_up = time.monotonic() + launch.start_s
        while not await child.exits_within(0.02):
            found = await probe(self._settings.port, min(launch.start_s, 2))
            if found and found.version and found.version.startswith(launch.identity):
                self._record.version, self._record.engines = found.version, list(found.engines)
                return
            if time.monotonic() > give_up:
                raise _Crash(f"did not answer as RustXNG within {launch.start_s:g} s")
        raise _Crash(_ending(child))

    async def _serve(self, child: Child) -> None:
        self._record.problem = None
        self._announce("running")
        while True:
            with await self._board.open_for_searches():
                if not self._has_served:
                    self._board.note_search()
                    self._has_served = True
                await self._watch(child)
            # A search notes itself and then checks that we are open; we close and then check for a note.
            # So one that slips in now is either seen here, or sees us closed and starts afresh.
            if child.status is not None or self._is_idle():
                return

    async def _watch(self, child: Child) -> None:
        """Returns when the server is idle, or when somebody has stopped it cleanly."""
        checked, missed = time.monotonic(), 0
        while not await child.exits_within(_TICK_S):
            if self._is_idle():
                return
            since = time.monotonic() - checked
            if since >= CHECK_EVERY_S and (missed or self._board.idle_s() < since):
                checked = time.monotonic()
                found = await probe(self._settings.port, CHECK_EVERY_S)
                missed = 0 if found and found.version else missed + 1
                if missed == _HUNG_AFTER:
                    raise _Crash("stopped answering")
        if child.status != 0:
            raise _Crash(_ending(child))

    def _is_idle(self) -> bool:
        return 0 < self._settings.idle_s <= self._board.idle_s()

    def _show_progress(self, received: int, total: int | None) -> None:
        self._record.received_bytes, self._record.total_bytes = received, total
        if self._record.phase != "downloading" or time.time() - self._record.written_at > 0.1:
            self._announce("downloading")

    def _announce(self, phase: Phase) -> None:
        self._record.phase = phase
        # A full disk is no reason to stop a server that works.
        with contextlib.suppress(OSError):
            self._board.write(self._record)


def _ending(child: Child) -> str:
    status = child.status or 0
    return f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"


def _in_words(error: BaseException | None) -> str | None:
    if isinstance(error, OutriderError):
        return error.message
    return f"RustXNG's supervisor failed: {error!r}" if error else None
