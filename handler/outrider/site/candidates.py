"""The pages that a walk knows of, ranked by what the site says of each."""

from __future__ import annotations

import functools
import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from operator import attrgetter, itemgetter

from outrider.model.site_map import Scope
from outrider.site.addresses import key_of, name_of, words_of
from outrider.site.listing import MOST_PAGES, Labels, Listing
from outrider.support.patterns import pattern
from outrider.support.terms import Term, terms_of
from outrider.support.text import fold

# How much a label's length counts against it.
_LENGTH = 0.5
_SHORT_CHARS = 40
# The part of a page's score that comes from its one best label. The rest comes from all of them together.
_BEST_LABEL = 0.6
# What a word is worth that names the site.
_SITE_WORD = 0.2
# Factors of nearness: for each folder above the starting one, and for another language or version.
_PER_FOLDER, _OTHER_EDITION = 0.75, 0.2
# The factor of the score of a page that `_MINOR_PAGE` matches.
_MINOR = 0.5
# In pages: how many of one page's new links are put to the caller's filters, and what counts as a large site.
_MOST_FILTERED, _LARGE_SITE = 2000, 5000

_LISTS_ALL = pattern(
    r"(?:general|keyword|book|gen|full|master|site|alphabetical|subject|concept)?[ _-]?index|site[ _-]?map"
    r"|(?:(?:complete |full )?table of )?contents|toc|a-z|all (?:pages|topics|articles)"
    r"|quick[ _-]?ref(?:erence)?"
)
_LISTS_MOST = pattern(
    r"(?:\w+ )?(?:docs|documentation)|(?:(?:api|user|the) )?(?:reference|manual|guide)s?"
    r"|api|help cent(?:er|re)"
)
_LISTS_SOME = pattern(
    r"\b(?:docs?|documentation|references?|manuals?|guides|api|how-?tos|tutorials|commands|directives|index"
    r"|functions|modules|options|parameters|settings|topics|help|learn)(?:\W*$| (?:of|for|by)\b)"
)
# These mention everything, and explain little.
_MINOR_PAGE = pattern(
    r"(?<![a-z])(?:rel(?:ease)?[-_]?(?:notes?|log)|releases?|change(?:log|s)|whats?-?new|news|tags?|_sources"
    r"|_modules|genindex|search|login|print)(?![a-z])|\?|\.(?:pdf|css|min\.js)$"
)
_TRANSLATION = pattern(
    r"(?i)(?:ar|cs|da|de|es|fa|fr|he|hi|id|it|ja|ko|nl|pl|pt|ru|sv|th|tr|uk|vi|zh)(?:[-_][a-z]{2,4})?"
)
VERSION = pattern(r"(?i)v?\d{1,2}(?:\.[\dx]+)*|latest|stable|current|dev(?:el)?|next|nightly")


@dataclass(slots=True, eq=False)
class Candidate:
    path: str
    title: str
    # The links between the start and it.
    depth: int
    # 1 in the starting folder, and less further away.
    nearness: float
    # How likely it is to list other pages, from 0 to 1.
    lists: float = 0
    # Whether nothing has yet shown that it exists.
    is_guess: bool = False
    is_asked: bool = False
    is_answered: bool = False
    # Whether robots.txt and the caller allow it, and whether the caller wants it listed. None until checked.
    is_allowed: bool | None = None
    is_kept: bool | None = None
    # By the query's terms that a label has, as a bit mask: the worth of the shortest label with just those.
    labels: dict[int, float] | None = None
    # The terms that any label has.
    terms: int = 0
    score: float = 0


