"""Open-loop load: calls start on a schedule, whether or not earlier ones have ended."""

import asyncio
import math
import random
from collections.abc import Awaitable, Callable, Iterable, Sequence
from time import perf_counter
from typing import NamedTuple


class Sample(NamedTuple):
    # From when the call was due, so a stall counts against every call that it held up.
    ms: float
    ok: bool
    # How much of that passed before it could start. More than a few ms means a busy machine.
    lag_ms: float


async def sleep_until(moment: float) -> None:
    """Never early, as a bare sleep on uvloop can be."""
    while (left := moment - perf_counter()) > 0:
        await asyncio.sleep(max(left, 0.001))


async def open_loop(calls: Sequence[Callable[[], Awaitable[bool]]], per_second: float) -> list[Sample]:
    """Starts the calls in order, as seeded Poisson arrivals. Each says whether it succeeded."""

    async def timed(call: Callable[[], Awaitable[bool]], due: float) -> Sample:
        lag = perf_counter() - due
        ok = await call()
        return Sample((perf_counter() - due) * 1000, ok, lag * 1000)

    gaps = random.Random(0)
    due = perf_counter()
    tasks = []
    async with asyncio.TaskGroup() as group:
        for call in calls:
            await sleep_until(due)
            tasks.append(group.create_task(timed(call, due)))
            due += gaps.expovariate(per_second)
    return [task.result() for task in tasks]


def percentile(values: Iterable[float], rank: float) -> float:
    """By nearest rank, so always a value that was measured."""
    ordered = sorted(values)
    return ordered[max(math.ceil(rank / 100 * len(ordered)), 1) - 1]


def latency_columns(samples: Sequence[Sample]) -> dict[str, float]:
    """Failures keep their place in the percentiles: a caller waited for those too."""
    times = [sample.ms for sample in samples]
    return {
        "p50 ms": percentile(times, 50),
        "p99 ms": percentile(times, 99),
        "succeeded %": 100 * sum(sample.ok for sample in samples) / len(samples),
        "p99 lag ms": percentile((sample.lag_ms for sample in samples), 99),
    }
