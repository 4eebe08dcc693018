"""Finds the text of an evident article, and cuts the boxes that stand around it."""

from functools import cache
from itertools import pairwise

from turbohtml import Element

from outrider.support.patterns import pattern

from .page import SHORT_ARTICLE, Page, has_data, is_facts, linked, size
from .tree import child_elements, lineage, lists_files, style_of

_MOST = 0.6
_PRICE = pattern(r"[$€£¥₹₩₽]\s?[1-9]|\d\s?[€£₽円元]")
_TEXT_BLOCKS = {"p", "ul", "ol", "dl", "pre", "blockquote"}
_HEADING = "h2, h3, h4"
_SET_TEXT = f"p, {_HEADING}"
_NEVER_CUT = {"h2", "h3", "table", "dl", "pre"}


def find_article(page: Page) -> Element | None:
    """The innermost element with most of the page's prose, if it is long and mostly prose itself."""
    prose, article = page.prose, page.root
    most = _MOST * prose[article]
    while inner := next((e for e in child_elements(article) if prose.get(e, 0) > most), None):
        if inner.tag in _TEXT_BLOCKS:
            break
        article = inner
    if prose[article] <= SHORT_ARTICLE:
        return None
    return article if 2 * prose[article] > page.size or 2 * prose[article] > size(article) else None


def narrow(page: Page, article: Element) -> None:
    """Goes down to the article, and cuts what stands beside each step unless that belongs with it."""
    outers = lineage(article)
    length = size(article)
    is_past_headline = page.root not in page.around_headline
    opening_heading = cache(_opening_heading)
    for outer, inner in pairwise(reversed(outers[: outers.index(page.root) + 1])):
        is_before = True
        for other in child_elements(outer):
            if other == inner:
                is_before = False
            elif other.text.strip():
                is_past_headline |= is_before and other in page.around_headline
                leads_in = is_before and is_past_headline
                if _continues(page, other, inner) or _may_matter(page, other, length, leads_in):
                    continue
                if not (other.tag == inner.tag and _is_section(other, opening_heading(inner))):
                    page.cut(other)


def _continues(page: Page, other: Element, inner: Element) -> bool:
    """Whether the text goes on in it: as code, data, files, a post, a block of text or a twin."""
    if other.tag in _NEVER_CUT or other in page.around_posts or has_data(other) or lists_files(other):
        return True
    is_twin = style_of(other) == style_of(inner) != ("div", "")
    return page.prose[other] > 0 and (is_twin or other.tag in _TEXT_BLOCKS)


def _opening_heading(element: Element) -> str | None:
    """The tag of the heading that it starts with."""
    first = element.select_one(_HEADING)
    return first.tag if first and element.text.lstrip().startswith(first.text.strip()) else None


def _is_section(other: Element, heading: str | None) -> bool:
    """Whether its first heading has this tag too, and it goes on with text."""
    if not (first := other.select_one(_HEADING)) or first.tag != heading:
        return False
    return other.select_one("p") is not None and 2 * linked(other) < size(other)


def _may_matter(page: Page, other: Element, article_size: int, leads_in: bool) -> bool:
    """Whether a box beside the article has too few links, or too much text, to be cut.

    One that `leads_in` stands between the headline and the article, as a summary or a question does.
    """
    prose, length, links = page.prose[other], size(other), linked(other)
    if leads_in and 2 * links < length and (prose or not page.says_article):
        return True
    if leads_in and 2 * prose < length and _PRICE.search(other.text):
        return True
    if other in page.around_headline:
        if prose > SHORT_ARTICLE:  # a short story, beside something longer
            return True
    elif not prose and (other.tag == "aside" or is_facts(other)):
        return True
    if page.says_article:
        is_scrap = page.is_dated and prose <= 0.1 * article_size and not other.select_one("li + li")
        return 30 * links < length and not is_scrap
    if 10 * links < length or (2 * links < length and other.select_one(_SET_TEXT)):
        return True
    return bool(2 * prose > length or length > 0.3 * article_size or (leads_in and prose) or is_facts(other))
