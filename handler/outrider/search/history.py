"""What the pages of recent searches showed. Of a query, it keeps only a hash."""

from __future__ import annotations

import contextlib
import hashlib
import marshal
import math
import time
import zlib
from collections.abc import Hashable
from typing import TYPE_CHECKING, NamedTuple

import orjson

from outrider.search.fusion import key_of
from outrider.support.cache import Cache

if TYPE_CHECKING:
    from outrider.model.search_reply import Hit
    from outrider.store import Notes

_KEPT_S, _KEPT_BYTES = 1800, 4_000_000


class Shown(NamedTuple):
    """What one page held."""

    # The `mark` of each hit.
    marks: list[int]
    engines: list[str]
    # The engine's own page that its last hit came from.
    own_page: int


def mark(key: str) -> int:
    """Stands for a page key, so that no link is stored."""
    return zlib.crc32(key.encode(errors="replace"))


class History:
    """The pages that this process has given. Few are followed, so their marks are worked out only then."""

    def __init__(self) -> None:
        self._pages: Cache[bytes] = Cache(_KEPT_S, _KEPT_BYTES)

    def add(self, listing: Hashable, page: int, hits: list[Hit], own_page: int, now: float) -> None:
        if hits:
            kept = marshal.dumps(([(hit.url, hit.image, hit.engines) for hit in hits], own_page))
            self._pages.put((hash(listing), page), kept, len(kept) + 300, now)

    def has(self, listing: Hashable, page: int, now: float) -> bool:
        return self._pages.get((hash(listing), page), now) is not None

    def shown(self, listing: Hashable, pages: range, now: float) -> dict[int, Shown]:
        found = {}
        for page in pages:
            if kept := self._pages.get((hash(listing), page), now):
                hits, own_page = marshal.loads(kept)
                marks = [mark(key_of(url, image)) for url, image, _ in hits]
                found[page] = Shown(marks, sorted({name for *_, names in hits for name in names}), own_page)
        return found


class Bookmarks:
    """Hands a process's last page on to the next process, as each run of the command is a new one."""

    def __init__(self, notes: Notes) -> None:
        self._notes = notes

    async def leave(self, listing: bytes, pages: dict[int, Shown]) -> None:
        notes = {_name(listing, page): orjson.dumps([time.time(), *shown]) for page, shown in pages.items()}
        if notes:
            await self._notes.write(notes, math.inf)

    async def find(self, listing: bytes, pages: range, deadline: float) -> dict[int, Shown]:
        names, found = {_name(listing, page): page for page in pages}, {}
        for name, note in (await self._notes.read(list(names), deadline)).items():
            with contextlib.suppress(ValueError, TypeError):
                stamp, marks, engines, own_page = orjson.loads(note)
                if abs(time.time() - stamp) < _KEPT_S:
                    found[names[name]] = Shown([*map(int, marks)], [*map(str, engines)], int(own_page))
        return found


def _name(listing: bytes, page: int) -> str:
    return f"{hashlib.sha256(listing).hexdigest()[:8]}p{page}"
