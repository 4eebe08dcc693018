"""Which store the settings call for. Nothing is connected to yet, and only what is needed is imported."""

from __future__ import annotations

from typing import NamedTuple

from outrider.model.errors import InvalidSettings
from outrider.settings import Settings
from outrider.store import Ledger, Notes, SharedCache


class Stores(NamedTuple):
    ledger: Ledger | None
    cache: SharedCache | None
    notes: Notes | None


def open_stores(settings: Settings, *, ephemeral: bool, remember: bool) -> Stores:
    """`remember` applies where the setting of that name is unset."""
    if settings.redis_url:
        from outrider.store.redis import RedisStore

        store = RedisStore(settings.redis_url)
        return Stores(
            store, store if settings.cache_ttl_s else None, None if settings.remember is False else store
        )
    notes = None
    if remember if settings.remember is None else settings.remember:
        from outrider.store.file import FileNotes

        notes = FileNotes("engines.txt")
    return Stores(_local_ledger(settings, ephemeral=ephemeral), None, notes)


def _local_ledger(settings: Settings, *, ephemeral: bool) -> Ledger | None:
    limited = [name for name, engine in settings.engines.items() if engine.daily_limit is not None]
    if not limited:
        return None
    if ephemeral:
        raise InvalidSettings(
            f"engines.{limited[0]}.daily_limit needs redis_url here: "
            "each instance of a function would keep a count of its own, and lose it"
        )
    from outrider.store.sqlite import SqliteLedger

    return SqliteLedger()
