"""DuckDuckGo's HTML page, then its Lite page when that one fails."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING
from urllib.parse import unquote

from outrider.engines.base import Engine, Found, Row
from outrider.engines.markup import page, text_of
from outrider.engines.operators import site_filters, with_operators
from outrider.model.attempt import Failure
from outrider.model.call import Call, Response

if TYPE_CHECKING:
    from selectolax.lexbor import LexborHTMLParser, LexborNode

    from outrider.model.search_request import SearchRequest

_HEADERS = {
    # It challenges Firefox's name over Python's TLS, and a form type without a charset.
    "User-Agent": (
        "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) "
        "Chrome/140.0.0.0 Safari/537.36"
    ),
    "Content-Type": "application/x-www-form-urlencoded; charset=utf-8",
    "Sec-Fetch-Dest": "document",
    "Sec-Fetch-Mode": "navigate",
    "Sec-Fetch-Site": "same-origin",
    "Sec-Fetch-User": "?1",
}
_SAFE_SEARCH = {"off": "-2", "moderate": "-1", "strict": "1"}
# The first region listed for a country is its default, and so is the first listed for a language.
_REGIONS = """
us-en uk-en au-en ca-en ca-fr in-en ie-en nz-en za-en sg-en my-en ph-en pk-en id-en il-en th-en vn-en
de-de at-de ch-de ch-fr fr-fr be-fr nl-nl be-nl es-es us-es ar-es cl-es co-es mx-es pe-es it-it br-pt pt-pt
cn-zh tw-tzh hk-tzh jp-jp kr-kr bg-bg hr-hr cz-cs dk-da ee-et fi-fi gr-el hu-hu is-is lv-lv lt-lt no-no pl-pl
ro-ro ru-ru sk-sk sl-sl se-sv tr-tr ua-uk xa-ar""".split()  # noqa: SIM905
_COUNTRY_SPELLING = {"gb": "uk", "sa": "xa", "si": "sl"}
_LANGUAGE_SPELLING = {"ja": "jp", "ko": "kr", "nb": "no", "zh-Hant": "tzh"}
_BANG = re.compile(r"(?<!\S)!\w\S*")
_REDIRECTOR = re.compile(r"(?:(?:https?:)?//(?:\w+\.)?duckduckgo\.com)?/l/\?(?:[^#]*&)?uddg=([^&#]*)")
_NOT_A_RESULT = re.compile(
    r"https?://(?:(?:\w+\.)?duckduckgo\.com/y\.js|(?:www\.)?(?:google\.com/search|bing\.com/aclick))\?"
)
_NOTHING = re.compile(r"No\s+(more\s+)?results(\s+found|\.)")


class DuckDuckGo(Engine):
    abilities = frozenset({"time_range", "safe_search", "language", "region", "domains"})
    max_query_chars = 499
    metered = False
    index = "bing"

    def request(self, search: SearchRequest, key: str | None) -> Call:
        return self._call(search, "html")

    def parse(self, search: SearchRequest, response: Response) -> Found | Call:
        try:
            return _read(response)
        except Failure as failure:
            first = failure
        return self._call(search, "lite")._replace(then=lambda lite: _read_second(lite, first))

    def _call(self, search: SearchRequest, host: str) -> Call:
        url = self.address(f"/{host}/", f"https://{host}.duckduckgo.com")
        form = {
            # An unquoted !bang is answered with a redirect.
            "q": with_operators(
                _BANG.sub(r'"\g<0>"', search.query), site_filters(search), self.max_query_chars
            ),
            "b": "",
            "kl": _region(search),
            "df": search.time_range and search.time_range[0],
            "kp": _SAFE_SEARCH.get(search.safe_search or ""),
        }
        languages = f"{search.language},{search.language_code};q=0.9" if search.language else "en-US,en;q=0.9"
        return Call(url, form=form, headers={**_HEADERS, "Referer": url, "Accept-Language": languages})


def _region(search: SearchRequest) -> str | None:
    country = (search.country or "").lower()
    code = search.language_code or ""
    language = _LANGUAGE_SPELLING.get(search.language or "") or _LANGUAGE_SPELLING.get(code, code)
    local = [region for region in _REGIONS if region[:2] == _COUNTRY_SPELLING.get(country, country)]
    spoken = [region for region in local or _REGIONS if region[3:] == language]
    return next(iter(spoken or local), None)


def _read_second(response: Response, first: Failure) -> Found:
    try:
        return _read(response)
    except Failure as second:
        raise (first if second.outcome == "error" else second) from None


def _read(response: Response) -> Found:
    tree = page(response.body)
    if response.status == 200 and (rows := _html_rows(tree) or _lite_rows(tree)):
        return Found(rows)
    if tree.css_first("#challenge-form, [class*=anomaly-modal]") or response.status in (202, 403, 418):
        raise Failure("blocked", "DuckDuckGo asked for a CAPTCHA or refused this address")
    if response.status != 200:
        raise response.failure()
    if tree.css_first(".no-results, .result--no-result") or _NOTHING.search(text_of(tree.body)):
        return Found([])
    raise Failure("error", "the page has neither results nor a notice that there are none")


def _html_rows(tree: LexborHTMLParser) -> list[Row]:
    return [
        Row(
            url,
            text_of(link),
            text_of(result.css_first(".result__snippet")),
            text_of(result.css_first(".result__extras__url > span:last-child")),
        )
        for result in tree.css("div.result:not(.result--ad), div.web-result:not(.result)")
        if (link := result.css_first("a.result__a")) and (url := _target(link))
    ]


def _lite_rows(tree: LexborHTMLParser) -> list[Row]:
    rows: list[Row] = []
    kept = False
    # A snippet belongs to the link before it, and some links have none.
    for node in tree.css("a.result-link, td.result-snippet, span.timestamp"):
        if node.tag == "a":
            if kept := bool(url := _target(node)) and not _is_sponsored(node):
                rows.append(Row(url, node.text()))
        elif kept:
            text = node.text()
            rows[-1] = rows[-1]._replace(snippet=text) if node.tag == "td" else rows[-1]._replace(date=text)
    return rows


def _is_sponsored(link: LexborNode) -> bool:
    node: LexborNode | None = link
    while node and node.tag != "tr":
        node = node.parent
    return node is not None and "result-sponsored" in (node.attributes.get("class") or "")


def _target(link: LexborNode) -> str | None:
    url = link.attributes.get("href") or ""
    if wrapped := _REDIRECTOR.match(url):
        url = unquote(wrapped[1])
    elif url.startswith("//"):
        url = f"https:{url}"
    return None if _NOT_A_RESULT.match(url) else url
