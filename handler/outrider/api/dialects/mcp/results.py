"""A tool's result in both of its forms: text, and data that carries the text's advice as its `note`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from outrider import rendering
from outrider.model.errors import OutriderError
from outrider.model.urls import shown_url
from outrider.support.text import one_line

if TYPE_CHECKING:
    from outrider.model.page import Page
    from outrider.model.search_reply import SearchReply
    from outrider.model.search_request import SearchRequest
    from outrider.model.status import Status


class Told(NamedTuple):
    text: str
    data: dict[str, Any]
    failed: bool = False


def of_search(reply: SearchReply | OutriderError) -> Told:
    return (
        of_error(reply)
        if isinstance(reply, OutriderError)
        else _told(rendering.of_search(reply), reply.to_dict())
    )


def of_page(page: Page) -> Told:
    return _told(rendering.of_page(page), page.to_dict())


def of_status(status: Status) -> Told:
    return _told(rendering.of_status(status), status.to_dict())


def of_error(error: OutriderError) -> Told:
    return _told(rendering.of_error(error), error.to_dict())._replace(failed=True)


def of_searches(
    replies: Sequence[SearchReply | OutriderError], requests: Sequence[SearchRequest | OutriderError]
) -> Told:
    told = []
    for number, (reply, request) in enumerate(zip(replies, requests, strict=True), 1):
        query = "" if isinstance(request, OutriderError) else request.query
        told.append(_headed(f"# Search {number}: {query}".rstrip(": "), {"query": query}, of_search(reply)))
    return _together("replies", told)


def of_pages(pages: Sequence[Page | OutriderError], urls: Sequence[object]) -> Told:
    told = []
    for page, written in zip(pages, urls, strict=True):
        url = one_line(shown_url(written, page)[:300])
        told.append(
            _headed(f"URL: {url}", {"url": url}, of_error(page))
            if isinstance(page, OutriderError)
            else of_page(page)
        )
    return _together("pages", told)


def _told(rendered: rendering.Rendered, data: dict[str, Any]) -> Told:
    return Told(rendered.text, data | {"note": rendered.note})


def _headed(line: str, data: dict[str, str], told: Told) -> Told:
    return Told(f"{rendering.escaped(line)}\n{told.text}", data | told.data, told.failed)


def _together(name: str, told: list[Told]) -> Told:
    text = "\n\n".join(each.text for each in told)
    return Told(text, {name: [each.data for each in told]}, all(each.failed for each in told))
