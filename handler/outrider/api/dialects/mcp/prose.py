"""Replies as a model reads them. A client shows it the text or the data, so both say what to do next."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from outrider.model.errors import OutriderError
from outrider.support.text import one_line, printable

if TYPE_CHECKING:
    from outrider.model.attempt import Attempt
    from outrider.model.fetch_request import FetchRequest
    from outrider.model.page import Page
    from outrider.model.search_reply import Hit, SearchReply
    from outrider.model.search_request import SearchRequest
    from outrider.model.status import EngineStatus, Status

_MOST_OFFSETS = 30
_TITLE_CHARS = 80
_FRAME_END = re.compile(r"</(?=page\s*>)", re.IGNORECASE)
_FILTERS = ("time_range", "include_domains", "exclude_domains", "categories", "sources")
_ELSEWHERE = "Look for another source with web_search."
_ADVICE = {
    "invalid_request": "Correct the arguments and call again.",
    "invalid_settings": "Calling again will not help: tell the user, who must correct Outrider's settings.",
    "all_engines_failed": "This does not mean that nothing was found. Try once more; if that fails too,"
    " call search_status and tell the user what it reports.",
    "deadline_exceeded": "Try once more, or use another source.",
    "blocked_url": "Do not try to reach this address another way: only the user can allow it.",
    "unsupported_content": _ELSEWHERE,
    "too_large": _ELSEWHERE,
    "unreadable_page": _ELSEWHERE,
    "page_changed": "Call again without offset, or with a query.",
    "overloaded": "Try again in a moment.",
    "too_many_redirects": _ELSEWHERE,
    "unreachable": "Check the URL's spelling, or look for another source with web_search.",
}


class Told(NamedTuple):
    text: str
    data: dict[str, Any]
    failed: bool = False


def of_search(reply: SearchReply, request: SearchRequest) -> Told:
    parts = [f"Answer: {reply.answer}"] if reply.answer else []
    parts += (_of_hit(number, hit) for number, hit in enumerate(reply.results, 1))
    if reply.suggestions:
        parts.append("Related searches: " + "; ".join(reply.suggestions))
    hints = []
    if not (reply.answer or reply.results):
        filters = [name for name in _FILTERS if getattr(request, name)]
        drop = f", or leave out {', '.join(filters)}" if filters else ""
        hints.append(f"No results. Try fewer or different words{drop}.")
    elif not reply.results:
        hints.append("No page backs this answer.")
    elif reply.weak:
        hints.append("No engine gave a good answer, so these may be off the subject. Try different words.")
    if reply.truncated and request.brief and (best := _best_matches(reply.results)):
        hints.append(
            f"Pages are shown in part; most text is from result {' and '.join(best)}. For more of one, call"
            " web_fetch with reuse=true, or a query in its own words. For more of all, search again with"
            f" max_chars={request.max_chars}."
        )
    elif reply.truncated:
        hints.append(
            "Some text was left out. For more from one result, call web_fetch with its URL and a query."
        )
    if any(map(_was_too_slow, reply.results)):
        hints.append("web_fetch waits longer for a page that was too slow.")
    answered = [name for hit in reply.results for name in hit.engines]
    return _told(parts, [*hints, _who(reply.attempts, answered)], reply.to_dict())


def of_searches(
    replies: Sequence[SearchReply | OutriderError], requests: Sequence[SearchRequest | OutriderError]
) -> Told:
    texts, told = [], []
    for number, (reply, request) in enumerate(zip(replies, requests, strict=True), 1):
        if isinstance(request, OutriderError):
            query, each = "", of_error(request)
        else:
            query = request.query
            each = of_error(reply) if isinstance(reply, OutriderError) else of_search(reply, request)
        texts.append(f"# Search {number}: {query}".rstrip(": ") + f"\n\n{each.text}")
        told.append(each._replace(data={"query": query, **each.data}))
    return _together("replies", texts, told)


def _best_matches(hits: Sequence[Hit]) -> list[str]:
    """The numbers of the two hits that won the most text."""
    sizes = {str(number): len(hit.content) for number, hit in enumerate(hits, 1) if hit.content}
    return sorted(sizes, key=sizes.__getitem__, reverse=True)[:2]


def _was_too_slow(hit: Hit) -> bool:
    return (hit.content_error or "").startswith("deadline_exceeded")


def _of_hit(number: int, hit: Hit) -> str:
    date = f" ({hit.published[:10]})" if hit.published else ""
    lines = [
        f"{number}. {hit.title or 'Untitled'}{date}",
        hit.url,
        hit.image and f"Image: {hit.image}",
        hit.snippet,
    ]
    if hit.content:
        lines.append(_framed(hit.content))
    elif hit.content_error:
        why = "too slow" if _was_too_slow(hit) else one_line(hit.content_error.partition(": ")[2])
        lines.append(f"[Not read: {why}]")
    return "\n".join(filter(None, lines))


def _framed(content: str) -> str:
    """A page must not be able to close its own frame and pose as the next result."""
    escaped = _FRAME_END.sub(r"<\\/", printable(content))
    return f"<page>\n{escaped}\n</page>"


def _who(attempts: Sequence[Attempt], answered: Sequence[str] = ()) -> str:
    names = dict.fromkeys(
        answered or (each.engine for each in attempts if each.outcome in ("ok", "weak", "empty"))
    )
    failed = dict.fromkeys(
        f"{each.engine} ({each.outcome})"
        for each in attempts
        if each.engine not in names and each.outcome not in ("ok", "weak", "empty", "cancelled")
    )
    lists = {"Answered by": names, "Failed:": failed}
    return " ".join(f"{label} {', '.join(listed)}." for label, listed in lists.items() if listed)


def of_page(page: Page, request: FetchRequest, *, among_others: bool = False) -> Told:
    facts = {"URL": page.url, "Title": page.title, "Published": page.published, "Author": page.author}
    if page.status >= 300:
        facts["Status"] = f"HTTP {page.status}, so this is the site's error page."
    parts = ["\n".join(f"{name}: {one_line(fact)}" for name, fact in facts.items() if fact)]
    if page.content:
        parts.append(_framed(page.content) if among_others else printable(page.content))
    if page.passages:
        runs = itertools.groupby(page.passages[:_MOST_OFFSETS], lambda passage: passage.heading)
        places = (f"{', '.join(str(each.offset) for each in run)} {_title(title)}" for title, run in runs)
        parts.append("Offsets: " + "; ".join(map(str.rstrip, places)))
    if page.outline:
        top = min(heading.level for heading in page.outline)
        lines = (f"{' ' * (each.level - top)}{each.offset} {_title(each.title)}" for each in page.outline)
        parts.append("\n".join(["Outline, with offsets:", *lines]))
    hints = [page.note, *_what_next(page, request, among_others)]
    if page.reader != "direct" or len(page.attempts) > 1:
        hints.append(_who(page.attempts, [page.reader]))
    return _told(parts, hints, page.to_dict())


def of_pages(
    pages: Sequence[Page | OutriderError],
    requests: Sequence[FetchRequest | OutriderError],
    urls: Sequence[object],
) -> Told:
    texts, told = [], []
    for page, request, written in zip(pages, requests, urls, strict=True):
        if isinstance(page, OutriderError):
            url, each = one_line(str(written)[:300]), of_error(page)
            texts.append(f"URL: {url}\n{each.text}")
            told.append(each._replace(data={"url": url, **each.data}))
        else:
            assert not isinstance(request, OutriderError)
            told.append(of_page(page, request, among_others=True))
            texts.append(told[-1].text)
    return _together("pages", texts, told)


def _title(title: str | None) -> str:
    return one_line(title)[:_TITLE_CHARS]


def _what_next(page: Page, request: FetchRequest, among_others: bool) -> Iterator[str]:
    # An offset holds only for the same text, and a query changes the default of `links`.
    same = "the same arguments" + " but only this url" * among_others
    if request.query:
        same += ", no query" + ("" if request.keeps_links else ", links=false")
    elif request.outline:
        same += ", no outline"
    if not page.content:
        if page.total_chars:
            yield f"The text ends before that offset, at {page.total_chars}."
        elif request.full or request.format == "html":
            yield f"The page has no text. {_ELSEWHERE}"
        else:
            yield "No text found; the page may need JavaScript. Try full=true, or another source."
    elif request.query and page.truncated:
        if page.passages:
            searched = f"after offset {page.offset}" if page.offset else f"of {page.total_chars} characters"
            yield f"These are the best passages {searched}. For more, raise max_chars."
        yield f"Try another query, or to read from an offset call with {same} and that offset."
    elif page.next_offset is not None:
        yield (
            f"Cut at character {page.offset + len(page.content)} of {page.total_chars}. To find something,"
            f" call web_fetch with a query and no offset. To read on, call it with {same}"
            f" and offset={page.next_offset}{', or that of a heading' if page.outline else ''}."
        )
    elif page.truncated:
        yield "The download ended early, and the rest of the page cannot be had."
    if request.outline and not page.outline:
        yield "The page has no headings."


def of_status(status: Status) -> Told:
    plan = f"Plan: {status.plan}" if status.plan else "Every engine is switched off. Tell the user."
    text = "\n".join([plan, *map(_of_engine, status.engines)])
    return Told(text, status.to_dict() | {"note": None if status.plan else plan})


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


def of_error(error: OutriderError) -> Told:
    advice = [_ADVICE.get(error.code, "Tell the user.")]
    if error.code == "all_engines_failed" and any(each.outcome == "skipped" for each in error.attempts):
        advice.insert(
            0, "Where an engine was skipped because of an argument, call again without that argument."
        )
    text = "\n".join([f"{error.code}: {printable(error.message)}", *advice])
    return Told(text, error.to_dict() | {"note": " ".join(advice)}, failed=True)


def _told(parts: list[str], hints: Sequence[str | None], data: dict[str, Any]) -> Told:
    note = " ".join(filter(None, hints))
    return Told("\n\n".join([*parts, f"[{note}]"] if note else parts), data | {"note": note or None})


def _together(name: str, texts: list[str], told: list[Told]) -> Told:
    return Told("\n\n".join(texts), {name: [each.data for each in told]}, all(each.failed for each in told))
