"""What a page says of itself in its metadata. Nothing here is guessed from its text."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from html import unescape
from typing import Any, NamedTuple

import orjson
from turbohtml import Document, Element

from outrider.support.dates import iso_date
from outrider.support.patterns import pattern

from .line import plain

_MAX_CHARS = 1000
_MAX_AUTHORS = 20
_META = "meta[content]:is([name], [property], [http-equiv], head > [itemprop])"
_TYPED = "[itemtype], .hentry"
_DECLARING = (
    f"meta, script[type='application/ld+json' i], {_TYPED}, "
    "[itemprop]:is([itemprop~=author], [itemprop~=datePublished])"
)
_PUBLISHED = (
    *("article:published_time", "og:article:published_time", "og:published_time", "datepublished"),
    *("citation_publication_date", "citation_date", "dcterms.issued", "dc.date.issued", "dc.date"),
    *("parsely-pub-date", "publish-date", "publish_date", "publishdate", "pubdate", "date"),
)
_AUTHOR = ("citation_author", "author", "article:author", "dc.creator", "dcterms.creator", "parsely-author")
_DESCRIPTION = ("description", "og:description", "twitter:description", "dc.description")
_LANGUAGE = ("content-language", "dc.language", "og:locale")
# Schema.org's types for a page or the work on it, as against its site, its reviews or its publisher.
_WORK = pattern(r"Article|Posting|Report|Recipe|HowTo$|Question|Book|Dataset|Course|Episode|Page$")

_LANGUAGE_TAG = pattern(r"[a-z]{2,3}(?:-[a-z\d]{2,8}){0,4}", re.I | re.ASCII)
_NOT_A_NAME = pattern(r"(?:https?:)?//|www\.|\{\{")
# In microdata, a comment or a teaser has an author and a date of its own.
_OTHERS = (
    "[itemtype*=Comment], [itemtype*=Review], [itemtype*=Answer], [itemprop~=comment], [itemprop~=review], "
    "[itemprop~=itemListElement], aside"
)

Thing = dict[str, Any]


class Facts(NamedTuple):
    published: str | None  # ISO 8601
    author: str | None
    description: str | None
    language: str | None


def facts(document: Document) -> Facts:
    return declarations(document)[0]


def declarations(document: Document) -> tuple[Facts, list[Thing], str]:
    """The facts, the works that the page's JSON-LD describes, and every type that the page gives itself."""
    found = document.select(_DECLARING)
    metas: dict[str, list[str]] = {}
    for meta in (element for element in found if element.matches(_META)):
        name = meta.attr("property") or meta.attr("name") or meta.attr("http-equiv") or meta.attr("itemprop")
        metas.setdefault((name or "").lower(), []).append(meta.attr("content") or "")
    things = _linked_data(element for element in found if element.tag == "script")
    works = _works(things)

    def named(names: Iterable[str]) -> Iterator[str]:
        return (value for name in names for value in metas.get(name, ()))

    def stated(key: str) -> Iterator[str]:
        return (unescape(value) for work in works if isinstance(value := work.get(key), str))

    def authors() -> Iterator[Iterable[str]]:
        by_id = {thing["@id"]: thing for thing in things if isinstance(thing.get("@id"), str)}
        yield from (_names(work.get("author"), by_id) for work in works)
        yield from (metas[name] for name in _AUTHOR if name in metas)
        yield _microdata(found, "author")

    def dates() -> Iterator[str]:
        yield from stated("datePublished")
        yield from named(_PUBLISHED)
        yield from _microdata(found, "datePublished")

    root = document.root
    languages = [root.attr("lang") or root.attr("xml:lang") or "" if root else "", *named(_LANGUAGE)]
    declared = Facts(
        _first(iso_date(plain(text[:100])) for text in dates()),
        _first(map(_byline, authors())),
        _first(map(plain, [*named(_DESCRIPTION), *stated("description")])),
        _first(map(_language_tag, [*languages, *stated("inLanguage")])),
    )
    types = [*map(str.title, named(["og:type"])), *map(_type, things)]
    types += (element.attr("itemtype") or "BlogPosting" for element in found if element.matches(_TYPED))
    return declared, works, " ".join(types)


def _linked_data(scripts: Iterable[Element]) -> list[Thing]:
    """The things at the top of the page's JSON-LD, and their main entities."""
    things: list[Thing] = []
    for script in scripts:
        with suppress(ValueError):
            top = things_in(orjson.loads(script.text.replace("\n", " ").replace("\t", " ")))
            top += [thing for each in top for thing in things_in(each.get("@graph"))]
            things += top + [main for each in top if isinstance(main := each.get("mainEntity"), dict)]
    return things


def _works(things: list[Thing]) -> list[Thing]:
    """The work on the page, then the page. Several works with different names are a listing of others."""
    typed = [(thing, kinds) for thing in things if (kinds := _WORK.findall(_type(thing)))]
    works = [thing for thing, kinds in typed if kinds != ["Page"]]
    if len({str(work.get("headline") or work.get("name")) for work in works}) > 2:
        works = []
    return works + [thing for thing, kinds in typed if kinds == ["Page"]]


def _type(thing: Thing) -> str:
    kind = thing.get("@type")
    return " ".join(name for name in (kind if isinstance(kind, list) else [kind]) if isinstance(name, str))


def things_in(value: object) -> list[Thing]:
    return [thing for thing in (value if isinstance(value, list) else [value]) if isinstance(thing, dict)]


def _names(authors: object, by_id: dict[str, Thing]) -> Iterator[str]:
    for author in authors if isinstance(authors, list) else [authors]:
        if isinstance(author, dict):
            author = author.get("name") or by_id.get(str(author.get("@id")), {}).get("name")
        if isinstance(author, str):
            yield unescape(author)


def _microdata(elements: list[Element], name: str) -> list[str]:
    """The property's value, if the page gives it only one."""
    values = set()
    for element in elements:
        if element.matches(f"[itemprop~={name}]:not([itemprop~={name}] *)") and not element.closest(_OTHERS):
            holder = element.select_one("[itemprop~=name]") or element
            values.add(plain(holder.attr("content") or holder.attr("datetime") or holder.text))
    return list(values) if len(values) == 1 else []


def _byline(names: Iterable[str]) -> str:
    distinct = [name for name in dict.fromkeys(map(plain, names)) if name and not _NOT_A_NAME.match(name)]
    return ("; " if any("," in name for name in distinct) else ", ").join(distinct[:_MAX_AUTHORS])


def _language_tag(text: str) -> str:
    tag = text.strip().replace("_", "-")
    return tag if _LANGUAGE_TAG.fullmatch(tag) and tag.lower() not in ("und", "zxx") else ""


def _first(values: Iterable[str]) -> str | None:
    return next((value[:_MAX_CHARS] for value in values if value), None)
