"""Cuts a text into the units that are chosen among: sentences, table rows and stretches of code."""

from __future__ import annotations

import bisect
import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple, Protocol

SHORTEST = 40
LONGEST = 400
# Headings below this level count as having it.
DEEPEST = 6

# No pattern reads further than this in one call, so none holds the loop.
WINDOW = 20_000
_MOST_STEPS = 500
_LONGEST_TERM = 600
# A line that begins something other than prose.
_MARK = r" *(?:(?P<fence>```+|~~~(?!~))[^`\n]*$|(?P<row>\|)|(?P<definition>:)(?: |$))"
_MARK_HERE = re.compile(_MARK, re.MULTILINE)
_NEXT_MARK = re.compile("\n" + _MARK, re.MULTILINE)
_HEADER = re.compile(r".*\n *\|[ :|]*-[ :|-]*\n")
_ROWS = re.compile(rf"(?: *\|.{{0,{SHORTEST // 2}}}\n){{0,3}}(?: *\|.*)?\n*")
_LINES = re.compile(r".*\n*")
_MARKUP = re.compile(r"\]\([^)]*\)?|[\W_]")
_INDENT = re.compile(" *")
# A single line break ends nothing by itself, as PDFs and plain text break their lines anywhere.
_SENTENCE_END = re.compile(
    r"""[.!?\n。！？।؟](?:
        (?<=\n)(?:\n+|(?=\ *(?:[-*+•]|\d+\.)\ ))
        | (?<=[.!?])(?<!\b[A-Z]\.)["”’')\]*]*(?:\n+|\ (?![a-z0-9(\[]))
        | (?<=[。！？।؟])[」”]?\ ?\n*
    )""",
    re.VERBOSE,
)
_LESSER_BREAKS = ("\n", ". ", "; ", ", ", "，", "、", " ")

Kind = Literal["prose", "row", "code", "heading", "term", "header", "fence", "gap"]
# These mean little alone, and are shown with whatever is chosen under them.
LEADS = ("heading", "term", "header", "fence")


class Heading(Protocol):
    @property
    def title(self) -> str: ...
    @property
    def level(self) -> int: ...
    @property
    def offset(self) -> int: ...


class Unit(NamedTuple):
    start: int
    end: int
    kind: Kind
    # The indexes of the unit that this one is under, and of the nearest heading or term. -1 for none.
    lead: int
    section: int


