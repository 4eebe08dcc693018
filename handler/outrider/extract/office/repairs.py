"""Spells out, in an office file's own markup, what anydoc would misread.

It takes 10³ for 103, drops signs, and leaves escapes such as _x000D_ in the text.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from html import escape, unescape

from outrider.extract.office import book, word
from outrider.extract.office.package import Parts
from outrider.extract.office.symbol_fonts import shown
from outrider.extract.scripts import LOWERED, RAISED

# A run of text in one style: Word's <w:r>, PowerPoint's <a:r> or Excel's <r>.
_RUN = re.compile(rb"<((?:[wa]:)?r)(?: [^<>]*)?(?<!/)>(?:[^<]++|<(?!/?\1[ >]))*+</\1>")
_TEXT = re.compile(rb"(<(?:[wa]:)?t(?: [^<>]*)?(?<!/)>)([^<]+)")
_HYPHEN = re.compile(rb"<w:noBreakHyphen ?/>")
_SIGN = re.compile(rb'<w:sym(?=[^<>]* w:font="([^"<>]*)")(?=[^<>]* w:char="([0-9A-Fa-f]{1,4})")[^<>]*/>')
_SYMBOL_FONT = re.compile(
    rb'<(?:w:rFonts[^<>]* w:ascii|a:latin typeface|rFont val)="(Symbol|Wingdings)(?:MT)?"'
)
_ESCAPE = re.compile(rb"_x([0-9A-F]{4})_")
_SPAN = re.compile(rb"(<span [^<>]*>)([^<]+)(?=</span>)")

# LibreOffice shifts a short run by a distance, instead of saying what it is.
_SHORT_RUN = rb"(?=<w:sz .{,200}?>[^<\s]{1,12}</w:t>)"
_IN_RUN = {
    RAISED: re.compile(
        rb'val="superscript"|<a:rPr[^<>]* baseline="[1-9]|<w:position w:val="(?:[4-9]|\d\d)"/>' + _SHORT_RUN
    ),
    LOWERED: re.compile(
        rb'val="subscript"|<a:rPr[^<>]* baseline="-|<w:position w:val="-(?:[2-9]|\d\d)"/>' + _SHORT_RUN
    ),
}
_IN_CSS = {
    RAISED: re.compile(rb"vertical-align: *super|(?<![\w-])top: *-0?\.[2-6]\d*em"),
    LOWERED: re.compile(rb"vertical-align: *sub|(?<![\w-])top: *0?\.[1-4]\d*em"),
}
_CSS_RULE = re.compile(rb"\.([\w-]++)\s*+\{([^{}]*+)")
_STYLE_NAMES = re.compile(rb'<(?:w:rStyle w:val|span(?: [^<>]*)? class)="([^"]*)')


def repaired(parts: Parts) -> Iterator[tuple[str, bytes]]:
    """Superscripts and subscripts get the marks that `scripts.spelt` replaces."""
    styles = _Styles(parts)
    for name, data in parts.items():
        if name.endswith(".xml"):
            data = word.repaired(data) if b"</w:r>" in data else _ESCAPE.sub(_unescaped, data)
            if b"</r>" in data or b":r>" in data:
                data = _RUN.sub(styles.run, data)
        if name.endswith(book.CHAPTERS):
            data = _SPAN.sub(styles.span, data)
        yield name, data


class _Styles:
    """A file's named styles that raise or lower text: Word's, or a book's CSS classes."""

    def __init__(self, parts: Parts) -> None:
        of_word = word.styles_of(parts.get("word/styles.xml", b""))
        css = [rule for name in parts if name.endswith(".css") for rule in _CSS_RULE.findall(parts[name])]
        self._marks = {name: _marks_in(style, _IN_RUN) for name, style in of_word.items()}
        self._marks |= {name: marks for name, style in css if (marks := _marks_in(style, _IN_CSS))}

    def run(self, run: re.Match[bytes]) -> bytes:
        style = word.FORMER_STYLE.sub(b"", markup := run[0])
        if font := _SYMBOL_FONT.search(style):
            markup = _TEXT.sub(lambda text: text[1] + _in_font(text[2], font[1]), markup)
        markup = _SIGN.sub(_sign, _HYPHEN.sub(b"<w:t>-</w:t>", markup))
        marks = _marks_in(style, _IN_RUN) or self._inherited(style)
        return _TEXT.sub(rf"\1{marks[0]}\2{marks[1]}".encode(), markup) if marks else markup

    def span(self, span: re.Match[bytes]) -> bytes:
        marks = _marks_in(span[1], _IN_CSS) or self._inherited(span[1])
        return span[1] + marks[0].encode() + span[2] + marks[1].encode() if marks else span[0]

    def _inherited(self, style: bytes) -> str | None:
        named = None if b'"baseline"' in style else _STYLE_NAMES.search(style)
        return next(filter(None, map(self._marks.get, named[1].split())), None) if named else None


def _unescaped(escape: re.Match[bytes]) -> bytes:
    code = int(escape[1], 16)
    return b"&#%d;" % code if chr(code).isprintable() else b" "


def _sign(sign: re.Match[bytes]) -> bytes:
    return b"<w:t>%s</w:t>" % _in_font(b"&#x%s;" % sign[2], sign[1])


def _in_font(xml: bytes, font: bytes) -> bytes:
    name = font.decode(errors="replace")
    return escape("".join(shown(each, name) for each in unescape(xml.decode(errors="replace")))).encode()


def _marks_in(style: bytes, signs: dict[str, re.Pattern[bytes]]) -> str | None:
    return next((marks for marks, sign in signs.items() if sign.search(style)), None)
