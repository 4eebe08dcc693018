"""What all of a client's races share, and who hears of their attempts."""

from __future__ import annotations

import dataclasses
import functools
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextvars import ContextVar

from outrider.model.attempt import Attempt
from outrider.schedule.hedging import Hedging
from outrider.schedule.losers import Losers
from outrider.schedule.race import OnProgress, Race
from outrider.schedule.run import B, Job, T
from outrider.support.loops import PerLoop

log = logging.getLogger("outrider")

_follower: ContextVar[OnProgress | None] = ContextVar("follower", default=None)


class Scheduler:
    """`may_linger` is False where nothing may run after a reply."""

    def __init__(self, *, may_linger: bool, on_attempt: Callable[[Attempt], object] | None = None) -> None:
        self._losers = PerLoop(Losers, Losers.aclose) if may_linger else None
        self._on_attempt = on_attempt

    async def start(
        self, job: Job[B, T], plan: Sequence[Sequence[B]], deadline: float, hedging: Hedging
    ) -> Race[B, T]:
        """Never suspends. The caller must `finish` or `aclose` the race."""
        losers, follower = await self.losers(), _follower.get()
        is_heard = follower is not None or self._on_attempt is not None
        report = functools.partial(self._report, follower) if is_heard else None
        return Race(job, plan, deadline, hedging, losers, report)

    async def losers(self) -> Losers | None:
        """Never suspends. None where nothing may run after a reply."""
        return await self._losers.get() if self._losers else None

    async def aclose(self) -> None:
        if self._losers:
            await self._losers.aclose()

    def _report(self, follower: OnProgress | None, name: str, start_ms: int, ended: Attempt | None) -> None:
        """It runs inside the race, which other callers may share, so a listener's fault is only logged."""
        try:
            if follower is not None:
                follower(name, start_ms, ended)
        except Exception:
            log.exception("on_progress failed")
        try:
            if ended and self._on_attempt is not None:
                # A vendor's own words may quote the query.
                self._on_attempt(dataclasses.replace(ended, detail=None))
        except Exception:
            log.exception("on_attempt failed")


async def followed(work: Awaitable[T], on_progress: OnProgress) -> T:
    """Reports the races that `work` starts. One that it only joins was already under way, and is silent."""
    token = _follower.set(on_progress)
    try:
        return await work
    finally:
        _follower.reset(token)
