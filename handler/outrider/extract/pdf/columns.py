"""Finds columns of prose that were drawn a line of each at a time, which PDFium reads across."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import pairwise, starmap
from statistics import median, median_low
from typing import NamedTuple

from pypdfium2 import PdfPage, PdfTextPage, raw  # type: ignore[import-untyped]

from outrider.extract.pdf.hyphens import MARK
from outrider.support.patterns import pattern

# After a hyphen, PDFium puts no space even across a gutter.
_WORD = pattern(rf"(?=\S)[^\s\xad{MARK}-]*[\xad{MARK}-]*")
# It also runs together lines that overlap in height.
_LINE = pattern(rf"[^\r\n{MARK}]{{12,150}}")
_SPACE = pattern(r"(?<=\S) +(?=\S)")
# Twelve characters of prose: seven letters, and a space unless it is Chinese or Japanese.
_WORDS = pattern(r"(?=.*[ \u3000-\uffff])(?=(?:[\W\d_]*+\w){7}).{12}")
_SAMPLED_LINES = 8
_FEWEST_LINES = 3
# In heights of the text: the least gap between two columns, and the least width of one.
_GUTTER, _NARROWEST = 0.8, 7


class _Word(NamedTuple):
    """`start` and `end` are numbers of characters."""

    start: int
    end: int
    left: float
    right: float
    middle: float
    height: float


_Row = list[_Word]


class Block(NamedTuple):
    """A stretch of a page's characters, and its lines in the order that they are read."""

    span: range
    lines: list[range]


