"""A cache in memory, bounded by age and by size."""

from __future__ import annotations

import threading
from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class Cache(Generic[T]):
    """Evicts the least recently used. The caller passes the time in, so any clock will do."""

    def __init__(self, ttl_s: float, max_size: int) -> None:
        self._ttl_s = ttl_s
        self._max_size = max_size
        self._size = 0
        self._entries: OrderedDict[Hashable, tuple[T, int, float]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable, now: float) -> T | None:
        with self._lock:
            entry = self._entries.get(key)
            if entry is None or now >= entry[2]:
                return None
            self._entries.move_to_end(key)
            return entry[0]

    def put(self, key: Hashable, value: T, size: int, now: float) -> None:
        if not self._ttl_s or size > self._max_size:
            return
        with self._lock:
            if old := self._entries.pop(key, None):
                self._size -= old[1]
            self._entries[key] = value, size, now + self._ttl_s
            self._size += size
            while self._size > self._max_size or now >= next(iter(self._entries.values()))[2]:
                self._size -= self._entries.popitem(last=False)[1][1]
