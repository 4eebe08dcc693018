"""The Brave Search API."""

from __future__ import annotations

import html
import re
from typing import TYPE_CHECKING

from outrider.engines.base import Engine, Found, Row, objects_in
from outrider.engines.vendor import data_of, error_field, site_operators, wants_news, with_hints
from outrider.model.call import Call, Response

if TYPE_CHECKING:
    from outrider.model.attempt import Outcome
    from outrider.model.search_request import SearchRequest

_MAX_WORDS = 50
_LAST_PAGE = 10
# Any other country or language is refused with a 422.
_COUNTRIES = """AR AT AU BE BR CA CH CL CN DE DK ES FI FR GB HK ID IN IT JP KR MX MY NL NO NZ PH PL PT RU
SA SE TR TW US ZA""".split()  # noqa: SIM905
_LANGUAGES = """ar bg bn ca cs da de en es et eu fi fr gl gu he hi hr hu is it kn ko lt lv ml mr ms nb nl pa
pl ro ru sk sl sr sv ta te th tr uk vi""".split()  # noqa: SIM905
# The status does not tell these apart from a refused query or a brief rate limit.
_CODES: dict[str, Outcome] = {
    "SUBSCRIPTION_TOKEN_INVALID": "auth",
    "QUOTA_LIMITED": "quota",
    "USAGE_LIMIT_EXCEEDED": "quota",
}
_MARKUP = re.compile(r"</?strong>|(&#?\w{1,32};)")


class Brave(Engine):
    origin = "https://api.search.brave.com"
    abilities = frozenset({"page", "time_range", "safe_search", "language", "region", "domains"})
    categories = frozenset({"news"})
    max_query_chars = 400
    needs_key = True
    max_results = 20

    def refusal(self, search: SearchRequest) -> str | None:
        if len(search.query.split()) > _MAX_WORDS:
            return f"takes queries of at most {_MAX_WORDS} words"
        if search.page > _LAST_PAGE:
            return f"cannot give a page past {_LAST_PAGE}"
        return super().refusal(search)

    def request(self, search: SearchRequest, key: str | None) -> Call:
        params: dict[str, str | int | None] = {
            "q": with_hints(search.query, site_operators(search, "NOT "), self._fits),
            "count": self.page_size(search),
            # In pages, not results.
            "offset": search.page - 1 or None,
            "freshness": search.time_range and f"p{search.time_range[0]}",
            "safesearch": search.safe_search,
            "country": search.country if search.country in _COUNTRIES else None,
            "search_lang": _language(search),
        }
        headers = {"X-Subscription-Token": key, "Accept": "application/json"}
        if wants_news(search):
            return Call(self.address("/res/v1/news/search"), params, headers=headers)
        params |= {"result_filter": "web", "text_decorations": "false"}
        return Call(self.address("/res/v1/web/search"), params, headers=headers)

    def parse(self, search: SearchRequest, response: Response) -> Found:
        outcome = _CODES.get(error_field(response, "code"))
        data = data_of(response, {response.status: outcome} if outcome else None)
        if data.get("type") == "search" and data.get("web") is None:
            return Found([])
        group = data if wants_news(search) else data.get("web")
        return Found(
            [
                Row(
                    item.get("url"),
                    _plain(item.get("title")),
                    _plain(item.get("description")),
                    item.get("page_age"),
                )
                for item in objects_in(group.get("results") if isinstance(group, dict) else None)
            ]
        )

    def _fits(self, query: str) -> bool:
        return len(query) <= self.max_query_chars and len(query.split()) <= _MAX_WORDS


def _language(search: SearchRequest) -> str | None:
    match search.language_code:
        case "zh":
            tag = search.language or ""
            traditional = "Hant" in tag or ("Hans" not in tag and search.country in ("TW", "HK", "MO"))
            return "zh-hant" if traditional else "zh-hans"
        case "pt":
            return "pt-pt" if search.country == "PT" else "pt-br"
        case "ja":
            return "jp"
        case "no":
            return "nb"
        case code:
            return code if code in _LANGUAGES else None


def _plain(text: object) -> str:
    """Titles come unescaped, so all but the highlight and whole entities is the page's own text."""
    return _MARKUP.sub(lambda found: html.unescape(found[1] or ""), text) if isinstance(text, str) else ""
