"""Tavily's search and extract APIs, with a key or through its keyless mode."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from outrider.engines.base import Engine, Found, PageRequest, Reading
from outrider.engines.locales import two_letter_language
from outrider.engines.readings import reading, seconds, unread
from outrider.engines.rows import excerpt, objects_in, rows_from
from outrider.engines.vendor import bearer, data_of, error_field, or_without
from outrider.model.attempt import Failure
from outrider.model.call import Call, Response

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest

# Tavily takes a country's English name. It only boosts, so the rarer ones are left out.
COUNTRIES = {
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
    categories = frozenset({"news", "finance", "images"})
    max_query_chars = 400
    max_results = 20

    def refusal(self, search: SearchRequest) -> str | None:
        # Images come beside the results, and nothing says that the filters reach them.
        if self.category(search) == "images" and (search.time_range or search.safe_search == "strict"):
            return "cannot filter images by time_range or safe_search"
        return super().refusal(search)

    def request(self, search: SearchRequest, key: str | None) -> Call:
        category = self.category(search)
        topic = category if category in ("news", "finance") else None
        body = {
            "query": search.query,
            "max_results": self.page_size(search),
            # One credit, where "advanced" takes two.
            "search_depth": "basic",
            "topic": topic,
            "include_images": category == "images" or None,
            "include_image_descriptions": category == "images" or None,
            "time_range": search.time_range,
            "language": two_letter_language(search),
            "country": None if topic else COUNTRIES.get(search.country or ""),
            "safe_search": search.safe_search == "strict" or None,
            "include_domains": _domains(search.include_domains),
            "exclude_domains": _domains(search.exclude_domains),
        }
        call = Call(self.address("/search"), json=body, headers=_headers(key))
        # It refuses a list in which it knows no suffix. The core then does all the filtering.
        lists = ("include_domains", "exclude_domains")
        return or_without(call, lists, b"_domains are invalid", partial(self.parse, search))

    def parse(self, search: SearchRequest, response: Response) -> Found:
        if response.status == 403 and search.safe_search == "strict":
            # The key may be sound.
            detail = f"{response.failure().detail}; only some of its plans include safe_search=strict"
            raise Failure("error", detail, blameless=True, cause="advised")
        data = self._data(response)
        if self.category(search) != "images":
            return Found(
                rows_from(data.get("results"), snippet="content", date="published_date", tidy=excerpt)
            )
        # It names no page for an image, and gives a bare link for one that it has not described.
        images = data.get("images")
        if isinstance(images, list):
            images = [{"url": each} if isinstance(each, str) else each for each in images]
        return Found(rows_from(images, title="description", image="url"))

    def request_page(self, page: PageRequest, key: str | None) -> Call:
        body = {
            "urls": [page.url],
            "extract_depth": "basic",
            "format": "markdown",
            "timeout": seconds(page, 60),
        }
        return Call(self.address("/extract"), json=body, headers=_headers(key))

    def parse_page(self, page: PageRequest, response: Response) -> Reading:
        data = self._data(response)
        for item in objects_in(data.get("results")):
            return reading(page, item.get("url"), item.get("raw_content"), title=item.get("title"))
        raise unread(next((item.get("error") for item in objects_in(data.get("failed_results", []))), None))

    def _data(self, response: Response) -> dict[str, Any]:
        spent = response.status in (432, 433) or "_cap_reached" in error_field(response, "code", "error")
        return data_of(response, keyed=self.keyed, spent=spent)


def _domains(hosts: tuple[str, ...]) -> list[str] | None:
    """It takes a bare suffix only as a wildcard."""
    return [host if "." in host else f"*.{host}" for host in hosts] or None


def _headers(key: str | None) -> dict[str, str | None]:
    return bearer(key) if key else {"X-Tavily-Access-Mode": "keyless"}
