"""Converts every kind of body but PDF: HTML, and what is text or becomes Markdown or HTML on the way."""

from __future__ import annotations

import contextlib
import io
from functools import partial

import turbohtml

from outrider.extract import charset, delimited, escapes
from outrider.extract.charset import Charset
from outrider.extract.document import Document, Extent, Omitted, Shape, Source, finished, joined
from outrider.extract.html import extract
from outrider.extract.html.declared import facts
from outrider.extract.html.noscript import parse_html
from outrider.extract.html.xhtml import as_html, is_xhtml
from outrider.extract.intake import end_of_tags
from outrider.extract.media import HEAD_BYTES, kind_of, refusal, refuse_binary
from outrider.extract.survey import is_suspect
from outrider.model.errors import UnsupportedContent

MAX_TAGS = 250_000


def read_text(source: Source, body: bytes) -> Document:
    if source.kind == "office":
        return _from_office(source, body)
    if source.kind == "gzip":
        return _from_gzip(source, body)
    refuse_binary(body, source.media_type, source.encoding)
    if source.kind != "html":
        return _from_text(source, body)
    markup = body[: end_of_tags(body, MAX_TAGS)]
    return from_tree(source, body, *parse(source, markup), cut=len(markup) < len(body))


def parse(source: Source, markup: bytes) -> tuple[turbohtml.Document, Charset]:
    """The tree, and the encoding that it was read in."""
    if is_xhtml(markup[:HEAD_BYTES], source.media_type):
        markup = as_html(markup)
    document = parse_html(markup, source.encoding)
    if document.encoding_confidence == "certain":
        return document, Charset(document.encoding or "UTF-8")
    found = _charset_of(source._replace(encoding=None), markup)
    if found.encoding != document.encoding:
        document = parse_html(markup, found.encoding)
    return document, found


def _charset_of(source: Source, body: bytes) -> Charset:
    if declared := charset.declared_in_text(body, source.encoding, source.media_type):
        return Charset(declared)
    return charset.detected(body, source.url, whole=source.whole, is_html=source.kind == "html")


def from_tree(
    source: Source, body: bytes, tree: turbohtml.Document, found: Charset, *, cut: bool = False
) -> Document:
    if source.shape.format == "html":
        title = tree.select_one("title:not(svg *)")
        markup = charset.decode(body, found.encoding)
        document = Document(markup, title=title.text if title else "", **facts(tree)._asdict())
    else:
        document = extract(
            tree,
            source.url,
            markdown=source.shape.format == "markdown",
            full=source.shape.full,
            extent=source.extent,
            is_suspect=partial(is_suspect, body=body),
        )._replace(whole=not cut)
        document = surveyed(source._replace(encoding=found.encoding), body, document)
    return finished(
        source, document._replace(encoding=found.encoding, note=joined(document.note, found.note))
    )


def surveyed(source: Source, body: bytes, document: Document) -> Document:
    if not document.whole or document.extent != Extent.ALL or not is_suspect(document, body):
        return document
    from outrider.extract.survey.second_look import second_look

    markup = as_html(body) if is_xhtml(body[:HEAD_BYTES], source.media_type) else body
    return second_look(source, markup, document, lambda html: _all_of(source, html))


def _from_text(source: Source, body: bytes) -> Document:
    found = _charset_of(source, body)
    text = charset.decode(body, found.encoding)
    document = Document(text) if source.shape.format == "html" else _as_its_kind(source, text)
    return finished(source, document._replace(encoding=found.encoding, note=found.note))


def _as_its_kind(source: Source, text: str) -> Document:
    if source.kind == "markdown":
        return _from_markdown(source, text)
    if source.kind == "feed":
        from outrider.extract import feed

        if html := feed.to_html(text, full=source.shape.full):
            page, rest = (_all_of(source, part) for part in html)
            return page.with_rest(rest)._replace(omitted=Omitted(len(rest.content), bool(rest.content)))
    elif source.kind == "notebook":
        from outrider.extract import notebook

        if cells := notebook.to_markdown(text, partial(_as_markdown, source)):
            return _from_markdown(source, cells)._replace(content_type="application/x-ipynb+json")
    return _plain(source, text)


def _plain(source: Source, text: str) -> Document:
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if "\f" in text:
        # Beside a line end it adds no line, so that lines keep their numbers.
        text = text.replace("\n\f", "\n").replace("\f\n", "\n").replace("\f", "\n")
    text = escapes.unstyled(text)
    if table := delimited.type_of(text, source.media_type, source.url):
        return Document(delimited.from_header(text), content_type=table)
    return Document(escapes.written_out(text, source.media_type, source.url))


def _from_markdown(source: Source, text: str) -> Document:
    from outrider.extract import markdown

    document = markdown.read(text)
    if source.shape.format != "text":
        return document
    plain = _all_of(source, markdown.to_html(document.content))
    outline, places = markdown.index(plain.outline)
    return document._replace(
        content=plain.content,
        outline=outline,
        places={**plain.places, **places},
        whole=plain.whole,
        is_markdown=False,
    )


def _from_office(source: Source, body: bytes) -> Document:
    from outrider.extract.office import read_office, slides

    office = read_office(body, partial(_as_markdown, source), full=source.shape.full)
    text = _from_markdown(source, office.content)
    is_deck = office.content_type.endswith("presentation")
    document = office._replace(
        content=text.content,
        outline=text.outline,
        places={**text.places, **slides.places(text.outline)} if is_deck else text.places,
        title=office.title or text.title,
        is_markdown=text.is_markdown,
        whole=office.whole and text.whole,
    )
    return finished(source, document)


def _from_gzip(source: Source, body: bytes) -> Document:
    """A compressed file, such as a sitemap. No more is expanded than could be returned."""
    import gzip
    import zlib

    inner, whole = bytearray(), False
    with contextlib.suppress(EOFError, OSError, zlib.error), gzip.open(io.BytesIO(body)) as file:
        while len(inner) <= source.max_chars and (chunk := file.read1(65_536)):
            inner += chunk
        whole = len(inner) <= source.max_chars
    if not inner and not whole:
        raise UnsupportedContent("the gzip file is damaged")
    kind = kind_of(bytes(inner[:HEAD_BYTES]), "", source.encoding)
    if kind in ("gzip", "pdf", "office"):
        raise refusal(source.media_type)
    return read_text(source._replace(kind=kind, media_type="", whole=whole), bytes(inner))


def _all_of(source: Source, html: str) -> Document:
    """Reads HTML of our own making."""
    markup = html.encode()
    end = end_of_tags(markup, MAX_TAGS)
    tree = turbohtml.parse(markup[:end], encoding="UTF-8", positions=False)
    return extracted(source, tree, full=True)._replace(whole=end == len(markup))


def _as_markdown(source: Source, html: str) -> str:
    return _all_of(source._replace(shape=Shape("markdown")), html).content


def extracted(source: Source, tree: turbohtml.Document, *, full: bool) -> Document:
    shape = source.shape
    return extract(tree, source.url, markdown=shape.format == "markdown", full=full)
