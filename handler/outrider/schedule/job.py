"""What a race is for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Generic, Literal, NamedTuple, TypeVar

from outrider.model.attempt import Cause, Outcome
from outrider.schedule.backend import Backend
from outrider.schedule.clock import Clock

B = TypeVar("B", bound=Backend)
T = TypeVar("T")


class Verdict(NamedTuple):
    """What an answer is worth. One that is held is returned if nothing better comes.

    good    It wins.
    weak    It is held while one more tier is tried.
    empty   It is held while the rest of the plan is tried.
    final   It is held, and no later tier starts.
    failed  The race goes on as if it had not come.
    """

    kind: Literal["good", "weak", "empty", "final", "failed"]
    outcome: Outcome
    detail: str | None = None
    cause: Cause | None = None


class Job(Generic[B, T]):
    """Subclass it, and write `attempt` and `judge`."""

    def refusal(self, backend: B) -> str | None:
        """Why this backend cannot take part at all."""
        return None

    async def attempt(self, backend: B, key: str | None, clock: Clock) -> T:
        """Raises `Failure`. Must await `clock.clear_to_send()` before each call that a vendor would count."""
        raise NotImplementedError

    def judge(self, backend: B, answer: T) -> Verdict:
        raise NotImplementedError

    def is_enough(self, good: Sequence[T], wanted: int) -> bool:
        """Whether these good answers will do."""
        return len(good) >= wanted
