"""The grammar of a plan: `+` joins backends into a tier, and commas order the tiers."""

from __future__ import annotations

import re

from outrider.model.fields import TEXT, Kind, as_items

ENGINE_NAME = re.compile(r"[a-z0-9][a-z0-9_.-]{0,63}")


def _plan(value: object) -> str | None:
    if isinstance(value, list | tuple):
        value = ["+".join(as_items(tier)) if isinstance(tier, list | tuple) else tier for tier in value]
    # A query string turns `+` into a space, so a space joins a tier too.
    tiers = [tier.lower().replace("+", " ").split() for tier in as_items(value)]
    names = [name for tier in tiers for name in tier]
    if len(names) > 64 or not all(map(ENGINE_NAME.fullmatch, names)):
        raise ValueError
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise ValueError(f"it names {twice!r} twice")
    return ",".join("+".join(tier) for tier in tiers if tier) or None


def tiers_of(plan: str) -> list[list[str]]:
    return [tier.split("+") for tier in plan.split(",") if tier]


def spelled(tiers: list[list[str]]) -> str:
    return ",".join(map("+".join, tiers))


PLAN = Kind(_plan, "engine names, joined into a tier by + and ordered by commas", TEXT.schema)
