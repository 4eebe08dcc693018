"""Puts a PDF's lines, headings and tables together as one text, with its outline and its pages' places."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from outrider.extract.document import Heading
from outrider.support.patterns import pattern
from outrider.support.text import fold

_HEADING_LINES = 3
_NOT_A_LETTER = pattern(r"[\W_]+")
_NUMBERING = pattern(r"\s*(?:(?:\w+ )?(?:[\dA-Z]{1,3}|[IVXL]+)(?:\.\d+)*[.:)]? +)")
# Only what would pass for the structure that we add, or swallow it.
_MARKUP = pattern(r" {0,3}(?:#{1,6}(?: |$)|\||```|~~~|<!--|[-=]+ *$)")


class Title(NamedTuple):
    """A bookmark, or a heading that was found by its looks."""

    text: str
    level: int
    page: int  # from 0
    is_bookmark: bool = True
    near: tuple[int, ...] = ()  # the lines just below the point that a bookmark leads to


def compose(
    pages: list[list[str]], titles: list[Title], tables: dict[int, dict[int, str]], *, markdown: bool
) -> tuple[str, list[Heading], dict[str, int]]:
    on_page = defaultdict(list)
    for title in titles:
        on_page[title.page].append(title)
    blocks: list[str] = []
    outline: list[Heading] = []
    places: dict[str, int] = {}
    size = 0

    def add(block: str) -> None:
        nonlocal size
        if block := block.strip("\n"):
            blocks.append(block)
            size += len(block) + 2

    for number, lines in enumerate(pages):
        places[f"page={number + 1}"] = size
        tabled = tables.get(number, {})
        headings, unplaced = _locate(on_page[number], lines, set(tabled))
        outline += (Heading(title.text, title.level, size) for title in unplaced)
        if markdown and len(pages) > 1:
            add(f"<!-- page {number + 1} -->")
        prose: list[str] = []
        resume = 0
        for at, line in enumerate(lines):
            if at in headings or tabled.get(at):
                add("\n".join(prose))
                prose.clear()
            if at in headings:
                title, resume = headings[at]
                words = " ".join(" ".join(lines[at:resume]).split())
                outline.append(Heading(title.text if title.is_bookmark else words, title.level, size))
                add(f"{'#' * title.level} {words}" if markdown else words)
            elif at in tabled:
                add(tabled[at])
            elif at >= resume and line:
                prose.append(f"\\{line.strip()}" if markdown and _MARKUP.match(line) else line.rstrip())
        add("\n".join(prose))
    content = "\n\n".join(blocks)
    outline = [heading for heading in outline if heading.offset < len(content)]
    return content, outline, {name: min(offset, len(content)) for name, offset in places.items()}


def _locate(
    titles: list[Title], lines: list[str], taken: set[int]
) -> tuple[dict[int, tuple[Title, int]], list[Title]]:
    """The titles by their first lines, each with the line after its last, and those that the page lacks."""

    @cache
    def readings(starts: Sequence[int]) -> dict[str, list[range]]:
        """The spans that begin at these lines, by their letters, with and without a number in front."""
        spans = defaultdict(list)
        for at in starts:
            for text in dict.fromkeys((lines[at], _unnumbered(lines[at]))):
                key = ""
                for end, line in enumerate([text, *lines[at + 1 : at + _HEADING_LINES]], at + 1):
                    if not (more := _key(line)):
                        break
                    key += more
                    spans[key].append(range(at, end))
        return spans

    def candidates(title: Title) -> Iterator[range]:
        keys = _key(title.text), _key(_unnumbered(title.text))
        yield from (span for key in keys for span in readings(title.near).get(key, ()))
        yield from (range(at, at + 1) for at in title.near if lines[at].startswith(f"{title.text} "))
        # The top line comes last, as it may be a running head that repeats the title.
        for starts in range(1, len(lines)), range(len(lines))[:1]:
            yield from (span for key in keys for span in readings(starts).get(key, ()))

    found, unplaced = {}, []
    for title in titles:
        span = next(filter(taken.isdisjoint, candidates(title)), None)
        # What only looks like a heading is none if its sentence runs on.
        if span and (title.is_bookmark or not "".join(lines[span.stop : span.stop + 1])[:1].islower()):
            found[span.start] = title, span.stop
            taken.update(span)
        elif title.is_bookmark:
            unplaced.append(title)
    return found, unplaced


def _unnumbered(text: str) -> str:
    return text[number.end() :] if (number := _NUMBERING.match(text)) else text


def _key(text: str) -> str:
    return _NOT_A_LETTER.sub("", fold(text))
