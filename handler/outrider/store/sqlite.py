"""Daily counts for every process of one user on one machine."""

from __future__ import annotations

import asyncio
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from outrider.store.days import cannot_count, limit_spent, today
from outrider.support.folders import state_folder
from outrider.support.loops import PerLoop

T = TypeVar("T")

# A stored format: a change needs a new table, and a migration of today's counts.
_SCHEMA = """CREATE TABLE IF NOT EXISTS spent_v1 (
    engine TEXT NOT NULL, day TEXT NOT NULL, calls INTEGER NOT NULL, PRIMARY KEY (engine, day))"""
_SPEND = """INSERT INTO spent_v1 SELECT :engine, :day, 1 WHERE :limit > 0
    ON CONFLICT (engine, day) DO UPDATE SET calls = calls + 1 WHERE calls < :limit"""
_SPENT = "SELECT coalesce(max(calls), 0) FROM spent_v1 WHERE engine = :engine AND day = :day"
# A writer holds the lock for milliseconds. After a longer wait, the next engine is the quicker way.
_BUSY_TIMEOUT_S = 0.3
_LONGEST_QUEUE_S = 2.0
_LEAVE_ALONE_S = 1.0


class SqliteLedger:
    def __init__(self) -> None:
        self._file = state_folder() / "spending.sqlite3"
        self._locked_until = 0.0
        # One thread of our own: a busy file must block neither the loop nor the host's executor.
        self._thread = PerLoop(lambda: ThreadPoolExecutor(1, "outrider-ledger"), _shut_down)

    async def spend(self, engine: str, limit: int) -> None:
        values = {"engine": engine, "day": today(), "limit": limit}
        try:
            counted = await self._run(lambda db: db.execute(_SPEND, values).rowcount)
        except (sqlite3.Error, OSError) as error:
            raise cannot_count(f"its count in {self._file} cannot be written ({error})") from None
        if not counted:
            raise limit_spent(limit)

    async def spent(self, engine: str) -> int | None:
        values = {"engine": engine, "day": today()}
        try:
            return int(await self._run(lambda db: db.execute(_SPENT, values).fetchone()[0]))
        except (sqlite3.Error, OSError):
            return None

    async def aclose(self) -> None:
        await self._thread.aclose()

    async def _run(self, statement: Callable[[sqlite3.Connection], T]) -> T:
        def on_thread() -> T:
            # Or calls that are queued behind a lock would each wait for it in turn.
            if time.monotonic() < self._locked_until:
                raise sqlite3.OperationalError("database is locked")
            self._file.parent.mkdir(parents=True, exist_ok=True)
            db = sqlite3.connect(self._file, timeout=_BUSY_TIMEOUT_S, isolation_level=None)
            try:
                return self._in_turn(db, statement)
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    self._locked_until = time.monotonic() + _LEAVE_ALONE_S
                raise
            finally:
                db.close()

        return await asyncio.wrap_future((await self._thread.get()).submit(on_thread))

    def _in_turn(self, db: sqlite3.Connection, statement: Callable[[sqlite3.Connection], T]) -> T:
        """Waits longer while the file keeps changing: then it is in demand, not stuck."""
        give_up = time.monotonic() + _LONGEST_QUEUE_S
        while True:
            changed = self._file.stat().st_mtime_ns
            try:
                db.execute(_SCHEMA)
                return statement(db)
            except sqlite3.OperationalError as error:
                is_moving = self._file.stat().st_mtime_ns != changed and time.monotonic() < give_up
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not is_moving:
                    raise


async def _shut_down(thread: ThreadPoolExecutor) -> None:
    thread.shutdown(wait=False, cancel_futures=True)
