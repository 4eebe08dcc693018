"""Bocha's web search API."""

from __future__ import annotations

from typing import TYPE_CHECKING

from outrider.engines.base import Engine, Found
from outrider.engines.rows import at, rows_from
from outrider.engines.vendor import bearer, data_of, error_field
from outrider.model.call import Call, Response, find_in_error

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest


class Bocha(Engine):
    origin = "https://api.bochaai.com"
    abilities = frozenset({"time_range"})
    max_results = 50
    needs_key = True

    def request(self, search: SearchRequest, key: str | None) -> Call:
        body = {
            "query": search.query,
            "count": self.page_size(search),
            "summary": True,
            "freshness": search.time_range and f"one{search.time_range.title()}",
        }
        return Call(self.address("/v1/web-search"), json=body, headers=bearer(key))

    def parse(self, search: SearchRequest, response: Response) -> Found:
        # Its code is the true status, and may come inside a 200.
        if (code := str(find_in_error(response.json(), (str, int), "code"))) in ("400", "401", "403", "429"):
            response = response._replace(status=int(code))
        # An empty balance comes with the status of a bad key.
        reply = data_of(response, spent="enough money" in error_field(response, "message", "msg"))
        data = reply.get("data")
        if reply.get("code") == 200 and isinstance(data, dict) and not data.get("webPages"):
            return Found([])
        items = at(data, "webPages.value")
        return Found(rows_from(items, title="name", snippet="summary|snippet", date="datePublished"))
