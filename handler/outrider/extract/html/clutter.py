"""The rules that cut clutter. Most need more than a name: a shape, a place, or the same words elsewhere."""

from collections import Counter
from itertools import islice

from turbohtml import Element, Node

from .labels import Label, Labels, labelled
from .page import ARTICLE, SHORT_ARTICLE, Page, has_data, is_cut, is_facts, linked, size
from .threads import WRITER
from .tree import child_elements, element_before, lineage, lists_files, stands_alone, text_beside

# Sizes
_LABEL = 25
_SCRAP = 40
_LONG_SENTENCE = 80
_LONG_COPY = 200
_FORM = 600

_MAX_WRAPPERS = 20
_UNFOLDS = "[role=tab], [aria-expanded][aria-controls]:not([aria-haspopup])"
_ON_AN_ISSUE = "[class*=issue i], [class*=ticket i], [class*=timeline i]"
_TO_THE_TOP = "[href^='#']:is([href='#top'], [href$=header])"
_ON_ITS_OWN = ":is(p, div) > :only-child"
_SAID = f":is(p, {WRITER}):not(form *)"
_BOX = ":not(p, ul, ol, dl, table, pre, blockquote, a, span, :is(h2, h3, h4, p) + *)"


def cut_comments(page: Page, labels: Labels) -> None:
    """Readers' comments under what says that it is an article. Elsewhere, they may be the point."""
    named = set(labelled(labels, Label.COMMENTS)) - page.around_headline
    comments = [element for element in named if named.isdisjoint(element.ancestors)]
    if not comments:
        return
    prose = page.prose
    posted = [element for element in comments if prose[element] or element.select_one(_SAID)]
    # Many sites, issue trackers among them, call every page an article.
    if any(not page.is_dated or element.matches(_ON_AN_ISSUE) for element in posted):
        page.says_article = False
    if page.says_article and prose[page.root] - sum(prose[e] for e in comments) > SHORT_ARTICLE:
        for element in comments:
            if not page.is_manual or element.select_one(f"time, form, {WRITER}"):
                page.cut(element)
    page.around_posts.update(outer for element in posted if not is_cut(element) for outer in lineage(element))


def cut_copies(page: Page) -> None:
    """Later copies of a block, such as a carousel's clones or a second layout for phones."""
    for first, *others in page.sentences.values() if not page.is_manual else ():
        for other in others:
            if is_cut(other):
                continue
            original, copy = _alike_around(first, other)
            if type(original) is not Element or type(copy) is not Element or is_cut(original):
                continue
            if copy.closest("table, dl, blockquote, p, li") or copy in page.around_posts:
                continue
            # Under another heading, the same words say something new, as when two plans have the same terms.
            is_apart = original.parent == copy.parent or size(copy) > _LONG_COPY
            if is_apart and _heading_before(original) == _heading_before(copy):
                page.cut(copy)


def _alike_around(one: Node, other: Node) -> tuple[Node, Node]:
    """The outermost two around these that have the same text."""
    for outer, other_outer in islice(zip(one.ancestors, other.ancestors, strict=False), _MAX_WRAPPERS):
        if outer == other_outer or outer.text.strip() != other_outer.text.strip():
            break
        one, other = outer, other_outer
    return one, other


def _heading_before(element: Element) -> str:
    """The heading that it depends on, if it has none of its own."""
    before = None if element.select_one("h1, h2, h3, h4, h5") else element_before(element)
    return before.text if before and before.matches("h2, h3, h4, h5, h6, summary") else ""


def cut_header(page: Page) -> None:
    """Blocks of links above the headline."""
    if page.headline is None or page.root not in page.around_headline or is_cut(page.headline):
        return
    outers = lineage(page.headline)
    for outer in outers[: outers.index(page.root)]:
        for block in [node for node in outer.previous_siblings if type(node) is Element]:
            links, length = linked(block), size(block)
            if 4 * links <= length or has_data(block):
                continue
            is_scrap = not page.is_manual and 2 * page.prose[block] < length < 0.4 * page.size
            if is_scrap or links > 0.9 * length:
                page.cut(block)


