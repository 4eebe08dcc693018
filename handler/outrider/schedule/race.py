"""The race: starts and stops attempts as its `Rules` say, under one deadline.

`_step` applies the rules whenever an attempt ends or a time comes. It is a callback and not a task, because
on a busy loop each switch of tasks takes a whole turn, on top of the deadline.
"""

from __future__ import annotations

import asyncio
import functools
import logging
from collections.abc import Callable, Sequence
from typing import Any

from outrider.model.attempt import Attempt, Cause
from outrider.schedule.job import B, Job, T, Verdict
from outrider.schedule.losers import Losers
from outrider.schedule.policy import HedgeBudget, Policy
from outrider.schedule.rules import NEVER, Rules
from outrider.schedule.run import Run
from outrider.schedule.tiers import Tier, Tiers
from outrider.support.loops import TICK_S

log = logging.getLogger("outrider")

# Hears of each run as it starts, and again when it has its verdict. One that is skipped only ends.
Listener = Callable[[Run[Any, Any]], object]


class Race(Rules[B, T]):
    """Without `losers`, nothing outlives it."""

    def __init__(
        self,
        job: Job[B, T],
        plan: Sequence[Sequence[B]],
        policy: Policy,
        deadline: float,
        *,
        budget: HedgeBudget | None = None,
        losers: Losers | None = None,
        listeners: Sequence[Listener] = (),
    ) -> None:
        self._loop = asyncio.get_running_loop()
        self.started = self._loop.time()
        tiers = Tiers(plan, job.refusal, self.started, deadline)
        super().__init__(tiers, policy, budget or HedgeBudget(), deadline)
        self._job, self._losers, self._listeners = job, losers, listeners
        self._tiers_started, self.ran_out_of_time = 0, False
        self._cancelled: list[asyncio.Task[Verdict]] = []
        self._timer: asyncio.TimerHandle | None = None
        self._over: asyncio.Future[None] = self._loop.create_future()
        self._fault: Exception | None = None

    async def run(self, memory_read: asyncio.Task[None] | None = None) -> None:
        """`memory_read` is a task that will update the estimates with what other processes have learnt."""
        self._budget.earn(self.started)
        if memory_read:
            memory_read.add_done_callback(self._on_memory_read)
        try:
            self._step()
            await self._over
        finally:
            self._stop()
            if unfinished := [task for task in self._cancelled if not task.done()]:
                await asyncio.wait(unfinished)
        if self._fault:
            raise self._fault

    def attempts(self) -> list[Attempt]:
        """In order of starting. `skipped` is left out if the backend was tried later."""
        last = {run.backend: run for run in self.runs}
        return [
            attempt
            for run in sorted(self.runs, key=lambda run: run.order)
            if (attempt := run.as_attempt()) and (attempt.outcome != "skipped" or run is last[run.backend])
        ]

    def _step(self) -> None:
        now = self._loop.time()
        try:
            for run, task in list(self._running.items()):
                if task.done() and not task.cancelled():
                    self._end(run, task.result())
                elif self._timeout_at(run) <= now + TICK_S:
                    self._cancel(run, timed_out=True)
            self.ran_out_of_time = self._deadline <= now + TICK_S
            if not self.ran_out_of_time:
                while isinstance(due := self._next_tier(now), Tier):
                    self._start(due, now)
                awaited = [until for until in map(self._awaited_until, self._running) if until > now + TICK_S]
                if awaited or due < self._deadline:
                    self._step_at(min([due, *awaited, *map(self._timeout_at, self._running)]))
                    return
        except Exception as fault:
            self._fault = fault
        self._stop()

    def _start(self, tier: Tier[B], now: float) -> None:
        self._tiers.remove(tier)
        self._tiers_started += 1
        for backend in tier.backends:
            backend.estimate.expire(now)
            run: Run[B, T] = Run(backend, tier.number, self._tiers_started, self.started)
            if reason := self._tiers.refusal(backend):
                cause: Cause = "daily_limit" if backend.allowance.why_spent() else "unable"
                self._record(run, Verdict("failed", "skipped", reason, cause))
            elif not tier.was_put_off and (reason := backend.why_put_off(now)):
                self._record(run, Verdict("failed", "skipped", reason))
                self._tiers.put_off[backend] = tier.number
            else:
                run.clock.is_last_resort = self._tiers.next_ready_at() >= self._deadline
                run.clock.on_resume = self._step_soon
                self._running[run] = task = run.start(self._job)
                backend.calls_in_flight.add(task)
                task.add_done_callback(functools.partial(self._on_done, run))
                self._tell(run)

    def _end(self, run: Run[B, T], verdict: Verdict) -> None:
        del self._running[run]
        run.clock.on_resume = None
        self._record(run, verdict)
        run.backend.outcomes[verdict.outcome] += 1
        if verdict.kind != "failed":
            run.backend.last_failure = None
        elif verdict.outcome not in ("cancelled", "skipped"):
            run.backend.last_failure = run.as_attempt()
        if verdict.kind == "good":
            self.winners.append(run)
            good = [each.answer for each in self.winners if each.answer is not None]
            self._has_enough = self._job.is_enough(good, self._policy.want)
        elif verdict.kind != "failed":
            self.held.append(run)
            if verdict.kind == "final":
                self._tiers.planned.clear()
        elif [each for each in self.runs if each.backend is run.backend and each.worth_retrying] == [run]:
            # Its first such failure in this race.
            self._tiers.put_off[run.backend] = run.tier

    def _cancel(self, run: Run[B, T], *, timed_out: bool) -> None:
        run.cancel(task := self._running[run], timed_out=timed_out)
        self._cancelled.append(task)
        self._end(run, Verdict("failed", "timeout" if timed_out else "cancelled"))

    def _record(self, run: Run[B, T], verdict: Verdict) -> None:
        run.verdict, run.ended = verdict, self._loop.time()
        self.runs.append(run)
        self._tell(run)

    def _tell(self, run: Run[B, T]) -> None:
        for listener in self._listeners:
            try:
                listener(run)
            except Exception:
                # Other callers may share this race.
                log.exception("%s failed", getattr(listener, "__name__", "a listener"))

    def _step_at(self, when: float) -> None:
        if self._timer:
            self._timer.cancel()
        if when < NEVER and not self._over.done():
            self._timer = self._loop.call_at(when, self._step)

    def _step_soon(self) -> None:
        self._step_at(self._loop.time())

    def _on_memory_read(self, _: object) -> None:
        for run in self._running:
            run.read_estimate()
        self._step_soon()

    def _on_done(self, run: Run[B, T], task: asyncio.Task[Verdict]) -> None:
        run.backend.calls_in_flight.discard(task)
        if run not in self._running:
            return
        if task.cancelled() or isinstance(task.exception(), KeyboardInterrupt | SystemExit):
            # The race did not cancel it, so the loop is being shut down.
            self._stop()
        else:
            self._step()

    def _stop(self) -> None:
        self._step_at(NEVER)
        losers = self._losers if self.winners or self.held else None
        for run, task in list(self._running.items()):
            is_late = run.order < self._tiers_started or run.clock.elapsed_s + TICK_S >= run.late_after_s
            if losers and losers.adopt(run, task, is_late=is_late):
                self._end(run, Verdict("failed", "cancelled"))
            else:
                self._cancel(run, timed_out=False)
        # Last, so that the cancelled calls have ended by the time that `run` wakes.
        if not self._over.done():
            self._over.set_result(None)
