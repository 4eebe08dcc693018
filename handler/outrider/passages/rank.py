"""Scores the pieces of some texts against a query. A set of the query's terms is kept as a bit mask."""

from __future__ import annotations

import functools
import heapq
import itertools
import math
import operator
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from outrider.extract.blocks import Block
from outrider.passages.skim import LINK_TARGET, STRETCH_CHARS, Skim
from outrider.passages.split import Piece, pieces, topic_of, unit_kind
from outrider.support.terms import Term

_ASKS_FOR_NUMBER = re.compile(
    r"(?i)\bhow (?:many|much|long|old|far)\b|^when\b|\bwhat (?:year|date|percent)|\bdefault"
)
_ASKS_FOR_CODE = re.compile(r"(?i)\b(?:examples?|samples?|snippets?|code$|steps?|how (?:to|do i)|commands)\b")
_ASKS_FOR_LIST = re.compile(
    r"(?i)\b(?:steps?|procedure|list|all|each|values|options|modes|types|kinds|choices|rules|which \w+s)\b"
)
_NUMBER = re.compile(r"\d|\b(?:zero|two|three|four|five|six|seven|eight|nine|ten|default is)\b")
_LABEL = re.compile(r"\[[^\[]*?\]\)")
_WORD = re.compile(r"[^\W\d]\w+")
_LONGEST_HEAD = 400
_TOP_CHARS = 2000
# What a heading further up counts for, beside the nearest.
_FROM_FURTHER = 0.7
# The best stretches are cut into pieces: so many budgets' worth, and at least so many.
_BUDGETS_CUT, _LEAST_STRETCHES = 1.5, 40
# So many are likely to hold the answer, unless they are this far below the best in their rough scores.
_LEAST_LIKELY, _LIKELY_SPREAD = 10, 1.0


class Evidence(NamedTuple):
    """What speaks for a piece. The first seven are shares of the query's terms, by their worth."""

    # In the piece, or in the heads that it stands under, up to the nearest heading or term.
    own: float
    # The next two leave out the terms of the page's title, which say nothing of where on the page to look.
    # In the piece or the two beside it.
    beside: float
    # In the nearest heading or term, times the share of its words that the query has. For a piece with no
    # term of its own, it fades with distance.
    topic: float
    # In the piece or any heading above it.
    under: float
    # In any of those, up to three pieces away, in the headings further up, or in the page's title.
    anywhere: float
    # The mean of those seven pieces.
    density: float
    page_title: float
    page_rank: float
    # The top of a page or a paragraph tends to sum it up.
    at_top: float
    opens: float
    length: float
    # The query asks for a number, for code or for a list, and here is one.
    number: float
    code: float
    listing: float
    # The share of it that is links, and whether it is outside the main content.
    links: float
    outside: float
    # It is in the place that the URL's fragment names.
    named: float


# A score is the logarithm of the odds that the answer is at a piece. Most weights were fitted by
# regression, on questions about manuals and articles.
WEIGHTS = Evidence(
    own=1.4,
    beside=0.5,
    topic=3.9,
    under=3.6,
    anywhere=3.1,
    density=2.3,
    page_title=1.8,
    page_rank=-0.8,
    at_top=0.8,
    opens=0.2,
    length=0.2,
    number=2.5,
    code=3.0,
    listing=2.5,
    links=-1.3,
    outside=-1.0,
    named=4.0,
)
# About that of a piece which has everything.
BEST_SCORE = 20


class Ranked(NamedTuple):
    score: float
    # Which text, counted from 0.
    number: int
    piece: Piece
    # The terms in it, above it or near it.
    terms: int


class Stretch(NamedTuple):
    # Rough, and negated so that the best sorts first.
    minus_score: float
    # Which text, and which of its skim's stretches.
    number: int
    at: int
    # The terms in it, above it or near it.
    terms: int


class Worth(dict[int, float]):
    """The share of the query that a mask's terms make up. A term is worth less the more stretches have it."""

    def __init__(self, terms: Sequence[Term], masks: Sequence[int]) -> None:
        super().__init__({0: 0.0})
        counts = Counter[int]()
        for mask, times in Counter(masks).items():
            counts.update({bit: times for bit in range(mask.bit_length()) if mask >> bit & 1})
        weights = [
            term.weight * math.log(1 + (len(masks) - counts[bit] + 0.5) / (counts[bit] + 0.5))
            if counts[bit]
            else 0
            for bit, term in enumerate(terms)
        ]
        total = sum(weights) or 1
        self._shares = [weight / total for weight in weights]

    def __missing__(self, mask: int) -> float:
        bit = mask.bit_length() - 1
        self[mask] = worth = self._shares[bit] + self[mask ^ 1 << bit]
        return worth


