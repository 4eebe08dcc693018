"""What an office file hides. It is left out and named in a note, unless all of the file is asked for."""

from __future__ import annotations

import re
from functools import reduce
from xml.etree.ElementTree import Element

from outrider.extract.office import book, word
from outrider.extract.office.package import Parts, listed, with_root
from outrider.extract.office.sheets import VALUE

_HIDDEN = rb'\shidden="(?:1|true)"'
_HIDDEN_ROW = re.compile(rb"<row(?=[^<>]*%s)[^<>]*(?<!/)>(.*?)</row>" % _HIDDEN, re.DOTALL)
_HIDDEN_COLUMNS = re.compile(rb'<col(?=[^<>]*%s)(?=[^<>]*\smin="(\d+)")(?=[^<>]*\smax="(\d+)")' % _HIDDEN)
_FILLED_COLUMN = re.compile(rb'<c\s[^<>]*?\br="([A-Z]{1,3})[^<>]*+(?<!/)>(?!</c>)')
_HIDDEN_SHAPE = re.compile(
    rb'<p:(sp|pic|graphicFrame|grpSp)(?:\s[^<>]*)?>\s*<p:nv\w+>\s*<p:cNvPr\s[^<>]*hidden="(?:1|true)"'
    rb"(?:[^<]++|<(?!/?p:\1[\s>]))*+</p:\1>"
)


def drop(parts: Parts) -> str | None:
    """Gives a note if anything with text was hidden."""
    has_text = book.repair(parts, full=False) or word.drop_hidden(parts) or _drop_shapes(parts)
    dropped = ["some text"] if has_text else _drop_cells(parts)
    return f"What the file hides was left out: {', '.join(dropped)}. `full` gives it." if dropped else None


def _drop_shapes(parts: Parts) -> bool:
    """True if there was a hidden shape with text."""
    has_dropped = False
    for _, name in listed(parts, "sldId"):
        if b"hidden=" in (xml := parts.get(name, b"")):
            parts[name] = _HIDDEN_SHAPE.sub(b"", xml)
            has_dropped |= parts[name].count(b"</a:t>") < xml.count(b"</a:t>")
    return has_dropped


def is_hidden(sheet: Element) -> bool:
    return sheet.get("state") in ("hidden", "veryHidden")


def _drop_cells(parts: Parts) -> list[str]:
    """Counts the hidden sheets, rows and columns that hold values, as in "2 rows". anydoc leaves them out."""
    counts = {"sheet": 0, "row": 0, "column": 0}
    for entry, name in listed(parts, "sheet"):
        sheet = parts.get(name, b"")
        if sheet and is_hidden(entry):
            counts["sheet"] += bool(VALUE.search(sheet))
            # Or its cells would count towards the limit.
            parts[name] = b"<worksheet/>"
        elif b"hidden=" in sheet:
            counts["row"] += sum(bool(VALUE.search(row)) for row in _HIDDEN_ROW.findall(sheet))
            spans = [range(int(first), int(last) + 1) for first, last in _HIDDEN_COLUMNS.findall(sheet)]
            filled = map(_column_number, set(_FILLED_COLUMN.findall(sheet)) if spans else ())
            counts["column"] += sum(any(column in span for span in spans) for column in filled)
    return [f"{count:,} {kind}{'s' * (count > 1)}" for kind, count in counts.items() if count]


def show(parts: Parts) -> None:
    """Of Office's own files, anydoc leaves out only sheets, rows and columns."""
    book.repair(parts, full=True)
    for name in with_root(parts, b"worksheet"):
        parts[name] = re.sub(rb"(<(?:row|col)\b[^<>]*?)" + _HIDDEN, rb"\1", parts[name])
    for name in with_root(parts, b"workbook"):
        parts[name] = re.sub(rb'(<sheet\b[^<>]*?)\sstate="\w+"', rb"\1", parts[name])


def _column_number(letters: bytes) -> int:
    return reduce(lambda number, letter: number * 26 + letter - ord("@"), letters, 0)