class Candidates:
    """Each method can take a tenth of a second on a large site, so use a thread."""

    def __init__(self, root: str, folder: str, query: str | None, site_name: str, scope: Scope) -> None:
        self._root, self._folder, self._scope = root, folder.split("/")[1:-1], scope
        self.terms = _terms(query, site_name) if query else []
        self._pages_with, self._weights = [0] * len(self.terms), [0.0] * len(self.terms)
        # A quick first test of an address. An escape may hide any term.
        self._may_match = re.compile("|".join(["%", *(re.escape(term.text) for term in self.terms)]))
        self._lists = functools.cache(_lists)
        self._weighed_at = 0
        self._unscored: set[Candidate] = set()
        self._known: dict[str, Candidate] = {}
        self._nearness = functools.cache(functools.partial(_nearness, self._folder))
        # Whether to read a page's Markdown twin, where a source names both.
        self.prefers_markdown = False

    def __iter__(self) -> Iterator[Candidate]:
        return iter(self._known.values())

    def __len__(self) -> int:
        return len(self._known)

    @property
    def is_full(self) -> bool:
        return len(self._known) >= 2 * MOST_PAGES

    def get(self, path: str) -> Candidate | None:
        return self._known.get(key_of(*self._as_kept([path])))

    def add(self, path: str) -> Candidate:
        [path] = self._as_kept([path])
        page = self._known[key_of(path)] = Candidate(path, "", 0, self._nearness(_parent_of(path)))
        self._add_addresses([page])
        return page

    def guess(self, path: str, *, lists: float) -> Candidate:
        if not (page := self.get(path)):
            page = self.add(path)
            page.is_guess, page.lists = True, lists
        return page

    def move(self, page: Candidate, path: str) -> None:
        """The page has redirected to `path`. Links to either address now speak of it."""
        if (other := self.get(path)) and other is not page:
            other.nearness = 0
        page.path, page.is_allowed, page.is_kept = path, None, None
        self._known[key_of(path)] = page

    def drop(self, page: Candidate) -> None:
        """Its address gave no page of the site. It stays known, so that it is not asked for again."""
        page.nearness = 0
        if page.is_guess and page.path.endswith("/"):
            # A server may have no page for a folder, and yet have the folder's index file.
            self._known.pop(key_of(page.path), None)
            self.guess(page.path + "index.html", lists=0)

    def take(
        self, listing: Listing, depth: int, *, is_list: bool = False, most_new: int | None = None
    ) -> list[Candidate]:
        """Adds the source's pages, and what it says of them. `most_new` keeps the best of the new ones."""
        pages: list[Candidate | None] = []
        new, known = [], self._known
        may_add = depth <= self._scope.depth and most_new != 0 and not self.is_full
        for path, title in zip(self._as_kept(listing.paths), listing.titles, strict=True):
            page = known.get(key := key_of(path))
            if page is None and may_add:
                page = known[key] = Candidate(path, title, depth, self._nearness(_parent_of(path)))
                new.append(page)
            elif page:
                page.title = (title or page.title) if is_list and not page.is_asked else (page.title or title)
                if self.prefers_markdown and path.endswith(".md") and not page.is_asked:
                    self.move(page, path)
                page.is_guess = False
                page.depth = min(page.depth, depth)
            if page and not is_list:
                page.lists = max(page.lists, self._lists(path, title))
            pages.append(page)
        self._add_addresses(new)
        for number, mask, length in listing.matches(self.terms):
            if page := pages[number]:
                self._add_label(page, mask, length)
        if most_new and len(new) > most_new:
            self._score()
            for page in self._beyond(_in_order(new), most_new):
                del self._known[key_of(page.path)]
        return list(filter(None, pages))

    def ranked(self) -> list[Candidate]:
        self._score()
        return _in_order(page for page in dict.fromkeys(self) if page.nearness)

    def _as_kept(self, paths: list[str]) -> list[str]:
        return paths if self._scope.keeps_queries else [path.partition("?")[0] for path in paths]

    def _beyond(self, pages: list[Candidate], most: int) -> set[Candidate]:
        """All but the first so many that the caller's filters pass, or that may lead to such."""
        enters, keeps = self._scope.enters, self._scope.keeps
        entered = [page for page in pages[:_MOST_FILTERED] if not enters or enters(self._root + page.path)]
        entered.sort(key=lambda page: bool(keeps and not keeps(self._root + page.path)))
        return set(pages).difference(entered[:most])

    def _add_addresses(self, pages: list[Candidate]) -> None:
        """The words of a page's address are a label too."""
        likely = [page for page in pages if self._may_match.search(page.path.lower())] if self.terms else []
        for number, mask, length in Labels(words_of(page.path) for page in likely).matches(self.terms):
            self._add_label(likely[number], mask, length)

    def _add_label(self, page: Candidate, mask: int, length: int) -> None:
        page.labels = page.labels or {}
        worth = 1 / (1 + _LENGTH * math.log(1 + length / _SHORT_CHARS))
        page.labels[mask] = max(page.labels.get(mask, 0), worth)
        for bit in _bits_of(mask & ~page.terms):
            self._pages_with[bit] += 1
        page.terms |= mask
        self._unscored.add(page)

    def _score(self) -> None:
        """New weights change every score, so on a large site they are renewed only as it grows."""
        if len(self) < _LARGE_SITE or len(self) > 1.2 * self._weighed_at:
            self._weights = [
                term.weight * math.log(1 + (len(self) + 1) / (count + 1))
                for term, count in zip(self.terms, self._pages_with, strict=True)
            ]
            self._weighed_at, self._unscored = len(self), {page for page in self if page.labels}

        @functools.cache
        def score_of(labels: tuple[tuple[int, float], ...]) -> float:
            weights = self._weights
            best = max(sum(weights[bit] for bit in _bits_of(mask)) * worth for mask, worth in labels)
            by_term = {
                bit: worth for mask, worth in sorted(labels, key=itemgetter(1)) for bit in _bits_of(mask)
            }
            together = sum(weights[bit] * worth for bit, worth in by_term.items())
            return _BEST_LABEL * best + (1 - _BEST_LABEL) * together

        for page in self._unscored:
            assert page.labels
            factor = page.nearness * (_MINOR if _MINOR_PAGE.search(page.path.lower()) else 1)
            page.score = factor * score_of(tuple(page.labels.items()))
        self._unscored.clear()


