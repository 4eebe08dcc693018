"""The indexes that Sphinx and MkDocs write for a manual's own search box and cross-references."""

from __future__ import annotations

import functools
import html
import re
import sys
import zlib
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, chain, islice
from typing import Any, Literal, NamedTuple
from urllib.parse import quote

import orjson

from outrider.site.addresses import Origin
from outrider.site.listing import MOST_PAGES, Entry, Labels, Listing, Match
from outrider.support.patterns import pattern
from outrider.support.terms import Term

_SPHINX_ROOT = pattern(
    rb"data-(?:content|url)_root=\"([^\"#]{0,200})\"|[\"']([^\"'\s<>]{0,200}?)_static/(?:doctools|pygments)\."
)
_MKDOCS_ROOT = pattern(rb"(?:id=\"?__config[^<]{0,200}?\"base\": ?|\bbase_url ?= ?)[\"']([./]{1,200})[\"']")
_OBJECT = pattern(r"^(.{1,300}?) ([^\s:]++):(\S++) -?\d++ (\S*+) (.*)$", re.MULTILINE)
_BARE_KEY = pattern(r'("(?:[^"\\]|\\.)*+"?)|(?<![\w$])([\w$]++)(?=:)')
_TAG = pattern(r"<[^<>]*+>")
_MOST_INVENTORY_BYTES = 8_000_000
_MOST_VALUES, _MOST_STEMS = 2_000_000, 300_000
# All the words of a page count as one label of this length.
_WORDS_LABEL_CHARS = 3000
_LONGEST_ENDING = 5
# Splitting a text takes tens of times its size.
_MOST_TEXT_CHARS = 1_000_000


class Manual(NamedTuple):
    maker: Literal["sphinx", "mkdocs"]
    # The path of its top folder, with the last slash.
    root: str


def manual_of(markup: bytes, origin: Origin, base: str) -> Manual | None:
    """The manual that a page belongs to, if its HTML says so."""
    maker: Literal["sphinx", "mkdocs"]
    if b"_static/" in markup and (found := _SPHINX_ROOT.search(markup, 0, 30_000)):
        maker, root = "sphinx", found[1] or found[2] or b"."
    elif (b"__config" in markup or b"base_url" in markup) and (found := _MKDOCS_ROOT.search(markup)):
        maker, root = "mkdocs", found[1]
    else:
        return None
    path = origin.path_of(root.decode(errors="replace").rstrip("/") + "/", base)
    return Manual(maker, path) if path else None


def read_inventory(body: bytes, origin: Origin, base: str) -> Listing:
    """Sphinx's objects.inv: every page, label and documented name."""
    if not body.startswith(b"# Sphinx inventory version 2"):
        return Listing()
    lines = zlib.decompressobj().decompress(body.split(b"\n", 4)[-1], _MOST_INVENTORY_BYTES)
    path_of = _paths_under(origin, base)

    def entries() -> Iterator[Entry]:
        for found in _OBJECT.finditer(lines.decode(errors="replace")):
            name, _, role, address, title = found.groups()
            if path := path_of(address.partition("#")[0]):
                if role == "doc":
                    yield path, title, title
                else:
                    yield path, "", name if title == "-" else f"{name} {title}"

    return Listing(entries(), whole=len(lines) < _MOST_INVENTORY_BYTES)


