"""One attempt on one backend: through its keys, to a verdict, and into its estimate."""

from __future__ import annotations

import asyncio
from typing import Generic

from outrider.model.attempt import Attempt, Failure
from outrider.schedule.allowance import RESTS_S
from outrider.schedule.clock import Clock
from outrider.schedule.estimate import SLOW_S, Call, Ending
from outrider.schedule.job import B, Job, T, Verdict
from outrider.support.loops import TICK_S


class Run(Generic[B, T]):
    was_started = False
    verdict: Verdict | None = None
    answer: T | None = None
    # It failed, but will soon be ready again.
    worth_retrying = False
    # Its backend's misses are set aside, to see whether it has recovered.
    is_check = False
    _call: Call | None = None

    def __init__(self, backend: B, tier: int, order: int, race_started: float) -> None:
        """`tier` is its place in the plan, and `order` in the race. They differ if it was put off."""
        self.backend, self.tier, self.order = backend, tier, order
        self.clock = Clock(backend.allowance)
        self.started = self.ended = self.clock.started
        self.start_ms = round((self.started - race_started) * 1000)

    @property
    def kind(self) -> str | None:
        return self.verdict.kind if self.verdict else None

    def start(self, job: Job[B, T]) -> asyncio.Task[Verdict]:
        self.was_started = True
        self.read_estimate()
        self.clock.take_slot()
        return asyncio.create_task(self._try_keys(job))

    def read_estimate(self) -> None:
        """Makes this call the backend's check, if one is due."""
        if self.backend.estimate.is_check_due(self.started):
            self.backend.estimate.begin_check(self.started)
            self.is_check = True
        self._late_after_s: float | None = None

    @property
    def late_after_s(self) -> float:
        """Worked out once, when a race first needs it."""
        if self._late_after_s is None:
            self._late_after_s = self.backend.late_after(is_check=self.is_check)
        return self._late_after_s

    @property
    def hangs(self) -> bool:
        return not self.is_check and self.backend.estimate.hangs

    @property
    def is_given_up(self) -> bool:
        """It may still win, but nothing waits for it."""
        return self.backend.estimate.is_suspect and self.hangs

    def cancel(self, task: asyncio.Task[Verdict], *, timed_out: bool) -> None:
        """A time-out shows a hang only if the backend had a fair time, and not for a hurried caller."""
        fair_s = min(max(self.backend.estimate.usual_s, SLOW_S), 0.9 * self.backend.allowed_s)
        self.learn("hung" if timed_out and self.clock.elapsed_s + TICK_S >= fair_s else "cancelled")
        task.cancel()

    def learn(self, ending: Ending) -> None:
        earlier, self._call = (
            self._call,
            Call(asyncio.get_running_loop().time(), self.clock.elapsed_s, ending),
        )
        self.backend.estimate.add(self._call, is_check=self.is_check, replaces=earlier)

    def as_attempt(self) -> Attempt | None:
        """None until it has ended."""
        if not self.verdict:
            return None
        ms, (_, outcome, detail, cause) = round((self.ended - self.started) * 1000), self.verdict
        if outcome == "timeout" and not detail:
            detail, cause = f"no answer in {ms:,} ms", "no_answer"
        paid = self.clock.has_sent and self.backend.paid
        return Attempt(self.backend.name, outcome, ms, detail, self.start_ms, paid, cause)

    async def _try_keys(self, job: Job[B, T]) -> Verdict:
        now, allowance = asyncio.get_running_loop().time, self.backend.allowance
        failures: list[Failure] = []
        for key in allowance.keys(now()):
            sent_at = now()
            try:
                answer = await job.attempt(self.backend, key, self.clock)
                verdict = job.judge(self.backend, answer)
            except Failure as failure:
                # Without its traceback, which would keep this frame and the reply until a collection.
                failures.append(failure.with_traceback(None))
                if not failure.blameless:
                    allowance.refused(key, failure, now())
                    if failure.outcome in RESTS_S:
                        continue
                # Even a blameless one, as when an instance takes seconds to say that its own engines failed.
                if self.clock.elapsed_s >= SLOW_S:
                    self.learn("hung")
                elif not failure.blameless:
                    self.learn("failed")
                break
            self.answer = answer
            allowance.accepted(key, sent_at, now())
            # Any other outcome is the page's fault, and says nothing of its reader.
            if verdict.outcome in ("ok", "weak", "empty"):
                self.learn("weak" if verdict.kind == "weak" else "good")
            if failures and not verdict.detail:
                after = ", ".join(each.outcome for each in failures)
                return verdict._replace(detail=f"with a later key, after {after}")
            return verdict
        if not failures:
            return Verdict("failed", "skipped", allowance.why_not_now(now()))
        self.worth_retrying = failures[-1].outcome == "rate_limited" or failures[-1].passing
        return Verdict("failed", failures[-1].outcome, failures[-1].detail, failures[-1].cause)
