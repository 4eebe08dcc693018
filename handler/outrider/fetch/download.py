"""What a reader brings, and the one way from that to a document."""

from __future__ import annotations

import hashlib
from collections.abc import Awaitable, Callable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from multidict import CIMultiDict, MultiMapping

from outrider.extract.document import Document, Extent, Shape, Source
from outrider.extract.intake import Intake, nature_of
from outrider.extract.media import DOCUMENTS, Kind, kind_at
from outrider.extract.survey import survey_of_words
from outrider.extract.workers import Workers
from outrider.fetch.body import Ending, read_body
from outrider.fetch.crowding import give_way
from outrider.model.errors import TooLarge, Unreachable
from outrider.support.loops import PerLoop
from outrider.support.tasks import in_thread
from outrider.support.text import one_line

if TYPE_CHECKING:
    from aiohttp import ClientResponse

    from outrider.settings.fetch import FetchSettings

FACTS = ("title", "published", "author", "description", "language")
_MOST_FACT_CHARS = 500


class Download(NamedTuple):
    url: str
    status: int
    headers: MultiMapping[str]
    body: bytes
    ending: Ending = "whole"
    # A vendor gives a page's words, which may be a wall's. A site's API gives its content and nothing else.
    sender: Literal["site", "browser", "vendor", "api"] = "site"
    # Those of `FACTS` that came apart from the body.
    facts: Mapping[str, str] = MappingProxyType({})
    # What the reader says of it.
    note: str = ""

    @classmethod
    def of_text(cls, url: str, status: int, media_type: str, text: str) -> Download:
        headers = CIMultiDict({"Content-Type": f"{media_type}; charset=utf-8"})
        return cls(url, status, headers, text.encode(errors="replace"))

    def with_facts(self, **facts: str | None) -> Download:
        return self._replace(
            facts={name: one_line(fact[:_MOST_FACT_CHARS]) for name, fact in facts.items() if fact}
        )


_NAMES = {
    "page": "a page",
    "wall": "a bot wall",
    "sign-in": "a sign-in form",
    "consent": "a consent form",
    "shell": "a shell that needs a browser",
    "refresh": "a signpost",
}


class Finding(NamedTuple):
    """What a document is judged to be. `detail` is the cause of a gate or a shell, or a refresh's address."""

    kind: Literal["page", "wall", "sign-in", "consent", "shell", "refresh"]
    detail: str = ""

    def __str__(self) -> str:
        return f"{_NAMES[self.kind]} ({self.detail})"


PAGE = Finding("page")
DOUBTED = Finding("page", "it may be a bot check, a form or a shell")


async def receive(
    response: ClientResponse,
    intake: Intake,
    settings: FetchSettings,
    pace: Callable[[int], Awaitable[None]] | None = None,
) -> Download:
    """Reads a body up to its kind's cap. After each chunk, `pace` is told the most that it can come to."""
    length = response.content_length or 0
    is_exact = length and "Content-Encoding" not in response.headers

    def cap() -> int:
        return settings.document_bytes if intake.kind in DOCUMENTS else settings.max_bytes

    async def take(chunk: bytes) -> None:
        intake.take(chunk)
        # Part of a document is of no use, so one that will not fit is not waited for.
        if intake.kind in DOCUMENTS and length > cap():
            raise _too_large(cap())
        if pace:
            await pace(min(length, cap()) if is_exact else cap())

    ending = await read_body(response, cap, take)
    body = intake.close(bomb=ending == "bomb")
    if intake.kind in DOCUMENTS and len(body) > cap():
        raise _too_large(cap())
    return Download(str(response.url), response.status, response.headers.copy(), body, ending)


def _too_large(most_bytes: int) -> TooLarge:
    return TooLarge(f"the document is larger than {most_bytes:,} bytes (fetch.max_document_bytes)")


class Converter:
    def __init__(self) -> None:
        self._workers = PerLoop(Workers, Workers.aclose)

    async def expect(self, kind: Kind) -> None:
        (await self._workers.get()).expect(kind)

    async def convert(
        self,
        download: Download,
        shape: Shape,
        deadline: float,
        known: Sequence[Document] = (),
        extent: Extent = Extent.ALL,
    ) -> Document:
        """`known` may hold the result. The caller keeps the time."""
        body = download.body
        kind, media_type, encoding = nature_of(download.headers.get("Content-Type", ""), body)
        if download.sender == "api" and kind == "html":
            shape = shape._replace(full=True)
        if kind in DOCUMENTS and download.ending != "whole":
            if download.ending == "broken":
                raise Unreachable("the document was cut off, and part of one cannot be read")
            raise _too_large(len(body))
        digest = await _digest(body, kind, shape) if kind in DOCUMENTS else None
        if same := next((each for each in known if digest and each.digest == digest), None):
            return same._replace(url=download.url, status=download.status).with_note(download.note)
        url = download.url
        source = Source(
            url, kind_at(url, kind), media_type, encoding, download.ending == "whole", shape, extent=extent
        )
        document = None
        if kind not in DOCUMENTS:
            from outrider.extract.quick import convert_if_quick

            await give_way()
            document = convert_if_quick(source, body)
        if document is None:
            document = await (await self._workers.get()).convert(source, body, deadline)
        facts: dict[str, Any] = dict(download.facts)
        document = document._replace(status=download.status, digest=digest, **facts)
        if download.sender in ("vendor", "api"):
            survey = survey_of_words(document) if download.sender == "vendor" else None
            document = document._replace(survey=survey)
        return document.with_note(download.note)

    async def aclose(self) -> None:
        await self._workers.aclose()


async def _digest(body: bytes, kind: str, shape: Shape) -> bytes:
    # A PDF has one text for each format.
    options = shape.format if kind == "pdf" else shape
    return (await in_thread(hashlib.sha256, body)).digest() + repr(options).encode()
