"""The Brave Search API."""

from __future__ import annotations

from typing import TYPE_CHECKING

from outrider.engines.base import Engine, Found
from outrider.engines.locales import market, market_language
from outrider.engines.operators import site_filters, with_operators
from outrider.engines.rows import at, rows_from
from outrider.engines.vendor import data_of, error_field
from outrider.model.call import Call, Response

if TYPE_CHECKING:
    from outrider.model.attempt import Outcome
    from outrider.model.search_request import SearchRequest

_MAX_WORDS = 50
_LAST_PAGE = 10
_MOST_OF = {"news": 50, "images": 200}
_SPELLINGS = {"ja": "jp", "el": None}
# The status does not tell these apart from a refused query or a brief rate limit.
_CODES: dict[str, Outcome] = {
    "SUBSCRIPTION_TOKEN_INVALID": "auth",
    "QUOTA_LIMITED": "quota",
    "USAGE_LIMIT_EXCEEDED": "quota",
}


class Brave(Engine):
    origin = "https://api.search.brave.com"
    abilities = frozenset({"page", "time_range", "safe_search", "language", "region", "domains"})
    categories = frozenset({"news", "images"})
    max_query_chars = 400
    max_results = 20
    needs_key = True

    def refusal(self, search: SearchRequest) -> str | None:
        if len(search.query.split()) > _MAX_WORDS:
            return f"takes queries of at most {_MAX_WORDS} words"
        if search.page > _LAST_PAGE:
            return f"cannot give a page past {_LAST_PAGE}"
        if self.category(search) == "images":
            if search.time_range:
                return "cannot filter images by time_range"
            if (search.page - 1) * search.limit >= _MOST_OF["images"]:
                return f"gives only its first {_MOST_OF['images']} images"
        return super().refusal(search)

    def page_size(self, search: SearchRequest) -> int | None:
        most = _MOST_OF.get(self.category(search))
        return min(search.limit, most) if most else super().page_size(search)

    def request(self, search: SearchRequest, key: str | None) -> Call:
        category, language = self.category(search), market_language(search)
        params: dict[str, str | int | None] = {
            "q": with_operators(search.query, site_filters(search, "NOT "), self.max_query_chars, _MAX_WORDS),
            "count": self.page_size(search),
            # In pages, not results.
            "offset": search.page - 1 or None,
            "freshness": search.time_range and f"p{search.time_range[0]}",
            "safesearch": search.safe_search,
            "country": market(search),
            "search_lang": language and _SPELLINGS.get(language, language),
        }
        if category == "general":
            params |= {"result_filter": "web", "text_decorations": "false"}
        elif category == "images":
            # Images have no pages, so the earlier ones are asked for too. Nor have they a moderate filter.
            params |= {"count": min(search.page * search.limit, _MOST_OF["images"]), "offset": None}
            params["safesearch"] = search.safe_search and search.safe_search.replace("moderate", "strict")
        path = f"/res/v1/{'web' if category == 'general' else category}/search"
        return Call(
            self.address(path), params, headers={"X-Subscription-Token": key, "Accept": "application/json"}
        )

    def parse(self, search: SearchRequest, response: Response) -> Found:
        outcome = _CODES.get(error_field(response, "code"))
        data = data_of(response, {response.status: outcome} if outcome else None)
        if data.get("type") == "search" and data.get("web") is None:
            return Found([])
        match self.category(search):
            case "images":
                rows = rows_from(data.get("results"), image="properties.url", thumbnail="thumbnail.src")
                return Found(rows[(search.page - 1) * search.limit :])
            case "news":
                items, thumbnail = data.get("results"), "thumbnail.src"
            case _:
                items, thumbnail = at(data, "web.results"), ""
        return Found(rows_from(items, snippet="description", date="page_age", thumbnail=thumbnail))
