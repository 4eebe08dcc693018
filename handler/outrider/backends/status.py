"""The state of each engine, and what to fix."""

from __future__ import annotations

import asyncio
import math
from typing import TYPE_CHECKING

from outrider.engines.rows import at
from outrider.engines.searxng import LIMITER_ADVICE, SearXNG
from outrider.model.attempt import Failure
from outrider.model.plan import spelled
from outrider.model.status import EngineStatus, Status
from outrider.store.days import limit_spent
from outrider.version import __version__

if TYPE_CHECKING:
    from outrider.backends.engine import EngineBackend
    from outrider.backends.registry import Backends

_PROBE_TIMEOUT_S = 5


async def status_of(backends: Backends, *, probe: bool) -> Status:
    tiers = {name: number for number, tier in enumerate(backends.plan, 1) for name in tier}
    offered = [backends.engine(name) for name in backends.offered]
    if backends.memory:
        await backends.memory.recall(wait=True)
    engines = (_engine_status(backend, tiers.get(backend.name), probe) for backend in offered)
    return Status(__version__, spelled(backends.plan), await asyncio.gather(*engines))


async def _engine_status(backend: EngineBackend, tier: int | None, probe: bool) -> EngineStatus:
    now = asyncio.get_running_loop().time()
    estimate, allowance, limit = backend.estimate, backend.allowance, backend.settings.daily_limit
    estimate.expire(now)
    p50, p95 = estimate.quantile(0.5), estimate.quantile(0.95)
    status = EngineStatus(
        name=backend.name,
        type=backend.settings.type,
        tier=tier,
        state="ready",
        key_set=backend.engine.keyed,
        paid=backend.engine.paid,
        rest_s=math.ceil(max(allowance.rest.until - now, 0)),
        p50_ms=None if p50 is None else round(p50 * 1000),
        p95_ms=None if p95 is None else round(p95 * 1000),
        outcomes=dict(backend.outcomes),
        daily_limit=limit,
        spent_today=await allowance.ledger.spent(backend.name)
        if allowance.ledger and limit is not None
        else None,
        problem=None,
    )
    if not backend.settings.enabled:
        status.state = "off"
    elif backend.unusable:
        status.state, status.problem = "unusable", backend.unusable
    elif limit is not None and status.spent_today is None:
        status.state, status.problem = "unusable", "its daily count cannot be read, so it is skipped"
    elif limit is not None and (status.spent_today or 0) >= limit:
        status.state, status.problem = "resting", limit_spent(limit).detail
    elif status.rest_s:
        status.state, status.problem = "resting", allowance.why_not_now(now)
    elif estimate.is_suspect:
        status.state, status.problem = "suspect", "its recent attempts failed or came too late"
    if probe and not backend.unusable:
        await _probe(backend, status)
    return status


async def _probe(backend: EngineBackend, status: EngineStatus) -> None:
    """Only SearXNG and RustXNG can be asked without spending anything."""
    if not isinstance(engine := backend.engine, SearXNG):
        return
    if backend.runner:
        local = await backend.runner.state()
        status.version = local.version
        if local.state == "failed":
            status.state, status.problem = "unusable", local.problem
        return
    key = next(iter(backend.settings.api_key), None)
    try:
        async with asyncio.timeout(_PROBE_TIMEOUT_S):
            config = await backend.transport.send(engine.config(key), fresh=True)
            # A closed /config does not say whether there is a limiter.
            about, is_open = config.json(), config.status == 200
            if version := at(about, "version"):
                status.version = backend.safe(str(version))
            if at(about, "limiter.enabled"):
                status.problem = status.problem or f"its limiter is on, and {LIMITER_ADVICE}"
                return
            response = await backend.transport.send(engine.blank_search(key, as_json=is_open), fresh=True)
        engine.check(response)
        if response.status not in (200, 400):
            raise response.failure()
        if is_open and status.version is None and response.json() is None:
            raise Failure("error", "something answers there, but not as SearXNG does; check the url")
    except Failure as failure:
        cure = (
            "; check that it is running and that the url is right"
            if failure.outcome == "unreachable" and not failure.cause
            else ""
        )
        status.state, status.problem = "unusable", backend.safe(failure.detail) + cure
    except TimeoutError:
        status.state, status.problem = (
            "unusable",
            f"no answer in {_PROBE_TIMEOUT_S} s; check the url and any proxy",
        )
