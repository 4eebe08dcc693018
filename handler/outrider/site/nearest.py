"""Which real addresses are most like a wrong one, and where to look for them."""

from __future__ import annotations

import functools
import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import chain

from outrider.site.addresses import key_of, name_of, without_ending
from outrider.site.candidates import VERSION, Candidate
from outrider.site.choice import contents_of
from outrider.site.walk import Walk
from outrider.support.text import fold

# Of a large site, so many pages are compared roughly, and the best of those letter by letter.
_MOST_COMPARED, _MOST_SPELT = 5000, 100
# A page's likeness is up to 1 for the spelling of its name. These are the most that is added for having
# the same name, for its folders, and for what the site says of it. A page below `_LEAST` is not offered.
_SAME_NAME, _FOLDERS, _LABELS = 0.2, 0.3, 0.4
_LEAST = 0.45


class Search:
    """A walk's search for the page that was meant by `path`."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._name, self._folders = _letters_of(path), _folders_of(path)
        self.query = " ".join(re.findall(r"[^\W_]+", name_of(path)[:200])) or None
        self.best: list[Candidate] = []
        self._overlap = functools.cache(functools.partial(_overlap, _pairs_of(self._name)))

    def is_done(self, walk: Walk) -> bool:
        """Brings `best` up to date. It is done once a page has the very name, or a list has every page."""
        pages = [
            page for page in walk.ranked[:_MOST_COMPARED] if page.path != self._path and not page.is_guess
        ]
        top = max((page.score / page.nearness for page in pages), default=0) or 1
        said = {page: _LABELS * page.score / page.nearness / top for page in pages}
        pages.sort(key=lambda page: -self._overlap(page.path) - said[page])
        likeness = {page: self._likeness(page.path) + said[page] for page in pages[:_MOST_SPELT]}
        self.best = sorted(
            (page for page in likeness if likeness[page] >= _LEAST), key=lambda page: -likeness[page]
        )
        is_found = any(
            _letters_of(page.path) == self._name and _folders_of(page.path)[-1:] == self._folders[-1:]
            for page in self.best[:1]
        )
        return is_found or (walk.is_listed and not walk.lists.is_pending)

    def choose(self, walk: Walk) -> Iterator[Candidate]:
        """Guesses and contents pages come first, and then pages that may link to the one that was meant."""
        mended = [walk.candidates.guess(path, lists=0) for path in self._mended(walk)]
        above = [page for page in walk.candidates if page.is_guess and (page.lists or not walk.visits)]
        contents = [page for page in contents_of(walk) if not page.is_guess]
        return chain(mended[:2], above, contents[:3], self.best[:2], contents)

    def _mended(self, walk: Walk) -> list[str]:
        """The address in a version that the site has, then with its pages' ending, and then one folder up."""
        known = [
            page.path for page in walk.ranked[:_MOST_COMPARED] if not (page.is_guess or "?" in page.path)
        ]
        if not known:
            return []
        parts = _in_known_version(self._path.partition("?")[0].split("/"), known)
        [(ending, _)] = Counter(path[len(without_ending(path)) :] for path in known).most_common(1)
        *folders, name = without_ending("/".join(parts)).split("/")
        higher = folders if len(folders) < 2 or VERSION.fullmatch(folders[-1]) else folders[:-1]
        paths = map("/".join, [parts, [*folders, name + ending], [*higher, name + ending]])
        return [path for path in dict.fromkeys(paths) if path != self._path and name]

    def _likeness(self, path: str) -> float:
        name = _letters_of(path)
        spelling = (SequenceMatcher(None, name, self._name).ratio() + self._overlap(path)) / 2
        folders = SequenceMatcher(None, _folders_of(path), self._folders).ratio()
        return spelling + _SAME_NAME * (name == self._name) + _FOLDERS * folders


def _in_known_version(parts: list[str], known: list[str]) -> list[str]:
    """Replaces a version that no known path has with the first that one has in the same place."""
    at = next((at for at, part in enumerate(parts[:-1]) if VERSION.fullmatch(part)), 0)
    theirs = (its[at] for path in known if (its := path.split("/"))[:at] == parts[:at] and its[at:])
    versions = list(filter(VERSION.fullmatch, theirs))
    return [*parts[:at], versions[0], *parts[at + 1 :]] if versions and parts[at] not in versions else parts


def _letters_of(path: str) -> str:
    return re.sub(r"[\W_]+", "", fold(name_of(path)[:100]))


def _overlap(pairs: set[str], path: str) -> float:
    """The share of pairs of letters that two names have in common."""
    its = _pairs_of(_letters_of(path))
    return 2 * len(its & pairs) / (len(its) + len(pairs))


def _pairs_of(letters: str) -> set[str]:
    edged = f" {letters} "
    return {edged[at : at + 2] for at in range(len(edged) - 1)}


def _folders_of(path: str) -> list[str]:
    """Each version is followed by the same mark, which makes any two versions partly alike."""
    folders = key_of(path.partition("?")[0]).lower().split("/")[1:-1][-20:]
    return [
        part for folder in folders for part in ((folder, "#") if VERSION.fullmatch(folder) else (folder,))
    ]
