"""Bing's result page."""

from __future__ import annotations

import base64
import re
from typing import TYPE_CHECKING
from urllib.parse import unquote

from outrider.engines.base import Engine, Found, Row
from outrider.engines.markup import page, text_of
from outrider.model.attempt import Failure
from outrider.model.call import Call, Response
from outrider.support.terms import on_topic

if TYPE_CHECKING:
    from selectolax.lexbor import LexborNode

    from outrider.model.search_request import SearchRequest

_BROWSER = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"
_OWN = r"(?:(?:https?:)?//(?:\w+\.)?bing\.com)?"
_REDIRECTOR = re.compile(_OWN + r"/ck/a\?(?:[^#]*&)?u=a1([^&#]*)")
_AD = re.compile(_OWN + r"/aclick\?")


class Bing(Engine):
    origin = "https://www.bing.com"
    abilities = frozenset({"safe_search", "language", "region"})
    metered = False
    index = "bing"

    def request(self, search: SearchRequest, key: str | None) -> Call:
        language = search.language_code
        market = f"{language}-{search.country}" if language and search.country else None
        return Call(
            self.address("/search"),
            {"q": search.query, "mkt": market, "adlt": search.safe_search},
            headers={
                "User-Agent": _BROWSER,
                "Accept-Language": f"{market},{language};q=0.9" if market else language,
            },
            # From China it answers at cn.bing.com.
            follow_redirects=True,
        )

    def parse(self, search: SearchRequest, response: Response) -> Found:
        tree = page(response.body)
        rows = [row for item in tree.css("#b_results > li.b_algo") if (row := _row(item))]
        if rows and response.status == 200:
            if not on_topic(search.query, [f"{row.title} {row.snippet} {row.url}" for row in rows]):
                raise Failure("off_topic", "the results have nothing to do with the query", blameless=True)
            return Found(rows)
        if tree.css_first("div.captcha, #turnstile-widget") or response.status in (401, 403):
            raise Failure("blocked", "Bing asked for a CAPTCHA or refused this address")
        if response.status != 200:
            raise response.failure()
        results = tree.css_first("#b_results")
        if results and (results.css_first(".b_no") or "There are no results for" in results.text()):
            return Found([])
        raise Failure("error", "the page has neither results nor a notice that there are none")


def _row(item: LexborNode) -> Row | None:
    link = item.css_first("h2 a")
    if not link or not (url := _target(link.attributes.get("href") or "")):
        return None
    for icon in item.css("span.algoSlug_icon"):
        icon.decompose()
    date = text_of(item.css_first("span.news_dt"))
    snippet = text_of(item.css_first(".b_caption p") or item.css_first("p")).strip()
    return Row(url, link.text(), snippet.removeprefix(date).lstrip("\xa0 ·"), date)


def _target(url: str) -> str | None:
    if wrapped := _REDIRECTOR.match(url):
        try:
            url = base64.urlsafe_b64decode(unquote(wrapped[1]) + "==").decode()
        except ValueError:
            return None
    return None if _AD.match(url) else url
