"""Daily counts, notes and the cache, shared by a fleet through Redis or Valkey."""

from __future__ import annotations

import asyncio
import contextlib
import hashlib
import logging
import math
from collections.abc import Mapping, Sequence
from typing import Any

from outrider.model.errors import InvalidSettings
from outrider.store import NOTES_KEPT_S
from outrider.store.days import cannot_count, limit_spent, today
from outrider.support.loops import PerLoop

try:
    from redis import AuthenticationError, RedisError, ResponseError
    from redis.asyncio import BlockingConnectionPool, Redis
    from redis.asyncio.retry import Retry
    from redis.backoff import NoBackoff
except ImportError:
    raise InvalidSettings("redis_url needs the redis extra: install Outrider with [redis]") from None

log = logging.getLogger("outrider")

# Stored formats: a change to what a key holds needs a new version, and for counts a migration.
_COUNT_KEY = "outrider:v1:spent:{engine}:{day}"
_REPLY_KEY = "outrider:v1:reply:{digest}"
# Notes are read and written together. On a cluster, the braces keep them in one slot.
_NOTE_KEY = "outrider:v1:{{engine}}:{digest}"
_WRITE_NOTES = f"for n, key in ipairs(KEYS) do redis.call('SET', key, ARGV[n], 'EX', {NOTES_KEPT_S}) end"
# ARGV[2] is the highest count that this process has seen, in case Redis was restarted without its data.
_SPEND = """
local calls = math.max(tonumber(redis.call('GET', KEYS[1]) or 0), tonumber(ARGV[2]))
local allowed = calls < tonumber(ARGV[1]) and 1 or 0
redis.call('SET', KEYS[1], calls + allowed, 'EX', 172800)
return {allowed, calls + allowed}
"""
# A missed cache costs little, so it gets little patience. A missed count costs an engine.
_PATIENCE_S = {"cache": 0.15, "notes": 0.15, "count": 1.0}
_LEAVE_ALONE_S = 2.0


class _Unavailable(Exception):
    pass


class RedisStore:
    is_local = False

    def __init__(self, url: str) -> None:
        self._url = url
        try:
            pool = self._connect().connection_pool
            # It connects to nothing yet, but an unknown option shows only here. Other faults cost only Redis.
            with contextlib.suppress(RedisError):
                pool.make_connection()  # type: ignore[no-untyped-call]
        except ValueError:
            raise InvalidSettings("redis_url is not a valid Redis address") from None
        except (TypeError, AttributeError):
            raise InvalidSettings(
                "redis_url has an unknown option after its ?; for TLS, write rediss://"
            ) from None
        self._redis = PerLoop(self._connect, Redis.aclose)
        self._down_until = dict.fromkeys(_PATIENCE_S, -math.inf)
        self._trouble = ""
        self._highest_seen: dict[str, tuple[str, int]] = {}

    async def spend(self, engine: str, limit: int) -> None:
        day = today()
        key = _COUNT_KEY.format(engine=engine, day=day)
        try:
            allowed, calls = await self._ask(
                "count", math.inf, "EVAL", _SPEND, 1, key, limit, self._floor(engine, day)
            )
        except _Unavailable:
            raise cannot_count(f"Redis, which keeps its count, {self._trouble}") from None
        self._highest_seen[engine] = day, max(calls, self._floor(engine, day))
        if not allowed:
            raise limit_spent(limit)

    async def spent(self, engine: str) -> int | None:
        day = today()
        try:
            calls = await self._ask("count", math.inf, "GET", _COUNT_KEY.format(engine=engine, day=day))
            return max(int(calls or 0), self._floor(engine, day))
        except (_Unavailable, ValueError):
            return None

    async def get(self, key: bytes, deadline: float) -> bytes | None:
        try:
            value: bytes | None = await self._ask("cache", deadline, "GET", _reply_key(key))
        except _Unavailable:
            return None
        return value

    async def put(self, key: bytes, value: bytes, ttl_s: float, deadline: float) -> None:
        with contextlib.suppress(_Unavailable):
            await self._ask("cache", deadline, "SET", _reply_key(key), value, "PX", math.ceil(ttl_s * 1000))

    async def read(self, keys: Sequence[str], deadline: float) -> dict[str, bytes]:
        try:
            notes = await self._ask(
                "notes", deadline, "MGET", *(_NOTE_KEY.format(digest=key) for key in keys)
            )
        except _Unavailable:
            return {}
        return {key: note for key, note in zip(keys, notes, strict=True) if note}

    async def write(self, notes: Mapping[str, bytes], deadline: float) -> bool:
        keys = [_NOTE_KEY.format(digest=key) for key in notes]
        try:
            await self._ask("notes", deadline, "EVAL", _WRITE_NOTES, len(keys), *keys, *notes.values())
        except _Unavailable:
            return False
        return True

    async def aclose(self) -> None:
        await self._redis.aclose()

    def _floor(self, engine: str, day: str) -> int:
        seen_on, calls = self._highest_seen.get(engine, (day, 0))
        return calls if seen_on == day else 0

    def _connect(self) -> Redis:
        pool = BlockingConnectionPool.from_url(
            self._url,
            max_connections=16,
            # We time each command. The client's own timer can swallow a cancellation on Python 3.11.
            socket_timeout=None,
            # Neither HELLO nor CLIENT SETINFO, each a round trip on a new connection.
            protocol=2,
            driver_info=None,
            # Once, for a connection that died while idle. At worst it counts a call twice, which is safe.
            retry=Retry(NoBackoff(), 1),
        )
        return Redis.from_pool(pool)

    async def _ask(self, purpose: str, deadline: float, *command: Any) -> Any:
        clock = asyncio.get_running_loop().time
        if clock() < self._down_until[purpose]:
            raise _Unavailable
        patience = min(_PATIENCE_S[purpose], (deadline - clock()) / 4)
        try:
            async with asyncio.timeout(patience):
                return await (await self._redis.get()).execute_command(*command)  # type: ignore[no-untyped-call]
        except (RedisError, OSError) as error:
            # Only the type: the message can hold the address.
            what = (
                "refuses us" if isinstance(error, ResponseError | AuthenticationError) else "is not answering"
            )
            self._trouble = f"{what} ({type(error).__name__})"
            in_a_hurry = isinstance(error, TimeoutError) and patience < _PATIENCE_S[purpose]
            if not in_a_hurry and clock() >= self._down_until[purpose]:
                log.warning("Redis %s; going on without the shared %s", self._trouble, purpose)
                self._down_until[purpose] = clock() + _LEAVE_ALONE_S
            raise _Unavailable from None


def _reply_key(identity: bytes) -> str:
    return _REPLY_KEY.format(digest=hashlib.sha256(identity).hexdigest())
