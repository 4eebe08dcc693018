"""The race of a search's pages: which are asked for, waited for and replaced."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from outrider.content.downloads import Downloads
from outrider.extract.document import Extent
from outrider.fetch.fetcher import Fetched
from outrider.model.attempt import Attempt, Failure
from outrider.passages import Query
from outrider.schedule.backend import Backend
from outrider.schedule.job import Job, Verdict
from outrider.schedule.policy import Policy
from outrider.support.tasks import in_thread

if TYPE_CHECKING:
    from outrider.model.search_reply import Hit
    from outrider.model.search_request import SearchRequest
    from outrider.schedule.clock import Clock

# The least time that pages get after another has come, and the time that a paid reader gets.
PATIENCE_S = 3.0
# A page that has come is not late while we convert it, for this long. A large PDF can take much longer.
_CONVERSION_S = 2.0
# In multiples of the median of recent pages: when one is late, how long the best-ranked one is waited for
# with enough others in hand, and when one has hung. The `turn` benchmark measures what they trade.
_LATE, _BEST, _HUNG = 1.25, 3, 8
# A search pays for at most this many calls for each page that it wants.
_MOST_PAID_CALLS = 3
# Skimming this much text holds the loop for about 10 ms.
_MOST_SKIMMED_ON_LOOP = 500_000


@dataclass(eq=False, kw_only=True)
class Candidate(Backend):
    """A hit whose page may be read."""

    hit: Hit
    rank: int
    # On a slow network, a page that replaced this one would take just as long.
    timeout_s: float | None = math.inf
    # A late page goes on downloading for this long, so that a later fetch finds it cached.
    allowed_s: float = PATIENCE_S
    worth_finishing: bool = True


class PagesJob(Job[Candidate, Fetched]):
    """Each hit is a tier. One page is asked for in reserve, and one that fails or is late starts the next."""

    def __init__(
        self, downloads: Downloads, request: SearchRequest, query: Query, extent: Extent, deadline: float
    ) -> None:
        self._downloads, self._request, self._deadline = downloads, request, deadline
        self._query, self._extent = query, extent
        self._paid_calls = 0
        self._hit_by_page: dict[tuple[str, str], Hit] = {}

    def policy(self) -> Policy:
        """Nothing is known of any one page, so each is judged by how long others have taken."""
        median_s, want = self._downloads.median_s, self._request.content
        patience_s = max(_HUNG * median_s, PATIENCE_S)
        policy = Policy(
            want=want,
            spare=1,
            hedged_tiers=2 * want,
            hedge_s=_LATE * median_s,
            patience_s=patience_s,
            # A quick failure says little about how long a page takes.
            patience_after_failure_s=max(patience_s, self._request.deadline_ms / 1000 / 3),
            typical_s=median_s,
            times_for_best=_BEST,
            times_for_others=_LATE,
        )
        # Where every page is paid for, only a failure starts another.
        return policy._replace(spare=0, hedge_s=math.inf) if self._downloads.fetcher.pays_first else policy

    def refusal(self, backend: Candidate) -> str | None:
        is_spent = self._paid_calls >= _MOST_PAID_CALLS * self._request.content
        return "quota: enough pages have been paid for" if is_spent else None

    async def attempt(self, backend: Candidate, key: str | None, clock: Clock) -> Fetched:
        def on_progress(reader: str, start_ms: int, ended: Attempt | None) -> None:
            if not ended and reader in self._downloads.fetcher.paid_readers:
                self._paid_calls += 1
                clock.restart(after_s=PATIENCE_S)

        def on_own_wait() -> None:
            clock.restart(after_s=_CONVERSION_S)

        await clock.clear_to_send()
        return await self._downloads.read(
            backend.hit.url, self._request, self._extent, self._deadline, on_progress, on_own_wait
        )

    def judge(self, backend: Candidate, answer: Fetched) -> Verdict:
        page = answer.document
        if page.status >= 300:
            return Verdict("failed", "error", f"http_error: the site answered HTTP {page.status}")
        if not page.content or page.content.isspace():
            return Verdict("failed", "empty", "empty: the page has no text")
        if page.is_doubtful:
            return Verdict("failed", "empty", f"empty: {page.note}")
        if self._hit_by_page.setdefault((page.url, page.content), backend.hit) is not backend.hit:
            return Verdict("failed", "empty", "duplicate: it leads to the same page as another hit")
        return Verdict("good", "ok")

    async def complete(self, backend: Candidate, answer: Fetched, deadline: float) -> Fetched | None:
        """Converts all of a page that has only its words so far. If it fails, its hit says why."""
        try:
            answer = await self._downloads.completed(answer, backend.hit.url, self._request, deadline)
        except Failure as failure:
            backend.hit.content_error = failure.detail
            return None
        backend.hit.content_error = PagesJob.judge(self, backend, answer).detail
        return None if backend.hit.content_error else answer


class BriefJob(PagesJob):
    """A model wants an answer, not a number of pages. With one likely in hand, no late page is waited for."""

    _has_answer = False

    def policy(self) -> Policy:
        policy = super().policy()
        return policy._replace(patience_s=_BEST * policy.typical_s)

    async def attempt(self, backend: Candidate, key: str | None, clock: Clock) -> Fetched:
        fetched = await super().attempt(backend, key, clock)
        if len(fetched.document.text) > _MOST_SKIMMED_ON_LOOP:
            await in_thread(self._query.skim, fetched.document)
        return fetched

    def judge(self, backend: Candidate, answer: Fetched) -> Verdict:
        verdict = super().judge(backend, answer)
        if verdict.kind == "good" and not self._has_answer:
            self._has_answer = self._query.is_addressed_in(answer.document)
        return verdict

    def is_enough(self, good: Sequence[Fetched], wanted: int) -> bool:
        return self._has_answer or len(good) >= wanted
