"""The scheduler: one step that races, falls back, hedges and merges under one deadline.

Fallback and hedging are one rule: the next group starts when every running engine is late, which is
at once when none is running. The only clock is the event loop's, so tests run this in virtual time.

The step runs as a callback, not in a task: on a busy loop each hand-over between tasks takes a whole
turn, and those turns would come on top of the deadline.
"""

from __future__ import annotations

import asyncio
import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from outrider.search.entrant import Entrant, Result
from outrider.search.lineup import Group, Lineup
from outrider.search.losers import Losers
from outrider.search.turns import Run, Turn

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest
    from outrider.search.fusion import Answer
    from outrider.search.hedging import Hedging
    from outrider.settings import Settings

# uvloop's timers are exact to a millisecond, and can fire that much early.
TICK_S = 0.001
# A third mode, for streams: take answers until there are enough hits or nobody is left to wait for.
UNTIL_ENOUGH = "until_enough"
_AT_ONCE, _NEVER = -math.inf, math.inf


class Race:
    """Under way from the moment that it is made."""

    def __init__(
        self,
        request: SearchRequest,
        tiers: Sequence[Sequence[Entrant]],
        deadline: float,
        settings: Settings,
        hedging: Hedging,
        losers: Losers,
    ) -> None:
        self._loop = asyncio.get_running_loop()
        self._request, self._settings, self._hedging, self._losers = request, settings, hedging, losers
        self.started, self.deadline = self._loop.time(), deadline
        self.running: dict[asyncio.Task[Result], Run] = {}
        self.turns: list[Turn] = []
        self.winners: list[Turn] = []
        # A general web engine truly found nothing.
        self.is_empty = False
        self.is_over = False
        self.watchers: list[Callable[[], None]] = []
        self._lineup = Lineup(tiers, request, self.started)
        self._wave = 0
        self._dropped: list[asyncio.Task[Result]] = []
        self._timer: asyncio.TimerHandle | None = None
        self._waiters: set[asyncio.Future[None]] = set()
        self._fault: Exception | None = None
        hedging.searched()
        self._step()

    @property
    def answers(self) -> list[Answer]:
        return [turn.result.answer for turn in self.winners if turn.result.answer]

    async def wait(self, until: float) -> None:
        """Returns when the race is over, or at `until`. Only `aclose` ends it early."""
        if not self.is_over:
            waiter = self._loop.create_future()
            self._waiters.add(waiter)
            timer = self._loop.call_at(until, self._on_time_up, waiter)
            try:
                await waiter
            finally:
                timer.cancel()
                self._waiters.remove(waiter)
        if self._fault:
            raise self._fault

    async def aclose(self) -> None:
        """Ends the race, and sees the dropped calls out."""
        self._stop()
        # Not `cancel`: a second cancellation would cut short a call that is cleaning up.
        if unfinished := [task for task in self._dropped if not task.done()]:
            await asyncio.wait(unfinished)

    def _stop(self) -> None:
        self.is_over = True
        if self._timer:
            self._timer.cancel()
        self._call_off(self._loop.time())
        # Last, so that the dropped calls are done by the time that a waiter runs.
        for waiter in self._waiters:
            _wake(waiter)

    def _on_time_up(self, waiter: asyncio.Future[None]) -> None:
        if not self.is_over:
            self._step()
        _wake(waiter)

    def _on_result(self, task: asyncio.Task[Result]) -> None:
        if task not in self.running:
            return
        if task.cancelled() or isinstance(task.exception(), KeyboardInterrupt | SystemExit):
            # None of our doing: the loop is being shut down.
            self._stop()
        else:
            self._step()

    def _step(self) -> None:
        if self._timer:
            self._timer.cancel()
        now = self._loop.time()
        try:
            self._collect(now)
            if now + TICK_S < self.deadline:
                wake = self._stop_collecting_at() if self.winners else self._start_due(now)
                if self._goes_on(now, wake):
                    wake = min(wake, self.deadline, *map(self._cutoff, self.running.values()))
                    self._timer = self._loop.call_at(wake, self._step)
                    return
        except Exception as fault:
            self._fault = fault
        self._stop()

    def _collect(self, now: float) -> None:
        for task, run in list(self.running.items()):
            if task.done() and not task.cancelled():
                self._end(task, task.result(), now)
            elif now + TICK_S >= self._cutoff(run):
                self._time_out(task, now)

    def _start_due(self, now: float) -> float:
        """Starts every group whose time has come, and returns when the next one's will."""
        while group := self._lineup.next_up(now):
            late_at = self._late_at()
            if group.not_before > now or late_at > now + TICK_S:
                return max(group.not_before, late_at, now + TICK_S)
            if self._awaited() and not self._hedging.claim(group.entrants, self._request, now):
                break
            self._lineup.remove(group)
            self._wave += 1
            for entrant in group.entrants:
                self._enter(entrant, group, now)
        return _NEVER

    def _goes_on(self, now: float, wake: float) -> bool:
        if self.winners:
            return bool(self.running) and now + TICK_S < wake
        worth_waiting_for = self._awaited() if self.is_empty else bool(self.running)
        return worth_waiting_for or wake < self.deadline

    def _enter(self, entrant: Entrant, group: Group, now: float) -> None:
        suspect = entrant.health.is_suspect(now) and not group.from_reserve
        run = Run(entrant, group.tier, self._wave, now, awaited=not suspect)
        if refusal := entrant.refusal(self._request):
            self.turns.append(Turn(run, Result("skipped", refusal), now))
        elif reason := entrant.why_not_now(now, suspect=suspect):
            self.turns.append(Turn(run, Result("skipped", reason), now))
            self._lineup.hold_in_reserve(entrant, group.tier)
        else:
            last_hope = self._lineup.help_at() >= self.deadline
            spare = len(group.entrants) > 1 and not self._losers.may_linger
            task = entrant.ask(self._request, last_hope=last_hope, spare=spare)
            task.add_done_callback(self._on_result)
            self.running[task] = run

    def _end(self, task: asyncio.Task[Result], result: Result, now: float) -> None:
        run = self.running.pop(task)
        run.entrant.health.outcomes[result.outcome] += 1
        self.turns.append(turn := Turn(run, result, now))
        if result.outcome == "ok" and (self._request.mode != "race" or not self.winners):
            self.winners.append(turn)
            for watcher in self.watchers:
                watcher()
        elif result.truly_empty and run.entrant.engine.general:
            self.is_empty = True
            self._lineup.after_true_empty(final=not self._settings.fallback_on_empty)
        elif result.worth_retrying and self._is_first_try(run.entrant):
            self._lineup.hold_in_reserve(run.entrant, run.tier)

    def _time_out(self, task: asyncio.Task[Result], now: float) -> None:
        run = self.running[task]
        self._drop(task)
        given_ms = self._request.deadline_ms - self._request.waited_ms
        hurried = given_ms < self._settings.deadline_ms and not run.entrant.settings.timeout_ms
        run.entrant.health.timed_out(now - run.started, now, hurried=hurried)
        self._end(task, run.timed_out(now), now)

    def _call_off(self, now: float) -> None:
        for task, run in list(self.running.items()):
            if now + 2 * TICK_S >= self.deadline:
                self._time_out(task, now)
                continue
            winner = self.winners[0].run if self.winners else None
            overtaken = winner and run.awaited and winner.wave > run.wave and winner.started > run.started
            if overtaken:
                run.entrant.health.overtaken(now, outcome_unknown=not self._losers.may_linger)
            if not (winner and self._losers.adopt(run, task, now)):
                self._drop(task)
            elif run.awaited and not overtaken:
                self._losers.count_if_late(run, task)
            detail = f"overtaken by {winner.entrant.name}" if winner and overtaken else None
            self._end(task, Result("cancelled", detail), now)

    def _drop(self, task: asyncio.Task[Result]) -> None:
        task.cancel()
        self._dropped.append(task)

    def _awaited(self) -> bool:
        return any(run.awaited for run in self.running.values())

    def _is_first_try(self, entrant: Entrant) -> bool:
        return sum(turn.run.entrant is entrant and turn.result.worth_retrying for turn in self.turns) == 1

    def _late_at(self) -> float:
        """Earlier waves were late already when the last one started."""
        runs = [run for run in self.running.values() if run.wave == self._wave and run.awaited]
        return runs[0].started + self._hedging.delay(run.entrant for run in runs) if runs else _AT_ONCE

    def _cutoff(self, run: Run) -> float:
        """Its own timeout, else half of its time, but never before another engine could take over."""
        if timeout_ms := run.entrant.settings.timeout_ms:
            return min(run.started + timeout_ms / 1000, self.deadline)
        return min(max((run.started + self.deadline) / 2, self._lineup.help_at()), self.deadline)

    def _stop_collecting_at(self) -> float:
        if self._request.mode == "merge":
            return self.winners[0].ended + self._settings.grace_ms / 1000
        if self._request.mode == UNTIL_ENOUGH and self._awaited():
            pages = {key for answer in self.answers for key in answer.pages}
            return _NEVER if len(pages) < self._request.limit else _AT_ONCE
        return _AT_ONCE


def _wake(waiter: asyncio.Future[None]) -> None:
    if not waiter.done():
        waiter.set_result(None)
