"""One configured engine as a backend: sends the calls that the engine describes."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from outrider import engines
from outrider.model.attempt import Failure
from outrider.model.call import Call, Response
from outrider.net.transport import Dropped, Transport
from outrider.schedule.backend import Backend
from outrider.support.tasks import in_thread
from outrider.support.text import one_line

if TYPE_CHECKING:
    from outrider.runner import Runner
    from outrider.schedule.clock import Clock
    from outrider.settings import EngineSettings

log = logging.getLogger("outrider")

T = TypeVar("T")

_MAX_CALLS = 5
_MAX_DETAIL_CHARS = 300
# A larger reply is parsed in a thread, as it could hold up every other search.
_MOST_BYTES_ON_THE_LOOP = 200_000


@dataclass(eq=False, repr=False, kw_only=True)
class EngineBackend(Backend):
    """An engine, with the transport for its calls."""

    settings: EngineSettings
    engine: engines.Engine
    transport: Transport
    # A digest of its address and credentials. Other deployments may give the same name to another engine.
    identity: str
    runner: Runner | None = None

    def __post_init__(self) -> None:
        # Why it can never be asked, with the cure.
        self.unusable = self._what_is_missing()
        # By the address of each call that has a `reuse_s`: until when its reply holds, and the reply.
        self._reusable: dict[str, tuple[float, Response]] = {}

    async def converse(
        self, clock: Clock, request: Callable[[], Call], parse: Callable[[Response], T | Call]
    ) -> T:
        """Sends `request()` and any calls that follow. Raises only `Failure`. No secret comes back."""
        try:
            if self.runner:
                with clock.paused():
                    await self.runner.prepare(wait=clock.is_last_resort)
            return await self._exchange(clock, request(), parse)
        except Failure as failure:
            if self.runner and failure.outcome == "unreachable":
                self.runner.lost()
            failure.detail = self.safe(failure.detail)
            raise
        except Exception as error:
            # A parser that trips over a new shape, ours or a plug-in's, costs only its own attempt.
            log.debug("%s: %s", self.name, self.safe(repr(error)))
            raise Failure(
                "error", f"the reply is in an unrecognised shape ({type(error).__name__})"
            ) from None

    def safe(self, detail: str) -> str:
        """An engine's own words, without our secrets, on one short line."""
        line = self.transport.secrets.out_of_message(one_line(detail[: 10 * _MAX_DETAIL_CHARS]))
        return line if len(line) <= _MAX_DETAIL_CHARS else line[: _MAX_DETAIL_CHARS - 1] + "…"

    async def _exchange(self, clock: Clock, call: Call, parse: Callable[[Response], T | Call]) -> T:
        fresh, is_new = False, not self.outcomes
        for _ in range(_MAX_CALLS):
            try:
                response = await self._send(clock, call, fresh=fresh)
            except Dropped:
                # A pooled connection may have died while idle, so one call is resent.
                if fresh or is_new or self.estimate.is_suspect:
                    raise
                fresh = True
                continue
            if len(response.body) <= _MOST_BYTES_ON_THE_LOOP:
                step = self._read(call.then or parse, response)
            else:
                step = await in_thread(self._read, call.then or parse, response)
            if not isinstance(step, Call):
                return step
            call = step
        raise Failure("error", f"no answer after {_MAX_CALLS} requests")

    async def _send(self, clock: Clock, call: Call, *, fresh: bool) -> Response:
        if call.reuse_s and (kept := self._reusable.get(call.url)) and kept[0] > time.monotonic():
            return kept[1]
        await clock.clear_to_send()
        response = await self.transport.send(call, fresh=fresh, paused=clock.paused)
        if call.reuse_s and response.status == 200:
            self._reusable[call.url] = time.monotonic() + call.reuse_s, response
        return response

    def _read(self, parse: Callable[[Response], T | Call], response: Response) -> T | Call:
        step = parse(response)
        return step if isinstance(step, Call) else self.transport.secrets.out_of_result(step)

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
