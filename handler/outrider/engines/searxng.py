"""SearXNG's JSON API, in today's dialect and in that of its predecessor, searx."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from yarl import URL

from outrider.engines.base import Engine, Found, Row, objects_in, with_sites
from outrider.model.attempt import Failure
from outrider.model.call import Call, Response

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest

# An instance's limiter refuses requests that lack these. Any one language here would become the search's.
_HEADERS = {"Accept": "application/json, text/html;q=0.9", "Accept-Language": "*"}
_SAFE_SEARCH = {"off": 0, "moderate": 1, "strict": 2}
_SCRIPT_COUNTRY = {"zh-Hans": "CN", "zh-Hant": "TW"}
# Words that an instance would take as commands and remove: !engine, !!bang, ?engine, :language, <timeout.
_COMMAND = re.compile(r"(?<!\S)(?:!!?\w|[?:][^\W\d]|<\d)\S*")
_REFUSED = re.compile("captcha|denied|too many|suspended", re.IGNORECASE)


class SearXNG(Engine):
    abilities = frozenset({"page", "time_range", "safe_search", "sources", "language", "domains"})
    categories = None
    metered = False

    def request(self, search: SearchRequest, key: str | None) -> Call:
        return self._call("/search", self.parameters(search), key)

    def parameters(self, search: SearchRequest) -> dict[str, str | int | None]:
        country = search.country or _SCRIPT_COUNTRY.get(search.language or "")
        language = search.language_code
        return {
            "q": with_sites(self.query(search), search.include_domains, self.max_query_chars),
            "format": "json",
            "pageno": search.page if search.page > 1 else None,
            "language": f"{language}-{country}" if language and country else language,
            "time_range": search.time_range,
            "safesearch": _SAFE_SEARCH.get(search.safe_search or ""),
            "engines": ",".join(search.sources) or None,
            # Given both, an instance searches their union.
            "categories": None if search.sources else ",".join(search.categories) or None,
        }

    def query(self, search: SearchRequest) -> str:
        return _COMMAND.sub(r'"\g<0>"', search.query)

    def parse(self, search: SearchRequest, response: Response) -> Found:
        self.check(response)
        data = response.data()
        items = objects_in(data.get("results"))
        rows = [
            Row(url, item.get("title"), item.get("content"), item.get("pubdate") or item.get("publishedDate"))
            for item in items
            if (url := item.get("url"))
        ]
        down = ", ".join(_engines_down(data))
        # Infoboxes and plug-ins' answers are there even when the web's engines are all down.
        if down and not rows:
            detail = f"no results, and its engines failed: {down}"
            raise Failure("blocked" if _REFUSED.search(down) else "error", detail, blameless=True)
        boxes = [] if search.include_domains or search.exclude_domains else _infoboxes(data)
        answer = "\n".join(dict.fromkeys([*_answers(data), *boxes])) or None
        if items and not rows and not answer:
            raise Failure("error", "none of its results has a link", blameless=True)
        hints = (
            hint for hint in _list(data, "corrections") + _list(data, "suggestions") if isinstance(hint, str)
        )
        return Found(rows, answer, tuple(hints), f"without {down}" if down else None, degraded=bool(down))

    def check(self, response: Response) -> None:
        """Raises for the statuses that have a known cure."""
        if response.status == 403:
            cure = "add json to search.formats in the instance's settings.yml"
            raise Failure("error", f"HTTP 403: JSON is probably switched off; {cure}")
        if response.status == 401:
            raise Failure(
                "auth", "HTTP 401: give the right password in the url, as https://user:password@host"
            )
        if response.status == 404:
            raise Failure("error", "HTTP 404: check the url, and its sub-path if the instance has one")
        if response.status == 429:
            cure = "if this is the instance's limiter, add this address to its pass_ip"
            raise Failure("rate_limited", f"HTTP 429: {cure}", retry_after=response.retry_after())
        if 300 <= response.status < 400:
            # The full target may hold the query.
            target = URL(self.address("/")).join(URL(response.headers.get("Location", ""))).origin()
            cure = "a !!bang does that; if the instance has moved, change its url"
            raise Failure("error", f"redirected to {target}, which is never followed: {cure}", blameless=True)

    def probes(self, key: str | None) -> tuple[Call, Call]:
        """Asks for the version, and whether JSON is on. Without a query, nothing is searched or spent."""
        return self._call("/config", None, key), self._call("/search", {"format": "json"}, key)

    def _call(self, path: str, params: dict[str, str | int | None] | None, key: str | None) -> Call:
        # People paste the address of the search page as often as the instance's own.
        base = re.sub(r"(?<!/)/search$", "", self.address(""))
        return Call(base + path, params, headers={**_HEADERS, "Authorization": key and f"Bearer {key}"})


def _list(data: dict[str, Any], name: str) -> list[Any]:
    value = data.get(name)
    return value if isinstance(value, list) else []


def _answers(data: dict[str, Any]) -> Iterator[str]:
    texts = []
    for answer in _list(data, "answers"):
        if not isinstance(answer, dict):
            texts.append(answer)
            continue
        texts.append(answer.get("answer"))
        texts += [each.get("text") for each in _list(answer, "translations") if isinstance(each, dict)]
        if isinstance(weather := answer.get("current"), dict):
            texts.append(weather.get("summary"))
    return (text for text in texts if isinstance(text, str) and text.strip())


def _infoboxes(data: dict[str, Any]) -> Iterable[str]:
    for box in _list(data, "infoboxes"):
        if isinstance(box, dict) and isinstance(content := box.get("content"), str) and content.strip():
            heading = box.get("infobox") or box.get("title")
            yield f"{heading}: {content}" if heading else content


def _engines_down(data: dict[str, Any]) -> Iterator[str]:
    for entry in _list(data, "unresponsive_engines"):
        yield f"{entry[0]} ({entry[1]})" if isinstance(entry, list) and len(entry) > 1 else str(entry)
    for entry in _list(data, "suspended_engines"):
        if isinstance(entry, dict):
            yield f"{entry.get('engine')} (suspended: {entry.get('reason')})"
