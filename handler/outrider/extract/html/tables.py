"""Makes each table either a plain grid, which Markdown can hold, or ordinary blocks."""

from turbohtml import Element, Text

_PARTS = ("table", "caption", "thead", "tbody", "tfoot", "tr", "td", "th")
_MAX_CELL = 1000  # characters; in a table without headers, a longer cell is a column of the layout
_MAX_SLOTS_A_CELL = 8  # spans and ragged rows may not multiply a table's size further


def simplify_tables(root: Element, *, pipes: bool) -> None:
    """Without `pipes`, each row of data becomes a line of text."""
    tables = list(root.iter_elements("table"))
    outer = {parent.closest("table") for table in tables if type(parent := table.parent) is Element}
    in_grids: set[Element] = set()
    for table in tables:
        if table in outer or not _holds_data(table) or not _square(table):
            continue
        if caption := table.select_one("caption"):
            table.insert_before(caption)
        if pipes:
            in_grids.update(table.iter_elements(_PARTS, include_self=True))
        else:
            _join_cells(table)
    for element in list(root.iter_elements(_PARTS, include_self=True)):
        if element not in in_grids:
            element.tag = "div"


def _holds_data(table: Element) -> bool:
    if table.attr("role") in ("presentation", "none") or table.select_one("pre, h1, h2"):
        return False
    if not table.select_one("tr > * + *"):  # a single column
        return False
    if table.select_one("th"):
        return True
    return len(table.select("tr")) > 1 and all(len(cell.text) <= _MAX_CELL for cell in table.select("td"))


def _square(table: Element) -> bool:
    """Fills what spans and short rows leave open with empty cells, so that values stay in their columns."""
    rows = [(row, row.select("td, th")) for row in table.select("tr")]
    budget = _MAX_SLOTS_A_CELL * sum(len(cells) for _, cells in rows)
    grid: list[dict[int, Element | None]] = [{} for _ in rows]
    for y, (_, cells) in enumerate(rows):
        x = 0
        for cell in cells:
            while x in grid[y]:
                x += 1
            across, down = _span(cell, "colspan"), _span(cell, "rowspan")
            if across > 1 or down > 1:
                across = 1 if len(cells) == 1 else across  # a banner row is often wider than its table
                for line in grid[y : y + down]:
                    if (budget := budget - across) < 0:
                        return False
                    line.update(dict.fromkeys(range(x, x + across)))
            grid[y][x] = cell
    width = max(max(line, default=0) for line in grid) + 1
    if width * len(rows) > _MAX_SLOTS_A_CELL * sum(len(cells) for _, cells in rows):
        return False
    for (row, cells), line in zip(rows, grid, strict=True):
        if len(cells) < width:
            row.extend([line.get(x) or Element("td") for x in range(width)])
    return True


def _span(cell: Element, name: str) -> int:
    """Takes a span off its cell."""
    if (value := cell.attr(name)) is None:
        return 1
    del cell.attrs[name]
    return max(int(value), 1) if value.isdecimal() and len(value) < 4 else 1


def _join_cells(table: Element) -> None:
    for row in table.select("tr"):
        cells = (" ".join(cell.to_text().split()) for cell in row.select("td, th"))
        row.replace_with(Text(" | ".join(cells)), Element("br"))
