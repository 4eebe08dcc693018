"""A quick first pass over a text, which notes the query's terms in each stretch of a few sentences."""

from __future__ import annotations

import bisect
import functools
import operator
import re
import time
from collections.abc import Callable, Sequence

from outrider.extract.sections import Sections
from outrider.support.terms import Term
from outrider.support.text import fold

STRETCH_CHARS = 600
_SHORTEST_STRETCH = 60
_STRETCHES_AT_ONCE = 200
# The address of a link, whose words are not the text's.
LINK_TARGET = re.compile(r"\]\([^\s)]*")
_ESCAPE = re.compile(r"\\(?=[_#+.*|<>~&-])")

# A term's bit, the bit of a word that it needs, its text, and the slower test of whether it stands as a word.
_Test = tuple[int, int, str, Callable[[str], bool]]


class Skim:
    """Stretch `n` runs from `edges[n]` to the next edge, and `masks[n]` has a bit for each of its terms.

    A term without weight is no match, and is noted only in `seen`, which has a bit for each term in the text.
    It stops short of the text's end only at `deadline`, which is in `time.monotonic`.
    """

    def __init__(self, sections: Sections, start: int, terms: Sequence[Term], deadline: float) -> None:
        tests = list(zip(terms, _tests_of(terms), strict=True))
        self.sections, self._tests = sections, [test for term, test in tests if term.weight]
        weightless, self.seen = [test for term, test in tests if not term.weight], 0
        self.edges = edges = [min(start, len(sections.text))]
        self.masks: list[int] = []
        text = sections.text
        while edges[-1] < len(text) and (not self.masks or time.monotonic() < deadline):
            stretches: list[str] = []
            while (at := edges[-1]) < len(text) and len(stretches) < _STRETCHES_AT_ONCE:
                edges.append(self._end_of_stretch(at))
                stretches.append(text[at : edges[-1]])
                # A PDF's bookmark need not be in the text.
                if (heading := sections.headings.get(at)) and heading.title not in stretches[-1]:
                    stretches[-1] += f"\n{heading.title}"
            folded = self._folded(stretches)
            masks = _masks(folded, self._tests)
            self.masks += masks
            self.seen |= functools.reduce(operator.or_, masks) | _masks(["\n".join(folded)], weightless)[0]
        [self.title] = self.masks_of([sections.document.title])
        if not start:
            # No part of the text has a term that the whole lacks.
            self._tests = [test for test in self._tests if test[0] & self.seen]

    def masks_of(self, texts: Sequence[str]) -> list[int]:
        return _masks(self._folded(texts), self._tests)

    def masks_within(self, start: int, end: int) -> list[int]:
        return self.masks[max(bisect.bisect(self.edges, start) - 1, 0) : bisect.bisect_left(self.edges, end)]

    def _folded(self, texts: Sequence[str]) -> list[str]:
        if self.sections.document.is_markdown:
            texts = [LINK_TARGET.sub("", text) if "](" in text else text for text in texts]
            texts = [_ESCAPE.sub("", text) if "\\" in text else text for text in texts]
        else:
            # In data and source code, a line break may be written as two signs.
            texts = [text.replace("\\n", "\\n ") for text in texts]
        return list(map(fold, texts))

    def _end_of_stretch(self, at: int) -> int:
        """At a section's end if one is near, and else at the end of a line or a word."""
        text, starts = self.sections.text, self.sections.starts
        following = bisect.bisect(starts, at + _SHORTEST_STRETCH)
        end = starts[following] if following < len(starts) else len(text)
        if end - at <= 2 * STRETCH_CHARS:
            return end
        least, most = at + STRETCH_CHARS, at + 2 * STRETCH_CHARS
        return text.find("\n", least, most) + 1 or text.find(" ", least, most) + 1 or most


def masks_of(texts: Sequence[str], terms: Sequence[Term]) -> list[int]:
    """For each text, a bit for each term that it has."""
    return _masks(list(map(fold, texts)), _tests_of(terms))


def _tests_of(terms: Sequence[Term]) -> list[_Test]:
    """A phrase is looked for only where its last word is."""
    bits: dict[str, int] = {}
    tests: list[_Test] = []
    for number, term in enumerate(terms):
        tests.append((1 << number, bits.get(term.text.partition(" ")[2], 0), term.text, term.is_in))
        bits[term.text] = 1 << number
    return tests


def _masks(folded: Sequence[str], tests: Sequence[_Test]) -> list[int]:
    masks = []
    for text in folded:
        mask = 0
        for bit, needed, sought, is_in in tests:
            if (not needed or mask & needed) and sought in text and is_in(text):
                mask |= bit
        masks.append(mask)
    return masks
