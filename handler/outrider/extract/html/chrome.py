"""Cuts what a site puts around every page: its menus, header, footer, sidebars and notices."""

from collections import Counter
from functools import cache
from itertools import chain, pairwise

from turbohtml import Comment, Element

from .labels import OF_THE_TEXT, Label, Labels, labelled
from .page import ARTICLE, Page, has_data, is_cut, is_facts, linked, size
from .tree import lineage

RUNNING_TEXT = "p + p + p"
CHROME = (Label.CHROME, Label.NOTICE, Label.FOOTER, Label.SIDEBAR)
_LANDMARKS = ("nav", "footer", "header")
_INNER_LANDMARK = (
    f":is(nav, footer, header) *, :is(main, article, section, [role=main]) header, {OF_THE_TEXT}"
)
_HEADS_A_TEXT = "header:has(h2, h3, h4)"
_TO_A_NEIGHBOUR = (
    "a:is([accesskey=p], [accesskey=n], [accesskey=u], [accesskey=h], "
    "[rel~=prev], [rel~=next], [rel~=up], [rel~=alternate][hreflang])"
)
_MAY_BE_FACTS = ":not(:is(aside, nav, header, footer) *, :has(form, button))"
_MAX_PAGER = 400  # a size


def mark_pagers(root: Element) -> None:
    """Gives a `<nav>` to a box of links to the previous, next and parent pages, or to translations."""
    boxes = Counter(link.closest("table, p, ul, div") for link in root.select(_TO_A_NEIGHBOUR))
    for box, links in boxes.items():
        if box is None or (links == 1 and box.tag != "table") or box.select_one("p, pre, h1, h2, h3"):
            continue
        if size(box) < _MAX_PAGER:
            box.wrap(Element("nav"))


def facts_beside(root: Element, body: Element) -> list[Element]:
    """The boxes of facts that stand outside what the page marks as its content."""
    return [
        aside
        for aside in body.iter_elements("aside")
        if aside.matches(_MAY_BE_FACTS)
        and root not in lineage(aside)
        and aside not in lineage(root)
        and (is_facts(aside) or (aside.select_one("li + li, dt, th") and 10 * linked(aside) < size(aside)))
    ]


def cut_landmarks(page: Page) -> None:
    """The site's menus, header and footer, unless a missing end tag may have put the page in one."""
    root = page.root
    marks = [mark for mark in root.iter_elements(_LANDMARKS) if not mark.matches(_INNER_LANDMARK)]
    marks = [mark for mark in marks if not mark.select_one(f"h1, main, pre, {RUNNING_TEXT}")]
    marks = [mark for mark in marks if mark.tag != "footer" or _is_outermost(page, mark)]
    marks = [mark for mark in marks if not mark.matches(_HEADS_A_TEXT) or len(mark.select("a")) > 2]
    if any(mark.matches(":last-child:not(footer)") for mark in marks):
        half = page.chars_in(root) / 2
        marks = [mark for mark in marks if len(mark.text) < half]
    buttons = page.headline.select("* + button") if page.headline else []  # "copy link" and the like
    for element in marks + [button for button in buttons if button not in lineage(root)]:
        page.cut(element)


def cut_chrome(page: Page, labels: Labels) -> None:
    """Chrome of any size, unless it is evidently the page: a wrapper named `modal-open`, say."""
    unlinked = cache(lambda: page.size - linked(page.root))
    for element in labelled(labels, *CHROME):
        if is_cut(element) or not _is_chrome(page, element, labels[element]):
            continue
        length = size(element)
        # A cookie dialog can outweigh a page's text, but a true footer or sidebar seldom has much prose.
        has_text = (
            labels[element] in (Label.FOOTER, Label.SIDEBAR)
            and length > ARTICLE
            and page.prose[element] > ARTICLE
        )
        share = 0.4 if has_text or element in page.around_headline else 0.88
        if length < share * page.in_paragraphs / 2 or length - linked(element) < share * unlinked():
            page.cut(element)


def _is_chrome(page: Page, element: Element, label: Label) -> bool:
    """A box of facts is no sidebar, a card's footer is not the site's, and a cookie recipe is no notice."""
    if label is Label.CHROME:
        return not (element.attr("role") == "complementary" and is_facts(element))
    if label is Label.NOTICE and element.select_one("button, form"):
        return not (element.select_one("pre") or is_facts(element))
    if has_data(element) or (label is not Label.FOOTER and is_facts(element)):
        return False
    if label is Label.SIDEBAR:
        if page.is_manual and page.root.tag != "body" and page.prose[element]:
            return False
        is_a_form = element.select_one("form, button") and not element.select_one("li + li")
        return bool(is_a_form) or 8 * linked(element) > size(element)
    links = len(element.select("a[href], button, form"))
    if label is Label.NOTICE:
        is_like_one = links and page.root.tag == "body" and not element.matches("p + *")
    else:
        is_like_one = links > 1 or element.tag == "footer" or "©" in element.text
    is_menu = links > 2 and 3 * linked(element) > size(element)
    return is_menu or bool(is_like_one and _is_outermost(page, element))


def _is_outermost(page: Page, element: Element) -> bool:
    """Whether it belongs to the whole page rather than to a card, a post or another part."""
    for inner, outer in pairwise(lineage(element)):
        if outer == page.root:
            break
        beside = chain(inner.previous_siblings, inner.next_siblings)
        if any(node.text.strip() for node in beside if type(node) is not Comment):
            return 2 * page.chars_in(outer) > page.chars_in(page.root)
    return True
