"""Shortens texts to the passages that best answer a query, under one budget."""

from __future__ import annotations

import asyncio
import heapq
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from outrider.extract.passages.choice import GAP as GAP
from outrider.extract.passages.choice import Choice
from outrider.extract.passages.ranking import Ranking
from outrider.extract.passages.units import LONGEST, SHORTEST, Heading, Units

# Without `fill`, a passage must score half as much as the best once so many characters have been taken.
_PATIENCE_CHARS = 12_000
_MOST_MISFITS = 30
_UNITS_A_TURN = 200


class Source(NamedTuple):
    """A text, to be searched from `start` on. Without an outline, its own Markdown headings are used."""

    text: str
    outline: Sequence[Heading] | None = None
    start: int = 0


@dataclass(slots=True)
class Selection:
    """What was kept of one text, in its order. `passages` holds each one's offset and heading."""

    content: str = ""
    passages: list[tuple[int, str | None]] = field(default_factory=list)
    # Whether the text has any of the query's terms, and whether any of it was left out.
    matched: bool = False
    cut: bool = False
    # Short of the text's end only if the deadline passed.
    searched_to: int = 0


def select(sources: Sequence[Source], query: str, budget: int, *, fill: bool = True) -> list[Selection]:
    """At most `budget` characters in all. Each text first gets its best passage, and then they compete.

    With `fill`, what the matches leave of the budget goes to the tops of the texts.
    """
    selector = _Selector(sources, query, budget, fill)
    for _ in selector.steps(lambda: False):
        pass
    return selector.selections


async def select_async(
    sources: Sequence[Source], query: str, budget: int, deadline: float = math.inf, *, fill: bool = True
) -> list[Selection]:
    """`select`, letting other tasks run. At `deadline`, in the loop's time, it reads no more."""
    clock = asyncio.get_running_loop().time
    selector = _Selector(sources, query, budget, fill)
    for _ in selector.steps(lambda: clock() >= deadline):
        await asyncio.sleep(0)
    return selector.selections


class _Selector:
    def __init__(self, sources: Sequence[Source], query: str, budget: int, fill: bool) -> None:
        self._ranking = Ranking(query)
        self._budget = self._room = budget
        self._fill = fill
        self._share = budget // max(len(sources), 1)
        longest = min(LONGEST, max(self._share * 2 // 3, SHORTEST * 2))
        self._sources = sources
        self._choices = [Choice(Units(*source, longest)) for source in sources]
        self.selections = [Selection() for _ in sources]

    def steps(self, is_late: Callable[[], bool]) -> Iterator[None]:
        """Does the work, and yields after each millisecond or so of it."""
        ranked: list[list[list[tuple[float, int, int]]]] = []
        yield from self._rank(ranked, is_late)
        if self._fill and sum(len(text) - start for text, _, start in self._sources) <= self._budget:
            for (text, _, start), selection in zip(self._sources, self.selections, strict=True):
                selection.content, selection.passages = text[start:], [(start, None)]
            return
        firsts = [
            min((window[0] for window in windows if window), default=(0.0, number, 0))
            for number, windows in enumerate(ranked)
        ]
        for score, number, index in sorted(firsts):
            if self._choices[number].units.all and (score or self._fill):
                self._room -= self._choices[number].take(index, self._room, self._share)
        yield from self._take_best(heapq.merge(*(window for windows in ranked for window in windows)))
        if self._fill:
            yield from self._take_tops()
        for number, (_, _, index) in enumerate(firsts):
            yield from self._finish(number, index)

    def _rank(
        self, ranked: list[list[list[tuple[float, int, int]]]], is_late: Callable[[], bool]
    ) -> Iterator[None]:
        """Adds each text's windows, each a sorted list of (minus the score, text, unit)."""
        read = []
        for choice, selection in zip(self._choices, self.selections, strict=True):
            masks: list[int] = []
            windows = []
            for window in choice.units.read():
                masks += self._ranking.match(choice.units, window)
                windows.append(window)
                yield
                if is_late():
                    break
            selection.matched, selection.searched_to = any(masks), choice.units.at
            read.append((masks, windows))
        self._ranking.weigh()
        for number, (masks, windows) in enumerate(read):
            ranked.append([])
            for window in windows:
                scores = self._ranking.scores(self._choices[number].units, masks, window)
                ranked[-1].append(sorted((-score, number, index) for score, index in scores))
                yield

    def _take_best(self, ranked: Iterator[tuple[float, int, int]]) -> Iterator[None]:
        best, misfits = 0.0, 0
        # News is copied from site to site, and one copy of a sentence will do.
        first_in: dict[str, int] = {}
        for turn, (score, number, index) in enumerate(ranked, 1):
            best = best or score
            spent = self._budget - self._room
            if not self._fill and score / best < spent / (spent + _PATIENCE_CHARS):
                return
            choice = self._choices[number]
            is_prose = choice.units.all[index].kind == "prose"
            if not is_prose or first_in.setdefault(choice.units.text_of(index).strip(), number) == number:
                self._room -= choice.take(index, self._room, self._budget)
                misfits += not choice.has(index)
            if self._room < SHORTEST or (misfits > _MOST_MISFITS and self._room < 2 * LONGEST):
                return
            if not turn % _UNITS_A_TURN:
                yield

    def _take_tops(self) -> Iterator[None]:
        """A unit from each text in turn, until its next one does not fit."""
        going, index = self._choices, 0
        while going := [choice for choice in going if index < len(choice.units.all)]:
            for choice in going:
                self._room -= choice.take(index, self._room, self._room)
            going = [choice for choice in going if choice.has(index)]
            if not (index := index + 1) % _UNITS_A_TURN:
                yield

    def _finish(self, number: int, best: int) -> Iterator[None]:
        choice, selection = self._choices[number], self.selections[number]
        text, _, start = self._sources[number]
        parts = []
        for part in choice.joined():
            parts.append(part)
            if not len(parts) % _UNITS_A_TURN:
                yield
        selection.content, selection.passages = "".join(parts), list(choice.places())
        if not parts and choice.units.all and self._room and (self._fill or selection.matched):
            # The budget is too small for one sentence.
            at = choice.units.all[best].start
            selection.content = text[at : at + min(self._room, max(self._share, 1))]
            selection.passages = [(at, choice.heading_of(best))]
            self._room -= len(selection.content)
        selection.cut = not choice.has_all() if parts else len(selection.content) < len(text) - start
