"""Who has not been asked yet: the plan's tiers in order, then the reserve."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest
    from outrider.search.entrant import Entrant

# A short wait for a `per_second` slot is better than a weaker or dearer engine.
_PACING_PATIENCE_S = 1.0


class Group(NamedTuple):
    tier: int
    entrants: Sequence[Entrant]
    not_before: float
    from_reserve: bool = False


class Lineup:
    def __init__(self, tiers: Sequence[Sequence[Entrant]], request: SearchRequest, now: float) -> None:
        self._request = request
        self._tiers = deque(enumerate(tiers))
        # Engines that were resting, paced or suspect at their turn, each with its tier.
        self._reserve: dict[Entrant, int] = {}
        self._keeps_reserve = True
        self._patient_until = now + min(_PACING_PATIENCE_S, request.deadline_ms / 1000 / 4)

    def next_up(self, now: float) -> Group | None:
        if self._tiers:
            number, tier = self._tiers[0]
            awake = (each for each in self._able(tier) if each.health.rest.until <= now)
            slot = min((each.ready_at for each in awake), default=now)
            return Group(number, tier, slot if slot <= self._patient_until else now)
        if self._reserve:
            entrant = min(self._reserve, key=lambda each: max(each.ready_at, now))
            return Group(self._reserve[entrant], [entrant], entrant.ready_at, from_reserve=True)
        return None

    def remove(self, group: Group) -> None:
        if group.from_reserve:
            del self._reserve[group.entrants[0]]
        else:
            self._tiers.popleft()

    def hold_in_reserve(self, entrant: Entrant, tier: int) -> None:
        if self._keeps_reserve:
            self._reserve[entrant] = tier

    def after_true_empty(self, *, final: bool) -> None:
        """The search has an answer of sorts, so nobody is worth waiting for."""
        self._keeps_reserve = False
        self._reserve.clear()
        if final:
            self._tiers.clear()

    def help_at(self) -> float:
        """When the first engine that is still to come could be asked."""
        to_come = [*(each for _, tier in self._tiers for each in tier), *self._reserve]
        return min((each.ready_at for each in self._able(to_come)), default=math.inf)

    def _able(self, entrants: Sequence[Entrant]) -> list[Entrant]:
        return [each for each in entrants if not each.refusal(self._request)]
