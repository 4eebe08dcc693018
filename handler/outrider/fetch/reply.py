"""The part of a document that a fetch asked for."""

from __future__ import annotations

import asyncio
import functools
from collections import Counter
from collections.abc import Callable
from urllib.parse import unquote

from outrider.extract.document import Document
from outrider.extract.links import part_without_links
from outrider.extract.sections import Sections
from outrider.fetch import paging
from outrider.model.errors import PageChanged, Unreachable
from outrider.model.fetch_request import FetchRequest
from outrider.model.fields import quoted
from outrider.model.page import GONE, Heading, Page
from outrider.passages import Query, off_loop_if_large, select_async
from outrider.passages.places import Places, Span
from outrider.passages.show import first_passages
from outrider.support.tasks import in_thread

MOST_HEADINGS = 300
# Enough to tell what a page is about, when it lacks what was asked for.
_TOP_CHARS = 1500

# Given where a part starts and would end, it gives where the part ends and its `next_offset`.
Mark = Callable[[int, int], tuple[int, int]]

_OMITS_CONTENT = (
    "Some text that may matter was left out as not being the page's main content."
    " `full` gives it, and a `query` searches it too."
)


async def page_of(document: Document, request: FetchRequest, deadline: float, mark: Mark) -> Page:
    """`deadline` is in the loop's time."""
    page = Page(
        url=document.url,
        status=document.status,
        content_type=document.content_type,
        encoding=document.encoding,
        title=document.title,
        content="",
        truncated=not document.whole,
        next_offset=None,
        elapsed_ms=0,
        total_chars=len(document.content),
        published=document.published,
        author=document.author,
        description=document.description,
        language=document.language,
    )
    page.offset, moved = await _start(document, request.offset) if request.offset else (0, None)
    if request.query:
        notes = await _add_passages(page, document, request, request.query, deadline)
    else:
        add = functools.partial(_add_part, page, document, request)
        is_a_slice = request.links is not False and not (request.fragment or document.fragment)
        notes = add() if is_a_slice else await off_loop_if_large([document], add)
        if page.next_offset is not None:
            page.next_offset = _marked(page, page.next_offset, mark)
    if request.outline or page.passages == []:
        # One that was not asked for keeps near the size that was.
        most = MOST_HEADINGS if request.outline else min(max(request.max_chars // 60, 10), MOST_HEADINGS)
        page.outline = await off_loop_if_large([document], lambda: outline_of(document, most))
    page.note = " ".join(filter(None, (moved, *notes, document.note))) or None
    return page


def outline_of(document: Document, most: int = MOST_HEADINGS) -> list[Heading]:
    """Of too many headings, the deepest levels are left out, and then the rest are thinned."""
    headings = [heading for heading in document.outline if heading.offset < len(document.content)]
    counts = Counter(heading.level for heading in headings)
    while len(counts) > 1 and counts.total() > most:
        deepest = max(counts)
        # A title alone is no outline.
        if counts.total() - counts[deepest] < 3:
            break
        del counts[deepest]
    kept, places = [heading for heading in headings if heading.level in counts], Places(Sections(document))
    return [
        Heading(title, level, offset, places.cite_head(offset))
        for title, level, offset in kept[:: -(-len(kept) // most) or 1]
    ]


async def _add_passages(
    page: Page, document: Document, request: FetchRequest, query: str, deadline: float
) -> list[str]:
    start, size = page.offset, len(document.text)
    seconds = deadline - asyncio.get_running_loop().time()
    [found], page.missing, page.more, page.other_language = await select_async(
        [document],
        Query(query, start=start, seconds=seconds),
        request.max_chars,
        links=request.links,
        fragment=request.fragment,
    )
    page.content, page.passages = found.content, found.passages
    if start:
        page.missing = []
    notes = []
    if found.searched_to < size:
        notes.append(
            f"The deadline passed, so only the first {found.searched_to:,} characters were searched."
        )
    elif not document.whole:
        notes.append(f"Only the first {size:,} characters of the page could be had, and were searched.")
    if found.passages:
        page.truncated |= found.cut
        return [*notes, f"Only the text after offset {start} was searched."] if start else notes
    top = Span(start, max(len(document.content), start))
    page.content, end = _part(document, top, min(request.max_chars, _TOP_CHARS), links=bool(request.links))
    page.truncated |= start > 0 or end < len(document.content)
    if end < top.end:
        page.content, _ = first_passages(page.content, [], len(page.content))
    if document.status >= 300:
        # An error page says nothing of what the site has.
        page.missing, page.other_language = [], None
        return []
    if notes:
        return [*notes, "Nothing in them matches the query."]
    if start >= size > 0:
        return ["Nothing was searched; leave out offset to search the whole page."]
    if start:
        return [f"Nothing after offset {start} matches the query, so this is the text from there."]
    return ["Nothing on the page matches the query, so this is the top of the page."]


def _add_part(page: Page, document: Document, request: FetchRequest) -> list[str]:
    """Leaves in `next_offset` the plain position at which the part ends."""
    text, main, notes = document.text, len(document.content), []
    span = None
    if not request.offset and (fragment := document.fragment or request.fragment):
        # An error page says nothing of which places the page has.
        if not (span := Places(Sections(document)).named(fragment)) and document.status < 300:
            # A redirect's fragment is the site's own words, which a note never quotes.
            name = "that its redirect names" if document.fragment else quoted(f"#{unquote(fragment)}")
            cause = (
                "HTML is not cut at a fragment"
                if request.format == "html"
                else f"The page has no place {name}"
            )
            notes.append(f"{cause}, so this is its top.")
        page.offset = span.start if span else 0
    if page.offset > main and document.rest:
        page.total_chars = len(text)
        notes.append("This is not part of the page's main content.")
    span = span or Span(page.offset, max(page.total_chars, page.offset))
    page.content, end = _part(document, span, request.max_chars, links=request.links is not False)
    if len(page.content) < end - span.start:
        page._with_links = text[span.start : end]
    page.truncated |= end < span.end
    page.next_offset = end if end < page.total_chars else None
    page.omitted_chars = document.omitted.chars
    return [*notes, _OMITS_CONTENT] if document.omitted.has_content and not page.offset else notes


def _marked(page: Page, position: int, mark: Mark) -> int:
    """The part loses its last few characters if another version of the page was cut at the same position."""
    end, next_offset = mark(page.offset, position)
    if not page._with_links:
        page.content = page.content[: end - page.offset]
    return next_offset


def _part(document: Document, span: Span, most_chars: int, *, links: bool) -> tuple[str, int]:
    """The start of a span's text, and where that ends."""
    text, (start, end) = document.text, span
    if links or not document.is_markdown or start >= len(text):
        end = paging.cut_at(text, start, start + most_chars) if start + most_chars < end else end
        return text[start:end], end
    # Code has no links, and a part can begin in the middle of some.
    block = Sections(document).block_at(start) if start else None
    code = text[start : min(block.end, end, start + most_chars)] if block and block.kind == "code" else ""
    rest, end = part_without_links(text, start + len(code), end, most_chars - len(code))
    return code + rest, end


async def _start(document: Document, offset: int) -> tuple[int, str | None]:
    """Where an offset leads, and a note if its text has moved."""
    text = document.text_at(paging.position_of(offset))
    if paging.is_mark(offset) and paging.holds(text, offset):
        return paging.position_of(offset), None
    if document.status in GONE:
        raise PageChanged(f"the page is gone: the site now answers HTTP {document.status}")
    if document.status >= 300:
        raise Unreachable(
            f"the site answered HTTP {document.status}, so the page cannot be read on from offset"
        )
    if not paging.is_mark(offset):
        return offset, None
    if (moved := await in_thread(paging.moved_to, text, offset)) is not None:
        return moved, "The page has changed since the last part, and this goes on from the same text."
    raise PageChanged(
        "the text at that offset is no longer in the page, or format or full differs from the fetch"
        " that gave it; fetch the page again without offset"
    )
