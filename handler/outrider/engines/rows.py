"""From a vendor's JSON to rows of plain text."""

from __future__ import annotations

import html
import re
from collections.abc import Callable
from html.entities import html5
from typing import Any

from outrider.engines.base import Row
from outrider.model.attempt import Failure

# These two bound the work that one reply can cause. Markup past the second is left as it is.
_MOST_ROWS = 200
_MOST_MARKS = 200

# In lower case only, since Box<B> and Fn<I, U> are types.
_TAGS = "a|b|code|div|em|font|i|mark|p|small|span|strong|u"
_HTML = rf"</?(?P<tag>{_TAGS})(?: [\w-]+=[^<>]{{0,500}})?>|(?P<gap><br ?/?>)|&(?P<entity>#?\w{{1,32}};)"
_CLOSED = re.compile(rf"</({_TAGS})>")
_IN_HTML = re.compile(_HTML)
_TARGET = r"\((?:https?://|[/#])(?:[^()\s]|\([^()\s]*\)){0,2000}+(?: \"[^\"\n]{0,200}\")?\)"
_IN_MARKDOWN = re.compile(
    rf"(?=[<&`!\[*#])(?:{_HTML}"
    r"|(?P<code>```(?s:.*?)(?:```|\Z)|`[^`\n]{1,500}+`)"
    rf"|!\[[^\[\]]{{0,500}}+\]{_TARGET}"
    rf"|\[(?P<words>(?:[^\[\]]|\[[^\[\]]{{0,500}}+\]){{0,500}}+)\]{_TARGET}"
    r"|(?<![\w*])\*\*(?=\S)(?P<bold>[^*\n]{1,500}+)(?<=\S)\*\*(?!\w)"
    r"|^#{1,6} )",
    re.MULTILINE,
)


def plain(text: object) -> str:
    """Text that may hold some HTML. A tag counts only if the text also closes it, so Vec<T> stays."""
    return _unmarked(text, _IN_HTML) if isinstance(text, str) and ("<" in text or "&" in text) else _str(text)


def excerpt(passages: object) -> str:
    """The words of a passage of Markdown, or of a list of them. Code stays as it is."""
    parts = passages if isinstance(passages, list) else [passages]
    text = "\n…\n".join(filter(None, (_str(part).strip() for part in parts)))
    return _unmarked(text, _IN_MARKDOWN)


def _unmarked(text: str, marks: re.Pattern[str]) -> str:
    closed = set(_CLOSED.findall(text)) if "</" in text else ()

    def replace(mark: re.Match[str]) -> str:
        match mark.lastgroup:
            case "tag" if mark["tag"] not in closed:
                return mark[0]
            case "tag":
                # A highlight can sit inside a word.
                return " " if mark["tag"] in ("p", "div") else ""
            case "entity" if mark["entity"] in html5 or mark["entity"][0] == "#":
                return html.unescape(mark[0])
            case "entity" | "code":
                return mark[0]
            case "words" | "bold":
                return _unmarked(mark[mark.lastgroup], marks)
            case "gap":
                return " "
        return ""

    return marks.sub(replace, text, _MOST_MARKS)


def _str(value: object) -> str:
    return value if isinstance(value, str) else ""


def at(data: object, path: str) -> Any:
    """The value at a path such as `thumbnail.src`, or at the first of `a|b` that has one."""
    value = None
    for names in path.split("|"):
        value = data
        for name in names.split("."):
            value = value.get(name) if isinstance(value, dict) else None
        if value:
            break
    return value


def objects_in(items: object) -> list[dict[str, Any]]:
    """The objects of a list of results. Any other shape is an error, never an empty answer."""
    objects = [item for item in items if isinstance(item, dict)] if isinstance(items, list) else None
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
    tidy: Callable[[object], str] = plain,
) -> list[Row]:
    """Rows from a JSON list, given the paths of its fields. `tidy` makes a snippet plain text."""
    return [
        Row(
            at(item, url),
            plain(at(item, title)),
            tidy(at(item, snippet)),
            at(item, date) if date else None,
            at(item, image) if image else None,
            at(item, thumbnail) if thumbnail else None,
        )
        for item in objects_in(items)
    ]