def _parent_of(path: str) -> str:
    return path.partition("?")[0].rpartition("/")[0]


def _nearness(start: list[str], folder: str) -> float:
    """Of a folder to the starting one."""
    ours, its = start, folder.split("/")[1:]
    while ours and ours[:1] == its[:1]:
        ours, its = ours[1:], its[1:]
    is_other_version = ours and its and VERSION.fullmatch(ours[0]) and VERSION.fullmatch(its[0])
    if is_other_version or (its and _TRANSLATION.fullmatch(its[0])):
        return _OTHER_EDITION
    return max(_PER_FOLDER ** len(ours), 2 * _OTHER_EDITION)


def _in_order(pages: Iterable[Candidate]) -> list[Candidate]:
    ordered = sorted(pages, key=attrgetter("depth"))
    for name in "nearness", "score":
        ordered.sort(key=attrgetter(name), reverse=True)
    return ordered


@functools.lru_cache(1024)
def _bits_of(mask: int) -> tuple[int, ...]:
    return tuple(bit for bit in range(mask.bit_length()) if mask >> bit & 1)


def _lists(path: str, title: str) -> float:
    """A guess from the link's text and the page's name."""
    names = title.lower().strip(" .:"), name_of(path).lower()
    if any(map(_LISTS_ALL.fullmatch, names)):
        return 1
    if any(map(_LISTS_MOST.fullmatch, names)):
        return 0.8
    return 0.3 if any(map(_LISTS_SOME.search, names)) else 0


def _terms(query: str, site_name: str) -> list[Term]:
    """The site's own name tells none of its pages from another."""
    name = fold(site_name)
    return [
        term._replace(weight=term.weight * _SITE_WORD) if term.is_in(name) else term
        for term in terms_of(query)
    ]
