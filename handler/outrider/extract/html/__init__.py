"""A parsed page in, its readable content out. docs/extraction.md lists the rules."""

from collections.abc import Callable
from itertools import filterfalse

import turbohtml
from turbohtml import Element, Text

from outrider.extract.document import Document, Extent

from .carried import carried_text
from .content import main_content
from .declared import declarations
from .line import plain
from .links import Targets
from .omitted import omitted
from .render import render
from .tabs import pair_tabs
from .visible import drop_hidden, drop_non_text, is_hidden, open_shadows
from .words import opening, words

_FRAME = ":is(frame, iframe, embed)[src]:not([src^='about:'], [src^='javascript:'], [src^='data:'])"


def extract(
    tree: turbohtml.Document,
    url: str,
    *,
    markdown: bool = True,
    full: bool = False,
    extent: Extent = Extent.ALL,
    is_suspect: Callable[[Document], bool] = lambda _: False,
) -> Document:
    """The main content and the rest, or with `full` all as content. This uses up the tree.

    It stops at `extent`, unless the text so far `is_suspect`, since the judge of gates needs all of a page.
    """
    title = _text_of(tree, "title")
    targets = Targets(tree.base_url(url)) if markdown else None
    declared, works, types = declarations(tree)
    root = tree.find("body")
    if root is not None:
        open_shadows(root)
    if root is None or _is_only_frames(root):
        return render(_frames(tree), targets)._replace(title=title, **declared._asdict())
    drop_non_text(root)
    pair_tabs(root)
    drop_hidden(root)
    title = title or _text_of(tree, "h1")
    if extent == Extent.WORDS and not is_suspect(opening(root)):
        return words(root)._replace(title=title, **declared._asdict())
    is_dated = declared.published is not None
    content, rest = (root, Element("div")) if full else main_content(root, title, url, types, is_dated)
    if carried := carried_text(works, content):
        rest.insert(0, content)
        content = carried
    left_out = omitted(content, rest)
    main = render(content, targets)
    if extent == Extent.MAIN and main.content and left_out.chars and not is_suspect(main):
        return main._replace(title=title, omitted=left_out, extent=extent, **declared._asdict())
    other = render(rest, targets)
    if not main.content:
        return other._replace(title=title, **declared._asdict())
    return main.with_rest(other)._replace(title=title, omitted=left_out, **declared._asdict())


def _is_only_frames(body: Element) -> bool:
    """With a script, it is more likely an empty shell and a tracker."""
    if next(body.stripped_strings, None) is not None or not body.select_one(_FRAME):
        return False
    return not (body.parent or body).select_one("script, img")


def _frames(tree: turbohtml.Document) -> Element:
    """A frameset has no text of its own, so it gives the addresses at which its text is."""
    root = Element("ul")
    for frame in filterfalse(is_hidden, tree.select(_FRAME)):
        source = frame.attr("src") or ""
        root.append(Element("li", children=[Element("a", {"href": source}, [Text(source)])]))
    return Element("div", children=[root])


def _text_of(tree: turbohtml.Document, tag: str) -> str:
    element = tree.find(tag)
    return plain(element.text) if element and not element.closest("svg") else ""
