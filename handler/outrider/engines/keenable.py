"""Keenable's search API, with a key or through its public endpoint."""

from __future__ import annotations

from typing import TYPE_CHECKING

from outrider.engines.base import Engine, Found, rows_from, start_of
from outrider.engines.vendor import SNIPPET_CHARS, data_of, error_field, named_hosts
from outrider.model.call import Call, Response

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest


class Keenable(Engine):
    origin = "https://api.keenable.ai"
    abilities = frozenset({"time_range", "safe_search", "domains"})
    max_results = 50

    def request(self, search: SearchRequest, key: str | None) -> Call:
        body = {
            "query": search.query,
            "max_results": self.page_size(search),
            "snippet_max_length": SNIPPET_CHARS,
            # Cards are Keenable's own pages, and their links expire within a day.
            "disable_cards": True,
            "site": search.include_domains[0] if self.keeps_to_domains(search) else None,
            "exclude_domains": named_hosts(search.exclude_domains) or None,
            "published_after": start_of(search.time_range),
            "moderation": None if search.safe_search == "off" else search.safe_search,
        }
        if key:
            return Call(self.address("/v1/search"), json=body, headers={"X-API-Key": key})
        return Call(self.address("/v1/search/public"), json=body, headers={"X-Keenable-Title": "Outrider"})

    def keeps_to_domains(self, search: SearchRequest) -> bool:
        return len(search.include_domains) == len(named_hosts(search.include_domains)) == 1

    def parse(self, search: SearchRequest, response: Response) -> Found:
        capped = error_field(response, "code") == "public_rate_limit_hourly"
        data = data_of(response, {429: "quota"} if capped else None, keyed=self.keyed)
        return Found(rows_from(data.get("results"), "url", "title", "snippet", "published_at"))
