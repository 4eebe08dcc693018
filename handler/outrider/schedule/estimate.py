"""What recent calls say of a backend's next one. Time is passed in."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Iterable
from typing import Any

# An answer that takes longer than this is not soon. It is also the wait for an unknown backend.
SOON_S = 2.5
_PRIOR_TIME_S, _PRIOR_CHANCE = 1.0, 0.9
# Below this, the spread is mostly noise from our own machine.
_SHORTEST_WAIT_S = 0.05
# The latest call's weight: two misses in a row take `chance` under a half, and three under a quarter.
_NEWS = 0.4
_TIMES_KEPT = 64
# Evidence is stale after this much use. A pause between races counts as at most 2 s, or a quarter of itself.
_STALE_AFTER_S = 45.0
# A weak answer may be the query's doing, so it draws the chance under a half but never to suspicion.
_WORTH_OF_WEAK = 0.3


class Estimate:
    """The chance of a good answer by time t is `chance`, spread over t as the recent `times` are."""

    def __init__(self, times: Iterable[float] = ()) -> None:
        self.chance = _PRIOR_CHANCE
        self.times: deque[float] = deque(times, _TIMES_KEPT)
        self.usual_s = self._usual()
        # Of late calls that were seen to their end: above zero they failed, below it they answered at last.
        self._failing = 0.0
        # Seconds of use since a call was last given a fair hearing.
        self._unheard_s = 0.0
        self.changed_at = -math.inf

    def quantile(self, share: float) -> float:
        return sorted(self.times)[math.ceil(share * len(self.times)) - 1] if self.times else _PRIOR_TIME_S

    @property
    def is_suspect(self) -> bool:
        return self.chance < 0.25

    @property
    def is_stale(self) -> bool:
        return self._unheard_s >= _STALE_AFTER_S

    @property
    def fails_when_late(self) -> bool:
        return self._failing > 0.25

    def late_after(self, *, paid: bool) -> float:
        """How long until a good answer is unlikely to come soon. A paid one is worth its usual time."""
        if self.is_stale:
            return max(self.usual_s, SOON_S)
        times = self.times
        is_slow = not paid and len(times) >= 3 and min(times[-1], times[-2], times[-3]) > SOON_S
        return 0 if is_slow or self.chance < 0.5 else self.usual_s

    def wanted(self, now: float) -> None:
        """A race has reached it, whether or not it is then asked."""
        pause = now - self.changed_at if self.changed_at > -math.inf else 0
        self._unheard_s += max(min(pause, 2), pause / 4)
        self._failing *= 0.99
        self.changed_at = now

    def answered(self, took: float, now: float, *, weak: bool) -> None:
        if took > SOON_S:
            self._failing = 0.8 * self._failing - 1
        if self.is_stale:
            self.chance = max(self.chance, 0.5)
        self.times.append(max(took, 0.001))
        self.usual_s = self._usual()
        self._learn(_WORTH_OF_WEAK if weak else 1, now, heard=True)

    def failed(self, now: float, *, late: bool) -> None:
        if late:
            self._failing = 0.8 * self._failing + 1
        self._learn(0, now, heard=True)

    def outlasted(self, took: float, now: float) -> None:
        """It needed longer than `took`, which is news only if that is longer than usual."""
        if took >= self.usual_s:
            self._learn(0, now, heard=took >= SOON_S)

    def _usual(self) -> float:
        """The 95th percentile of its good answers, with a margin that shrinks as more are seen."""
        return max(self.quantile(0.95) * (1 + 1.5 / (len(self.times) or 1)), _SHORTEST_WAIT_S)

    def _learn(self, outcome: float, now: float, *, heard: bool) -> None:
        self.chance += _NEWS * (outcome - self.chance)
        if heard:
            self._unheard_s = 0
        self.changed_at = now

    def dump(self) -> list[Any]:
        return [self.chance, self._failing, self._unheard_s, [round(time, 4) for time in self.times]]

    def load(self, data: Any) -> None:
        chance, failing, unheard_s, times = data
        times = deque((min(max(float(time), 0.001), 900) for time in times), _TIMES_KEPT)
        values = min(max(float(chance), 0), 1), min(float(failing), 5), max(float(unheard_s), 0), times
        self.chance, self._failing, self._unheard_s, self.times = values
        self.usual_s = self._usual()
