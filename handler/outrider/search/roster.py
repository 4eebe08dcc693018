"""The engines that a client knows, each built at first need."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from outrider import engines
from outrider.model.errors import InvalidRequest
from outrider.model.fields import nearest
from outrider.model.plan import tiers_of
from outrider.search.entrant import Entrant
from outrider.settings.plan import operator_plan

if TYPE_CHECKING:
    import aiohttp

    from outrider.runner import Runner
    from outrider.settings import Settings
    from outrider.store import Ledger


class Roster:
    def __init__(
        self,
        settings: Settings,
        session: Callable[[bool], Awaitable[aiohttp.ClientSession]],
        ledger: Ledger | None,
        *,
        supervise: bool,
        previous: Roster | None = None,
    ) -> None:
        self._settings, self._session, self._ledger, self._supervise = settings, session, ledger, supervise
        self._previous = previous._entrants if previous else {}
        self._entrants: dict[str, Entrant] = {}
        self.runner: Runner | None = None
        self.plan = operator_plan(settings)
        self._planned = [[self.entrant(name) for name in tier] for tier in self.plan]
        tables = [name for name, engine in settings.engines.items() if engine.has_table]
        # What a remote caller may name: more would spend or disclose what the operator never chose to.
        self.offered = list(dict.fromkeys([*(name for tier in self.plan for name in tier), *tables]))

    def tiers(self, plan: str | None) -> list[list[Entrant]]:
        if plan is None:
            return self._planned
        return [[self.entrant(name) for name in tier] for tier in tiers_of(plan)]

    def check_offered(self, plan: str) -> None:
        for name in (name for tier in tiers_of(plan) for name in tier):
            if name not in self.offered:
                raise InvalidRequest(
                    f"plan names {name!r}, which this server does not offer; {nearest(name, self.offered)}"
                )

    def entrant(self, name: str) -> Entrant:
        return self._entrants.get(name) or self._entrants.setdefault(name, self._build(name))

    def _build(self, name: str) -> Entrant:
        settings = self._settings.engine(name)
        if not engines.exists(settings.type):
            known = {*engines.BUILT_IN, *engines.plugins(), *self._settings.engines}
            raise InvalidRequest(f"plan names the unknown engine {name!r}; {nearest(name, known)}")
        runner = None
        if settings.type == "rustxng" and not settings.url and self._supervise:
            from outrider.runner import Runner

            runner = self.runner = self.runner or Runner(self._settings.runner)
        entrant = Entrant(name, settings, self._session, self._ledger, runner)
        if (earlier := self._previous.get(name)) and earlier.settings == settings:
            entrant.health = earlier.health
        return entrant
