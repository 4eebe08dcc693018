"""A fetch as a race's job: who may be asked, what each answer is worth, and what the race comes to."""

from __future__ import annotations

import asyncio
import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, cast

from outrider.backends.engine import EngineBackend
from outrider.fetch.readers import Errand, Readers, Reading
from outrider.fetch.transport import RefusedByProxy
from outrider.model.attempt import Attempt, Failure, Outcome
from outrider.model.errors import (
    DeadlineExceeded,
    OutriderError,
    TooManyRedirects,
    Unreachable,
    UnreadablePage,
)
from outrider.schedule.backend import Backend
from outrider.schedule.estimate import Estimate
from outrider.schedule.run import Job, Run, Verdict
from outrider.settings.fetch import LOCAL_READERS
from outrider.support.loops import TICK_S
from outrider.support.stopwatch import own_wait

if TYPE_CHECKING:
    from outrider.schedule.race import Race

Answer = Reading | OutriderError
ReaderRun = Run[Backend, Answer]

_REFUSALS: dict[int, Outcome] = {401: "blocked", 403: "blocked", 429: "rate_limited"}
_GONE = (404, 410)
_ASK_AGAIN_S = 0.1


def local_reader(name: str) -> Backend:
    """A new one for each fetch: it reaches every site, and one site's trouble says nothing of the next."""
    return Backend(name, estimate=Estimate([2.0] if name == "browser" else []))


class ReadJob(Job[Backend, Answer]):
    """A page's own trouble is an answer, never a `Failure`, so that it rests no reader."""

    def __init__(
        self, readers: Readers, errand: Errand, why_private: asyncio.Task[str | None] | None
    ) -> None:
        self._readers, self._errand, self._why_private = readers, errand, why_private

    def refusal(self, backend: Backend) -> str | None:
        if not isinstance(backend, EngineBackend):
            return None
        if self._errand.shape.format == "html":
            return "it cannot give the site's own HTML"
        if self._errand.route.strip("/!"):
            return "it is never sent the fragment, which chooses the page and may hold a secret"
        known = self._why_private and self._why_private.done() and self._why_private.result()
        return backend.unusable or known or None

    async def attempt(self, run: ReaderRun, key: str | None) -> Answer:
        try:
            if not isinstance(run.backend, EngineBackend):
                read = self._readers.direct if run.backend.name == "direct" else self._readers.browser
                return await read(self._errand, run)
            assert self._why_private
            with own_wait():
                cause = await asyncio.shield(self._why_private)
            if cause:
                raise Failure("skipped", cause, blameless=True)
            return await self._readers.vendor(self._errand, cast("Run[EngineBackend, Answer]", run), key)
        except OutriderError as error:
            # Without its traceback, which would keep the body until a collection.
            return error.with_traceback(None)

    def late_at(self, run: ReaderRun) -> float:
        return math.inf if self._is_excused(run) else run.late_at

    def cutoff(self, run: ReaderRun) -> float | None:
        if run.backend.name in LOCAL_READERS and self._is_excused(run):
            # Always a little ahead: the race never reaches it, but asks again and so sees the excuse lapse.
            return asyncio.get_running_loop().time() + _ASK_AGAIN_S
        return super().cutoff(run)

    def _is_excused(self, run: ReaderRun) -> bool:
        return asyncio.get_running_loop().time() < self._errand.excused_until.get(run.backend.name, -math.inf)

    def judge(self, backend: Backend, answer: Answer) -> Verdict:
        if isinstance(answer, Unreachable | TooManyRedirects):
            return Verdict(
                "final" if isinstance(answer, RefusedByProxy) else "failed", "unreachable", answer.message
            )
        if isinstance(answer, OutriderError):
            return Verdict(
                "failed" if isinstance(backend, EngineBackend) else "final", "error", answer.message
            )
        status, finding = answer.document.status, answer.finding
        if not 200 <= status < 300:
            return Verdict(
                "final" if status in _GONE else "failed", _REFUSALS.get(status, "error"), f"HTTP {status}"
            )
        if finding.kind != "page":
            return Verdict("failed", "blocked" if finding.kind == "wall" else "needs_browser", finding.detail)
        if answer.download.ending == "broken":
            return Verdict("failed", "error", "the reply was cut off")
        return Verdict("good", "ok")


def result_of(race: Race[Backend, Answer], errand: Errand, allowed_ms: int) -> tuple[str, Reading]:
    """The best that came, and its reader. An error status is a result when no reader did better."""
    attempts = race.attempts()
    failed = sorted((run for run in race.runs if run.answer), key=lambda run: (_rank(run.answer), run.tier))
    for run in [*race.winners, *race.held, *failed][:1]:
        if isinstance(answer := run.answer, OutriderError):
            answer.attempts = attempts if len(attempts) > 1 else []
            raise answer
        assert answer
        if answer.finding.kind == "page":
            return run.backend.name, answer
        what = "a bot wall" if answer.finding.kind == "wall" else "a shell that needs a browser"
        others = "".join(f"; {each}" for each in attempts if each.engine != run.backend.name)
        raise UnreadablePage(
            f"the page is {what} ({answer.finding.detail}){_cure(attempts)}{others}", attempts
        )
    if asyncio.get_running_loop().time() + 2 * TICK_S >= errand.deadline:
        raise late(allowed_ms, errand.stage, attempts if len(attempts) > 1 else [])
    raise UnreadablePage(
        f"no reader in fetch.plan could read the page: {'; '.join(map(str, attempts))}", attempts
    )


def late(allowed_ms: int, cause: str, attempts: Iterable[Attempt] = ()) -> DeadlineExceeded:
    return DeadlineExceeded(f"the deadline of {allowed_ms:,} ms passed: {cause}", attempts)


def _cure(attempts: Iterable[Attempt]) -> str:
    """Only readers that the plan lacks. One that it names says in its attempt what is wrong."""
    asked = {attempt.engine for attempt in attempts}
    lacking = ["browser"] * ("browser" not in asked) + ["a vendor's"] * asked.issubset(LOCAL_READERS)
    return f"; another reader, such as {' or '.join(lacking)}, can be named in fetch.plan" if lacking else ""


def _rank(answer: Answer | None) -> int:
    """Part of the page is worth most, then whatever else the site said, then an error."""
    if not isinstance(answer, Reading):
        return 2
    return 0 if answer.finding.kind == "page" and answer.document.status < 300 else 1
