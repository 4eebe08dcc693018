"""What searches and commands use: has a RustXNG started, tells how it is, and has it stopped."""

from __future__ import annotations

import asyncio
import contextlib
import dataclasses
import hashlib
import os
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, BinaryIO, Literal

from outrider.model.attempt import Failure
from outrider.model.errors import OutriderError, Unreachable
from outrider.runner.binaries import anchored, at_hand
from outrider.runner.board import Board, Record
from outrider.runner.detached import detach
from outrider.runner.probe import RUSTXNG, Listener, address, probe

if TYPE_CHECKING:
    from outrider.settings.schema import RunnerSettings

# After a failed start, searches get its cause for this long, not another download or crash.
RETRY_AFTER_S = 30.0
# How long after a start begins a search with a later tier still waits for it.
PATIENCE_S = 0.8
# How long a look at the port holds good for a server that is not ours.
_TRUST_S = 5.0
_PROBE_S = 3.0
_STOP_S = 15.0
POLL_S = 0.02

OnWait = Callable[[Record], object]
State = Literal[
    "stopped", "downloading", "starting", "running", "restarting", "stopping", "failed", "external"
]


@dataclass(slots=True)
class RunnerState:
    # "external" is a RustXNG that somebody else started: it is used, and never stopped.
    state: State
    url: str
    version: str | None = None
    engines: list[str] = field(default_factory=list)
    pid: int | None = None
    binary: str | None = None
    # Seconds since the last search.
    idle_s: int | None = None
    problem: str | None = None
    log: str | None = None

    def to_dict(self) -> dict[str, Any]:
        return dataclasses.asdict(self)


class Runner:
    """The local RustXNG on one port. Holds no socket or task, so any loop or process may make one."""

    def __init__(self, settings: RunnerSettings) -> None:
        self.settings = anchored(settings)
        self.url = address(settings.port)
        self.board = Board(settings.port)
        self._digest = hashlib.sha256(repr(vars(self.settings)).encode()).hexdigest()[:16]
        self._adopted: Listener | None = None
        self._adopted_until = 0.0

    async def prepare(self, *, wait: bool) -> None:
        """Call before each search. Without `wait`, a start goes on behind a `skipped` failure."""
        if self._is_open():
            return
        try:
            on_wait, probe_s = (None, _PROBE_S) if wait else (self._skip_if_slow, PATIENCE_S)
            await self._start(time.time() - RETRY_AFTER_S, on_wait, probe_s)
        except OutriderError as error:
            raise Failure("unreachable", error.message) from None

    def lost(self) -> None:
        """A connection failed, so what we know of the port is stale."""
        self._adopted = None

    async def start(self, on_wait: OnWait | None = None) -> None:
        """Waits until it takes searches, trying afresh whatever failed before."""
        self.lost()
        await self._start(time.time(), on_wait, _PROBE_S)

    async def stop(self) -> bool:
        """Whether there was one of ours to stop. Only its own supervisor ever signals a process."""
        with self._using_the_board():
            self.board.check_readable()
            if not self.board.is_claimed():
                self.board.forget()
                return False
            claimed_at, give_up = self.board.read().claimed_at, time.monotonic() + _STOP_S
            self.board.ask_to_stop()
        while self.board.is_claimed() and self.board.read().claimed_at == claimed_at:
            if time.monotonic() > give_up:
                raise Unreachable(f"RustXNG's supervisor has not stopped in {_STOP_S:g} s; is it suspended?")
            await asyncio.sleep(POLL_S)
        return True

    async def state(self) -> RunnerState:
        """Starts and downloads nothing, and does not count as a search."""
        self.lost()
        log = str(self.board.log) if os.path.exists(self.board.log) else None
        try:
            with self._using_the_board():
                self.board.check_readable()
            if found := await self.external():
                return RunnerState("external", self.url, found.version, list(found.engines))
            if self.board.is_claimed():
                return self._supervised_state(log)
            binary = at_hand(self.settings)
        except OutriderError as error:
            return RunnerState("failed", self.url, problem=error.message, log=log)
        problem = self._failure(since=0)
        return RunnerState(
            "failed" if problem else "stopped",
            self.url,
            binary=str(binary) if binary else None,
            problem=problem,
            log=log,
        )

    async def external(self, timeout_s: float = _PROBE_S) -> Listener | None:
        """A RustXNG on the port that no supervisor of ours runs. Raises if something else is there."""
        if self.board.is_claimed():
            return None
        if self._adopted and time.monotonic() < self._adopted_until:
            return self._adopted
        found = await probe(self.settings.port, timeout_s)
        # Another caller may have started ours meanwhile.
        if not found or self.board.is_claimed():
            return None
        if not found.version.startswith(RUSTXNG):
            raise Unreachable(
                f"port {self.settings.port} is taken by something that does not answer as RustXNG; "
                "stop that, or set runner.port"
            )
        self._adopted, self._adopted_until = found, time.monotonic() + _TRUST_S
        return found

    def claim(self) -> BinaryIO | None:
        with self._using_the_board():
            return self.board.claim(self._digest)

    async def _start(self, failures_since: float, on_wait: OnWait | None, probe_s: float) -> None:
        launched = False
        while not self._is_open() and not await self.external(probe_s):
            if not self.board.is_claimed():
                at_hand(self.settings)
                if problem := self._failure(failures_since):
                    raise Unreachable(problem)
                if launched:
                    raise Unreachable("RustXNG was stopped while it was starting")
                if claim := self.claim():
                    with claim, self._using_the_board():
                        detach(self.settings, self.board, claim)
                    launched = True
            if on_wait and self.board.is_claimed():
                on_wait(self.board.read())
            await asyncio.sleep(POLL_S)

    def _is_open(self) -> bool:
        # In this order: see Supervisor._serve.
        self.board.note_search()
        return self.board.is_open()

    def _skip_if_slow(self, record: Record) -> None:
        if record.phase == "downloading" or not (record.binary or at_hand(self.settings)):
            share = f" ({record.received_bytes / record.total_bytes:.0%})" if record.total_bytes else ""
            doing = f"downloaded{share}"
        elif abs(time.time() - _began(record)) > PATIENCE_S:
            doing = "started"
        else:
            return
        earlier = f"; last time: {record.problem}" if record.problem else ""
        raise Failure(
            "skipped", f"RustXNG is being {doing} for later searches{earlier}", blameless=True, passing=True
        )

    def _failure(self, since: float) -> str | None:
        """Why the last supervisor with these settings, now gone, gave up."""
        record = self.board.read()
        if record.settings != self._digest or not since <= record.written_at <= time.time():
            return None
        if record.phase == "launching" and not self.board.is_claimed():
            return f"RustXNG's supervisor did not start; see {self.board.supervisor_log}"
        return record.problem if record.phase == "failed" else None

    def _supervised_state(self, log: str | None) -> RunnerState:
        record = self.board.read()
        return RunnerState(
            "starting" if record.phase == "launching" else record.phase,
            self.url,
            record.version,
            record.engines,
            record.pid,
            record.binary,
            int(self.board.idle_s()) if record.phase == "running" else None,
            record.problem,
            log,
        )

    @contextlib.contextmanager
    def _using_the_board(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            place = error.filename or self.board.folder
            raise Unreachable(f"cannot supervise RustXNG: {place}: {error.strerror}") from None


def _began(record: Record) -> float:
    return record.claimed_at if record.phase in ("launching", "starting") else record.written_at
