"""Rewrites an EPUB's chapters for anydoc, which loses part or all of one that is not well-formed."""

from __future__ import annotations

import re
from functools import lru_cache
from urllib.parse import unquote

import turbohtml

from outrider.extract import charset
from outrider.extract.html.tree import mark_scripts
from outrider.extract.html.xhtml import as_html
from outrider.extract.office.package import Parts

CHAPTERS = (".htm", ".html", ".xhtml")

_PROLOG = re.compile(r"(?:<!--.*?-->|[^<]++|<(?!html[\s>]))*+(?=<html)", re.IGNORECASE | re.DOTALL)
_MOST_PROLOG_CHARS = 20_000
# anydoc parts these only if they hold blocks.
_RUN_TOGETHER = ":is(dt, dd):not(:has(p, div, ul, ol, dl, pre, table, blockquote, h2, h3, h4))"
# A note may be hidden until its mark is tapped.
_NOTE = r"aside, [epub\:type*=note], [role*=note]"
# A reading program shows these in its own way, so a reader misses nothing.
_NAVIGATION = r"nav, nav *, [epub\:type~=pagebreak], [role=doc-pagebreak]"

_DISPLAYED = re.compile(r"display\s*:\s*+(?!none)", re.IGNORECASE)
_UNDISPLAYED = re.compile(r"display\s*:\s*none", re.IGNORECASE)
# Comments, and blocks such as @media print, which are for other devices.
_NOT_APPLIED = re.compile(r"/\*.*?(?:\*/|\Z)|@[^{};]*+(?:;|\{(?:[^{}]++|\{[^{}]*+\})*+\})?", re.DOTALL)
_SELECTOR = re.compile(r"(?:(?=[a-z.#])(?:[a-z][a-z\d]*+)?(?:[.#][a-z_][\w-]*+)*+ ?)++", re.IGNORECASE)


def repair(parts: Parts, *, full: bool) -> bool:
    """True if hidden text was left out. That is decided here, so anydoc is left nothing to hide."""
    sheets, has_dropped = {}, False
    for name in [name for name in parts if name.endswith(".css")]:
        sheets[name.rpartition("/")[2]] = sheet = parts[name].decode("latin-1")
        parts[name] = _UNDISPLAYED.sub("", sheet).encode("latin-1")
    for name in [name for name in parts if name.endswith(CHAPTERS)]:
        page = _parsed(parts[name])
        if not full:
            has_dropped |= _drop_hidden(page, _styles_of(page, sheets))
        for element in page.select("[style]"):
            element.attrs["style"] = _UNDISPLAYED.sub("", element.attr("style") or "")
        for element in page.select("style"):
            element.text = _UNDISPLAYED.sub("", element.text)
        # A word's reading would run into it.
        page.remove("rt, rp")
        for element in page.select(_RUN_TOGETHER):
            element.tag = "p"
        mark_scripts(page)
        parts[name] = page.serialize(turbohtml.Html(xml=True)).encode()
    return has_dropped


def _parsed(data: bytes) -> turbohtml.Document:
    text = charset.decode(data, charset.declared_in_text(data, None, "") or "UTF-8")
    # The prolog names the old encoding, and HTML would show a part of its doctype.
    prolog = _PROLOG.match(text[:_MOST_PROLOG_CHARS])
    markup = as_html(text[prolog.end() if prolog else 0 :].encode())
    return turbohtml.parse(markup, encoding="UTF-8", positions=False)


def _styles_of(page: turbohtml.Document, sheets: dict[str, str]) -> str:
    """A sheet that hides the contents' list, say, applies only to the chapters that link to it."""
    names = (unquote(link.attr("href") or "").rpartition("/")[2] for link in page.select("link"))
    return "".join([*(sheets.get(name, "") for name in names), *(each.text for each in page.select("style"))])


@lru_cache(4)  # most chapters have the same styles
def _selectors(styles: str, declaration: re.Pattern[str]) -> list[str]:
    """The plain selectors, such as `div.quiz p`, of the rules that have the declaration."""
    rules = (rule.partition("{") for rule in _NOT_APPLIED.sub("", styles).split("}"))
    lists = (names for names, _, body in rules if declaration.search(body) and "(" not in names)
    return [name.strip() for names in lists for name in names.split(",") if _SELECTOR.fullmatch(name.strip())]


def _drop_hidden(page: turbohtml.Document, styles: str) -> bool:
    hiding = ", ".join(["[hidden]", *_selectors(styles, _UNDISPLAYED)])
    # Where a rule for a class shows it again, the text is kept, whichever rule would win.
    shown = ", ".join([_NOTE, *(name for name in _selectors(styles, _DISPLAYED) if "." in name)])
    inline = [each for each in page.select("body [style]") if _UNDISPLAYED.search(each.attr("style") or "")]
    has_dropped = False
    for element in [*page.select(f"body :is({hiding}):not({shown})"), *inline]:
        if not element.matches(_NOTE):
            has_dropped |= bool(element.text.strip()) and not element.matches(_NAVIGATION)
            element.extract()
    return has_dropped
