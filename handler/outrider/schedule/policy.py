"""What a race waits for, and how often it may pay to avoid a wait."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

# In tenths of a hedge.
_PRICE, _MOST_SAVED = 10, 50


class Policy(NamedTuple):
    """Fixed when a race starts. Times are in seconds."""

    # How many good answers are wanted, and how many more attempts than that to keep running.
    want: int = 1
    spare: int = 0
    # Tiers after this many start only to replace an attempt that has failed or is no longer awaited.
    hedged_tiers: float = math.inf
    # When an attempt is late. None leaves it to each backend's estimate, and infinity is never.
    hedge_s: float | None = None
    # No attempt is late before this, whatever its backend's estimate says.
    least_wait_s: float = 0
    # With too few good answers, how long after the latest one to wait for another.
    patience_s: float = math.inf
    # With no answer, how long after the first failure to wait for one.
    patience_after_failure_s: float = math.inf
    # With enough, how long after the first one to wait for an attempt that would be among them.
    grace_s: float = 0
    # Such an attempt also gets a multiple of `typical_s`, or of the first answer's time if that is longer.
    # It is the best if it is from an earlier tier than every good answer.
    typical_s: float = 0
    times_for_best: float = 0
    times_for_others: float = 0


def hedge_seconds(hedge_ms: int | str) -> float | None:
    """The `hedge_ms` setting as a policy's `hedge_s`."""
    if isinstance(hedge_ms, int):
        return hedge_ms / 1000
    return None if hedge_ms == "auto" else math.inf


class HedgeBudget:
    """Each race earns a tenth of a paid hedge. Up to five can be saved, or owed."""

    def __init__(self) -> None:
        # One hedge is given at first, for a process that searches once.
        self._saved = _PRICE
        self.changed_at = -math.inf

    def earn(self, now: float) -> None:
        self._saved, self.changed_at = min(self._saved + 1, _MOST_SAVED), now

    def spend(self, now: float, *, may_owe: bool) -> bool:
        """Takes one hedge, and says whether it could."""
        if self._saved < _PRICE and not may_owe:
            return False
        self._saved, self.changed_at = max(self._saved - _PRICE, -_MOST_SAVED), now
        return True

    def dump(self) -> int:
        return self._saved

    def load(self, data: Any) -> None:
        self._saved = min(max(int(data), -_MOST_SAVED), _MOST_SAVED)
