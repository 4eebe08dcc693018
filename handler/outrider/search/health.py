"""What recent searches taught about one engine. Time is passed in."""

from __future__ import annotations

import math
from collections import Counter, deque
from collections.abc import Sequence
from typing import NamedTuple

from outrider.model.attempt import Failure

SUSPECT_AFTER = 3
SUSPECT_FOR_S = 30.0
# The first rest and the longest. Each refusal in a row doubles it.
_RESTS_S = {"rate_limited": (1, 60), "blocked": (120, 3600), "auth": (300, 3600), "quota": (900, 3600)}
_LONGEST_RETRY_AFTER_S = 86_400
_FAIR_UNTIL_SEEN_S = 1.0
_SAMPLES_KEPT = 100
_SAMPLES_NEEDED = 10


class Rest(NamedTuple):
    until: float = -math.inf
    length: float = 0
    why: str = ""


class Health:
    def __init__(self, keys: Sequence[str]) -> None:
        # Rests are per key; an engine without one has a single slot.
        self._rests: dict[str | None, Rest] = dict.fromkeys(keys, Rest()) or {None: Rest()}
        self._failures = 0
        self._suspect_until = -math.inf
        self._latencies: deque[float] = deque(maxlen=_SAMPLES_KEPT)
        self.outcomes: Counter[str] = Counter()

    @property
    def rest(self) -> Rest:
        """The one that ends first."""
        return min(self._rests.values())

    def awake_keys(self, now: float) -> list[str | None]:
        return [key for key, rest in self._rests.items() if rest.until <= now]

    def is_suspect(self, now: float) -> bool:
        return now < self._suspect_until

    def latency(self, quantile: float, *, samples_needed: int = _SAMPLES_NEEDED) -> float | None:
        if len(self._latencies) < samples_needed:
            return None
        return sorted(self._latencies)[math.ceil(quantile * len(self._latencies)) - 1]

    def succeeded(self, key: str | None, took: float, now: float) -> None:
        self._failures = 0
        self._suspect_until = -math.inf
        self._latencies.append(took)
        # A call that was already under way does not end a rest that began after it.
        if self._rests[key].until <= now:
            self._rests[key] = Rest()

    def refused(self, key: str | None, failure: Failure, why: str, now: float) -> bool:
        """Records a failure. Returns whether it was the key's, so that another is worth trying."""
        if failure.blameless:
            return False
        asked_for = min(failure.retry_after, _LONGEST_RETRY_AFTER_S) if failure.retry_after else 0
        if failure.outcome not in _RESTS_S:
            self._failed(now)
            for each in self._rests if asked_for > 0 else ():
                self._rest(each, asked_for, why, now)
            return False
        first, longest = _RESTS_S[failure.outcome]
        current = self._rests[key]
        # Calls that were in flight together are one refusal, not a run of them.
        usual = min(max(first, current.length * (1 if current.until > now else 2)), longest)
        self._rest(key, asked_for if asked_for > 0 else usual, why, now)
        return True

    def timed_out(self, allowed: float, now: float, *, hurried: bool = False) -> None:
        """`hurried` says that one caller, not the operator, chose how long to allow."""
        # Allowing less than the engine's usual time says nothing about the engine.
        if allowed >= (self.latency(0.95, samples_needed=1) or (_FAIR_UNTIL_SEEN_S if hurried else 0)):
            self._failed(now)

    def overtaken(self, now: float, *, outcome_unknown: bool) -> None:
        self._failed(now)
        if outcome_unknown and self.is_suspect(now):
            # It may only have slowed down, which we can learn only by waiting longer next time.
            self._latencies.clear()

    def _failed(self, now: float) -> None:
        self._failures += 1
        if self._failures >= SUSPECT_AFTER:
            self._suspect_until = now + SUSPECT_FOR_S

    def _rest(self, key: str | None, length: float, why: str, now: float) -> None:
        self._rests[key] = max(self._rests[key], Rest(now + length, length, why))
