"""The data that a framework sends with a page, for its scripts to show. No script is run."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator
from typing import Any

import orjson
import turbohtml

from outrider.support.patterns import pattern

_LEAST_CHARS = 150
MOST_DEPTH = 100

# React's server components and React Router send their data as pieces of one text.
_PIECE = pattern(r'(?:__next_f|__FLIGHT_DATA[^.]{,12})\.push\((?:\[1,)?("(?:[^"\\]|\\.)*+")')
_ROW = pattern(rb"([\da-f]*):(?:T([\da-f]{1,8}),)?")
_REFERENCE = pattern(r"\$[L@]?([\da-f]+)")
# Where a script's data begins: __NUXT__ =, __INITIAL_STATE__ =, SvelteKit's start, React Router's stream.
_DATA_SCRIPT = pattern(
    r"(?:__\w+|\w+(?:State|STATE|Data|DATA|Props|Response))[\"'\]]{,2} ?= ?(?=[{\[(]|JSON\.parse)"
    r"|kit\.start\(|\.enqueue\("
)
# Under any other name, JSON counts unless the name says that it is something else.
_NAMED_JSON = pattern(r'\b(\w{1,40}) ?= ?(?=\{")')
# A string that never ends is a token too, or each quote in it would start another search for the end.
_TOKEN = pattern(
    r"""(?P<string>"(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?|`(?:[^`\\]|\\.)*+`?)(?P<is_key>\s*:)?"""
    r"|(?<![\w$])(?P<name>[\w$]++):|(?P<opens>[{\[])|(?P<closes>[}\]])|,"
)
_ESCAPE = pattern(r"""\\x([\da-fA-F]{2})|\\([^"\\/bfnrtu])|\\.|(")""", re.S)
_IN_ATTRIBUTES = ("data-page", "data-preloaded", "data-react-props", "data-props", "props")


def payloads(tree: turbohtml.Document) -> list[Any]:
    """Each as JSON's values, with its references resolved."""
    found: list[Any] = []
    pieces: list[str] = []
    for script in tree.select("script:not([src], [type*='ld+json' i], [type=importmap])"):
        text = script.text
        if streamed := _PIECE.findall(text):
            pieces += map(_string, streamed)
        elif len(text) < _LEAST_CHARS:
            continue
        elif "json" in (script.attr("type") or ""):
            found.append(decoded(text) or (text if text.startswith("%") else None))
        elif start := _DATA_SCRIPT.search(text, 0, 2000):
            found.append(_literals(text[start.end() :]))
        elif start := _NAMED_JSON.search(text, 0, 2000):
            found.append({start[1]: _literals(text[start.end() :])})
    for element in tree.select(", ".join(f"[{name}^='{{']" for name in _IN_ATTRIBUTES)):
        found += [decoded(element.attr(name) or "") for name in _IN_ATTRIBUTES]
    return [*_rows("".join(pieces).encode(errors="replace")), *filter(None, found)]


def decoded(text: str) -> Any:
    """The value of a JSON text, or None."""
    try:
        value = orjson.loads(text)
    except ValueError:
        return None
    is_table = isinstance(value, list) and any(isinstance(each, dict) for each in value[:2])
    return _unflattened(value) if is_table and _holds_only_indexes(value) else value


def _holds_only_indexes(table: list[Any]) -> bool:
    return all(type(index) is int for row in table if isinstance(row, dict) for index in row.values())


def _unflattened(table: list[Any]) -> Any:
    """Nuxt and React Router list each value once, and give its index wherever it is used."""
    used: set[int] = set()

    def value(index: Any, depth: int) -> Any:
        if type(index) is not int or not 0 <= index < len(table) or depth > MOST_DEPTH:
            return None
        if not isinstance(row := table[index], dict | list):
            return row
        if index in used:
            return None
        used.add(index)
        if isinstance(row, dict):
            return {key(name): value(each, depth + 1) for name, each in row.items()}
        # A list that starts with a name, such as "Reactive", wraps a value.
        is_wrapper = len(row) == 2 and isinstance(row[0], str)
        return value(row[1], depth + 1) if is_wrapper else [value(each, depth + 1) for each in row]

    def key(name: str) -> str:
        is_index = re.fullmatch(r"_[0-9]{1,9}", name) and int(name[1:]) < len(table)
        return found if is_index and isinstance(found := table[int(name[1:])], str) else name

    return value(0, 0)


def _rows(stream: bytes) -> Iterator[Any]:
    """Each row is an id and then a line of JSON, or a text with its length in bytes."""
    rows: dict[str, Any] = {}
    at = 0
    while row := _ROW.match(stream, at):
        if row[2]:
            at = row.end() + int(row[2], 16)
            rows[row[1].decode()] = stream[row.end() : at].decode(errors="replace")
        else:
            at = stream.find(b"\n", row.end()) + 1 or len(stream)
            rows[row[1].decode()] = decoded(stream[row.end() : at].decode(errors="replace"))

    def resolved(value: Any, depth: int) -> Any:
        if depth > MOST_DEPTH:
            return None
        if isinstance(value, list):
            return [resolved(each, depth + 1) for each in value]
        if isinstance(value, dict):
            return {key: resolved(each, depth + 1) for key, each in value.items()}
        if not isinstance(value, str) or not value.startswith("$") or value == "$":
            return value
        if reference := _REFERENCE.fullmatch(value):
            return resolved(rows.pop(reference[1], None), depth + 1)
        return value[1:] if value.startswith("$$") else None

    def row_value(name: str) -> Any:
        # A text is as it was sent, whatever it starts with.
        return row if isinstance(row := rows.pop(name), str) else resolved(row, 0)

    # Texts are sent ahead of the rows that use them, and the root is row 0.
    for name in sorted(rows, key=lambda name: (isinstance(rows[name], str), name != "0")):
        if name in rows:
            yield row_value(name)


def _literals(code: str) -> list[Any]:
    """The strings in JavaScript, in their objects and arrays. All else is left out."""
    top: list[Any] = []
    open_values: list[Any] = [top]
    key = None
    for token in _TOKEN.finditer(code):
        value: Any = None
        if token["is_key"] or token["name"]:
            key = token["name"] or token["string"][1:-1]
            continue
        if token["string"]:
            value = _string(token["string"])
        elif token["opens"]:
            value = {} if token["opens"] == "{" else []
        elif token["closes"] and len(open_values) > 1:
            open_values.pop()
        if value is not None:
            if isinstance(holder := open_values[-1], list):
                holder.append(value)
            else:
                # A function's body looks like an object whose values have no keys.
                holder[key or f"#{len(holder)}"] = value
            if token["opens"]:
                open_values.append(value)
        key = None
    return top


def _string(literal: str) -> str:
    with contextlib.suppress(ValueError):
        return str(orjson.loads(literal))
    with contextlib.suppress(ValueError):
        as_json = _ESCAPE.sub(_json_escape, literal[1:-1]).replace("\n", "\\n").replace("\t", "\\t")
        return str(orjson.loads(f'"{as_json}"'))
    return ""


def _json_escape(found: re.Match[str]) -> str:
    return f"\\u00{found[1]}" if found[1] else found[2] or ('\\"' if found[3] else found[0])
