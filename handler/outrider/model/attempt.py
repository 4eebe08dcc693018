"""How asking one backend went."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal

Outcome = Literal[
    "ok",
    "empty",
    "off_topic",
    "blocked",
    "rate_limited",
    "quota",
    "auth",
    "timeout",
    "unreachable",
    "error",
    "cancelled",
    "skipped",
]


class Failure(Exception):
    """Why an engine gave no answer. A `blameless` one falls back but never counts against the engine."""

    def __init__(
        self, outcome: Outcome, detail: str, *, retry_after: float | None = None, blameless: bool = False
    ) -> None:
        super().__init__(outcome)
        self.outcome = outcome
        self.detail = detail
        self.retry_after = retry_after
        self.blameless = blameless


@dataclass(slots=True)
class Attempt:
    """One engine's part in a search. It began `start_ms` into the search and lasted `ms`."""

    engine: str
    outcome: Outcome
    ms: int
    detail: str | None = None
    start_ms: int = 0

    def to_dict(self) -> dict[str, Any]:
        return {
            "engine": self.engine,
            "outcome": self.outcome,
            "ms": self.ms,
            "detail": self.detail,
            "start_ms": self.start_ms,
        }

    def __str__(self) -> str:
        return f"{self.engine}: {self.outcome}" + (f" ({self.detail})" if self.detail else "")
