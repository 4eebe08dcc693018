"""Serper: Google's results through a paid API."""

from __future__ import annotations

from typing import TYPE_CHECKING

from outrider.engines.base import Engine, Found, rows_from
from outrider.engines.vendor import data_of, error_field, site_operators, wants_news, with_hints
from outrider.model.call import Call, Response

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest

# Google ignores the words after these.
_MAX_WORDS = 32
_CHINESE = {"zh-Hant": "zh-tw", "zh-TW": "zh-tw", "zh-HK": "zh-tw", "zh": "zh-cn"}


class Serper(Engine):
    origin = "https://google.serper.dev"
    abilities = frozenset({"page", "time_range", "language", "region", "domains"})
    categories = frozenset({"news"})
    needs_key = True
    max_results = 100
    billed_by_count = True

    def request(self, search: SearchRequest, key: str | None) -> Call:
        language = search.language_code or ""
        body = {
            "q": with_hints(search.query, site_operators(search), lambda q: len(q.split()) <= _MAX_WORDS),
            "num": self.page_size(search),
            "page": search.page if search.page > 1 else None,
            "gl": search.country and search.country.lower(),
            "hl": _CHINESE.get((search.language or "")[:7]) or _CHINESE.get(language, language) or None,
            "tbs": search.time_range and f"qdr:{search.time_range[0]}",
        }
        path = "/news" if wants_news(search) else "/search"
        return Call(self.address(path), json=body, headers={"X-API-KEY": key})

    def parse(self, search: SearchRequest, response: Response) -> Found:
        spent = "credits" in error_field(response, "message").lower()
        data = data_of(response, {400: "quota"} if spent else None)
        # With nothing to list, the echo of the request may be all that there is.
        nothing = data.keys() - {"credits"} == {"searchParameters"}
        items = [] if nothing else data.get("news" if wants_news(search) else "organic")
        return Found(rows_from(items, "link", "title", "snippet", "date"))
