"""Gives a search's top hits the content of their pages."""

from __future__ import annotations

import asyncio
import logging
from typing import TYPE_CHECKING

from outrider.extract.passages import best_passages
from outrider.model.errors import OutriderError
from outrider.model.fetch_request import FetchRequest
from outrider.model.fields import parse_request
from outrider.search.budget import fair_share, fit, text_lengths
from outrider.support.tasks import cancel

if TYPE_CHECKING:
    from outrider.fetch.fetcher import Fetcher
    from outrider.model.search_reply import Hit, SearchReply
    from outrider.model.search_request import SearchRequest

log = logging.getLogger("outrider")

GRACE_S = 3.0
SEARCHED_CHARS = 1_000_000
# Left over from the fetches, for choosing passages.
_RESERVE_S = 0.1


async def add_content(reply: SearchReply, request: SearchRequest, fetcher: Fetcher, deadline: float) -> None:
    """`deadline` is in the loop's time."""
    hits = reply.results[: request.content]
    left = deadline - asyncio.get_running_loop().time()
    fetch_by = deadline - min(_RESERVE_S, left / 10)
    tasks = [asyncio.create_task(_fill(hit, request, fetcher, fetch_by)) for hit in hits]
    try:
        await _wait_for_most(tasks, deadline)
    finally:
        await cancel(tasks)
    for hit, task in zip(hits, tasks, strict=True):
        if task.cancelled():
            hit.content_error = "deadline_exceeded: the page took much longer than the others"
    await _share_budget(reply, request, deadline)


async def _fill(hit: Hit, request: SearchRequest, fetcher: Fetcher, deadline: float) -> bool:
    try:
        asked = parse_request(FetchRequest, {"url": hit.url}, {"deadline_ms": request.deadline_ms})
        document = await fetcher.download(asked, deadline)
    except OutriderError as error:
        hit.content_error = f"{error.code}: {error.message}"
    except Exception as error:
        # Whatever one page does to the parser, the search has succeeded.
        log.exception("a result's page could not be read")
        hit.content_error = f"error: the page could not be read ({type(error).__name__})"
    else:
        if document.status >= 300:
            hit.content_error = f"http_error: the site answered HTTP {document.status}"
        elif not document.content or document.content.isspace():
            hit.content_error = "empty: the page has no text; it may need JavaScript"
        else:
            hit.content = document.content[:SEARCHED_CHARS]
            hit.truncated |= not document.whole or len(document.content) > SEARCHED_CHARS
    return hit.content is not None


async def _wait_for_most(tasks: list[asyncio.Task[bool]], deadline: float) -> None:
    """Once a page is in, waits on only while the others keep coming."""
    clock = asyncio.get_running_loop().time
    started = clock()
    pending, give_up = set(tasks), None
    while pending:
        wait = None if give_up is None else give_up - clock()
        done, pending = await asyncio.wait(pending, timeout=wait, return_when=asyncio.FIRST_COMPLETED)
        if not done:
            return
        if any(task.result() for task in done):
            # On a slow network every page is slow, and none is a straggler.
            give_up = clock() + max(GRACE_S, clock() - started)
        elif give_up is None:
            # A quick failure says little about how long a page takes.
            give_up = clock() + max(GRACE_S, (deadline - clock()) / 3)


async def _share_budget(reply: SearchReply, request: SearchRequest, deadline: float) -> None:
    pages = [(hit, hit.content) for hit in reply.results if hit.content]
    lengths = [len(content) for _, content in pages]
    # Titles and snippets get a third, and whatever the pages do not need.
    fit(reply, max(request.max_chars // 3, request.max_chars - sum(lengths)))
    room = request.max_chars - sum(text_lengths(reply))
    share = fair_share(lengths, room)
    for hit, content in pages:
        if len(content) > share:
            hit.content, hit.truncated = await best_passages(content, request.query, share, deadline), True
    reply.truncated |= any(hit.truncated for hit in reply.results)
