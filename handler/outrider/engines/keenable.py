"""Keenable's search and fetch APIs, with a key or through its public endpoints."""

from __future__ import annotations

import contextlib
from datetime import UTC, datetime
from functools import partial
from typing import TYPE_CHECKING, Any

from outrider.engines.base import Engine, Found, PageRequest, Reading, start_of
from outrider.engines.readings import PAGE_CHARS, object_with, reading, unread
from outrider.engines.rows import excerpt, rows_from
from outrider.engines.vendor import EXCERPT_CHARS, data_of, error_field, or_without
from outrider.model.attempt import Failure, Outcome
from outrider.model.call import Call, Response

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest

# Its statuses do not tell a page's trouble from the caller's, and its codes do.
_PAGE_STATUSES = {"page_not_found": 404, "target_blocked": 403, "target_rate_limited": 429}
_PAGE_FAILURES: dict[str, Outcome] = {
    "target_timeout": "timeout",
    "target_unreachable": "error",
    "private_url_not_allowed": "error",
}
# Limits on keyless calls about one site, which say nothing of the next call.
_ONE_SITE = ("public_domain_requires_api_key", "public_rate_limit_domain")


class Keenable(Engine):
    origin = "https://api.keenable.ai"
    abilities = frozenset({"time_range", "domains"})
    max_results = 50
    max_domains = 1000

    def keeps_to_domains(self, search: SearchRequest) -> bool:
        return len(search.include_domains) <= 1 and super().keeps_to_domains(search)

    def request(self, search: SearchRequest, key: str | None) -> Call:
        included = self.included(search)
        body = {
            "query": search.query,
            "max_results": self.page_size(search),
            "snippet_max_length": EXCERPT_CHARS,
            # Cards are Keenable's own pages, and their links expire within a day.
            "disable_cards": True,
            "site": included and included[0],
            "exclude_domains": self.excluded(search),
            "published_after": start_of(search.time_range),
        }
        # These two are newer than its released Python client.
        newer = ("disable_cards", "exclude_domains")
        call = self._call("/v1/search", key)._replace(json=body)
        return or_without(call, newer, b"unknown_parameter", partial(self.parse, search))

    def parse(self, search: SearchRequest, response: Response) -> Found:
        items = self._data(response).get("results")
        rows = rows_from(items, snippet="snippet", date="published_at", tidy=excerpt)
        return Found([row._replace(date=_date(row.date)) for row in rows])

    def request_page(self, page: PageRequest, key: str | None) -> Call:
        # Left to itself, it reads only what it has indexed, and only the first 50,000 characters.
        params: dict[str, str | int] = {"url": page.url, "live": "true", "max_chars": PAGE_CHARS}
        return self._call("/v1/fetch", key)._replace(params=params)

    def parse_page(self, page: PageRequest, response: Response) -> Reading:
        code = error_field(response, "code")
        if code in _PAGE_STATUSES:
            return Reading(page.url, status=_PAGE_STATUSES[code])
        if code in _PAGE_FAILURES or error_field(response, "type") == "target_error":
            raise unread(code, _PAGE_FAILURES.get(code, "error"))
        data = object_with(self._data(response), "url", "content")
        if data.get("truncated"):
            raise unread("it sent only the start")
        facts = {name: data.get(name) for name in ("title", "author", "description")}
        return reading(page, data["url"], data["content"], published=_date(data.get("published_at")), **facts)

    def _call(self, path: str, key: str | None) -> Call:
        if key:
            return Call(self.address(path), headers={"X-API-Key": key})
        return Call(self.address(f"{path}/public"), headers={"X-Keenable-Title": "Outrider"})

    def _data(self, response: Response) -> dict[str, Any]:
        code = error_field(response, "code")
        if code in _ONE_SITE:
            detail = "it limits calls about this site that have no key; set one"
            raise Failure("error", detail, blameless=True, cause="advised")
        return data_of(response, keyed=self.keyed, spent=code == "public_rate_limit_hourly")


def _date(written: object) -> object:
    """It gives ISO 8601 or Unix time. A number of under nine digits is a year or a compact date."""
    if str(written).partition(".")[0].isdecimal():
        with contextlib.suppress(ValueError, OverflowError, OSError):
            if (seconds := float(str(written))) >= 1e8:
                seconds /= 1000 if seconds >= 1e11 else 1
                return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")
    return written
