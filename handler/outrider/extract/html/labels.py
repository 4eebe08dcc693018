"""What an element's tag, role, class and id say that it is."""

import re
from collections.abc import Callable
from functools import lru_cache

from turbohtml import Element, Text

from outrider.support.patterns import pattern

from .tree import element_after, element_before

# Bits, so that one number can say what a whole branch holds. Where names disagree, the greatest wins.
HEADLINE = 1
FURNITURE = 2  # usually not content, though sites also give these names to their layout
COMMENTS = 4
CHROME = 8  # hardly ever content
CODE = 16  # a page that holds it is likely a manual
PERSON = 32  # about a writer; only where no other name applies

_TAGS = {
    "h1": HEADLINE,
    "pre": CODE,
    **dict.fromkeys(("form", "button", "label", "figcaption", "noscript"), FURNITURE),
    **dict.fromkeys(("nav", "footer", "aside", "dialog"), CHROME),
}
_ROLES = {
    **dict.fromkeys(("toolbar", "tooltip"), FURNITURE),
    **dict.fromkeys(("navigation", "banner", "contentinfo", "complementary", "search"), CHROME),
    **dict.fromkeys(("dialog", "alertdialog", "menu", "menubar"), CHROME),
}
_BY_ARIA = f"[aria-hidden=true], [role]:is({', '.join(f'[role={role}]' for role in _ROLES)})"
_WORDS = {
    **dict.fromkeys(("nav", "navbar", "navigation", "menu", "masthead", "sidebar", "skip"), FURNITURE),
    **dict.fromkeys(("breadcrumb", "breadcrumbs", "pagination", "pager", "toc", "tags"), FURNITURE),
    **dict.fromkeys(("share", "sharing", "related", "recommended", "popular", "trending"), FURNITURE),
    **dict.fromkeys(("byline", "bio", "signature", "caption", "credit", "gallery", "social"), FURNITURE),
    **dict.fromkeys(("newsletter", "subscribe", "signup", "login", "btn", "button", "filters"), FURNITURE),
    **dict.fromkeys(("ad", "ads", "advert", "advertisement", "promo", "sponsored"), FURNITURE),
    **dict.fromkeys(("avatar", "profile", "userinfo", "disclaimer", "editsection"), FURNITURE),
    **dict.fromkeys(("likes", "reactions", "actions", "feedback", "search", "tooltip", "notices"), FURNITURE),
    **dict.fromkeys(("optin", "upsell", "recommendations", "sponsor"), FURNITURE),
    **dict.fromkeys(("comment", "comments", "reviews"), COMMENTS),
    **dict.fromkeys(("cookie", "cookies", "consent", "gdpr", "modal", "popup", "footer"), CHROME),
}
_MAX_NAMES = 300  # characters
_HUMP = pattern(r"[A-Z]*[^A-Z]*")
# `has-sidebar` tells a state, `tag-social` a topic and `md:mt-nav` a style: none says what the element is.
_NOT_A_NAME = pattern(r"(?<!\S)(?:(?:has|is|no|with|tag|category)[-_]|[^\s:\[]*+[:\[])\S*")
# Elsewhere an id is often an anchor made from the text, as in <h2 id="cookies">.
_NAMED_BY_ID = {"div", "ul", "table", "td"}
_NOTE = pattern(r"note|tip|warning|caution|callout|admonition|^topic$", re.I)
# What style sheets commonly hide on a wide screen.
_HIDING_WORDS = {"hide", "hidden", "md:hidden", "lg:hidden", "xl:hidden", "none", "xs", "only", "invisible"}
_PERSON_WORDS = {"user", "author", "poster", "member", "meta"}
_TELLING = {*_WORDS, *_HIDING_WORDS, *_PERSON_WORDS}
_OFF_DESKTOP = pattern(
    r"(?<!\S)(?:(?:md|lg|xl):hidden|d-(?:md|lg|xl)-none|visible-xs|hidden-lg|(?:ng-)?hide|is-hidden)(?!\S)"
    r"|(?:hidden|hide)[-_](?:on[-_]|for[-_])?desktop|mobile[-_]only|only[-_]mobile|condition-invisible"
)
_AMID_TEXT = (
    ":is(h2, h3, h4, h5, h6):has(+ p), table:has(th + th), th + td:not(:has(a)), "
    "div[class*=cookie]:has(> table:only-child th + th), [class*=signature]:has(code, pre)"
)
_PRICE = pattern(r"[$€£¥]\s?\d|\d\s?[$€£¥]")
_WORD_AND_SPACE = pattern(r"[^\W\d_]\s")
_IN_A_STEP = ":is(li, td, dd) > :not([class*=hid i], [class*=mobile i], [class*=tooltip i])"
_FAVOURED = pattern(r"(?:popular|recommended)$")
OF_THE_TEXT = "blockquote footer, footer[class*=footnote], figure:has(table, blockquote) > figcaption"
_IN_DISGUISE = f"{OF_THE_TEXT}, :is(td, th, dt) > label:only-child:not([for])"
_CONTROLS = (
    "form, time, article, a img, [class*=comment i]:not(pre *), "
    ":is(button, [role=button]):not(pre *, pre + *, :has(+ pre))"
)


