"""What the pages of recent searches showed. Outside this process, a query is only a hash."""

from __future__ import annotations

import contextlib
import hashlib
import math
import time
import zlib
from collections.abc import Hashable
from typing import TYPE_CHECKING, NamedTuple

import orjson

from outrider.engines import Row
from outrider.search.fusion import by_page
from outrider.search.kept import unpacked
from outrider.support.cache import Cache

if TYPE_CHECKING:
    from outrider.store import Notes

_KEPT_S, _KEPT_BYTES = 1800, 20_000_000


class Key(NamedTuple):
    # What names a list of results.
    listing: Hashable
    page: int
    # A digest of the pages that it follows.
    after: str = ""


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
    """Each page's last reply, in memory. It is also the cache, for as long as a reply may be given again."""

    def __init__(self, cache_ttl_s: float) -> None:
        # The packed reply, its `Shown.own_page`, the pages that it follows, and until when it is cached.
        self._pages: Cache[tuple[bytes, int, str, float]] = Cache(max(cache_ttl_s, _KEPT_S), _KEPT_BYTES)

    def add(self, key: Key, kept: bytes, now: float, *, own_page: int = 1, cached_s: float = 0) -> None:
        self._pages.put(key[:2], (kept, own_page, key.after, now + cached_s), len(kept) + 1000, now)

    def cached(self, key: Key, now: float) -> bytes | None:
        kept, _, after, until = self._pages.get(key[:2], now) or (None, 1, "", now)
        return kept if after == key.after and now < until else None

    def shown(self, listing: Hashable, pages: range, now: float) -> dict[int, Shown]:
        """Few pages are ever followed, so their marks are worked out only now."""
        found = {}
        for page in pages:
            if (entry := self._pages.get((listing, page), now)) and (reply := unpacked(entry[0])):
                keys = by_page(Row(hit.url, image=hit.image) for hit in reply.results)
                engines = {name for hit in reply.results for name in hit.engines}
                found[page] = Shown(list(map(mark, keys)), sorted(engines), entry[1])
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
