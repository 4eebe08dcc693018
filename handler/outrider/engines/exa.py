"""Exa's search and contents: the API with a key, the hosted MCP server without."""

from __future__ import annotations

import re
from functools import partial
from typing import TYPE_CHECKING, Any

from outrider.engines.base import Engine, Found, PageRequest, Reading, start_of
from outrider.engines.mcp import Output, Tool
from outrider.engines.readings import COPY_AGE_S, PAGE_CHARS, reading, seconds, unread
from outrider.engines.rows import at, excerpt, objects_in, rows_from
from outrider.engines.vendor import EXCERPT_CHARS, data_of, error_field
from outrider.model.attempt import Failure
from outrider.model.call import Call, Response

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest

_MCP = "https://mcp.exa.ai"
_ADVANCED = "web_search_advanced_exa"
# Page text is not escaped, so a result starts only at a divider that a whole header follows.
_HEADER = re.compile(
    r"(?:\A|\n\n---\n\n)Title: (.*(?:\n(?!URL: ).+){0,3})\nURL: (.*)\nPublished: (.*)\nAuthor: .*"
    r"(?:\n(?:Highlights|Text):)?"
)
_PAGE_HEADER = re.compile(
    r"# (?P<title>.*(?:\n(?!URL: ).*){0,3})\nURL: (?P<url>.*)"
    r"(?:\nPublished: (?P<published>.*))?(?:\nAuthor: (?P<author>.*))?\n*"
)
_NOT_FETCHED = "Error fetching URL"
# A bad key gets a 401. Any other 403 than these is about one request: its content, its site or an option.
_ABOUT_THE_KEY = ("INVALID_API_KEY", "TEAM_BLOCKED")
# The advanced tool leaves out an empty list of results, and then only these remain.
_BESIDE_RESULTS = {
    "requestId",
    "resolvedSearchType",
    "autopromptString",
    "autoDate",
    "searchTime",
    "costDollars",
}


class Exa(Engine):
    origin = "https://api.exa.ai"
    abilities = frozenset({"time_range", "safe_search", "region", "domains"})
    categories = frozenset({"news"})
    max_results = 100
    billed_by_count = True
    max_domains = 100

    def request(self, search: SearchRequest, key: str | None) -> Call:
        asked = {"query": search.query, "numResults": self.page_size(search)}
        filters = self._filters(search)
        if key:
            body = {**asked, **filters, "type": "auto", "contents": {"highlights": True}}
            return Call(self.address("/search"), json=body, headers={"x-api-key": key})
        url = self.address("/mcp", _MCP)
        # The plain tool has no filters, and would take category:news in a query for one.
        if any(filters.values()) or "category:" in search.query.lower():
            arguments = {**asked, **filters, "enableHighlights": True, "textMaxCharacters": EXCERPT_CHARS}
            return Tool(url, _ADVANCED, arguments, _found_by_tool, {"tools": _ADVANCED}).call()
        return Tool(
            url, "web_search_exa", asked, _found_by_tool, on_demand={"objective": search.query}
        ).call()

    def parse(self, search: SearchRequest, response: Response) -> Found:
        return _found(_data(response))

    def request_page(self, page: PageRequest, key: str | None) -> Call:
        if not key:
            arguments = {"urls": [page.url], "maxCharacters": PAGE_CHARS}
            read = partial(_read_by_tool, page)
            return Tool(
                self.address("/mcp", _MCP), "web_fetch_exa", arguments, read, own_error=_NOT_FETCHED
            ).call()
        body = {
            "urls": [page.url],
            "text": True,
            "maxAgeHours": 0 if page.fresh else COPY_AGE_S // 3600,
            "livecrawlTimeout": seconds(page, 60) * 1000,
        }
        return Call(self.address("/contents"), json=body, headers={"x-api-key": key})

    def parse_page(self, page: PageRequest, response: Response) -> Reading:
        data = _data(response)
        for item in objects_in(data.get("results")):
            facts = {
                "title": item.get("title"),
                "published": item.get("publishedDate"),
                "author": item.get("author"),
            }
            return reading(page, item.get("url"), item.get("text"), **facts)
        tags = (at(status, "error.tag") for status in objects_in(data.get("statuses", [])))
        return _failed_page(page, str(next(tags, None) or ""))

    def _filters(self, search: SearchRequest) -> dict[str, Any]:
        start = start_of(search.time_range)
        return {
            "category": "news" if self.category(search) == "news" else None,
            "includeDomains": self.included(search),
            "excludeDomains": self.excluded(search),
            "startPublishedDate": start and f"{start}T00:00:00.000Z",
            "userLocation": search.country,
            "moderation": search.safe_search in ("moderate", "strict") or None,
        }


def _data(response: Response) -> dict[str, Any]:
    """A refusal of the request must not go on to the next key: Exa suspends a team that repeats one."""
    tag = error_field(response, "tag")
    if response.status == 403 and tag not in _ABOUT_THE_KEY and not response.is_from_a_firewall:
        detail = f"HTTP 403: it refuses this request ({tag or 'no reason given'}); do not repeat it"
        raise Failure("blocked", detail, blameless=True, cause="bad_request")
    return data_of(response)


def _found(data: dict[str, Any]) -> Found:
    return Found(
        rows_from(data.get("results"), snippet="highlights|text", date="publishedDate", tidy=excerpt)
    )


def _found_by_tool(output: Output) -> Found:
    if isinstance(output.data, dict):
        return Found([]) if output.data and output.data.keys() <= _BESIDE_RESULTS else _found(output.data)
    if output.text.startswith("No search results found"):
        return Found([])
    _, *parts = _HEADER.split(output.text, Exa.max_results or 0)
    if not parts:
        raise Failure("error", "the tool's text is in an unrecognised format")
    items = [
        {"url": url, "title": title != "N/A" and title, "text": text, "publishedDate": date}
        for title, url, date, text in zip(*(parts[field::4] for field in range(4)), strict=True)
    ]
    return _found({"results": items})


def _read_by_tool(page: PageRequest, output: Output) -> Reading:
    text = output.text
    if text.startswith(_NOT_FETCHED):
        return _failed_page(page, text.rpartition(": ")[2])
    if text.startswith("No content found"):
        raise unread("it found no text")
    if not (header := _PAGE_HEADER.match(text)):
        raise Failure("error", "the tool's text is in an unrecognised format")
    if len(text) - header.end() >= PAGE_CHARS:
        raise unread(f"it has over {PAGE_CHARS:,} characters")
    facts = {name: fact for name, fact in header.groupdict().items() if fact != "(no title)"}
    return reading(page, facts.pop("url"), text[header.end() :], **facts)


def _failed_page(page: PageRequest, tag: str) -> Reading:
    """Goes by the tag, since the status beside it is often Exa's own and not the page's."""
    status = "404" if tag == "CRAWL_NOT_FOUND" else tag.removeprefix("CRAWL_HTTP_")
    if re.fullmatch(r"[45]\d\d", status):
        return Reading(page.url, status=int(status))
    raise unread(tag, "timeout" if tag.endswith("_TIMEOUT") else "error")
