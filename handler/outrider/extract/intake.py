"""Takes a body in as it arrives, and converts it on the loop if that is sure to be quick."""

from __future__ import annotations

from turbohtml import Document, IncrementalParser

from outrider.extract import charset, media
from outrider.extract.convert import Converted, Job, convert, end_of_tags, from_tree, parse
from outrider.extract.html.xhtml import is_xhtml

# Parsing holds the GIL and cannot be interrupted, so a page past either limit goes to a worker.
QUICK_BYTES = 500_000
QUICK_TAGS = 5_000
_QUICK_PROSE_BYTES = 100_000
_BOMB_BYTES = 100_000


class Intake:
    def __init__(self, content_type: str) -> None:
        self.media_type, label = media.declared(content_type)
        self.encoding = charset.named(label)
        self.kind: media.Kind | None = None
        self._body = bytearray()
        self._tags = 0
        self._parsing: tuple[IncrementalParser, str] | None = None

    def take(self, chunk: bytes) -> None:
        self._body += chunk
        self._tags += chunk.count(b"<")
        if not self._is_small():
            self._parsing = None
        if self._parsing:
            self._parsing[0].feed(chunk)
        elif self.kind is None and len(self._body) >= media.HEAD_BYTES:
            self._settle()

    def close(self, *, bomb: bool = False) -> tuple[media.Kind, bytes]:
        kind = self.kind or self._settle()
        if bomb and kind == "html" and not self._is_small():
            # A tree takes tens of times the size of its source, which a bomb is not worth.
            del self._body[_BOMB_BYTES:]
            del self._body[end_of_tags(bytes(self._body), QUICK_TAGS) :]
            self._tags = self._body.count(b"<")
        body = bytes(self._body)
        self._body.clear()
        return kind, body

    def convert_if_quick(self, job: Job, body: bytes) -> Converted | None:
        if job.kind == "text":
            is_slow = len(body) > QUICK_BYTES and charset.takes_guessing(body, job.encoding, job.media_type)
            return None if is_slow else convert(job, body)
        if job.kind == "markdown" and job.format != "text" and len(body) <= _QUICK_PROSE_BYTES:
            return convert(job, body)
        if job.kind != "html" or len(body) > QUICK_BYTES or self._tags > QUICK_TAGS:
            return None
        media.refuse_binary(body, job.media_type, job.encoding)
        document, encoding = (
            (self._parsing[0].close(), self._parsing[1]) if self._parsing else parse(job, body)
        )
        return None if _outgrows(document, len(body)) else from_tree(job, body, document, encoding)

    def _is_small(self) -> bool:
        return len(self._body) <= QUICK_BYTES and self._tags <= QUICK_TAGS

    def _settle(self) -> media.Kind:
        head = bytes(self._body[:4096])
        self.kind = media.kind_of(head[: media.HEAD_BYTES], self.media_type, self.encoding)
        can_stream = self.kind == "html" and self._is_small() and not is_xhtml(head, self.media_type)
        if can_stream and (encoding := charset.declared_in_html(head, self.encoding)):
            self._parsing = IncrementalParser(encoding=encoding, positions=False), encoding
            self._parsing[0].feed(bytes(self._body))
        return self.kind


def _outgrows(document: Document, source_bytes: int) -> bool:
    """The parser reopens unclosed tags in each later block, so a small page can make a huge tree."""
    room = source_bytes + 100_000
    for piece in document.serialize_iter():
        room -= len(piece)
        if room < 0:
            return True
    return False
