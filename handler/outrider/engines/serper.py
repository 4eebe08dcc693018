"""Serper: Google's results through a paid API."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from outrider.engines.base import Engine, Found, Row
from outrider.engines.locales import google_language
from outrider.engines.operators import site_filters, with_operators
from outrider.engines.rows import rows_from
from outrider.engines.vendor import data_of, error_field
from outrider.model.call import Call, Response

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest

# Google ignores the words after these.
_MAX_WORDS = 32
# For a query with an operator or a quoted phrase, a free account is refused more than ten results a call.
_FREE_COUNT = 10
# So many can be had ten at a time, within the calls that one attempt may make.
_MOST_WITH_OPERATORS = 30
_OPERATOR = re.compile(r'"|[a-z]:[^\s:]|\sOR\s|\s-\w')


class Serper(Engine):
    origin = "https://google.serper.dev"
    abilities = frozenset({"page", "time_range", "language", "region", "domains"})
    categories = frozenset({"news", "images"})
    max_results = 100
    billed_by_count = True
    needs_key = True

    def page_size(self, search: SearchRequest) -> int | None:
        if _OPERATOR.search(self._query(search)):
            return min(search.limit, _MOST_WITH_OPERATORS)
        return super().page_size(search)

    def request(self, search: SearchRequest, key: str | None) -> Call:
        count = self.page_size(search) or 0

        def read(response: Response) -> Found | Call:
            in_doubt = count > _FREE_COUNT and _OPERATOR.search(self._query(search))
            if response.status == 400 and in_doubt and not _is_spent(response):
                return self._by_tens(search, key, range((search.page - 1) * count, search.page * count), [])
            return self.parse(search, response)

        return self._call(search, key, count, search.page)._replace(then=read)

    def _by_tens(self, search: SearchRequest, key: str | None, ranks: range, rows: list[Row]) -> Call:
        """Gets the results at `ranks`, and adds them to `rows`."""
        page, skipped = divmod(ranks.start, _FREE_COUNT)

        def read(response: Response) -> Found | Call:
            found = self.parse(search, response).rows
            gathered, left = rows + found[skipped:][: len(ranks)], ranks[_FREE_COUNT - skipped :]
            return self._by_tens(search, key, left, gathered) if found and left else Found(gathered)

        return self._call(search, key, _FREE_COUNT, page + 1)._replace(then=read)

    def _call(self, search: SearchRequest, key: str | None, count: int, page: int) -> Call:
        body = {
            "q": self._query(search),
            "num": count,
            "page": page if page > 1 else None,
            "gl": search.country and search.country.lower(),
            "hl": google_language(search) or search.language_code,
            "tbs": search.time_range and f"qdr:{search.time_range[0]}",
        }
        category = self.category(search)
        path = "/search" if category == "general" else f"/{category}"
        return Call(self.address(path), json=body, headers={"X-API-KEY": key})

    def parse(self, search: SearchRequest, response: Response) -> Found:
        data = data_of(response, spent=_is_spent(response))
        # With nothing to list, the echo of the request may be all that there is.
        if data.keys() - {"credits"} == {"searchParameters"}:
            return Found([])
        match self.category(search):
            case "images":
                return Found(
                    rows_from(data.get("images"), url="link", image="imageUrl", thumbnail="thumbnailUrl")
                )
            case "news":
                items, thumbnail = data.get("news"), "imageUrl"
            case _:
                items, thumbnail = data.get("organic"), ""
        return Found(rows_from(items, url="link", snippet="snippet", date="date", thumbnail=thumbnail))

    def _query(self, search: SearchRequest) -> str:
        return with_operators(search.query, site_filters(search), self.max_query_chars, _MAX_WORDS)


def _is_spent(response: Response) -> bool:
    return "credits" in error_field(response, "message").lower()
