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
from itertools import islice
from typing import NamedTuple

import anydoc
import turbohtml

from outrider.extract import media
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
_SHEET = re.compile(r"xl/worksheets/.*\.xml")
_LAST_ROW = b'<row><c t="inlineStr"><is><t>(The rest of this sheet was not read.)</t></is></c></row>'
_NOT_TEXT = re.compile(
    r"/(media|embeddings)/|\.(png|jpe?g|gif|webp|bmp|tiff?|[ew]mf|mp[34]|m4[av]|[ot]tf|woff2?|odttf|fntdata)$",
    re.IGNORECASE,
)


class Office(NamedTuple):
    content_type: str
    markdown: str
    declared: dict[str, str]  # those of a page's title, author and so on that the file gives
    cut: bool


def read_office(body: bytes) -> Office:
    try:
        with zipfile.ZipFile(io.BytesIO(body)) as archive:
            parts = _parts(archive)
        cut = _shorten_sheets(parts)
        copy = _repaired(parts)
        kind = anydoc.format_from_bytes(copy)
        if kind not in _TYPES:
            raise media.refusal("")
        markdown = anydoc.to_markdown_bytes(copy, kind, ocr="reject")
        return Office(_TYPES[kind], _spell_scripts(markdown).strip(), _declared(parts), cut)
    except anydoc.ResourceLimitError as error:
        raise TooLarge(f"the document is too complex to read ({error.limit})") from None
    except anydoc.EncryptedError:
        raise UnsupportedContent("the document is encrypted") from None
    except (anydoc.ConvertError, zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError):
        raise UnsupportedContent("the document is damaged") from None


def _parts(archive: zipfile.ZipFile) -> dict[str, bytes]:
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
            parts[name] = stream.read(sizes[name])
    return parts


def _shorten_sheets(parts: dict[str, bytes]) -> bool:
    """Shares `MAX_CELLS` among the sheets, so that small ones stay whole. True if values were left out."""
    cells = {name: data.count(b"<c ") for name, data in parts.items() if _SHEET.fullmatch(name)}
    room, cut = MAX_CELLS, False
    for done, name in enumerate(sorted(cells, key=cells.__getitem__)):
        sheet, share = parts[name], room // (len(cells) - done)
        room -= min(share, cells[name])
        if cells[name] > share:
            start = sheet.rindex(b"<row", 0, next(islice(re.finditer(b"<c ", sheet), share, None)).start())
            end = sheet.rindex(b"</sheetData>")
            has_values = bool(re.compile(b"<(v|f|is)>").search(sheet, start, end))
            parts[name] = sheet[:start] + _LAST_ROW * has_values + sheet[end:]
            cut |= has_values
    return cut


def _repaired(parts: dict[str, bytes]) -> bytes:
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as archive:
        for name, data in parts.items():
            for names, pattern, repair in _REPAIRS:
                if names.fullmatch(name):
                    data = pattern.sub(repair, data)
            archive.writestr(name, data)
    return copy.getvalue()


def _declared(parts: dict[str, bytes]) -> dict[str, str]:
    xml = next((data for name, data in parts.items() if name.endswith(("docProps/core.xml", ".opf"))), b"")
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
# Noncharacters that open and close a superscript and a subscript. They pass through anydoc as text.
_SUPER, _SUB = "\ufdd0\ufdd1", "\ufdd2\ufdd3"
_SCRIPT = re.compile(r"([\ufdd0\ufdd2])(\s*+)([^\ufdd0-\ufdd3\n|]*)[\ufdd1\ufdd3](?=([^\W_])?)")
_READS_AS_IT_IS = re.compile(r"st|nd|rd|th|(?![-+−–]$)[\W_]*|\\?\[.*")
_SIMPLE = re.compile(r"[-+−–]?(\d*[.,]?\d+|[^\W\d_]*)|\d[-+−–]|\([^()]*\)")
_LOWER_DIGITS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def _run(run: re.Match[bytes]) -> bytes:
    style = _FORMER_STYLE.sub(b"", run[0])
    if _HIDDEN.search(style):
        return _TEXT.sub(rb"\1", run[0])
    marks = _SUPER if _RAISED.search(style) else _SUB if _LOWERED.search(style) else None
    return _TEXT.sub(rf"\1{marks[0]}\2{marks[1]}".encode(), run[0]) if marks else run[0]


def _script_tag(tag: re.Match[bytes]) -> bytes:
    opening, closing = (mark.encode() for mark in (_SUPER if tag[2] == b"p" else _SUB))
    return closing + tag[0] if tag[1] else tag[0] + opening


def _spell_scripts(markdown: str) -> str:
    # Word splits a run wherever it was once edited.
    markdown = markdown.replace(_SUPER[::-1], "").replace(_SUB[::-1], "")
    for _ in "inner", "outer":
        markdown = _SCRIPT.sub(_script, markdown)
    return re.sub(f"[{_SUPER}{_SUB}]", "", markdown)


def _script(script: re.Match[str]) -> str:
    opening, before, rest, next_letter = script.groups()
    text = rest.rstrip()
    after, sign = rest[len(text) :], "^" if opening in _SUPER else "_"
    if sign == "_" and text.isdecimal():
        text = text.translate(_LOWER_DIGITS)
    elif not _READS_AS_IT_IS.fullmatch(text):
        text = (
            f"{sign}{text}" if _SIMPLE.fullmatch(text) and (after or not next_letter) else f"{sign}({text})"
        )
    return before + text + after


def _formula(cell: re.Match[bytes]) -> bytes:
    """A program that writes a formula does not work out its value, and an empty cell would mislead."""
    return b'<c r="%s" t="inlineStr"><is><t>=%s</t></is></c>' % cell.groups()


_REPAIRS: list[tuple[re.Pattern[str], re.Pattern[bytes], Callable[[re.Match[bytes]], bytes]]] = [
    (re.compile(r"(word|ppt|xl)/.*\.xml"), re.compile(_RUN), _run),
    (
        _SHEET,
        re.compile(rb'<c r="(\w+)"(?: s="\d+")?><f>([^<]+)</f>(?:<v ?/>|<v></v>)?</c>'),
        _formula,
    ),
    (re.compile(r".*\.x?html?"), re.compile(rb"<(/)?su([pb])(?: [^<>]*)?(?<!/)>"), _script_tag),
]
