"""A fetch as a race's job: who may be asked, what each answer is worth, and what the race comes to."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from outrider.fetch.download import DOUBTED
from outrider.fetch.readers.base import ReadContext, Reader, ReadResult
from outrider.fetch.readers.browser import BrowserReader
from outrider.fetch.transport import RefusedByProxy
from outrider.model.attempt import Attempt, Failure, Outcome
from outrider.model.errors import (
    DeadlineExceeded,
    OutriderError,
    TooManyRedirects,
    Unreachable,
    UnreadablePage,
)
from outrider.model.page import GONE
from outrider.schedule.backend import Backend
from outrider.schedule.job import Job, Verdict

if TYPE_CHECKING:
    from outrider.schedule.clock import Clock
    from outrider.schedule.race import Race

Answer = ReadResult | OutriderError

_REFUSALS: dict[int, Outcome] = {401: "blocked", 403: "blocked", 429: "rate_limited"}


class ReadJob(Job[Backend, Answer]):
    """A page's own trouble is an answer, never a `Failure`, so that it rests no reader."""

    def __init__(
        self,
        readers: Sequence[Sequence[Reader]],
        context: ReadContext,
        why_private: asyncio.Task[str | None] | None,
    ) -> None:
        self._context, self._why_private = context, why_private
        backends = {reader: reader.backend() for tier in readers for reader in tier}
        self.tiers = [[backends[reader] for reader in tier] for tier in readers]
        self._readers = {backend: reader for reader, backend in backends.items()}
        self._is_gone = False

    def refusal(self, backend: Backend) -> str | None:
        reader = self._readers[backend]
        if self._is_gone and not reader.has_old_copies:
            return "the page is gone"
        if (cause := reader.refusal(self._context)) or not reader.is_third_party:
            return cause
        if self._context.route.strip("/!"):
            return "it is never sent the fragment, which chooses the page and may hold a secret"
        return self._why_private.result() if self._why_private and self._why_private.done() else None

    async def attempt(self, backend: Backend, key: str | None, clock: Clock) -> Answer:
        reader, context = self._readers[backend], self._context
        if context.turn:
            with context.waiting_on_us(clock, "other pages of its host were still being read"):
                await context.turn.take()
            context.made_progress("no reply came")
        try:
            if reader.is_third_party:
                assert self._why_private
                with clock.paused():
                    cause = await asyncio.shield(self._why_private)
                if cause:
                    raise Failure("skipped", cause, blameless=True)
            return await reader.read(context, clock, key)
        except OutriderError as error:
            # Without its traceback, which would keep the body until a collection.
            return error.with_traceback(None)

    def judge(self, backend: Backend, answer: Answer) -> Verdict:
        if isinstance(answer, Unreachable | TooManyRedirects):
            return Verdict(
                "final" if isinstance(answer, RefusedByProxy) else "failed", "unreachable", answer.message
            )
        if isinstance(answer, OutriderError):
            return Verdict(
                "failed" if self._readers[backend].is_third_party else "final", "error", answer.message
            )
        status, finding = answer.document.status, answer.finding
        if finding.kind != "page":
            return Verdict(
                "failed", "needs_browser" if finding.kind == "shell" else "blocked", finding.detail
            )
        if finding == DOUBTED and backend not in self.tiers[-1]:
            return Verdict("failed", "weak", finding.detail)
        if answer.is_last_resort:
            return Verdict("failed", "weak" if status < 300 else "empty", "the page may have more")
        if not 200 <= status < 300:
            self._is_gone |= status in GONE
            is_final = status in GONE and not any(each.has_old_copies for each in self._readers.values())
            return Verdict(
                "final" if is_final else "failed", _REFUSALS.get(status, "error"), f"HTTP {status}"
            )
        if answer.download.ending == "broken":
            return Verdict("failed", "error", "the reply was cut off")
        return Verdict("good", "ok")

    def result_of(self, race: Race[Backend, Answer], allowed_ms: int) -> tuple[str, ReadResult]:
        """The best that came, and its reader. An error status is a result when no reader did better."""
        attempts = race.attempts()
        failed = sorted(
            (run for run in race.runs if run.answer), key=lambda run: (_rank(run.answer), run.tier)
        )
        for run in [*race.winners, *race.held, *failed][:1]:
            if isinstance(answer := run.answer, OutriderError):
                answer.attempts = attempts if len(attempts) > 1 else []
                raise answer
            assert answer
            if answer.finding.kind == "page":
                return run.backend.name, self._with_caveats(race, answer)
            others = "".join(f"; {each}" for each in attempts if each.engine != run.backend.name)
            error = UnreadablePage(f"the page is {answer.finding}{self._cure()}{others}", attempts)
            if answer.finding.kind == "shell" and answer.document.status < 300:
                error.shell_url = answer.document.url
            raise error
        if race.ran_out_of_time or asyncio.get_running_loop().time() >= self._context.deadline:
            raise late(allowed_ms, self._context.stage, attempts if len(attempts) > 1 else [])
        raise UnreadablePage(
            f"no reader in fetch.plan could read the page: {'; '.join(map(str, attempts))}", attempts
        )

    def _with_caveats(self, race: Race[Backend, Answer], result: ReadResult) -> ReadResult:
        """Says what the page may lack because a reader failed. One that found nothing there lost nothing."""
        caveats = {
            run.backend: self._readers[run.backend].caveat(self._context, verdict.detail or verdict.outcome)
            for run in race.runs
            if not run.answer and (verdict := run.verdict) and verdict.outcome != "empty"
        }
        note = " ".join(filter(None, caveats.values()))
        if not note or result.download.note:
            return result
        return result._replace(
            download=result.download._replace(note=note), document=result.document.with_note(note)
        )

    def _cure(self) -> str:
        """Only readers that the plan lacks. One that it names says in its attempt what is wrong."""
        asked = self._readers.values()
        lacking = [] if any(reader.name == BrowserReader.name for reader in asked) else [BrowserReader.name]
        if not any(reader.is_third_party for reader in asked):
            lacking.append("a vendor's")
        return (
            f"; another reader, such as {' or '.join(lacking)}, can be named in fetch.plan" if lacking else ""
        )


def late(allowed_ms: int, cause: str, attempts: Iterable[Attempt] = ()) -> DeadlineExceeded:
    return DeadlineExceeded(f"the deadline of {allowed_ms:,} ms passed: {cause}", attempts)


def _rank(answer: Answer | None) -> int:
    """Part of the page or its 404 is worth most, then whatever else the site said, then an error."""
    if not isinstance(answer, ReadResult):
        return 2
    status = answer.document.status
    return 0 if answer.finding.kind == "page" and (status < 300 or status in GONE) else 1
