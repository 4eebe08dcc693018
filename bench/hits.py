"""Stands in for a search engine over one manual, for tasks that list no hits."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser

_HITS = 10
# The answer's page takes this place if the search does not find it.
_INSERTED_AT = 4
# Shorter pages are mostly redirects.
_LEAST_CHARS = 200
_BEST = """
    SELECT page, title, snippet(pages, 2, '', '', '', 25) FROM pages
    WHERE pages MATCH ? AND page GLOB ? ORDER BY rank LIMIT ?
"""


def search(folder: Path, wanted: list[tuple[str, str]]) -> list[list[dict[str, str]]]:
    """The best pages by BM25 for each pair of a query and the page that answers it, which is among them."""
    with closing(sqlite3.connect(":memory:")) as index:
        index.execute("CREATE VIRTUAL TABLE pages USING fts5(page UNINDEXED, title, text, tokenize=porter)")
        index.executemany("INSERT INTO pages VALUES (?, ?, ?)", _pages(folder))
        return [_hits(index, query, page) for query, page in wanted]


def _hits(index: sqlite3.Connection, query: str, page: str) -> list[dict[str, str]]:
    any_word = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", query))
    rows = index.execute(_BEST, (any_word, "*", _HITS)).fetchall()
    if all(row[0] != page for row in rows):
        own = index.execute(_BEST, (any_word, page, 1)).fetchone()
        rows.insert(_INSERTED_AT, own or (page, page, ""))
    return [dict(zip(("page", "title", "snippet"), row, strict=True)) for row in rows[:_HITS]]


def _pages(folder: Path) -> Iterator[tuple[str, str, str]]:
    for file in sorted(folder.rglob("*.html")):
        if file.is_symlink():
            continue
        tree = LexborHTMLParser(file.read_bytes())
        tree.strip_tags(["script", "style"])
        title = tree.css_first("title")
        text = " ".join(tree.body.text(separator=" ").split()) if tree.body else ""
        if len(text) >= _LEAST_CHARS:
            yield file.relative_to(folder).as_posix(), title.text() if title else "", text
