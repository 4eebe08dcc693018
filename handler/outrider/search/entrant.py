"""One configured engine, ready to race: its keys, pacing, spending and health around its two pure steps."""

from __future__ import annotations

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, NamedTuple

from outrider import engines
from outrider.engines import Engine, Found
from outrider.model.attempt import Failure
from outrider.search.fusion import Answer, by_page, filtered
from outrider.search.health import Health
from outrider.search.route import Dropped, Route
from outrider.support.text import one_line

if TYPE_CHECKING:
    import aiohttp

    from outrider.model.attempt import Outcome
    from outrider.model.search_request import SearchRequest
    from outrider.runner import Runner
    from outrider.settings import EngineSettings
    from outrider.store import Ledger

log = logging.getLogger("outrider")

_MAX_CALLS = 5
# Enough to notice a recovery. A failing engine drops its connections, so each call costs a handshake.
_MOST_CALLS_TO_A_SUSPECT = 8
_MAX_DETAIL_CHARS = 300


class Result(NamedTuple):
    outcome: Outcome
    detail: str | None = None
    answer: Answer | None = None
    # The engine itself said that there is nothing, as opposed to our filters leaving nothing.
    truly_empty: bool = False
    # It will be ready soon: its rest is short, or it is a local RustXNG that is starting.
    worth_retrying: bool = False


