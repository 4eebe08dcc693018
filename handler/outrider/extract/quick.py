"""Converts a body on the event loop, if that is sure to be quick."""

from __future__ import annotations

from turbohtml import Document

from outrider.extract import charset
from outrider.extract.document import Converted, Job
from outrider.extract.intake import QUICK_BYTES, QUICK_TAGS
from outrider.extract.media import refuse_binary
from outrider.extract.texts import from_tree, parse, read_text
from outrider.support.patterns import pattern

_QUICK_MARKDOWN_BYTES = 100_000
# Signs that may need an escape, and the ends of lines in code. Each costs a tenth of what a tag does.
QUICK_SIGNS = 40_000
_NOT_HTML_SIGNS = bytes(set(range(256)) - set(b"<*`~$&]\\\n"))
_NOT_MARKDOWN_SIGNS = bytes(set(range(256)) - set(b"<*`~$&[\\\n_>"))
_LIST_MARK = pattern(rb"[-+.)](?<![^\d][.)])\s")


def convert_if_quick(job: Job, body: bytes) -> Converted | None:
    """None leaves it to a worker."""
    if job.kind == "html":
        return _from_small_page(job, body) if len(body) <= QUICK_BYTES else None
    if job.kind == "text":
        is_quick = len(body) <= QUICK_BYTES or not charset.takes_guessing(body, job.encoding, job.media_type)
    else:
        is_quick = (
            job.kind == "markdown"
            and job.format != "text"
            and len(body) <= _QUICK_MARKDOWN_BYTES
            and len(body.translate(None, _NOT_MARKDOWN_SIGNS)) + len(_LIST_MARK.findall(body)) <= QUICK_TAGS
        )
    return read_text(job, body) if is_quick else None


def _from_small_page(job: Job, body: bytes) -> Converted | None:
    signs = body.translate(None, _NOT_HTML_SIGNS)
    if len(signs) > QUICK_SIGNS or signs.count(b"<") > QUICK_TAGS:
        return None
    refuse_binary(body, job.media_type, job.encoding)
    document, encoding = parse(job, body)
    return None if _outgrows(document, len(body)) else from_tree(job, body, document, encoding)


def _outgrows(document: Document, source_bytes: int) -> bool:
    """The parser reopens unclosed tags in each later block, so a small page can make a huge tree."""
    room = source_bytes + 100_000
    for piece in document.serialize_iter():
        room -= len(piece)
        if room < 0:
            return True
    return False
