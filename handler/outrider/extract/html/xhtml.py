"""Respells XHTML for the HTML parser, to which `<script/>` is a script that never ends."""

import re
from html import escape

from outrider.support.patterns import pattern

_VOID = rb"area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr"
_XML_ONLY = pattern(
    rb"<(?!(?:%s)[\s/])(?P<tag>[a-zA-Z][\w:.-]*+)(?P<attributes>(?:[^<>\"'/]|\"[^\"<]*+\"|'[^'<]*+')*+)/>"
    rb"|<!\[CDATA\[(?P<text>.*?)(?:\]\]>|\Z)" % _VOID,
    re.S,
)


def is_xhtml(head: bytes, media_type: str) -> bool:
    return media_type.endswith("xml") or head.removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"<?xml")


def as_html(markup: bytes) -> bytes:
    return _XML_ONLY.sub(_respelt, markup)


def _respelt(found: re.Match[bytes]) -> bytes:
    if found["tag"]:
        return b"<%s%s></%s>" % (found["tag"], found["attributes"], found["tag"])
    return escape(found["text"].decode("latin-1"), quote=False).encode("latin-1")
