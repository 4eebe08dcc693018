"""Answers a page's requests through the guarded transport, so that Chromium itself connects to nothing."""

from __future__ import annotations

import asyncio
import base64
import time
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from multidict import CIMultiDict
from yarl import URL

from outrider.fetch.body import Ending, read_body
from outrider.model.errors import BlockedUrl, OutriderError, TooLarge, TooManyRedirects
from outrider.model.urls import redirected
from outrider.version import __version__

if TYPE_CHECKING:
    from outrider.fetch.transport import PageTransport
    from outrider.settings.fetch import FetchSettings

MAX_REQUESTS = 1_000
# A page and all that it loads may come to this many times `fetch.max_bytes`.
PAGE_BUDGET = 10
_AT_ONCE = 24

_LOADED = {"Script", "Stylesheet", "XHR", "Fetch", "Preflight", "Other"}
_REDIRECTS = (301, 302, 303, 307, 308)
_HTML = ("text/html", "application/xhtml+xml")
_NOT_SENT = {"accept-encoding", "connection", "content-length", "host", "transfer-encoding", "user-agent"}
_NOT_RETURNED = {"content-disposition", "content-encoding", "content-length", "transfer-encoding"}
# Leaves out pop-ups, dialogs, downloads and plug-ins.
_SANDBOX = "Content-Security-Policy", "sandbox allow-scripts allow-same-origin allow-forms"

Command = tuple[str, dict[str, Any]]


@dataclass(frozen=True)
class Rendered:
    """A page as the browser shows it. What is not HTML is as the site sent it."""

    url: str
    status: int
    headers: CIMultiDict[str]
    body: bytes
    ending: Ending


class Relay:
    """The network of one page."""

    def __init__(self, transport: PageTransport, settings: FetchSettings) -> None:
        self._transport = transport
        self._settings = settings
        self._places = asyncio.Semaphore(_AT_ONCE)
        self._requests = self._navigations = 0
        self._room = PAGE_BUDGET * settings.max_bytes
        self.max_bytes = settings.max_bytes
        self.in_flight = 0
        self.last_reply = time.monotonic()
        # The HTML that the tab was last given, and None while it is on its way to another.
        self.document: Rendered | None = None
        # Set when the visit is over without rendering: the document is not HTML, or could not be had.
        self.outcome: asyncio.Future[Rendered | OutriderError] = asyncio.get_running_loop().create_future()

    async def answer(self, paused: dict[str, Any], main_frame: str) -> Command:
        """What to tell Chromium about a `Fetch.requestPaused` event."""
        is_document = paused["resourceType"] == "Document" and paused["frameId"] == main_frame
        reply = None
        if is_document or _is_needed(paused):
            self.in_flight += 1
            try:
                reply = await (self._navigate if is_document else self._load)(paused["request"])
            except OutriderError as error:
                if is_document:
                    self._end(error)
            finally:
                self.in_flight -= 1
                self.last_reply = time.monotonic()
        if reply is None:
            return "Fetch.failRequest", {"requestId": paused["requestId"], "errorReason": "Aborted"}
        kept = [header for header in reply.headers.items() if header[0].lower() not in _NOT_RETURNED]
        lines = "\0".join(f"{name}: {value}" for name, value in [*kept, *([_SANDBOX] * is_document)])
        return "Fetch.fulfillRequest", {
            "requestId": paused["requestId"],
            "responseCode": reply.status,
            # Chromium refuses a status that it does not know unless it comes with a phrase.
            "responsePhrase": "-",
            "binaryResponseHeaders": base64.b64encode(lines.encode(errors="surrogateescape")).decode(),
            "body": base64.b64encode(reply.body).decode(),
        }

    async def _navigate(self, request: dict[str, Any]) -> Rendered | None:
        most = self._settings.max_redirects
        self.document = None
        self._navigations += 1
        if self._navigations > most + 1:
            raise TooManyRedirects(f"more than {most} redirects (fetch.max_redirects)")
        navigation = self._navigations
        reply = await self._download(request)
        if navigation != self._navigations:
            return None
        if reply.status in _REDIRECTS and (location := reply.headers.get("Location")):
            _checked(reply.url, location)
        elif _is_html(reply):
            self.document = reply
        else:
            self._end(reply)
            return None
        return reply

    async def _load(self, request: dict[str, Any]) -> Rendered | None:
        self._requests += 1
        if self._requests > MAX_REQUESTS:
            return None
        async with self._places:
            reply = await self._download(request)
        return reply if reply.ending == "whole" else None

    async def _download(self, request: dict[str, Any]) -> Rendered:
        url = _checked(request["url"], request["url"])
        asked = CIMultiDict[str](request["headers"])
        headers = {name: value for name, value in asked.items() if name.lower() not in _NOT_SENT}
        if not self._settings.user_agent:
            headers["User-Agent"] = f"{asked.get('User-Agent', '')} Outrider/{__version__}"
        sent = b"".join(
            base64.b64decode(part.get("bytes", "")) for part in request.get("postDataEntries", ())
        )
        self._spend(sent)
        chunks: list[bytes] = []
        async with await self._transport.send(url, headers, request["method"], sent or None) as response:
            ending = await read_body(
                response, self.max_bytes, lambda chunk: chunks.append(self._spend(chunk))
            )
        return Rendered(str(url), response.status, response.headers.copy(), b"".join(chunks), ending)

    def _spend(self, chunk: bytes) -> bytes:
        self._room -= len(chunk)
        if self._room < 0:
            raise TooLarge(f"the page loads more than {PAGE_BUDGET} times fetch.max_bytes")
        return chunk

    def _end(self, outcome: Rendered | OutriderError) -> None:
        if not self.outcome.done():
            self.outcome.set_result(outcome)


def _is_needed(paused: dict[str, Any]) -> bool:
    """Whether a request can add to the text. `Other` is a worker's script, but also an icon or a prefetch."""
    headers = CIMultiDict[str](paused["request"]["headers"])
    unwanted = headers.get("Accept", "").startswith("image/") or "Sec-Purpose" in headers
    return paused["resourceType"] in _LOADED and not unwanted


def _checked(base: str, target: str) -> URL:
    try:
        return redirected(URL(base, encoded=True), target)
    except ValueError as error:
        raise BlockedUrl(f"the page leads to an address that is refused: {error}") from None


def _is_html(reply: Rendered) -> bool:
    declared = reply.headers.get("Content-Type", "").strip().lower()
    if not reply.body or reply.ending == "bomb":
        return False
    return declared.startswith(_HTML) if declared else reply.body.lstrip().startswith(b"<")
