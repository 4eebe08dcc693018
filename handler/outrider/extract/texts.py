"""Converts every kind of body but PDF: HTML, and what is text or becomes Markdown or HTML on the way."""

from __future__ import annotations

import contextlib
import io
from typing import Any

import turbohtml

from outrider.extract import charset
from outrider.extract.document import Converted, Extracted, Job, finished
from outrider.extract.html import extract
from outrider.extract.html.declared import facts
from outrider.extract.html.xhtml import as_html, is_xhtml
from outrider.extract.intake import end_of_tags
from outrider.extract.media import DOCUMENTS, HEAD_BYTES, kind_of, refusal, refuse_binary
from outrider.model.errors import UnsupportedContent

MAX_TAGS = 250_000


def read_text(job: Job, body: bytes) -> Converted:
    if job.kind == "office":
        return _from_office(job, body)
    if job.kind == "gzip":
        return _from_gzip(job, body)
    refuse_binary(body, job.media_type, job.encoding)
    if job.kind != "html":
        return _from_text(job, body)
    markup = body[: end_of_tags(body, MAX_TAGS)]
    return from_tree(job, body, *parse(job, markup), cut=len(markup) < len(body))


def parse(job: Job, markup: bytes) -> tuple[turbohtml.Document, str]:
    """The tree, and the encoding that it was read in."""
    if is_xhtml(markup[:HEAD_BYTES], job.media_type):
        markup = as_html(markup)
    document = turbohtml.parse(markup, encoding=job.encoding, positions=False)
    encoding = None
    if document.encoding_confidence != "certain":
        encoding = charset.declared_in_text(markup, None, job.media_type)
        encoding = encoding or charset.detected(markup, job.url, whole=job.whole, is_html=True)
    if encoding in (None, document.encoding):
        return document, document.encoding or "UTF-8"
    return turbohtml.parse(markup, encoding=encoding, positions=False), encoding


def from_tree(
    job: Job, body: bytes, document: turbohtml.Document, encoding: str, *, cut: bool = False
) -> Converted:
    if job.format == "html":
        title = document.select_one("title:not(svg *)")
        source = charset.decode(body, encoding)
        return finished(
            job, encoding, Extracted(title.text if title else "", source, [], {}, *facts(document))
        )
    page = extract(document, job.url, markdown=job.format == "markdown", full=job.full, links=job.links)
    return finished(job, encoding, page, cut=cut)


def _from_text(job: Job, body: bytes) -> Converted:
    encoding = charset.declared_in_text(body, job.encoding, job.media_type)
    encoding = encoding or charset.detected(body, job.url, whole=job.whole)
    text = charset.decode(body, encoding)
    if job.kind == "markdown" and job.format != "html":
        return _from_markdown(job, encoding, text)
    if job.kind == "feed" and job.format != "html":
        from outrider.extract import feed

        if html := feed.to_html(text, full=job.full):
            page, cut = _all_of(job, html)
            return finished(job, encoding, page, cut=cut)
    return finished(job, encoding, Extracted("", text, [], {}, None, None, None, None))


def _from_markdown(job: Job, encoding: str | None, source: str, **declared: Any) -> Converted:
    from outrider.extract import markdown

    page, cut = markdown.read(source, links=job.links)._replace(**declared), False
    if job.format == "text":
        text, cut = _all_of(job, markdown.to_html(page.content))
        outline, places = markdown.index(text.outline)
        page = page._replace(content=text.content, outline=outline, places=text.places | places)
    return finished(job, encoding, page, cut=cut)


def _from_office(job: Job, body: bytes) -> Converted:
    from outrider.extract.office import read_office

    content_type, source, declared, note = read_office(body)
    job = job._replace(media_type=content_type, whole=not note)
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
    return read_text(job._replace(kind=kind, media_type="", whole=whole), bytes(inner))


def _all_of(job: Job, html: str) -> tuple[Extracted, bool]:
    """Reads HTML of our own making, and says whether it had too many tags."""
    markup = html.encode()
    end = end_of_tags(markup, MAX_TAGS)
    document = turbohtml.parse(markup[:end], encoding="UTF-8", positions=False)
    page = extract(document, job.url, markdown=job.format == "markdown", full=True, links=job.links)
    return page, end < len(markup)
