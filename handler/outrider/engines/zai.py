"""The web search API of Z.ai, and of Zhipu, its twin in China."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from outrider.engines.base import Engine, Found
from outrider.engines.rows import rows_from
from outrider.engines.vendor import bearer, data_of
from outrider.model.attempt import Failure
from outrider.model.call import Call, Response, find_in_error

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest

_API = "/api/paas/v4"
_SOGOU = "search_pro_sogou"
_ZHIPU_QUERY_CHARS = 70
# The status that each code stands for. Any may come with a 200, and a spent balance comes with a 429.
_STATUSES = {
    **dict.fromkeys(("1000", "1001", "1002", "1003", "1004"), 401),
    **dict.fromkeys(("1113", "1304"), 402),
    **dict.fromkeys(("1210", "1214", "1301", "1703"), 400),
    **dict.fromkeys(("1302", "1303", "1305", "1701"), 429),
}


class Zai(Engine):
    origin = "https://api.z.ai"
    abilities = frozenset({"time_range", "domains"})
    max_results = 50
    max_domains = 1
    needs_key = True

    def refusal(self, search: SearchRequest) -> str | None:
        if self._is_zhipu and len(search.query) > _ZHIPU_QUERY_CHARS:
            return f"takes queries of at most {_ZHIPU_QUERY_CHARS} characters"
        return super().refusal(search)

    def page_size(self, search: SearchRequest) -> int | None:
        size = super().page_size(search)
        return size and math.ceil(size / 10) * 10 if self.model == _SOGOU else size

    def request(self, search: SearchRequest, key: str | None) -> Call:
        # Its own clients are given the address with the API's path, so people paste that.
        base = self.address("").removesuffix(_API)
        included = self.included(search)
        body = {
            "search_query": search.query,
            # The cheapest that each of the two services has.
            "search_engine": self.model or ("search_std" if self._is_zhipu else "search-prime"),
            "search_intent": False if self._is_zhipu else None,
            "count": self.page_size(search),
            "search_domain_filter": included and included[0],
            "search_recency_filter": search.time_range and f"one{search.time_range.title()}",
        }
        return Call(f"{base}{_API}/web_search", json=body, headers=bearer(key))

    def parse(self, search: SearchRequest, response: Response) -> Found:
        reply = response.json()
        code = str(find_in_error(reply, (str, int), "code") or 200)
        if code not in ("0", "200") and not reply.get("search_result"):
            failure = response._replace(status=_STATUSES.get(code, response.status)).failure()
            said = find_in_error(reply, str, "message", "msg")
            failure.detail = f"error {code}: {said or 'no reason given'}"
            raise failure
        items = data_of(response).get("search_result")
        rows = rows_from(items, url="link", snippet="content", date="publish_date")
        if rows and not any(row.url for row in rows):
            cure = f'; at open.bigmodel.cn, set engines.{self.name}.model to "{_SOGOU}", which costs more'
            raise Failure(
                "error", f"its results have no links{cure * (self.model != _SOGOU)}", cause="advised"
            )
        return Found(rows)

    @property
    def _is_zhipu(self) -> bool:
        """Behind a gateway, only the name of its search engine tells."""
        return "bigmodel.cn" in self.address("") or (self.model or "").startswith(
            ("search_std", "search_pro")
        )
