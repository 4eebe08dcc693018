"""Who answered, who failed and why."""

from __future__ import annotations

from typing import TYPE_CHECKING

from outrider.model.attempt import Attempt

if TYPE_CHECKING:
    from rich.console import Console

_STYLES = {"ok": "green", "weak": "yellow", "empty": "yellow", "cancelled": "dim", "skipped": "dim"}


def print_attempts(out: Console, attempts: list[Attempt]) -> None:
    from rich.text import Text

    name_width = max((len(attempt.engine) for attempt in attempts), default=0)
    outcome_width = max((len(attempt.outcome) for attempt in attempts), default=0)
    for attempt in attempts:
        line = Text.assemble(
            f"  {attempt.engine:{name_width}}  ",
            (f"{attempt.outcome:{outcome_width}}", _STYLES.get(attempt.outcome, "red")),
            (" " * 11 if attempt.outcome == "skipped" else f" {attempt.ms:>7,} ms", "dim"),
            f"  {attempt.detail}" if attempt.detail else "",
        )
        out.print(line, soft_wrap=True)
