"""What an element's tag, role, class and id suggest that it is."""

import re
from enum import IntEnum
from functools import cache, lru_cache
from itertools import compress

from turbohtml import Element

from outrider.support.patterns import pattern

from .page import Page, is_cut
from .tree import with_values


class Label(IntEnum):
    """Where an element's names disagree, the greatest wins."""

    CONTROL = 1
    ASIDE = 2
    CAPTION = 3
    COMMENTS = 4
    SIDEBAR = 5
    FOOTER = 6
    NOTICE = 7
    UNSHOWN = 8  # hidden on a wide screen or from a screen reader, as a second copy often is
    CHROME = 9  # chrome, by its tag or role


Labels = dict[Element, Label]

_WORDS = {
    **dict.fromkeys(("nav", "navbar", "navigation", "menu", "masthead", "skip", "toc"), Label.CONTROL),
    **dict.fromkeys(("breadcrumb", "breadcrumbs", "pagination", "pager", "tags", "search"), Label.CONTROL),
    **dict.fromkeys(("share", "sharing", "social", "likes", "reactions", "feedback"), Label.CONTROL),
    **dict.fromkeys(("actions", "filter", "filters", "editsection", "login"), Label.CONTROL),
    **dict.fromkeys(
        ("sidebar", "related", "similar", "recommended", "recommendations", "popular"), Label.ASIDE
    ),
    **dict.fromkeys(("trending", "newsletter", "subscribe", "signup", "optin", "upsell", "bio"), Label.ASIDE),
    **dict.fromkeys(("ad", "ads", "advert", "advertisement", "promo", "sponsor", "sponsored"), Label.ASIDE),
    **dict.fromkeys(("caption", "credit", "byline", "gallery"), Label.CAPTION),
    **dict.fromkeys(("comment", "comments"), Label.COMMENTS),
    **dict.fromkeys(("cookie", "cookies", "consent", "gdpr", "modal", "popup"), Label.NOTICE),
    "footer": Label.FOOTER,
}
_TAGS = {
    **dict.fromkeys(("form", "button"), Label.CONTROL),
    **dict.fromkeys(("nav", "dialog", "noscript"), Label.CHROME),
    "aside": Label.SIDEBAR,
    "footer": Label.FOOTER,
    "figcaption": Label.CAPTION,
}
_ROLES = {
    **dict.fromkeys(("toolbar", "tooltip"), Label.CONTROL),
    **dict.fromkeys(("navigation", "banner", "contentinfo", "complementary", "search"), Label.CHROME),
    **dict.fromkeys(("dialog", "alertdialog", "menu", "menubar"), Label.CHROME),
}
_MAX_NAMES = 300  # characters
_HUMP = pattern(r"(?<=[a-z])(?=[A-Z])")
# `has-sidebar` tells a state, `tag-social` a topic and `md:mt-nav` a style: none says what the element is.
_NOT_A_NAME = pattern(r"(?<!\S)(?:(?:has|is|no|with|tag|category)[-_]|[^\s:\[]*+[:\[])\S*")
_HIDING_WORDS = {"hide", "hidden", "md:hidden", "lg:hidden", "xl:hidden", "none", "xs", "only", "invisible"}
_TELLING = {*_WORDS, *_HIDING_WORDS}
_OFF_DESKTOP = pattern(
    r"(?<!\S)(?:(?:md|lg|xl):hidden|d-(?:md|lg|xl)-none|visible-xs|hidden-lg|(?:ng-)?hide|is-hidden)(?!\S)"
    r"|(?:hidden|hide)[-_](?:on[-_]|for[-_])?desktop|mobile[-_]only|only[-_]mobile|condition-invisible"
)
# Elsewhere an id is often an anchor made from the text, as in <h2 id="cookies">.
_NAMED_BY_ID = "[id]:is(div, ul, table, td, details):not(.section)"
# These are kept or cut whole, so that no rule takes words out of a sentence, a program or a table of data.
_UNDIVIDED = "p, h1, h2, h3, h4, h5, h6, pre, code, dt, tr"
OF_THE_TEXT = (
    "blockquote footer, footer[class*=footnote], article footer:has(> p):not(:has(a, button)), "
    "figure:has(table, blockquote) > figcaption"
)
_NOTE = pattern(r"note|tip|warning|caution|callout|admonition|quote|infobox|^topic$", re.I)


def labels(page: Page) -> Labels:
    root = page.root
    found = {e: _TAGS[e.tag] for e in root.iter_elements(_TAGS) if not _is_of_the_text(e)}
    for elements, names in (page.classes, with_values(root.select(_NAMED_BY_ID), "id")):
        telling = {name: label for name in set(names) if (label := _by_name(name[:_MAX_NAMES]))}
        for element, name in compress(zip(elements, names, strict=True), map(telling.__contains__, names)):
            if element.tag not in _TAGS:
                found[element] = max(telling[name], found.get(element, telling[name]))
    for element in root.select("[role]:not(aside[role=complementary]), [aria-hidden=true]"):
        if label := _ROLES.get(element.attr("role") or ""):
            found[element] = label
        elif element.attr("aria-hidden") == "true":
            found.setdefault(element, Label.UNSHOWN)
    return found


def labelled(labels: Labels, *wanted: Label) -> list[Element]:
    """Those that are still in the page, have text, and are no part of a sentence or a table of data."""
    has_headers = cache(lambda table: bool(table and table.matches(":has(> * > tr > th + th)")))

    def is_in_a_whole(element: Element) -> bool:
        if not (whole := (element.parent or element).closest(_UNDIVIDED)):
            return False
        return whole.tag != "tr" or whole.matches(":has(> th)") or has_headers(whole.closest("table"))

    return [
        element
        for element, label in labels.items()
        if label in wanted
        and any(element.stripped_strings)
        and not (is_cut(element) or is_in_a_whole(element))
    ]


def _is_of_the_text(element: Element) -> bool:
    """A note, example or quote beside the text, a quote's source, a correction, or a table's caption."""
    if element.tag != "aside":
        return element.matches(OF_THE_TEXT)
    names = (element.attr(name) or "" for name in ("class", "id", "role", "epub:type"))
    return any(map(_NOTE.search, names)) or element.select_one("pre") is not None


@lru_cache(4096)  # sites share their frameworks' names
def _by_name(names: str) -> Label | None:
    spaced = names.lower()
    if spaced != names:
        spaced = _HUMP.sub(" ", names).lower()
    words = spaced.replace("-", " ").replace("_", " ").split()
    if _TELLING.isdisjoint(words):
        return None
    if not _HIDING_WORDS.isdisjoint(words) and _OFF_DESKTOP.search(names):
        return Label.UNSHOWN
    found = _WORDS.keys() & words
    if found and _NOT_A_NAME.search(names):
        return _by_name(_NOT_A_NAME.sub("", names))
    return max(map(_WORDS.__getitem__, found), default=None)
