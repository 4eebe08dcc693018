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


ANSWER = {
    web: (
        Target(f"p95 with the model's time over the best peer's, {web} web", "answer", "lower", 0.5),
        Target(f"Mean tokens over the best peer's, {web} web", "answer", "lower", 0.2),
        Target(f"Complete answers over the best peer's, {web} web", "answer", "higher", 1, 0.04),
    )
    for web in ("healthy", "sick")
}
COMPLETE = {
    way: (
        Target(f"Complete answers %, one {way}", "complete", "higher", complete, 0.02),
        Target(f"Mean tokens, one {way}", "complete", "lower", tokens, 0.02),
        Target(f"Complete answers that are cited %, {way}", "complete", "higher", 85, 0.02),
        Target(f"Absent terms named %, {way}", "complete", "higher", 80, 0.02),
        Target(f"Plain questions with nothing missing %, {way}", "complete", "higher", 80, 0.02),
    )
    for way, complete, tokens in (("search", 62, 1700), ("fetch", 80, 1200))
}
READING_CPU = Target("CPU of a search with content=10 over plain text's", "reading", "lower", 5)
RACE_P50 = Target("Race p50 over the oracle", "race", "lower", 1.03, 0.04)
RACE_P99 = Target("Race p99 over the oracle", "race", "lower", 1.03, 0.04)
HEDGE_P99 = Target("Sequential p99 over hedged, warmed", "hedge", "higher", 3)
HEDGE_CALLS = Target("Hedged upstream calls over sequential, warmed", "hedge", "lower", 1.15, 0.04)
FUNCTION_P50 = Target("A function's race p50 over the oracle", "losers", "lower", 1.05)
FUNCTION_P99 = Target("A function's race p99 over the oracle", "losers", "lower", 1.05)
TURN_PAGES = Target("Searches with three pages %", "turn", "higher", 98, 0.01)
TURN_P50 = Target("content=3 p50 over the plain way's", "turn", "lower", 1)
TURN_P95 = Target("content=3 p95 over the plain way's", "turn", "lower", 0.55)
TURN_BEST = Target("Searches with the best readable hit %", "turn", "higher", 90, 0.04)
TURN_DOWNLOADS = Target("Downloads a search", "turn", "lower", 6)
COLD_CPU = Target("Cold start CPU over the bare script", "cold", "lower", 1.2)
LEARNT = Target("Worst mean over the oracle, with a sick first tier", "learning", "lower", 1.5)
LEARNT_SLOW = Target("The same, with one that is uneven or is back but slow", "learning", "lower", 1.3)
SLOW_PAID = Target("Paid searches %, with a slow free engine", "learning", "lower", 15)
OUTAGE_PAID = Target("Most searches paid for after any outage", "learning", "lower", 40)
HOLD = Target("Longest hold of the loop, ms", "holds", "lower", 100, 1)
WCXB = Target("F1, WCXB", "extraction", "higher", 0.88, 0.005)
AEB = Target("F1, AEB", "extraction", "higher", 0.95, 0.005)
LOSE_A_TENTH = Target("Pages that lose over a tenth %", "losses", "lower", 6, 0.02)
LOSE_A_HALF = Target("Pages that lose over a half %", "losses", "lower", 1, 0.02)
NOTED = Target("Pages with the note %, of those that lose a tenth", "losses", "higher", 60, 0.02)
OTHERS_NOTED = Target("Pages with the note %, of the others", "losses", "lower", 33, 0.02)
LOST_FOUND = Target("Lost lines that a query finds %", "losses", "higher", 95, 0.01)
TEXT_GROWTH = Target("Mean text over release 0.2.0's", "losses", "lower", 1.1, 0.01)
EXTRACTION_SPEED = Target("Extraction speed over trafilatura's, worst corpus", "extraction", "higher", 10)
REFUSED_PAGES = Target("Real pages refused", "gates", "lower", 0)
JUDGE_MEDIAN = Target("The judge's CPU as a % of conversion's, median page", "gates", "lower", 3, 1)
RECALL_GAIN = Target("Points of English recall over the first release", "passages", "higher", 6)
XQUAD = Target("XQuAD recall %", "passages", "higher", 90, 0.01)
XQUAD_WORST = Target("XQuAD recall %, worst language", "passages", "higher", 80, 0.01)
DEFAULTS = Target("PostgreSQL's defaults kept %, worst wording", "defaults", "higher", 95, 0.01)
SELECTION_CPU = Target("CPU ms for 25,000 characters, worst size", "selection", "lower", 2, 1)
SCHEMA_TOKENS = Target("Tokens of the tools' schemas", "answer", "lower", 1200)
FOLLOWED = Target("Complete answers %, one fetch with follow", "follow", "higher", 52, 0.02)
FOLLOW_TOKENS = Target("Mean tokens, one fetch with follow", "follow", "lower", 1700, 0.02)
NEAREST = Target("Wrong addresses whose page is among nearest %", "nearest", "higher", 80, 0.04)
BAD_SITE_TIME = Target("Slowest call on a bad site, ms", "bad-sites", "lower", 3000, 1)
BAD_SITE_MEMORY = Target("Most memory added by a bad site, MB", "bad-sites", "lower", 200, 0.3)
STRAYS = Target("Addresses of other hosts that a walk listed or asked", "bad-sites", "lower", 0)
TABLE_F1 = Target("F1 of PDFs' tables", "tables", "higher", 0.65, 0.005)
LOSING_PAGES = Target("PDF pages that lose a word", "tables", "lower", 0)
MANUAL_TIME = Target("Slowest manual's time over the default deadline", "manuals", "lower", 1, 1)
PDF_GROWTH = Target("A page's cost in 2,000 pages over that in 200", "manuals", "lower", 1.5)

TARGETS = [
    each
    for each in (
        *ANSWER["healthy"],
        *ANSWER["sick"],
        *COMPLETE["search"],
        *COMPLETE["fetch"],
        *globals().values(),
    )
    if isinstance(each, Target)
]
