"""State that outlives a process: daily counts, notes on the engines, and the cache that a fleet shares."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Protocol

NOTES_KEPT_S = 172_800


class Ledger(Protocol):
    async def spend(self, engine: str, limit: int) -> None:
        """Counts one call, or raises a `skipped` Failure if it is over the limit or cannot be counted."""

    async def spent(self, engine: str) -> int | None:
        """Today's count, or None if it cannot be read."""

    async def aclose(self) -> None: ...


class SharedCache(Protocol):
    """Never raises: when it is down or slow, it misses."""

    async def get(self, key: bytes, deadline: float) -> bytes | None: ...

    async def put(self, key: bytes, value: bytes, ttl_s: float, deadline: float) -> None: ...


class Notes(Protocol):
    """Small values that may be lost. Never raises."""

    # Reading costs no round trip.
    is_local: bool

    async def read(self, keys: Sequence[str], deadline: float) -> dict[str, bytes]: ...

    async def write(self, notes: Mapping[str, bytes], deadline: float) -> bool: ...
