"""Gives a search its `content`: the pages of the best-ranked hits that can be read."""

from __future__ import annotations

import asyncio
import functools
import math
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from outrider.content.downloads import Downloads
from outrider.content.jobs import BriefJob, Candidate, PagesJob
from outrider.content.text import add_pages, add_passages, brief_chars
from outrider.extract.document import Extent
from outrider.passages import Query, likely_to_answer, off_loop_if_large
from outrider.schedule.race import Race

if TYPE_CHECKING:
    from outrider.fetch.fetcher import Fetched, Fetcher
    from outrider.model.search_reply import SearchReply
    from outrider.model.search_request import SearchRequest
    from outrider.schedule.losers import Losers

# The fetches end this long before the deadline, to leave time for choosing passages.
_RESERVE_S = 0.1
# The same, when pages must be converted too.
_RESERVE_TO_CONVERT_S = 0.5
# With more pages than this, a brief reply takes passages from few of them, so only those are converted.
_FEW_PAGES = 3
# With less time than this, each page is converted as it comes, since waiting for another may use it all.
_AMPLE_S = 5.0
# While this many downloads are under way, a search cancels its late pages when it replies.
_MOST_TO_LINGER = 64


class Content:
    """With `losers`, the downloads that a brief reply did not wait for finish into the page cache."""

    def __init__(
        self, fetcher: Fetcher, losers: Callable[[], Awaitable[Losers | None]] | None = None
    ) -> None:
        self._downloads, self._losers = Downloads(fetcher), losers

    async def add(self, reply: SearchReply, request: SearchRequest, deadline: float) -> None:
        """`deadline` is in the loop's time."""
        left = deadline - asyncio.get_running_loop().time()
        if request.brief and request.content > _FEW_PAGES and left >= _AMPLE_S:
            extent, fetch_by = Extent.WORDS, deadline - _RESERVE_TO_CONVERT_S
        else:
            extent, fetch_by = Extent.ALL, deadline - min(_RESERVE_S, left / 10)
        query = Query(request.query, seconds=left)
        tiers = [[Candidate(str(rank), hit=hit, rank=rank)] for rank, hit in enumerate(reply.results)]
        # A page that has been paid for is waited for.
        is_brief = request.brief and not self._downloads.fetcher.pays_first
        job = (BriefJob if is_brief else PagesJob)(self._downloads, request, query, extent, fetch_by)
        may_linger = is_brief and self._downloads.under_way < _MOST_TO_LINGER
        losers = await self._losers() if self._losers and may_linger else None
        race = Race(job, tiers, job.policy(), fetch_by, losers=losers)
        await race.run()
        chosen = sorted(race.winners, key=lambda run: run.backend.rank)[: request.content]
        last = chosen[-1].backend.rank if len(chosen) == request.content else math.inf
        late = "the page took much longer than the others" if chosen else "the page did not come in time"
        for run in race.runs:
            if run.verdict and run.kind != "good" and run.backend.rank < last:
                run.backend.hit.content_error = run.verdict.detail or f"deadline_exceeded: {late}"
        read = {run.backend: run.answer for run in chosen if run.answer}
        if extent == Extent.WORDS:
            read = await _with_likely_converted(read, job, query, brief_chars(request), deadline - _RESERVE_S)
        pages = {each.rank: fetched.document for each, fetched in read.items()}
        await (add_passages if request.brief and pages else add_pages)(reply, request, pages, query)


async def _with_likely_converted(
    read: dict[Candidate, Fetched], job: PagesJob, query: Query, chars: int, deadline: float
) -> dict[Candidate, Fetched]:
    """Leaves out a page that then turns out to be unreadable, and chooses again among the others."""
    documents = [fetched.document for fetched in read.values()]
    likely = await off_loop_if_large(documents, functools.partial(likely_to_answer, documents, query, chars))
    wanted = [
        each
        for number, each in enumerate(read)
        if number in likely and documents[number].extent != Extent.ALL
    ]
    completed = await asyncio.gather(*(job.complete(each, read[each], deadline) for each in wanted))
    pages = read | dict(zip(wanted, completed, strict=True))
    left = {each: fetched for each, fetched in pages.items() if fetched}
    return left if all(completed) else await _with_likely_converted(left, job, query, chars, deadline)
