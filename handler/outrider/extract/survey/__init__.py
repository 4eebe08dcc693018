"""A second look at a page that gave little text. An ordinary page costs only `is_suspect`."""

from __future__ import annotations

from outrider.extract.document import Document, Survey
from outrider.support.patterns import pattern

from .wording import LABEL, LONGEST_GATE, NOTICE, is_missing_headline

# Beyond this, even menus and short lines are what the page is for.
_LONGEST_SHELL = 12_000
_HEAD_BYTES = 16_000
_HINTS = (b"isAccessibleForFree", b"paywall", b'type="password"')
# Markdown's images and link targets. Each starts with fixed text, which makes two searches quicker than one.
_IMAGE, _TARGET = pattern(r"!\[[^\[\]]*\]\([^()\s]*\)"), pattern(r"\]\([^()\s]*\)")
_MAY_REFRESH = pattern(rb"http-equiv\s*=\s*.?refresh")


class NeedsWorker(Exception):
    """The second look would hold the event loop for too long."""


def prose_of(markdown: str) -> str:
    return _TARGET.sub("", _IMAGE.sub("", markdown))


def survey_of_words(document: Document) -> Survey | None:
    """For a page that came without its markup."""
    if not is_suspect(document, b""):
        return None
    from .signs import survey_of_text

    return survey_of_text(document.title, prose_of(document.content))


def is_suspect(document: Document, body: bytes) -> bool:
    """Whether the page could be a gate, a shell, a teaser or a signpost. This parses nothing."""
    if _has_little_text(document, body):
        return True
    head = body[:_HEAD_BYTES]
    return (b"efresh" in head or b"EFRESH" in head) and bool(_MAY_REFRESH.search(head.lower()))


def _has_little_text(document: Document, body: bytes) -> bool:
    sentences = everything = 0
    # The top of most pages settles it.
    for start in range(0, len(document.content), 2 * LONGEST_GATE):
        prose = prose_of(document.content[start : start + 2 * LONGEST_GATE])
        sentences += sum(length for length in map(len, prose.split("\n")) if length > LABEL)
        everything += len(prose)
        if sentences > LONGEST_GATE or everything > _LONGEST_SHELL:
            return False
    # A long gate has no menus around it, so a long text among menus is suspected only on a hint.
    if sentences <= 2 * NOTICE or len(document.rest) <= 2 * NOTICE:
        return True
    headlines = [document.title, *(heading.title for heading in document.outline[:1])]
    return any("404" in each or is_missing_headline(each) for each in headlines) or any(
        hint in body for hint in _HINTS
    )
