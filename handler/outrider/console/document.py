"""Changes values in TOML text, and leaves the rest as its author wrote it."""

from __future__ import annotations

import difflib
import re
from collections import Counter, defaultdict
from typing import TYPE_CHECKING, Any

import tomlkit
from tomlkit import TOMLDocument
from tomlkit.items import InlineTable

from outrider.model.fields import canonical_name

if TYPE_CHECKING:
    from outrider.settings.credentials import Layer

_BOM = "\ufeff"
# Strings are matched so that a # inside one is passed over.
_STRING_OR_COMMENT = re.compile(
    r'"""(?:\\[\s\S]|[^\\])*?"{3,5}' r"|'''[\s\S]*?'{3,5}" r'|"(?:\\.|[^"\\])*"' r"|'[^']*'" r"|(#.*)"
)


def edited(text: str, changes: Layer) -> str:
    """None removes a key or a table."""
    if not changes:
        return text
    after = text.removeprefix(_BOM).replace("\r\n", "\n")
    after += "\n" if after and not after.endswith("\n") else ""
    for path, value in changes.items():
        document = tomlkit.parse(after)
        _change(document, path, value)
        after = _with_comments_kept(after, _with_headings_in_place(after, document.as_string()))
    if "\r\n" in text:
        after = after.replace("\n", "\r\n")
    return _BOM + after if text.startswith(_BOM) else after


def _change(document: TOMLDocument, path: tuple[str, ...], value: Any) -> None:
    table: Any = document
    # A table header among dotted keys would take in the lines below it.
    dotted = any(key and key.is_dotted() and canonical_name(key.key) == path[0] for key, _ in document.body)
    for depth, name in enumerate(path):
        # The file may spell it another way: timeoutMs, [engines.Home].
        spelling = (lambda key: key.strip().lower()) if (path[0], depth) == ("engines", 1) else canonical_name
        key = next((key for key in table if spelling(key) == name), name)
        if key not in table or depth == len(path) - 1:
            break
        table = table[key]
    if value is not None:
        table[key] = _item(path[depth + 1 :], value, inline=dotted or isinstance(table, InlineTable))
    elif key in table:
        del table[key]


def _item(path: tuple[str, ...], value: Any, *, inline: bool) -> Any:
    if not path and not isinstance(value, dict):
        return value
    table = tomlkit.table(is_super_table=len(path) > 1) if path and not inline else tomlkit.inline_table()
    table.update({path[0]: _item(path[1:], value, inline=inline)} if path else value)
    return table


def _with_headings_in_place(before: str, after: str) -> str:
    """tomlkit adds to the very end of a table, below the comment that introduces the next one."""
    old, new = before.split("\n"), after.split("\n")
    for tag, at, _, start, end in _differences(old, new):
        top = start
        while top and new[top - 1].lstrip().startswith("#"):
            top -= 1
        if tag == "insert" and top < start and "".join(old[at : at + 1]).lstrip().startswith("["):
            added, above = "\n".join(new[start:end]).strip("\n"), "\n".join(new[:top]).rstrip("\n")
            joint = "\n\n" if added.lstrip().startswith("[") else "\n"
            return "\n".join([above + joint + added if above else added, "", *new[top:start], *new[end:]])
    return after


def _with_comments_kept(before: str, after: str) -> str:
    """tomlkit drops the comments on whatever it removes."""
    new, comments = after.split("\n"), _comments(before)
    lost = Counter(comments.values()) - Counter(_comments(after).values())
    rescued = defaultdict(list)
    for _, start, end, at, _ in _differences(before.split("\n"), new):
        for comment in filter(None, map(comments.get, range(start, end))):
            if lost[comment]:
                lost[comment] -= 1
                rescued[min(at, len(new) - 1)].append(comment)
    return "\n".join(each for number, line in enumerate(new) for each in (*rescued[number], line))


def _differences(old: list[str], new: list[str]) -> list[tuple[str, int, int, int, int]]:
    steps = difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return [step for step in steps if step[0] != "equal"]


def _comments(text: str) -> dict[int, str]:
    """By line, from 0."""
    return {
        text.count("\n", 0, found.start()): found[1]
        for found in _STRING_OR_COMMENT.finditer(text)
        if found[1]
    }
