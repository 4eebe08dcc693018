"""Writes an element as Markdown or plain text, and notes where each heading and each id lands."""

import re
from collections.abc import Callable
from typing import NamedTuple

from turbohtml import Element, Text

from . import code, lists, tables
from .inline import BREAK, KEPT_SPACE, Line, code_span, escape, escape_start, fence, label, plain
from .links import Targets
from .meaning import make_explicit

_MAX_DEPTH = 150  # deeper than this only the text is kept, which bounds the recursion
_MAX_INDENT = 40

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_HEADING = ", ".join(_HEADINGS)
_BLOCKS = (
    *("address", "article", "aside", "body", "caption", "center", "details", "dialog", "div", "dl"),
    *("fieldset", "figcaption", "figure", "footer", "form", "header", "hgroup", "legend", "main", "nav"),
    *("p", "search", "section", "summary", "td", "th", "tr"),
)
_EMPHASIS = {"b": "**", "strong": "**", "i": "*", "em": "*"}
_PERMALINK_SIGN = re.compile(r"[\s\u200b#¶§🔗\ue000-\uf8ff]*")  # icon fonts use the private range
_SET_APART = "label, button, [class]:not(:is(p, code, dt, h1, h2, h3, h4) *)"
_ORDINAL = re.compile(r"st|nd|rd|th|er|re|[èe]me|ère|[ºª]|TM|SM|MD", re.I)
_SIMPLE_SCRIPT = re.compile(r"[-+−–]?(?:\d+(?:[.,]\d+)*|[^\W\d_]+)|\d?[-+−–]|\([^()]*\)")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


class Heading(NamedTuple):
    title: str
    level: int
    offset: int


def render(
    root: Element, base: str, *, markdown: bool, links: bool
) -> tuple[str, list[Heading], dict[str, int]]:
    """The text, its headings, and the offset of each id."""
    writer = _Writer(markdown, Targets(base) if markdown and links else None)
    writer.unplaced += filter(None, (e.attr("id") for e in root.ancestors if type(e) is Element))
    page = Element("div")
    if root.parent is None:
        page.append(root)
    else:
        root.wrap(page)
    make_explicit(page)
    writer.block(page)
    return "".join(writer.out), writer.headings, writer.places


