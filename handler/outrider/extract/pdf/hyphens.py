"""Tells a hyphen that belongs to a word from one that only broke it at the end of a line."""

from __future__ import annotations

import string

from outrider.support.patterns import pattern

# PDFium joins the two lines, and leaves this where either kind of hyphen stood.
MARK = "\ufffe"

_PUNCTUATION = string.punctuation + "‘’“”„«»…"
_BROKEN = pattern(rf"(?<!\S)[^\s{MARK}]*+{MARK}\S*")
_ADDRESS = pattern(r"://|www\.|@")


def settle(pages: list[list[str]]) -> None:
    """Replaces each mark. The rest of the document is the dictionary, so this holds for any language."""
    broken = [(lines, at) for lines in pages for at, line in enumerate(lines) if MARK in line]
    if not broken:
        return
    tokens: set[str] = set()
    for lines in pages:
        tokens.update(" ".join(lines).lower().split())
    words = {token.strip(_PUNCTUATION) for token in tokens if MARK not in token}
    breaks = [_bare(token) for lines, at in broken for token in _BROKEN.findall(lines[at])]
    # Word processors break lines only at real hyphens, unless they are told otherwise.
    hyphenates = 5 * sum(word.replace(MARK, "") in words for word in breaks) >= len(breaks)

    def is_real(token: str) -> bool:
        word = _bare(token)
        if word.replace(MARK, "-") in words or _ADDRESS.search(word):
            return True
        if word.replace(MARK, "") in words:
            return False
        before, _, after = token.partition(MARK)
        is_one_word = before[-1:].isalpha() and (after[:1].islower() or token.isupper()) and "-" not in word
        return not (hyphenates and is_one_word) or all(len(w) > 2 and w in words for w in word.split(MARK))

    for lines, at in broken:
        lines[at] = _BROKEN.sub(lambda token: token[0].replace(MARK, "-" * is_real(token[0])), lines[at])


def _bare(token: str) -> str:
    return token.lower().strip(_PUNCTUATION)
