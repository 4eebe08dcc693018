"""Lets one caller follow the races that it starts, while they run."""

from __future__ import annotations

import logging
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from typing import TypeVar

from outrider.model.attempt import Attempt

log = logging.getLogger("outrider")

T = TypeVar("T")

# Takes an attempt's backend and `start_ms`, with None at its start and the attempt at its end.
# One that is skipped only ends.
OnProgress = Callable[[str, int, Attempt | None], object]

follower: ContextVar[OnProgress | None] = ContextVar("follower", default=None)


async def followed(work: Awaitable[T], on_progress: OnProgress) -> T:
    """A race that `work` only joins, as it was already under way, reports nothing."""

    def report(name: str, start_ms: int, ended: Attempt | None) -> None:
        # It runs inside the race, which other callers may share.
        try:
            on_progress(name, start_ms, ended)
        except Exception:
            log.exception("on_progress failed")

    token = follower.set(report)
    try:
        return await work
    finally:
        follower.reset(token)