class Entrant:
    def __init__(
        self,
        name: str,
        settings: EngineSettings,
        session: Callable[[bool], Awaitable[aiohttp.ClientSession]],
        ledger: Ledger | None = None,
        runner: Runner | None = None,
    ) -> None:
        self.name = name
        self.settings = settings
        self.route = Route(name, settings)
        url = runner.url if runner else self.route.base
        self.engine: Engine = engines.load(settings.type)(name, url, bool(settings.api_key), settings.model)
        self.health = Health(settings.api_key)
        self.session = session
        self.ledger = ledger
        self.runner = runner
        self.unusable = self._what_is_missing()
        # Attempts whose race is over. They may finish the call in flight, but send no other.
        self.abandoned: set[asyncio.Task[Result]] = set()
        self._next_slot = -math.inf
        self._calls: set[asyncio.Task[Result]] = set()
        # By the calendar's clock, since the day ends by it.
        self._barred_until, self._why_barred = 0.0, ""

    def refusal(self, request: SearchRequest) -> str | None:
        """Why it cannot take part in this search at all."""
        if self._barred_until and time.time() < self._barred_until:
            return self._why_barred
        return self.unusable or self.engine.refusal(request)

    @property
    def ready_at(self) -> float:
        return max(self.health.rest.until, self._next_slot)

    def why_not_now(self, now: float, *, suspect: bool = False) -> str | None:
        if (rest := self.health.rest).until > now:
            return f"resting for {math.ceil(rest.until - now)} s after {rest.why}"
        if self._next_slot > now:
            return f"held back by per_second = {self.settings.per_second:g}"
        if suspect and self.engine.paid:
            return "failing lately, so not paid for while others may answer"
        if suspect and len(self._calls) >= _MOST_CALLS_TO_A_SUSPECT:
            return "failing lately, and has yet to answer earlier searches"
        return None

    def ask(self, request: SearchRequest, *, last_hope: bool, spare: bool = False) -> asyncio.Task[Result]:
        """The slot is taken before the task runs, so that searches that start together see it gone."""
        loop = asyncio.get_running_loop()
        self._take_slot(loop.time())
        task = loop.create_task(self._try_keys(request, last_hope, spare))
        self._calls.add(task)
        task.add_done_callback(self._calls.discard)
        return task

    async def _try_keys(self, request: SearchRequest, last_hope: bool, spare: bool) -> Result:
        clock = asyncio.get_running_loop().time
        result = None
        passed_over = []
        for key in self.health.awake_keys(clock()):
            if result:
                passed_over.append(result.outcome)
            try:
                if self.runner:
                    await self.runner.prepare(wait=last_hope)
                started = clock()
                found = await self._converse(request, key, has_slot=result is None, spare=spare)
                result = self._judge(request, found)
            except Failure as failure:
                starting = failure.outcome == "skipped" and self.runner is not None
                soon = starting or failure.outcome == "rate_limited"
                result = Result(failure.outcome, self.safe(failure.detail), worth_retrying=soon)
                if self.health.refused(key, failure, f"{result.outcome}: {result.detail}", clock()):
                    continue
                if self.runner and failure.outcome == "unreachable":
                    self.runner.lost()
            else:
                self.health.succeeded(key, clock() - started, clock())
            break
        if result and passed_over and not result.detail:
            return result._replace(detail=f"with a later key, after {', '.join(passed_over)}")
        return result or Result("skipped", self.why_not_now(clock()))

    async def _converse(
        self, request: SearchRequest, key: str | None, *, has_slot: bool, spare: bool
    ) -> Found:
        session = await self.session(False)
        # A dead connection is the pool's fault only if the engine has used it, and is otherwise well.
        may_resend = bool(self.health.outcomes) and not self.health.is_suspect(
            asyncio.get_running_loop().time()
        )
        try:
            call = self.engine.request(request, key)
            for sent in range(_MAX_CALLS):
                await self._clear_to_send(has_slot=has_slot and not sent)
                try:
                    response = await self.route.send(session, call, spare=spare)
                except Dropped:
                    if not may_resend:
                        raise
                    may_resend, spare, session = False, False, await self.session(True)
                    continue
                step = call.then(response) if call.then else self.engine.parse(request, response)
                if isinstance(step, Found):
                    return step
                call = step
        except Failure:
            raise
        except Exception as error:
            # A parser that trips over a new shape, ours or a plug-in's, costs only its own attempt.
            log.debug("%s: %s", self.name, self.safe(repr(error)))
            detail = f"the reply is in an unrecognised shape ({type(error).__name__})"
            raise Failure("error", detail) from None
        raise Failure("error", f"no answer after {_MAX_CALLS} requests")

    async def _clear_to_send(self, *, has_slot: bool) -> None:
        """Paces a call, and counts it before it is sent, so that a cancelled one is counted too."""
        if not has_slot and (wait := self._take_slot(asyncio.get_running_loop().time())):
            await asyncio.sleep(wait)
        if self.abandoned and asyncio.current_task() in self.abandoned:
            raise Failure("cancelled", "its race is over", blameless=True)
        if self.ledger and (limit := self.settings.daily_limit) is not None:
            try:
                await self.ledger.spend(self.name, limit)
            except Failure as failure:
                self._barred_until, self._why_barred = (
                    time.time() + (failure.retry_after or 0),
                    failure.detail,
                )
                raise

    def _judge(self, request: SearchRequest, found: Found) -> Result:
        pages = usable = by_page(found.rows)
        if request.include_domains or request.exclude_domains:
            pages = filtered(usable, request.include_domains, request.exclude_domains)
        text = found.answer.strip() if isinstance(found.answer, str) else None
        answer = Answer(self.name, self.engine.index or self.name, pages, text, found.suggestions)
        if pages or text:
            return Result("ok", found.note and self.safe(found.note), answer)
        if usable:
            return Result("empty", f"none of its {len(usable)} results passed the domain filters", answer)
        if found.rows:
            raise Failure("error", "none of its results has an http(s) link")
        return Result("empty", None, answer, truly_empty=True)

    def _take_slot(self, now: float) -> float:
        if not self.settings.per_second:
            return 0
        slot = max(now, self._next_slot)
        self._next_slot = slot + 1 / self.settings.per_second
        return slot - now

    def safe(self, detail: str) -> str:
        """An engine's own words, without our secrets, on one short line."""
        line = self.route.redact(one_line(detail))
        return line if len(line) <= _MAX_DETAIL_CHARS else line[: _MAX_DETAIL_CHARS - 1] + "…"

    def _what_is_missing(self) -> str | None:
        listing = engines.BUILT_IN.get(self.name) or engines.Listing("")
        if not self.settings.enabled:
            return "switched off"
        if self.engine.needs_key and not self.engine.keyed:
            if self.settings.detached:
                return "needs a key: its address was changed in the console, so set one there"
            variables, key, need = listing.key_variables[:1], "api_key", "a key"
        elif self.settings.is_instance and not self.engine.url:
            variables, key, need = listing.url_variables, "url", "an address"
        else:
            return None
        return f"needs {need}: set {' or '.join([*variables, f'engines.{self.name}.{key}'])}"
