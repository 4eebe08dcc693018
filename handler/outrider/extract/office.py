"""Word, Excel, PowerPoint and EPUB files as Markdown. Runs only in a worker.

anydoc converts them. It is given a copy of the archive that is known to be small, that has no pictures, and
in which what it would misread is spelt out: it takes 10³ for 103, and shows hidden text.
"""

from __future__ import annotations

import io
import re
import zipfile
import zlib
from collections.abc import Callable
from typing import NamedTuple

import anydoc
import turbohtml

from outrider.extract import media
from outrider.model.errors import TooLarge, UnsupportedContent
from outrider.support.text import one_line

MAX_EXPANDED_BYTES = 100_000_000
MAX_PARTS = 20_000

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
_NOT_TEXT = re.compile(
    r"/(media|embeddings)/|\.(png|jpe?g|gif|webp|bmp|tiff?|[ew]mf|mp[34]|m4[av]|[ot]tf|woff2?|odttf|fntdata)$",
    re.IGNORECASE,
)


class Office(NamedTuple):
    content_type: str
    markdown: str
    declared: dict[str, str]  # those of a page's title, author and so on that the file gives


def read_office(body: bytes) -> Office:
    try:
        with zipfile.ZipFile(io.BytesIO(body)) as archive:
            copy, properties = _prepare(archive)
        kind = anydoc.format_from_bytes(copy)
        if kind not in _TYPES:
            raise media.refusal("")
        return Office(_TYPES[kind], anydoc.to_markdown_bytes(copy, kind, ocr="reject").strip(), properties)
    except anydoc.ResourceLimitError as error:
        raise TooLarge(f"the document is too complex to read ({error.limit})") from None
    except anydoc.EncryptedError:
        raise UnsupportedContent("the document is encrypted") from None
    except (anydoc.ConvertError, zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError):
        raise UnsupportedContent("the document is damaged") from None


def _prepare(archive: zipfile.ZipFile) -> tuple[bytes, dict[str, str]]:
    parts = {part.filename: part for part in archive.infolist()}
    sizes = {name: 0 if _NOT_TEXT.search(name) else part.file_size for name, part in parts.items()}
    if sum(sizes.values()) > MAX_EXPANDED_BYTES or len(parts) > MAX_PARTS:
        raise TooLarge(
            f"the document expands to more than {MAX_EXPANDED_BYTES:,} bytes or {MAX_PARTS:,} parts"
        )
    copy, properties = io.BytesIO(), {}
    with zipfile.ZipFile(copy, "w") as target:
        for name, part in parts.items():
            if part.flag_bits & 1:
                raise UnsupportedContent("the document is encrypted")
            # No other method is allowed in these formats, or can be stopped part way.
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with archive.open(part) as stream:
                data = stream.read(sizes[name])
            if name == "docProps/core.xml" or name.endswith(".opf"):
                properties = _properties(data)
            for names, pattern, repair in _REPAIRS:
                if names.fullmatch(name):
                    data = pattern.sub(repair, data)
            target.writestr(name, data)
    return copy.getvalue(), properties


def _properties(xml: bytes) -> dict[str, str]:
    found = re.findall(r"<dc:(\w+)[^<>]*>([^<]{1,1000})<", xml.decode("utf-8", "replace"))
    values = {_FACTS.get(name): one_line(turbohtml.unescape(value)) for name, value in reversed(found)}
    if day := re.match(r"\d{4}(-\d\d){0,2}", values.pop("published", "")):
        values["published"] = day[0]
    return {name: value for name, value in values.items() if name and value}


# A run of text in one style: Word's <w:r>, PowerPoint's <a:r> or Excel's <r>.
_RUN = rb"<((?:[wa]:)?r)(?: [^<>]*)?(?<!/)>(?:[^<]++|<(?!/?\1[ >]))*+</\1>"
_RAISED = re.compile(rb'vertAlign (?:w:)?val="superscript"|baseline="[1-9]')
_LOWERED = re.compile(rb'vertAlign (?:w:)?val="subscript"|baseline="-')
_HIDDEN = re.compile(rb'<w:vanish(?: w:val="(?:1|true|on)")? ?/>')
_FORMER_STYLE = re.compile(rb"<w:rPrChange .*", re.DOTALL)
_TEXT = re.compile(rb"(<(?:[wa]:)?t(?: [^<>]*)?(?<!/)>)([^<]+)")
_READS_AS_IT_IS = re.compile(r"st|nd|rd|th|[\W_]*|\[.*")


def _run(run: re.Match[bytes]) -> bytes:
    style = _FORMER_STYLE.sub(b"", run[0])
    if _HIDDEN.search(style):
        return _TEXT.sub(rb"\1", run[0])
    sign = b"^" if _RAISED.search(style) else b"_" if _LOWERED.search(style) else None
    return _TEXT.sub(lambda text: text[1] + _script(sign, text[2]), run[0]) if sign else run[0]


def _script(sign: bytes, text: bytes) -> bytes:
    inner = text.strip()
    words = inner.decode("utf-8", "replace")
    if _READS_AS_IT_IS.fullmatch(words) and words not in ("+", "-", "−", "–"):
        return text
    if sign == b"_" and inner.isdigit():
        return text.replace(inner, "".join(chr(0x2080 + int(digit)) for digit in words).encode())
    is_simple = re.fullmatch(r"[-+−–]?(\d*[.,]?\d+|[^\W\d_]*)", words)
    return text.replace(inner, sign + (inner if is_simple else b"(%s)" % inner))


def _formula(cell: re.Match[bytes]) -> bytes:
    """A program that writes a formula does not work out its value, and an empty cell would mislead."""
    return b'<c r="%s" t="inlineStr"><is><t>=%s</t></is></c>' % cell.groups()


_REPAIRS: list[tuple[re.Pattern[str], re.Pattern[bytes], Callable[[re.Match[bytes]], bytes]]] = [
    (re.compile(r"(word|ppt|xl)/.*\.xml"), re.compile(_RUN), _run),
    (
        re.compile(r"xl/worksheets/.*\.xml"),
        re.compile(rb'<c r="(\w+)"(?: s="\d+")?><f>([^<]+)</f>(?:<v ?/>|<v></v>)?</c>'),
        _formula,
    ),
    (
        re.compile(r".*\.x?html?"),
        re.compile(rb"(<su([pb])(?: [^<>]*)?(?<!/)>(?:<(?:i|em|span)\b[^<>]*>)*+)([^<]+)"),
        lambda script: script[1] + _script(b"^" if script[2] == b"p" else b"_", script[3]),
    ),
]
