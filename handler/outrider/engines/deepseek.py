"""DeepSeek's Search API, and a model turn with its `web_search` tool where that API cannot serve."""

from __future__ import annotations

from collections import defaultdict
from functools import partial
from typing import TYPE_CHECKING, Any

from outrider.engines.base import Engine, Found, start_of
from outrider.engines.operators import site_filters, with_operators
from outrider.engines.rows import excerpt, objects_in, rows_from
from outrider.engines.vendor import bearer, data_of
from outrider.model.attempt import Failure
from outrider.model.call import Call, Response

if TYPE_CHECKING:
    from outrider.model.attempt import Outcome
    from outrider.model.search_request import SearchRequest

_SEARCH_API_CHARS = 128
_NO_SUCH_ROUTE = (404, 405, 501)
_MODEL = "deepseek-v4-flash"
_PROMPT = "Search the web once for the query below, then cite each useful result in one short sentence.\n\n"


class DeepSeek(Engine):
    origin = "https://api.deepseek.com"
    abilities = frozenset({"time_range", "language", "domains"})
    needs_key = True
    max_results = 50

    def refusal(self, search: SearchRequest) -> str | None:
        if search.time_range and not _fits(dated := _dated(search)):
            room = _SEARCH_API_CHARS - (len(dated) - len(search.query))
            return f"can filter by time_range only with a query of at most {room} characters"
        return super().refusal(search)

    def request(self, search: SearchRequest, key: str | None) -> Call:
        if not _fits(search.query):
            return self._model_turn(search, key)
        # A hint that does not fit is left out: it is no reason to pay for a model turn.
        hints = site_filters(search) + ([f"lang:{search.language_code}"] if search.language else [])
        return Call(
            self.address("/v1/tools/search"),
            json={
                "query": with_operators(_dated(search), hints, _SEARCH_API_CHARS),
                "count": self.page_size(search),
                "need_content": False,
            },
            headers=bearer(key),
            then=partial(self._parse_or_turn, search, key),
        )

    def parse(self, search: SearchRequest, response: Response) -> Found:
        return Found(rows_from(data_of(response).get("results"), snippet="snippet|summary", date="date"))

    def _parse_or_turn(self, search: SearchRequest, key: str | None, response: Response) -> Found | Call:
        if response.status not in _NO_SUCH_ROUTE:
            return self.parse(search, response)
        if search.time_range:
            detail = "this address has no Search API, and a model turn cannot filter by time_range"
            raise Failure("skipped", detail, blameless=True)
        return self._model_turn(search, key)

    def _model_turn(self, search: SearchRequest, key: str | None) -> Call:
        body = {
            "model": self.model or _MODEL,
            # Every search, thought and word is billed, and only the results are wanted.
            "max_tokens": 1024,
            "thinking": {"type": "disabled"},
            "tools": [{"type": "web_search_20250305", "name": "web_search", "max_uses": 1}],
            "messages": [{"role": "user", "content": [{"type": "text", "text": _PROMPT + search.query}]}],
        }
        headers = {"x-api-key": key, **bearer(key), "anthropic-version": "2023-06-01"}
        return Call(self.address("/anthropic/v1/messages"), json=body, headers=headers, then=_read_turn)


def _fits(query: str) -> bool:
    return len(query) <= _SEARCH_API_CHARS


def _dated(search: SearchRequest) -> str:
    return f"{search.query} after:{start_of(search.time_range)}" if search.time_range else search.query


def _read_turn(response: Response) -> Found:
    """The model's own prose is dropped: it is not a search result."""
    blocks = objects_in(data_of(response).get("content"))
    searches = [block.get("content") for block in blocks if block.get("type") == "web_search_tool_result"]
    if not searches:
        raise Failure("error", "the model answered without searching")
    items = [item for found in searches for item in _objects(found)]
    results = [item for item in items if item.get("type") == "web_search_result"]
    if not results and any(found != [] for found in searches):
        code = next((item["error_code"] for item in items if "error_code" in item), "no reason given")
        outcome: Outcome = "rate_limited" if code == "too_many_requests" else "error"
        blameless = code in ("query_too_long", "invalid_input", "invalid_tool_input")
        raise Failure(outcome, f"the web_search tool failed: {code}", blameless=blameless)
    quoted: defaultdict[str, list[object]] = defaultdict(list)
    for block in blocks:
        for citation in _objects(block.get("citations")):
            if (text := citation.get("cited_text")) not in quoted[url := str(citation.get("url"))]:
                quoted[url].append(text)
    cited = [item | {"quoted": quoted[str(item.get("url"))]} for item in results]
    rows = rows_from(cited, snippet="quoted", date="page_age", tidy=excerpt)
    return Found(rows, note="through a model turn, billed by tokens")


def _objects(value: object) -> list[dict[str, Any]]:
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, dict)]
