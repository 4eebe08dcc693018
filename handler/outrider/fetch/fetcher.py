"""One fetch from end to end, under one deadline."""

from __future__ import annotations

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

from yarl import URL

from outrider.extract.convert import Converted, Job
from outrider.extract.intake import Intake
from outrider.extract.workers import Workers
from outrider.fetch.body import read_body
from outrider.fetch.paging import Document, Shelf
from outrider.fetch.transport import PageTransport
from outrider.model.errors import DeadlineExceeded, OutriderError, TooLarge, Unreachable
from outrider.model.fetch_request import FetchRequest
from outrider.model.page import Page
from outrider.support.loops import PerLoop

if TYPE_CHECKING:
    from outrider.settings.fetch import FetchSettings

MAX_DOCUMENT_CHARS = 10_000_000

_AT_ONCE_TO_A_HOST = 4
_UNDECLARED_TYPES = {"html": "text/html", "text": "text/plain"}


class Fetcher:
    def __init__(self, settings: FetchSettings) -> None:
        self._max_bytes = settings.max_bytes
        self._transport = PageTransport(settings)
        self._workers = PerLoop(Workers, Workers.aclose)
        self._shelf = Shelf()

    async def fetch(self, request: FetchRequest, started: float) -> Page:
        clock = asyncio.get_running_loop().time
        key = request.address, request.format, request.full
        document = self._shelf.resume(key, request.offset) if request.offset else None
        if document is None:
            document = await self.download(request, started + request.deadline_ms / 1000)
            if document.status < 300:
                self._shelf.downloaded(key, document)
        end = request.offset + request.max_chars
        goes_on = end < len(document.content)
        if goes_on and document.status < 300:
            end = self._shelf.bookmark(key, document, request.offset, end)
        return Page(
            url=document.url,
            status=document.status,
            content_type=document.content_type,
            encoding=document.encoding,
            title=document.title,
            content=document.content[request.offset : end],
            truncated=goes_on or not document.whole,
            next_offset=end if goes_on else None,
            elapsed_ms=round((clock() - started) * 1000),
            offset=request.offset,
            total_chars=len(document.content),
        )

    async def fetch_many(
        self, requests: Sequence[FetchRequest | OutriderError], started: float
    ) -> list[Page | OutriderError]:
        turns: dict[str | None, asyncio.Semaphore] = defaultdict(
            lambda: asyncio.Semaphore(_AT_ONCE_TO_A_HOST)
        )

        async def outcome(request: FetchRequest | OutriderError) -> Page | OutriderError:
            if isinstance(request, OutriderError):
                return request
            try:
                async with turns[URL(request.address, encoded=True).raw_host]:
                    return await self.fetch(request, started)
            except OutriderError as error:
                return error

        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(outcome(request)) for request in requests]
        return [task.result() for task in tasks]

    async def download(self, request: FetchRequest, deadline: float) -> Document:
        """The whole document, afresh. `deadline` is in the loop's time."""
        status, job, body, converted = await self._receive(request, deadline)
        if converted is None:
            try:
                async with asyncio.timeout_at(deadline):
                    converted = await (await self._workers.get()).convert(job, body, deadline)
            except TimeoutError:
                raise _late(request, "the page was still being converted") from None
        content_type = (
            "application/pdf" if job.kind == "pdf" else job.media_type or _UNDECLARED_TYPES[job.kind]
        )
        return Document(job.url, status, content_type, *converted[:4])

    async def aclose(self) -> None:
        await self._transport.aclose()
        await self._workers.aclose()

    async def _receive(
        self, request: FetchRequest, deadline: float
    ) -> tuple[int, Job, bytes, Converted | None]:
        try:
            async with (
                self._transport.open(URL(request.address, encoded=True), deadline) as response,
                asyncio.timeout_at(deadline),
            ):
                intake = Intake(response.headers.get("Content-Type", ""))
                ending = await read_body(response, self._max_bytes, intake.take)
        except TimeoutError as error:
            raise _late(request, str(error) or "the page was still arriving") from None
        kind, body = intake.close(bomb=ending == "bomb")
        if kind == "pdf" and ending != "whole":
            if len(body) < self._max_bytes:
                raise Unreachable("the PDF was cut off, and part of one cannot be read")
            raise TooLarge(f"the PDF is larger than {self._max_bytes:,} bytes (fetch.max_bytes)")
        job = Job(
            url=str(response.url),
            kind=kind,
            media_type=intake.media_type,
            encoding=intake.encoding,
            whole=ending == "whole",
            format=request.format,
            full=request.full,
            max_chars=MAX_DOCUMENT_CHARS,
        )
        return response.status, job, body, intake.convert_if_quick(job, body)


def _late(request: FetchRequest, cause: str) -> DeadlineExceeded:
    return DeadlineExceeded(f"the deadline of {request.deadline_ms:,} ms passed: {cause}")
