"""A parsed page in, its readable content out. docs/extraction.md lists the rules."""

from itertools import filterfalse

from turbohtml import Document, Element, Text

from outrider.extract.document import Extracted

from .carried import carried_text
from .content import main_content
from .declared import declarations
from .line import plain
from .render import render
from .visible import drop_hidden, drop_non_text, is_hidden, open_shadows

_FRAME = ":is(frame, iframe, embed)[src]:not([src^='about:'], [src^='javascript:'], [src^='data:'])"


def extract(
    document: Document, url: str, *, markdown: bool = True, full: bool = False, links: bool = True
) -> Extracted:
    """The main content, or with `full` all that is visible. This uses up the tree."""
    title = _text_of(document, "title")
    base = document.base_url(url)
    declared, works = declarations(document)
    root = document.find("body")
    # A visit to every element, so only where it is likely to pay.
    if root is not None and (full or not root.select_one("p")):
        open_shadows(root)
    if root is None or _is_only_frames(root):
        return Extracted(title, *render(_frames(document), base, markdown=markdown, links=True), *declared)
    drop_non_text(root)
    if full or not title:
        drop_hidden(root)
        title = title or _text_of(document, "h1")
    if not full:
        root = main_content(root, title, url)
    root = carried_text(works, root) or root
    return Extracted(title, *render(root, base, markdown=markdown, links=links), *declared)


def _is_only_frames(body: Element) -> bool:
    """With a script, it is more likely an empty shell and a tracker."""
    if next(body.stripped_strings, None) is not None or not body.select_one(_FRAME):
        return False
    return not (body.parent or body).select_one("script, img")


def _frames(document: Document) -> Element:
    """A frameset has no text of its own, so it gives the addresses at which its text is."""
    root = Element("ul")
    for frame in filterfalse(is_hidden, document.select(_FRAME)):
        source = frame.attr("src") or ""
        root.append(Element("li", children=[Element("a", {"href": source}, [Text(source)])]))
    return root


def _text_of(document: Document, tag: str) -> str:
    element = document.find(tag)
    return plain(element.text) if element and not element.closest("svg") else ""
