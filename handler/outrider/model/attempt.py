"""How asking one backend went."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal

Outcome = Literal[
    "ok",
    "weak",
    "empty",
    "off_topic",
    "blocked",
    "needs_browser",
    "rate_limited",
    "quota",
    "auth",
    "timeout",
    "unreachable",
    "error",
    "cancelled",
    "skipped",
]

# What an outcome leaves open, for a program that offers a cure. With `advised`, the detail has the cure.
Cause = Literal[
    "advised",
    "bad_request",
    "daily_limit",
    "firewall",
    "no_answer",
    "proxy",
    "server_error",
    "sources_failed",
    "unable",
]


class Failure(Exception):
    """Why a backend gave no answer.

    A `blameless` one falls back but never counts against the backend. After a `passing` one, the backend gets
    another turn in the same race if all else fails.
    """

    def __init__(
        self,
        outcome: Outcome,
        detail: str,
        *,
        retry_after: float | None = None,
        blameless: bool = False,
        passing: bool = False,
        cause: Cause | None = None,
    ) -> None:
        super().__init__(outcome)
        self.outcome = outcome
        self.detail = detail
        self.retry_after = retry_after
        self.blameless = blameless
        self.passing = passing
        self.cause = cause


@dataclass(slots=True)
class Attempt:
    """One engine's part in a search, or one reader's in a fetch. It began at `start_ms` and lasted `ms`."""

    engine: str
    outcome: Outcome
    ms: int
    detail: str | None = None
    start_ms: int = 0
    # Whether a call was sent that costs money or credits.
    paid: bool = False
    cause: Cause | None = None

    def to_dict(self) -> dict[str, Any]:
        return {
            "engine": self.engine,
            "outcome": self.outcome,
            "ms": self.ms,
            "detail": self.detail,
            "start_ms": self.start_ms,
            "paid": self.paid,
            "cause": self.cause,
        }

    def __str__(self) -> str:
        return f"{self.engine}: {self.outcome}" + (f" ({self.detail})" if self.detail else "")
