import textwrap
from itertools import zip_longest

import pypdfium2
import pytest

from tests.support.documents import draw_table, drawn, read, write

PROSE = (
    "The grey heron stands in shallow water for most of the morning, and moves only when a fish comes "
    "within reach of its bill. It nests in tall trees, often beside others of its kind, and returns to the "
    "same place for many years. The young leave after about seven weeks. Hard winters kill many of them, "
    "since ponds and ditches freeze over, but numbers recover within a few mild seasons. The little egret "
    "arrived much later, and now breeds in the same woods. It hunts more actively, stirring the mud with "
    "one yellow foot and running after whatever it disturbs. Both are counted each spring by volunteers, "
    "who note every nest that seems to be in use and send their figures to the county recorder before June."
)


def in_columns(count, width):
    lines = textwrap.wrap(PROSE, width)
    each = -(-len(lines) // count)
    return [lines[at : at + each] for at in range(0, len(lines), each)]


def across(canvas, columns, *, top=760, drop=0):
    """Draws a line of each column at a time."""
    canvas.setFont("Helvetica", 10)
    for row, lines in enumerate(zip_longest(*columns, fillvalue="")):
        for number, line in enumerate(lines):
            canvas.drawString(50 + 510 / len(columns) * number, top - 13 * row - drop * number, line)


def words(body, form="text"):
    return " ".join(read(body, format=form).content.split())


@pytest.mark.parametrize("form", ["markdown", "text"])
@pytest.mark.parametrize(("count", "width", "drop"), [(2, 48, 0), (2, 30, 0), (3, 32, 0), (2, 48, 7)])
def test_columns_drawn_line_by_line_are_read_in_turn(form, count, width, drop):
    body = drawn(lambda canvas: across(canvas, in_columns(count, width), drop=drop))
    assert words(body, form) == PROSE
    # When this fails, PDFium orders columns itself, and `columns.py` can go.
    assert " ".join(pypdfium2.PdfDocument(body)[0].get_textpage().get_text_range().split()) != PROSE


def test_what_is_above_and_below_the_columns_keeps_its_place():
    title = "Notes on the herons and egrets of the lower valley, from ten years of counts"

    def draw(canvas):
        write(canvas, title, top=776)
        across(canvas, in_columns(2, 48))
        draw_table(canvas)

    content = words(drawn(draw), "markdown")
    assert content.startswith(f"{title} {PROSE} # Census of waders")
    assert "| Egret | 1,200 | -0.4 |" in content
    assert content.count("Egret") == 1


def test_a_word_that_is_broken_in_a_column_is_joined_there():
    left, right = in_columns(2, 42)
    for column in left, right:
        word, _, rest = column[2].partition(" ")
        column[1:3] = f"{column[1]} heron-", f"like {word} {rest}"
    expected = " ".join(left + right).replace("- ", "-")
    assert words(drawn(lambda canvas: across(canvas, [left, right]))) == expected


FAULTS = [
    ("The pump does not start at all", "Check the fuse and then the float switch"),
    ("It hums", "Free the impeller with a wooden stick"),
    ("Water runs back into the sump at night", "Replace the valve"),
    ("The motor is hot", "Let it cool for an hour before use"),
    ("It starts and stops every few seconds", "Raise the float"),
    ("The flow is weak", "Clean the filter and the inlet pipe"),
]
EVEN = [(f"The pump in the well of house {n}", f"Was last serviced by the crew {n}") for n in range(6)]


@pytest.mark.parametrize(
    ("rows", "is_ruled"),
    [
        (FAULTS, False),
        (EVEN, True),
        ([(f"--option-{n}", line) for n, line in enumerate(in_columns(2, 48)[0])], False),
        ([(f"North district office {n}", f"1,20{n}.50 3,400.25 17.5 9{n}") for n in range(8)], False),
        ([(f"count <- herons(valley, {n})", f"# those nesting in wood {n}") for n in range(8)], False),
    ],
    ids=["ragged", "ruled", "terms", "numbers", "code"],
)
def test_a_table_is_still_read_across(rows, is_ruled):
    def draw(canvas):
        across(canvas, list(zip(*rows, strict=True)))
        if is_ruled:
            canvas.grid([46, 300, 550], [770 - 13 * row for row in range(len(rows) + 1)])

    assert words(drawn(draw)) == " ".join(cell for row in rows for cell in row)


def test_columns_of_three_lines_are_read_in_turn():
    lines = textwrap.wrap(PROSE, 48)[:6]
    assert words(drawn(lambda canvas: across(canvas, [lines[:3], lines[3:]]))) == " ".join(lines)