class _Writer:
    """Walks the tree once. Text gathers in `line`, and goes to `out` at the edge of a block."""

    def __init__(self, markdown: bool, targets: Targets | None) -> None:
        self.markdown = markdown
        self.targets = targets
        self.line = Line(markdown)
        self.out: list[str] = []
        self.headings: list[Heading] = []
        self.places: dict[str, int] = {}
        self.unplaced: list[str] = []  # ids that belong to the next block
        self._size = 0
        self._offset = 0  # of the latest block
        self._indent = ""  # before each line,
        self._opening = ""  # but for the next, which may open list items
        self._written_indent = ""
        self._is_tight = False  # whether the next block follows with no blank line
        self._is_flat = False  # in a cell, a heading or a link, where blocks become spaces
        self._edges = 0  # how many blocks have ended
        self._depth = 0
        self._open_marks: set[str] = set()
        self._markers: dict[Element, str] = {}
        self._list_depth = 0
        self._list_began = 0
        self._definition_indent: str | None = None

    def children(self, element: Element) -> None:
        run = self.line.run
        if self._depth == _MAX_DEPTH:
            run.append(" ".join(element.strings))
            return
        self._depth += 1
        for node in element:
            if type(node) is Text:
                run.append(node.data)
            elif type(node) is Element:
                if id_ := node.attr("id"):
                    self.unplaced.append(id_)
                _HANDLERS.get(node.tag, _Writer.children)(self, node)
        self._depth -= 1

    # Blocks

    def block(self, element: Element) -> None:
        self._edge(element)
        self.children(element)
        self._edge()

    def _edge(self, opening: Element | None = None) -> None:
        """Ends the running text. The id of a block that is `opening` is not that text's."""
        line = self.line
        if self._is_flat:
            line.run.append(" ")
        elif not line.pieces and not "".join(line.run).strip():
            line.run.clear()
        else:
            held = [self.unplaced.pop()] if opening and self.unplaced[-1:] == [opening.attr("id")] else []
            self._paragraphs(line.finish())
            self.unplaced += held
            self._edges += 1

    def _paragraphs(self, lines: list[str]) -> None:
        start = 0
        for end, text in enumerate([*lines, ""]):
            if not text:
                if paragraph := lines[start:end]:
                    text = (
                        "  \n".join(map(escape_start, paragraph)) if self.markdown else "\n".join(paragraph)
                    )
                    self._write(text)
                start = end + 1

    def _write(self, text: str) -> None:
        if self.out:
            quotes = min(self._indent, self._written_indent, key=len).rstrip()
            gap = "\n" if self._is_tight else f"\n{quotes}\n"
            self.out.append(gap)
            self._size += len(gap)
        if self._indent and "\n" in text:
            first, *rest = text.split("\n")
            text = "\n".join([first, *(self._indent + s if s else self._indent.rstrip() for s in rest)])
        self._offset = self._size
        self.out.append(text := self._opening + text)
        self._size += len(text)
        self._opening = self._written_indent = self._indent
        self._is_tight = False
        self._place(self._offset)

    def _write_apart(self, text: str) -> None:
        """Writes a block that cannot share a line with a definition's colon."""
        self._close_colon()
        self._write(text)
        self._edges += 1

    def _close_colon(self) -> None:
        if self._opening.endswith(": "):
            self._opening = self._opening[:-1]
            self._write("")

    def _place(self, offset: int) -> None:
        for id_ in self.unplaced:
            self.places.setdefault(id_, offset)
        self.unplaced.clear()

    def _flat(self, element: Element) -> str:
        """The element's content on one line."""
        self._is_flat = True
        self.children(element)
        self._is_flat = False
        return " ".join(filter(None, self.line.finish()))

    def _nested(self, element: Element, marker: str, indent: str) -> None:
        """Writes the element's blocks with a marker before the first line and an indent before the rest."""
        outer, opening, written = self._indent, self._opening, len(self.out)
        if len(outer) < _MAX_INDENT:
            self._indent, self._opening = outer + indent, opening + marker
        self.children(element)
        self._edge()
        self._indent, self._opening = outer, opening if len(self.out) == written else outer

    def heading(self, element: Element) -> None:
        if self._is_flat or element.select_one("p + p, pre, table, li"):  # its end tag is missing
            return self.block(element)
        self._edge(element)
        if text := self._flat(element):
            level = int(element.tag[1])
            self._write_apart(f"{'#' * level} {text}" if self.markdown else text)
            self.headings.append(Heading(plain(element.to_text()), level, self._offset))
        return None

    def quote(self, element: Element) -> None:
        self._edge(element)
        if self._is_flat:
            return self.block(element)
        mark = "> " if self.markdown else "    "
        self._written_indent = self._indent  # or two quotes in a row would be one
        return self._nested(element, mark, mark)

    def rule(self, element: Element) -> None:
        self._edge(element)
        if self.markdown and not self._is_flat and self.out and self._opening == self._indent:
            self._write("---")

    def listing(self, element: Element) -> None:
        language, source = code.language(element), code.source(element)
        self._edge(element)
        if self._is_flat:
            lines = [line.replace(" ", KEPT_SPACE) for line in source.expandtabs(4).split("\n") if line]
            self.line.settle()
            self.line.pieces.append(
                "<br>".join(map(code_span, lines)) + " " if self.markdown else " ↵ ".join(lines) + " "
            )
        elif source:
            self.unplaced += filter(None, (inner.attr("id") for inner in element.select("[id]")))
            ticks = fence(source, 3)
            self._write_apart(f"{ticks}{language}\n{source}\n{ticks}" if self.markdown else source)

    def table(self, element: Element) -> None:
        if self._is_flat or (rows := tables.grid(element)) is None:
            return self.block(element)
        self._edge(element)
        for caption in element.select("caption:not(td *, th *)"):
            self.block(caption)
        written = 0
        for row in rows:
            self.unplaced += filter(
                None, {c.parent.attr("id") for c in row if c and type(c.parent) is Element}
            )
            cells = [self._cell(cell) if cell else "" for cell in row]
            if not any(cells) and (written or not any(row)):
                continue
            text = f"| {' | '.join(cells)} |" if self.markdown else " | ".join(cells)
            if self.markdown and not written:
                text += f"\n|{' --- |' * len(cells)}"
            if any(cells) or element.text.strip():
                self._is_tight |= written > 0
                self._write_apart(text)
                written += 1
        return None

    def _cell(self, cell: Element) -> str:
        if id_ := cell.attr("id"):
            self.unplaced.append(id_)
        text = self._flat(cell)
        if not text and len(cell):  # an icon is the value
            names = (e.attr("aria-label") or e.attr("alt") or e.attr("title") for e in cell.iter_elements())
            text = plain(next(filter(None, names), ""))
            text = escape(text) if self.markdown else text
        return text.replace("|", "\\|") if self.markdown else text

    def items(self, element: Element) -> None:
        self._edge(element)
        if element.tag == "ol":
            self._markers.update(lists.numbered(element))
        if not self._is_flat:
            self._close_colon()
        if not self._list_depth:
            self._list_began = len(self.out)
        self._list_depth += 1
        if element.matches(":is(ul, ol) > li ~ *") and not self._is_flat:  # nested, but outside its item
            self._nested(element, "  ", "  ")
        else:
            self.block(element)
        self._list_depth -= 1

    def item(self, element: Element) -> None:
        self._edge(element)
        marker = self._markers.get(element, "-")
        if self._is_flat:
            if element.text.strip():
                self.line.run.append("• " if marker == "-" else f"{marker} ")
            return self.block(element)
        # Markdown has no lettered lists, and only a list that starts at 1 may interrupt a paragraph.
        is_list = marker in ("-", "1.") or (marker[0].isdigit() and element.matches("li ~ li"))
        was_tight, written = self._is_tight, len(self.out)
        if self._list_depth and written > self._list_began and (is_list or not self.markdown):
            self._is_tight = True
        self._nested(element, f"{marker} ", " " * (len(marker) + 1 if marker[0].isdigit() else 2))
        if len(self.out) == written:
            self._is_tight = was_tight
        return None

    def term(self, element: Element) -> None:
        self._edge(element)
        written = len(self.out)
        self.block(element)
        if len(self.out) > written and element.matches(":has(+ dt, + dd)"):
            self._is_tight = True

    def definition(self, element: Element) -> None:
        if self._is_flat or not element.matches("dt ~ dd"):
            return self.block(element)
        self._edge(element)
        outer, indent, written = self._definition_indent, self._indent, len(self.out)
        # Definitions in a definition get no further indent, as four spaces would mean code.
        self._definition_indent = indent if outer == indent else indent + "  "
        self._nested(element, ": ", "" if outer == indent else "  ")
        self._definition_indent = outer
        self._is_tight &= len(self.out) > written
        return None

    # Within a line

    def _inside(self, element: Element) -> int | None:
        """Writes the element's content. Returns where that starts in the line, unless it held blocks."""
        start, edges = self.line.settle(), self._edges
        self.children(element)
        return start if edges == self._edges else None

    def line_break(self, _: Element) -> None:
        self.line.run.append(BREAK)

    def span(self, element: Element) -> None:
        """Style sheets part what the markup runs together, as in <span>12</span><span>Replies</span>."""
        if type(element.previous_sibling) is Element and element.matches(_SET_APART):
            self.line.run.append(" ")
        self.children(element)

    def emphasis(self, element: Element) -> None:
        mark = _EMPHASIS[element.tag]
        if not self.markdown or self._open_marks or element.select_one("br + br"):
            return self.children(element)
        self._open_marks.add(mark)
        if (start := self._inside(element)) is not None:
            self.line.emphasise(start, mark)
        return self._open_marks.remove(mark)

    def struck(self, element: Element) -> None:
        if element.matches(":is(s, del, strike) *"):
            return self.children(element)
        was_flat, self._is_flat = self._is_flat, True
        start = self._inside(element) or 0
        self._is_flat = was_flat
        if self.markdown:
            return self.line.emphasise(start, "~~")
        text, after = self.line.take(start)
        touches = type(element.next_sibling) is Element
        return self.line.run.append(f"[struck out: {text}]{after or ' ' * touches}" if text else "")

    def quoted(self, element: Element) -> None:
        self.line.run.append('"')
        self.children(element)
        self.line.run.append('"')

    def script(self, element: Element) -> None:
        """A superscript or a subscript, marked so that ten squared does not read 102."""
        text, after = plain(element.text), element.next_sibling
        if element.tag == "sup" and after and after.text in ("/", "⁄") and element.matches(":has(+ sub)"):
            next(e for e in after.next_siblings if type(e) is Element).tag = "span"  # a fraction
            self.line.run.append(" ")
            return self.children(element)
        is_sign = not any(map(str.isalnum, text)) and text not in ("+", "-", "−", "–")
        if is_sign or text[0] == "[" or (element.tag == "sup" and _ORDINAL.fullmatch(text)):
            return self.children(element)
        if element.tag == "sub" and text.isascii() and text.isdigit() and not element.select_one("a"):
            return self.line.run.append(element.text.translate(_LOWERED))
        runs_on = after is not None and after.text[:1].isalnum() and not element.text[-1].isspace()
        is_simple = _SIMPLE_SCRIPT.fullmatch(text) and not runs_on and not element.select_one("sup, sub")
        if (start := self._inside(element)) is not None:
            inner, space = self.line.take(start)
            sign = "^" if element.tag == "sup" else "_"
            self.line.markup(f"{sign}{inner}{space}" if is_simple else f"{sign}({inner}){space}")
        return None

    def code(self, element: Element) -> None:
        if element.select_one("pre"):
            return self.children(element)
        if element.select_one("sup, sub, del, s, br, div, p"):
            inner = _Writer(False, None)
            inner._depth = self._depth
            return self.line.code(inner._flat(element))
        return self.line.code(element.text)

    def link(self, element: Element) -> None:
        if name := element.attr("name"):
            self.unplaced.append(name)
        href = element.attr("href") or ""
        if "#" in href and _PERMALINK_SIGN.fullmatch(element.text) and not element.select_one("img"):
            if href[0] == "#" and element.matches(f":is({_HEADING}) + *"):
                self.places.setdefault(href[1:], self._offset)
            return element.clear()
        is_own_anchor = href[:1] == "#" and element.closest(_HEADING)
        if is_own_anchor or not (target := self.targets and self.targets.of_link(element)):
            return self.children(element)
        if not self._is_flat and (inner := element.select_one(f"{_HEADING}, pre, table, li")):
            if heading := element.select_one(_HEADING):  # a card: Markdown cannot link blocks
                heading.wrap_children(Element("a", {"href": href}))
            elif inner.tag == "li":
                inner.wrap_children(Element("a", {"href": href}))
            return self.children(element)
        was_flat, self._is_flat = self._is_flat, True
        start = self._inside(element) or 0
        self._is_flat = was_flat
        text, after = self.line.take(start)
        if text == target:
            self.line.markup(f"<{target}>{after}")
        elif text:
            text = text if element.select_one("img") else label(text)
            self.line.markup(f"[{text.replace(BREAK, ' ')}]({target}){after}")
        return None

    def image(self, element: Element) -> None:
        alt = plain(element.attr("alt") or "")
        if 0 < len(alt) < 8 and alt[0] >= "\u2190" and not any(map(str.isalnum, alt)):  # an emoji
            self.line.run.append(alt)
        elif self.targets and (target := self.targets.of_image(element)):
            self.line.markup(f"![{label(escape(alt))}]({target})")


_HANDLERS: dict[str, Callable[[_Writer, Element], None]] = {
    **dict.fromkeys(_BLOCKS, _Writer.block),
    **dict.fromkeys(_HEADINGS, _Writer.heading),
    **dict.fromkeys(_EMPHASIS, _Writer.emphasis),
    **dict.fromkeys(("ul", "ol", "menu", "dir"), _Writer.items),
    **dict.fromkeys(("span", "label", "button"), _Writer.span),
    **dict.fromkeys(("s", "del", "strike"), _Writer.struck),
    **dict.fromkeys(("sup", "sub"), _Writer.script),
    **dict.fromkeys(("code", "kbd", "samp", "tt"), _Writer.code),
    "a": _Writer.link,
    "blockquote": _Writer.quote,
    "br": _Writer.line_break,
    "dd": _Writer.definition,
    "dt": _Writer.term,
    "hr": _Writer.rule,
    "img": _Writer.image,
    "li": _Writer.item,
    "pre": _Writer.listing,
    "q": _Writer.quoted,
    "table": _Writer.table,
}
