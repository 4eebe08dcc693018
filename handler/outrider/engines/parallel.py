"""Parallel: the search API with a key, the hosted MCP server without."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from outrider.engines.base import Engine, Found, Row, objects_in, start_of, with_sites
from outrider.engines.mcp import Tool
from outrider.engines.vendor import SNIPPET_CHARS, data_of, excerpt
from outrider.model.call import Call, Response

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest

_MAX_KEYWORD_CHARS = 200


class Parallel(Engine):
    origin = "https://api.parallel.ai"
    abilities = frozenset({"time_range", "region", "domains"})
    keyless_abilities = frozenset({"domains"})
    max_results = 20

    def request(self, search: SearchRequest, key: str | None) -> Call:
        keywords = _keywords(search.query)
        if not key:
            steered = with_sites(keywords, search.include_domains, _MAX_KEYWORD_CHARS)
            arguments = {"objective": search.query, "search_queries": [steered]}
            url = self.address("/mcp", "https://search.parallel.ai")
            return Tool(url, "web_search", arguments, lambda output: _found(output.data)).call()
        settings = {
            "max_results": self.page_size(search),
            "excerpt_settings": {"max_chars_per_result": SNIPPET_CHARS},
            "location": search.country and search.country.lower(),
            "source_policy": _source_policy(search),
        }
        body = {
            "objective": search.query,
            "search_queries": [keywords],
            # Left out, it is "advanced": five times the price, and seconds slower.
            "mode": "fast",
            "advanced_settings": {name: value for name, value in settings.items() if value},
        }
        return Call(self.address("/v1/search"), json=body, headers={"x-api-key": key})

    def page_size(self, search: SearchRequest) -> int | None:
        return super().page_size(search) if self.keyed else None

    def parse(self, search: SearchRequest, response: Response) -> Found:
        return _found(data_of(response))


def _keywords(query: str) -> str:
    """The words that fit. The objective carries the whole query."""
    if len(query) <= _MAX_KEYWORD_CHARS:
        return query
    return query[: _MAX_KEYWORD_CHARS + 1].rpartition(" ")[0] or query[:_MAX_KEYWORD_CHARS]


def _source_policy(search: SearchRequest) -> dict[str, Any]:
    policy: dict[str, Any] = {"after_date": start_of(search.time_range)} if search.time_range else {}
    # Given both lists, it ignores the second.
    if domains := search.include_domains or search.exclude_domains:
        name = "include_domains" if search.include_domains else "exclude_domains"
        policy[name] = [domain if "." in domain else f".{domain}" for domain in domains]
    return policy


def _found(data: object) -> Found:
    items = objects_in(data.get("results") if isinstance(data, dict) else None)
    return Found(
        [
            Row(item.get("url"), item.get("title"), excerpt(item.get("excerpts")), item.get("publish_date"))
            for item in items
        ]
    )
