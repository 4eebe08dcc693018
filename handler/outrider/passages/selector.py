"""The steps from some documents and a query to an answer."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypedDict, TypeVar, Unpack

from outrider.extract.document import Document, Extent
from outrider.extract.links import Keep, without_links
from outrider.model.link import Link
from outrider.model.page import Passage
from outrider.passages.choice import MOST_LINKED, Choice
from outrider.passages.pack import Packing
from outrider.passages.places import Places
from outrider.passages.query import Query
from outrider.passages.rank import Ranked, Worth, best_stretches, rank_pieces
from outrider.passages.show import Selection, clipped, next_best, shown
from outrider.passages.skim import Skim
from outrider.support.tasks import in_thread

T = TypeVar("T")

# At worst, this much text holds the loop for about 50 ms.
_INLINE_CHARS = 50_000
# The share of a query that a link's text must have, for the link to keep its address.
_LINK_MATCH = 0.6
# A query is broad if the best pieces lack more than this share of its words.
_BROAD = 0.6
_BEST_PIECES = 10
_MOST_CHARS_CITED = 20_000
_EMPTY = Document("")


class Answer(NamedTuple):
    # One for each document.
    selections: list[Selection]
    # The query's names and rare words that none of them has.
    missing: list[str]
    # The best sections that were not shown.
    more: list[Link]
    # The language of the documents, if the query is in another.
    language: str | None


class Options(TypedDict, total=False):
    # Each document is sure of a part, and all of the budget is used. `spread` does so for a broad query.
    fill: bool
    spread: bool
    # By default, a link keeps its address if its text matches the query.
    links: bool | None
    # Of the first document's URL. The place that it names has an edge.
    fragment: str


def select(
    documents: Sequence[Document], query: str | Query, budget: int, **options: Unpack[Options]
) -> Answer:
    """At most `budget` characters in all. The documents compete for them, and earlier ones have an edge.

    One that has only its words gives no passage, but counts towards how rare a term is and what is missing.
    """
    query = Query(query) if isinstance(query, str) else query
    start, terms, links = query.start, query.terms, options.get("links")
    read = list(map(query.skim, documents))
    worth = Worth(terms, [mask for skim in read for mask in skim.masks])
    skims = [query.skim(_EMPTY if each.extent == Extent.WORDS else each) for each in documents]
    fragment = options.get("fragment")
    named = Places(skims[0].sections).named(fragment) if fragment else None
    ranked = rank_pieces(skims, query.text, worth, budget, range(*named or (0, 0)))
    choices = [
        Choice(
            skim.sections, start, links=bool(links), keep=_matching(skim, worth) if links is None else None
        )
        for skim in skims
    ]
    doubt = 1 - max((query.share(each.terms) for each in ranked[:_BEST_PIECES]), default=0)
    fill = options.get("fill", False) or (options.get("spread", False) and doubt > _BROAD)
    is_outside = any(each.piece.start >= skims[each.number].sections.rest_start for each in ranked[:1])
    selections = _all_of(choices, budget) if fill and not is_outside else None
    selections = selections or _packed(choices, ranked, budget, doubt, fill=fill)
    for selection, skim in zip(selections, read, strict=True):
        selection.searched_to = skim.edges[-1]
        selection.cut |= skim.sections.document.extent == Extent.WORDS
    missing, language = query.absence.found_in(read, terms)
    return Answer(selections, missing, next_best(choices, ranked, selections), language)


def likely_to_answer(documents: Sequence[Document], query: Query, budget: int) -> set[int]:
    """The numbers of those that `select` may take a passage from. Their words and headings are enough."""
    skims = list(map(query.skim, documents))
    worth = Worth(query.terms, [mask for skim in skims for mask in skim.masks])
    best = best_stretches(skims, query.text, worth, budget)
    is_broad = 1 - max((query.share(each.terms) for each in best), default=0) > _BROAD
    if is_broad or sum(len(each.content) for each in documents) <= budget:
        return set(range(len(documents)))
    return {each.number for each in best}


async def select_async(
    documents: Sequence[Document], query: str | Query, budget: int, **options: Unpack[Options]
) -> Answer:
    return await off_loop_if_large(documents, functools.partial(select, documents, query, budget, **options))


async def off_loop_if_large(documents: Sequence[Document], work: Callable[[], T]) -> T:
    chars = sum(len(document.content) + len(document.rest) for document in documents)
    return work() if chars <= _INLINE_CHARS else await in_thread(work)


def _matching(skim: Skim, worth: Worth) -> Keep:
    @functools.cache
    def keep(label: str, address: str) -> bool:
        is_elsewhere = address.partition("#")[0] not in ("", skim.sections.document.url)
        return is_elsewhere and worth[skim.masks_of([label])[0]] >= _LINK_MATCH

    return keep


def _all_of(choices: Sequence[Choice], budget: int) -> list[Selection] | None:
    """The main content of each, if they all fit."""
    documents = [choice.sections.document for choice in choices]
    if sum(len(each.content) for each in documents) > MOST_LINKED * budget:
        return None
    texts = [without_links(each.content) if each.is_markdown else each.content for each in documents]
    if sum(map(len, texts)) > budget:
        return None
    return list(map(_whole, choices, texts))


def _whole(choice: Choice, text: str) -> Selection:
    """Citing each section of a very long text would cost more than it is worth."""
    if len(text) > _MOST_CHARS_CITED:
        return Selection(text, [Passage(0, None, text, choice.sections.document.url)])
    plain = Choice(choice.sections, 0, links=False, keep=None)
    for section in plain.sections.main():
        plain.take(section, 0)
    return Selection(text, shown(plain).passages)


def _packed(
    choices: list[Choice], ranked: list[Ranked], budget: int, doubt: float, *, fill: bool
) -> list[Selection]:
    packing = Packing(choices, budget)
    unmet = packing.take_a_part_of_each(ranked) if fill else []
    packing.take_matches(ranked, doubt)
    if fill:
        packing.take_tops()
    elif packing.room == budget:
        unmet = [(best, budget) for best in ranked[:1]]
    selections = list(map(shown, choices))
    for best, room in unmet:
        if not choices[best.number].taken:
            selections[best.number] = clipped(choices[best.number], best, room)
    return selections
