"""What becomes of calls that are still running when their race has its answer."""

from __future__ import annotations

import asyncio
from typing import Any

from outrider.schedule.run import Run
from outrider.support.tasks import cancel

_MOST_PER_BACKEND = 256


class Losers:
    """Lets a loser finish the call that it has sent, where that is worth a socket for a few seconds.

    Only the end of a late call shows whether its backend is slow or has hung. And cancelling a call closes
    its connection: over TLS the backend would begin its next race with a handshake, and might never win it.
    """

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def adopt(self, run: Run[Any, Any], task: asyncio.Task[Any], now: float, *, late: bool) -> bool:
        """False means that the caller must cancel the task."""
        backend, loop = run.backend, task.get_loop()
        worthwhile = backend.keeps_connection or late
        if not (worthwhile and run.sent and backend.calls_in_flight <= _MOST_PER_BACKEND):
            return False

        def time_out() -> None:
            run.timed_out(loop.time())
            task.cancel()

        def forget(_: object) -> None:
            for timer in timers:
                timer.cancel()
            self._tasks.remove(task)

        timers = (
            loop.call_at(max(run.usual_at, now), lambda: run.outlasted(loop.time())),
            loop.call_at(run.started + backend.allowed_s, time_out),
        )
        run.abandoned = True
        self._tasks.add(task)
        task.add_done_callback(forget)
        return True

    async def aclose(self) -> None:
        await cancel(self._tasks)
