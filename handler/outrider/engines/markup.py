"""For engines that answer in HTML, or put it in their snippets."""

from __future__ import annotations

from selectolax.lexbor import LexborHTMLParser, LexborNode

from outrider.model.attempt import Failure

BROWSER = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"

# Parsing is quadratic in nesting depth and blocks the loop. Real result pages hold about 2,000 tags.
_MAX_TAGS = 15_000


def page(body: bytes) -> LexborHTMLParser:
    if body.count(b"<") > _MAX_TAGS:
        raise Failure("error", f"the page has over {_MAX_TAGS:,} tags")
    return LexborHTMLParser(body)


def text_of(node: LexborNode | None) -> str:
    return node.text() if node else ""


def plain(markup: object) -> str:
    """Drops tags without adding spaces, since they can sit inside a word, and resolves entities."""
    if not isinstance(markup, str):
        return ""
    if "<" not in markup and "&" not in markup:
        return markup
    return text_of(LexborHTMLParser(f"<body>{markup[:5000]}").body)
