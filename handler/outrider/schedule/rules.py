"""When a race starts its next tier, and how long it waits for each attempt. docs/plans.md has these in words.

Fallback and hedging are one rule: the next tier starts when every running attempt is late, which is at once
when none is running.
"""

from __future__ import annotations

import asyncio
import math
from typing import Generic

from outrider.schedule.estimate import SLOW_S
from outrider.schedule.job import B, T, Verdict
from outrider.schedule.policy import HedgeBudget, Policy
from outrider.schedule.run import Run
from outrider.schedule.tiers import Tier, Tiers
from outrider.support.loops import TICK_S

PAST, NEVER = -math.inf, math.inf


class Rules(Generic[B, T]):
    """What has happened in a race so far, and what follows from it. Times are the loop's."""

    def __init__(self, tiers: Tiers[B], policy: Policy, budget: HedgeBudget, deadline: float) -> None:
        self._tiers, self._policy, self._budget, self._deadline = tiers, policy, budget, deadline
        self._running: dict[Run[B, T], asyncio.Task[Verdict]] = {}
        # Those that have a verdict, in order of ending: all of them, the good ones, and the held ones.
        self.runs: list[Run[B, T]] = []
        self.winners: list[Run[B, T]] = []
        self.held: list[Run[B, T]] = []
        self._has_enough = False

    def _next_tier(self, now: float) -> Tier[B] | float:
        """The tier to start now, or else the time at which one will be due."""
        missing = 0 if self._has_enough else self._policy.want - len(self.winners)
        if missing <= 0 or not (tier := self._tiers.peek(now)):
            return NEVER
        if self.held and (tier.was_put_off or self._weak_has_had_its_tier()):
            return NEVER
        # It is due when too few of the running attempts are still on time.
        needed, late = missing + self._policy.spare, sorted(map(self._late_at, self._running), reverse=True)
        late_at = late[needed - 1] if len(late) >= needed else PAST
        if tier.not_before > now or late_at > now + TICK_S:
            return max(tier.not_before, late_at, now + TICK_S)
        return tier if self._may_start(tier, missing, now) else NEVER

    def _may_start(self, tier: Tier[B], missing: int, now: float) -> bool:
        """Fallback is always allowed. A start while an answer is in hand, or may yet come, is a hedge."""
        awaited = [run for run in self._running if self._awaited_until(run) > now + TICK_S]
        if not (awaited or self._weak):
            return True
        if tier.number >= self._policy.hedged_tiers:
            return len(awaited) < missing
        asked = tier.backends if tier.was_put_off else self._tiers.usable(tier.backends, now)
        if asked and not any(each.general for each in asked):
            return not self._weak and all(run.is_given_up for run in awaited)
        if not any(each.paid for each in asked):
            return True
        # A delay that the operator chose is always paid for, and so is getting past a backend that hangs.
        is_needed = self._policy.hedge_s is not None or all(run.hangs for run in awaited)
        return self._budget.spend(now, may_owe=is_needed and not self._weak)

    def _late_at(self, run: Run[B, T]) -> float:
        """From when it no longer holds the next tier back."""
        if run.is_given_up:
            return PAST
        if not run.backend.can_be_late:
            wait_s = NEVER
        elif self._policy.hedge_s is not None:
            wait_s = self._policy.hedge_s
        else:
            wait_s = max(run.late_after_s, self._policy.least_wait_s)
        return min(run.clock.time_of(wait_s), self._awaited_until(run))

    def _awaited_until(self, run: Run[B, T]) -> float:
        """Until when the race stays open for it, given the answers in hand."""
        if not (self.winners or self.held):
            if not (failed := next((each for each in self.runs if each.was_started), None)):
                return NEVER
            return max(run.clock.time_of(0), failed.ended) + self._policy.patience_after_failure_s
        if run.is_given_up:
            return PAST
        if self._has_enough:
            return self._grace_ends(run)
        if self.winners:
            return max(run.clock.time_of(0), self.winners[-1].ended) + self._policy.patience_s
        # After an empty answer the wait is longer, as a wrong "nothing found" is worse than a wait.
        least_s = run.late_after_s if self._weak else 2 * SLOW_S
        return run.clock.time_of(max(run.backend.estimate.usual_s, least_s))

    def _grace_ends(self, run: Run[B, T]) -> float:
        """With enough answers, an attempt is awaited only if its tier would put it among the best of them."""
        policy, first, tiers = self._policy, self.winners[0], sorted(each.tier for each in self.winners)
        if len(tiers) >= policy.want and run.tier > tiers[policy.want - 1]:
            return PAST
        times = policy.times_for_best if run.tier < tiers[0] else policy.times_for_others
        typical_s = max(policy.typical_s, first.ended - first.started)
        return max(first.ended + policy.grace_s, run.clock.time_of(times * typical_s) if times else PAST)

    def _timeout_at(self, run: Run[B, T]) -> float:
        """After its own time-out, or else after half of the time left if another could take over."""
        if run.backend.timeout_s:
            return min(run.clock.time_of(run.backend.timeout_s), self._deadline)
        if self._tiers.next_ready_at() >= self._deadline:
            return self._deadline
        left_s = self._deadline - run.started
        share_s = left_s / 2
        if self._tiers.is_next_paid:
            # A request's short deadline must not turn a slow answer into a failure that is paid for.
            share_s = max(share_s, min(run.backend.allowed_s, left_s - SLOW_S))
        return min(run.clock.time_of(share_s), self._deadline)

    @property
    def _weak(self) -> Run[B, T] | None:
        """The first weak answer."""
        return next((run for run in self.held if run.kind == "weak"), None)

    def _weak_has_had_its_tier(self) -> bool:
        asked = (run for run in (*self.runs, *self._running) if run.was_started)
        return (weak := self._weak) is not None and any(run.order > weak.order for run in asked)
