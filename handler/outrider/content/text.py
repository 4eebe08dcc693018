"""What a search's reply shows of the pages that were read."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING

from outrider.extract.passages import Selection, Source, select_async
from outrider.search.budget import fit, text_lengths

if TYPE_CHECKING:
    from outrider.fetch.download import Document
    from outrider.model.search_reply import SearchReply
    from outrider.model.search_request import SearchRequest

# By the rank of each one's hit, in order.
_Pages = Mapping[int, "Document"]

# A brief reply has this much for its passages, and again for each ten hits' titles and snippets.
_BRIEF_CHARS = 3000
# An engine may have understood the query better than words can, so its first snippets are worth their cost.
_SNIPPETS_KEPT = 3


async def add_pages(reply: SearchReply, request: SearchRequest, pages: _Pages, deadline: float) -> None:
    """As much of each page as fits. Titles and snippets get a third, and whatever the pages do not need."""
    fit(reply, max(request.max_chars // 3, request.max_chars - _size(pages)))
    await _add(reply, request.query, pages, request.max_chars - sum(text_lengths(reply)), deadline, fill=True)


async def add_passages(reply: SearchReply, request: SearchRequest, pages: _Pages, deadline: float) -> None:
    """Only what bears on the query. A page that has been searched needs no snippet to stand for it."""
    room = min(_BRIEF_CHARS, request.max_chars // 2)
    selections = await _add(reply, request.query, pages, room, deadline, fill=_size(pages) <= room)
    if not any(selection.content for selection in selections):
        selections = await _add(reply, request.query, pages, room, deadline, fill=True)
    for rank, selection in zip(pages, selections, strict=True):
        hit = reply.results[rank]
        if (rank >= _SNIPPETS_KEPT and selection.matched) or _repeats(hit.snippet, selection.content):
            hit.snippet = ""
    fit(reply, min(_BRIEF_CHARS * max(len(reply.results), 10) // 10, request.max_chars - room))


async def _add(
    reply: SearchReply, query: str, pages: _Pages, room: int, deadline: float, *, fill: bool
) -> list[Selection]:
    sources = [Source(page.content, page.outline) for page in pages.values()]
    selections = await select_async(sources, query, room, deadline, fill=fill)
    for (rank, page), selection in zip(pages.items(), selections, strict=True):
        hit = reply.results[rank]
        hit.content = selection.content
        hit.truncated |= selection.cut or not page.whole
        reply.truncated |= hit.truncated
    return selections


def _size(pages: _Pages) -> int:
    return sum(len(page.content) for page in pages.values())


def _repeats(snippet: str, passages: str) -> bool:
    """By its words, as an engine drops markup and leaves parts out."""
    return len(snippet) <= 2 * len(passages) and _words(snippet) <= _words(passages)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.casefold()))
