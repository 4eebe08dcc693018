"""A question that is put to a whole site: when to stop reading, and the passages that answer it."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from outrider.passages import Answer, Query, Selection, select
from outrider.passages.choice import BETWEEN

if TYPE_CHECKING:
    from outrider.model.fetch_request import FetchRequest
    from outrider.model.page import Page
    from outrider.site.candidates import Candidate
    from outrider.site.walk import Walk
    from outrider.support.terms import Term

# All of the pages are held in memory until the passages have been chosen.
_MOST_CHARS = 20_000_000
# The share of the query that the best page must have in one place, for the walk to end early.
_ENOUGH = 0.9
# BM25's constants.
_K, _B = 3, 0.5
# How much a page's own text counts in its rank. The rest is for what the site says of it.
_OWN_TEXT = 0.65


class Question:
    """`is_done` and `choose_passages` may each take a tenth of a second, so use a thread."""

    def __init__(self, request: FetchRequest, seconds: float) -> None:
        self._request, self._query = request, Query(request.query or "", seconds=seconds)
        self._answer = Answer([], [], [], None)
        # The passages of each page that has any, the best page first.
        self.found: list[Selection] = []
        self._is_partly_searched = False

    def is_done(self, walk: Walk) -> bool:
        """It is once the best page has nearly all of the query in one place, and no unread one is better."""
        if walk.answered >= self._request.follow:
            return True
        if sum(len(each.content) + len(each.rest) for each in walk.documents.values()) > _MOST_CHARS:
            walk.stop = walk.stop or "the pages that were read hold as much text as it can search"
            return True
        unread = next((page.score for page in walk.ranked if not page.is_answered), 0)
        if walk.lists.awaits_manual or all(page.score < unread for page in walk.documents):
            return False
        for page in self._best_first(walk)[:1]:
            skim = self._query.skim(walk.documents[page])
            share = max((self._query.share(mask | skim.title) for mask in set(skim.masks)), default=0)
            return share >= _ENOUGH and page.score >= unread
        return False

    def choose_passages(self, walk: Walk) -> None:
        request, documents = self._request, [walk.documents[page] for page in self._best_first(walk)]
        budget = max(request.max_chars - len(BETWEEN) * len(documents), request.max_chars // 2, 1)
        self._answer = select(documents, self._query, budget, links=request.links)
        found = [each for each in self._answer.selections if each.passages]
        self.found = sorted(found, key=lambda each: -max(passage.score for passage in each.passages))
        self._is_partly_searched = not all(
            document.whole and selection.searched_to >= len(document.text)
            for selection, document in zip(self._answer.selections, documents, strict=True)
        )

    def complete(self, page: Page) -> None:
        """Turns the reply for the starting page into that for every page that was read."""
        selections, page.missing, page.more, page.other_language = self._answer
        if self.found:
            page.content = BETWEEN.join(each.content for each in self.found)[: self._request.max_chars]
            page.passages = [passage for each in self.found for passage in each.passages]
            page.truncated, page.note = any(each.cut for each in selections), None
            page.offset, page.next_offset, page.omitted_chars = 0, None, 0
        else:
            add_notes(page, "No other page that was read matches the query.")
        if self._is_partly_searched:
            page.truncated = True
            add_notes(page, "Only the start of some pages could be searched.")

    def _best_first(self, walk: Walk) -> list[Candidate]:
        """The pages that were read, as a search engine would order them."""
        masks = {
            page: Counter(self._query.skim(document).masks)
            for page, document in walk.documents.items()
            # A page that may be a "not found" or a gate is read for its links alone.
            if not document.is_doubtful
        }
        if not masks:
            return []
        scores = _bm25(self._query.terms, masks)
        best_text, best_said = max(scores.values()) or 1, max(page.score for page in scores) or 1

        def worth(page: Candidate) -> float:
            return _OWN_TEXT * scores[page] / best_text + (1 - _OWN_TEXT) * page.score / best_said

        return sorted(scores, key=worth, reverse=True)


def add_notes(page: Page, *notes: str) -> None:
    page.note = " ".join(filter(None, (page.note, *notes))) or None


def _bm25(terms: Sequence[Term], masks: Mapping[Candidate, Counter[int]]) -> dict[Candidate, float]:
    """A page's length, and its count of a term, are in the stretches of its skim."""
    usual = sum(its.total() for its in masks.values()) / len(masks) or 1
    scores = dict.fromkeys(masks, 0.0)
    for bit, term in enumerate(terms):
        counts = {page: sum(n for mask, n in its.items() if mask >> bit & 1) for page, its in masks.items()}
        weight = term.weight * math.log((len(counts) + 1) / (sum(map(bool, counts.values())) + 0.5))
        for page, count in counts.items():
            scores[page] += weight * count / (count + _K * (1 - _B + _B * masks[page].total() / usual))
    return scores
