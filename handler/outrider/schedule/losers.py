"""What becomes of calls that are still running when their race has its answer."""

from __future__ import annotations

import asyncio
import functools
from typing import Any

from outrider.schedule.estimate import SLOW_S
from outrider.schedule.run import Run
from outrider.support.loops import TICK_S

_MOST_PER_BACKEND = 256


class Losers:
    """Lets a loser finish the call that it has sent, where that is worth a socket for a few seconds.

    Only the end of a late call shows whether its backend is slow or has hung. And cancelling a call closes
    its connection: over TLS the backend would begin its next race with a handshake, and might never win it.
    """

    def __init__(self) -> None:
        self._runs: dict[Run[Any, Any], asyncio.Task[Any]] = {}

    def adopt(self, run: Run[Any, Any], task: asyncio.Task[Any], *, is_late: bool) -> bool:
        """False means that the caller must cancel the run."""
        backend, loop = run.backend, task.get_loop()
        if not ((is_late or backend.worth_finishing) and run.clock.has_sent):
            return False
        if len(backend.calls_in_flight) > _MOST_PER_BACKEND:
            # The estimate is not told, as the calls that go on will show how the backend is.
            task.cancel()
            return True
        # The estimate hears of a miss as soon as it is one, and of the outcome later.
        missed_at = run.clock.started + min(backend.estimate.usual_s, SLOW_S) + TICK_S
        timers = (
            loop.call_at(missed_at, run.learn, "running"),
            loop.call_at(
                run.started + backend.allowed_s, functools.partial(run.cancel, task, timed_out=True)
            ),
        )

        def forget(_: object) -> None:
            for timer in timers:
                timer.cancel()
            del self._runs[run]

        run.clock.may_send = False
        self._runs[run] = task
        task.add_done_callback(forget)
        return True

    async def aclose(self) -> None:
        for run, task in self._runs.items():
            run.cancel(task, timed_out=False)
        if self._runs:
            await asyncio.wait(self._runs.values())
