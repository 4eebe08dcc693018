"""What a caller can ask of a fetch."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypedDict

from outrider.model.fields import BOOLEAN, Kind, choice, integer, option
from outrider.model.search_request import DEADLINE_MS, MAX_CHARS
from outrider.model.urls import MAX_URL_CHARS, written_url

_URL = Kind(
    written_url,
    f"an http or https address of at most {MAX_URL_CHARS:,} characters",
    {"type": "string", "minLength": 1, "maxLength": MAX_URL_CHARS},
)


@dataclass(frozen=True, kw_only=True)
class FetchRequest:
    """A fetch that has been validated."""

    url: str = option(_URL, "The page's address.")
    format: str = option(
        choice("markdown", "text", "html", aliases={"md": "markdown", "txt": "text", "plain": "text"}),
        "Markdown or text of the main content, or the whole page's HTML.",
        "markdown",
    )
    full: bool = option(BOOLEAN, "Give the whole page, navigation included, as Markdown or text.", False)
    max_chars: int = option(MAX_CHARS, "The most characters to return.", 20_000)
    offset: int = option(integer(0, 1_000_000_000), "Where to go on from: the last reply's next_offset.", 0)
    deadline_ms: int = option(DEADLINE_MS, "Time allowed for everything, in milliseconds.", 15_000)


class FetchOptions(TypedDict, total=False):
    """The keyword options of a fetch. None means not given."""

    format: Literal["markdown", "text", "html"] | None
    full: bool | None
    max_chars: int | None
    offset: int | None
    deadline_ms: int | None
