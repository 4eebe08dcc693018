"""A search as a race's job: how to ask an engine, what its answer is worth, and when there is enough."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from outrider.backends.engine import EngineBackend
from outrider.model.attempt import Failure
from outrider.schedule.run import Job, Run, Verdict
from outrider.search.fusion import Answer, by_page, filtered
from outrider.support.terms import shares_a_word

if TYPE_CHECKING:
    from outrider.engines import Found
    from outrider.model.search_request import SearchRequest
    from outrider.settings import Settings

SearchRun = Run[EngineBackend, Answer]

# A third mode, for streams: take answers until there are enough hits or nobody is left to wait for.
UNTIL_ENOUGH = "until_enough"
# Fewer hits than this, from an instance that reports failed engines, are the leftovers of an outage.
_ENOUGH_HITS = 3


class SearchJob(Job[EngineBackend, Answer]):
    def __init__(self, request: SearchRequest, settings: Settings) -> None:
        self._request, self._settings = request, settings

    def refusal(self, backend: EngineBackend) -> str | None:
        return backend.unusable or backend.engine.refusal(self._request)

    async def attempt(self, run: SearchRun, key: str | None) -> Answer:
        backend, request = run.backend, self._request
        engine = backend.engine

        found: Found = await backend.converse(
            run, lambda: engine.request(request, key), lambda response: engine.parse(request, response)
        )
        try:
            pages = usable = by_page(found.rows)
        except (TypeError, AttributeError):
            raise Failure("error", "the reply is in an unrecognised shape") from None
        if request.include_domains or request.exclude_domains:
            pages = filtered(usable, request.include_domains, request.exclude_domains)
        text = found.answer.strip() if isinstance(found.answer, str) else None
        if found.rows and not usable and not text:
            raise Failure("error", "none of its results has an http(s) link")
        note = found.note and backend.safe(found.note)
        source = engine.index or backend.name
        return Answer(backend.name, source, pages, text, found.suggestions, note, found.degraded, len(usable))

    def judge(self, backend: EngineBackend, answer: Answer) -> Verdict:
        """Word overlap is feeble evidence, so it can only make an answer wait for a better one."""
        pages, note = answer.pages, answer.note
        if not pages:
            if answer.text:
                return Verdict("weak", "weak", "a direct answer, and no hits")
            if answer.unfiltered:
                return Verdict(
                    "failed", "empty", f"none of its {answer.unfiltered} results passed the domain filters"
                )
            if not backend.general:
                return Verdict("failed", "empty")
            return Verdict("empty" if self._settings.fallback_on_empty else "final", "empty")
        if answer.degraded and answer.unfiltered < _ENOUGH_HITS:
            return Verdict("weak", "weak", f"few hits, {note}" if note else "few hits")
        if not shares_a_word(
            self._request.query, (f"{row.title} {row.snippet} {row.url}" for row in pages.values())
        ):
            return Verdict("weak", "weak", "no hit shares a word with the query")
        return Verdict("good", "ok", note)

    def collect_until(self, winners: Sequence[SearchRun], running: Sequence[SearchRun]) -> float:
        if self._request.mode == "merge":
            return winners[0].ended + self._settings.grace_ms / 1000
        if self._request.mode == UNTIL_ENOUGH and not all(run.is_given_up for run in running):
            pages = {key for run in winners if run.answer for key in run.answer.pages}
            return math.inf if len(pages) < self._request.limit else -math.inf
        return -math.inf
