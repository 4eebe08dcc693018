"""Lets callers that want the same thing at the same time share the work."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from outrider.model.errors import DeadlineExceeded, OutriderError
from outrider.support.tasks import cancel

T = TypeVar("T")


@dataclass(eq=False)
class _Flight(Generic[T]):
    task: asyncio.Task[T]
    deadline: float
    callers: int = 0


class Flights(Generic[T]):
    """Belongs to one event loop. The work ends when its last caller leaves."""

    def __init__(self) -> None:
        self._flights: dict[Hashable, _Flight[T]] = {}

    async def share(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, T]], deadline: float) -> T:
        """`work` must end by `deadline`. Raises TimeoutError if another caller's outlasts it."""
        allowed = deadline - asyncio.get_running_loop().time()
        while True:
            flight = self._flights.get(key)
            if flight is None or flight.task.done():
                flight = self._flights[key] = _Flight(asyncio.create_task(work()), deadline)
            try:
                await self._wait(key, flight, deadline)
                return flight.task.result()
            except DeadlineExceeded:
                # That was the deadline of whoever began it, and this caller may have much of its own left.
                if deadline - flight.deadline <= max(allowed / 4, 0):
                    raise
            finally:
                # The task keeps its error, whose traceback keeps this frame: a cycle, unless we let go.
                del flight

    async def aclose(self) -> None:
        await cancel([flight.task for flight in self._flights.values()])

    async def _wait(self, key: Hashable, flight: _Flight[T], deadline: float) -> None:
        flight.callers += 1
        try:
            async with asyncio.timeout_at(deadline if deadline < flight.deadline else None):
                await asyncio.wait([flight.task])
        finally:
            flight.callers -= 1
            if not flight.callers:
                if self._flights.get(key) is flight:
                    del self._flights[key]
                await cancel([flight.task])
                if not flight.task.cancelled():
                    # Marks it as seen, for a caller that is being cancelled.
                    flight.task.exception()
        if flight.task.cancelled():
            raise OutriderError("the client was closed")
