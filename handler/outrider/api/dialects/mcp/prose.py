"""Replies as a model reads them. Many clients show it nothing else, so each says what to do next."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from outrider.support.text import one_line, printable

if TYPE_CHECKING:
    from outrider.model.errors import OutriderError
    from outrider.model.fetch_request import FetchRequest
    from outrider.model.page import Page
    from outrider.model.search_reply import Hit, SearchReply
    from outrider.model.search_request import SearchRequest
    from outrider.model.status import EngineStatus, Status

_FRAME_END = re.compile(r"</(?=page\s*>)", re.IGNORECASE)
_FILTERS = ("time_range", "include_domains", "exclude_domains", "categories", "sources")
_ELSEWHERE = "Look for another source with web_search."
_ADVICE = {
    "invalid_request": "Correct the arguments and call again.",
    "invalid_settings": "Calling again will not help: tell the user, who must correct Outrider's settings.",
    "all_engines_failed": "This does not mean that nothing was found. Try once more; if that fails too,"
    " call search_status and tell the user what it reports.",
    "deadline_exceeded": "Try once more with a larger deadline_ms.",
    "blocked_url": "Do not try to reach this address another way: only the user can allow it.",
    "unsupported_content": _ELSEWHERE,
    "too_large": _ELSEWHERE,
    "unreadable_page": _ELSEWHERE,
    "page_changed": "Call again without offset, or with a query.",
    "too_many_redirects": _ELSEWHERE,
    "unreachable": "Check the URL's spelling, or look for another source with web_search.",
}


def of_search(reply: SearchReply, request: SearchRequest) -> str:
    parts = [f"Answer: {reply.answer}"] if reply.answer else []
    parts += (_of_hit(number, hit) for number, hit in enumerate(reply.results, 1))
    if not parts:
        filters = [name for name in _FILTERS if getattr(request, name)]
        drop = f", or leave out {', '.join(filters)}" if filters else ""
        parts.append(f"No results. Try fewer or different words{drop}.")
    if reply.suggestions:
        parts.append("Related searches: " + "; ".join(reply.suggestions))
    if reply.truncated:
        parts.append("[Some text was cut to fit max_chars. Call web_fetch on a result to read it whole.]")
    return "\n\n".join(parts)


def _of_hit(number: int, hit: Hit) -> str:
    date = f" ({hit.published[:10]})" if hit.published else ""
    lines = [f"{number}. {hit.title or 'Untitled'}{date}", hit.url, hit.snippet]
    if hit.content:
        cut = "\n[Cut. Call web_fetch on this URL for the rest.]" if hit.truncated else ""
        # A page must not be able to close its own frame and pose as the next result.
        content = _FRAME_END.sub(r"<\\/", printable(hit.content))
        lines.append(f"<page>\n{content}\n</page>{cut}")
    elif hit.content_error:
        lines.append(f"[Page not fetched: {one_line(hit.content_error)}]")
    return "\n".join(filter(None, lines))


def of_page(page: Page, request: FetchRequest) -> str:
    head = [f"URL: {page.url}"]
    if page.title:
        head.append(f"Title: {page.title}")
    if page.status >= 300:
        head.append(f"Status: HTTP {page.status}, so this is the site's error page.")
    parts = ["\n".join(head), printable(page.content) or _why_empty(request)]
    if page.next_offset is not None:
        parts.append(
            f"[Cut here. To read on, call web_fetch with the same arguments and offset={page.next_offset}.]"
        )
    elif page.truncated:
        parts.append("[The download ended early, and the rest of the page cannot be had.]")
    return "\n\n".join(parts)


def _why_empty(request: FetchRequest) -> str:
    if request.offset:
        return f"[The text ends before offset {request.offset}.]"
    if request.full or request.format == "html":
        return f"[The page has no text. {_ELSEWHERE}]"
    return "[No text found; the page may need JavaScript. Try full=true, or another source.]"


def of_status(status: Status) -> str:
    plan = f"Plan: {status.plan}" if status.plan else "Every engine is switched off. Tell the user."
    return "\n".join([plan, *map(_of_engine, status.engines)])


def _of_engine(engine: EngineStatus) -> str:
    facts: list[str] = [engine.state]
    if engine.tier is None and engine.state != "off":
        facts.append("asked only when a plan names it")
    if engine.p50_ms is not None:
        facts.append(f"usually {engine.p50_ms} ms")
    if engine.outcomes:
        facts.append("so far " + ", ".join(f"{count} {name}" for name, count in engine.outcomes.items()))
    if engine.problem:
        facts.append(engine.problem)
    return f"- {engine.name}: {'; '.join(facts)}"


def of_error(error: OutriderError) -> str:
    lines = [f"{error.code}: {printable(error.message)}"]
    if any(attempt.outcome == "skipped" for attempt in error.attempts):
        lines.append("Where an engine was skipped because of an argument, call again without that argument.")
    return "\n".join([*lines, _ADVICE.get(error.code, "Tell the user.")])
