"""A query's terms, and where some documents have them."""

from __future__ import annotations

import math
import time

from outrider.extract.document import Document
from outrider.extract.sections import Sections
from outrider.passages.absence import Absence
from outrider.passages.skim import Skim
from outrider.support.terms import terms_of

# The share of a query's words that a text which bears on it has in one stretch.
_MOST_WORDS = 0.66


class Query:
    """It skims each document once, from `start` on, and stops skimming when `seconds` have passed."""

    def __init__(self, text: str, *, start: int = 0, seconds: float = math.inf) -> None:
        self.text, self.start, self._deadline = text, start, time.monotonic() + seconds
        self.absence = Absence(text)
        self.terms = self.absence.added_to(terms_of(text))
        self._weights = {bit: term.weight for bit, term in enumerate(self.terms) if " " not in term.text}
        # By the identity of a document, which its skim keeps alive.
        self._skims: dict[int, Skim] = {}

    def skim(self, document: Document) -> Skim:
        if id(document) not in self._skims:
            self._skims[id(document)] = Skim(Sections(document), self.start, self.terms, self._deadline)
        return self._skims[id(document)]

    def share(self, mask: int) -> float:
        """How much of the query these terms make up, by its single words, however common each is."""
        found = sum(weight for bit, weight in self._weights.items() if mask >> bit & 1)
        return found / (sum(self._weights.values()) or 1)

    def is_addressed_in(self, document: Document) -> bool:
        """Whether most of the query's words stand close together, somewhere in the main content."""
        masks = set(self.skim(document).masks_within(0, len(document.content)))
        return any(self.share(mask) >= _MOST_WORDS for mask in masks)
