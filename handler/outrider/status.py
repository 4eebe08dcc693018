"""The state of each engine, and what to fix."""

from __future__ import annotations

import asyncio
import math
from typing import TYPE_CHECKING

from outrider.engines.searxng import SearXNG
from outrider.model.attempt import Failure
from outrider.model.plan import spelled
from outrider.model.status import EngineStatus, Status
from outrider.store.days import limit_spent
from outrider.version import __version__

if TYPE_CHECKING:
    from outrider.search.entrant import Entrant
    from outrider.search.roster import Roster

_PROBE_TIMEOUT_S = 5


async def status_of(roster: Roster, *, probe: bool) -> Status:
    tiers = {name: number for number, tier in enumerate(roster.plan, 1) for name in tier}
    engines = (_engine_status(roster.entrant(name), tiers.get(name), probe) for name in roster.offered)
    return Status(__version__, spelled(roster.plan), await asyncio.gather(*engines))


async def _engine_status(entrant: Entrant, tier: int | None, probe: bool) -> EngineStatus:
    now = asyncio.get_running_loop().time()
    health, limit = entrant.health, entrant.settings.daily_limit
    p50, p95 = (health.latency(quantile, samples_needed=1) for quantile in (0.5, 0.95))
    status = EngineStatus(
        name=entrant.name,
        type=entrant.settings.type,
        tier=tier,
        state="ready",
        key_set=entrant.engine.keyed,
        paid=entrant.engine.paid,
        rest_s=math.ceil(max(health.rest.until - now, 0)),
        p50_ms=None if p50 is None else round(p50 * 1000),
        p95_ms=None if p95 is None else round(p95 * 1000),
        outcomes=dict(health.outcomes),
        daily_limit=limit,
        spent_today=await entrant.ledger.spent(entrant.name)
        if entrant.ledger and limit is not None
        else None,
        problem=None,
    )
    if not entrant.settings.enabled:
        status.state = "off"
    elif entrant.unusable:
        status.state, status.problem = "unusable", entrant.unusable
    elif limit is not None and status.spent_today is None:
        status.state, status.problem = "unusable", "its daily count cannot be read, so it is skipped"
    elif limit is not None and (status.spent_today or 0) >= limit:
        status.state, status.problem = "resting", limit_spent(limit).detail
    elif status.rest_s:
        status.state, status.problem = "resting", entrant.why_not_now(now)
    elif health.is_suspect(now):
        status.state, status.problem = "suspect", "its last three attempts failed or came too late"
    if probe and not entrant.unusable:
        await _probe(entrant, status)
    return status


async def _probe(entrant: Entrant, status: EngineStatus) -> None:
    """Only SearXNG and RustXNG can be asked without spending anything."""
    if not isinstance(engine := entrant.engine, SearXNG):
        return
    if entrant.runner:
        local = await entrant.runner.state()
        status.version = local.version
        if local.state == "failed":
            status.state, status.problem = "unusable", local.problem
        return
    session = await entrant.session(True)
    config, blank_search = engine.probes(next(iter(entrant.settings.api_key), None))
    try:
        async with asyncio.timeout(_PROBE_TIMEOUT_S):
            about = (await entrant.route.send(session, config)).json()
            response = await entrant.route.send(session, blank_search)
        if isinstance(about, dict) and "version" in about:
            status.version = entrant.safe(str(about["version"]))
        engine.check(response)
        if response.status not in (200, 400):
            raise response.failure()
        if status.version is None and response.json() is None:
            raise Failure("error", "something answers there, but not as SearXNG does; check the url")
    except Failure as failure:
        cure = "; check that it is running and that the url is right" if "cannot" in failure.detail else ""
        status.state, status.problem = "unusable", entrant.safe(failure.detail) + cure
    except TimeoutError:
        status.state, status.problem = (
            "unusable",
            f"no answer in {_PROBE_TIMEOUT_S} s; check the url and any proxy",
        )
