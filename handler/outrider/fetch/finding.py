"""Finds things in a whole document: the passages for a query, the place for a fragment, and its outline."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar
from urllib.parse import unquote

from outrider.model.fields import quoted

if TYPE_CHECKING:
    from outrider.extract.passages.units import Heading

H = TypeVar("H", bound="Heading", covariant=True)

MOST_HEADINGS = 300
# Enough to tell what a page is about, when it lacks what was asked for.
_TOP_CHARS = 1500
# A loose search for a quotation holds the loop.
_MOST_CHARS_QUOTED, _MOST_CHARS_SCANNED = 40, 200_000
_BETWEEN_WORDS = r"(?:\]\([^)\s]{0,500}+\)|[\W_]){1,10}+"


class Searchable(Protocol[H]):
    @property
    def content(self) -> str: ...
    @property
    def whole(self) -> bool: ...
    @property
    def outline(self) -> Sequence[H]: ...
    @property
    def places(self) -> Mapping[str, int]: ...


class Found(NamedTuple):
    """`passages` holds offsets and headings. If nothing `matched`, `content` is the top of the page."""

    content: str
    passages: list[tuple[int, str | None]]
    matched: bool
    cut: bool
    note: str | None


async def find(document: Searchable[H], query: str, start: int, max_chars: int, deadline: float) -> Found:
    """The passages from `start` on that best answer `query`. `deadline` is in the loop's time."""
    from outrider.extract.passages import Source, select_async

    text = document.content
    source = Source(text, document.outline, min(start, len(text)))
    (selection,) = await select_async([source], query, max_chars, deadline, fill=False)
    unread = None
    if selection.searched_to < len(text):
        unread = f"The deadline passed, so only the first {selection.searched_to:,} characters were searched."
    elif not document.whole:
        unread = f"Only the first {len(text):,} characters of the page could be had, and were searched."
    if selection.matched:
        return Found(selection.content, selection.passages, True, selection.cut, unread)
    top = text[start : start + min(max_chars, _TOP_CHARS)]
    note = (
        f"Nothing after offset {start} matches the query, so this is the text from there."
        if start
        else "Nothing on the page matches the query, so this is the top of the page."
    )
    if unread:
        note = f"{unread} Nothing in them matches the query."
    elif start >= len(text) > 0:
        note = "Nothing was searched; leave out offset to search the whole page."
    return Found(top, [], False, len(top) < len(text), note)


def locate(document: Searchable[H], fragment: str) -> tuple[int, str | None]:
    """Where a URL's fragment points. For a place that the document lacks: its top, and a note to say so."""
    written, _, directive = fragment.partition(":~:")
    name = unquote(written)
    if (at := _quoted_place(document.content, directive)) is not None:
        return at, None
    # These name the top of a page, or a route of a script's.
    is_no_place = name.lower() in ("", "top") or name.startswith(("/", "!"))
    names = [written, name, f"user-content-{name}", name.lower()]
    names += (f"page={number}" for number in re.findall(r"(?i)(?:^|&)page=0*(\d+)", name))
    for each in names:
        if each in document.places:
            return document.places[each], None
    if is_no_place and not directive.startswith("text="):
        return 0, None
    wanted = _letters(name)
    for heading in document.outline:
        if wanted and _letters(heading.title) == wanted:
            return heading.offset, None
    return 0, f"The page has no place {quoted('#' + (name or unquote(fragment)))}, so this is its top."


def outline_of(document: Searchable[H]) -> list[H]:
    """Of too many headings, the deepest levels are left out, and then the rest are thinned."""
    counts = Counter(heading.level for heading in document.outline)
    while len(counts) > 1 and counts.total() > MOST_HEADINGS:
        deepest = max(counts)
        # A title alone is no outline.
        if counts.total() - counts[deepest] < 3:
            break
        del counts[deepest]
    kept = [heading for heading in document.outline if heading.level in counts]
    return kept[:: -(-len(kept) // MOST_HEADINGS) or 1]


def _quoted_place(text: str, directive: str) -> int | None:
    """The line that a browser's link to highlighted text, `text=[prefix-,]start[,end]`, points to."""
    if not (found := re.match(r"text=(?:[^,&]*-,)?([^,&]+)", directive)):
        return None
    at = text.find(sought := unquote(found[1]))
    if at < 0 and (words := re.findall(r"[^\W_]+", sought[:_MOST_CHARS_QUOTED])):
        # A browser ignores case, and sees none of our markup.
        loose = re.compile(_BETWEEN_WORDS.join(words), re.IGNORECASE).search(text, 0, _MOST_CHARS_SCANNED)
        at = loose.start() if loose else -1
    return None if at < 0 else max(text.rfind("\n", 0, at) + 1, at - 200)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
