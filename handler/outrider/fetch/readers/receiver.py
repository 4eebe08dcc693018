"""What all readers share: the guarded transport, the memory for bodies, conversion and the judge."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from outrider.extract.intake import Intake
from outrider.extract.media import DOCUMENTS
from outrider.fetch.crowding import FREE_BYTES, MemoryBudget, give_way
from outrider.fetch.download import PAGE, Converter, Download, receive
from outrider.fetch.freshness import fresh_for
from outrider.fetch.judge import judge
from outrider.fetch.readers.base import ReadContext, ReadResult
from outrider.fetch.transport import PageTransport
from outrider.model.errors import OutriderError, Unreachable
from outrider.settings.fetch import room
from outrider.support.loops import PerLoop

if TYPE_CHECKING:
    from aiohttp import ClientResponse

    from outrider.schedule.clock import Clock
    from outrider.settings.fetch import FetchSettings

_SPARE_BYTES = 32_000_000


class Receiver:
    def __init__(self, settings: FetchSettings) -> None:
        self.settings, self.transport, self.converter = settings, PageTransport(settings), Converter()
        self._budgets = PerLoop(self._new_budgets, lambda _: asyncio.sleep(0))

    @asynccontextmanager
    async def receive(
        self, response: ClientResponse, context: ReadContext, clock: Clock
    ) -> AsyncIterator[Download]:
        """Reads the body. A large one counts against the memory budget until the block ends."""
        intake, site = Intake(response.headers.get("Content-Type", "")), response.url.raw_authority
        pages, documents = await self._budgets.get()

        async def pace(whole: int) -> None:
            budget = pages
            if intake.kind in DOCUMENTS:
                budget = documents
                await self.converter.expect(intake.kind)
            while intake.size > FREE_BYTES and not budget.grow(intake, site, intake.size, whole):
                with context.waiting_on_us(clock, "too many large pages were being read at once"):
                    await budget.freed()
            context.made_progress("the page was still arriving")
            await give_way()

        context.made_progress("the page was still arriving")
        try:
            try:
                async with response:
                    download = await receive(response, intake, self.settings, pace)
            except OutriderError:
                if response.status < 400:
                    raise
                # The status is the answer, whatever came with it.
                download = Download.of_text(str(response.url), response.status, "text/plain", "")
            yield download
        finally:
            pages.release(intake)
            documents.release(intake)

    async def convert(
        self, download: Download, context: ReadContext, clock: Clock, *, follows: bool = False
    ) -> ReadResult:
        """Converts and judges. `follows` is for a reader that follows a refresh itself."""
        fresh_s = fresh_for(download.status, download.headers)
        with context.waiting_on_us(clock, "the page was still being converted"):
            document = await self.converter.convert(
                download, context.shape, context.deadline, context.known, context.extent
            )
        is_judged = context.shape.format != "html"
        finding = judge(download, document, str(context.url), follows=follows) if is_judged else PAGE
        if finding.kind == "shell" and download.ending == "broken":
            raise Unreachable("the reply was cut off before its text")
        return ReadResult(download, document, finding, fresh_s)

    async def aclose(self) -> None:
        await self.transport.aclose()
        await self._budgets.aclose()
        await self.converter.aclose()

    def _new_budgets(self) -> tuple[MemoryBudget, MemoryBudget]:
        """For pages and for documents, so that slow documents never hold up a page."""
        spare = room(_SPARE_BYTES)
        return MemoryBudget(self.settings.max_bytes, spare), MemoryBudget(self.settings.document_bytes, spare)