Labeller = Callable[[Element, str], int]


def labeller(root: Element) -> Labeller:
    """A function from an element under `root`, and its tag, to its label or 0."""
    by_aria = {e: _ROLES.get(e.attr("role") or "", FURNITURE) for e in root.select(_BY_ARIA)}

    def label(element: Element, tag: str) -> int:
        if element in by_aria:
            return by_aria[element]
        if tag in _TAGS:
            return 0 if _is_content_in_disguise(element, tag) else _TAGS[tag]
        names = element.attr("class")
        if tag in _NAMED_BY_ID and (id_ := element.attr("id")) and names != "section":
            names = f"{names or ''} {id_}"
        named = _by_name(names[:_MAX_NAMES]) if names else 0
        return 0 if 0 < named < PERSON and _is_named_for_its_subject(element, tag) else named

    return label


def _is_content_in_disguise(element: Element, tag: str) -> bool:
    """A note or an example, a quote's source, a table's caption, or the question that unfolds an answer."""
    if tag == "aside":
        names = (element.attr(name) or "" for name in ("class", "id", "role", "epub:type"))
        return any(map(_NOTE.search, names)) or element.select_one("pre") is not None
    if tag != "button":
        return element.matches(_IN_DISGUISE)
    return _is_in_a_sentence(element) or (element.attr("aria-expanded") is not None and "?" in element.text)


def _is_in_a_sentence(element: Element) -> bool:
    """As the button is in a manual's "Click Delete."."""
    before, after = element.previous_sibling, element.next_sibling
    follows_a_word = type(before) is Text and _WORD_AND_SPACE.search(before.data[-2:])
    if not (follows_a_word and element.matches(_IN_A_STEP)):
        return False
    return (type(after) is Text and not after.data.isspace()) or element.matches("ol > li > span")


def _is_the_favoured_card(element: Element) -> bool:
    """The `plan popular` beside a `plan` is no list of popular posts."""
    classes = set((element.attr("class") or "").split())
    for other in filter(None, (element_before(element), element_after(element))):
        shared = set((other.attr("class") or "").split())
        if shared and shared < classes and all(map(_FAVOURED.search, classes - shared)):
            return bool(_PRICE.search(element.text)) and not _by_name(" ".join(shared)[:_MAX_NAMES])
    return False


def _is_named_for_its_subject(element: Element, tag: str) -> bool:
    """A policy's section on cookies is no cookie notice: it is plain text under a heading, like its peers."""
    if element.matches(".toc") and element.select_one("a[href]:not([href*='#'])"):  # of a book, not a page
        return True
    if element.matches(_AMID_TEXT) or (tag == "span" and _is_in_a_sentence(element)):
        return True
    if _FAVOURED.search(element.attr("class") or "") and _is_the_favoured_card(element):
        return True
    if tag not in ("div", "section") or element.matches("[class*=signature]"):
        return False
    heading = element.select_one("h2, h3, h4, h5")
    if not heading or element.select_one(_CONTROLS) or not element.select_one("p, li, dd, td, pre"):
        return False
    text, title = element.text.strip(), heading.text.strip()
    if not text.startswith(title) or 2 * sum(len(a.text) for a in element.select("a")) > len(text):
        return False
    beside = (element_before(element), element_after(element))
    has_peer = any(other and _is_peer(other, element, heading.tag) for other in beside)
    says_so = bool(_by_name(title[:_MAX_NAMES].lower()))
    if _by_name((element.attr("class") or "")[:_MAX_NAMES]):  # a class is stronger evidence than an id
        return has_peer and says_so
    return has_peer or says_so


def _is_peer(other: Element, section: Element, heading: str) -> bool:
    """Some generators wrap each heading, and then the sections share a class."""
    is_alike = section.attr("class") and other.attr("class") == section.attr("class")
    return other.matches(f"{section.tag}:has({'' if is_alike else '> '}{heading})")


@lru_cache(4096)  # sites share their frameworks' names
def _by_name(names: str) -> int:
    spaced = names.lower()
    if spaced != names:
        spaced = " ".join(_HUMP.findall(names)).lower()
    words = spaced.replace("-", " ").replace("_", " ").split()
    if _TELLING.isdisjoint(words):
        return 0
    if not _HIDING_WORDS.isdisjoint(words) and _OFF_DESKTOP.search(names):
        return FURNITURE
    found = _WORDS.keys() & words
    if found and _NOT_A_NAME.search(names):
        return _by_name(_NOT_A_NAME.sub("", names))
    return max(map(_WORDS.__getitem__, found), default=0 if _PERSON_WORDS.isdisjoint(words) else PERSON)
