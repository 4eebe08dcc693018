"""Asks turbohtml, whose tables and sniffing are a browser's, what encoding a body has."""

from __future__ import annotations

import codecs
import re
from urllib.parse import urlsplit

import turbohtml
from turbohtml.detect import Detection, detect

from outrider.extract.media import HEAD_BYTES

_META = re.compile(rb"(?i)<meta")
_TOP_LEVEL_DOMAIN = re.compile(r"\.([a-z][a-z0-9-]*)\.?$")
_XML_DECLARATION = re.compile(rb"""\s*<\?xml[^>]*\sencoding\s*=\s*["']([\w.:-]{1,40})["']""")


def named(label: str | None) -> str | None:
    """The standard name for a label. An unknown label counts as none."""
    try:
        return turbohtml.parse(b"", encoding=label).encoding if label else None
    except LookupError:
        return None


def declared_in_text(data: bytes, from_header: str | None, media_type: str) -> str | None:
    """By BOM, then header, then XML declaration. JSON is UTF-8."""
    label = declaration[1].decode() if (declaration := _XML_DECLARATION.match(data[:HEAD_BYTES])) else None
    own = "UTF-8" if media_type.endswith("json") else named(label)
    start = turbohtml.parse(data[:3], encoding=from_header, positions=False)
    if start.encoding_confidence == "certain":
        return start.encoding
    # A declaration that could be read as ASCII is not in UTF-16, whatever it says.
    return own and re.sub("UTF-16..", "UTF-8", own)


def takes_guessing(data: bytes, from_header: str | None, media_type: str) -> bool:
    return not declared_in_text(data, from_header, media_type) and not _is_ascii(data)


def detected(data: bytes, url: str, *, whole: bool, is_html: bool = False) -> str:
    """UTF-8 if the bytes nearly all are, which no detector allows for. Otherwise the detector's guess."""
    if _is_ascii(data):
        data = data[:HEAD_BYTES]
    # Unless it is told that they are the last, the decoder holds back the bytes of a cut character.
    text = codecs.getincrementaldecoder("utf-8")("replace").decode(data, final=whole)
    bad = text.count("\ufffd") - data.count("\ufffd".encode())
    good = len(text) - len(text.encode("ascii", "ignore")) - bad
    if good and bad <= max(good // 4, 1):
        return "UTF-8"
    sample = data if whole else _whole_characters(data)
    # As in a browser, a site under .uk has £ where one under .pl has Ł.
    ending = _TOP_LEVEL_DOMAIN.search(urlsplit(url).hostname or "")
    # The detector obeys a <meta>, which other text can only be quoting.
    guess = detect(
        sample if is_html else _META.sub(b"", sample), Detection(tld=ending[1] if ending else None)
    )
    return guess.encoding or "UTF-8"


def _is_ascii(data: bytes) -> bool:
    """And not ISO-2022-JP, which is made of ASCII's bytes."""
    return data.isascii() and not (b"\x1b" in data and b"\x1b$" in data)


def _whole_characters(data: bytes) -> bytes:
    """Half a character rules out the true encoding. No byte under 0x30 is ever part of a longer one."""
    head = data.rstrip(bytes(range(0x30, 0x100)))
    return data[: len(data) - (len(data) - len(head)) % 2] if head.isascii() else head


def decode(data: bytes, encoding: str) -> str:
    return data.decode(f"whatwg-{encoding}").removeprefix("\ufeff")
