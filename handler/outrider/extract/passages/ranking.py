"""Scores units against a query. A unit's terms are kept as a bit mask."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Iterator, Sequence

from outrider.extract.passages.skim import Skim
from outrider.extract.passages.units import LEADS, Units
from outrider.support.terms import Term

# What a query's term is worth to a unit that lacks it: from one, two and three units away, and from its
# heading. A heading further up counts as three away.
_NEAR = (0.4, 0.25, 0.15)
_FROM_HEADING = 0.5
# A definition has the words that it defines in full, and by this much it beats a mention of them.
_DEFINITION_BONUS = 0.5
# What a neighbour's whole match lends, so that a passage comes with the sentences around it.
_ECHO = 0.05
# The top of a page tends to sum it up. Its advantage has halved after so many characters.
_TOP_BONUS = 0.35
_TOP_CHARS = 2000
# So does the first sentence of a paragraph.
_OPENING_BONUS = 1.1
_NUMBER_BONUS = 1.3
_ASKS_FOR_NUMBER = re.compile(r"(?i)\bhow (?:many|much|long|old|far)\b|^when\b|\bwhat (?:year|date|percent)")
_DIGIT = re.compile(r"\d")
# How much a unit's length counts against it, as BM25's `b` does.
_LENGTH = 0.1
_USUAL_CHARS = 150


class Ranking:
    """One query against several skimmed texts. A term is worth less the more often they have it."""

    def __init__(self, query: str, terms: Sequence[Term], skims: Sequence[Skim]) -> None:
        self._wants_number = bool(_ASKS_FOR_NUMBER.search(query))
        units = sum(skim.edges[-1] - skim.edges[0] for skim in skims) / _USUAL_CHARS
        counts = (min(sum(skim.counts[bit] for skim in skims), units) for bit in range(len(terms)))
        rarities = (math.log(1 + (units - count + 0.5) / (count + 0.5)) for count in counts)
        self._worth = Worth([term.weight * rarity for term, rarity in zip(terms, rarities, strict=True)])

    def stretch_scores(self, skim: Skim) -> Iterator[tuple[float, int]]:
        """As `scores`, but roughly. Terms reach further on than back, as a definition's do."""
        worth, masks = self._worth, [0, 0, *skim.masks, 0]
        for index, (begins_under, ends_under) in enumerate(itertools.pairwise([0, *skim.above])):
            b, a, own, x = masks[index : index + 4]
            if score := worth[own] + _FROM_HEADING * worth[(b | a | x | begins_under | ends_under) & ~own]:
                yield score * _for_place(skim.edges[index]), index

    def scores(self, units: Units, masks: list[int], window: range) -> Iterator[tuple[float, int]]:
        """The score and index of each unit in the window that has a term in it, above it or near it."""
        every = units.all
        reach = range(max(window.start - 3, 0), min(window.stop + 3, len(masks)))
        # Neighbours lend nothing across the edge of a section or a definition.
        edges = [index for index in reach[1:] if every[index].section != every[index - 1].section]
        for first, stop in itertools.pairwise([reach.start, *edges, reach.stop]):
            near = [0, 0, 0, *masks[first:stop], 0, 0, 0]
            led, far = _above(units, masks, every[first].section) if first < stop else (0, 0)
            if led or far or any(near):
                indexes = range(max(first, window.start), min(stop, window.stop))
                yield from self._score_section(units, masks, indexes, near[indexes.start - first :], led, far)

    def _score_section(
        self, units: Units, masks: list[int], indexes: range, near: list[int], led: int, far: int
    ) -> Iterator[tuple[float, int]]:
        text, every, worth = units.text, units.all, self._worth
        one, two, three = _NEAR
        for at, index in enumerate(indexes):
            start, end, kind, lead, section = every[index]
            c, b, a, own, x, y, z = near[at : at + 7]
            if kind == "gap" or (kind in LEADS and not own):
                continue
            # A row also has the terms of its table's header.
            above = led | masks[lead] if kind == "row" and lead >= 0 else led
            if not (own | a | b | c | x | y | z | above | far):
                continue
            score = worth[own] / (1 - _LENGTH + _LENGTH * (end - start) / _USUAL_CHARS)
            if above and section >= 0 and every[section].kind == "term":
                score += worth[above & ~own] + _DEFINITION_BONUS * worth[led]
            elif above:
                score += _FROM_HEADING * worth[above & ~own]
            # Each term counts once, from the nearest place that has it.
            seen = own | above
            if nearby := a | x:
                score += one * worth[nearby & ~seen] + _ECHO * (worth[a] + worth[x])
                seen |= nearby
            if nearby := (b | y) & ~seen:
                score += two * worth[nearby]
                seen |= nearby
            if nearby := (c | z | far) & ~seen:
                score += three * worth[nearby]
            if text[start - 1 : start] in "\n":
                score *= _OPENING_BONUS
            if self._wants_number and _DIGIT.search(text, start, end):
                score *= _NUMBER_BONUS
            yield score * _for_place(start), index


class Worth(dict[int, float]):
    """The summed weights of a mask's terms."""

    def __init__(self, weights: list[float]) -> None:
        super().__init__({0: 0.0})
        self._weights = weights

    def __missing__(self, mask: int) -> float:
        bit = mask.bit_length() - 1
        self[mask] = worth = self._weights[bit] + self[mask ^ 1 << bit]
        return worth


def _for_place(offset: int) -> float:
    return 1 + _TOP_BONUS / (1 + offset / _TOP_CHARS)


def _above(units: Units, masks: list[int], section: int) -> tuple[int, int]:
    """The terms in a section's own heading or term, and in those above that."""
    far, lead = 0, section
    while lead >= 0 and (lead := units.all[lead].lead) >= 0:
        far |= masks[lead]
    return masks[section] if section >= 0 else 0, far
