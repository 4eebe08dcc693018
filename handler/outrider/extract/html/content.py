"""Finds a page's main content. No rule knows any site, and in doubt each keeps the text."""

from turbohtml import Element

from outrider.support.patterns import pattern

from . import chrome, clutter
from .article import find_article, narrow
from .footnotes import restore_notes
from .labels import Label, labelled, labels
from .page import ARTICLE, Page
from .threads import find_posts, head_posts
from .visible import STREAMED

_THREAD = pattern(
    r"/(?:forums?|threads?|discussions?|questions|issues?|bugs?|tickets?|pulls?)/|//(?:forums?|community)\."
)
_NUMBERED = pattern(r"#\d\d|(?:Issue|Bug|Ticket) #?\d")  # a title in an issue tracker
_ARTICLE_TYPE = pattern(r"Article|BlogPosting")
_OTHER_TYPE = pattern(r"Discussion|QAPage|Product|CollectionPage")
_MANUAL = 5  # pieces of inline code


def main_content(body: Element, title: str, url: str, types: str, is_dated: bool) -> tuple[Element, Element]:
    """Parts what is visible into the main content and the rest. `types` is what the page says that it is."""
    chrome.mark_pagers(body)
    page = _page(body)
    root, headline = page.root, page.headline
    page.is_manual = bool(root.select_one("pre")) or len(root.select("code")) >= _MANUAL
    page.says_article = bool(_ARTICLE_TYPE.search(types)) and not (
        _OTHER_TYPE.search(types) or _THREAD.search(url) or _NUMBERED.search(title)
    )
    page.is_dated = is_dated or "Blog" in types or "News" in types
    named = labels(page)
    chrome.cut_chrome(page, named)
    clutter.cut_comments(page, named)
    # A review's card has its rating, which a post's heading would lose.
    may_be_thread = not (page.says_article and page.is_dated) and "Product" not in types
    if may_be_thread and (posts := find_posts(page)):
        page.says_article = False
        head_posts(posts, page)
    clutter.cut_copies(page)
    clutter.cut_header(page)
    article = find_article(page) if page.says_article or not page.is_manual else None
    clutter.cut_named(page, named, article)
    if article:
        narrow(page, article)
    clutter.cut_footer(page)
    clutter.cut_second_links(page)

    if not any(map(str.strip, root.strings)):  # better the menus than nothing
        page.undo()
        return body, Element("div")
    has_headline = root.select_one("h1") or root.closest("h1")
    rest = page.rest()
    is_known = headline is None or has_headline or " ".join(headline.text.split()) in title
    if headline and not (is_known or headline.closest("nav, footer, aside, dialog, [role=dialog]")):
        root.insert(0, headline)
    restore_notes(root, rest)
    return page.root, rest


def _page(body: Element) -> Page:
    """What the page itself calls its content, unless most of its prose stands outside that."""
    main = _declared(body, "main, [role=main]")
    if main is not body and not main.closest(STREAMED):
        main.extend([node for node in body if type(node) is Element and node.matches(STREAMED)])
    root = _declared(main, "[itemprop=articleBody]")
    if root is not body:
        root.extend(chrome.facts_beside(root, body))
    page = _without_landmarks(main, root)
    if page.root is body or page.in_paragraphs > 2 * ARTICLE or page.prose[page.root] > ARTICLE:
        return page
    whole = Page(body, None)
    apart = set(labelled(labels(whole), *chrome.CHROME, Label.COMMENTS))
    prose = whole.prose[body] - sum(whole.prose[e] for e in apart if apart.isdisjoint(e.ancestors))
    if prose - page.prose[page.root] < max(ARTICLE, 2 * page.prose[page.root]):
        return page
    page.undo()
    return _without_landmarks(body, body)


def _declared(root: Element, selector: str) -> Element:
    """The element that is marked so, if there is just one and it has a likely length."""
    marked = root.select(f":is({selector}):not(:is({selector}) *)")
    if len(marked) != 1:
        return root
    if marked[0].select_one(chrome.RUNNING_TEXT):
        return marked[0]
    has_paragraph = any(len(p.text) > 250 for p in marked[0].iter_elements("p"))
    share = 0.1 if has_paragraph or marked[0].select_one("pre, table, dl") else 0.25
    return marked[0] if len(marked[0].text.strip()) > share * len(root.text) else root


def _without_landmarks(main: Element, root: Element) -> Page:
    page = Page(root, main.select_one("h1"))
    chrome.cut_landmarks(page)
    return page
