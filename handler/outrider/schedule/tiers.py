"""Who has not been asked yet: the plan's tiers in order, then those that were put off at their turn."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple

from outrider.schedule.run import B

# A short wait for a `per_second` slot is better than a weaker or dearer backend.
_PACING_PATIENCE_S = 1.0


class Tier(NamedTuple, Generic[B]):
    number: int
    backends: Sequence[B]
    not_before: float
    last_resort: bool = False


class Tiers(Generic[B]):
    def __init__(
        self, plan: Sequence[Sequence[B]], refusal: Callable[[B], str | None], now: float, deadline: float
    ) -> None:
        self._refusal = refusal
        self.planned = deque(enumerate(plan))
        # Each with the number of its tier.
        self.put_off: dict[B, int] = {}
        self._patient_until = now + min(_PACING_PATIENCE_S, (deadline - now) / 4)

    def peek(self, now: float) -> Tier[B] | None:
        if self.planned:
            number, backends = self.planned[0]
            paced = [each for each in backends if each.allowance.next_slot > now]
            awake = self.awake(backends, now) if paced else None
            slot = min(each.allowance.next_slot for each in awake) if awake else now
            return Tier(number, backends, slot if slot <= self._patient_until else now)
        if self.put_off:
            first = min(self.put_off, key=lambda each: max(each.allowance.ready_at, now))
            return Tier(self.put_off[first], [first], first.allowance.ready_at, last_resort=True)
        return None

    def remove(self, tier: Tier[B]) -> None:
        if tier.last_resort:
            del self.put_off[tier.backends[0]]
        else:
            self.planned.popleft()

    def help_at(self) -> float:
        """When the first backend that is still to come could be asked."""
        soonest = math.inf
        for _, backends in (*self.planned, (None, self.put_off)):
            for each in backends:
                if (ready_at := each.allowance.ready_at) < soonest and not self.refusal(each):
                    soonest = ready_at
        return soonest

    def paid_next(self) -> list[B]:
        """Those of the next tier that cost money."""
        return [each for each in self.planned[0][1] if each.paid] if self.planned else []

    def awake(self, backends: Iterable[B], now: float) -> list[B]:
        return [each for each in backends if each.allowance.rest.until <= now and not self.refusal(each)]

    def refusal(self, backend: B) -> str | None:
        return self._refusal(backend) or backend.allowance.why_spent()
