"""Which engines a search goes to when the caller names none."""

from __future__ import annotations

from typing import TYPE_CHECKING

from outrider.engines import BUILT_IN
from outrider.model.plan import tiers_of

if TYPE_CHECKING:
    from outrider.settings import Settings

# Two at a time, so that one search does not use up every vendor's free allowance.
KEYLESS = "tavily+keenable,exa+parallel,firecrawl+anysearch,wikipedia"


def operator_plan(settings: Settings) -> list[list[str]]:
    """The configured plan, else one that spends and discloses only what the user set up."""
    tiers = tiers_of(settings.plan) if settings.plan else _what_is_set_up(settings) or tiers_of(KEYLESS)
    switched_on = ([name for name in tier if settings.engine(name).enabled] for tier in tiers)
    return [tier for tier in switched_on if tier]


def _what_is_set_up(settings: Settings) -> list[list[str]]:
    instances = [name for name, engine in settings.engines.items() if engine.is_instance]
    keyed = [
        name
        for name, engine in settings.engines.items()
        if engine.api_key
        and not engine.is_instance
        and not (engine.type in BUILT_IN and BUILT_IN[engine.type].only_when_named)
    ]
    # A key that reads pages may be meant for that alone. It searches only if nothing else is set up to, as
    # the other choice would show the queries to strangers.
    readers = {name for tier in tiers_of(settings.fetch.plan) for name in tier}
    tiers = [instances, *([name] for name in keyed if name not in readers)]
    return [tier for tier in tiers if tier] or [[name] for name in keyed]
