"""Asks the site for the page itself."""

from __future__ import annotations

from typing import TYPE_CHECKING

from yarl import URL

from outrider.fetch.readers.base import ReadContext, Reader, ReadResult
from outrider.fetch.transport import Trail
from outrider.schedule.backend import Backend

if TYPE_CHECKING:
    from outrider.fetch.readers.receiver import Receiver
    from outrider.schedule.clock import Clock

_MARKDOWN_FIRST = "text/markdown,text/html;q=0.9,application/xhtml+xml;q=0.9,*/*;q=0.8"


class DirectReader(Reader):
    name = "direct"

    def __init__(self, receiver: Receiver) -> None:
        self._receiver = receiver

    def backend(self) -> Backend:
        """A new one for each race: it reaches every site, and one site's trouble says nothing of the next."""
        return Backend(self.name)

    async def read(self, context: ReadContext, clock: Clock, key: str | None) -> ReadResult:
        transport, url = self._receiver.transport, context.url
        trail = Trail(context.walk.may_enter if context.walk else None)
        # A site's own Markdown is its main content, so it cannot stand for the whole page.
        headers = {} if context.shape.full or context.shape.format == "html" else {"Accept": _MARKDOWN_FIRST}
        while True:
            context.stage = f"no reply came{transport.proxy_hint(url)}"
            response = await transport.follow(url, headers, trail)
            async with self._receiver.receive(response, context, clock) as download:
                result = await self._receiver.convert(download, context, clock, follows=True)
            if result.finding.kind != "refresh":
                document = result.document._replace(fragment=trail.fragment)
                return result._replace(document=document, fresh_s=min(result.fresh_s, trail.fresh_s))
            url = URL(result.finding.detail, encoded=True)
            transport.hop(trail, response)
