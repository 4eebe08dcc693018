"""Firecrawl's search and scrape APIs, with a key or anonymously. A search never scrapes its results."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

from outrider.engines.base import Engine, Found, PageRequest, Reading
from outrider.engines.operators import sites, with_operators
from outrider.engines.readings import COPY_AGE_S, object_with, reading, seconds, unread
from outrider.engines.rows import at, rows_from
from outrider.engines.vendor import bearer, data_of, error_field
from outrider.model.call import Call, Response, find_in_error

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest

# It answers 403 both to a caller that it distrusts and for a site that it will not read.
_ABOUT_THE_SITE = re.compile(r"\b(?:this|the|that) (?:site|website|url|domain)\b", re.IGNORECASE)


class Firecrawl(Engine):
    origin = "https://api.firecrawl.dev"
    abilities = frozenset({"time_range", "safe_search", "region", "domains"})
    categories = frozenset({"news", "images"})
    max_query_chars = 500
    max_results = 100
    billed_by_count = True
    max_domains = 100

    def refusal(self, search: SearchRequest) -> str | None:
        if search.time_range and self.category(search) != "general":
            return "can filter only web results by time_range"
        return super().refusal(search)

    def request(self, search: SearchRequest, key: str | None) -> Call:
        category = self.category(search)
        operators = [] if self.keeps_to_domains(search) else sites(search)
        body = {
            "query": with_operators(search.query, operators, self.max_query_chars),
            "limit": self.page_size(search),
            "sources": None if category == "general" else [{"type": category}],
            # The plain snippet, in place of passages from the page.
            "highlights": False,
            "tbs": search.time_range and f"qdr:{search.time_range[0]}",
            "country": search.country,
            "safe": search.safe_search in ("moderate", "strict") or None,
            "includeDomains": self.included(search),
            "excludeDomains": self.excluded(search),
        }
        return Call(self.address("/v2/search"), json=body, headers=bearer(key))

    def parse(self, search: SearchRequest, response: Response) -> Found:
        groups = self._data(response).get("data")
        if groups == {}:
            return Found([])
        match self.category(search):
            case "images":
                return Found(rows_from(at(groups, "images"), image="imageUrl"))
            case "news":
                return Found(
                    rows_from(at(groups, "news"), snippet="snippet", date="date", thumbnail="imageUrl")
                )
        return Found(rows_from(at(groups, "web"), snippet="description"))

    def request_page(self, page: PageRequest, key: str | None) -> Call:
        body = {
            "url": page.url,
            "formats": ["markdown"],
            # Both are on unless it is told.
            "storeInCache": False,
            "skipTlsVerification": False,
            # Reading a PDF would cost a credit for each of its pages.
            "parsers": [],
            "maxAge": 0 if page.fresh else COPY_AGE_S * 1000,
            "timeout": seconds(page, 300) * 1000,
        }
        return Call(self.address("/v2/scrape"), json=body, headers=bearer(key))

    def parse_page(self, page: PageRequest, response: Response) -> Reading:
        reply = response.json()
        said, code = find_in_error(reply, str, "error") or "", find_in_error(reply, str, "code") or ""
        if response.status == 408:
            raise unread(said, "timeout")
        if code.startswith("SCRAPE_") or (response.status == 403 and _ABOUT_THE_SITE.search(said)):
            raise unread(said)
        data = object_with(self._data(response).get("data"), "metadata")
        facts = object_with(data["metadata"])
        if "pdf" in str(facts.get("contentType")).lower():
            raise unread("it is a PDF, which Firecrawl bills by the page")
        return reading(
            page,
            facts.get("url"),
            data.get("markdown"),
            facts.get("statusCode"),
            title=facts.get("title"),
            published=at(facts, "publishedTime|article:published_time"),
            author=facts.get("author"),
            description=facts.get("description"),
            language=facts.get("language"),
        )

    def _data(self, response: Response) -> dict[str, Any]:
        # Only the daily caps on anonymous use give a reason.
        capped = response.status == 429 and not self.keyed and bool(error_field(response, "reason"))
        return data_of(response, {408: "timeout"}, keyed=self.keyed, spent=capped)
