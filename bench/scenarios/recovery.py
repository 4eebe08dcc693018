"""What an outage of a free engine costs in money and in waiting, over a grid of outages, in virtual time."""

import asyncio
import contextlib
import os
import tempfile
from collections.abc import Sequence
from itertools import product
from statistics import mean
from typing import NamedTuple
from unittest import mock

from bench.results import Table
from outrider import Client, SearchReply
from tests.support.virtual import HANG, World, ok

CALLERS = "process", "commands", "function"
# In searches. For a new client the worst is 11, which ends just after the first check.
OUTAGES = 2, 3, 6, 10, 11, 20, 60
BACK_MS = 200, 1000, 3000, 6000, 7400
PAUSES_S = 0, 0.5, 5, 30, 600
SEARCHES_AFTER = 60
_SOUND_MS, _PAID_MS = 200, 400


class Cost(NamedTuple):
    """Of the searches after the engine is back."""

    paid: int
    # The oracle knows that it is back, and pays for one search in ten if that is quicker.
    over_the_oracle: float


def recovery(caller: str, outage: int, back_ms: int, pause_s: float, *, sound: int = 0) -> Cost:
    """The engine answers `sound` searches, hangs for `outage` searches, and then answers in `back_ms`."""
    course = [_SOUND_MS] * sound + [None] * outage + [back_ms] * SEARCHES_AFTER
    replies = _searches(caller, course, pause_s)[-SEARCHES_AFTER:]
    paid = [any(attempt.paid for attempt in reply.attempts) for reply in replies]
    best_ms = 0.9 * back_ms + 0.1 * min(back_ms, _PAID_MS)
    return Cost(sum(paid), mean(each.elapsed_ms for each in replies) / best_ms)


def dead_ms(caller: str, pause_s: float) -> float:
    """The mean wait for an engine that never returns, in searches 6 to 210."""
    return mean(reply.elapsed_ms - _PAID_MS for reply in _searches(caller, [None] * 210, pause_s)[5:])


def sweep(
    outages: Sequence[int] = OUTAGES, back_ms: Sequence[int] = BACK_MS, pauses_s: Sequence[float] = PAUSES_S
) -> Table:
    """Each row has the worst of every outage and speed, for a new client and for one that knew the engine."""
    table: Table = {}
    for caller, pause_s in product(CALLERS, pauses_s):
        costs = [
            (outage, recovery(caller, outage, ms, pause_s, sound=sound))
            for outage, ms, sound in product(outages, back_ms, (0, 45))
        ]
        table[f"outages, {pause_s} s apart, {caller}"] = {
            "paid % after a short one": 100 * max(c.paid for n, c in costs if n <= 10) / SEARCHES_AFTER,
            "paid % after any": 100 * max(cost.paid for _, cost in costs) / SEARCHES_AFTER,
            "over the oracle": max(cost.over_the_oracle for _, cost in costs),
            "ms waited while dead": dead_ms(caller, pause_s),
        }
    return table


def _searches(caller: str, course: Sequence[int | None], pause_s: float) -> list[SearchReply]:
    """`course` has the free engine's time at each search, or None for a hang."""
    scripts = {"free": HANG, "paid": ok(_PAID_MS)}
    world = World("free,paid", scripts, ephemeral=caller == "function")

    async def scenario(web: Client) -> list[SearchReply]:
        replies = []
        for ms in course:
            await asyncio.sleep(pause_s)
            scripts["free"] = HANG if ms is None else ok(ms)
            is_new = caller == "commands"
            async with (
                Client(world.settings, remember=True) if is_new else contextlib.nullcontext(web) as own
            ):
                replies.append(await own.search("heron"))
        return replies

    with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, XDG_STATE_HOME=folder):
        return world.run(scenario)
