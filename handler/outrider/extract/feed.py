"""An RSS or Atom feed as a page of HTML, which is then read like any other."""

from __future__ import annotations

import re
from html import escape

import turbohtml
from turbohtml.extract import Entry, feed

_CDATA = re.compile(r"<!\[CDATA\[(.*?)(?:\]\]>|\Z)", re.DOTALL)
_IS_HTML = re.compile(r"</\w+>|<(?:p|br|hr|img)\b[^<>]*>|&#?\w+;", re.IGNORECASE)


def to_html(source: str, *, full: bool) -> str | None:
    """Each entry has its summary, or with `full` its whole text. None if there are no entries."""
    # Many feeds are not well-formed, and the parser that recovers those knows no CDATA.
    found = feed(_CDATA.sub(lambda section: escape(section[1]), source).lstrip())
    if not found or not found.entries:
        return None
    title, description = _text(found.title), _text(found.description)
    head = f'<title>{title}</title><meta name=description content="{description}">'
    entries = "".join(_entry(entry, full) for entry in found.entries)
    return f"{head}<h1>{title}</h1><p>{description}</p>{entries}"


def _entry(entry: Entry, full: bool) -> str:
    title = _text(entry.title) or escape(entry.link or "")
    if entry.link:
        title = f'<a href="{escape(entry.link)}">{title}</a>'
    byline = " · ".join(escape(part) for part in (entry.published or entry.updated, entry.author) if part)
    content = entry.content if isinstance(entry.content, str) else None
    body = (content or entry.summary if full else entry.summary or content) or ""
    return f"<h2>{title}</h2><p>{byline}</p>{_fragment(body).serialize()}"


def _fragment(field: str) -> turbohtml.Element:
    """A field may hold HTML or plain text, and RSS does not say which."""
    root = turbohtml.parse_fragment(field if _IS_HTML.search(field) else escape(field))
    root.remove("script, style, plaintext")
    # The outline lists the entries alone.
    for heading in root.select("h1, h2, h3, h4, h5, h6"):
        heading.tag = "p"
    return root


def _text(field: str | None) -> str:
    return escape(_fragment(field or "").text.strip())
