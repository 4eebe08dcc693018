"""From engines' rows to one ranked list: dedup, and fuse by reciprocal rank."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Container, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from outrider.engines import Row
from outrider.model.search_reply import Hit
from outrider.search.urls import page_key, usable_link
from outrider.support.dates import utc_time
from outrider.support.text import one_line

# The customary constant: large enough that two engines' agreement outweighs one engine's first place.
_RANK_OFFSET = 60
# Votes are whole millionths, so that equal ranks tie exactly.
_SCALE = 1_000_000
_MIDNIGHT = "T00:00:00Z"
# No `max_chars` is higher, and tidying more would hold up the loop.
_MOST_CHARS = 1_000_000


class Answer(NamedTuple):
    """One engine's usable rows, best first, by page key."""

    engine: str
    # The index that it searches. Engines that share one have one vote between them.
    source: str
    pages: dict[str, Row]
    text: str | None = None
    suggestions: tuple[str, ...] = ()
    note: str | None = None
    degraded: bool = False
    # How many pages it gave before the domain filters.
    unfiltered: int = 0
    # For a later page: how many of `pages` each earlier page had to choose from, if not all of them.
    in_hand: Mapping[int, int] = MappingProxyType({})
    # The last of the engine's own pages that was read.
    own_page: int = 1

    def without(self, keys: Container[str], among_first: int | None = None) -> Answer:
        rows = itertools.islice(self.pages.items(), among_first)
        return self._replace(pages={key: row for key, row in rows if key not in keys})


def key_of(url: str, image: str | None) -> str:
    """A picture has a key of its own, as one page may show several pictures, and several pages one."""
    return f" {page_key(image)}" if image else page_key(url) or ""


def by_page(rows: Iterable[Row], pages: dict[str, Row] | None = None) -> dict[str, Row]:
    """Adds to `pages`. Drops rows without a usable link, and folds those that name one page or picture."""
    pages = {} if pages is None else pages
    for row in rows:
        link = row.url
        key = page_key(link) if isinstance(link, str) else None
        # Few links need tidying, and doing it for all would cost 5% of a search's CPU.
        if key is None or link[-1] == " " or row.image is not None:
            if not (url := usable_link(link)):
                continue
            row = row._replace(url=url, image=usable_link(row.image))
            key = key_of(url, row.image)
        if (first := pages.setdefault(key, row)) is not row:
            pages[key] = _best_of([first, row])
    return pages


def ranked(answers: Sequence[Answer], limit: int) -> dict[str, int]:
    """The best pages' scores, in order. Ties go to the earlier answer."""
    if len(answers) == 1:
        return dict(zip(answers[0].pages, _votes(limit), strict=False))
    # Each index has one vote for a page: that of its best rank.
    by_index: dict[str, dict[str, int]] = {}
    for answer in answers:
        votes = dict(zip(answer.pages, _votes(len(answer.pages)), strict=True))
        if (earlier := by_index.setdefault(answer.source, votes)) is not votes:
            earlier.update({key: vote for key, vote in votes.items() if vote > earlier.get(key, 0)})
    scores, *others = by_index.values() or [{}]
    for votes in others:
        for key in scores.keys() & votes.keys():
            votes[key] += scores[key]
        scores |= votes
    return {key: scores[key] for key in sorted(scores, key=scores.__getitem__, reverse=True)[:limit]}


def fuse(answers: Sequence[Answer], limit: int) -> list[Hit]:
    """Texts and dates are tidied only for the hits returned."""
    best = ranked(answers, limit)
    longest = _MOST_CHARS // (len(best) or 1)
    hits = []
    for key, score in best.items():
        engines, rows = [], []
        for answer in answers:
            if key in answer.pages:
                engines.append(answer.engine)
                rows.append(answer.pages[key])
        url, title, snippet, date, image, thumbnail = _best_of(rows) if len(rows) > 1 else rows[0]
        title = title if isinstance(title, str) else ""
        snippet = snippet if isinstance(snippet, str) else ""
        if is_cut := len(title) > longest or len(snippet) > longest:
            title, snippet = title[:longest], snippet[:longest]
        published = utc_time(date) if date else None
        hit = Hit(url, one_line(title), one_line(snippet), published, engines, score / _SCALE)
        hit.truncated, hit.image = is_cut, image
        if thumbnail:
            hit.thumbnail = usable_link(thumbnail)
        hits.append(hit)
    return hits


@functools.lru_cache
def _votes(count: int) -> list[int]:
    """Of the first ranks, in order."""
    return [_SCALE // (_RANK_OFFSET + rank) for rank in range(1, count + 1)]


def _best_of(rows: list[Row]) -> Row:
    """An https link, a whole title over one cut short, the longest texts, and the most exact date."""
    best_url, image = rows[0].url, rows[0].image
    best_title, title_merit, best_snippet, best_thumbnail, dates = "", (False, 0), "", None, []
    for url, title, snippet, date, _, thumbnail in rows:
        best_thumbnail = best_thumbnail or thumbnail
        if url != best_url:
            if image:
                # Another page shows the same picture, and its words are not this page's.
                continue
            if best_url[:5].lower() == "http:" and url[:6].lower() == "https:":
                best_url = url
        if isinstance(title, str) and (title := title.strip()):
            merit = not title.endswith(("…", "...")), len(title)
            if merit > title_merit:
                best_title, title_merit = title, merit
        if isinstance(snippet, str) and len(snippet := snippet.strip()) > len(best_snippet):
            best_snippet = snippet
        if date:
            dates.append(date)
    return Row(best_url, best_title, best_snippet, _most_exact(dates), image, best_thumbnail)


def _most_exact(dates: list[object]) -> object:
    """The first that has a time of day, or else the first that can be read."""
    if len(dates) == 1:
        return dates[0]
    day = None
    for moment in map(utc_time, dates):
        if moment and not moment.endswith(_MIDNIGHT):
            return moment
        day = day or moment
    return day
