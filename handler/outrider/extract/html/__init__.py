"""A parsed page in, its title and readable content out. docs/extraction.md lists the rules."""

from turbohtml import Document

from .content import main_content
from .render import to_markdown, to_text
from .visible import drop_hidden, drop_non_text


def extract(document: Document, url: str, *, markdown: bool = True, full: bool = False) -> tuple[str, str]:
    """The title and the main content, or with `full` all that is visible. This uses up the tree."""
    title = _text_of(document, "title")
    base = document.base_url(url)
    if (root := document.find("body")) is None:  # a frameset
        return title, ""
    drop_non_text(root)
    if full or not title:
        drop_hidden(root)
        title = title or _text_of(document, "h1")
    if not full:
        root = main_content(root, title)
    return title, to_markdown(root, base) if markdown else to_text(root)


def _text_of(document: Document, tag: str) -> str:
    element = document.find(tag)
    return " ".join(element.text.split()) if element and not element.closest("svg") else ""
