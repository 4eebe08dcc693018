"""A question that is put to a whole site: when to stop reading, and the passages that answer it."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from outrider.passages import Answer, Query, Selection, select
from outrider.passages.choice import BETWEEN
from outrider.site.relevance import Relevance

if TYPE_CHECKING:
    from outrider.extract.document import Document
    from outrider.model.fetch_request import FetchRequest
    from outrider.model.page import Page
    from outrider.site.candidates import Candidate
    from outrider.site.walk import Walk

# All of the pages are held in memory until the passages have been chosen.
_MOST_CHARS = 20_000_000
# The share of the query that the best passage must have, for the walk to end early.
_ENOUGH = 0.9


class Question:
    """`deadline` is in `time.monotonic`. Each method may take a tenth of a second, so use a thread."""

    def __init__(self, request: FetchRequest, deadline: float) -> None:
        self._request, self._deadline = request, deadline
        self._relevance = Relevance(request.query or "", deadline)
        # The pages that `_answer` was chosen from, the best first.
        self._read: list[tuple[Candidate, Document]] = []
        self._answer = Answer([], [], [], None)

    def is_done(self, walk: Walk) -> bool:
        """It has the answer once a passage has nearly all of the query, and no unread page promises more."""
        if walk.answered >= self._request.follow:
            return True
        if sum(len(visit.document.text) for visit in walk.visits if visit.document) > _MOST_CHARS:
            walk.stop = walk.stop or "the pages that were read hold as much text as it can search"
            return True
        unread = next((page.score for page in walk.ranked if not page.is_answered), 0)
        if walk.lists.awaits_manual or all(visit.page.score < unread for visit in walk.visits):
            return False
        self._select(walk)
        passages = [
            (passage, *read)
            for selection, read in zip(self._answer.selections, self._read, strict=True)
            for passage in selection.passages
        ]
        if not passages or self._answer.missing:
            return False
        best, page, document = max(passages, key=lambda each: each[0].score)
        share = walk.candidates.share_in(" ".join([document.title, *best.path, best.text]))
        return share >= _ENOUGH and page.score >= unread and page.lists < 1

    def answer(self, page: Page, walk: Walk) -> None:
        """Turns the reply for the starting page into that for every page that was read."""
        page.visited = [visit.document.url for visit in walk.visits if visit.document]
        if all(url == page.url for url in page.visited):
            return
        self._select(walk)
        selections, page.missing, page.more, page.other_language = self._answer
        if found := sorted((each for each in selections if each.passages), key=_best, reverse=True):
            page.content = BETWEEN.join(each.content for each in found)[: self._request.max_chars]
            page.passages = [passage for each in found for passage in each.passages]
            page.outline = page.outline if self._request.outline else None
            page.truncated, page.note = any(each.cut for each in selections), None
        else:
            add_notes(page, "No other page that was read matches the query.")
        if not all(
            document.whole and selection.searched_to >= len(document.text)
            for selection, (_, document) in zip(selections, self._read, strict=True)
        ):
            page.truncated = True
            add_notes(page, "Only the start of some pages could be searched.")

    def _select(self, walk: Walk) -> None:
        # A page that may be a "not found" or a gate is read for its links alone.
        read = [
            (page, document) for page, document, _ in walk.visits if document and not document.is_doubtful
        ]
        if len(read) == len(self._read):
            return
        request, self._read = self._request, self._relevance.in_order(read)
        self._answer = select(
            [document for _, document in self._read],
            Query(request.query or "", seconds=self._deadline - time.monotonic()),
            max(request.max_chars - len(BETWEEN) * len(read), request.max_chars // 2, 1),
            links=request.links,
        )


def add_notes(page: Page, *notes: str) -> None:
    page.note = " ".join(filter(None, (page.note, *notes))) or None


def _best(selection: Selection) -> float:
    return max((passage.score for passage in selection.passages), default=0)
