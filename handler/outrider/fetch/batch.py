"""Many pages under one deadline."""

from __future__ import annotations

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping, Sequence

from yarl import URL

from outrider.fetch.turns import AT_ONCE_TO_A_HOST, Turn
from outrider.model.errors import DeadlineExceeded, OutriderError
from outrider.model.fetch_request import MOST_URLS, FetchRequest
from outrider.model.page import Page
from outrider.schedule.allowance import Allowance
from outrider.schedule.clock import Clock
from outrider.schedule.estimate import SLOW_S
from outrider.support.loops import TICK_S
from outrider.support.tasks import cancel

log = logging.getLogger("outrider")

Outcome = Page | OutriderError
Fetch = Callable[[FetchRequest, Turn], Awaitable[Page]]

# With half of the batch in hand, a page that has been silent for this long is plainly late.
_SILENCE_S = 4.0
# But not before this many times as long as the slowest page took to come.
_TIMES_THE_SLOWEST = 1.5
_LEFT_OUT = "the site stayed silent long after other pages came; fetch it alone to wait longer"
# The longest queue that a host can have, and one more for the last pages to be read in.
_MOST_ROUNDS = MOST_URLS // AT_ONCE_TO_A_HOST + 1


async def fetch_all(
    fetch: Fetch, requests: Sequence[FetchRequest | OutriderError], *, leaves_late: bool
) -> list[Outcome]:
    """An error among `requests` keeps its place. Each fetch keeps the deadline itself."""
    hosts = defaultdict[str | None, asyncio.Semaphore](lambda: asyncio.Semaphore(AT_ONCE_TO_A_HOST))
    clocks: dict[asyncio.Task[Outcome], Clock] = {}

    def start(request: FetchRequest) -> asyncio.Task[Outcome]:
        late_s = min(SLOW_S, request.deadline_ms / 1000 / _MOST_ROUNDS)
        turn = Turn(hosts[URL(request.address, encoded=True).raw_host], late_s, Clock(Allowance()))
        clocks[task := asyncio.create_task(_outcome(fetch, request, turn))] = turn.clock
        return task

    def outcome_of(task: asyncio.Task[Outcome]) -> Outcome:
        return DeadlineExceeded(_LEFT_OUT) if task.cancelled() else task.result()

    entries = [each if isinstance(each, OutriderError) else start(each) for each in requests]
    try:
        if clocks:
            await (_wait_until_late(clocks) if leaves_late else asyncio.wait(clocks))
    finally:
        await cancel(clocks)
    return [each if isinstance(each, OutriderError) else outcome_of(each) for each in entries]


async def _outcome(fetch: Fetch, request: FetchRequest, turn: Turn) -> Outcome:
    try:
        return await fetch(request, turn)
    except OutriderError as error:
        return error
    except Exception as error:
        log.exception("a page could not be read")
        return OutriderError(f"the page could not be read ({type(error).__name__})")
    finally:
        turn.release()


async def _wait_until_late(clocks: Mapping[asyncio.Task[Outcome], Clock]) -> None:
    """Returns once a page is in hand and all that are missing are plainly late, or none is missing.

    The more of the batch is missing, the longer the wait, up to twice `_SILENCE_S`. One page from the cache
    says little of how long the others should take.
    """
    now = asyncio.get_running_loop().time
    began, running = now(), set(clocks)
    slowest_s: float | None = None
    wait_s: float | None = None
    while wait_s is None or wait_s > TICK_S:
        ended, running = await asyncio.wait(running, timeout=wait_s, return_when=asyncio.FIRST_COMPLETED)
        if not running:
            return
        if any(isinstance(task.result(), Page) for task in ended):
            slowest_s = now() - began
        if slowest_s is not None:
            silence_s = _SILENCE_S * max(1, 2 * len(running) / len(clocks))
            silent_s = min(clocks[task].elapsed_s for task in running)
            wait_s = max(silence_s, _TIMES_THE_SLOWEST * slowest_s) - silent_s
