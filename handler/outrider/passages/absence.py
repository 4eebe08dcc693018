"""What a query asks about and the pages lack: its names and rare words, or its language."""

from __future__ import annotations

import functools
import operator
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from outrider.extract.document import Document
from outrider.passages.skim import Skim, masks_of
from outrider.support.terms import Term, is_english, is_ordinary, term_of, without_operators
from outrider.support.text import fold

_WORD = re.compile(r"(?:(?<!\S)--)?\w+(?:(?:[.-]|::)\w+)*")
_NAME = re.compile(r"^--|_|::|\w\w\.[^\W\d]|[a-z][A-Z]|[A-Z]{3}|[^\W\d]\d|\d{3}")
_MOST_WORDS = 24
# From here on, Unicode's scripts mark no words with spaces.
_UNSPACED = "\u0e00"
_LAST_LATIN = "\u024f"
# A word is missing from a short text by chance, and from a long one for a reason.
_LONG_TEXT = 60_000
_ORDINARY_ENDING = re.compile(
    r"(?:ly|ing|ed|ions?|ments?|ness|able|ive|ers?|ous|ful|al|ity|ies|[ae]nce|[ae]nt|ure|ate|i[sz]e|[ao]ry|age|ic)$"
)


class _Word(NamedTuple):
    written: str
    sought: Term
    is_name: bool
    # Of a name such as json.dumps, whose module a page about that module would write out.
    module: str = ""


class Absence:
    def __init__(self, query: str) -> None:
        self._query, self._words = query, list(_words_of(query))

    def added_to(self, terms: Sequence[Term]) -> list[Term]:
        """With those that must be looked for too. They weigh nothing in the ranking."""
        others = {word.sought.text: word.sought._replace(weight=0) for word in self._words}
        others |= {(name := fold(word.written)): Term(name, weight=0) for word in self._words if word.module}
        for term in terms:
            others.pop(term.text, None)
        return [*terms, *others.values()]

    def found_in(self, skims: Sequence[Skim], terms: Sequence[Term]) -> tuple[list[str], str | None]:
        """The words that are missing, and the pages' language if the query is in another."""
        documents = [skim.sections.document for skim in skims]
        masks = masks_of([f"{each.title} {each.url} {each.description or ''}" for each in documents], terms)
        seen = functools.reduce(operator.or_, [*masks, *(skim.seen for skim in skims)], 0)
        present = {term.text for bit, term in enumerate(terms) if seen >> bit & 1}
        titled = {word for each in documents for word in re.findall(r"\w+", each.title)}
        absent = [
            word
            for word in self._words
            if (fold(word.written) if word.module in titled else word.sought.text) not in present
        ]
        language = self._other_language(absent, documents)
        plain = [word for word in absent if not (word.is_name or is_ordinary(fold(word.written)))]
        # A question in other words, or in another language, lacks several. One alone is what was asked about.
        is_telling = len(plain) == 1 or sum(skim.edges[-1] - skim.edges[0] for skim in skims) >= _LONG_TEXT
        rare = [word for word in plain if is_telling and not language and _looks_rare(fold(word.written))]
        return [word.written for word in absent if word.is_name or word in rare], language

    def _other_language(self, absent: Sequence[_Word], documents: Sequence[Document]) -> str | None:
        declared = {
            document.language.partition("-")[0].lower() for document in documents if document.language
        }
        if len(declared) != 1 or not re.fullmatch("[a-z]{2,3}", language := declared.pop()):
            return None
        plain = [word for word in self._words if not word.is_name or word.written.istitle()]
        lacking = sum(word in absent for word in plain) / len(plain) if len(plain) > 1 else 0
        written = fold(self._query).split()
        has_english = any(map(is_english, written))
        if language != "en":
            return language if lacking > (0.3 if has_english else 0.5) else None
        # A question in other words lacks as much, so one for an English page must also look foreign.
        last_letter = max(filter(str.isalpha, self._query), default="a")
        is_foreign = not has_english and (any(map(is_ordinary, written)) or last_letter > _LAST_LATIN)
        return language if is_foreign and (lacking > 0.5 or last_letter >= _UNSPACED) else None


def _words_of(query: str) -> Iterator[_Word]:
    for at, written in enumerate(dict.fromkeys(_WORD.findall(without_operators(query))[:_MOST_WORDS])):
        folded = fold(written)
        if len(folded) < 2 or max(folded) >= _UNSPACED or not any(map(str.isalnum, folded)):
            continue
        if _NAME.search(written) and not is_ordinary(folded):
            # A page may leave out a name's module, or write it in the singular.
            parts = re.split(r"\.|::", folded)
            name = folded if written[0].isdigit() else ".".join(parts[-2:] if len(parts) > 2 else parts[-1:])
            module = parts[0] if len(parts) == 2 and written[0].islower() else ""
            yield _Word(written, Term(name.removesuffix("s") if len(name) > 3 else name), True, module)
        elif folded.replace("-", "").isalpha():
            is_name = at > 0 and written.istitle() and not query.istitle() and not is_ordinary(folded)
            # A page may write the parts of a joined word apart.
            folded = max(folded.split("-"), key=len)
            stem = term_of(folded)
            # The ranker's stem of a long word is shared by other words.
            yield _Word(
                written, stem if len(stem.text) < 7 else Term(folded[: max(len(folded) - 4, 7)]), is_name
            )


def _looks_rare(word: str) -> bool:
    return len(word) >= 6 and not _ORDINARY_ENDING.search(word)