def cut_second_links(page: Page) -> None:
    """A picture or a repeated "Read more" that leads where a link in other words leads too, or to the top."""
    texts = {link: link.text.strip() for link in page.root.select("a[href]")}
    said = Counter(texts.values())
    seconds = {text for text, count in said.items() if not text or (count > 2 and len(text) < _LABEL)}
    if not seconds:
        return
    targets = {link.attr("href") for link, text in texts.items() if text not in seconds}
    for link, text in texts.items():
        is_second = text in seconds and (link.attr("href") in targets or link.matches(_TO_THE_TOP))
        if not is_second or link.closest("td, th, pre"):
            continue
        if (link.matches(_ON_ITS_OWN) and stands_alone(link)) if text else link.select_one("img"):
            page.cut(link)


def cut_footer(page: Page) -> None:
    """Blocks of links that end a page with plenty of prose, unless the text leads into them."""
    if page.is_manual or page.prose[page.root] < ARTICLE:
        return
    room = 0.3 * page.size
    blocks = child_elements(page.root)
    while blocks:
        last = blocks.pop()
        if not any(last.stripped_strings):
            continue
        if not last.matches(_BOX) or last in page.around_posts:
            return
        length = size(last) if page.prose[last] < 0.3 * room else room  # most wrappers need no weighing
        if length < room and linked(last) > 0.7 * length and not (has_data(last) or lists_files(last)):
            room -= length
            page.cut(last)
        else:
            blocks = child_elements(last)


def cut_named(page: Page, labels: Labels, article: Element | None) -> None:
    """What is named as a control, an aside or a caption, if its shape or its place agrees."""
    around_text = page.around_headline.union(lineage(article) if article else ())
    said: Counter[str] | None = None
    for element in labelled(labels, Label.CONTROL, Label.ASIDE, Label.CAPTION, Label.UNSHOWN):
        if element in around_text or is_cut(element) or has_data(element) or _is_in_a_sentence(element):
            continue
        label, length = labels[element], size(element)
        if label is Label.CONTROL and element.select_one("blockquote"):  # a post from a social network
            continue
        if label is Label.UNSHOWN:
            said = Counter(page.root.stripped_strings) if said is None else said
            own = Counter(element.stripped_strings)
            if (article or length > _SCRAP) and all(said[text] > count for text, count in own.items()):
                said.subtract(own)
                page.cut(element)
        elif (_is_control(page, element, label, length) and 3 * length < page.size) or (
            article and not page.is_manual and _is_aside(page, element, label, article)
        ):
            page.cut(element)


def _is_control(page: Page, element: Element, label: Label, length: int) -> bool:
    """Whether it is a short button, a small form, or mostly links."""
    if element.tag == "button":  # a question unfolds its answer, and a manual's steps name their buttons
        return length < _SCRAP and "?" not in element.text and not element.matches(_UNFOLDS)
    if label is Label.CAPTION and not page.says_article:  # a byline says who wrote a post
        return False
    if label is Label.CONTROL and any(len(text) > _LONG_SENTENCE for text in element.stripped_strings):
        return False
    if length < _FORM and (element.tag == "form" or element.select_one("form, button")):
        return 2 * linked(element) >= length or not is_facts(element)
    leads_elsewhere = element.matches(".toc, #toc") and element.select_one("a[href]:not([href^='#'])")
    return 2 * linked(element) >= length and not leads_elsewhere


def _is_in_a_sentence(element: Element) -> bool:
    """As the button is in a manual's "Click Delete."."""
    if element.tag not in ("a", "span", "button"):
        return False
    before, after = text_beside(element)
    return before[-1:].isalpha() or after[:1].islower()


def _is_aside(page: Page, element: Element, label: Label, article: Element) -> bool:
    """Whether it stands outside the article, or is a scrap, a caption or a box with a link inside it."""
    if label is Label.CAPTION:
        # A slide show has its text under headings, and a table's caption gives its units.
        if (page.prose[element] and element.select_one("h2, h3, h4")) or element.matches(":has(+ table)"):
            return False
    elif page.prose[element] > 0.12 * page.prose[page.root] or is_facts(element):
        return False
    if article not in element.ancestors:
        return page.says_article or (linked(element) > 0 and 4 * size(element) < page.size)
    if element.closest("li, td, dd"):
        return False
    if label is Label.ASIDE and linked(element):
        return True
    return page.says_article and (label is Label.CAPTION or size(element) < _SCRAP)
