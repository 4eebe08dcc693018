"""The web search API of Z.ai, and of Zhipu, its twin in China."""

from __future__ import annotations

from typing import TYPE_CHECKING

from outrider.engines.base import Engine, Found
from outrider.engines.rows import rows_from
from outrider.engines.vendor import bearer, data_of, error_field
from outrider.model.call import Call, Response

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest

_API = "/api/paas/v4"
# It comes with the status of a brief rate limit.
_NO_BALANCE = "1113"


class Zai(Engine):
    origin = "https://api.z.ai"
    abilities = frozenset({"time_range", "domains"})
    max_results = 50
    max_domains = 1
    needs_key = True

    def request(self, search: SearchRequest, key: str | None) -> Call:
        # Its own clients are given the address with the API's path, so people paste that.
        base = self.address("").removesuffix(_API)
        included = self.included(search)
        body = {
            "search_query": search.query,
            # The cheapest that each of the two services has.
            "search_engine": self.model or ("search_std" if "bigmodel.cn" in base else "search-prime"),
            "count": self.page_size(search),
            "search_domain_filter": included and included[0],
            "search_recency_filter": search.time_range and f"one{search.time_range.title()}",
        }
        return Call(f"{base}{_API}/web_search", json=body, headers=bearer(key))

    def parse(self, search: SearchRequest, response: Response) -> Found:
        data = data_of(response, spent=error_field(response, "code") == _NO_BALANCE)
        return Found(rows_from(data.get("search_result"), url="link", snippet="content", date="publish_date"))
