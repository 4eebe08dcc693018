"""Who has not been asked yet: the plan's tiers in order, then one by one those that were put off."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple

from outrider.schedule.job import B

# A short wait for a `per_second` slot is better than a weaker or dearer backend.
_LONGEST_WAIT_FOR_A_SLOT_S = 1.0


class Tier(NamedTuple, Generic[B]):
    number: int
    backends: Sequence[B]
    not_before: float
    was_put_off: bool = False


class Tiers(Generic[B]):
    def __init__(
        self, plan: Sequence[Sequence[B]], refusal: Callable[[B], str | None], now: float, deadline: float
    ) -> None:
        self._refusal = refusal
        self.planned = deque(enumerate(plan))
        # Each with the number of its tier.
        self.put_off: dict[B, int] = {}
        self._latest_slot = now + min(_LONGEST_WAIT_FOR_A_SLOT_S, (deadline - now) / 4)

    def peek(self, now: float) -> Tier[B] | None:
        if self.planned:
            number, backends = self.planned[0]
            slots = [each.allowance.next_slot for each in backends if self._must_wait_for_a_slot(each, now)]
            return Tier(number, backends, min(slots) if slots else now)
        if self.put_off:
            first = min(self.put_off, key=lambda each: max(each.allowance.ready_at, now))
            return Tier(self.put_off[first], [first], first.allowance.ready_at, was_put_off=True)
        return None

    def remove(self, tier: Tier[B]) -> None:
        if tier.was_put_off:
            del self.put_off[tier.backends[0]]
        else:
            self.planned.popleft()

    def next_ready_at(self) -> float:
        """The earliest time at which any backend that is still to come could be asked."""
        soonest = math.inf
        for backends in (*(tier for _, tier in self.planned), self.put_off):
            for each in backends:
                if (ready_at := each.allowance.ready_at) < soonest and not self.refusal(each):
                    soonest = ready_at
        return soonest

    @property
    def is_next_paid(self) -> bool:
        return bool(self.planned) and any(each.paid for each in self.planned[0][1])

    def usable(self, backends: Iterable[B], now: float) -> list[B]:
        """Those that are neither resting nor refused."""
        return [each for each in backends if each.allowance.rest.until <= now and not self.refusal(each)]

    def _must_wait_for_a_slot(self, backend: B, now: float) -> bool:
        return now < backend.allowance.next_slot <= self._latest_slot and bool(self.usable([backend], now))

    def refusal(self, backend: B) -> str | None:
        return self._refusal(backend) or backend.allowance.why_spent()
