"""What a search's reply shows of the pages that were read."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING

from outrider.passages import Query, select_async
from outrider.search.budget import fit, shortened, text_lengths

if TYPE_CHECKING:
    from outrider.extract.document import Document
    from outrider.model.search_reply import SearchReply
    from outrider.model.search_request import SearchRequest

# By the rank of each one's hit, in order.
_Pages = Mapping[int, "Document"]

# A brief reply's passages get this share of `max_chars`, and at least so many characters, up to half of it.
_BRIEF_SHARE, _LEAST_BRIEF_CHARS = 0.3, 3000
# What it shows of a snippet whose page was read, and of one whose page was not.
_SNIPPET_IF_READ, _SNIPPET_IF_UNREAD = 80, 300


async def add_pages(reply: SearchReply, request: SearchRequest, pages: _Pages, query: Query) -> None:
    """As much of each page as fits. Titles and snippets get a third, and whatever the pages do not need."""
    fit(reply, max(request.max_chars // 3, request.max_chars - _size(pages)))
    if pages:
        await _show(reply, query, pages, request.max_chars - sum(text_lengths(reply)), fill=True)
    for rank, page in pages.items() if request.passage_chars else ():
        answer = await select_async([page], query, request.passage_chars)
        reply.results[rank].passages = answer.selections[0].passages


def brief_chars(request: SearchRequest) -> int:
    """The room for a brief reply's passages."""
    return max(round(request.max_chars * _BRIEF_SHARE), min(_LEAST_BRIEF_CHARS, request.max_chars // 2))


async def add_passages(reply: SearchReply, request: SearchRequest, pages: _Pages, query: Query) -> None:
    """Only what bears on the query. Where its words find no answer, a part of every page."""
    room = brief_chars(request)
    await _show(reply, query, pages, room, fill=_size(pages) <= room)
    for rank, hit in enumerate(reply.results):
        if hit.content and _repeats(hit.snippet, hit.content):
            hit.snippet = ""
        hit.snippet = shortened(hit.snippet, _SNIPPET_IF_READ if rank in pages else _SNIPPET_IF_UNREAD)
    fit(reply, request.max_chars - room)


async def _show(reply: SearchReply, query: Query, pages: _Pages, chars: int, *, fill: bool) -> None:
    answer = await select_async([*pages.values()], query, chars, fill=fill, spread=True)
    reply.missing, reply.more, reply.other_language = answer.missing, answer.more, answer.language
    for (rank, page), selection in zip(pages.items(), answer.selections, strict=True):
        hit = reply.results[rank]
        hit.content, hit.passages, hit.note = selection.content, selection.passages, page.note
        hit.published = hit.published or page.published
        hit.truncated |= selection.cut or not page.whole
        reply.truncated |= hit.truncated


def _size(pages: _Pages) -> int:
    return sum(len(page.content) for page in pages.values())


def _repeats(snippet: str, passages: str) -> bool:
    """By its words, as an engine drops markup and leaves parts out."""
    return len(snippet) <= 2 * len(passages) and _words(snippet) <= _words(passages)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.casefold()))
