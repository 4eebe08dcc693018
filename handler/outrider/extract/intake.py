"""Takes a body in as it arrives, and tells what it is from its first bytes."""

from __future__ import annotations

import io
import re
from itertools import islice
from typing import NamedTuple

from outrider.extract import media

# Conversion holds the GIL and cannot be interrupted, so a page past either limit goes to a worker.
QUICK_BYTES = 500_000
QUICK_TAGS = 5_000
_BOMB_BYTES = 100_000


class Nature(NamedTuple):
    kind: media.Kind
    # As the header declares them.
    media_type: str
    encoding: str | None


def nature_of(content_type: str, body: bytes) -> Nature:
    """Raises `UnsupportedContent`."""
    media_type, encoding = media.declared(content_type)
    if encoding:
        from outrider.extract import charset

        encoding = charset.named(encoding)
    return Nature(media.kind_of(body[: media.HEAD_BYTES], media_type, encoding), media_type, encoding)


def end_of_tags(body: bytes, most: int) -> int:
    if body.count(b"<") <= most:
        return len(body)
    return next(islice(re.finditer(b"<", body), most, None)).start()


class Intake:
    def __init__(self, content_type: str) -> None:
        self._content_type = content_type
        self._body = io.BytesIO()  # which hands its bytes over without copying them
        self.size = 0
        self.kind: media.Kind | None = None

    def take(self, chunk: bytes) -> None:
        self.size += self._body.write(chunk)
        if self.kind is None and self.size >= media.HEAD_BYTES:
            self.kind = nature_of(self._content_type, self._body.getvalue()).kind

    def close(self, *, bomb: bool = False) -> bytes:
        with self._body:
            body = self._body.getvalue()
        self.kind = self.kind or nature_of(self._content_type, body).kind
        if bomb and self.kind == "html" and (len(body) > QUICK_BYTES or body.count(b"<") > QUICK_TAGS):
            # A tree takes tens of times the size of its source, which a bomb is not worth.
            return body[: end_of_tags(body[:_BOMB_BYTES], QUICK_TAGS)]
        return body
