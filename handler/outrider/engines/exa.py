"""Exa: the search API with a key, the hosted MCP server without."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

from outrider.engines.base import Engine, Found, Row, objects_in, start_of
from outrider.engines.mcp import Output, Tool
from outrider.engines.vendor import SNIPPET_CHARS, data_of, domain_lists, excerpt, wants_news
from outrider.model.attempt import Failure
from outrider.model.call import Call, Response

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest

_ADVANCED = "web_search_advanced_exa"
# Page text is not escaped, so a result starts only at a divider that a whole header follows.
_HEADER = re.compile(
    r"(?:\A|\n\n---\n\n)Title: (.*(?:\n(?!URL: ).+){0,3})\nURL: (.*)\nPublished: (.*)\nAuthor: .*"
    r"(?:\n(?:Highlights|Text):)?"
)


class Exa(Engine):
    origin = "https://api.exa.ai"
    abilities = frozenset({"time_range", "safe_search", "region", "domains"})
    categories = frozenset({"news"})
    max_results = 100
    billed_by_count = True

    def request(self, search: SearchRequest, key: str | None) -> Call:
        asked = {"query": search.query, "numResults": self.page_size(search)}
        filters = _filters(search)
        if key:
            body = {**asked, **filters, "type": "auto", "contents": {"highlights": True}}
            return Call(self.address("/search"), json=body, headers={"x-api-key": key})
        url = self.address("/mcp", "https://mcp.exa.ai")
        # The plain tool has no filters, and would take category:news in a query for one.
        if any(filters.values()) or "category:" in search.query.lower():
            arguments = {**asked, **filters, "enableHighlights": True, "textMaxCharacters": SNIPPET_CHARS}
            return Tool(url, _ADVANCED, arguments, _read_tool, {"tools": _ADVANCED}).call()
        return Tool(url, "web_search_exa", {**asked, "objective": search.query}, _read_tool).call()

    def parse(self, search: SearchRequest, response: Response) -> Found:
        return _found(data_of(response))


def _filters(search: SearchRequest) -> dict[str, Any]:
    included, excluded = domain_lists(search)
    start = start_of(search.time_range)
    return {
        "category": "news" if wants_news(search) else None,
        "includeDomains": included,
        "excludeDomains": excluded,
        "startPublishedDate": start and f"{start}T00:00:00.000Z",
        "userLocation": search.country,
        "moderation": search.safe_search in ("moderate", "strict") or None,
    }


def _found(data: dict[str, Any]) -> Found:
    return Found(
        [
            Row(
                item.get("url"),
                item.get("title"),
                excerpt(item.get("highlights") or item.get("text")),
                item.get("publishedDate"),
            )
            for item in objects_in(data.get("results"))
        ]
    )


def _read_tool(output: Output) -> Found:
    if isinstance(output.data, dict):
        return _found(output.data)
    if output.text.startswith("No search results found"):
        return Found([])
    _, *parts = _HEADER.split(output.text)
    if not parts:
        raise Failure("error", "the tool's text is in an unrecognised format")
    return Found(
        [
            Row(url, None if title == "N/A" else title, excerpt(text), date)
            for title, url, date, text in zip(*(parts[field::4] for field in range(4)), strict=True)
        ]
    )
