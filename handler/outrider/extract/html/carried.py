"""The text that a page built by scripts carries for search engines, in its JSON-LD."""

import re
from collections.abc import Iterator
from html import escape
from itertools import accumulate

from turbohtml import Element

from outrider.support.patterns import pattern

from .declared import Thing, things_in
from .visible import drop_hidden, drop_non_text

_SHELL = 300  # characters; a page that shows more than this speaks for itself
_LEAST = 80  # and less than this is no article
_MAX_DEPTH = 4
_MAX_TAGS = 2000  # parsing is bounded by the page's count of tags, which leaves out escaped ones
_TEXTS = ("articleBody", "text", "recipeIngredient", "recipeInstructions")
_PARTS = (
    *("mainEntity", "acceptedAnswer", "suggestedAnswer", "comment"),
    *("recipeInstructions", "step", "itemListElement"),
)
_TAG = pattern(r"</?[a-zA-Z][^<>]*>")
_IS_HTML = pattern(r"</(?:p|div|li|a|h\d|span|strong|em|b)>|<br ?/?>")


def carried_text(works: list[Thing], shown: Element) -> Element | None:
    """None unless the page shows next to nothing and carries much more."""
    if not works or any(length > _SHELL for length in accumulate(map(len, shown.stripped_strings))):
        return None
    markup = max(("".join(_markup(work, 0)) for work in works), key=len)
    if markup.count("<") > _MAX_TAGS:
        markup = f"<div style=white-space:pre-line>{_TAG.sub(_line_or_space, markup).replace('<', '&lt;')}"
    root = Element("div")
    root.set_inner_html(markup)
    drop_non_text(root)
    drop_hidden(root)
    return root if len(root.text) > max(_LEAST, 2 * sum(map(len, shown.stripped_strings))) else None


def _line_or_space(tag: re.Match[str]) -> str:
    return "\n\n" if tag[0].startswith(("</p", "</div", "</li", "</h")) else " "


def _markup(thing: Thing, depth: int) -> Iterator[str]:
    keys = (*_TEXTS, "description") if thing.get("@type") == "JobPosting" else _TEXTS
    values = [value for key in keys for value in _listed(thing.get(key)) if isinstance(value, str)]
    body = [_block(value) for value in dict.fromkeys(values)]
    if depth < _MAX_DEPTH:
        parts = [part for key in _PARTS for part in things_in(thing.get(key))]
        body += [piece for part in parts for piece in _markup(part, depth + 1)]
    name = thing.get("headline") or thing.get("name")
    if body and isinstance(name, str) and name not in values:
        yield f"<h{depth + 1}>{escape(name)}</h{depth + 1}>"
    yield from body


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _block(text: str) -> str:
    if _IS_HTML.search(text):
        return f"<div>{text}</div>"
    return "".join(f"<p>{line.replace('<', '&lt;')}</p>" for line in text.splitlines() if line.strip())
