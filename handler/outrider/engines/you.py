"""You.com's search API."""

from __future__ import annotations

from typing import TYPE_CHECKING

from outrider.engines.base import Engine, Found
from outrider.engines.locales import market, market_language
from outrider.engines.rows import at, excerpt, rows_from
from outrider.engines.vendor import data_of
from outrider.model.call import Call, Response

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest

_LAST_PAGE = 10
_SECTIONS = {"web", "news", "knowledge"}


class You(Engine):
    origin = "https://ydc-index.io"
    abilities = frozenset({"page", "time_range", "safe_search", "language", "region", "domains"})
    categories = frozenset({"news"})
    max_results = 50
    max_domains = 500
    needs_key = True

    def refusal(self, search: SearchRequest) -> str | None:
        if search.page > _LAST_PAGE:
            return f"cannot give a page past {_LAST_PAGE}"
        return super().refusal(search)

    def request(self, search: SearchRequest, key: str | None) -> Call:
        language = market_language(search)
        body = {
            "query": search.query,
            "count": self.page_size(search),
            # In pages, not results.
            "offset": search.page - 1 or None,
            "freshness": search.time_range,
            "country": market(search),
            "language": language and language.upper(),
            "safesearch": search.safe_search,
            "include_domains": self.included(search),
            "exclude_domains": self.excluded(search),
        }
        return Call(self.address("/v1/search"), json=body, headers={"X-API-Key": key})

    def parse(self, search: SearchRequest, response: Response) -> Found:
        """One reply has both web and news results, and leaves out a section that is empty."""
        sections = data_of(response).get("results")
        section, thumbnail = ("news", "thumbnail_url") if self.category(search) == "news" else ("web", "")
        if isinstance(sections, dict) and sections.keys() <= _SECTIONS and sections.get(section) is None:
            return Found([])
        items = at(sections, section)
        return Found(
            rows_from(
                items, snippet="snippets|description", date="page_age", thumbnail=thumbnail, tidy=excerpt
            )
        )
