"""Finds a page's text in its framework's data, and gives it as HTML."""

from __future__ import annotations

import re
from collections.abc import Iterator
from html import escape, unescape
from typing import Any
from urllib.parse import unquote

from outrider.support.patterns import pattern

from .payload import MOST_DEPTH, decoded
from .wording import LABEL, SENTENCE, size

# The keys of what every page of a site carries, or of other pages.
_NOT_THE_PAGE = pattern(
    r"i18n|intl|locale|translat|^messages$|dictionar|^strings|labels|config|settings|menu|^nav|footer|header"
    r"|consent|cookie|banner|modal|legal|disclaimer|newsletter|promo|related|recommend|popular|trending|^seo|^meta"
    r"|^head$|error|notFound|forbidden|unauthorized|^loading$|fallback$|^(?:prev|next)(?:ious)?(?:Post|Article)?$"
    r"|^site|^app$|manifest|organi[sz]ation|^users?$|author|^css|styles?$|^scripts?$",
    re.I,
)
_BODY = pattern(r"(?:body|content|text|html|markdown|cooked|rendered|description|answer|paragraphs?)$", re.I)
_TITLES = ("title", "headline", "question", "heading")
_IS_HTML = pattern(r"</(?:p|li|h\d|td|pre|blockquote)>|<br ?/?>|^\s*<(?:p|div)[ >]")
_HAS_INLINE_TAGS = pattern(r"</(?:a|b|i|em|strong|span|code)>")
# What tells one of a kind from the next, as in "Paragraph:7f2".
_NUMBERING = pattern(r"[:\d].*")
_IS_MARKDOWN = pattern(r"^(?:#{1,6} |```|[-*] )|\]\(|\*\*", re.M)
_IS_CODE = pattern(r"[{};=]")
_NOT_SHOWN = ("script", "style", "title", "head", "noscript", "template", "nav", "footer", "aside")
_TAG = pattern(r"</?[a-zA-Z][^<>]*>")
_TAG_NAME = pattern(r"[a-z][a-z\d]{,9}")
# Rich text's nodes, as Contentful, Sanity, Lexical, ProseMirror and Strapi name them.
_KINDS = ("tag", "nodeType", "listItem", "style", "type", "_type")
_LINE_BREAKS = ("linebreak", "hardBreak", "hard_break")
_TAGS = {
    **dict.fromkeys(("p", "paragraph", "normal", "block"), "p"),
    **dict.fromkeys(("li", "listitem", "bullet", "number"), "li"),
    **dict.fromkeys(("ul", "list", "unorderedlist", "bulletlist"), "ul"),
    **dict.fromkeys(("ol", "orderedlist"), "ol"),
    **dict.fromkeys(("pre", "codeblock"), "pre"),
    **dict.fromkeys(("blockquote", "quote"), "blockquote"),
    **{name: f"h{level}" for level in range(1, 7) for name in (f"h{level}", f"heading{level}")},
    "heading": "h2",
    "table": "table",
    "tablerow": "tr",
    "tablecell": "td",
    **dict.fromkeys(("tableheader", "tableheadercell"), "th"),
}


def markup_of(payloads: list[Any]) -> str:
    """A first reading finds where the prose is. The second takes the short lines in those places too."""
    first = _Reader(set())
    return "".join(first.found(payloads, "", 0)) and "".join(_Reader(first.paths).found(payloads, "", 0))


