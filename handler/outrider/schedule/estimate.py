"""A backend's recent calls, and what they say of its next one. Time is passed in."""

from __future__ import annotations

import math
from typing import Any, Literal, NamedTuple, get_args

# An answer that takes longer than this is slow. It is also the usual time of an unknown backend.
SLOW_S = 2.5
# Below this, differences in time are mostly noise from our own machine.
_LEAST_USUAL_S = 0.05
# A call expires after an hour. The count only bounds the memory and the work of a busy process.
_KEPT_S, _MOST_KEPT = 3600, 64
# A check is due after this long without a finished call, or after this many calls were cancelled. Most
# outages are short, so the first check of a hang comes sooner. The `learning` benchmark shows the trade.
_CHECK_AFTER_S, _CHECK_AFTER_CALLS, _FIRST_CHECK_AFTER_CALLS = 180, 40, 8

# `hung`: it failed or timed out after a long wait. `running`: it goes on after its race, and may yet answer.
Ending = Literal["good", "weak", "failed", "hung", "cancelled", "running"]
_ANSWERED, _UNFINISHED = ("good", "weak"), ("cancelled", "running")


class Call(NamedTuple):
    ended: float
    took_s: float
    ending: Ending


class Estimate:
    """A backend that is not waited for has its calls cancelled, so it could recover unseen.

    So now and then one call is a *check*: its race sets the backend's misses aside and waits for it.
    """

    def __init__(self, unknown_s: float = SLOW_S) -> None:
        """`unknown_s` is the usual time until there is an answer."""
        self._calls: list[Call] = []
        self._unknown_s = unknown_s
        self._cancelled, self._check_after = 0, _CHECK_AFTER_CALLS
        # When a call last finished, a check began, or the first call was added.
        self._heard_at = self.changed_at = -math.inf

    def quantile(self, share: float) -> float | None:
        """Of the times of its answers, if it has given any."""
        times = sorted(self._answer_times())
        return times[math.ceil(share * len(times)) - 1] if times else None

    @property
    def usual_s(self) -> float:
        """The 95th percentile of its answers, with a margin that shrinks as more are seen."""
        if (p95 := self.quantile(0.95)) is None:
            return self._unknown_s
        return max(p95 * (1 + 1.5 / len(self._answer_times())), _LEAST_USUAL_S)

    def often_misses(self, within_s: float) -> bool:
        """Whether two of its last three calls gave no good answer within this time."""
        return sum(call.ending != "good" or call.took_s > within_s for call in self._calls[-3:]) >= 2

    @property
    def is_often_slow(self) -> bool:
        """Where times vary widely, three calls are too few to tell."""
        return sum(took_s > SLOW_S for took_s in self._answer_times()[-8:]) >= 3

    @property
    def is_suspect(self) -> bool:
        """Whether its last three calls gave no answer."""
        return len([call for call in self._calls[-3:] if call.ending not in _ANSWERED]) == 3

    @property
    def hangs(self) -> bool:
        """Whether its long calls fail, as opposed to answering slowly. The last two that ended decide."""
        long = [
            call.ending
            for call in self._calls
            if call.ending == "hung" or (call.ending in _ANSWERED and call.took_s > SLOW_S)
        ]
        return set(long[-2:]) == {"hung"}

    def is_check_due(self, now: float) -> bool:
        """Never while every call is seen to its end, as in a long-lived process."""
        return self._cancelled >= (1 if now - self._heard_at >= _CHECK_AFTER_S else self._check_after)

    def begin_check(self, now: float) -> None:
        """Other races go on as before while it is under way."""
        self._cancelled, self._check_after = 0, _CHECK_AFTER_CALLS
        self._heard_at = self.changed_at = now

    def expire(self, now: float) -> None:
        while self._calls and now - self._calls[0].ended >= _KEPT_S:
            del self._calls[0]

    def add(self, call: Call, *, is_check: bool = False, replaces: Call | None = None) -> None:
        """`replaces` is what was added for this same call while it was `running`."""
        self.changed_at = call.ended
        self._plan_next_check(call, is_check)
        if replaces and replaces in self._calls:
            self._calls.remove(replaces)
        if is_check and call.ending in _ANSWERED:
            self._calls = [each for each in self._calls if each.ending in _ANSWERED]
        # A call that was stopped before it was late or slow says nothing.
        if call.ending not in _UNFINISHED or call.took_s >= min(self.usual_s, SLOW_S):
            self._calls = [*self._calls, call][-_MOST_KEPT:]

    def _plan_next_check(self, call: Call, is_check: bool) -> None:
        if call.ending not in _UNFINISHED or not self._calls:
            self._heard_at = call.ended
        if call.ending == "cancelled":
            # A check whose race ended too soon has shown nothing, so it is due again.
            self._cancelled += _CHECK_AFTER_CALLS if is_check and call.took_s < SLOW_S else 1
        elif call.ending in _ANSWERED:
            # If it answers most calls, a run of misses is chance, and must not be paid for 40 times over.
            seldom_hangs = (
                not is_check and self.hangs and len(self._answer_times()) > 2 / 3 * len(self._calls)
            )
            self._check_after = _FIRST_CHECK_AFTER_CALLS if seldom_hangs else _CHECK_AFTER_CALLS
        elif call.ending == "hung" and not (is_check and self.hangs):
            self._cancelled, self._check_after = 0, _FIRST_CHECK_AFTER_CALLS

    def dump(self) -> list[Any]:
        """Times are counted back from `changed_at`."""
        calls = [[round(self.changed_at - at), round(took_s, 4), end] for at, took_s, end in self._calls]
        unheard_s = round(min(self.changed_at - self._heard_at, _CHECK_AFTER_S), 1)
        return [calls, unheard_s, self._cancelled, self._check_after]

    def load(self, data: Any) -> None:
        written, unheard_s, cancelled, check_after = data
        calls = [
            Call(self.changed_at - abs(age_s), min(abs(took_s), 900), ending)
            for age_s, took_s, ending in written
            if ending in get_args(Ending)
        ]
        state = self.changed_at - abs(unheard_s), abs(cancelled), min(check_after, _CHECK_AFTER_CALLS)
        self._heard_at, self._cancelled, self._check_after = state
        self._calls = calls

    def _answer_times(self) -> list[float]:
        return [call.took_s for call in self._calls if call.ending in _ANSWERED]
