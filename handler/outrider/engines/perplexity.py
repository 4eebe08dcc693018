"""Perplexity's Search API, which returns results and runs no model."""

from __future__ import annotations

from typing import TYPE_CHECKING

from outrider.engines.base import Engine, Found
from outrider.engines.locales import two_letter_language
from outrider.engines.rows import excerpt, rows_from
from outrider.engines.vendor import EXCERPT_CHARS, bearer, data_of, error_field
from outrider.model.call import Call, Response

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest

_CHARS_PER_TOKEN = 4


class Perplexity(Engine):
    origin = "https://api.perplexity.ai"
    abilities = frozenset({"time_range", "language", "region", "domains"})
    max_results = 20
    max_domains = 20
    needs_key = True

    def request(self, search: SearchRequest, key: str | None) -> Call:
        language, excluded = two_letter_language(search), self.excluded(search)
        body = {
            "query": search.query,
            "max_results": self.page_size(search),
            # A fifth of the price of "web", and quicker.
            "search_type": "fast",
            "max_tokens_per_page": EXCERPT_CHARS // _CHARS_PER_TOKEN,
            "country": search.country,
            "search_language_filter": language and [language],
            "search_recency_filter": search.time_range,
            "search_domain_filter": self.included(search) or (excluded and [f"-{host}" for host in excluded]),
        }
        return Call(self.address("/search"), json=body, headers=bearer(key))

    def parse(self, search: SearchRequest, response: Response) -> Found:
        # An empty balance can come with the status of a bad key.
        data = data_of(response, spent=error_field(response, "type") == "insufficient_quota")
        return Found(rows_from(data.get("results"), snippet="snippet", date="date", tidy=excerpt))
