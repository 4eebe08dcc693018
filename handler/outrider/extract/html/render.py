"""Turns an element into Markdown or plain text that reads well on its own."""

import re
from collections.abc import Callable

from turbohtml import Element, Markdown, NodeFilter, NodeIterator, PlainText, Text

from .code import VERBATIM, restore_source
from .links import resolve_targets
from .tables import simplify_tables

_PERMALINK_SIGN = re.compile(r"[\s\u200b#¶§🔗\ue000-\uf8ff]*")  # icon fonts use the private range
# The renderer would spell these out as character references. An ideographic space within a line is text.
_WIDE_SPACE = re.compile(r"[\xa0\u2000-\u200a\u2028\u202f]|\u3000(?:(?<!\S\u3000)|(?!\S))")
_UNSEEN = re.compile(r"[\U000e0000-\U000e007f]")  # tag characters spell out text that no font shows
_ANY_ODD = re.compile(r"[\xa0\u2000-\u200a\u2028\u202f\u3000\U000e0000-\U000e007f]")
_GAP = re.compile(r"(\n[ >]*+(?=\n))(?:\n[ >]*+\\?(?=\n))++")  # a blank line, and more blanks or bare breaks
_SET_APART = "label, button, [class]:not(:is(p, code, dt, h1, h2, h3, h4) *)"
_EMPHASIS = {"b": "**", "strong": "**", "i": "*", "em": "*"}
_ANY_EMPHASIS = f":is({', '.join(_EMPHASIS)})"


def _between(mark: str) -> Callable[[Element, str], str]:
    return lambda _, text: f"{mark}{text}{mark}" if text else ""


_MARKDOWN = Markdown(
    tables=Markdown.Tables(cell_blocks="text"),
    escaping=Markdown.Escaping(underscores=False),
    # Left to itself, the renderer writes HTML for emphasis that borders on punctuation.
    converters={tag: _between(mark) for tag, mark in _EMPHASIS.items()},
)
_TEXT = PlainText(bullet="- ")


def to_markdown(root: Element, base: str) -> str:
    _tidy(root)
    resolve_targets(root, base)
    simplify_tables(root, pipes=True)
    root.strip_tags(f"{_ANY_EMPHASIS} {_ANY_EMPHASIS}")
    root.strip_tags(f"{_ANY_EMPHASIS}:has(br, p, div, li, pre, table, h1, h2, h3, h4, h5, h6)")
    _drop_empty_markers(root)
    return _close_gaps(root.to_markdown(_MARKDOWN))


def to_text(root: Element) -> str:
    _tidy(root)
    root.remove("img")
    simplify_tables(root, pipes=False)
    _drop_empty_markers(root)
    return _close_gaps(root.to_text(_TEXT))


def _close_gaps(text: str) -> str:
    return _GAP.sub(r"\1", text).replace(VERBATIM, "").strip()


def _tidy(root: Element) -> None:
    restore_source(root)
    for node in NodeIterator(root, NodeFilter.SHOW_TEXT):
        if type(node) is Text and not (text := node.data).isascii() and _ANY_ODD.search(text):
            node.data = _WIDE_SPACE.sub(" ", _UNSEEN.sub("", text))
    for link in root.select("a[href*='#']"):
        if _PERMALINK_SIGN.fullmatch(link.text) and not link.select_one("img"):
            link.decompose()
    root.strip_tags(":is(h1, h2, h3, h4, h5, h6) a[href^='#']")
    for element in list(root.iter_elements(_REPAIRS)):
        _REPAIRS[element.tag](element)


def _mark_power(superscript: Element) -> None:
    """Or 10² would read 102."""
    if len(superscript) == 1 and type(text := superscript[0]) is Text and text.data.lstrip("-−").isdecimal():
        text.data = f"^{text.data}"


def _break_paragraph(line_break: Element) -> None:
    """Two line breaks in a row mean a new paragraph."""
    before = line_break.previous_sibling
    while type(before) is Text and before.data.isspace():
        before = before.previous_sibling
    if type(before) is Element and (before.tag == "br" or before.tag == "p"):
        before.tag = line_break.tag = "p"


def _make_block(element: Element) -> None:
    """The renderer would run these into their neighbours."""
    element.tag = "div"


def _space_apart(element: Element) -> None:
    """Style sheets part what the markup runs together, as in <span>12</span><span>Replies</span>."""
    before = element.previous_sibling
    if type(before) is Element and element.matches(_SET_APART):
        element.insert_before(Text(" "))


_REPAIRS = {
    "sup": _mark_power,
    "br": _break_paragraph,
    "span": _space_apart,
    "label": _space_apart,
    "button": _space_apart,
    **dict.fromkeys(("center", "form", "fieldset", "legend", "hgroup", "dialog"), _make_block),
}


def _drop_empty_markers(root: Element) -> None:
    """A bullet or a heading with nothing after it says nothing."""
    for element in reversed(list(root.iter_elements(("li", "h1", "h2", "h3", "h4", "h5", "h6")))):
        if next(element.stripped_strings, None) is None and not element.select_one("img"):
            element.decompose()