class Units:
    """Units follow one another with nothing between. Text that is not wanted is left uncut, as a gap."""

    def __init__(
        self,
        text: str,
        outline: Sequence[Heading],
        start: int,
        longest: int,
        next_wanted: Callable[[int], int],
    ) -> None:
        self.text = text
        self.all: list[Unit] = []
        # By index. A bookmark's title need not be in the text, and then its unit is empty.
        self.titles: dict[int, str] = {}
        # For each unit of a code block or a long row, the units that should stay together.
        self.blocks: dict[int, range] = {}
        self._outline = outline
        self._start = self.at = start
        self._longest, self._next_wanted = longest, next_wanted
        # The open leads, each with its depth: a heading's level, or past `DEEPEST` a term's indent.
        self._open: list[tuple[int, int]] = []

    def read(self) -> Iterator[range]:
        """Reads the text a window at a time, and yields the indexes that each window added."""
        done, pause = 0, self.at + WINDOW
        for step, _ in enumerate(self._read_sections(), 1):
            if self.at >= pause or not step % _MOST_STEPS:
                yield range(done, len(self.all))
                done, pause = len(self.all), self.at + WINDOW
        yield range(done, len(self.all))

    def text_of(self, index: int) -> str:
        unit = self.all[index]
        return self.text[unit.start : unit.end] or f"{self.titles[index]}\n\n"

    def _read_sections(self) -> Iterator[None]:
        outline = headings_from(self._outline, self._start)
        for heading, following in itertools.zip_longest(outline, outline[1:]):
            yield from self._read_until(min(heading.offset, len(self.text)))
            if (wanted := self._next_wanted(self.at)) == len(self.text):
                break
            # A section with nothing wanted in it or under it.
            if following and following.level <= heading.level and self.at < following.offset <= wanted:
                self._add(following.offset, "gap", -1)
            elif heading.title and not self._is_crowded():
                line = self._line_end(self.at + 2 * len(heading.title) + LONGEST)
                is_there = heading.offset == self.at and _has_title(self.text[self.at : line], heading.title)
                self._add_heading(heading.title, heading.level, line if is_there else self.at)
            yield
        yield from self._read_until(len(self.text))

    def _read_until(self, end: int) -> Iterator[None]:
        text = self.text
        while (at := self.at) < end:
            if self._next_wanted(at) >= end:
                self._add(end, "gap", -1)
                return
            stop = min(end, at + WINDOW)
            at_line_start = not at or text[at - 1] == "\n"
            mark = _MARK_HERE.match(text, at, stop) if at_line_start and not self._is_crowded() else None
            if mark and mark["fence"]:
                yield from self._add_code(mark, end)
            elif mark and mark["row"]:
                self._add_rows(stop)
            else:
                self._add_prose(stop, more=stop < end)
            yield

    def _is_crowded(self) -> bool:
        """Past this, structure is passed over: a page of a million tiny headings must not fill memory."""
        return len(self.all) > 1000 + max(self.at - self._start, 0) // 20

    def _line_end(self, stop: int) -> int:
        return _end_of(_LINES, self.text, self.at, stop)

    def _add(self, end: int, kind: Kind, lead: int) -> int:
        above = self.all[lead].section if lead >= 0 else -1
        self.all.append(
            Unit(self.at, end, kind, lead, len(self.all) if kind in ("heading", "term") else above)
        )
        self.at = end
        return len(self.all) - 1

    def _lead_above(self, depth: int) -> int:
        while self._open and self._open[-1][0] >= depth:
            self._open.pop()
        return self._open[-1][1] if self._open else -1

    def _depth_here(self) -> int:
        """A definition is indented under its term, or starts with a colon."""
        indent = _end_of(_INDENT, self.text, self.at, self.at + 80)
        return DEEPEST + 1 + indent - self.at + self.text.startswith(":", indent)

    def _add_heading(self, title: str, level: int, end: int) -> None:
        level = min(level, DEEPEST)
        index = self._add(end, "heading", self._lead_above(level))
        self.titles[index] = title
        self._open.append((level, index))

    def _add_prose(self, stop: int, *, more: bool) -> None:
        text = self.text
        mark = _NEXT_MARK.search(text, self.at + LONGEST * self._is_crowded(), stop)
        if not mark:
            # A window's end is no place to cut, so its last sentence waits for the next.
            self._add_sentences(stop, stop - LONGEST * more)
            return
        end = mark.start() + 1
        term = end
        if mark["definition"]:
            blank = text.rfind("\n\n", self.at, end - 1)
            term = self.at if blank < 0 else blank + 2
            if end - term > _LONGEST_TERM or _MARK_HERE.match(text, term, end):
                term = text.rfind("\n", self.at, end - 1) + 1
            if term < self.at or end - term > _LONGEST_TERM or _MARK_HERE.match(text, term, end):
                term = end
        self._add_sentences(term, term)
        if term < end:
            depth = self._depth_here()
            lead = self._lead_above(depth)
            self._open.append((depth, self._add(end, "term", lead)))

    def _add_sentences(self, end: int, enough: int) -> None:
        text, longest, add = self.text, self._longest, self.all.append
        depth, lead = self._open[-1] if self._open else (0, -1)
        is_defining = depth > DEEPEST
        while (at := self.at) < enough:
            if (wanted := self._next_wanted(at)) > at:
                self._add(min(wanted, end), "gap", -1)
                continue
            if is_defining and text[at - 1] == "\n":
                lead = self._lead_above(self._depth_here())
            stop = min(end, at + longest)
            found = _SENTENCE_END.search(text, at + SHORTEST, stop)
            self.at = found.end() if found else stop if stop == end else last_break(text, at, stop)
            add(Unit(at, self.at, "prose", lead, lead))

    def _add_rows(self, stop: int) -> None:
        last = self.all[-1] if self.all else None
        if header := _HEADER.match(self.text, self.at, stop):
            self._add(header.end(), "header", self._lead_above(self._depth_here()))
            return
        if last and last.kind in ("header", "row"):
            lead = len(self.all) - 1 if last.kind == "header" else last.lead
        else:
            lead = self._lead_above(self._depth_here())
        first = len(self.all)
        end = _end_of(_ROWS, self.text, self.at, stop)
        while self.at < end:
            self._add_piece(end, "row", lead)
        if len(self.all) > first + 1:
            row = range(first, len(self.all))
            self.blocks |= dict.fromkeys(row, row)

    def _add_code(self, mark: re.Match[str], end: int) -> Iterator[None]:
        closing = self.text.find("\n" + self.text[self.at : mark.end("fence")], mark.end(), end)
        fence = self._add(min(mark.end() + 1, end), "fence", self._lead_above(self._depth_here()))
        last_line = end if closing < 0 else closing + 1
        while self.at < last_line:
            self._add_piece(last_line, "code", fence)
            yield
        if self.at < end:
            self._add(self._line_end(min(end, self.at + LONGEST)), "code", fence)
        self.blocks[fence] = range(fence, len(self.all))

    def _add_piece(self, end: int, kind: Kind, lead: int) -> None:
        stop = self.at + self._longest
        self._add(end if end <= stop else last_break(self.text, self.at, stop), kind, lead)


def headings_from(outline: Sequence[Heading], start: int) -> Sequence[Heading]:
    """Of the headings before `start`, only the last still holds."""
    before = bisect.bisect(outline, start, key=lambda heading: heading.offset) if start else 0
    return outline[max(before - 1, 0) :]


def _end_of(pattern: re.Pattern[str], text: str, start: int, stop: int) -> int:
    found = pattern.match(text, start, stop)
    return found.end() if found else start


def sentence_end(text: str, start: int) -> int:
    """The first one from `start` on, or some lesser break if none is near."""
    if (stop := start + LONGEST) >= len(text):
        return len(text)
    found = _SENTENCE_END.search(text, start, stop)
    return found.end() if found else last_break(text, start, stop)


def last_break(text: str, start: int, stop: int) -> int:
    for mark in _LESSER_BREAKS:
        if (at := text.rfind(mark, start + (stop - start) // 3, stop)) >= 0:
            return at + len(mark)
    return stop


def _has_title(line: str, title: str) -> bool:
    return title in line or _MARKUP.sub("", title) in _MARKUP.sub("", line)
