"""The text of a PDF. Runs only in a worker."""

from __future__ import annotations

import contextlib

import pypdfium2  # type: ignore[import-untyped]

from outrider.model.errors import UnsupportedContent
from outrider.support.text import printable

# How PDFium marks a hyphen that only breaks a word at the end of a line.
_LINE_END_HYPHEN = "\ufffe"


def read_pdf(body: bytes, max_chars: int) -> tuple[str, str, bool]:
    """The title, the text up to the page that passes `max_chars`, and whether a damaged page is missing."""
    pages: list[str] = []
    size, damaged = 0, False
    try:
        with pypdfium2.PdfDocument(body) as document:
            title = ""
            with contextlib.suppress(UnicodeDecodeError):
                title = document.get_metadata_value("Title")
            for number in range(len(document)):
                try:
                    with contextlib.closing(document[number]) as page:
                        text = page.get_textpage().get_text_range()
                except pypdfium2.PdfiumError:
                    damaged = True
                    continue
                if text := printable(text).replace(_LINE_END_HYPHEN, "").strip():
                    pages.append(text)
                    size += len(text)
                if size > max_chars:
                    break
    except pypdfium2.PdfiumError as error:
        locked = error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD
        raise UnsupportedContent(f"the PDF {'needs a password' if locked else 'is damaged'}") from None
    if not pages:
        raise UnsupportedContent(
            "the PDF is damaged" if damaged else "the PDF holds no text; it may be a scan"
        )
    return title, "\n\n".join(pages), damaged
