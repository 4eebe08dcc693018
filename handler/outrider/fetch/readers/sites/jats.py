"""JATS, the XML of PMC's articles, as HTML. An element that is not known keeps its text."""

from __future__ import annotations

from html import escape
from xml.etree.ElementTree import Element

_MATHML = "{http://www.w3.org/1998/Math/MathML}"
HREF = "{http://www.w3.org/1999/xlink}href"
_SAME = ("p", "b", "i", "sub", "sup", "table", "thead", "tbody", "tfoot", "tr", "th", "td")
_BLOCKS = (
    *("fig", "table-wrap", "table-wrap-foot", "fn", "disp-formula", "supplementary-material", "license-p"),
    *("caption", "statement", "verse-line", "def-item", "attrib", "media"),
)
_TAGS = {
    **{name: name for name in _SAME},
    **dict.fromkeys(_BLOCKS, "div"),
    "bold": "b",
    "italic": "i",
    "monospace": "code",
    "code": "pre",
    "preformat": "pre",
    "strike": "del",
    "list-item": "li",
    "def-list": "dl",
    "term": "dt",
    "def": "dd",
    "disp-quote": "blockquote",
    "ref": "p",
    "title": "p",
    "break": "br",
}
# Each has a heading: its own title, or else this.
_SECTIONS = {
    **dict.fromkeys(("sec", "app", "notes", "boxed-text", "glossary", "bio", "app-group"), ""),
    "abstract": "Abstract",
    "trans-abstract": "Abstract",
    "ack": "Acknowledgments",
    "fn-group": "Notes",
    "ref-list": "References",
    "floats-group": "Figures and tables",
    "permissions": "Licence",
}
# For children that follow each other with no punctuation, which a journal's style would add.
_SEPARATORS = {
    **dict.fromkeys(("element-citation", "nlm-citation", "citation"), ". "),
    "person-group": ", ",
    "name": " ",
    "string-name": " ",
    "mixed-citation": " ",
    "permissions": ". ",
    "license": " ",
}
_UNSHOWN = ("object-id", "alt-text", "copyright-year", "copyright-holder", "processing-meta")
_ATTRIBUTES = ("id", "colspan", "rowspan", "display")


def text_of(element: Element | None) -> str:
    return "" if element is None else " ".join("".join(element.itertext()).split())


def to_html(article: Element, level: int = 2) -> str:
    """All but the article's title, authors and citation."""
    front = "front-stub" if article.find("front-stub") is not None else "front/article-meta"
    paths = (f"{front}/abstract", f"{front}/trans-abstract", "body", "floats-group", "back", "sub-article")
    parts = (part for path in (*paths, "response", f"{front}/permissions") for part in article.iterfind(path))
    return "".join(_html(part, level) for part in parts)


def inner(element: Element, level: int = 2, without: tuple[Element | None, ...] = ()) -> str:
    children = [child for child in element if child not in without and child.tag not in _UNSHOWN]
    parts, separator = [escape(element.text or "")], _SEPARATORS.get(element.tag)
    for child in children:
        html, tail = _html(child, level), escape(child.tail or "")
        if child.tag == "xref" and parts[-1][-1:].isalnum() and html[:1].isdigit():
            # Or a citation's number would run into the word or number before it.
            html = f" [{html}]"
        if separator and html and not tail.strip() and child is not children[-1]:
            tail = " " if html.rstrip().endswith((".", ",")) else separator
        parts += html, tail
    return "".join(parts)


def _html(element: Element, level: int) -> str:
    name = element.tag
    if name == "alternatives":
        # The same formula or table in several forms, of which a picture has no text.
        forms = sorted(filter(text_of, element), key=lambda form: form.tag == "tex-math")
        return _html(forms[0], level) if forms else ""
    if name == "tex-math":
        # Some publishers wrap each formula in a whole LaTeX document.
        tex = text_of(element).rpartition(r"\begin{document}")[2].partition(r"\end{document}")[0]
        return f"<code>{escape(tex.strip('$ '))}</code>"
    if name in ("sub-article", "response"):
        # A review, a reply, or one of a meeting's abstracts.
        name = text_of(element.find("*//title-group/article-title")) or "Related text"
        return _section(element, level, escape(name), to_html(element, level + 1))
    if name in _SECTIONS:
        label, title = element.find("label"), element.find("title")
        heading = " ".join(inner(each) for each in (label, title) if each is not None) or _SECTIONS[name]
        return _section(element, level, heading, inner(element, level + bool(heading), (label, title)))
    if name in ("fig", "table-wrap") and (caption := element.find("caption")) is not None:
        # As one paragraph, so that it leads in to its table.
        label = element.find("label")
        lead = " ".join(inner(each) for each in (label, *(list(caption) or [caption])) if each is not None)
        return f"<div{_attributes(element)}><p>{lead}</p>{inner(element, level, (label, caption))}</div>"
    content = inner(element, level)
    if name == "xref" and element.get("ref-type") in ("fn", "table-fn"):
        # Or a note's mark would run into the number before it.
        return f" [{escape(text_of(element))}]"
    if name in ("ext-link", "uri") and (address := element.get(HREF, "")).startswith(("http:", "https:")):
        return f'<a href="{escape(address)}">{content or escape(address)}</a>'
    if name == "label":
        return f"{content} "
    if name == "pub-id":
        return f"{escape(element.get('pub-id-type', 'id'))}:{content}"
    if name == "list":
        tag = "ol" if element.get("list-type") == "order" else "ul"
    else:
        tag = name.removeprefix(_MATHML) if name.startswith(_MATHML) else _TAGS.get(name, "")
    if tag == "br":
        return "<br>"
    # A paragraph may hold a list or a table here, which would end it early in HTML.
    tag = "div" if tag == "p" and element.find(".//p") is not None else tag
    return f"<{tag}{_attributes(element)}>{content}</{tag}>" if tag else content


def _section(element: Element, level: int, heading: str, body: str) -> str:
    top = f"<h{min(level, 6)}>{heading}</h{min(level, 6)}>" if heading else ""
    return f"<section{_attributes(element)}>{top}{body}</section>"


def _attributes(element: Element) -> str:
    return "".join(f' {name}="{escape(value)}"' for name in _ATTRIBUTES if (value := element.get(name)))
