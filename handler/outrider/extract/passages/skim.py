"""A quick first pass over a text, which notes the query's terms in each stretch of a few sentences."""

from __future__ import annotations

import bisect
import re
from collections.abc import Iterator, Sequence

from outrider.extract.passages.units import DEEPEST, LONGEST, WINDOW, Heading, headings_from, sentence_end
from outrider.support.terms import Term
from outrider.support.text import fold

STRETCH_CHARS = 600
# A word that one list repeats is not thereby common.
_MOST_COUNTED = 3
_MARKUP = re.compile(r"\]\([^\s)]*|\\(?=[_#+.*|<>~&-])")


class Skim:
    """Stretch `n` runs from `edges[n]` to the next edge, and `masks[n]` has a bit for each of its terms."""

    def __init__(self, text: str, start: int, terms: Sequence[Term], outline: Sequence[Heading] = ()) -> None:
        self._text, self._terms = text, terms
        # The headings still to come, the next one last, and those that hold where the reading is.
        self._ahead = [*reversed(headings_from(outline, start))]
        self._open: list[Heading] = []
        self.edges = [start]
        self.masks: list[int] = []
        # The same for the headings that each stretch ends under.
        self.above: list[int] = []
        # How often each term occurs.
        self.counts = [0] * len(terms)
        # What is worth cutting into units: all before this offset, and these stretches, in order.
        self.top = start
        self.wanted: list[int] = []

    def read(self) -> Iterator[None]:
        """Yields after each window of the text."""
        text, edges = self._text, self.edges
        while (at := edges[-1]) < len(text):
            stretches, titles, pause = [], [], min(at + WINDOW, len(text))
            while (at := edges[-1]) < pause:
                edges.append(sentence_end(text, at + STRETCH_CHARS))
                stretches.append(text[at : edges[-1]])
                titles.append(self._titles_at(edges[-1]))
            self.masks += masks_of(stretches, self._terms, self.counts)
            distinct = [*{*titles}]
            mask_of = dict(zip(distinct, masks_of(distinct, self._terms), strict=True))
            self.above += [mask_of[each] for each in titles]
            yield

    def next_wanted(self, at: int) -> int:
        """The first offset from `at` on that is worth cutting, or the text's end."""
        if at < self.top:
            return at
        place = bisect.bisect_left(self.wanted, bisect.bisect(self.edges, at) - 1)
        return max(at, self.edges[self.wanted[place]]) if place < len(self.wanted) else len(self._text)

    def _titles_at(self, end: int) -> str:
        """Reads on to `end`, and gives the headings that hold there."""
        ahead, held = self._ahead, self._open
        while ahead and ahead[-1].offset < end:
            while held and held[-1].level >= min(ahead[-1].level, DEEPEST):
                held.pop()
            held.append(ahead.pop())
        return "\n".join([heading.title[:LONGEST] for heading in held])


def masks_of(texts: list[str], terms: Sequence[Term], counts: list[int] | None = None) -> list[int]:
    """The terms in each text. Their occurrences are added to `counts`."""
    texts = [fold(_MARKUP.sub("", text) if "](" in text or "\\" in text else text) for text in texts]
    masks = [0] * len(texts)
    for bit, term in enumerate(terms):
        sought = term.text
        for at in [at for at, text in enumerate(texts) if sought in text and term.is_in(text)]:
            masks[at] |= 1 << bit
            if counts:
                counts[bit] += min(texts[at].count(sought), _MOST_COUNTED)
    return masks