def rank_pieces(
    skims: Sequence[Skim], query: str, worth: Worth, budget: int, named: range = range(0)
) -> list[Ranked]:
    """The pieces that have a term in them, above them or near them, best first.

    `named` is the part of the first text that the caller pointed to.
    """
    pages = _pages(skims, query, worth, named)
    stretches = sorted(each for page in pages for each in page.stretches())
    most = max(round(_BUDGETS_CUT * budget / STRETCH_CHARS), _LEAST_STRETCHES)
    wanted = {(each.number, each.at) for each in stretches[:most]}
    ranked = [
        Ranked(sum(map(operator.mul, WEIGHTS, evidence)), number, piece, terms)
        for number, run in itertools.groupby(sorted(wanted), key=lambda each: each[0])
        for piece, terms, evidence in pages[number].weigh([index for _, index in run], budget)
    ]
    return sorted(ranked, key=lambda each: -each.score)


def best_stretches(skims: Sequence[Skim], query: str, worth: Worth, budget: int) -> list[Stretch]:
    """A budget's worth, by rough scores that need no text cut into pieces."""
    stretches = (each for page in _pages(skims, query, worth, range(0)) for each in page.stretches())
    best = heapq.nsmallest(max(budget // STRETCH_CHARS, _LEAST_LIKELY), stretches)
    return [each for each in best if each.minus_score <= best[0].minus_score + _LIKELY_SPREAD]


def _pages(skims: Sequence[Skim], query: str, worth: Worth, named: range) -> list[_Page]:
    return [_Page(skim, at, query, worth, range(0) if at else named) for at, skim in enumerate(skims)]


class _Context(NamedTuple):
    # The terms in a block's heads, up to the nearest heading or term, and in those further up.
    heads: int
    further: int
    is_code: bool
    is_list: bool
    # In a row, or in an item other than its list's first.
    is_later: bool


class _Page:
    def __init__(self, skim: Skim, number: int, query: str, worth: Worth, named: range) -> None:
        self._skim, self._number, self._worth, self._named = skim, number, worth, named
        self._sections = sections = skim.sections
        self._wants = [
            bool(asks.search(query)) for asks in (_ASKS_FOR_NUMBER, _ASKS_FOR_CODE, _ASKS_FOR_LIST)
        ]
        # Only a heading in a stretch that has a term can have one.
        headings = [
            heading
            for offset, heading in sections.headings.items()
            if offset < skim.edges[0] or any(skim.masks_within(offset, offset + 1))
        ]
        self._title, masks = skim.title, skim.masks_of([each.title[:_LONGEST_HEAD] for each in headings])
        self._headings = {heading.offset: mask for heading, mask in zip(headings, masks, strict=True)}
        self._contexts: dict[Block, _Context] = {}
        self._topics: dict[Block, tuple[float, float]] = {}
        self._title_matches: dict[str, float] = {}

    def stretches(self) -> Iterator[Stretch]:
        """Terms reach further on than back."""
        worth, masks, sections = self._worth, [0, 0, *self._skim.masks, 0], self._sections
        above = functools.cache(self._above)
        for index, end in enumerate(self._skim.edges[1:]):
            b, a, own, x = masks[index : index + 4]
            nearest, path = above(sections.number_at(end - 1))
            if around := own | b | a | x | path:
                score = worth[own] + worth[own | nearest] + worth[around | self._title] + worth[nearest]
                score += (
                    0.2 * _at_top(end) - 0.1 * math.log1p(self._number) - 0.3 * (end > sections.rest_start)
                )
                score += self._skim.edges[index] < self._named.stop and end > self._named.start
                yield Stretch(-score, self._number, index, around | self._title)

    def weigh(self, stretches: list[int], budget: int) -> Iterator[tuple[Piece, int, Evidence]]:
        edges, text = self._skim.edges, self._sections.text
        found = [
            piece
            for index in stretches
            for piece in pieces(self._sections, edges[index], edges[index + 1], budget)
        ]
        found = list(dict.fromkeys(found))
        masks = self._skim.masks_of([text[start:end] for _, start, end in found])
        first, anchored = 0, set(self._sections.document.places.values())
        for last in range(1, len(found) + 1):
            # Neighbours lend nothing across a gap, an anchor, or the edge of a section or a definition.
            if (
                last == len(found)
                or found[last].start > found[last - 1].end + 100
                or found[last].start in anchored
                or topic_of(found[last].block) is not topic_of(found[last - 1].block)
            ):
                near = [0, 0, 0, *masks[first:last], 0, 0, 0]
                for at, piece in enumerate(found[first:last]):
                    if weighed := self._evidence(piece, near[at : at + 7]):
                        yield piece, *weighed
                first = last

    def _evidence(self, piece: Piece, near: list[int]) -> tuple[int, Evidence] | None:
        block, start, end = piece
        worth, text = self._worth, self._sections.text
        c, b, a, own, x, y, z = near
        heads, further, is_code, is_list, is_later = self._context(block)
        around = own | a | b | c | x | y | z
        topic = topic_of(block)
        # What stands above says nothing of which row or item is wanted, nor of which sentence far below it.
        follows_its_head = is_code or is_list or start - topic.body < _LONGEST_HEAD
        if block.kind == "rule" or not (
            own if is_later else around or (follows_its_head and heads | further)
        ):
            return None
        size, links, telling = end - start, 0.0, ~self._title
        if text.find("](", start, end) >= 0:
            size = len(words := LINK_TARGET.sub("]", text[start:end]))
            links = 1 - len(_LABEL.sub("", words)) / size
        wants_number, wants_code, wants_list = self._wants
        nearest, outer = self._topic(topic)
        anywhere = around | heads | further | self._title
        return anywhere, Evidence(
            own=worth[own | heads],
            beside=worth[(own | a | x) & telling],
            topic=max(nearest, _FROM_FURTHER * outer) if own else nearest * _at_top(start - topic.start),
            under=worth[own | heads | further] ** 0.7,
            anywhere=worth[anywhere],
            density=sum([worth[mask] for mask in near]) / len(near),
            page_title=worth[self._title],
            page_rank=math.log1p(self._number),
            at_top=_at_top(start),
            opens=text[start - 1 : start] in "\n",
            length=math.log(size + 20),
            number=wants_number and bool(_NUMBER.search(text, start, end)),
            code=wants_code and is_code,
            listing=wants_list and is_list,
            links=links,
            outside=start >= self._sections.rest_start,
            named=start in self._named,
        )

    def _context(self, block: Block) -> _Context:
        if block not in self._contexts:
            if block.parent is None:
                context = _Context(*self._above(block.index), False, False, False)
            else:
                heads, further, is_code, is_list, is_later = self._context(block.parent)
                if block.kind == "definition":
                    heads, further = 0, heads | further
                if block.body > block.start and block.kind != "code":
                    heads |= self._skim.masks_of([self._head(block)])[0]
                kind = unit_kind(block)
                is_code, is_list = is_code or kind == "code", is_list or kind in ("list", "table")
                is_later |= kind in ("row", "record") or (kind == "item" and block.index > 0)
                context = _Context(heads, further, is_code, is_list, is_later)
            self._contexts[block] = context
        return self._contexts[block]

    def _topic(self, block: Block) -> tuple[float, float]:
        """How well a section's heading or a definition's term matches, and the best of those above it."""
        if block not in self._topics:
            sections = self._sections
            if block.parent:
                title, outer = self._head(block), max(self._topic(topic_of(block.parent)))
            else:
                *above, title = [heading.title for heading in sections.path(block.index)] or [""]
                outer = max(map(self._title_match, above), default=0)
            self._topics[block] = self._title_match(title), outer
        return self._topics[block]

    def _title_match(self, title: str) -> float:
        if title not in self._title_matches:
            worth = self._worth[self._skim.masks_of([title])[0] & ~self._title]
            # A function's parameters are not its name.
            words = (
                _WORD.findall(LINK_TARGET.sub("", title).partition("(")[0][:_LONGEST_HEAD]) if worth else []
            )
            self._title_matches[title] = worth and worth * sum(map(bool, self._skim.masks_of(words))) / (
                len(words) or 1
            )
        return self._title_matches[title]

    def _head(self, block: Block) -> str:
        return block.text[block.start : min(block.body, block.start + 4 * _LONGEST_HEAD)]

    def _above(self, number: int) -> tuple[int, int]:
        """The terms in a section's own heading, and in all that it stands under."""
        masks = [self._headings.get(heading.offset, 0) for heading in self._sections.path(number)] or [0]
        return masks[-1], functools.reduce(operator.or_, masks)


def _at_top(offset: int) -> float:
    return 1 / (1 + offset / _TOP_CHARS)
