"""Keeps long documents, so that `offset` goes on through the very text that it began in."""

from __future__ import annotations

import sys
import time
from collections.abc import Hashable
from dataclasses import dataclass

from outrider.support.cache import Cache

KEPT_S = 600.0
KEPT_BYTES = 48_000_000
_MOST_BOOKMARKS = 10_000
_MOST_VERSIONS = 16


@dataclass(frozen=True, slots=True)
class Document:
    url: str
    status: int
    content_type: str
    encoding: str | None
    title: str
    content: str
    whole: bool


class Shelf:
    """A page may change while someone is part way through it, so each `next_offset` marks its version."""

    def __init__(self) -> None:
        self._versions: Cache[Document] = Cache(KEPT_S, KEPT_BYTES)
        # By hashes, so that a bookmark holds neither a document nor a long URL in memory.
        self._bookmarks: Cache[int] = Cache(KEPT_S, _MOST_BOOKMARKS)

    def resume(self, key: Hashable, offset: int) -> Document | None:
        """The version that handed out `offset`, else the latest."""
        return self._marked(key, offset) or self._marked(key, None)

    def downloaded(self, key: Hashable, document: Document) -> None:
        self._bookmarks.put((hash(key), None), hash(document), 1, time.monotonic())

    def bookmark(self, key: Hashable, document: Document, start: int, end: int) -> int:
        """Keeps the document and returns where to stop: `end`, or just short if another version has that."""
        now, version = time.monotonic(), hash(document)
        candidates = range(end, max(start, end - _MOST_VERSIONS), -1)
        end = next((at for at in candidates if self._marked(key, at) in (None, document)), end)
        size = sum(map(sys.getsizeof, (document.content, document.url, document.title))) + 500
        self._versions.put((hash(key), version), document, size, now)
        self._bookmarks.put((hash(key), end), version, 1, now)
        return end

    def _marked(self, key: Hashable, offset: int | None) -> Document | None:
        now = time.monotonic()
        return self._versions.get((hash(key), self._bookmarks.get((hash(key), offset), now)), now)
