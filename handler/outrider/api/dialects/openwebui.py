"""Open WebUI's external search and external loader."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from outrider.api.dialects.foreign import WHOLE_TEXT, Given, from_the_top, limit_of, problem_of
from outrider.api.messages import HttpRequest, HttpResponse, json_response
from outrider.api.operations import Operations, url_list
from outrider.api.params import fields_of
from outrider.model.page import Page

if TYPE_CHECKING:
    from outrider.client import Client
    from outrider.model.errors import OutriderError
    from outrider.model.search_reply import SearchReply


async def search(request: HttpRequest, client: Client) -> HttpResponse:
    operations, given = Operations(client, request), Given(fields_of(request))
    fields = {"query": given.get("query"), "limit": limit_of(given, "count"), "content": 0}
    return json_response(await operations.search(operations.parse_search(fields), _rows))


async def load(request: HttpRequest, client: Client) -> HttpResponse:
    operations, urls = Operations(client, request), url_list(Given(fields_of(request)).get("urls"))

    def documents(outcomes: list[Page | OutriderError]) -> list[dict[str, Any]]:
        # An error status would lose the whole batch, so a page that failed is left out.
        pairs = zip(urls, outcomes, strict=True)
        return [
            _document(url, page) for url, page in pairs if isinstance(page, Page) and not problem_of(page)
        ]

    batch = from_the_top(operations.parse_fetches(urls, WHOLE_TEXT))
    return json_response(await operations.fetch_many(batch, documents))


def error_body(error: OutriderError) -> object:
    return {"detail": error.message}


def _rows(reply: SearchReply) -> list[dict[str, Any]]:
    return [{"link": hit.url, "title": hit.title, "snippet": hit.snippet} for hit in reply.results]


def _document(url: object, page: Page) -> dict[str, Any]:
    """`source` is the address as it was asked for, or Open WebUI drops the hit."""
    facts = {
        "title": page.title,
        "description": page.description,
        "language": page.language,
        "truncated": page.truncated,
    }
    # Its vector stores refuse a null.
    metadata = {"source": url} | {name: value for name, value in facts.items() if value}
    return {"page_content": page.content, "metadata": metadata}
