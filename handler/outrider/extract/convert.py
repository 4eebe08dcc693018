"""Turns a body into a title and content. Runs on the loop for ordinary pages, and in a worker for others."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import islice
from re import finditer
from typing import NamedTuple

import turbohtml

from outrider.extract import charset
from outrider.extract.html import Extracted, Heading, extract
from outrider.extract.html.declared import facts
from outrider.extract.html.xhtml import as_html, is_xhtml
from outrider.extract.media import HEAD_BYTES, Kind, refuse_binary
from outrider.support.text import one_line

MAX_TAGS = 250_000
MAX_TITLE_CHARS = 500
_UNDECLARED_TYPES = {"html": "text/html", "text": "text/plain", "markdown": "text/markdown"}


@dataclass(frozen=True)
class Job:
    """All that is known of a body but its bytes, and what to make of it."""

    url: str
    kind: Kind
    media_type: str
    encoding: str | None
    whole: bool
    format: str
    full: bool
    max_chars: int
    links: bool = True


class Converted(NamedTuple):
    """A document. The offsets of `outline` and `places` are into `content`."""

    encoding: str | None
    title: str
    content: str
    whole: bool
    outline: list[Heading]
    places: dict[str, int]  # by what a URL's fragment would say; a PDF's are "page=1" and so on
    published: str | None
    author: str | None
    description: str | None
    language: str | None
    content_type: str


def convert(job: Job, body: bytes) -> Converted:
    if job.kind == "pdf":
        from outrider.extract.pdf import read_pdf

        title, text, damaged = read_pdf(body, job.max_chars)
        return _finish(job, None, _plain(title, text), cut=damaged)
    refuse_binary(body, job.media_type, job.encoding)
    if job.kind in ("text", "markdown"):
        encoding = charset.declared_in_text(body, job.encoding, job.media_type)
        encoding = encoding or charset.detected(body, whole=job.whole)
        return _finish(job, encoding, _plain("", charset.decode(body, encoding)))
    return from_tree(job, body, *parse(job, body))


def parse(job: Job, body: bytes) -> tuple[turbohtml.Document, str]:
    """The tree, and the encoding that it was read in."""
    markup = body[: end_of_tags(body, MAX_TAGS)]
    if is_xhtml(markup[:HEAD_BYTES], job.media_type):
        markup = as_html(markup)
    document = turbohtml.parse(markup, encoding=job.encoding, positions=False)
    encoding = None
    if document.encoding_confidence != "certain":
        encoding = charset.declared_in_text(markup, None, job.media_type)
        encoding = encoding or charset.detected(markup, whole=job.whole, is_html=True)
    if encoding in (None, document.encoding):
        return document, document.encoding or "UTF-8"
    return turbohtml.parse(markup, encoding=encoding, positions=False), encoding


def from_tree(job: Job, body: bytes, document: turbohtml.Document, encoding: str) -> Converted:
    if job.format == "html":
        title = document.select_one("title:not(svg *)")
        source = charset.decode(body, encoding)
        return _finish(
            job, encoding, Extracted(title.text if title else "", source, [], {}, *facts(document))
        )
    page = extract(document, job.url, markdown=job.format == "markdown", full=job.full, links=job.links)
    return _finish(job, encoding, page, cut=end_of_tags(body, MAX_TAGS) < len(body))


def end_of_tags(body: bytes, most: int) -> int:
    if body.count(b"<") <= most:
        return len(body)
    return next(islice(finditer(b"<", body), most, None)).start()


def _plain(title: str, content: str) -> Extracted:
    return Extracted(title, content, [], {}, None, None, None, None)


def _finish(job: Job, encoding: str | None, page: Extracted, *, cut: bool = False) -> Converted:
    title, content, outline, places, *_ = page
    whole = job.whole and not cut and len(content) <= job.max_chars
    if not whole:
        content = content[: job.max_chars].rstrip("\ufffd")
        outline = [heading for heading in outline if heading.offset < len(content)]
        places = {name: offset for name, offset in places.items() if offset < len(content)}
    title = one_line(title[: 4 * MAX_TITLE_CHARS])[:MAX_TITLE_CHARS]
    content_type = "application/pdf" if job.kind == "pdf" else job.media_type or _UNDECLARED_TYPES[job.kind]
    return Converted(encoding, title, content, whole, outline, places, *page[4:], content_type)
