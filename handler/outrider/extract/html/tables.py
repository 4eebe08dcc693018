"""Tells a table of data from one used for layout, and lays the first out as a plain grid."""

from turbohtml import Element

from .lists import integer

_MAX_CELL = 1000  # characters; in a table without headers, a longer cell is a column of the layout
_MAX_SLOTS_A_CELL = 8  # spans and ragged rows may not multiply a table's size further
_GROUP_ORDER = {"thead": 0, "tfoot": 2}
_CELLS = ("td", "th")

Row = list[Element | None]


def grid(table: Element) -> list[Row] | None:
    """Rows of one length, with None where a span or a short row leaves a gap. None for a layout."""
    if table.attr("role") in ("presentation", "none"):
        return None
    groups = sorted(_children(table, ("thead", "tbody", "tfoot")), key=lambda g: _GROUP_ORDER.get(g.tag, 1))
    cells = [[_children(row, _CELLS) for row in _children(group, ("tr",))] for group in groups]
    rows = [row for group in cells for row in group if row]
    if not _holds_data(table, rows):
        return None
    budget = _MAX_SLOTS_A_CELL * sum(map(len, rows))
    lines: list[dict[int, Element | None]] = []
    for group in cells:
        placed: list[dict[int, Element | None]] = [{} for _ in group]
        for y, row in enumerate(group):
            x = 0
            for cell in row:
                while x in placed[y]:
                    x += 1
                # A banner row is often wider than its table. A rowspan of 0 runs to the group's end.
                across = max(integer(cell, "colspan", 1), 1) if len(row) > 1 else 1
                down = integer(cell, "rowspan", 1) or len(group)
                for line in placed[y : y + down] if across > 1 or down > 1 else ():
                    if (budget := budget - across) < 0:
                        return None
                    line.update(dict.fromkeys(range(x, x + across)))
                placed[y][x] = cell
        lines += filter(None, placed)
    columns = sorted({x for line in lines for x, cell in line.items() if cell})
    if len(columns) * len(lines) > _MAX_SLOTS_A_CELL * sum(map(len, rows)):
        return None
    return [[line.get(x) for x in columns] for line in lines]


def _children(parent: Element, tags: tuple[str, ...]) -> list[Element]:
    return [child for child in parent if type(child) is Element and child.tag in tags]


def _holds_data(table: Element, rows: list[list[Element]]) -> bool:
    if max(map(len, rows), default=0) < 2 or table.select_one("h1"):
        return False
    headers = [sum(cell.tag == "th" for cell in row) for row in rows]
    if headers[0] > 1 and len(rows) > 1:
        return True
    if table.select_one("table, h2"):
        return False
    return any(headers) or (
        len(rows) > 1 and all(len(cell.text) <= _MAX_CELL for row in rows for cell in row)
    )
