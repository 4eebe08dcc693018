"""The blocks chosen from one text, what they cost, and their text with a mark at each gap."""

from __future__ import annotations

from collections.abc import Iterator

from outrider.extract.blocks import Block
from outrider.extract.links import Keep, without_links
from outrider.extract.sections import Sections
from outrider.passages.places import Places

GAP = "…"
BETWEEN = f"\n\n{GAP}\n\n"
# What a gap's mark counts, by the kind of block that it is in.
_COUNTED = {"list": "item", "lead-in": "item", "table": "row", "rows": "row", "csv": "row", "code": "line"}
_RUNNING = ("paragraph", "sentence", "row", "record", "lines")
_MOST_INDENT = 8
LONGEST_HEADING = 200
# Links' addresses seldom make a text longer than this many times its words.
MOST_LINKED = 8


class Choice:
    """A block is `taken` whole. Those that hold it are `opened`: they show their heads and gaps."""

    def __init__(self, sections: Sections, start: int, *, links: bool, keep: Keep | None) -> None:
        self.sections, self.places, self.start = sections, Places(sections), start
        # With their scores.
        self.taken: dict[Block, float] = {}
        # With the indexes of the parts that are taken or opened.
        self.opened: dict[Block, set[int]] = {}
        self._strips, self._keep = sections.document.is_markdown and not links, keep
        self._shown: dict[tuple[int, int], str] = {}
        self._paid: dict[Block, int] = {}

    def holder(self, block: Block) -> Block | None:
        """The largest block that is taken and holds this one."""
        return next((outer for outer in reversed([*block.lineage()]) if outer in self.taken), None)

    def fits(self, block: Block, chars: float) -> bool:
        if block.start < self.start and (block.parts or block.end <= self.start):
            return False
        size = block.end - block.start
        return size <= chars or (
            self._strips and size <= MOST_LINKED * chars and len(self.whole(block)) <= chars
        )

    def cost(self, block: Block) -> int:
        """The most that taking a block can add to the text."""
        return sum(cost for _, cost in self._costs(block))

    def take(self, block: Block, score: float) -> None:
        total = 0
        for outer, cost in list(self._costs(block)):
            total += cost
            self._paid[outer] = self._paid.get(outer, 0) + total
            if outer.parent:
                self.opened.setdefault(outer.parent, set()).add(outer.index)
        self.taken[block] = score

    def whole(self, block: Block) -> str:
        return self._text(block, block.start, block.end)

    def body(self, block: Block) -> str:
        return self._text(block, block.body, block.end)

    def heading(self, section: Block) -> str:
        """The line to show above what is taken from a section. It may be on an earlier page."""
        sections = self.sections
        own = self._text(section, section.start, section.body)
        path = sections.path(section.index)
        if not path or (own and path[-1].offset == section.start and not own.startswith("<!--")):
            return own
        marks = "#" * path[-1].level + " " if sections.document.is_markdown else ""
        return f"{marks}{path[-1].title[:LONGEST_HEADING]}\n\n{own}"

    def text_of(self, block: Block) -> str:
        if block in self.taken:
            return self.whole(block)
        parts, at = [self._text(block, block.start, block.body)], 0
        for index in sorted(self.opened[block]):
            parts += _mark(block, at, index), self.text_of(block.parts[index])
            at = index + 1
        return "".join([*parts, _mark(block, at, len(block.parts)), block.text[block.tail : block.end]])

    def is_whole(self, block: Block) -> bool:
        parts = block.parts if block not in self.taken else []
        return block in self.taken or (
            len(self.opened.get(block, ())) == len(parts) > 0 and all(map(self.is_whole, parts))
        )

    def taken_in(self, block: Block) -> Iterator[Block]:
        """In order, the largest blocks inside this one that are shown whole."""
        if self.is_whole(block):
            yield block
        else:
            for index in sorted(self.opened[block]):
                yield from self.taken_in(block.parts[index])

    def _costs(self, block: Block) -> Iterator[tuple[Block, int]]:
        """For the block and each that holds it. A gap beside a part is paid for with that part."""
        text = self.whole(block) if block.parent else self.heading(block) + self.body(block)
        yield block, len(text) + len(BETWEEN) * (not block.parent) - self._paid.get(block, 0)
        while outer := block.parent:
            shown, index, cost = self.opened.get(outer, ()), block.index, 0
            if not shown:
                head = (
                    self._text(outer, outer.start, outer.body)
                    if outer.parent
                    else self.heading(outer) + BETWEEN
                )
                cost = len(head) + outer.end - outer.tail + _most_for_mark(outer)
            if index not in shown:
                gaps = (index > 0 and index - 1 not in shown) + (
                    index + 1 < len(outer.parts) and index + 1 not in shown
                )
                cost += (gaps - 1) * _most_for_mark(outer)
            yield (block := outer), cost

    def _text(self, block: Block, start: int, end: int) -> str:
        if (start, end) not in self._shown:
            text = block.text[start:end]
            if self._strips and all(outer.kind != "code" for outer in block.lineage()):
                text = without_links(text, self._keep)
            self._shown[start, end] = text
        return self._shown[start, end]


def _most_for_mark(outer: Block) -> int:
    if outer.kind == "lead-in" and len(outer.parts) == 1:
        return 0
    if outer.kind in _COUNTED:
        return len(f"| {GAP} {outer.end - outer.start} more items |\n\n") + _MOST_INDENT * (
            outer.depth > 2 or outer.text[outer.start] in " >"
        )
    return len(BETWEEN) + _MOST_INDENT * (outer.depth > 0 and outer.kind not in _RUNNING)


def _mark(outer: Block, first: int, stop: int) -> str:
    """What stands in place of these parts."""
    if first == stop:
        return ""
    text, start, end = outer.text, outer.parts[first].start, outer.parts[stop - 1].end
    opening, ending = text[start : start + _MOST_INDENT], text[max(start, end - 2) : end]
    after = "\n" * (len(ending) - len(ending.rstrip("\n")))
    indent = " " * (len(opening) - len(opening.lstrip(" "))) if outer.kind not in _RUNNING else ""
    if not (unit := _COUNTED.get(outer.kind)):
        return indent + GAP + (after or " ")
    count = stop - first if unit == "item" else text.count("\n", start, end) - len(after) + 1
    mark = f"{GAP} {count} more {unit}{'s' * (count > 1)}"
    if outer.kind in ("table", "rows"):
        # Its rows may be indented or quoted.
        return f"{opening[: len(opening) - len(opening.lstrip(' >'))]}| {mark} |{after}"
    return indent * (outer.depth > 2) + mark + after
