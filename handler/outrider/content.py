"""Gives a search its `content`: so many readable pages, from the best-ranked hits that give one."""

from __future__ import annotations

import asyncio
import logging
import math
import statistics
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from outrider.extract.passages import Source, select_async
from outrider.fetch.download import Document
from outrider.model.attempt import Failure
from outrider.model.errors import OutriderError
from outrider.model.fetch_request import FetchRequest
from outrider.model.fields import parse_request
from outrider.schedule.backend import Backend
from outrider.schedule.estimate import Estimate
from outrider.schedule.hedging import Hedging
from outrider.schedule.race import Race
from outrider.schedule.run import Job, Run, Verdict
from outrider.search.budget import fit, text_lengths

if TYPE_CHECKING:
    from outrider.fetch.fetcher import Fetcher
    from outrider.model.search_reply import Hit, SearchReply
    from outrider.model.search_request import SearchRequest

log = logging.getLogger("outrider")

# How long after one page has come the others may still come.
PATIENCE_S = 3.0
# In multiples of the median of recent pages: when one is late, how long the best-ranked one is waited for
# with enough others in hand, and when one has hung. The `turn` benchmark measures what they trade.
_LATE, _BEST, _HUNG = 1.25, 3, 8
# Under the least, the noise of our own machine would decide.
_LEAST_MEDIAN_S, _PRIOR_TIME_S = 0.3, 0.5
_TIMES_KEPT = 64
# Left over from the fetches, for choosing passages.
_RESERVE_S = 0.1


class _Lateness(Estimate):
    """Nothing is known of one page, so it is judged by how long the others have taken."""

    def __init__(self, late_s: float) -> None:
        super().__init__()
        self._late_s = late_s

    def late_after(self, *, paid: bool) -> float:
        return self._late_s


@dataclass(eq=False, kw_only=True)
class _Candidate(Backend):
    hit: Hit
    rank: int
    started: float | None = None


_PageRun = Run[_Candidate, Document]


class Content:
    def __init__(self, fetcher: Fetcher) -> None:
        self._fetcher = fetcher
        self._times = deque([_PRIOR_TIME_S], _TIMES_KEPT)

    async def add(self, reply: SearchReply, request: SearchRequest, deadline: float) -> None:
        """`deadline` is in the loop's time."""
        left = deadline - asyncio.get_running_loop().time()
        fetch_by = deadline - min(_RESERVE_S, left / 10)
        job = _PagesJob(self._fetcher, reply.results, request, fetch_by, self._times)
        race = Race(job, job.tiers, fetch_by, Hedging("auto"))
        await race.finish()
        chosen = sorted(race.winners, key=lambda run: run.backend.rank)[: request.content]
        last = chosen[-1].backend.rank if len(chosen) == request.content else math.inf
        for run in race.runs:
            if run.verdict and run.kind != "good" and run.backend.rank < last:
                late = (
                    "the page took much longer than the others" if chosen else "the page did not come in time"
                )
                run.backend.hit.content_error = run.verdict.detail or f"deadline_exceeded: {late}"
        await _share_budget(
            reply, request, [(run.backend.hit, run.answer) for run in chosen if run.answer], deadline
        )


class _PagesJob(Job[_Candidate, Document]):
    """Each hit is a tier. One page is asked for in reserve, and one that fails or is late starts the next."""

    def __init__(
        self, fetcher: Fetcher, hits: list[Hit], request: SearchRequest, deadline: float, times: deque[float]
    ) -> None:
        self._fetcher, self._deadline, self._times = fetcher, deadline, times
        self._defaults = {"deadline_ms": request.deadline_ms, "links": False}
        self._clock = asyncio.get_running_loop().time
        self._began, self._failures, self._has_a_page = self._clock(), 0, False
        self._median_s = max(statistics.median(times), _LEAST_MEDIAN_S)
        # Where every page is paid for, only a failure starts another.
        self.want, self.spare = request.content, 0 if fetcher.pays_first else 1
        # The race starts one that is not `general` only when nothing else is running.
        hedged = self.want * (2 if self.spare else 1)
        self._candidates = [
            _Candidate(
                str(rank),
                estimate=_Lateness(_LATE * self._median_s),
                general=rank < hedged,
                timeout_s=math.inf,
                hit=hit,
                rank=rank,
            )
            for rank, hit in enumerate(hits)
        ]
        self.tiers = [[each] for each in self._candidates]

    def ended(self, run: _PageRun) -> None:
        """Waits on for the other pages only while pages keep coming."""
        now = self._clock()
        if run.kind == "good":
            self._has_a_page = True
            # On a slow network every page is slow, and none is a straggler.
            self._allow(max(PATIENCE_S, _HUNG * self._median_s, now - self._began), now)
            return
        if not self._has_a_page and not self._failures:
            # A quick failure says little about how long a page takes.
            self._allow(max(PATIENCE_S, (self._deadline - now) / 3), now)
        self._failures += 1
        for each in self._candidates[: self.want + self._failures]:
            each.general = True

    def _allow(self, seconds: float, now: float) -> None:
        for each in self._candidates:
            each.timeout_s = seconds + (0 if each.started is None else now - each.started)

    async def attempt(self, run: _PageRun, key: str | None) -> Document:
        run.backend.started = run.started
        try:
            asked = parse_request(FetchRequest, {"url": run.backend.hit.url}, self._defaults)
            _, document, cached = await self._fetcher.read(asked, self._deadline, reuse=True)
        except OutriderError as error:
            raise Failure("error", f"{error.code}: {error.message}", blameless=True) from None
        except Exception as error:
            # Whatever one page does to the parser, the search has succeeded.
            log.exception("a result's page could not be read")
            raise Failure("error", f"error: the page could not be read ({type(error).__name__})") from None
        if not cached and document.status < 300:
            self._times.append(self._clock() - run.started)
        return document

    def judge(self, backend: _Candidate, answer: Document) -> Verdict:
        if answer.status >= 300:
            return Verdict("failed", "error", f"http_error: the site answered HTTP {answer.status}")
        if not answer.content or answer.content.isspace():
            return Verdict("failed", "empty", "empty: the page has no text")
        return Verdict("good", "ok")

    def collect_until(self, winners: Sequence[_PageRun], running: Sequence[_PageRun]) -> float:
        ranks = sorted(run.backend.rank for run in winners)
        return max(
            (
                run.started + self._median_s * (_BEST if run.backend.rank < ranks[0] else _LATE)
                for run in running
                if run.backend.rank < ranks[self.want - 1]
            ),
            default=-math.inf,
        )


async def _share_budget(
    reply: SearchReply, request: SearchRequest, pages: list[tuple[Hit, Document]], deadline: float
) -> None:
    # Titles and snippets get a third, and whatever the pages do not need.
    fit(reply, max(request.max_chars // 3, request.max_chars - sum(len(page.content) for _, page in pages)))
    room = request.max_chars - sum(text_lengths(reply))
    sources = [Source(page.content, page.outline) for _, page in pages]
    selections = await select_async(sources, request.query, room, deadline)
    for (hit, page), selection in zip(pages, selections, strict=True):
        hit.content = selection.content
        hit.truncated |= selection.cut or not page.whole
    reply.truncated |= any(hit.truncated for hit in reply.results)
