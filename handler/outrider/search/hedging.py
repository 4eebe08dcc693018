"""When a tier counts as late, and how often lateness may cost money."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest
    from outrider.search.entrant import Entrant

UNTIL_SAMPLED_S = 4.5
# Below this, the spread is mostly scheduling noise on our own machine.
_SOONEST_S = 0.05
# Or an engine that always takes the same time would always be late, by a timer's rounding.
_SLACK_S = 0.003
_PAID_SHARE = 0.1
_MOST_SAVED = 5.0


class Hedging:
    def __init__(self, hedge_ms: int | str) -> None:
        self._auto = hedge_ms == "auto"
        self._fixed = hedge_ms / 1000 if isinstance(hedge_ms, int) else math.inf
        # Each search earns a tenth of a paid hedge. One is given at first, for a process that searches once.
        self._saved = 1.0

    def delay(self, running: Iterable[Entrant]) -> float:
        """A tier answers when its quickest engine does, so that engine's 95th percentile stands for it."""
        if not self._auto:
            return self._fixed
        known = (p95 for entrant in running if (p95 := entrant.health.latency(0.95)) is not None)
        return max(min((p95 + _SLACK_S for p95 in known), default=UNTIL_SAMPLED_S), _SOONEST_S)

    def searched(self) -> None:
        self._saved = min(self._saved + _PAID_SHARE, _MOST_SAVED)

    def claim(self, entrants: Iterable[Entrant], request: SearchRequest, now: float) -> bool:
        """Takes leave to hedge into these engines, if it can be had."""
        able = [each.engine for each in entrants if each.ready_at <= now and not each.refusal(request)]
        if able and not any(engine.general for engine in able):
            # One site's quick answer must not beat the web's slow one.
            return False
        if self._auto and any(engine.paid for engine in able):
            if self._saved < 1:
                return False
            self._saved -= 1
        return True
