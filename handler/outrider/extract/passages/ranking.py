"""Scores units against a query. A unit's terms are kept as a bit mask."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Iterator

from outrider.extract.passages.units import LEADS, Units
from outrider.support.terms import terms_of
from outrider.support.text import fold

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
_MARKUP = re.compile(r"\]\([^\s)]*|\\(?=[_#+.*|<>~&-])")


class Ranking:
    """One query against several texts. A term is worth less the more of their units have it."""

    def __init__(self, query: str) -> None:
        self._terms = terms_of(query)
        self._wants_number = bool(_ASKS_FOR_NUMBER.search(query))
        self._counts = [0] * len(self._terms)
        self._units = 0
        self._worth = _Worth([])

    def match(self, units: Units, window: range) -> list[int]:
        """The terms in each unit of a window."""
        texts = list(map(units.text_of, window))
        texts = [fold(_MARKUP.sub("", text) if "](" in text or "\\" in text else text) for text in texts]
        masks = [0] * len(texts)
        for bit, term in enumerate(self._terms):
            sought = term.text
            found = [at for at, text in enumerate(texts) if sought in text and term.is_in(text)]
            self._counts[bit] += len(found)
            for at in found:
                masks[at] |= 1 << bit
        self._units += len(texts)
        return masks

    def weigh(self) -> None:
        """To be called once every text has been matched."""
        rarities = [math.log(1 + (self._units - count + 0.5) / (count + 0.5)) for count in self._counts]
        self._worth = _Worth(
            [term.weight * rarity for term, rarity in zip(self._terms, rarities, strict=True)]
        )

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
            if kind in LEADS and not own:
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
            yield score * (1 + _TOP_BONUS / (1 + start / _TOP_CHARS)), index


class _Worth(dict[int, float]):
    """The summed weights of a mask's terms."""

    def __init__(self, weights: list[float]) -> None:
        super().__init__({0: 0.0})
        self._weights = weights

    def __missing__(self, mask: int) -> float:
        bit = mask.bit_length() - 1
        self[mask] = worth = self._weights[bit] + self[mask ^ 1 << bit]
        return worth


def _above(units: Units, masks: list[int], section: int) -> tuple[int, int]:
    """The terms in a section's own heading or term, and in those above that."""
    far, lead = 0, section
    while lead >= 0 and (lead := units.all[lead].lead) >= 0:
        far |= masks[lead]
    return masks[section] if section >= 0 else 0, far
