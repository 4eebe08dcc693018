"""One party that a race can ask."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass, field

from outrider.model.attempt import Attempt
from outrider.schedule.allowance import Allowance
from outrider.schedule.estimate import SLOW_S, Call, Estimate

# Enough to notice a recovery. A hung backend loses each connection, so each call costs a handshake.
_MOST_CALLS_TO_A_HUNG_ONE = 32


@dataclass(eq=False, repr=False)
class Backend:
    """Its limits, and what has been learnt of it."""

    name: str
    allowance: Allowance = field(default_factory=Allowance)
    estimate: Estimate = field(default_factory=Estimate)
    paid: bool = False
    # False if its answer is a lesser one, such as one site's for the web's. Lateness then never starts it.
    general: bool = True
    # False if the tiers after it give a lesser answer. They then start only when it fails or times out.
    can_be_late: bool = True
    # The operator's own limit on one attempt.
    timeout_s: float | None = None
    # What the operator's settings usually allow an attempt. A loser runs no longer than this.
    allowed_s: float = 7.5
    # A call is worth finishing after its race even if it is not late, as when that keeps a TLS connection.
    worth_finishing: bool = False
    outcomes: Counter[str] = field(default_factory=Counter)
    # How its latest call failed, until one is answered. For the operator alone: it may quote a query.
    last_failure: Attempt | None = None
    calls_in_flight: set[object] = field(default_factory=set)

    def late_after(self, *, is_check: bool) -> float:
        """How long to wait for it before asking the next tier too."""
        estimate = self.estimate
        if is_check:
            return max(estimate.usual_s, SLOW_S)
        if self.paid:
            # A slow answer that has been paid for is still worth the wait.
            is_doing_badly = estimate.often_misses(math.inf)
        else:
            is_doing_badly = estimate.often_misses(SLOW_S) or estimate.is_often_slow
        return 0 if is_doing_badly else estimate.usual_s

    def why_put_off(self, now: float) -> str | None:
        """Why to ask it only when all else has failed."""
        estimate = self.estimate
        if reason := self.allowance.why_not_now(now):
            return reason
        if not estimate.is_suspect:
            return None
        if self.paid:
            # Being put off counts towards its check, like a call that is cancelled at once.
            estimate.add(Call(now, 0, "cancelled"))
            is_due = estimate.is_check_due(now)
            return None if is_due else "failing lately, so not paid for while others may answer"
        if len(self.calls_in_flight) >= _MOST_CALLS_TO_A_HUNG_ONE and estimate.hangs:
            return "failing lately, and has yet to answer earlier calls"
        return None
