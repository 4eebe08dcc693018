"""Shortens texts to the passages that best answer a query, under one budget."""

from __future__ import annotations

import asyncio
import bisect
import heapq
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from outrider.extract.passages.choice import Choice
from outrider.extract.passages.ranking import Ranking, Worth
from outrider.extract.passages.skim import STRETCH_CHARS, Skim, masks_of
from outrider.extract.passages.units import LONGEST, SHORTEST, Heading, Units
from outrider.support.terms import terms_of

# Without `fill`, a unit must reach a share of the best score, which has risen to half after so many
# characters have been taken. A stretch must reach twice that share.
_FEEBLE = 0.15
_PATIENCE_CHARS = 12_000
_MOST_MISFITS = 30
_UNITS_A_TURN = 200
# So many budgets' worth of the best stretches are cut into units, and any more that are about as good.
_CUT, _LEAST_CUT_CHARS = 4, 12_000
_AS_GOOD = 0.7
# Past the deadline, a text is still cut into so many units, or what was skimmed of it would be lost.
_UNITS_WHEN_LATE = 1000
# An engine's order says something too: the eleventh text's scores count half.
_FOR_ORDER = 0.1
# The share of a query's words that a text which bears on it has in one stretch.
_MOST_WORDS = 0.66

T = TypeVar("T")
# Minus a score, so that the best sorts first, then the number of its text and its index there.
_Scored = tuple[float, int, int]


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
    """At most `budget` characters in all. The texts compete for them, and earlier ones have an edge.

    With `fill`, each text is sure of a few, and what the matches leave goes to the tops of the texts. Texts
    that all fit are then not searched.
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


async def bears_on(text: str, query: str) -> bool:
    """Whether most of the query's words stand close together somewhere in the text."""
    words = [term for term in terms_of(query) if " " not in term.text]
    worth, skim = Worth([word.weight for word in words]), Skim(text, 0, words)
    enough, done = _MOST_WORDS * worth[(1 << len(words)) - 1], 0
    for _ in skim.read():
        if any(worth[mask] >= enough for mask in skim.masks[done:]):
            return True
        done = len(skim.masks)
        await asyncio.sleep(0)
    return False


class _Selector:
    def __init__(self, sources: Sequence[Source], query: str, budget: int, fill: bool) -> None:
        self._query, self._terms = query, terms_of(query)
        self._budget = self._room = budget
        self._fill = fill
        longest = min(LONGEST, max(budget * 2 // 3, SHORTEST * 2))
        self._sources = sources
        self._skims = [Skim(text, start, self._terms, outline) for text, outline, start in sources]
        self._choices = [
            Choice(Units(*source, longest, skim.next_wanted))
            for source, skim in zip(sources, self._skims, strict=True)
        ]
        # Up to a quarter of the budget is set aside, for the texts that are sure of a part and have none yet.
        self._reserved: dict[int, int] = {}
        self.selections = [Selection() for _ in sources]

    def steps(self, is_late: Callable[[], bool]) -> Iterator[None]:
        """Does the work, and yields after every few milliseconds of it."""
        if self._fill and sum(len(text) - start for text, _, start in self._sources) <= self._budget:
            self.selections = [
                Selection(text[start:], [(start, None)], searched_to=len(text))
                for text, _, start in self._sources
            ]
            return
        for skim in self._skims:
            yield from _until(is_late, skim.read())
        ranking = Ranking(self._query, self._terms, self._skims)
        yield from self._want_stretches(ranking)
        ranked: list[list[_Scored]] = []
        for number in range(len(self._sources)):
            yield from self._rank(ranking, number, ranked, is_late)
        firsts = sorted(window[0] for window in ranked if window)
        bests = {number: index for _, number, index in reversed(firsts)}
        if self._fill:
            sure = [number for number, choice in enumerate(self._choices) if choice.units.all]
        else:
            sure = [number for _, number, _ in firsts[:1]]
        self._reserved = dict.fromkeys(sure, min(self._budget // (4 * len(sure) or 1), LONGEST))
        self._room -= sum(self._reserved.values())
        yield from self._take_best(heapq.merge(*ranked))
        for number in list(self._reserved):
            self._take_at_least(number, bests.get(number, 0))
        if self._fill:
            yield from self._take_tops()
        for number in range(len(self._sources)):
            yield from self._finish(number)

    def _want_stretches(self, ranking: Ranking) -> Iterator[None]:
        """Only the best are cut into units. With `fill`, so are each text's own best and its top."""
        usual = max(_CUT * self._budget, _LEAST_CUT_CHARS) // STRETCH_CHARS
        most = max(usual, self._budget // SHORTEST)
        share = self._budget // (len(self._skims) or 1)
        unused = sum(max(share - len(text) + start, 0) for text, _, start in self._sources)
        best: list[_Scored] = []
        for number, skim in enumerate(self._skims):
            own = _in_order(ranking.stretch_scores(skim), number)
            best = sorted(best + own[:most])[:most]
            if self._fill:
                skim.top += share + unused
                skim.wanted = [index for _, _, index in own[:1]]
            yield
        least = 0 if self._fill else 2 * _FEEBLE
        for place, (score, number, index) in enumerate(best):
            if score / best[0][0] >= (least if place < usual else _AS_GOOD):
                bisect.insort(self._skims[number].wanted, index)

    def _rank(
        self, ranking: Ranking, number: int, ranked: list[list[_Scored]], is_late: Callable[[], bool]
    ) -> Iterator[None]:
        """Cuts one text into units, and adds a sorted list for each window of them."""
        units, skim, selection = self._choices[number].units, self._skims[number], self.selections[number]
        masks: list[int] = []
        windows = []
        for window in _until(lambda: len(units.all) > _UNITS_WHEN_LATE and is_late(), units.read()):
            texts = ["" if units.all[index].kind == "gap" else units.text_of(index) for index in window]
            masks += masks_of(texts, self._terms)
            windows.append(window)
            yield
        selection.searched_to = min(units.at, skim.edges[-1])
        # A text whose matches were all outdone has none of them cut.
        selection.matched = any(masks if skim.wanted else skim.masks)
        for window in windows:
            ranked.append(_in_order(ranking.scores(units, masks, window), number))
            yield

    def _take_best(self, ranked: Iterator[_Scored]) -> Iterator[None]:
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
                self._take(number, index, may_split=score / best >= _AS_GOOD)
                misfits += not choice.has(index)
            if self._room < (2 * LONGEST if misfits > _MOST_MISFITS else SHORTEST):
                return
            if not turn % _UNITS_A_TURN:
                yield

    def _take(self, number: int, index: int, *, may_split: bool) -> None:
        own = self._reserved.get(number, 0)
        usable = self._budget - sum(self._reserved.values()) + own
        if cost := self._choices[number].take(index, self._room + own, usable, may_split=may_split):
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


def _in_order(scores: Iterator[tuple[float, int]], number: int) -> list[_Scored]:
    weight = -1 / (1 + _FOR_ORDER * number)
    return sorted([(score * weight, number, index) for score, index in scores])


def _until(is_late: Callable[[], bool], steps: Iterator[T]) -> Iterator[T]:
    """The first step is always taken."""
    for step in steps:
        yield step
        if is_late():
            return
