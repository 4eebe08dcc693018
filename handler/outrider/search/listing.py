"""One engine's list of results for one search, read from one call or several."""

from __future__ import annotations

import asyncio
import dataclasses
import itertools
import time
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from outrider.model.attempt import Failure
from outrider.search.fusion import Answer, by_page
from outrider.search.urls import passes_filters

if TYPE_CHECKING:
    from outrider.backends.engine import EngineBackend
    from outrider.engines import Found, Row
    from outrider.model.search_request import SearchRequest
    from outrider.schedule.clock import Clock
    from outrider.search.paging import LaterPage

_MOST_ROWS_A_CALL = 200
_MOST_OWN_PAGES = 10
# The walk stops after this many own pages in a row that had no hit which passed the filters.
_MOST_PAGES_FILTERED_OUT = 3
# One more than the highest `max_chars`, so that a longer answer is still marked as truncated.
_MOST_ANSWER_CHARS = 1_000_001
_MOST_SUGGESTIONS, _MOST_SUGGESTION_CHARS = 50, 2000
# A long link in an odd spelling takes milliseconds, so other tasks get a turn between a few rows.
_ROWS_A_STEP, _LONGEST_TURN_S = 5, 0.01


class ListReader:
    def __init__(self, backend: EngineBackend, key: str | None, clock: Clock, request: SearchRequest) -> None:
        self._backend, self._key, self._clock, self._request = backend, key, clock, request
        self._pages: dict[str, Row] = {}
        self._filtered_out: set[str] = set()

    async def first_page(self) -> Answer:
        found = await self._call(self._request)
        await self._add(found.rows)
        return self._answer(found)

    async def later_page(self, later: LaterPage) -> Answer:
        """The list as far as this page, with the earlier ones still in it."""
        request, engine = self._request, self._backend.engine
        asked = later.first_call(engine)
        found = await self._call(asked)
        turns_pages = "page" in engine.able
        if later.is_one_call(engine):
            await self._add(found.rows)
            return self._answer(found)._replace(in_hand=dict.fromkeys(range(1, request.page), 0))
        in_hand, read = {}, 0
        # Page 1 made one call. Of an engine without pages, each earlier page read a longer list.
        for page in range(1, 2 if turns_pages else request.page):
            await self._add(found.rows[read : (end := later.rows_in_hand(engine, page))])
            in_hand[page], read = len(self._pages), end or len(found.rows)
        await self._add(found.rows[read:])
        if turns_pages:
            return await self._walk(later, asked, found, in_hand)
        answer = self._answer(found)._replace(in_hand=in_hand)
        has_ended = len(found.rows) < (engine.page_size(asked) or 1)
        if not (has_ended or later.unseen([answer])[0].pages):
            detail = f"cannot give results past the first {len(found.rows)}"
            raise Failure("skipped", detail, blameless=True, cause="unable")
        return answer

    async def _walk(
        self, later: LaterPage, asked: SearchRequest, first: Found, in_hand: dict[int, int]
    ) -> Answer:
        """Reads the engine's own pages until the caller's is full, or they have nothing new."""
        # How many results it had given before the latest call, and how many of those passed the filters.
        read = had = filtered_out = 0
        for own_page in itertools.count(asked.page):
            answer = self._answer(first)._replace(in_hand=in_hand, own_page=own_page)
            filtered_out = filtered_out + 1 if len(self._pages) == had else 0
            if (
                later.has_enough(answer)
                or answer.unfiltered == read
                or filtered_out >= _MOST_PAGES_FILTERED_OUT
            ):
                break
            read, had = answer.unfiltered, len(self._pages)
            try:
                if own_page - asked.page + 1 == _MOST_OWN_PAGES:
                    cause = f"it is over {_MOST_OWN_PAGES} of its own pages deep; turn the pages in order"
                    raise Failure("skipped", cause, blameless=True)
                # The engine has answered in its time. That we want more makes it neither late nor slow.
                self._clock.restart()
                found = await self._call(dataclasses.replace(asked, page=own_page + 1))
            except Failure as failure:
                if not later.unseen([answer])[0].pages:
                    raise
                return answer._replace(note=f"its next page failed: {failure.detail}")
            await self._add(found.rows)
        return answer

    async def _call(self, asked: SearchRequest) -> Found:
        backend, key = self._backend, self._key
        engine = backend.engine
        found: Found = await backend.converse(
            self._clock, partial(engine.request, asked, key), partial(engine.parse, asked)
        )
        if len(found.rows) > _MOST_ROWS_A_CALL:
            return found._replace(rows=found.rows[:_MOST_ROWS_A_CALL])
        return found

    async def _add(self, rows: Sequence[Row]) -> None:
        request, pages = self._request, self._pages
        is_filtered = request.include_domains or request.exclude_domains or request.exclude_sites
        turn_ends = time.monotonic() + _LONGEST_TURN_S
        for at in range(0, len(rows), _ROWS_A_STEP):
            some = rows[at : at + _ROWS_A_STEP]
            if is_filtered:
                usable = by_page(some)
                barred = {key for key, row in usable.items() if not passes_filters(row.url, request)}
                some = [row for key, row in usable.items() if key not in barred]
                self._filtered_out |= barred
            by_page(some, pages)
            if time.monotonic() > turn_ends:
                await asyncio.sleep(0)
                turn_ends = time.monotonic() + _LONGEST_TURN_S

    def _answer(self, found: Found) -> Answer:
        backend, pages = self._backend, self._pages
        usable = len(pages) + len(self._filtered_out)
        text = found.answer[:_MOST_ANSWER_CHARS].strip() if isinstance(found.answer, str) else None
        if found.rows and not usable and not text:
            raise Failure("error", "none of its results has an http(s) link")
        note = found.note and backend.safe(found.note)
        if self._filtered_out:
            passed = f"{len(pages) or 'none'} of its {usable} results passed the domain filters"
            note = f"{passed}; {note}" if note else passed
        source = backend.engine.index or backend.name
        hints = [
            each for each in found.suggestions[:_MOST_SUGGESTIONS] if len(each) <= _MOST_SUGGESTION_CHARS
        ]
        return Answer(backend.name, source, pages, text, tuple(hints), note, found.degraded, usable)