class _Reader:
    def __init__(self, known_paths: set[str]) -> None:
        self._known_paths = known_paths
        self.paths: set[str] = set()
        # A store and a page's properties often hold the same text.
        self._seen: set[str] = set()

    def found(self, value: Any, path: str, depth: int) -> Iterator[str]:
        """The text in data of any shape. `path` is the keys that lead to it."""
        if depth > MOST_DEPTH:
            return
        if isinstance(value, str):
            yield from self._in_string(value, path, depth)
        elif _element(value):
            yield self._shown(value, depth)
        elif isinstance(value, list):
            for each in value:
                yield from self.found(each, path, depth + 1)
        elif isinstance(value, dict):
            texts = [
                text
                for name, each in value.items()
                if each and not isinstance(each, int | float) and not _NOT_THE_PAGE.search(name)
                for text in self.found(each, f"{path}/{_NUMBERING.sub('', name[:LABEL])}", depth + 1)
                if text
            ]
            title = next(filter(None, map(value.get, _TITLES)), None) if texts else None
            title = title.get("rendered") if isinstance(title, dict) else title
            if isinstance(title, str) and escape(title) not in texts[0][: 4 * SENTENCE]:
                yield f"<h2>{escape(title)}</h2>"
            yield from texts

    def _in_string(self, text: str, path: str, depth: int) -> Iterator[str]:
        is_known = path in self._known_paths
        if size(text) >= LABEL:
            # Two copies may spell their links in different ways.
            key = text[:SENTENCE] if "://" in text and text[0] not in "{[<%&" else text
            if key in self._seen:
                return
            self._seen.add(key)
        elif not is_known:
            return
        text = unquote(text) if text.startswith(("%7B", "%5B")) else text
        text = unescape(text) if text.startswith("&lt;") else text
        if text.startswith(("{", "[")) and (inner := decoded(text)):
            yield from self.found(inner, path, depth + 1)
            return
        is_html, is_body = _IS_HTML.search(text), bool(_BODY.search(path[-LABEL:]))
        if is_known or (size(_TAG.sub("", text)) >= LABEL if is_html else _is_prose(text, is_body=is_body)):
            if is_body:
                self.paths.add(path)
            yield f"<div>{text}</div>" if is_html else _as_html(text)

    def _shown(self, value: Any, depth: int) -> str:
        """The inside of an element, where every string is text."""
        if depth > MOST_DEPTH:
            return ""
        if isinstance(value, str) or type(value) in (int, float):
            return escape(str(value))
        if element := _element(value):
            tag, properties, children = element
            inside = self._shown(children, depth + 1)
            if isinstance(raw := properties.get("dangerouslySetInnerHTML"), dict):
                inside = str(raw.get("__html") or "")
            if tag is None:
                # A component, whose other properties may hold what it shows.
                others = {name: each for name, each in properties.items() if name != "children"}
                inside += "".join(self.found(others, "", depth + 1))
                tag = "a" if "href" in properties else None
            if tag in _NOT_SHOWN:
                return ""
            link = f' href="{escape(href)}"' if isinstance(href := properties.get("href"), str) else ""
            return f"<{tag}{link}>{inside}{'' if tag == 'br' else f'</{tag}>'}" if tag else inside
        if isinstance(value, list):
            return "".join(self._shown(each, depth + 1) for each in value)
        if isinstance(value, dict):
            if value.get("type") in _LINE_BREAKS:
                return "<br>"
            text = value.get("text", value.get("value"))
            return self._shown(text or value.get("children") or value.get("content"), depth + 1)
        return ""


def _as_html(text: str) -> str:
    if _IS_MARKDOWN.search(text):
        from outrider.extract import markdown

        return markdown.to_html(text)
    lines = (text if _HAS_INLINE_TAGS.search(text) else escape(text)).splitlines()
    return "".join(f"<p>{line}</p>" for line in lines if line.strip())


def _element(value: Any) -> tuple[str | None, dict[str, Any], Any] | None:
    """The tag, properties and children of one of React's elements or of a node of rich text."""
    if isinstance(value, list):
        match value:
            # As Nuxt Content lists one. Next.js lists a route in the same way, but with "children".
            case [str(name), dict(attributes), _, *_] if (
                _TAG_NAME.fullmatch(name) and "children" not in attributes
            ):
                return name, attributes, value[2:]
        if len(value) < 4 or value[0] != "$" or not isinstance(properties := value[3], dict):
            return None
        is_tag = isinstance(value[1], str) and _TAG_NAME.fullmatch(value[1])
        return value[1] if is_tag else None, properties, properties.get("children")
    if isinstance(value, dict) and isinstance(
        children := value.get("children") or value.get("content"), list
    ):
        kinds = (
            re.sub("[-_]", "", kind).lower() for key in _KINDS if isinstance(kind := value.get(key), str)
        )
        if tag := next(filter(None, map(_TAGS.get, kinds)), None):
            return tag, {}, children
    return None


def _is_prose(text: str, *, is_body: bool) -> bool:
    """Under any other key, only a long text counts."""
    if size(text) < (2 * LABEL if is_body else 4 * SENTENCE):
        return False
    has_words = text.count(" ") > len(text) / 20 or not text.isascii()
    return has_words and len(_IS_CODE.findall(text)) < len(text) / 30
