"""Tavily's search API, with a key or through its keyless mode."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from outrider.engines.base import Engine, Found, PageRequest, Reading, objects_in, rows_from
from outrider.engines.vendor import data_of, error_field, reading, unread
from outrider.model.attempt import Failure
from outrider.model.call import Call, Response

if TYPE_CHECKING:
    from outrider.model.attempt import Outcome
    from outrider.model.search_request import SearchRequest

# Tavily takes a country's English name. It only boosts, so the rarer ones are left out.
_COUNTRIES = {
    "AR": "argentina", "AT": "austria", "AU": "australia", "BE": "belgium", "BR": "brazil", "CA": "canada",
    "CH": "switzerland", "CL": "chile", "CN": "china", "CO": "colombia", "DE": "germany", "DK": "denmark",
    "EG": "egypt", "ES": "spain", "FI": "finland", "FR": "france", "GB": "united kingdom", "GR": "greece",
    "ID": "indonesia", "IE": "ireland", "IL": "israel", "IN": "india", "IT": "italy", "JP": "japan",
    "KR": "south korea", "MX": "mexico", "MY": "malaysia", "NG": "nigeria", "NL": "netherlands",
    "NO": "norway", "NZ": "new zealand", "PH": "philippines", "PL": "poland", "PT": "portugal",
    "RU": "russia", "SA": "saudi arabia", "SE": "sweden", "SG": "singapore", "TH": "thailand",
    "TR": "turkey", "TW": "taiwan", "UA": "ukraine", "US": "united states", "VN": "vietnam",
    "ZA": "south africa",
}  # fmt: skip


class Tavily(Engine):
    origin = "https://api.tavily.com"
    abilities = frozenset({"time_range", "safe_search", "language", "region", "domains"})
    keyless_abilities = abilities - {"safe_search"}
    categories = frozenset({"news", "finance"})
    max_query_chars = 400
    max_results = 20

    def request(self, search: SearchRequest, key: str | None) -> Call:
        topics = (name for name in ("general", "news", "finance") if name in search.categories)
        topic = next(topics, "general")
        language = search.language_code or ""
        body = {
            "query": search.query,
            "max_results": self.page_size(search),
            # One credit, where "advanced" takes two.
            "search_depth": "basic",
            "topic": None if topic == "general" else topic,
            "time_range": search.time_range,
            "language": language if len(language) == 2 else None,
            "country": _COUNTRIES.get(search.country or "") if topic == "general" else None,
            "safe_search": search.safe_search == "strict" or None,
            "include_domains": search.include_domains or None,
            "exclude_domains": search.exclude_domains or None,
        }
        return Call(self.address("/search"), json=body, headers=_headers(key))

    def parse(self, search: SearchRequest, response: Response) -> Found:
        if response.status == 403 and search.safe_search == "strict":
            # The key may be sound: only some plans include the filter.
            raise Failure("error", response.failure().detail, blameless=True)
        data = self._data(response)
        return Found(rows_from(data.get("results"), "url", "title", "content", "published_date"))

    def request_page(self, page: PageRequest, key: str | None) -> Call:
        body = {
            "urls": [page.url],
            "extract_depth": "basic",
            "format": "markdown",
            "timeout": min(max(round(page.timeout_s), 1), 60),
        }
        return Call(self.address("/extract"), json=body, headers=_headers(key))

    def parse_page(self, page: PageRequest, response: Response) -> Reading:
        data = self._data(response)
        for item in objects_in(data.get("results")):
            return reading(page, item.get("url"), item.get("raw_content"), title=item.get("title"))
        raise unread(next((item.get("error") for item in objects_in(data.get("failed_results", []))), None))

    def _data(self, response: Response) -> dict[str, Any]:
        capped = error_field(response, "code").endswith("_cap_reached")
        statuses: dict[int, Outcome] = {
            432: "quota",
            433: "quota",
            429: "quota" if capped else "rate_limited",
        }
        return data_of(response, statuses, keyed=self.keyed)


def _headers(key: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {key}"} if key else {"X-Tavily-Access-Mode": "keyless"}