def read_sphinx_words(body: bytes, origin: Origin, base: str, *, has_folders: bool) -> Listing:
    """Sphinx's searchindex.js: each page's headings, and the stems of all its words.

    With `has_folders`, a page is `name/`, and otherwise `name.html`.
    """
    text = (
        body.decode(errors="replace").strip().removeprefix("Search.setIndex(").rstrip(";").removesuffix(")")
    )
    if not text.startswith('{"'):
        # Before Sphinx 5, keys had no quotes. Adding them makes a string of each key and each quoted text.
        _check_size(body.count(b":") + body.count(b'"'), _MOST_VALUES // 2)
        text = _BARE_KEY.sub(lambda key: key[1] or f'"{key[2]}"', text)
    index: dict[str, Any] = _loaded(text.encode())
    names, titles = index["docnames"][:MOST_PAGES], index["titles"][:MOST_PAGES]
    pages = (re.sub(r"(^|/)index/$", r"\1", f"{name}/") if has_folders else f"{name}.html" for name in names)
    paths = list(map(_paths_under(origin, base), map(quote, pages)))
    titled = ((path, _plain(title), "") for path, title in zip(paths, titles, strict=True) if path)
    headings = (
        (path, "", heading[:200])
        for heading, places in index.get("alltitles", {}).items()
        for number, _ in places
        if number < len(paths) and (path := paths[number])
    )
    listing = _SphinxWords(chain(titled, headings), paths, [index["terms"], index.get("titleterms", {})])
    listing.whole &= len(index["docnames"]) <= MOST_PAGES
    return listing


def read_mkdocs_words(body: bytes, origin: Origin, base: str) -> Listing:
    """MkDocs's search/search_index.json: the title and the whole text of each section."""
    path_of = _paths_under(origin, base.removesuffix("search/search_index.json"))

    def entries() -> Iterator[Entry]:
        for section in _loaded(body)["docs"]:
            address, _, fragment = section["location"].partition("#")
            if path := path_of(address):
                title = _plain(section["title"])
                words = " ".join(dict.fromkeys(f"{title} {_plain(section['text'])}".split()))
                yield path, "" if fragment else title, title
                yield path, "", words

    return Listing(entries())


class _SphinxWords(Listing):
    """Beside its entries it has every page's words. They stay as Sphinx has them: by stem, not by page."""

    def __init__(
        self, entries: Iterable[Entry], paths: list[str | None], tables: list[dict[str, Any]]
    ) -> None:
        super().__init__(entries)
        numbers = {path: number for number, path in enumerate(self.paths)}
        # Our number for each of Sphinx's.
        self._numbers = {its: numbers[path] for its, path in enumerate(paths) if path in numbers}
        self.whole &= sum(map(len, tables)) <= _MOST_STEMS
        self._stems = Labels(stem[:50] for stem in islice(chain(*tables), _MOST_STEMS))
        # The pages of each stem in turn, and where those of each begin.
        values = islice(chain(*(table.values() for table in tables)), _MOST_STEMS)
        lists = [each if isinstance(each, list) else [each] for each in values]
        self._pages = array("I", chain.from_iterable(lists))
        self._starts = array("I", accumulate(map(len, lists), initial=0))

    @property
    def size(self) -> int:
        words = sys.getsizeof(self._stems.text) + 4 * len(self._pages) + 8 * len(self._starts)
        return super().size + words + 100 * len(self._numbers)

    def matches(self, terms: Sequence[Term]) -> Iterator[Match]:
        yield from super().matches(terms)
        masks: dict[int, int] = defaultdict(int)
        for stem, mask, _ in self._stems.matches(list(map(self._stemmed, terms))):
            for page in self._pages[self._starts[stem] : self._starts[stem + 1]]:
                masks[page] |= mask
        for page in masks.keys() & self._numbers.keys():
            yield self._numbers[page], masks[page], _WORDS_LABEL_CHARS

    def _stemmed(self, term: Term) -> Term:
        """Sphinx's stemmer may have cut more of a word than ours did."""
        known = self._stems.text
        if f"\n{term.text}" in known or not term.text.replace("_", "").isalpha():
            return term
        stems = (term.text[:end] for end in range(len(term.text) - 1, 3, -1)[:_LONGEST_ENDING])
        return next((Term(stem, whole=True) for stem in stems if f"\n{stem}\n" in known), term)


def _paths_under(origin: Origin, base: str) -> Callable[[str], str | None]:
    """Gives the path of an address that is relative to a manual's top folder."""
    return functools.cache(lambda address: origin.path_of(address or ".", base))


def _loaded(body: bytes) -> Any:
    """Each value takes tens of times the bytes that spell it, and a list or an object more."""
    _check_size(body.count(b",") + 3 * (body.count(b"[") + body.count(b"{")), _MOST_VALUES)
    return orjson.loads(body)


def _check_size(values: int, most: int) -> None:
    if values > most:
        raise ValueError("it would take too much memory")


def _plain(markup: str) -> str:
    return html.unescape(_TAG.sub("", markup[:_MOST_TEXT_CHARS]))
