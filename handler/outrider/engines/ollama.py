"""Ollama's hosted web search."""

from __future__ import annotations

from typing import TYPE_CHECKING

from outrider.engines.base import Engine, Found
from outrider.engines.rows import excerpt, rows_from
from outrider.engines.vendor import bearer, data_of
from outrider.model.call import Call, Response

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest


class Ollama(Engine):
    origin = "https://ollama.com"
    max_results = 10
    needs_key = True

    def request(self, search: SearchRequest, key: str | None) -> Call:
        body = {"query": search.query, "max_results": self.page_size(search)}
        return Call(self.address("/api/web_search"), json=body, headers=bearer(key))

    def parse(self, search: SearchRequest, response: Response) -> Found:
        return Found(rows_from(data_of(response).get("results"), snippet="content", tidy=excerpt))
