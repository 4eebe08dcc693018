"""What a fetch returns."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass
from typing import Any


@dataclass(slots=True)
class Page:
    """A page's text, or the part of it that was asked for."""

    url: str
    status: int
    content_type: str
    encoding: str | None
    title: str
    content: str
    truncated: bool
    next_offset: int | None
    elapsed_ms: int

    def to_dict(self) -> dict[str, Any]:
        return dataclasses.asdict(self)
