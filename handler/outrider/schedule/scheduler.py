"""What all of a client's races share."""

from __future__ import annotations

import logging
from collections.abc import Callable, Sequence

from outrider.model.attempt import Attempt
from outrider.schedule.hedging import Hedging
from outrider.schedule.losers import Losers
from outrider.schedule.race import Race
from outrider.schedule.run import B, Job, T
from outrider.support.loops import PerLoop

log = logging.getLogger("outrider")


class Scheduler:
    """`may_linger` is False where nothing may run after a reply."""

    def __init__(self, *, may_linger: bool, on_attempt: Callable[[Attempt], object] | None = None) -> None:
        self._losers = PerLoop(Losers, Losers.aclose) if may_linger else None
        self._on_attempt = on_attempt

    async def start(
        self, job: Job[B, T], plan: Sequence[Sequence[B]], deadline: float, hedging: Hedging
    ) -> Race[B, T]:
        """Never suspends. The caller must `finish` or `aclose` the race."""
        losers = await self._losers.get() if self._losers else None
        return Race(job, plan, deadline, hedging, losers, self._report if self._on_attempt else None)

    async def aclose(self) -> None:
        if self._losers:
            await self._losers.aclose()

    def _report(self, attempt: Attempt) -> None:
        # A vendor's own words may quote the query.
        attempt.detail = None
        try:
            if self._on_attempt:
                self._on_attempt(attempt)
        except Exception:
            log.exception("on_attempt failed")
