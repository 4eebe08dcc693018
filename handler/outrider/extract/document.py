"""What goes into a conversion, and the one record that comes out. This imports no parser."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import IntEnum
from types import MappingProxyType
from typing import NamedTuple

from outrider.extract.media import Kind
from outrider.model.fetch_request import MAX_DOCUMENT_CHARS
from outrider.support.text import one_line

MAX_TITLE_CHARS = 500
_UNDECLARED_TYPES = {
    "html": "text/html",
    "text": "text/plain",
    "markdown": "text/markdown",
    "feed": "text/xml",
    "notebook": "application/json",
}
_BEFORE_REST = "\n\n"


class Shape(NamedTuple):
    """The options that decide a document's text, and so its offsets. Each is a field of a fetch."""

    format: str = "markdown"
    full: bool = False

    @classmethod
    def of(cls, request: object) -> Shape:
        return cls._make(getattr(request, name) for name in cls._fields)


class Extent(IntEnum):
    """How much of a web page is converted. A document of one extent serves for each lesser one."""

    # Its visible words and headings, which show whether it bears on a query. No reply is made of them.
    WORDS = 0
    # Its main content, without the rest.
    MAIN = 1
    ALL = 2


class Source(NamedTuple):
    """All that is known of a body but its bytes, and what to make of it."""

    url: str
    kind: Kind
    media_type: str
    encoding: str | None
    whole: bool = True
    shape: Shape = Shape()
    max_chars: int = MAX_DOCUMENT_CHARS
    # It is being converted on the event loop, and not in a worker.
    is_on_loop: bool = False
    # The least that is needed.
    extent: Extent = Extent.ALL


class Heading(NamedTuple):
    title: str
    level: int
    offset: int


class Omitted(NamedTuple):
    """The visible text that is not main content."""

    chars: int = 0
    has_content: bool = False  # code, data, or many phrases beside the text that was kept


class Survey(NamedTuple):
    """What a short page's markup says of whether it is the page at all. `fetch.judge` weighs it."""

    signs: Sequence[str] = ()
    # How much it says, apart from headings, menus, controls and placeholders.
    said: int = 0
    # The `content` of a <meta> refresh, and the base of its address.
    refresh: str | None = None
    base: str | None = None


class Document(NamedTuple):
    """A whole page as text, with its structure. Every offset is the start of a line in `text`."""

    # The main content.
    content: str
    outline: Sequence[Heading] = ()
    # By what a URL's fragment would say. A PDF's are "page=1" and so on.
    places: Mapping[str, int] = MappingProxyType({})
    # What is visible but is not main content. A plain fetch leaves it out, and a query searches it too.
    rest: str = ""
    omitted: Omitted = Omitted()
    # What the page declares of itself.
    title: str = ""
    published: str | None = None
    author: str | None = None
    description: str | None = None
    language: str | None = None
    # Where it came from.
    url: str = ""
    # The fragment that a redirect led to.
    fragment: str = ""
    status: int = 200
    kind: Kind = "text"
    content_type: str = ""
    encoding: str | None = None
    # False for plain text, source code and data, whose signs mark nothing up.
    is_markdown: bool = False
    # False if the download or the conversion stopped early.
    whole: bool = True
    # What conversion had to leave out.
    note: str | None = None
    # None for a page with much text, and for anything but HTML.
    survey: Survey | None = None
    # It looks like a "not found" page, a gate or an empty page, and `note` says which.
    is_doubtful: bool = False
    # Stands for a PDF's or an office file's bytes and shape, which are worth never converting twice.
    digest: bytes | None = None
    extent: Extent = Extent.ALL

    @property
    def text(self) -> str:
        """The main content, and then the rest."""
        return f"{self.content}{_BEFORE_REST}{self.rest}" if self.rest else self.content

    def text_at(self, offset: int) -> str:
        """The text that holds an offset. For one in the main content, it is the same at either extent."""
        return self.content if offset < len(self.content) else self.text

    def with_note(self, note: str) -> Document:
        """Puts a reader's note first. The result no longer stands for its bytes alone."""
        return self._replace(note=joined(note, self.note), digest=None) if note else self

    def with_rest(self, rest: Document) -> Document:
        """Adds what is not main content, with its own headings and places."""
        if not rest.content:
            return self
        start = len(self.content) + len(_BEFORE_REST)
        return self._replace(
            rest=rest.content,
            outline=[
                *self.outline,
                *(Heading(title, level, start + at) for title, level, at in rest.outline),
            ],
            # The main content's come first, so that it is cited alike with or without the rest.
            places={**self.places}
            | {name: start + at for name, at in rest.places.items() if name not in self.places},
        )


def joined(*notes: str | None) -> str | None:
    return " ".join(filter(None, notes)) or None


def finished(source: Source, document: Document) -> Document:
    """Holds what a parser made to the limits, and says where it came from."""
    if len(document.text) > source.max_chars or not (source.whole and document.whole):
        document = _cut(document, source.max_chars)
    return document._replace(
        title=one_line(document.title[: 4 * MAX_TITLE_CHARS])[:MAX_TITLE_CHARS],
        url=source.url,
        kind=source.kind,
        content_type=document.content_type or source.media_type or _UNDECLARED_TYPES[source.kind],
    )


def _cut(document: Document, max_chars: int) -> Document:
    # The end of a download may split a character.
    text = document.text[:max_chars].rstrip("\ufffd")
    return document._replace(
        content=text[: len(document.content)],
        rest=text[len(document.content) + len(_BEFORE_REST) :],
        outline=[heading for heading in document.outline if heading.offset < len(text)],
        places={name: offset for name, offset in document.places.items() if offset < len(text)},
        whole=False,
    )
