"""Times a call to a backend, leaving out the waits that are our own."""

from __future__ import annotations

import asyncio
import contextlib
from collections.abc import Iterator
from contextvars import ContextVar

_current: ContextVar[Stopwatch | None] = ContextVar("stopwatch", default=None)


class Stopwatch:
    def __init__(self, now: float) -> None:
        self.started = now
        self.paused_at: float | None = None

    def attach(self) -> None:
        """Makes it the one that `own_wait` pauses in this task."""
        _current.set(self)

    def read(self, now: float) -> float:
        return (now if self.paused_at is None else self.paused_at) - self.started


@contextlib.contextmanager
def own_wait() -> Iterator[None]:
    """Marks a wait that is no fault of the backend's, such as for a lock or a turn."""
    stopwatch = _current.get()
    if stopwatch is None or stopwatch.paused_at is not None:
        yield
        return
    clock = asyncio.get_running_loop().time
    stopwatch.paused_at = began = clock()
    try:
        yield
    finally:
        stopwatch.started += clock() - began
        stopwatch.paused_at = None
