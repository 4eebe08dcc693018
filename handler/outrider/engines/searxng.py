"""SearXNG's JSON API, in today's dialect and in that of its predecessor, searx."""

from __future__ import annotations

import re
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from yarl import URL

from outrider.engines.base import Engine, Found, Row
from outrider.engines.operators import site_filters, with_operators
from outrider.engines.rows import at, objects_in, plain, rows_from
from outrider.engines.searxng_checks import engines_down, outage, sources_of, verified
from outrider.engines.vendor import bearer
from outrider.model.attempt import Failure
from outrider.model.call import Call, Response
from outrider.support.patterns import pattern

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest

# An instance's limiter refuses requests that lack these. Any one language here would become the search's.
_HEADERS = {"Accept": "application/json, text/html;q=0.9", "Accept-Language": "*"}
_SAFE_SEARCH = {"off": 0, "moderate": 1, "strict": 2}
_SCRIPT_COUNTRY = {"zh-Hans": "CN", "zh-Hant": "TW"}
# Words that an instance would take as commands and remove: !engine, !!bang, ?engine, :language, <timeout.
_COMMAND = pattern(r"(?<!\S)(?:!!?\w|[?:][^\W\d]|<\d)\S*")
_MOST_HINTS, _MOST_HINT_CHARS = 50, 2000
_CONFIG_HOLDS_S = 300
_FLASKS_403 = b"the permission to access the requested resource"
LIMITER_ADVICE = "allows four JSON searches an hour, unless this address is in pass_ip in its limiter.toml"


class SearXNG(Engine):
    abilities = frozenset({"page", "time_range", "safe_search", "sources", "language", "domains"})
    categories = None
    metered = False

    def request(self, search: SearchRequest, key: str | None) -> Call:
        then = partial(self._parse_and_verify, search, key)
        return Call(self._base + "/search", self.parameters(search), headers=_headers(key), then=then)

    def parameters(self, search: SearchRequest) -> dict[str, str | int | None]:
        country = search.country or _SCRIPT_COUNTRY.get(search.language or "")
        language, sources = search.language_code, sources_of(search)
        return {
            "q": with_operators(self.query(search), site_filters(search), self.max_query_chars),
            "format": "json",
            "pageno": search.page if search.page > 1 else None,
            "language": f"{language}-{country}" if language and country else language,
            "time_range": search.time_range,
            "safesearch": _SAFE_SEARCH.get(search.safe_search or ""),
            "engines": ",".join(sources) or None,
            # Given both, an instance searches their union.
            "categories": None if sources else ",".join(search.categories) or None,
        }

    def query(self, search: SearchRequest) -> str:
        return _COMMAND.sub(lambda command: f'"{command[0]}"', search.query)

    def parse(self, search: SearchRequest, response: Response) -> Found:
        self.check(response)
        data = response.data()
        items = objects_in(data.get("results"))
        rows = _rows([item for item in items if item.get("url")], self.category(search))
        lists = {name: value for name, value in data.items() if isinstance(value, list)}
        down = ", ".join(engines_down(data).values())
        # Infoboxes and plug-ins' answers are there even when the web's engines are all down.
        if down and not rows and search.page == 1:
            raise outage(down)
        # No filter can be checked on an infobox.
        is_filtered = search.include_domains or search.exclude_domains or search.safe_search == "strict"
        answer = _answer(lists, with_boxes=not is_filtered)
        if items and not rows and not answer:
            raise Failure("error", "none of its results has a link", blameless=True)
        hints = [*lists.get("corrections", ()), *lists.get("suggestions", ())][:_MOST_HINTS]
        hints = [plain(hint, _MOST_HINT_CHARS) for hint in hints if isinstance(hint, str)]
        return Found(rows, answer, tuple(hints), f"without {down}" if down else None, bool(down))

    def _parse_and_verify(self, search: SearchRequest, key: str | None, response: Response) -> Found | Call:
        def config() -> Call:
            return self.config(key)._replace(reuse_s=_CONFIG_HOLDS_S)

        return verified(search, self.parse(search, response), response, config)

    def check(self, response: Response) -> None:
        """Raises for the statuses that have a known cure."""
        if response.status == 403:
            cure = "add json to search.formats in the instance's settings.yml"
            if response.is_from_a_firewall and _FLASKS_403 not in response.body:
                detail = f"HTTP 403: a firewall refused this query; if all are refused, {cure}"
                raise Failure("blocked", detail, blameless=True, cause="advised")
            raise Failure("error", f"HTTP 403: JSON is probably switched off; {cure}", cause="advised")
        if response.status == 401:
            detail = "HTTP 401: give the right password in the url, as https://user:password@host"
            raise Failure("auth", detail, cause="advised")
        if response.status == 404:
            detail = "HTTP 404: check the url, and its sub-path if the instance has one"
            raise Failure("error", detail, cause="advised")
        if response.status == 429:
            raise _limited(response)
        if 300 <= response.status < 400:
            front_page = URL(f"{self._base}/")
            target = front_page.join(URL(response.headers.get("Location", "search")))
            # The limiter sends a client that it suspects to the front page.
            if target in (front_page, front_page.with_path("/")):
                raise _limited(response)
            cure = "a !!bang does that; if the instance has moved, change its url"
            # The full target may hold the query.
            detail = f"redirected to {target.origin()}, which is never followed: {cure}"
            raise Failure("error", detail, blameless=True, cause="advised")

    def config(self, key: str | None) -> Call:
        return Call(self._base + "/config", headers=_headers(key))

    def blank_search(self, key: str | None, *, as_json: bool) -> Call:
        """Nothing is searched. With `as_json` it shows whether JSON is on, but a limiter counts it."""
        return Call(self._base + "/search", {"format": "json"} if as_json else None, headers=_headers(key))

    @cached_property
    def _base(self) -> str:
        # People paste the address of the search page as often as the instance's own.
        return re.sub(r"(?<!/)/search$", "", self.address(""))


