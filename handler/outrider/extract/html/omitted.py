"""Says how much a page's main content leaves out, and whether any of that looks like content."""

from turbohtml import Element

from outrider.extract.document import Omitted

from .page import size_of

# Sizes
_PHRASE = 20
_PARAGRAPH = 100
_LEAST = 50
_PLENTY = 3000
_SHARE = 0.22  # of the main content's paragraphs
_CHROME_WEIGHT = 0.15
_DATA = "pre, th + th, th + td"
_LANDMARK = "nav, footer, body > header, noscript, dialog"
_NAMED = (
    "[role]:is([role=navigation], [role=contentinfo], [role=dialog]), "
    ":is(div, section):is([class*=footer i], [id*=footer i], [class*=cookie i], [id*=cookie i], "
    "[class*=consent i], [id*=consent i])"
)
_CHROME = f"{_LANDMARK}, {_NAMED}"


def omitted(content: Element, rest: Element) -> Omitted:
    texts = list(rest.stripped_strings)
    if not texts:
        return Omitted()
    has_data = any(not data.closest(_CHROME) for data in rest.select(_DATA)[:20])
    chars = sum([len(" ".join(text.split()) if "\n" in text else text) + 1 for text in texts]) - 1
    return Omitted(chars, has_data or _has_phrases(content, rest, set(texts)))


def _has_phrases(content: Element, rest: Element, texts: set[str]) -> bool:
    """Whether the phrases that only the rest has are many, beside the content's paragraphs.

    The rules are least sure of a page with few paragraphs, and there even chrome counts for a little.
    """
    outside_chrome = texts - _texts_in(rest, _LANDMARK)
    most = _weight(texts, outside_chrome)
    if most < _LEAST:
        return False
    kept, wanted = set[str](), 0.0
    for text in content.stripped_strings:
        kept.add(text)
        if len(text) > _PARAGRAPH // 3 and (length := size_of(text)) >= _PARAGRAPH:
            wanted = min(wanted + _SHARE * length, _PLENTY)
            if wanted > most:
                return False
    return _weight(texts - kept, outside_chrome - kept - _texts_in(rest, _NAMED)) >= max(_LEAST, wanted)


def _texts_in(rest: Element, selector: str) -> set[str]:
    return set().union(*(chrome.stripped_strings for chrome in rest.select(selector)))


def _weight(texts: set[str], outside_chrome: set[str]) -> float:
    return _CHROME_WEIGHT * _in_phrases(texts) + (1 - _CHROME_WEIGHT) * _in_phrases(outside_chrome)


def _in_phrases(texts: set[str]) -> int:
    """The size of those that are as long as a phrase."""
    encoded = "\0".join(texts).encode("utf-8", "replace").translate(None, b" \t\n")
    return sum([length for length in map(len, encoded.split(b"\0")) if length >= _PHRASE])
