"""Single flight: callers that want the same thing at the same time share the work."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from typing import Any, Generic, TypeVar

from outrider.model.errors import DeadlineExceeded, OutriderError
from outrider.support.tasks import cancel

T = TypeVar("T")

# Takes a partial result, such as one engine's answer to a stream.
OnPart = Callable[[Any], object]
# Each caller waits for its future.
_Callers = dict[asyncio.Future[None], OnPart | None]
# A caller stays this long past its own deadline to see a flight end, and so learn what was tried.
_OVERRUN_S = 0.02


def is_as_patient(allowed_s: float, other_s: float) -> bool:
    """Whether work that is allowed the first time will do as well as work that is allowed the second."""
    return allowed_s >= other_s * 7 / 8


class _Flight(Generic[T]):
    def __init__(self, work: Callable[[OnPart], Awaitable[T]], allowed_s: float, deadline: float) -> None:
        self.allowed_s, self.deadline = allowed_s, deadline
        self.parts: list[object] = []
        self.callers: _Callers = {}
        # Not given `self`: an error's traceback would then keep the flight, and the flight the error.
        self.task = asyncio.create_task(_run(work, self.parts, self.callers))


async def _run(work: Callable[[OnPart], Awaitable[T]], parts: list[object], callers: _Callers) -> T:
    def publish(part: object) -> None:
        parts.append(part)
        for on_part in filter(None, callers.values()):
            on_part(part)

    try:
        return await work(publish)
    finally:
        # This is a turn of the loop sooner than the task's own end would wake them.
        _wake(*callers)


def _wake(*callers: asyncio.Future[None]) -> None:
    for caller in callers:
        if not caller.done():
            caller.set_result(None)


class Flights(Generic[T]):
    """Belongs to one event loop. The work ends when its last caller leaves.

    The time allowed decides when to fall back and how much is read, so a key should hold the deadline that
    was asked for. Callers who have lost different parts of it, as in a queue, share only if what is left is
    about the same. `copy` gives each caller its own result.
    """

    def __init__(self, copy: Callable[[T], T] = lambda result: result) -> None:
        self._flights: dict[Hashable, list[_Flight[T]]] = {}
        self._copy = copy

    async def share(
        self,
        key: Hashable,
        work: Callable[[OnPart], Awaitable[T]],
        deadline: float,
        on_part: OnPart | None = None,
    ) -> T:
        """`work` must end by `deadline`. What it publishes goes to each caller's `on_part`."""
        now = asyncio.get_running_loop().time
        allowed_s = deadline - now()
        try:
            return await self._join(key, work, deadline, on_part)
        except DeadlineExceeded:
            # If the flight was an old one, this caller still has much of its own time.
            if deadline - now() <= max(allowed_s / 4, _OVERRUN_S):
                raise
        return await self._join(key, work, deadline, on_part)

    async def aclose(self) -> None:
        flights = [flight for same in self._flights.values() for flight in same]
        await cancel(flight.task for flight in flights)
        for flight in flights:
            # A task that is cancelled before it starts runs none of its code.
            _wake(*flight.callers)

    async def _join(
        self, key: Hashable, work: Callable[[OnPart], Awaitable[T]], deadline: float, on_part: OnPart | None
    ) -> T:
        allowed_s, same = deadline - asyncio.get_running_loop().time(), self._flights.setdefault(key, [])
        for flight in same:
            is_alike = is_as_patient(*sorted((allowed_s, flight.allowed_s)))
            if is_alike and not flight.task.done():
                break
        else:
            same.append(flight := _Flight(work, allowed_s, deadline))
        try:
            await self._wait(key, flight, deadline, on_part)
            if flight.task.cancelled():
                raise OutriderError("the client was closed")
            # The last caller to leave may have the original.
            return self._copy(flight.task.result()) if flight.callers else flight.task.result()
        finally:
            # The task keeps its error, whose traceback keeps this frame: a cycle, unless we let go.
            del flight, same

    async def _wait(self, key: Hashable, flight: _Flight[T], deadline: float, on_part: OnPart | None) -> None:
        loop = flight.task.get_loop()
        woken: asyncio.Future[None] = loop.create_future()
        flight.callers[woken] = on_part
        timer = loop.call_at(deadline, _wake, woken) if flight.deadline > deadline + _OVERRUN_S else None
        try:
            if on_part:
                for part in flight.parts:
                    on_part(part)
            await woken
            if not flight.task.done():
                raise DeadlineExceeded("the deadline passed while an identical call was under way")
        finally:
            if timer:
                timer.cancel()
            del flight.callers[woken]
            if not flight.callers:
                self._flights[key].remove(flight)
                if not self._flights[key]:
                    del self._flights[key]
                if not flight.task.done():
                    await cancel([flight.task])
                if not flight.task.cancelled():
                    # Marks it as seen, for a caller that is being cancelled.
                    flight.task.exception()
