"""What a reader brings, and the one way from that to a document."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from multidict import CIMultiDict, MultiMapping

from outrider.extract.convert import Job
from outrider.extract.intake import Intake
from outrider.extract.media import DOCUMENTS, kind_at
from outrider.extract.workers import Workers
from outrider.fetch.body import Ending
from outrider.model.errors import TooLarge, Unreachable
from outrider.model.fetch_request import MAX_DOCUMENT_CHARS
from outrider.model.page import Heading
from outrider.support.loops import PerLoop
from outrider.support.tasks import in_thread

FACTS = ("title", "published", "author", "description", "language")


@dataclass(frozen=True, slots=True)
class Download:
    url: str
    status: int
    headers: MultiMapping[str]
    body: bytes
    ending: Ending = "whole"
    # A vendor has extracted it, so there is no markup to judge by.
    extracted: bool = False
    # Those of `FACTS` that came apart from the body.
    facts: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of_text(cls, url: str, status: int, media_type: str, text: str) -> Download:
        headers = CIMultiDict({"Content-Type": f"{media_type}; charset=utf-8"})
        return cls(url, status, headers, text.encode(errors="replace"))


class Shape(NamedTuple):
    """The options that decide a document's text, and so its offsets."""

    format: str
    full: bool
    links: bool


@dataclass(frozen=True, slots=True)
class Document:
    """A whole page as text."""

    url: str
    status: int
    kind: str
    content_type: str
    encoding: str | None
    content: str
    whole: bool
    outline: Sequence[Heading] = ()
    places: Mapping[str, int] = field(default_factory=dict)
    title: str = ""
    published: str | None = None
    author: str | None = None
    description: str | None = None
    language: str | None = None
    # What conversion had to leave out.
    note: str | None = None
    # Stands for a PDF's or an office file's bytes and shape, which are worth never converting twice.
    digest: bytes | None = None


def too_large(most_bytes: int) -> TooLarge:
    return TooLarge(f"the document is larger than {most_bytes:,} bytes (fetch.max_document_bytes)")


class Converter:
    def __init__(self) -> None:
        self._workers = PerLoop(Workers, Workers.aclose)

    async def convert(
        self,
        download: Download,
        shape: Shape,
        deadline: float,
        intake: Intake | None = None,
        known: Sequence[Document] = (),
    ) -> Document:
        """`intake` took the body as it came, and `known` may hold the result. The caller keeps the time."""
        body = download.body
        if intake is None:
            intake = Intake(download.headers.get("Content-Type", ""))
            intake.take(body)
            _, body = intake.close(bomb=download.ending == "bomb")
        assert intake.kind
        if intake.kind in DOCUMENTS and download.ending != "whole":
            if download.ending == "broken":
                raise Unreachable("the document was cut off, and part of one cannot be read")
            raise too_large(len(body))
        digest = await _digest(body, intake.kind, shape) if intake.kind in DOCUMENTS else None
        if same := next((each for each in known if digest and each.digest == digest), None):
            return replace(same, url=download.url, status=download.status)
        job = Job(
            url=download.url,
            kind=kind_at(download.url, intake.kind),
            media_type=intake.media_type,
            encoding=intake.encoding,
            whole=download.ending == "whole",
            format=shape.format,
            full=shape.full,
            links=shape.links,
            max_chars=MAX_DOCUMENT_CHARS,
        )
        converted = intake.convert_if_quick(job, body)
        if converted is None:
            converted = await (await self._workers.get()).convert(job, body, deadline)
        return Document(
            url=download.url,
            status=download.status,
            kind=job.kind,
            content_type=converted.content_type,
            encoding=converted.encoding,
            content=converted.content,
            whole=converted.whole,
            outline=[Heading(*heading) for heading in converted.outline],
            places=converted.places,
            note=converted.note,
            digest=digest,
            **{name: download.facts.get(name) or getattr(converted, name) for name in FACTS},
        )

    async def aclose(self) -> None:
        await self._workers.aclose()


async def _digest(body: bytes, kind: str, shape: Shape) -> bytes:
    # A PDF has one text for each format.
    options = shape.format if kind == "pdf" else shape
    return (await in_thread(hashlib.sha256, body)).digest() + repr(options).encode()
