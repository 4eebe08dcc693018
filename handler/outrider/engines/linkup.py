"""Linkup's search API."""

from __future__ import annotations

from typing import TYPE_CHECKING

from outrider.engines.base import Engine, Found, start_of
from outrider.engines.rows import excerpt, objects_in, rows_from
from outrider.engines.vendor import bearer, data_of, error_field
from outrider.model.call import Call, Response

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest

# They come with the status of a brief rate limit.
_SPENT = ("INSUFFICIENT_FUNDS_CREDITS", "EXCEED_BUDGET_LIMIT")


class Linkup(Engine):
    origin = "https://api.linkup.so"
    abilities = frozenset({"time_range", "domains"})
    categories = frozenset({"images"})
    max_results = 50
    max_domains = 50
    needs_key = True

    def refusal(self, search: SearchRequest) -> str | None:
        if search.time_range and self.category(search) == "images":
            return "cannot filter images by time_range"
        return super().refusal(search)

    def request(self, search: SearchRequest, key: str | None) -> Call:
        images = self.category(search) == "images"
        body = {
            "q": search.query,
            # One pass of retrieval. The deeper kinds run an agent.
            "depth": "fast",
            "outputType": "searchResults",
            # Images come among the pages, so a count would leave too few of them.
            "maxResults": None if images else self.page_size(search),
            "includeImages": images or None,
            "fromDate": start_of(search.time_range),
            "includeDomains": self.included(search),
            "excludeDomains": self.excluded(search),
        }
        return Call(self.address("/v1/search"), json=body, headers=bearer(key))

    def parse(self, search: SearchRequest, response: Response) -> Found:
        code = error_field(response, "code")
        if code == "SEARCH_QUERY_NO_RESULT":
            return Found([])
        items = objects_in(data_of(response, spent=code in _SPENT).get("results"))
        if self.category(search) == "images":
            # It names no page for an image.
            return Found(
                rows_from([item for item in items if item.get("type") == "image"], title="name", image="url")
            )
        return Found(rows_from(items, title="name", snippet="content", tidy=excerpt))
