"""Perplexity's Search API, which returns results and runs no model."""

from __future__ import annotations

from typing import TYPE_CHECKING

from outrider.engines.base import Engine, Found, Row, objects_in
from outrider.engines.vendor import SNIPPET_CHARS, data_of, domain_lists, error_field, excerpt
from outrider.model.call import Call, Response

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest

_CHARS_PER_TOKEN = 4


class Perplexity(Engine):
    origin = "https://api.perplexity.ai"
    abilities = frozenset({"time_range", "language", "region", "domains"})
    needs_key = True
    max_results = 20

    def request(self, search: SearchRequest, key: str | None) -> Call:
        included, excluded = domain_lists(search, most=20)
        language = search.language_code or ""
        body = {
            "query": search.query,
            "max_results": self.page_size(search),
            # A fifth of the price of "web", and quicker.
            "search_type": "fast",
            "max_tokens_per_page": SNIPPET_CHARS // _CHARS_PER_TOKEN,
            "country": search.country,
            "search_language_filter": [language] if len(language) == 2 else None,
            "search_recency_filter": search.time_range,
            "search_domain_filter": included or (excluded and [f"-{domain}" for domain in excluded]),
        }
        return Call(self.address("/search"), json=body, headers={"Authorization": f"Bearer {key}"})

    def parse(self, search: SearchRequest, response: Response) -> Found:
        # An empty balance can come with the status of a bad key.
        spent = error_field(response, "type") == "insufficient_quota"
        data = data_of(response, {response.status: "quota"} if spent else None)
        return Found(
            [
                Row(item.get("url"), item.get("title"), excerpt(item.get("snippet")), item.get("date"))
                for item in objects_in(data.get("results"))
            ]
        )
