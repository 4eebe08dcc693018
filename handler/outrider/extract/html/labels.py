"""What an element's tag, role, class and id say that it is."""

import re
from collections.abc import Callable
from functools import cache

from turbohtml import Element

# Bits, so that one number can say what a whole branch holds. Where names disagree, the greatest wins.
HEADLINE = 1
FURNITURE = 2  # usually not content, though sites also give these names to their layout
COMMENTS = 4
CHROME = 8  # hardly ever content
CODE = 16  # a page that holds it is likely a manual

_TAGS = {
    "h1": HEADLINE,
    "pre": CODE,
    **dict.fromkeys(("form", "button", "label", "figcaption"), FURNITURE),
    **dict.fromkeys(("nav", "footer", "aside"), CHROME),
}
_ROLES = {
    **dict.fromkeys(("toolbar", "tooltip"), FURNITURE),
    **dict.fromkeys(("navigation", "banner", "contentinfo", "complementary", "search"), CHROME),
    **dict.fromkeys(("dialog", "alertdialog", "menu", "menubar"), CHROME),
}
_WORDS = {
    **dict.fromkeys(("nav", "navbar", "navigation", "menu", "masthead", "sidebar", "skip"), FURNITURE),
    **dict.fromkeys(("breadcrumb", "breadcrumbs", "pagination", "pager", "toc", "tags"), FURNITURE),
    **dict.fromkeys(("share", "sharing", "related", "recommended", "popular", "trending"), FURNITURE),
    **dict.fromkeys(("byline", "bio", "signature", "caption", "credit", "gallery", "social"), FURNITURE),
    **dict.fromkeys(("newsletter", "subscribe", "signup", "login", "btn", "button", "filters"), FURNITURE),
    **dict.fromkeys(("ad", "ads", "advert", "advertisement", "promo", "sponsored"), FURNITURE),
    **dict.fromkeys(("avatar", "profile", "userinfo", "disclaimer", "editsection"), FURNITURE),
    **dict.fromkeys(("comment", "comments", "reviews"), COMMENTS),
    **dict.fromkeys(("cookie", "cookies", "consent", "gdpr", "modal", "popup", "footer"), CHROME),
}
_HUMP = re.compile(r"(?=[A-Z][a-z])")
# `has-sidebar` tells a state, `tag-social` a topic and `md:mt-nav` a style: none says what the element is.
_NOT_A_NAME = re.compile(r"(?<!\S)(?:(?:has|is|no|with|tag|category)[-_]|[^\s:\[]*+[:\[])\S*")
# Elsewhere an id is often an anchor made from the text, as in <h2 id="cookies">.
_NAMED_BY_ID = {"div", "ul", "table", "td"}
_NOTE = re.compile(r"note|tip|warning|caution|callout|admonition", re.I)


Labeller = Callable[[Element, str], int]


def labeller(root: Element) -> Labeller:
    """A function from an element under `root`, and its tag, to its label or 0."""
    by_name = cache(_by_name)
    by_aria = dict.fromkeys(root.select("[aria-hidden=true]"), FURNITURE)
    by_aria |= {e: _ROLES[role] for e in root.select("[role]") if (role := e.attr("role")) in _ROLES}

    def label(element: Element, tag: str) -> int:
        if element in by_aria:
            return by_aria[element]
        names = element.attr("class")
        if tag in _TAGS:
            return 0 if _is_content_in_disguise(element, tag) else _TAGS[tag]
        if tag in _NAMED_BY_ID and (id_ := element.attr("id")) and names != "section":
            names = f"{names or ''} {id_}"
        return by_name(names) if names else 0

    return label


def _is_content_in_disguise(element: Element, tag: str) -> bool:
    """A manual's note or warning, or the question that unfolds an answer."""
    if tag == "aside":
        return bool(_NOTE.search(element.attr("class") or ""))
    return tag == "button" and element.attr("aria-expanded") is not None and "?" in element.text


def _by_name(names: str) -> int:
    spaced = names if names.islower() else _HUMP.sub(" ", names).lower()
    found = _WORDS.keys() & spaced.replace("-", " ").replace("_", " ").split()
    if found and _NOT_A_NAME.search(names):
        return _by_name(_NOT_A_NAME.sub("", names))
    return max(map(_WORDS.__getitem__, found)) if found else 0
