"""A page's words and headings, at a small part of the cost of converting it."""

from itertools import islice

from turbohtml import Element, PlainText

from outrider.extract.document import Document, Extent, Heading

_CHROME = "nav, footer, aside, [role=navigation]"
_NOT_THE_PAGE = (
    f"{_CHROME}, dialog, form, noscript, [role=dialog], "
    ":is(div, section):is([class*=cookie i], [id*=cookie i], [class*=consent i], [id*=consent i])"
)
_MOST_PARAGRAPHS = 80
_LEVELS = {f"h{level}": [level] for level in "123456"}
_COMPACT = PlainText(layout="strict", bullet="")


def opening(body: Element) -> Document:
    """The first paragraphs that any choice of main content would keep."""
    paragraphs = islice(body.iter_elements(("p", "pre")), _MOST_PARAGRAPHS)
    texts = (each.text for each in paragraphs if not each.closest(_NOT_THE_PAGE))
    return Document("\n".join(text.replace("\n", " ").strip() for text in texts))


def words(body: Element) -> Document:
    """This uses up the tree."""
    rest = Element("div", children=body.select(_CHROME))
    text, spans = body.to_annotated_text(_LEVELS, _COMPACT)
    outline = [Heading(text[start:end], int(level), start) for start, end, level in spans]
    return Document(text, outline, rest=rest.to_text(_COMPACT), extent=Extent.WORDS)
