"""State that outlives a process: daily counts, and the cache that a fleet shares."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from outrider.model.errors import InvalidSettings

if TYPE_CHECKING:
    from outrider.settings import Settings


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


def open_store(settings: Settings, *, ephemeral: bool) -> tuple[Ledger | None, SharedCache | None]:
    """Connects to nothing yet, and imports only what the settings call for."""
    if settings.redis_url:
        from outrider.store.redis import RedisStore

        store = RedisStore(settings.redis_url)
        return store, store if settings.cache_ttl_s else None
    limited = [name for name, engine in settings.engines.items() if engine.daily_limit is not None]
    if not limited:
        return None, None
    if ephemeral:
        raise InvalidSettings(
            f"engines.{limited[0]}.daily_limit needs redis_url here: "
            "each instance of a function would keep a count of its own, and lose it"
        )
    from outrider.store.sqlite import SqliteLedger

    return SqliteLedger(), None
