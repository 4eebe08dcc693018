"""AnySearch, with a key or anonymously."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from outrider.engines.base import Engine, Found
from outrider.engines.rows import at, rows_from
from outrider.engines.vendor import bearer, refusal_of
from outrider.model.attempt import Failure
from outrider.model.call import Call, Response

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest

_SPENT = re.compile(rb"quota|exhausted|auto_registered", re.IGNORECASE)


class AnySearch(Engine):
    origin = "https://api.anysearch.com"
    abilities = frozenset({"language", "region"})
    max_results = 10

    def request(self, search: SearchRequest, key: str | None) -> Call:
        body = {
            "query": search.query,
            "max_results": self.page_size(search),
            "zone": search.country and ("cn" if search.country == "CN" else "intl"),
            "language": search.language,
        }
        return Call(self.address("/v1/search"), json=body, headers=bearer(key))

    def parse(self, search: SearchRequest, response: Response) -> Found:
        if response.status != 200 or (data := response.data()).get("code") != 0:
            raise self._failure(response)
        return Found(rows_from(at(data, "data.results"), snippet="snippet|content"))

    def _failure(self, response: Response) -> Failure:
        """Never quotes the reply: past its quota, it may open an account and put the credentials there."""
        if response.status == 200:
            if _SPENT.search(response.body):
                return Failure("quota", "its quota is used up")
            return Failure("error", "the reply does not report success")
        failure = refusal_of(response, keyed=self.keyed)
        failure.detail = f"HTTP {response.status}" + ": its quota is used up" * (failure.outcome == "quota")
        return failure
