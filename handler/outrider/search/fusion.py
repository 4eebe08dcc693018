"""From engines' rows to one ranked list: filter, dedup, fuse by reciprocal rank."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from outrider.engines import Row
from outrider.model.search_reply import Hit
from outrider.search.dates import to_iso
from outrider.search.urls import host_of, page_key, within
from outrider.support.text import one_line

# The customary constant: large enough that two engines' agreement outweighs one engine's first place.
_RANK_OFFSET = 60
# Votes are whole millionths, so that equal ranks tie exactly.
_SCALE = 1_000_000
_MIDNIGHT = "T00:00:00Z"


class Answer(NamedTuple):
    """One engine's usable rows, best first, by page key."""

    engine: str
    source: str
    pages: dict[str, Row]
    text: str | None = None
    suggestions: tuple[str, ...] = ()
    note: str | None = None
    degraded: bool = False
    # How many pages it gave before the domain filters.
    unfiltered: int = 0


def by_page(rows: Iterable[Row]) -> dict[str, Row]:
    """Drops rows without a usable link, and folds those that name one page."""
    pages: dict[str, Row] = {}
    for row in rows:
        url = row[0]
        if type(url) is not str:
            continue
        key = page_key(url)
        if key is None or url[-1] == " ":
            row = row._replace(url=url.strip())
            if (key := page_key(row.url)) is None:
                continue
        if (first := pages.setdefault(key, row)) is not row:
            pages[key] = Row(*_best_of([first, row]))
    return pages


def filtered(pages: dict[str, Row], include: Sequence[str], exclude: Sequence[str]) -> dict[str, Row]:
    return {
        key: row
        for key, row in pages.items()
        if not within(host := host_of(row.url), exclude) and (not include or within(host, include))
    }


def fuse(answers: Sequence[Answer], limit: int) -> list[Hit]:
    """Ties go to the earlier answer. Texts and dates are tidied only for the hits returned."""
    scores = _scores(answers)
    hits = []
    for key in sorted(scores, key=scores.__getitem__, reverse=True)[:limit]:
        engines, rows = [], []
        for answer in answers:
            if row := answer.pages.get(key):
                engines.append(answer.engine)
                rows.append(row)
        if len(rows) == 1:
            url, title, snippet, date = rows[0][:4]
            date = to_iso(date) if date else None
        else:
            url, title, snippet, date = _best_of(rows)
        hits.append(Hit(url, one_line(title), one_line(snippet), date, engines, scores[key] / _SCALE))
    return hits


def _scores(answers: Sequence[Answer]) -> dict[str, int]:
    """Each index has one vote for a page: that of its best rank."""
    by_index: dict[str, dict[str, int]] = {}
    for answer in answers:
        votes = {key: _SCALE // rank for rank, key in enumerate(answer.pages, _RANK_OFFSET + 1)}
        if (earlier := by_index.setdefault(answer.source, votes)) is not votes:
            earlier.update({key: vote for key, vote in votes.items() if vote > earlier.get(key, 0)})
    scores, *others = by_index.values() or [{}]
    for votes in others:
        agreed = {key: scores[key] + votes[key] for key in scores.keys() & votes.keys()}
        scores |= votes
        scores |= agreed
    return scores


def _best_of(rows: list[Row]) -> tuple[str, str, str, str | None]:
    """An https link, a whole title over one cut short, the longest texts, and the most exact date."""
    best_url, best_title, best_snippet, best_date = rows[0].url, "", "", None
    title_merit = 0
    for url, title, snippet, date, *_ in rows:
        if best_url[4] == ":" != url[4]:
            best_url = url
        if type(title) is str and (title := title.strip()):
            merit = len(title) + (0 if title.endswith(("…", "...")) else 1000)
            if merit > title_merit:
                best_title, title_merit = title, merit
        if type(snippet) is str and len(snippet.strip()) > len(best_snippet):
            best_snippet = snippet
        if date and (not best_date or best_date.endswith(_MIDNIGHT)) and (date := to_iso(date)):
            best_date = best_date if best_date and date.endswith(_MIDNIGHT) else date
    return best_url, best_title, best_snippet, best_date
