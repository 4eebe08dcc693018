"""The Wayback Machine's newest good copy of any page."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from outrider.fetch.readers.sites.base import Content, Reply, Request, Site, Steps
from outrider.model.attempt import Failure
from outrider.support.dates import utc_time
from outrider.support.patterns import pattern

if TYPE_CHECKING:
    from yarl import URL

_COPY = pattern(r"https?://[^/]+/web/[0-9]+id_/(https?://.+)")
_DATE = "Memento-Datetime"


class Archive(Site):
    api = "https://web.archive.org"
    example = "https://example.com/"
    # The archive asks for at most 80% of its 600 a minute.
    per_second = 8

    def read(self, url: URL) -> Steps[Content]:
        reply = yield self._copy(time.strftime("%Y%m%d%H%M%S", time.gmtime()), url)
        if reply.status != 200 and _DATE in reply.headers:
            # The newest copy of a page that has gone is often of its error page.
            search = {"url": str(url), "output": "json", "fl": "timestamp", "filter": "statuscode:200"}
            found = yield Request(f"{self.api}/cdx/search/cdx", {**search, "limit": -1, "fastLatest": "true"})
            # The first row names the columns.
            if rows := found.json()[1:]:
                reply = yield self._copy(str(int(rows[-1][0])), url)
        if reply.status == 404 or (reply.status != 200 and _DATE in reply.headers):
            raise Failure("empty", "the Wayback Machine has no good copy")
        if not (moment := utc_time(reply.check().headers.get(_DATE))):
            raise Failure("error", "the reply has no date, so it is not a copy")
        original = _COPY.fullmatch(reply.url)
        return Content(
            reply.body,
            reply.headers.get("Content-Type", ""),
            note=f"This is the Wayback Machine's copy of {moment[:10]}, not the live page.",
            whole=reply.whole,
            url=original[1] if original else "",
        )

    def rest_after(self, reply: Reply) -> Failure | None:
        if reply.status != 429 or _DATE in reply.headers:
            return None
        return Failure("rate_limited", "HTTP 429", retry_after=reply.as_response().retry_after() or 60)

    def _copy(self, moment: str, url: URL) -> Request:
        """It redirects to the copy nearest that moment. `id_` asks for the page as it was sent."""
        return Request(f"{self.api}/web/{moment}id_/{url}")
