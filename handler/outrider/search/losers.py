"""What becomes of calls that are still running when their race is over."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING, Any

from outrider.search.hedging import UNTIL_SAMPLED_S
from outrider.support.tasks import cancel

if TYPE_CHECKING:
    from outrider.search.turns import Run

_MOST_PER_ENGINE = 256


class Losers:
    """Lets a loser finish the call that it has sent, where that is worth a socket for a few seconds.

    Cancelling a call closes its connection. Over TLS the engine would start its next race with a
    handshake, lose that one too, and never again show how quick it is. Likewise a suspect that is
    healthy, but slower than its fallback, could never clear its name.
    """

    def __init__(self, *, may_linger: bool) -> None:
        self.may_linger = may_linger
        self._lingering: set[asyncio.Task[Any]] = set()

    def adopt(self, run: Run, task: asyncio.Task[Any], now: float) -> bool:
        """False means that the caller must cancel the task."""
        entrant = run.entrant
        over_tls = not (entrant.engine.url or "").startswith("http://")
        worthwhile = self.may_linger and (over_tls or entrant.health.is_suspect(now))
        if not worthwhile or len(entrant.abandoned) >= _MOST_PER_ENGINE:
            return False
        timer = task.get_loop().call_later(run.started + UNTIL_SAMPLED_S - now, task.cancel)
        task.add_done_callback(lambda _: timer.cancel())
        for tasks in (self._lingering, entrant.abandoned):
            tasks.add(task)
            task.add_done_callback(tasks.discard)
        return True

    def count_if_late(self, run: Run, task: asyncio.Task[Any]) -> None:
        """Else an engine that hangs within its tier, and so is never overtaken, would never be suspect."""
        loop, health = task.get_loop(), run.entrant.health
        usual = health.latency(0.95) or UNTIL_SAMPLED_S
        timer = loop.call_at(run.started + usual, lambda: health.timed_out(usual, loop.time()))
        task.add_done_callback(lambda _: timer.cancel())

    async def aclose(self) -> None:
        await cancel(self._lingering)
