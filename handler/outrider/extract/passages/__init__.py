"""Shortens texts to the passages that best answer a query, under one budget."""

from __future__ import annotations

import asyncio
import heapq
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from outrider.extract.passages.choice import Choice
from outrider.extract.passages.ranking import Ranking
from outrider.extract.passages.units import LONGEST, SHORTEST, Heading, Units

# Without `fill`, a unit must reach a share of the best score, which has risen to half after so many
# characters have been taken.
_FEEBLE = 0.15
_PATIENCE_CHARS = 12_000
_MOST_MISFITS = 30
_UNITS_A_TURN = 200


class Source(NamedTuple):
    """A text and its headings, to be searched from `start` on."""

    text: str
    outline: Sequence[Heading] = ()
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
    """At most `budget` characters in all. The texts compete for them, but each is sure of a few.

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
        longest = min(LONGEST, max(budget * 2 // 3, SHORTEST * 2))
        self._sources = sources
        self._choices = [Choice(Units(*source, longest)) for source in sources]
        # A quarter of the budget is set aside, and each text holds its part until it is taken from.
        self._reserved: dict[int, int] = {}
        self.selections = [Selection() for _ in sources]

    def steps(self, is_late: Callable[[], bool]) -> Iterator[None]:
        """Does the work, and yields after every few milliseconds of it."""
        ranked: list[list[list[tuple[float, int, int]]]] = []
        yield from self._rank(ranked, is_late)
        if self._fill and sum(len(text) - start for text, _, start in self._sources) <= self._budget:
            for (text, _, start), selection in zip(self._sources, self.selections, strict=True):
                selection.content, selection.passages = text[start:], [(start, None)]
            return
        bests = {
            number: min((window[0] for window in windows if window), default=(0, 0, 0))[2]
            for number, windows in enumerate(ranked)
            if self._choices[number].units.all and (self._fill or any(windows))
        }
        self._reserved = dict.fromkeys(bests, min(self._budget // (4 * len(bests) or 1), LONGEST))
        self._room -= sum(self._reserved.values())
        yield from self._take_best(heapq.merge(*(window for windows in ranked for window in windows)))
        for number in list(self._reserved):
            self._take_at_least(number, bests[number])
        if self._fill:
            yield from self._take_tops()
        for number in range(len(ranked)):
            yield from self._finish(number)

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
            spent = self._budget - self._room - sum(self._reserved.values())
            if not self._fill and score / best < max(_FEEBLE, spent / (spent + _PATIENCE_CHARS)):
                return
            choice = self._choices[number]
            is_prose = choice.units.all[index].kind == "prose"
            if not is_prose or first_in.setdefault(choice.units.text_of(index).strip(), number) == number:
                self._take(number, index)
                misfits += not choice.has(index)
            if misfits > _MOST_MISFITS and self._room < 2 * LONGEST:
                return
            if not turn % _UNITS_A_TURN:
                yield

    def _take(self, number: int, index: int) -> None:
        own = self._reserved.get(number, 0)
        usable = self._budget - sum(self._reserved.values()) + own
        if cost := self._choices[number].take(index, self._room + own, usable):
            self._room += self._reserved.pop(number, 0) - cost

    def _take_at_least(self, number: int, index: int) -> None:
        """A text that won nothing gets its best unit, or as much of that as there is room for."""
        choice = self._choices[number]
        room = self._room // len(self._reserved) + self._reserved[number]
        self._room += self._reserved.pop(number) - (
            choice.take(index, room, room) or choice.clip(index, room)
        )

    def _take_tops(self) -> Iterator[None]:
        """A unit from each text in turn, until its next one does not fit."""
        going, index = [choice for choice in self._choices if not choice.is_clipped], 0
        while going := [choice for choice in going if index < len(choice.units.all)]:
            for choice in going:
                self._room -= choice.take(index, self._room, self._room)
            going = [choice for choice in going if choice.has(index)]
            if not (index := index + 1) % _UNITS_A_TURN:
                yield

    def _finish(self, number: int) -> Iterator[None]:
        choice, selection = self._choices[number], self.selections[number]
        parts = []
        for part in choice.joined():
            parts.append(part)
            if not len(parts) % _UNITS_A_TURN:
                yield
        selection.content, selection.passages = "".join(parts), list(choice.places())
        selection.cut = not choice.has_all()
