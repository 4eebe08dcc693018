"""Word, Excel, PowerPoint and EPUB files as Markdown. Runs only in a worker.

anydoc converts them. It is given a repaired copy of the archive, known to be small and without pictures.
"""

from __future__ import annotations

import io
import re
import zipfile
import zlib
from collections.abc import Callable
from typing import Any

import anydoc
import turbohtml

from outrider.extract import media
from outrider.extract.document import Document, joined
from outrider.extract.office import appendix, cell_links, hidden, package, sheets, slides
from outrider.extract.office.package import Parts
from outrider.extract.office.repairs import repaired
from outrider.extract.office.spelling import respelt
from outrider.extract.scripts import spelt
from outrider.model.errors import TooLarge, UnsupportedContent
from outrider.support.text import one_line

MAX_EXPANDED_BYTES = 100_000_000
MAX_PARTS = 20_000
# anydoc takes nearly 2 KB of memory for each.
MAX_CELLS = 150_000

_OOXML = "application/vnd.openxmlformats-officedocument"
_TYPES = {
    "docx": f"{_OOXML}.wordprocessingml.document",
    "xlsx": f"{_OOXML}.spreadsheetml.sheet",
    "pptx": f"{_OOXML}.presentationml.presentation",
    "epub": "application/epub+zip",
}
_FACTS = {
    **{name: name for name in ("title", "description", "language")},
    "creator": "author",
    "date": "published",
}
_EMBEDS = "The document embeds other files as part of its text, and those were not read."
_CUT = "Only {:,} cells were read, so the longest sheets lack their last rows."
# What is left out on purpose, by the markup that shows that a file has some.
_LEFT_OUT = {
    (b"</w:delText>", b"</w:moveFrom>"): "The file has tracked changes, and reads as if they were accepted.",
    (b"</w:ruby>", b"</rt>", rb"EQ \* jc"): "The readings above words (ruby) were left out.",
}
_NOT_TEXT = re.compile(
    r"/(media|embeddings)/|\.(png|jpe?g|gif|webp|bmp|tiff?|[ew]mf|mp[34]|m4[av]|[ot]tf|woff2?|odttf|fntdata)$",
    re.IGNORECASE,
)


def read_office(body: bytes, from_html: Callable[[str], str], *, full: bool) -> Document:
    """Its Markdown is not yet indexed. `full` keeps what the file hides."""
    try:
        with zipfile.ZipFile(io.BytesIO(body)) as archive:
            parts = _parts(archive)
        return _converted(parts, from_html, full=full)
    except anydoc.ResourceLimitError as error:
        raise TooLarge(f"the document is too complex to read ({error.limit})") from None
    except anydoc.EncryptedError:
        raise UnsupportedContent("the document is encrypted") from None
    except (anydoc.ConvertError, zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError):
        raise UnsupportedContent("the document is damaged") from None


def _converted(parts: Parts, from_html: Callable[[str], str], *, full: bool) -> Document:
    notes = [note for signs, note in _LEFT_OUT.items() if _has(parts, *signs)]
    if full:
        hidden.show(parts)
    elif note := hidden.drop(parts):
        notes.append(note)
    losses = [
        _CUT.format(MAX_CELLS) if sheets.shorten(parts, MAX_CELLS) else None,
        package.damage(parts),
        _EMBEDS if _has(parts, b"<w:altChunk ") else None,
    ]
    sheets.repair(parts)
    cell_links.mark(parts, lambda sample: anydoc.to_markdown_bytes(_archive(sample), "xlsx"))
    slide_count = slides.mark(parts)
    parts = dict(repaired(parts))
    copy = _archive(parts)
    kind = anydoc.format_from_bytes(copy)
    if kind not in _TYPES:
        raise media.refusal("")
    markdown = spelt(anydoc.to_markdown_bytes(copy, kind, ocr="reject"))
    if kind == "pptx":
        markdown = slides.numbered(markdown, slide_count)
    elif kind == "xlsx":
        markdown = cell_links.written(sheets.with_headers(markdown))
    if html := appendix.as_html(parts):
        markdown = f"{markdown.rstrip()}\n\n{from_html(spelt(html))}"
    note = joined(*losses, *notes)
    return Document(
        markdown.strip(), content_type=_TYPES[kind], whole=not any(losses), note=note, **_declared(parts)
    )


def _has(parts: Parts, *signs: bytes) -> bool:
    return any(sign in data for data in parts.values() for sign in signs)


def _parts(archive: zipfile.ZipFile) -> Parts:
    """No more of a part is expanded than the archive says that it holds, and nothing of a picture."""
    listed = {part.filename: part for part in archive.infolist()}
    sizes = {name: 0 if _NOT_TEXT.search(name) else part.file_size for name, part in listed.items()}
    if sum(sizes.values()) > MAX_EXPANDED_BYTES or len(listed) > MAX_PARTS:
        raise TooLarge(
            f"the document expands to more than {MAX_EXPANDED_BYTES:,} bytes or {MAX_PARTS:,} parts"
        )
    parts = {}
    for name, part in listed.items():
        if part.flag_bits & 1:
            raise UnsupportedContent("the document is encrypted")
        # No other method is allowed in these formats, or can be stopped part way.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile
        with archive.open(part) as stream:
            data = stream.read(sizes[name])
        parts[name] = respelt(data) if name.endswith(".xml") else data
    return parts


def _archive(parts: Parts) -> bytes:
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return copy.getvalue()


def _declared(parts: Parts) -> dict[str, Any]:
    xml = next((data for name, data in parts.items() if name.endswith(("docProps/core.xml", ".opf"))), b"")
    found = re.findall(r"<dc:(\w+)[^<>]*>([^<]{1,1000})<", xml.decode("utf-8", "replace"))
    values = {_FACTS.get(name): one_line(turbohtml.unescape(value)) for name, value in reversed(found)}
    if day := re.match(r"\d{4}(-\d\d){0,2}", values.pop("published", "")):
        values["published"] = day[0]
    return {name: value for name, value in values.items() if name and value}
