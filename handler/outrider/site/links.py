"""The links in Markdown, each with the words that describe it. This reads pages and llms.txt alike."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator
from itertools import pairwise
from urllib.parse import urljoin

from outrider.site.addresses import Origin, is_action, is_page
from outrider.site.listing import MOST_ADDRESSES, Entry, Listing
from outrider.support.patterns import pattern

_TARGET = r"\(<?((?:[^\s()<>]|\([^\s()]*+\)){1,2100}+)>?(?: \"[^\"]{0,300}\")?\)"
_IMAGE = pattern(rf"!\[([^\[\]]{{0,300}}+)\]{_TARGET}")
# An escape, code, a link, or an address that stands alone. Each begins with a fixed sign, which is quicker.
_LINK = pattern(
    r"\\.|`[^`]{1,500}+`"
    rf"|\[((?:[^\[\]\\`]++|\\.|`[^`]{{0,200}}+`|`|\[[^\[\]]{{0,100}}+\]){{0,30}}+)\]{_TARGET}"
    r"|h(?:(?<=^h)|(?<=<h)|(?<=^[-*] h)|(?<=: h))ttps?://[^\s<>]{1,2100}+(?=>|\s*$)"
)
_FENCED = pattern(r"^[ >]*+(```|~~~)[^`\n]*+\n(?:.*+\n)*?(?:[ >]*+\1|.*+\Z)", re.MULTILINE)
_NO_TITLE = pattern(r"\W*+(?:next|prev(?:ious)?|up|home|here|(?:read |learn )?more|\d*+)\W*+", re.IGNORECASE)
_WORD = pattern(r"[^\W\d_]{2}")
_AROUND_CHARS = 120
_MOST_CHARS = 4_000_000


def read_links(markdown: str, origin: Origin, base: str) -> Listing:
    """`base` is the path that the text came from."""
    return Listing(_entries(markdown[:_MOST_CHARS], origin, base), whole=len(markdown) <= _MOST_CHARS)


def targets_in(markdown: str, url: str) -> list[str]:
    """The address of every link, to whatever site, once each."""
    written = (target for line in _lines(markdown) for _, _, target in _split(line)[1])
    targets = []
    for target in dict.fromkeys(written):
        with contextlib.suppress(ValueError):
            targets.append(urljoin(url, target))
    return list(dict.fromkeys(targets))


def _entries(markdown: str, origin: Origin, base: str) -> Iterator[Entry]:
    paths: dict[str, str | None] = {}
    for line, following in pairwise([*_lines(markdown), ""]):
        if "](" not in line and "://" not in line:
            continue
        plain, links = _split(line)
        # A definition, or a table's next row, describes the link above it.
        is_described = len(links) == 1 and following.startswith((":", "|", " ")) and "](" not in following
        below = following[:_AROUND_CHARS] if is_described else ""
        for start, end, target in links:
            address, _, fragment = target.partition("#")
            if address not in paths and len(paths) < MOST_ADDRESSES:
                path = origin.path_of(address, base)
                is_wanted = path and path != base and is_page(path) and not is_action(path)
                paths[address] = path if is_wanted else None
            if path := paths.get(address):
                text = plain[start:end][: 2 * _AROUND_CHARS]
                yield path, "" if fragment or _NO_TITLE.fullmatch(text) else text, text
                before, after = plain[max(0, start - _AROUND_CHARS) : start], plain[end : end + _AROUND_CHARS]
                if _WORD.search(around := f"{before} {after}{below}"):
                    yield path, "", f"{text} {around}"


def _lines(markdown: str) -> Iterator[str]:
    return filter(str.strip, _FENCED.sub("", markdown).split("\n"))


def _split(line: str) -> tuple[str, list[tuple[int, int, str]]]:
    """The line without its targets, and where each link's text starts and ends in that, with its target."""
    line = _IMAGE.sub(r"\1", line) if "![" in line else line
    pieces: list[str] = []
    links = []
    at = length = 0
    for link in _LINK.finditer(line):
        if link[0][0] in "\\`":
            continue
        before, text = _unmarked(line[at : link.start()]), _unmarked(link[1] or "")
        pieces += before, text
        at, length = link.end(), length + len(before) + len(text)
        links.append((length - len(text), length, link[2] or link[0]))
    return "".join([*pieces, _unmarked(line[at:])]), links


def _unmarked(text: str) -> str:
    return text.replace("*", "").replace("`", "").replace("\\", "")