def _limited(response: Response) -> Failure:
    detail = f"HTTP {response.status}: if this is the instance's limiter, it {LIMITER_ADVICE}"
    return Failure("rate_limited", detail, retry_after=response.retry_after(), cause="advised")


def _headers(key: str | None) -> dict[str, str | None]:
    return {**_HEADERS, **bearer(key)}


def _rows(items: list[dict[str, Any]], category: str) -> list[Row]:
    """Other results than images can have an img_src too, which only decorates them."""
    thumbnail = "" if category == "general" else "thumbnail|img_src"
    rows = rows_from(items, snippet="content", date="pubdate|publishedDate", thumbnail=thumbnail)
    return [
        row._replace(image=item.get("img_src"), thumbnail=at(item, "thumbnail_src|thumbnail"))
        if category == "images" or item.get("template") == "images.html"
        else row
        for row, item in zip(rows, items, strict=True)
    ]


def _answer(lists: dict[str, list[Any]], *, with_boxes: bool) -> str | None:
    """The plug-ins' answers, and then the infoboxes."""
    texts = []
    for answer in lists.get("answers", ()):
        if not isinstance(answer, dict):
            texts.append(answer)
            continue
        texts.append(answer.get("answer"))
        if isinstance(translations := answer.get("translations"), list):
            texts += [each.get("text") for each in translations if isinstance(each, dict)]
        if isinstance(weather := answer.get("current"), dict):
            texts.append(weather.get("summary"))
    for box in lists.get("infoboxes", ()) if with_boxes else ():
        if isinstance(box, dict) and isinstance(content := box.get("content"), str) and content.strip():
            heading = box.get("infobox") or box.get("title")
            texts.append(f"{heading}: {content}" if heading else content)
    texts = [text for text in texts if isinstance(text, str) and text.strip()]
    return (plain("\n".join(dict.fromkeys(texts))) or None) if texts else None
