"""Says how much a page's main content leaves out, and whether any of that looks like content."""

from collections.abc import Iterable

from turbohtml import Element

from outrider.extract.document import Omitted

# Sizes
_PHRASE = 20
_PARAGRAPH = 100
_LEAST = 50
_PLENTY = 3000
_SHARE = 0.22  # of the main content's paragraphs
_CHROME_WEIGHT = 0.15
_DATA = "pre, th + th, th + td"
_LANDMARKS = ("nav", "footer", "noscript", "dialog")
_CHROME = (
    f"{', '.join(_LANDMARKS)}, body > header, [role=navigation], [role=contentinfo], [role=dialog], "
    ":is(div, section):is([class*=footer i], [id*=footer i], [class*=cookie i], [id*=cookie i], "
    "[class*=consent i], [id*=consent i])"
)


def omitted(content: Element, rest: Element) -> Omitted:
    texts = list(rest.stripped_strings)
    if not texts:
        return Omitted()
    has_data = any(not data.closest(_CHROME) for data in rest.select(_DATA)[:20])
    return Omitted(
        len(" ".join(" ".join(texts).split())), has_data or _has_phrases(content, rest, set(texts))
    )


def _has_phrases(content: Element, rest: Element, texts: set[str]) -> bool:
    """Whether the phrases that only the rest has are many, beside the content's paragraphs.

    The rules are least sure of a page with few paragraphs, and there even chrome counts for a little.
    """
    if _total(texts, _PHRASE) < _LEAST:
        return False
    kept = list(content.stripped_strings)
    wanted = min(max(_LEAST, _SHARE * _total(kept, _PARAGRAPH)), _PLENTY)
    texts.difference_update(kept)
    weight = _total(texts, _PHRASE)
    if weight < wanted:
        return False
    of_chrome = _CHROME_WEIGHT * weight
    for chrome in rest.select(_CHROME):
        texts.difference_update(chrome.stripped_strings)
    return of_chrome + (1 - _CHROME_WEIGHT) * _total(texts, _PHRASE) >= wanted


def _total(texts: Iterable[str], least: int) -> int:
    """The size of those that have at least this size."""
    encoded = "\0".join(texts).encode("utf-8", "replace").translate(None, b" \t\n")
    return sum([length for length in map(len, encoded.split(b"\0")) if length >= least])
