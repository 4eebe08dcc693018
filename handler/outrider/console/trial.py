"""Really asks one engine: no cache answers for it, and no rest excuses it."""

from __future__ import annotations

import asyncio
import copy
from typing import TYPE_CHECKING

from outrider.search.health import Health
from outrider.search.hedging import Hedging
from outrider.search.losers import Losers
from outrider.search.race import TICK_S, Race
from outrider.search.verdict import reply_of

if TYPE_CHECKING:
    from outrider.model.search_reply import SearchReply
    from outrider.model.search_request import SearchRequest
    from outrider.search.entrant import Entrant
    from outrider.settings import Settings


async def try_engine(entrant: Entrant, request: SearchRequest, settings: Settings) -> SearchReply:
    clock = asyncio.get_running_loop().time
    tried = entrant
    if entrant.health.rest.until > clock():
        # Its owner may just have cured the cause. The rest stands for other searches until that is shown.
        tried = copy.copy(entrant)
        tried.health = Health(entrant.settings.api_key)
    deadline = clock() + request.deadline_ms / 1000
    race = Race(request, [[tried]], deadline, settings, Hedging("off"), Losers(may_linger=False))
    try:
        await race.wait(deadline)
    finally:
        await race.aclose()
    reply = reply_of(race, request, clock(), out_of_time=clock() + 2 * TICK_S >= deadline)
    entrant.health = tried.health
    reply.elapsed_ms = round((clock() - race.started) * 1000)
    return reply
