"""Turns a body into a title and content. Runs on the loop for ordinary pages, and in a worker for others."""

from __future__ import annotations

import contextlib
import io
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from re import finditer
from typing import Any, NamedTuple

import turbohtml

from outrider.extract import charset
from outrider.extract.html import Extracted, Heading, extract
from outrider.extract.html.declared import facts
from outrider.extract.html.xhtml import as_html, is_xhtml
from outrider.extract.media import DOCUMENTS, HEAD_BYTES, Kind, kind_of, refusal, refuse_binary
from outrider.model.errors import UnsupportedContent
from outrider.support.text import one_line

MAX_TAGS = 250_000
MAX_TITLE_CHARS = 500
_UNDECLARED_TYPES = {
    "html": "text/html",
    "text": "text/plain",
    "markdown": "text/markdown",
    "feed": "text/xml",
}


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
    note: str | None  # what conversion had to leave out


def convert(job: Job, body: bytes) -> Converted:
    *_, best = drafts(job, body)
    return best


def drafts(job: Job, body: bytes) -> Iterator[Converted]:
    """One or more, each better than the last. An earlier one serves if time or memory runs out."""
    if job.kind == "pdf":
        from outrider.extract.pdf import read_pdf

        job = replace(job, media_type="application/pdf")
        for page, cut, note in read_pdf(body, job.max_chars, markdown=job.format == "markdown"):
            yield _finish(job, None, page, cut=cut, note=note)
    elif job.kind == "office":
        yield _from_office(job, body)
    elif job.kind == "gzip":
        yield _from_gzip(job, body)
    else:
        refuse_binary(body, job.media_type, job.encoding)
        yield from_tree(job, body, *parse(job, body)) if job.kind == "html" else _from_text(job, body)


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


def _from_text(job: Job, body: bytes) -> Converted:
    encoding = charset.declared_in_text(body, job.encoding, job.media_type)
    encoding = encoding or charset.detected(body, whole=job.whole)
    text = charset.decode(body, encoding)
    if job.kind == "markdown" and job.format != "html":
        return _from_markdown(job, encoding, text)
    if job.kind == "feed" and job.format != "html":
        from outrider.extract import feed

        if html := feed.to_html(text, full=job.full):
            page, cut = _all_of(job, html)
            return _finish(job, encoding, page, cut=cut)
    return _finish(job, encoding, Extracted("", text, [], {}, None, None, None, None))


def _from_markdown(job: Job, encoding: str | None, source: str, **declared: Any) -> Converted:
    from outrider.extract import markdown

    page, cut = markdown.read(source, links=job.links)._replace(**declared), False
    if job.format == "text":
        text, cut = _all_of(job, markdown.to_html(page.content))
        outline, places = markdown.index(text.outline)
        page = page._replace(content=text.content, outline=outline, places=text.places | places)
    return _finish(job, encoding, page, cut=cut)


def _from_office(job: Job, body: bytes) -> Converted:
    from outrider.extract.office import read_office

    content_type, source, declared, note = read_office(body)
    job = replace(job, media_type=content_type, whole=not note)
    return _from_markdown(job, None, source, **declared)._replace(note=note)


def _from_gzip(job: Job, body: bytes) -> Converted:
    """A compressed file, such as a sitemap. No more is expanded than could be returned."""
    import gzip
    import zlib

    inner, whole = bytearray(), False
    with contextlib.suppress(EOFError, OSError, zlib.error), gzip.open(io.BytesIO(body)) as file:
        while len(inner) <= job.max_chars and (chunk := file.read1(65_536)):
            inner += chunk
        whole = len(inner) <= job.max_chars
    if not inner and not whole:
        raise UnsupportedContent("the gzip file is damaged")
    kind = kind_of(bytes(inner[:HEAD_BYTES]), "", job.encoding)
    if kind == "gzip" or kind in DOCUMENTS:
        raise refusal(job.media_type)
    return convert(replace(job, kind=kind, media_type="", whole=whole), bytes(inner))


def _all_of(job: Job, html: str) -> tuple[Extracted, bool]:
    """Reads HTML of our own making, and says whether it had too many tags."""
    markup = html.encode()
    end = end_of_tags(markup, MAX_TAGS)
    document = turbohtml.parse(markup[:end], encoding="UTF-8", positions=False)
    page = extract(document, job.url, markdown=job.format == "markdown", full=True, links=job.links)
    return page, end < len(markup)


def _finish(
    job: Job, encoding: str | None, page: Extracted, *, cut: bool = False, note: str | None = None
) -> Converted:
    title, content, outline, places, *_ = page
    whole = job.whole and not cut and len(content) <= job.max_chars
    if not whole:
        content = content[: job.max_chars].rstrip("\ufffd")
        outline = [heading for heading in outline if heading.offset < len(content)]
        places = {name: offset for name, offset in places.items() if offset < len(content)}
    title = one_line(title[: 4 * MAX_TITLE_CHARS])[:MAX_TITLE_CHARS]
    content_type = job.media_type or _UNDECLARED_TYPES[job.kind]
    return Converted(encoding, title, content, whole, outline, places, *page[4:], content_type, note)
