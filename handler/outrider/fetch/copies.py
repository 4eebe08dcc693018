"""The page cache: what may be kept, for how long it is fresh, and which version an offset belongs to."""

from __future__ import annotations

import itertools
import math
import sys
from collections.abc import Hashable
from dataclasses import dataclass, field, replace

from outrider.extract.document import Document, Extent, Shape
from outrider.fetch import paging
from outrider.fetch.download import Download
from outrider.model.attempt import Attempt
from outrider.schedule.flights import is_as_patient
from outrider.support.cache import Cache
from outrider.support.loops import TICK_S

_MOST_BOOKMARKS = 10_000
_MOST_VERSIONS = 16
_LAST_MOMENT_S = 0.25

new_version = itertools.count().__next__


@dataclass(eq=False)
class Copy:
    """One reading of a page, and the documents that have been made of it."""

    download: Download | None
    documents: dict[Shape, Document]
    reader: str
    # From `new_version`, when it was asked for.
    version: int
    # In the loop's time: when it was asked for, and until when its own headers call it fresh.
    read_at: float
    fresh_until: float
    may_keep: bool
    # The connection broke before the end.
    is_broken: bool = False
    attempts: list[Attempt] = field(default_factory=list)
    # The time that it was allowed, if the deadline may have made it a lesser copy.
    hurried_s: float = math.inf

    def note_time(self, began: float, ended: float, deadline: float) -> None:
        """Readers fall back at half of the time, and settle for less just before the deadline."""
        if deadline - ended <= max((deadline - began) / 2 + TICK_S, _LAST_MOMENT_S):
            self.hurried_s = min(self.hurried_s, deadline - began)

    def has(self, shape: Shape, extent: Extent) -> bool:
        return shape in self.documents and self.documents[shape].extent >= extent

    def gives(self, shape: Shape, extent: Extent) -> bool:
        return self.download is not None or self.has(shape, extent)


class Copies:
    """A page may change while someone is part way through it, so older versions stay while there is room."""

    def __init__(self, ttl_s: float, most_bytes: int) -> None:
        self._ttl_s, self._most_bytes = ttl_s, most_bytes
        self._versions: Cache[Copy] = Cache(ttl_s, most_bytes)
        # The version that was cut at a position, and under None the latest. By hashes, as a URL can be long.
        self._bookmarks: Cache[int] = Cache(ttl_s, _MOST_BOOKMARKS)

    def latest(self, key: Hashable, now: float, deadline: float) -> Copy | None:
        """Not one that was read in a hurry, if the time until `deadline` might bring more."""
        copy = self.marked(key, None, now)
        is_usable = (
            copy and now < copy.read_at + self._ttl_s and is_as_patient(copy.hurried_s, deadline - now)
        )
        return copy if is_usable else None

    def marked(self, key: Hashable, position: int | None, now: float) -> Copy | None:
        """By the position alone, so that it also serves a caller who adds up the lengths of the parts."""
        return self._versions.get(self._bookmarks.get(hash((key, position)), now), now)

    def replace(self, key: Hashable, copy: Copy, now: float) -> None:
        """Makes it the latest, unless that was asked for later. If it may not be kept, there is no latest."""
        if copy.version >= (self._bookmarks.get(hash((key, None)), now) or 0):
            self.keep(copy, now)
            self._bookmark(key, None, copy, now)

    def keep(self, copy: Copy, now: float) -> None:
        """Call it again when a copy has grown, or to keep it longer."""
        if not copy.may_keep:
            return
        size = sum(map(_size_of, copy.documents.values()))
        body = len(copy.download.body) if copy.download else 0
        if size + body > self._most_bytes // 2:
            # Whoever holds the copy may still need its bytes.
            copy, body = replace(copy, download=None, documents=dict(copy.documents)), 0
        self._versions.put(copy.version, copy, size + body, now)

    def mark(self, key: Hashable, copy: Copy, text: str, start: int, end: int, now: float) -> tuple[int, int]:
        """Where to stop, and its `next_offset`. It is just short of `end` if another version has that."""
        for at in range(end, max(start, end - _MOST_VERSIONS), -1):
            other = self.marked(key, at, now)
            if other is None or any(each.text_at(at) == text for each in other.documents.values()):
                break
        self.keep(copy, now)
        self._bookmark(key, at, copy, now)
        return at, paging.mark(text, at)

    def _bookmark(self, key: Hashable, position: int | None, copy: Copy, now: float) -> None:
        self._bookmarks.put(hash((key, position)), copy.version, 1, now)


def _size_of(document: Document) -> int:
    texts = sum(map(sys.getsizeof, (document.content, document.rest, document.url)))
    return texts + 200 * (len(document.outline) + len(document.places)) + 4000
