"""What a body is, by its declared type and its own bytes."""

from __future__ import annotations

import re
from typing import Literal

from outrider.model.errors import UnsupportedContent

Kind = Literal["html", "text", "markdown", "feed", "gzip", "pdf", "office"]
# These can be read only whole, and have a cap of their own.
DOCUMENTS: tuple[Kind, ...] = ("pdf", "office")

HEAD_BYTES = 1024

_MEDIA_TYPE = re.compile(r"\s*([\w.+-]{1,63}/[\w.+-]{1,127})", re.ASCII)
_CHARSET = re.compile(r"""charset\s*=\s*["']?\s*([\w.:-]{1,40})""", re.ASCII | re.IGNORECASE)
# Servers take a TypeScript file for an MPEG stream, since both end in .ts.
_NEVER_TEXT = re.compile(
    r"(image|audio|video|font)/(?!svg|mp2t)|application/(x-)?(zip|gzip|tar|7z|rar|wasm)\b"
)
_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"PK\x03\x04", b"\x1f\x8b", b"\x7fELF")
_UTF16_MARKS = (b"\xff\xfe", b"\xfe\xff")
_HTML_START = re.compile(
    rb"(\xef\xbb\xbf)?\s*(<\?xml[^>]*>\s*)?"
    rb"<(!--|(!doctype html|html|head|body|title|meta|script|div|h1|p)[\s>])",
    re.IGNORECASE,
)
# Controls that no text uses. A tenth of compressed data is made of them.
_BINARY_BYTES = bytes([*range(0x07), *range(0x10, 0x1A), *range(0x1C, 0x20)])


def declared(content_type: str) -> tuple[str, str | None]:
    """The media type, empty if there is none, and the charset label."""
    media_type, label = _MEDIA_TYPE.match(content_type), _CHARSET.search(content_type)
    return media_type[1].lower() if media_type else "", label[1] if label else None


def kind_of(head: bytes, media_type: str, encoding: str | None) -> Kind:
    """`encoding` is the one that the header names."""
    pdf_at = head.find(b"%PDF-", 0, HEAD_BYTES)
    if pdf_at >= 0 and (media_type == "application/pdf" or not head[:pdf_at].strip(b"\xef\xbb\xbf \t\r\n")):
        return "pdf"
    if _NEVER_TEXT.match(media_type) or head.startswith(_SIGNATURES):
        raise _refusal(media_type)
    refuse_binary(head, media_type, encoding)
    if media_type in ("text/html", "application/xhtml+xml"):
        return "html"
    if media_type in ("text/markdown", "text/x-markdown"):
        return "markdown"
    is_text = media_type.startswith("text/") or media_type.endswith(("json", "xml", "javascript"))
    return "html" if not is_text and _HTML_START.match(head) else "text"


def refuse_binary(data: bytes, media_type: str, encoding: str | None) -> None:
    """A stray control does not make a page binary."""
    if data.startswith(_UTF16_MARKS) or (encoding or "").startswith("UTF-16"):
        return
    controls = len(data) - len(data.translate(None, _BINARY_BYTES))
    if controls > max(2, len(data) // 32):
        raise _refusal(media_type)


def _refusal(media_type: str) -> UnsupportedContent:
    named = f" (sent as {media_type})" if media_type else ""
    return UnsupportedContent(f"the content is binary{named}; only HTML, text and PDF can be read")
