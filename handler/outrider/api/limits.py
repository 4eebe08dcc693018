"""Holds a call to the platform's limits: the time that it has left, and the size of a reply."""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from outrider.model.errors import TooLarge
from outrider.search.budget import fair_share, fit, text_lengths

if TYPE_CHECKING:
    from outrider.api.messages import Request
    from outrider.model.fetch_request import FetchRequest
    from outrider.model.page import Page
    from outrider.model.search_reply import SearchReply
    from outrider.model.search_request import SearchRequest

Work = TypeVar("Work", "SearchRequest", "FetchRequest")

# Kept back for cancelling the losers and sending the reply.
_MARGIN_MS = 500
# The most that escaping adds: one byte becomes \u007f.
_WORST_GROWTH = 6


def in_time(work: Work, request: Request) -> Work:
    """`work`, with a deadline that comes before the platform's."""
    if request.time_left_ms is None:
        return work
    allowed = max(request.time_left_ms - min(_MARGIN_MS, request.time_left_ms // 4), 1)
    return work if work.deadline_ms <= allowed else dataclasses.replace(work, deadline_ms=allowed)


def waited(work: Work, request: Request) -> int:
    """After a long stall, as of a suspended process, a late answer is worth more than a sure failure."""
    return min(request.waited_ms, work.deadline_ms // 2)


def fit_page(page: Page, offset: int, request: Request, render: Callable[[], bytes]) -> bytes:
    """The JSON that `render` makes of `page`, after cutting the page until that fits."""

    def cut(share: float) -> bool:
        # At least one character must stay, or a caller that follows next_offset would never end.
        if len(page.content) <= 1:
            return False
        page.content = page.content[: max(int(len(page.content) * share), 1)]
        page.truncated, page.next_offset = True, offset + len(page.content)
        return True

    return _fit(render, cut, request.max_reply_bytes)


def fit_searches(replies: Sequence[SearchReply], request: Request, render: Callable[[], bytes]) -> bytes:
    """The JSON that `render` makes of `replies`, after cutting first their pages, then their snippets."""

    def cut(share: float) -> bool:
        pages = [(reply, hit, hit.content) for reply in replies for hit in reply.results if hit.content]
        if pages:
            lengths = [len(content) for _, _, content in pages]
            cap = fair_share(lengths, int(sum(lengths) * share))
            for reply, hit, content in pages:
                if len(content) > cap:
                    hit.content, hit.truncated, reply.truncated = content[:cap], True, True
            return True
        totals = [sum(text_lengths(reply)) for reply in replies]
        for reply, total in zip(replies, totals, strict=True):
            fit(reply, int(total * share))
        return any(totals)

    return _fit(render, cut, request.max_reply_bytes)


def _fit(render: Callable[[], bytes], cut: Callable[[float], bool], limit: int | None) -> bytes:
    body = render()
    while limit is not None and len(body) * _WORST_GROWTH > limit:
        # The limit is on the platform's envelope, in which our JSON is escaped a second time.
        size = len(json.dumps(body.decode()))
        if size <= limit:
            break
        if not cut(0.95 * limit / size):
            raise TooLarge(f"the reply cannot fit this platform's {limit:,} bytes; ask for fewer results")
        body = render()
    return body
