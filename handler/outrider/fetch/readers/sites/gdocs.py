"""A Google document, sheet or deck that is shared by link, from its export address."""

from __future__ import annotations

from typing import TYPE_CHECKING

from aiohttp import content_disposition_filename, parse_content_disposition

from outrider.fetch.readers.sites.base import Content, Request, Site, Steps
from outrider.model.attempt import Failure
from outrider.support.patterns import pattern

if TYPE_CHECKING:
    from yarl import URL

# A published file, /d/e/ID/pub, is an ordinary page. An export address is already what we would ask for.
_FILE = pattern(
    r"(?:/a/[^/]+)?/(document|spreadsheets|presentation)(?:/u/[0-9]+)?/d/([A-Za-z0-9_-]{20,})"
    r"(?:/(?:edit|view|preview|htmlview|mobilebasic|present|htmlpresent|copy)?)?/?"
)
_FORMATS = {"document": "docx", "spreadsheets": "xlsx", "presentation": "pptx"}
_ONE_TAB = "This is one tab of the sheet. Without gid, its address gives them all."


class GoogleDocs(Site):
    api = "https://docs.google.com"
    takes_token = has_quota = False
    example = "https://docs.google.com/spreadsheets/d/1BxiMVs0XRA5nFMdKvBdBZjgmUUqptlbs74OgvE2upms/edit"

    def takes(self, url: URL) -> bool:
        return bool(_FILE.fullmatch(url.path))

    def lacks(self, url: URL) -> str:
        return "the file's text"

    def read(self, url: URL) -> Steps[Content]:
        file = _FILE.fullmatch(url.path)
        assert file
        kind, name = file.groups()
        chosen = url.with_query(url.raw_fragment).query.get("gid") or url.query.get("gid")
        tab = chosen if kind == "spreadsheets" else None
        extension = "csv" if tab else _FORMATS[kind]
        reply = yield Request(
            f"https://docs.google.com/{kind}/d/{name}/export",
            {"format": extension, "gid": tab, "resourcekey": url.query.get("resourcekey")},
        )
        content_type = reply.headers.get("Content-Type", "")
        if reply.status in (401, 403) or "html" in reply.check().headers.get("Content-Type", ""):
            raise Failure(
                "blocked", "the file is not shared with everyone who has the link, or cannot be exported"
            )
        _, named = parse_content_disposition(reply.headers.get("Content-Disposition"))
        title = (content_disposition_filename(named, "filename") or "").removesuffix(f".{extension}")
        return Content(reply.body, content_type, title=title, note=_ONE_TAB if tab else "", whole=reply.whole)
