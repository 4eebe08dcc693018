"""For engines that answer in HTML."""

from __future__ import annotations

from selectolax.lexbor import LexborHTMLParser, LexborNode

from outrider.model.attempt import Failure

# Parsing is quadratic in nesting depth and blocks the loop. Real result pages hold about 2,000 tags.
_MAX_TAGS = 15_000


def page(body: bytes) -> LexborHTMLParser:
    if body.count(b"<") > _MAX_TAGS:
        raise Failure("error", f"the page has over {_MAX_TAGS:,} tags")
    return LexborHTMLParser(body)


def text_of(node: LexborNode | None) -> str:
    return node.text() if node else ""
