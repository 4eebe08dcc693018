"""Jina's search, which needs a key, and its reader, which does not."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from outrider.engines.base import Engine, Found, PageRequest, Reading
from outrider.engines.locales import google_language
from outrider.engines.operators import site_filters, with_operators
from outrider.engines.readings import object_with, reading, unread
from outrider.engines.rows import rows_from
from outrider.engines.vendor import bearer, data_of, error_field
from outrider.model.call import Call, Response

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest

# Without DNT, it keeps what it was asked for.
_HEADERS = {"Accept": "application/json", "DNT": "1"}
_PAGE_STATUS = re.compile(r"Target URL returned error (\d{3})")
# A page that it may not or cannot read. It refuses a key with 401, 402 and 429.
_ABOUT_THE_PAGE = (403, 409, 413, 422, 451)


class Jina(Engine):
    origin = "https://s.jina.ai"
    abilities = frozenset({"page", "language", "region", "domains"})
    categories = frozenset({"news", "images"})
    max_results = 20
    needs_key = True

    def request(self, search: SearchRequest, key: str | None) -> Call:
        category = self.category(search)
        params: dict[str, str | int | None] = {
            "q": with_operators(search.query, site_filters(search), self.max_query_chars),
            "num": self.page_size(search),
            "page": search.page if search.page > 1 else None,
            "type": None if category == "general" else category,
            "gl": search.country and search.country.lower(),
            "hl": google_language(search),
        }
        # Otherwise it reads every result's page, and bills for the text.
        headers = {**_HEADERS, **bearer(key), "X-Respond-With": "no-content"}
        return Call(self.address("/"), params, headers=headers)

    def parse(self, search: SearchRequest, response: Response) -> Found:
        if error_field(response, "message").startswith("No search results available"):
            return Found([])
        picture = {"images": ("imageUrl", ""), "news": ("", "imageUrl")}
        image, thumbnail = picture.get(self.category(search), ("", ""))
        items = data_of(response).get("data")
        return Found(rows_from(items, snippet="description", date="date", image=image, thumbnail=thumbnail))

    def request_page(self, page: PageRequest, key: str | None) -> Call:
        # It is told no time limit, since it would then wait for the page's network to fall idle.
        headers = {**_HEADERS, **bearer(key), "X-No-Cache": "true" if page.fresh else None}
        # In the body, the address arrives exactly as written. In the path, it would be normalised on the way.
        return Call(self.address("/", "https://r.jina.ai"), json={"url": page.url}, headers=headers)

    def parse_page(self, page: PageRequest, response: Response) -> Reading:
        if response.status in _ABOUT_THE_PAGE and (said := error_field(response, "message")):
            raise unread(said)
        data = object_with(data_of(response, keyed=self.keyed).get("data"), "content")
        warning = str(data.get("warning"))
        status = _PAGE_STATUS.search(warning)
        # It says so only of a page with little text.
        if not status and "requiring CAPTCHA" in warning:
            raise unread("it met a CAPTCHA", "blocked")
        published = str(data.get("publishedTime") or "")
        return reading(
            page,
            data.get("url"),
            data["content"],
            status and int(status[1]),
            title=data.get("title"),
            # A date in HTTP's form is the Last-Modified header, which it gives for want of a better one.
            published=None if published.endswith(" GMT") else published,
            description=data.get("description"),
        )
