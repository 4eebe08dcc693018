"""What one source says of a site's pages, in a form that is small to keep and quick to search."""

from __future__ import annotations

import re
import sys
from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from outrider.site.addresses import is_page
from outrider.support.patterns import pattern
from outrider.support.terms import Term
from outrider.support.text import fold, one_line

MOST_PAGES = 50_000
# Of one source, only so many addresses are looked at, whether or not they are pages of the site.
MOST_ADDRESSES = 2 * MOST_PAGES
_MOST_CHARS = 8_000_000
_MOST_TITLE_CHARS = 200
_BETWEEN_WORDS = pattern(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_CAMEL_CASE = pattern(r"[A-Z](?<=[A-Za-z0-9][A-Z])[a-z]")

# A page's path, its title, and a label: any text that tells what it is about, such as a link's text.
Entry = tuple[str, str, str]
# A page's number, a bit for each of the query's terms that one of its labels has, and that label's length.
Match = tuple[int, int, int]


class Labels:
    """Many short texts as one folded string, a line each, so that a term is found by `str.find`."""

    def __init__(self, texts: Iterable[str]) -> None:
        lines = [fold(with_parts(text)).replace("\n", " ") for text in texts]
        self.text = "\n".join(["", *lines, ""])
        self._starts = array("I", accumulate([len(line) + 1 for line in lines], initial=1))

    def matches(self, terms: Sequence[Term]) -> Iterator[Match]:
        """For each label that has any term, by the label's own number."""
        masks: dict[int, int] = defaultdict(int)
        text, starts = self.text, self._starts
        for bit, term in enumerate(terms):
            at = text.find(term.text)
            while at >= 0:
                line = bisect_right(starts, at) - 1
                if term.is_in(text[at - 1 : starts[line + 1]]):
                    masks[line] |= 1 << bit
                at = text.find(term.text, starts[line + 1])
        for line, mask in masks.items():
            yield line, mask, starts[line + 1] - starts[line]


class Listing:
    """A page may have several entries. It keeps its first title, and all of its labels."""

    def __init__(self, entries: Iterable[Entry] = (), *, whole: bool = True) -> None:
        self.paths: list[str] = []
        self.titles: list[str] = []
        # False if the source had more than is kept.
        self.whole = whole
        numbers: dict[str, int] = {}
        labels: dict[tuple[int, str], None] = {}
        room = _MOST_CHARS
        for path, title, label in entries:
            number = numbers.setdefault(path, len(numbers))
            if number >= MOST_PAGES or room < 0:
                self.whole = False
                break
            if number == len(self.paths):
                self.paths.append(path)
                self.titles.append("")
                room -= len(path)
            if title and not self.titles[number]:
                self.titles[number] = one_line(title[:_MOST_TITLE_CHARS])
            if label:
                labels[number, label] = None
                room -= len(label) + 20
        self._labels = Labels(label for _, label in labels)
        self._owners = array("I", [number for number, _ in labels])

    @classmethod
    def of_pages(cls, paths: Iterable[str]) -> Listing:
        """For a source that gives addresses alone."""
        return cls((path, "", "") for path in paths if is_page(path))

    @property
    def size(self) -> int:
        """In bytes."""
        strings = sys.getsizeof(self._labels.text) + sys.getsizeof("".join(self.titles))
        return strings + sum(map(len, self.paths)) + 120 * len(self.paths) + 8 * len(self._owners) + 1000

    def matches(self, terms: Sequence[Term]) -> Iterator[Match]:
        for label, mask, length in self._labels.matches(terms):
            yield self._owners[label], mask, length


def with_parts(text: str) -> str:
    """Adds the words within each name such as `KeepAliveTimeout`."""
    if not _CAMEL_CASE.search(text):
        return text
    names = filter(_CAMEL_CASE.search, re.findall(r"[A-Za-z0-9]+", text))
    return " ".join([text, *(_BETWEEN_WORDS.sub(" ", name) for name in dict.fromkeys(names))])
