"""Turns a body into a title and content. Runs on the loop for ordinary pages, and in a worker for others."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import islice
from re import finditer
from typing import NamedTuple

import turbohtml

from outrider.extract import charset
from outrider.extract.html import extract
from outrider.extract.media import HEAD_BYTES, Kind, refuse_binary
from outrider.support.text import one_line

MAX_TAGS = 250_000
MAX_TITLE_CHARS = 500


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


class Converted(NamedTuple):
    encoding: str | None
    title: str
    content: str
    whole: bool


def convert(job: Job, body: bytes) -> Converted:
    if job.kind == "pdf":
        from outrider.extract.pdf import read_pdf

        title, text, damaged = read_pdf(body, job.max_chars)
        return _finish(job, None, title, text, cut=damaged)
    refuse_binary(body, job.media_type, job.encoding)
    if job.kind == "text":
        encoding = charset.declared_in_text(body, job.encoding, job.media_type)
        # The padding keeps the detector from obeying a <meta> that the text merely quotes.
        encoding = encoding or charset.detected(b" " * HEAD_BYTES + body, whole=job.whole)
        return _finish(job, encoding, "", charset.decode(body, encoding))
    return from_tree(job, body, *parse(job, body))


def parse(job: Job, body: bytes) -> tuple[turbohtml.Document, str]:
    """The tree, and the encoding that it was read in."""
    markup = body[: end_of_tags(body, MAX_TAGS)]
    document = turbohtml.parse(markup, encoding=job.encoding, detect_encoding=True, positions=False)
    encoding = None
    if document.encoding_confidence != "certain":
        encoding = charset.declared_in_text(markup, None, job.media_type)
        if not encoding and not job.whole:
            encoding = charset.detected(markup, whole=False)
    if encoding in (None, document.encoding):
        return document, document.encoding or "UTF-8"
    return turbohtml.parse(markup, encoding=encoding, positions=False), encoding


def from_tree(job: Job, body: bytes, document: turbohtml.Document, encoding: str) -> Converted:
    if job.format == "html":
        title = document.select_one("title:not(svg *)")
        return _finish(job, encoding, title.text if title else "", charset.decode(body, encoding))
    title_and_content = extract(document, job.url, markdown=job.format == "markdown", full=job.full)
    return _finish(job, encoding, *title_and_content, cut=end_of_tags(body, MAX_TAGS) < len(body))


def end_of_tags(body: bytes, most: int) -> int:
    if body.count(b"<") <= most:
        return len(body)
    return next(islice(finditer(b"<", body), most, None)).start()


def _finish(job: Job, encoding: str | None, title: str, content: str, *, cut: bool = False) -> Converted:
    whole = job.whole and not cut and len(content) <= job.max_chars
    if not whole:
        content = content[: job.max_chars].rstrip("\ufffd")
    return Converted(encoding, one_line(title[: 4 * MAX_TITLE_CHARS])[:MAX_TITLE_CHARS], content, whole)
