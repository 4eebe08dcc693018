"""From a vendor's JSON to rows of plain text."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from outrider.engines.base import Row
from outrider.model.attempt import Failure
from outrider.support.patterns import pattern

# These two bound the work that one reply can cause. Its texts share the second, and keep any markup past it.
_MOST_ROWS = 200
_MOST_TIDIED_CHARS = 150_000

# A tag must be closed in the same case, since Box<B> and Fn<I, U> are types.
_HIGHLIGHTS = "b|em|i|mark|strong|B|EM|I|MARK|STRONG"
_TAGS = f"{_HIGHLIGHTS}|a|code|font|p|small|span|u"
_CLOSED = pattern(rf"</({_TAGS})>")
# Each branch starts with a literal, which lets a search skip quickly over ordinary text.
_BREAK_OR_ENTITY = r"<(?P<gap>(?i:br)) ?/?>|&(?P<entity>#?\w{1,32};)"
_IN_HTML = pattern(rf"</?(?P<tag>{_TAGS})(?: [\w-]+=[^<>]{{0,500}})?>|{_BREAK_OR_ENTITY}")
_TARGET = r"\((?:https?://|[/#])(?:[^()\s]|\([^()\s]*\)){0,2000}+(?: \"[^\"\n]{0,200}\")?\)"
# Excerpts often hold code without a fence, so other tags stay, and so does a comment's single #.
_IN_MARKDOWN = pattern(
    rf"</?(?P<tag>{_HIGHLIGHTS})>|{_BREAK_OR_ENTITY}"
    r"|`(?P<code>``(?s:.*?)(?:```|\Z)|[^`\n]{1,500}+`)"
    rf"|!\[[^\[\]]{{0,500}}+\]{_TARGET}"  # An image.
    rf"|\[(?P<words>(?:[^\[\]]|\[[^\[\]]{{0,500}}+\]){{0,500}}+)\]{_TARGET}"
    r"|\*(?<![\w*]\*)\*(?=\S)(?P<bold>[^*\n]{1,500}+)(?<=\S)\*\*(?!\w)"
    r"|#(?<![^\n]#)#{1,5} "  # The start of a heading.
)


def plain(text: object, most: int = _MOST_TIDIED_CHARS) -> str:
    """Text that may hold some HTML. A tag counts only if the text also closes it, so Vec<T> stays."""
    if not isinstance(text, str):
        return ""
    return _unmarked(text[:most], _IN_HTML) + text[most:] if "<" in text or "&" in text else text


def excerpt(passages: object, most: int = _MOST_TIDIED_CHARS) -> str:
    """The words of a passage of Markdown, or of a list of them. Code stays as it is."""
    parts = passages if isinstance(passages, list) else [passages]
    text = "\n…\n".join([part for part in parts if isinstance(part, str) and part.strip()])
    return _unmarked(text[:most], _IN_MARKDOWN) + text[most:]


def _unmarked(text: str, marks: re.Pattern[str]) -> str:
    # Many replies have no markup, so the table of entities waits for one that has.
    from html import unescape
    from html.entities import html5

    closed = set(_CLOSED.findall(text)) if "</" in text else ()

    def replace(mark: re.Match[str]) -> str:
        match mark.lastgroup:
            case "tag" if mark["tag"] not in closed:
                return mark[0]
            case "tag":
                # A highlight can sit inside a word.
                return " " if mark["tag"] == "p" else ""
            case "entity" if mark["entity"] in html5 or mark["entity"][0] == "#":
                return unescape(mark[0])
            case "entity" | "code":
                return mark[0]
            case "words" | "bold":
                return _unmarked(mark[mark.lastgroup], marks)
            case "gap":
                return " "
        return ""

    return marks.sub(replace, text)


def at(data: object, path: str) -> Any:
    """The value at a path such as `thumbnail.src`, or at the first of `a|b` that has one."""
    return _column([data], path)[0] if isinstance(data, dict) else None


def _column(objects: list[dict[str, Any]], path: str) -> list[Any]:
    """What each object has at `path`."""
    if not path:
        return [None] * len(objects)
    if "|" in path:
        first, _, others = path.partition("|")
        return [a or b for a, b in zip(_column(objects, first), _column(objects, others), strict=True)]
    if "." in path:
        outer, _, name = path.rpartition(".")
        return [value.get(name) if isinstance(value, dict) else None for value in _column(objects, outer)]
    return [each.get(path) for each in objects]


def objects_in(items: object) -> list[dict[str, Any]]:
    """The objects of a list of results. Any other shape is an error, never an empty answer."""
    objects = [each for each in items if isinstance(each, dict)] if isinstance(items, list) else None
    if objects is None or (items and not objects):
        raise Failure("error", "the reply has no list of results")
    return objects[:_MOST_ROWS]


def rows_from(
    items: object,
    *,
    url: str = "url",
    title: str = "title",
    snippet: str = "",
    date: str = "",
    image: str = "",
    thumbnail: str = "",
    tidy: Callable[[object, int], str] = plain,
) -> list[Row]:
    """Rows from a JSON list, given the paths of its fields. `tidy` makes a snippet plain text."""
    objects = objects_in(items)
    share = _MOST_TIDIED_CHARS // (len(objects) or 1)
    titles = [plain(text, share // 4) for text in _column(objects, title)]
    snippets = [tidy(text, share) for text in _column(objects, snippet)]
    dates, images, thumbnails = _column(objects, date), _column(objects, image), _column(objects, thumbnail)
    return list(map(Row, _column(objects, url), titles, snippets, dates, images, thumbnails))
