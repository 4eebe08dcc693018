"""Which of a site's own lists of its pages to ask for, and in what order."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from outrider.site.addresses import Origin
from outrider.site.host import Parse
from outrider.site.links import read_links
from outrider.site.listing import MOST_PAGES, Listing
from outrider.site.manuals import Manual, read_inventory, read_mkdocs_words, read_sphinx_words
from outrider.site.sitemaps import SitemapIndex, read_sitemap
from outrider.support.terms import Term

_MOST_LISTS, _MOST_MANUALS, _MOST_NAMED = 24, 2, 1000


class Source(NamedTuple):
    path: str
    parse: Parse
    # Where to look next if it is not there.
    otherwise: Sequence[str] = ()
    # If it is a manual's own index: that manual's top folder, and whether it has every page's words.
    manual: str | None = None
    has_words: bool = False


class Lists:
    def __init__(self, origin: Origin, folder: str, terms: Sequence[Term]) -> None:
        self._origin, self._folder, self._terms = origin, folder, terms
        self.waiting: list[Source] = []
        self._seen: set[str] = set()
        self._manuals: set[str] = set()
        self._asked = self.answered = self._pages = 0
        # Whether some were left unread, or had more than is kept.
        self.is_cut = False

    @property
    def is_pending(self) -> bool:
        return bool(self.waiting) or self.answered < self._asked

    @property
    def awaits_manual(self) -> bool:
        return any(source.manual for source in self.waiting)

    def add_manual(self, manual: Manual, *, has_folders: bool, with_words: bool) -> None:
        """A manual's own index goes before any other list."""
        self._manuals.add(manual.root)
        if len(self._manuals) > _MOST_MANUALS:
            return
        if manual.maker == "mkdocs":
            sources = [Source(f"{manual.root}search/search_index.json", read_mkdocs_words, has_words=True)]
        else:
            sources = [Source(f"{manual.root}objects.inv", read_inventory)]
            if with_words:
                read_words = partial(read_sphinx_words, has_folders=has_folders)
                sources.append(Source(f"{manual.root}searchindex.js", read_words, has_words=True))
        self._add([source._replace(manual=manual.root) for source in sources], first=True)

    def forget_usual(self) -> None:
        """A manual's index has come, which makes the others needless."""
        self.waiting = [source for source in self.waiting if source.manual]

    def add_usual(self, sitemaps: Sequence[str], folders: Sequence[str]) -> None:
        """`sitemaps` are those that are known. Any other list is sought in each of `folders` in turn."""
        folders = list(dict.fromkeys(folders))
        named = [path for url in sitemaps[:_MOST_NAMED] if (path := self._origin.path_of(url, "/"))]
        maps = self._likeliest(named, read_sitemap) or _guess(
            [f"{at}sitemap.xml" for at in folders], read_sitemap
        )
        # llms.txt must not wait behind a long row of sitemaps.
        self._add([*maps[:1], *_guess([f"{at}llms.txt" for at in folders], _read_llms), *maps[1:]])

    def next(self, most: int) -> list[Source]:
        """A manual's index is asked for alone, since no other list is needed if it comes."""
        sources = ([source for source in self.waiting if source.manual] or self.waiting)[:most]
        del self.waiting[: len(sources)]
        self._asked += len(sources)
        self._keep_within_limits()
        return sources

    def after(self, source: Source, listing: Listing) -> None:
        """Notes what a source held, and whatever further lists that calls for."""
        self.answered += 1
        self.is_cut |= not listing.whole
        if isinstance(listing, SitemapIndex):
            self._add(self._likeliest(listing.paths, read_sitemap))
        elif listing.paths:
            self._pages += len(listing.paths)
            # A large site's llms.txt leads to one for each of its parts.
            further = [path for path in listing.paths if path.endswith("/llms.txt")]
            self._add(self._likeliest(further, _read_llms))
        else:
            self._add(_guess(source.otherwise, source.parse))
        self._keep_within_limits()

    def _add(self, sources: Sequence[Source], *, first: bool = False) -> None:
        new = [source for source in sources if source.path not in self._seen]
        self._seen.update(source.path for source in new)
        self.waiting = new + self.waiting if first else self.waiting + new

    def _likeliest(self, paths: Sequence[str], parse: Parse) -> list[Source]:
        """First those that are named after the starting folder, or after a word of the query."""
        words = [*(Term(part.lower(), weight=2) for part in self._folder.split("/") if part), *self._terms]
        worth = {path: sum(w.weight for w in words if w.is_in(path.lower())) for path in paths[:_MOST_NAMED]}
        return [Source(path, parse) for path in sorted(worth, key=lambda path: -worth[path])]

    def _keep_within_limits(self) -> None:
        if self.waiting and (self._asked >= _MOST_LISTS or self._pages >= MOST_PAGES):
            self.waiting, self.is_cut = [], True


def _guess(paths: Sequence[str], parse: Parse) -> list[Source]:
    """Each path is tried only if those before it have no list."""
    return [Source(paths[0], parse, paths[1:])] if paths else []


def _read_llms(body: bytes, origin: Origin, base: str) -> Listing:
    return read_links(body.decode("utf-8-sig", "replace"), origin, base)
