"""The project's targets. Each names a figure that one scenario reports."""

from typing import Literal, NamedTuple

from bench.results import Figure


class Target(NamedTuple):
    name: str
    scenario: str
    better: Literal["lower", "higher"]
    bound: float
    tolerance: float = Figure.tolerance

    def figure(self, value: float) -> Figure:
        return Figure(self.name, value, self.better, self.tolerance)

    def is_met(self, value: float) -> bool:
        return value <= self.bound if self.better == "lower" else value >= self.bound


RACE_P50 = Target("Race p50 over the oracle", "race", "lower", 1.03, 0.04)
RACE_P99 = Target("Race p99 over the oracle", "race", "lower", 1.03, 0.04)
HEDGE_P99 = Target("Sequential p99 over hedged", "hedge", "higher", 3)
HEDGE_CALLS = Target("Hedged upstream calls over sequential", "hedge", "lower", 1.15, 0.04)
LEARNT = Target("Worst mean over the oracle, with a sick first tier", "learning", "lower", 1.5)
SLOW_PAID = Target("Paid searches %, with a slow free engine", "learning", "lower", 15)
WARM_CPU = Target("Warm CPU over the bare script", "warm", "lower", 2.5)
COLD_CPU = Target("Cold start CPU over the bare script", "cold", "lower", 1.2)
MERGE_CPU = Target("Merged search CPU over SearXNG's", "merge", "lower", 0.1, 0.3)
ROWS = Target("Rows a second, in merges of 600 or more", "rows", "higher", 300_000, 1)
FEW_ROWS = Target("Rows a second, in a merge of 60", "rows", "higher", 300_000, 1)

TARGETS = [
    RACE_P50,
    RACE_P99,
    HEDGE_P99,
    HEDGE_CALLS,
    LEARNT,
    SLOW_PAID,
    WARM_CPU,
    COLD_CPU,
    MERGE_CPU,
    ROWS,
    FEW_ROWS,
]
