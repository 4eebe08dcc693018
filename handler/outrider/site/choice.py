"""Which pages to read next for a query."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain

from outrider.site.candidates import Candidate
from outrider.site.walk import Walk

# A contents page that adds less than this share to the known pages was read in vain.
_LITTLE = 0.1
# For each that was, the next must have this much more of `Candidate.lists`.
_SURER = 0.35


def promising(walk: Walk) -> Iterator[Candidate]:
    """The best matches. One contents page goes before them, unless a list has every page's words."""
    unread, contents = [page for page in walk.ranked if not page.is_asked], contents_of(walk)
    added = [count for page, count in list(walk.visits.items())[1:] if page.lists]
    in_vain = sum(count < _LITTLE * len(walk.candidates) for count in added)
    least = 1 if walk.is_listed else _SURER * in_vain
    first = [page for page in contents[:1] if page.lists >= least and not walk.has_words]
    return chain(first, (page for page in unread if page.score), contents, unread)


def contents_of(walk: Walk) -> list[Candidate]:
    """The unread pages that seem to list others, the most useful first."""
    pages = [page for page in walk.ranked if page.lists and not page.is_asked]
    return sorted(pages, key=lambda page: -page.lists * page.nearness)
