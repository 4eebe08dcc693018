"""Holds the text of a reply to `max_chars`."""

from __future__ import annotations

from collections.abc import Iterable

from outrider.model.search_reply import SearchReply


def fair_share(lengths: Iterable[int], budget: int) -> int:
    """The largest cap under which the lengths sum to at most `budget`: short texts stay whole."""
    ordered = sorted(lengths)
    for done, length in enumerate(ordered):
        share = budget // (len(ordered) - done)
        if length > share:
            return max(share, 0)
        budget -= length
    return ordered[-1] if ordered else 0


def text_lengths(reply: SearchReply) -> list[int]:
    """Of everything but links, which cannot be cut, and page content, which has a share of its own."""
    lengths = [len(reply.answer or ""), *map(len, reply.suggestions)]
    for hit in reply.results:
        lengths += len(hit.title), len(hit.snippet)
    return lengths


def fit(reply: SearchReply, max_chars: int) -> None:
    lengths = text_lengths(reply)
    if sum(lengths) <= max_chars:
        return
    cap = fair_share(lengths, max_chars)
    reply.truncated = True
    reply.answer = reply.answer and _cut(reply.answer, cap)
    reply.suggestions = [suggestion for suggestion in reply.suggestions if len(suggestion) <= cap]
    for hit in reply.results:
        if max(len(hit.title), len(hit.snippet)) > cap:
            hit.title, hit.snippet, hit.truncated = _cut(hit.title, cap), _cut(hit.snippet, cap), True


def _cut(text: str, cap: int) -> str:
    return text if len(text) <= cap else (text[: cap - 1].rstrip() + "…" if cap else "")
