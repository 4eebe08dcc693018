"""What goes into a conversion, and what comes out. This imports no parser."""

from typing import NamedTuple

from outrider.extract.media import Kind
from outrider.support.text import one_line

MAX_TITLE_CHARS = 500
_UNDECLARED_TYPES = {
    "html": "text/html",
    "text": "text/plain",
    "markdown": "text/markdown",
    "feed": "text/xml",
}


class Job(NamedTuple):
    """All that is known of a body but its bytes, and what to make of it."""

    url: str
    kind: Kind
    media_type: str
    encoding: str | None
    whole: bool
    format: str
    full: bool
    max_chars: int
    links: bool = True


class Heading(NamedTuple):
    title: str
    level: int
    offset: int


class Extracted(NamedTuple):
    """A page's text and what it says of itself. Offsets are starts of lines in `content`."""

    title: str
    content: str
    outline: list[Heading]
    places: dict[str, int]  # by the id that a URL's fragment would name
    published: str | None
    author: str | None
    description: str | None
    language: str | None


class Converted(NamedTuple):
    """A document. The offsets of `outline` and `places` are into `content`."""

    encoding: str | None
    title: str
    content: str
    whole: bool
    outline: list[Heading]
    places: dict[str, int]  # by what a URL's fragment would say; a PDF's are "page=1" and so on
    published: str | None
    author: str | None
    description: str | None
    language: str | None
    content_type: str
    note: str | None  # what conversion had to leave out


def finished(
    job: Job, encoding: str | None, page: Extracted, *, cut: bool = False, note: str | None = None
) -> Converted:
    title, content, outline, places, *_ = page
    whole = job.whole and not cut and len(content) <= job.max_chars
    if not whole:
        content = content[: job.max_chars].rstrip("\ufffd")
        outline = [heading for heading in outline if heading.offset < len(content)]
        places = {name: offset for name, offset in places.items() if offset < len(content)}
    title = one_line(title[: 4 * MAX_TITLE_CHARS])[:MAX_TITLE_CHARS]
    content_type = job.media_type or _UNDECLARED_TYPES[job.kind]
    return Converted(encoding, title, content, whole, outline, places, *page[4:], content_type, note)