def may_be_in(text: str, source: PdfTextPage) -> bool:
    """The quick test: whether one of a few lines has a gutter in its middle, or the next line beside it."""
    lines = list(_LINE.finditer(text))
    is_shifted = len(text) != source.count_chars()
    box = raw.FS_RECTF()

    def box_at(at: int) -> tuple[float, float, float, float]:
        at = raw.FPDFText_GetCharIndexFromTextIndex(source.raw, at) if is_shifted else at
        raw.FPDFText_GetLooseCharBox(source.raw, at, box)
        return box.left, box.right, box.top, box.top - box.bottom

    def is_gutter(start: int, end: int) -> bool:
        (_, right, top, height), (left, _, next_top, _) = box_at(start - 1), box_at(end)
        if left - right <= _GUTTER * height or abs(top - next_top) > 2 * height:
            return False
        # Most gaps are in tables and lists, with no run of words on either side.
        if not all(map(_WORDS.fullmatch, (text[max(start - 12, 0) : start], text[end : end + 12]))):
            return False
        # Unlike a wide space, a gutter goes on below or above.
        strips = ((top, top - 3 * height), (top + 2 * height, top - height))
        return not all(
            raw.FPDFText_GetBoundedText(source.raw, left - _GUTTER * height, high, left - 2, low, None, 0)
            for high, low in strips
        )

    for line, following in list(pairwise(lines))[:: len(lines) // _SAMPLED_LINES | 1]:
        quarter = len(line[0]) // 4
        spaces = [
            space.span() for space in _SPACE.finditer(text, line.start() + quarter, line.end() - quarter + 1)
        ]
        if any(starmap(is_gutter, [*spaces, (line.end(), following.start())])):
            return True
    return False


def find(text: str, page: PdfPage, source: PdfTextPage) -> Iterator[Block]:
    """`text` has one character for each of the page's."""
    rows = _rows(text, source)
    edges = Counter(round(word.left) for row in rows for word in _after_gaps(row))
    done: set[int] = set()
    for edge in sorted(edge for edge, count in edges.items() if count >= _FEWEST_LINES - 1):
        for run in _runs(rows, edge):
            span = range(run[0][0].start, run[-1][-1].end)
            columns = _columns(run, edge)
            if done.isdisjoint(span) and _are_prose(columns, text) and not _is_ruled(page, run):
                done.update(span)
                yield Block(span, [range(row[0].start, row[-1].end) for each in columns for row in each])


def _rows(text: str, source: PdfTextPage) -> list[_Row]:
    """Words that were drawn one after another, from left to right."""
    rows: list[_Row] = []
    first, last = raw.FS_RECTF(), raw.FS_RECTF()
    for found in _WORD.finditer(text):
        raw.FPDFText_GetLooseCharBox(source.raw, found.start(), first)
        raw.FPDFText_GetLooseCharBox(source.raw, found.end() - 1, last)
        middle, height = (first.top + first.bottom) / 2, first.top - first.bottom
        word = _Word(*found.span(), first.left, last.right, middle, height)
        before = rows[-1][-1] if rows else None
        if (
            before
            and word.left > before.left
            and abs(middle - before.middle) < max(height, before.height) / 2
        ):
            rows[-1].append(word)
        else:
            rows.append([word])
    return rows


def _after_gaps(row: _Row) -> list[_Word]:
    return row[:1] + [word for last, word in pairwise(row) if word.left - last.right > _GUTTER * word.height]


def _runs(rows: list[_Row], edge: int) -> Iterator[list[_Row]]:
    """Rows that leave a gutter before `edge`, up to one that crosses it or stands far from the last."""
    run: list[_Row] = []
    pitch = 0.0
    for row in rows:
        crosses, drop = _crosses(row, edge), abs(run[-1][0].middle - row[0].middle) if run else 0
        if run and (crosses or drop > max(3 * row[0].height, 2.2 * pitch)):
            yield run
            run, pitch = [], 0
        elif not pitch and drop > row[0].height / 2:
            pitch = drop
        if not crosses:
            run.append(row)
    if run:
        yield run


def _crosses(row: _Row, edge: int) -> bool:
    return any(word.left < edge - 1 and word.right > edge - _GUTTER * word.height for word in row)


def _columns(rows: list[_Row], edge: int) -> list[list[_Row]]:
    """Parts the rows at `edge`, and at each further gutter."""
    left = [part for row in rows if (part := [word for word in row if word.left < edge - 1])]
    right = [part for row in rows if (part := [word for word in row if word.left >= edge - 1])]
    edges = Counter(round(word.left) for row in right for word in _after_gaps(row))
    for further in sorted(edges):
        is_edge = further > edge + 2 and edges[further] >= max(len(right) // 4, 2)
        if (
            is_edge
            and any(row[0].left < further - 1 for row in right)
            and not any(_crosses(row, further) for row in right)
        ):
            return [left, *_columns(right, further)]
    return [left, right]


def _are_prose(columns: list[list[_Row]], text: str) -> bool:
    """Whether they were drawn across, and are of about one width. A table's rows must stay as they are."""
    if min(map(len, columns)) < _FEWEST_LINES - 1 or max(map(len, columns)) < _FEWEST_LINES:
        return False
    drawn = sorted((row[0].start, number) for number, column in enumerate(columns) for row in column)
    if sum(one != other for (_, one), (_, other) in pairwise(drawn)) < min(map(len, columns)):
        return False
    widths = [max(row[-1].right for row in each) - min(row[0].left for row in each) for each in columns]
    return min(widths) > 0.6 * max(widths) and all(map(partial(_is_prose, text), columns, widths))


def _is_prose(text: str, column: list[_Row], width: float) -> bool:
    """Not numbers, cells that end early, several columns of a table, or code and its comments."""
    lines = [text[row[0].start : row[-1].end] for row in column]
    # One line may be too long for its column.
    words, right = "".join(lines), sorted(row[-1].right for row in column)[-2]
    pitch = median_low(row[0].middle - after[0].middle for row, after in pairwise(column))
    # Within a paragraph, a line is full if the next word would hardly have fitted.
    are_full = [
        row[-1].right + after[0].right - after[0].left > right - width / 7
        for row, after in pairwise(column)
        if row[0].middle - after[0].middle <= pitch + row[0].height / 4
    ]
    # Where sentences do not visibly run on, only many even lines tell prose from cells.
    runs_on = sum(line[0].islower() for line in lines) >= 0.4 * len(lines)
    return (
        width > _NARROWEST * median(row[0].height for row in column)
        and sum(are_full) >= (0.7 * len(are_full) if runs_on else max(0.9 * len(are_full), 5))
        and len(re.findall(r"[^\W\d_]", words)) > 0.6 * len(words)
        # Chinese and Japanese have no spaces.
        and (median(map(len, column)) >= 3 or max(words) >= "\u3000")
        and sum(map(_has_gap, column)) <= len(column) / 4
        and sum(line[0].isalnum() for line in lines) > len(lines) / 2
    )


def _has_gap(row: _Row) -> bool:
    """One wider than justified text has."""
    return any(word.left - last.right > 1.5 * word.height for last, word in pairwise(row))


def _is_ruled(page: PdfPage, rows: list[_Row]) -> bool:
    """A frame and a line between the columns take up to a dozen points. A table's rules take more."""
    low, high = min(row[0].middle for row in rows), max(row[0].middle for row in rows)
    points = 0
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        _, bottom, _, top = path.get_bounds()
        if bottom < high and top > low:
            points += raw.FPDFPath_CountSegments(path)
    return points > 12 or points >= 2 * (len(rows) - 1)
