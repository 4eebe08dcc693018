"""Scores units against a query. A unit's terms are kept as a bit mask."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence

from outrider.extract.passages.units import LEADS, Units
from outrider.support.terms import Term
from outrider.support.text import fold

# What a term is worth to a unit that lacks it: from one, two and three units away, and from a lead.
_NEAR = (0.5, 0.35, 0.2)
_FROM_LEAD = 0.5
_FROM_TERM = 1.0
_FROM_FAR_LEAD = 0.2
# What a neighbour's whole match lends, so that a passage comes with the sentences around it.
_ECHO = 0.1
# The top of a page tends to sum it up. Its advantage has halved after so many characters.
_TOP_BONUS = 0.35
_TOP_CHARS = 1000
_LENGTH = 0.16
_MARKUP = re.compile(r"\]\([^\s)]*|\\(?=[_#+.-])")


class Ranking:
    """One query against several texts. A term is worth less the more of their units have it."""

    def __init__(self, terms: Sequence[Term]) -> None:
        self._terms = terms
        self._counts = [0] * len(terms)
        self._units = 0
        self._worth = _Worth([])

    def match(self, units: Units, window: range) -> list[int]:
        """The terms in each unit of a window."""
        texts = [units.text_of(index) for index in window]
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
        every, worth = units.all, self._worth
        one, two, three = _NEAR
        near = [0] * max(3 - window.start, 0) + masks[max(window.start - 3, 0) : window.stop + 3] + [0] * 3
        above: dict[int, tuple[int, float, int]] = {}
        for at, index in enumerate(window):
            start, end, kind, lead = every[index]
            if lead not in above:
                above[lead] = _above(units, masks, lead)
            led, from_lead, far = above[lead]
            c, b, a, own, x, y, z = near[at : at + 7]
            if kind in LEADS:
                a = b = c = x = y = z = 0
            if not (own | a | b | c | x | y | z | led | far):
                continue
            if a | b | c and every[max(index - 3, 0)].lead != lead:
                a, b, c = (
                    m * (index >= d and every[index - d].lead == lead) for d, m in enumerate((a, b, c), 1)
                )
            if x | y | z and every[min(index + 3, len(every) - 1)].lead != lead:
                x, y, z = (m and m * (every[index + d].lead == lead) for d, m in enumerate((x, y, z), 1))
            score = worth[own] / (1 - _LENGTH + _LENGTH * (end - start) / 150)
            seen = own
            for mask, share in (
                (led, from_lead),
                (a | x, one),
                (b | y, two),
                (c | z, three),
                (far, _FROM_FAR_LEAD),
            ):
                if new := mask & ~seen:
                    score += share * worth[new]
                    seen |= new
            if seen:
                score += _ECHO * (worth[a] + worth[x])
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


def _above(units: Units, masks: list[int], lead: int) -> tuple[int, float, int]:
    """The terms of the leads up to the nearest heading or term, their share, and those of the rest."""
    led = far = 0
    kind = ""
    while lead >= 0:
        if kind in ("heading", "term"):
            far |= masks[lead]
        else:
            led |= masks[lead]
            kind = units.all[lead].kind
        lead = units.all[lead].lead
    return led, _FROM_TERM if kind == "term" else _FROM_LEAD, far
