"""Scores of a PDF's Markdown: its tables against labelled cells, and its words against the plain text."""

from __future__ import annotations

import re
from collections import Counter
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

# A cell's words, by its row and column. A cell that spans several stands in each, under one number.
Grid = dict[tuple[int, int], tuple[int, str]]


def table_f1(markdown: str, labels: Path) -> float:
    """Pairs each filled cell with the next to its right and the next below, as ICDAR 2013 did."""
    found, wanted = _neighbours(_pipe_tables(markdown)), _neighbours(_labelled_tables(labels))
    return 2 * (found & wanted).total() / (found.total() + wanted.total())


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.lower()))


def _pipe_tables(markdown: str) -> list[Grid]:
    grids = []
    for table in re.findall(r"(?m)(?:^\|.*\|$\n?)+", markdown):
        rows = [re.split(r"(?<!\\)\|", row)[1:-1] for row in table.splitlines() if row.strip("|-: ")]
        cells = [((y, x), _words(cell)) for y, row in enumerate(rows) for x, cell in enumerate(row)]
        grids.append({place: (number, text) for number, (place, text) in enumerate(cells) if text})
    return grids


def _labelled_tables(labels: Path) -> list[Grid]:
    grids = []
    for region in ElementTree.parse(labels).iter("region"):
        cells = [(cell, _words(cell.findtext("content", ""))) for cell in region.iter("cell")]
        grids.append(
            {
                (int(cell.attrib["start-row"]), int(cell.attrib["start-col"])): (number, text)
                for number, (cell, text) in enumerate(cells)
                if text
            }
        )
    return grids


def _neighbours(grids: list[Grid]) -> Counter[tuple[int, str, str]]:
    pairs: Counter[tuple[int, str, str]] = Counter()
    for grid in grids:
        for axis in 0, 1:
            for a, b in pairwise(sorted(grid, key=lambda place: (place[axis], place[1 - axis]))):
                if a[axis] == b[axis]:
                    pairs[axis, grid[a][1], grid[b][1]] += 1
    return pairs
