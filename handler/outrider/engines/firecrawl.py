"""Firecrawl's search, with a key or anonymously. It is never asked to scrape the results."""

from __future__ import annotations

from typing import TYPE_CHECKING

from outrider.engines.base import Engine, Found, rows_from
from outrider.engines.vendor import data_of, domain_lists, error_field
from outrider.model.attempt import Failure
from outrider.model.call import Call, Response

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest


class Firecrawl(Engine):
    origin = "https://api.firecrawl.dev"
    abilities = frozenset({"time_range", "safe_search", "region", "domains"})
    max_query_chars = 500
    max_results = 100
    billed_by_count = True

    def request(self, search: SearchRequest, key: str | None) -> Call:
        included, excluded = domain_lists(search)
        body = {
            "query": search.query,
            "limit": self.page_size(search),
            # The plain snippet, in place of passages from the page.
            "highlights": False,
            "tbs": search.time_range and f"qdr:{search.time_range[0]}",
            "country": search.country,
            "safe": search.safe_search in ("moderate", "strict") or None,
            "includeDomains": included,
            "excludeDomains": excluded,
        }
        return Call(self.address("/v2/search"), json=body, headers={"Authorization": key and f"Bearer {key}"})

    def parse(self, search: SearchRequest, response: Response) -> Found:
        # Only the daily caps on anonymous use give a reason.
        capped = not self.keyed and error_field(response, "reason")
        data = data_of(
            response, {408: "timeout", 429: "quota" if capped else "rate_limited"}, keyed=self.keyed
        )
        if data.get("success") is False:
            raise Failure("error", str(data.get("error")))
        groups = data.get("data")
        if groups == {}:
            return Found([])
        items = groups.get("web") if isinstance(groups, dict) else None
        return Found(rows_from(items, "url", "title", "description"))
