"""What a page's markup holds beside its content: scripts, widgets and a refresh."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass, field
from itertools import islice
from typing import TYPE_CHECKING

from outrider.model.urls import MAX_URL_CHARS
from outrider.support.patterns import pattern

if TYPE_CHECKING:
    from turbohtml import Token

# The survey runs on the event loop. A wall or a shell is far smaller.
_MOST_TOKENS, _MOST_SEEN_TOKENS = 20_000, 8_000
_UNSEEN = frozenset({"script", "style", "title", "noscript", "template", "svg", "iframe", "noframes"})
_FURNITURE = frozenset({"nav", "header", "footer", "aside", "a", "button"})
_INLINE = frozenset({"a", "b", "i", "em", "strong", "span", "code", "q"})
# An id or class of these is made from the words of a heading, so it says nothing of the markup.
_TITLED = frozenset({"h1", "h2", "h3", "h4", "h5", "h6", "section", "article", "a", "dt"})
# Widgets and dialogs have empty roots too, on pages that are complete.
_MOUNT_POINT = pattern(
    r"(?!fb|modal|portal|dialog|toast|overlay|chat)"
    r"_*(\w+[-_])?(root|app|next|nuxt|gatsby|svelte|mount|main|application)",
    re.I,
)
_REFRESH = pattern(r"""(\d{0,9})[\d.]*\s*[;,\s]\s*(?:url\s*=\s*)?(?:"([^"]*)|'([^']*)|(.*))""", re.I | re.S)


@dataclass
class Survey:
    # It shows more text than was asked about, and so nothing else was noted.
    shows_enough: bool = False
    title: str = ""
    # All that a browser without scripts and styles shows, a block to a line; and that less menus and links.
    text: str = ""
    own_text: str = ""
    # How many links stand outside its menus.
    own_links: int = 0
    # The ids, classes and custom tags in it; the addresses that it loads or posts to; and its inline scripts.
    names: list[str] = field(default_factory=list)
    addresses: list[str] = field(default_factory=list)
    scripts: list[str] = field(default_factory=list)
    noscripts: list[str] = field(default_factory=list)
    refresh: str | None = None
    base: str | None = None
    has_scripts: bool = False
    has_picture: bool = False
    # An empty element such as <div id=root>, which a script is to fill.
    has_mount_point: bool = False
    # A form that people fill in, where a captcha guards the form and not the page.
    asks_for_details: bool = False


def survey(markup: str, enough: float = math.inf) -> Survey:
    """Reads tokens and builds no tree, so its cost is linear. It gives up past `enough` characters shown."""
    from turbohtml import TokenType, tokenize

    found, seen = Survey(), list["Token"]()
    unseen: Token | None = None
    for token in islice(tokenize(markup), _MOST_TOKENS):
        kind = token.type
        if unseen is not None:
            if kind is TokenType.TEXT:
                _keep_unseen(found, unseen, token.data or "")
            elif kind is TokenType.END_TAG and token.tag == unseen.tag:
                unseen = None
            continue
        seen.append(token)
        if kind is TokenType.TEXT:
            if (enough := enough - len(" ".join((token.data or "").split()))) < 0:
                return Survey(shows_enough=True)
        elif kind is TokenType.START_TAG and token.tag in _UNSEEN:
            unseen = None if token.self_closing and token.tag == "svg" else token
    _note_seen(found, seen[:_MOST_SEEN_TOKENS])
    return found


def refresh_of(directive: str | None) -> tuple[int, str] | None:
    """The delay in seconds and the address of a `Refresh` header or <meta>, if it names an address."""
    parts = _REFRESH.match((directive or "").strip()[: 2 * MAX_URL_CHARS])
    target = parts and (parts[2] or parts[3] or parts[4] or "").strip()
    return (int(parts[1] or 0), target) if parts and target else None


def _note_seen(found: Survey, tokens: list[Token]) -> None:
    from turbohtml import TokenType

    text, own_text = list[str](), list[str]()
    furniture = dict.fromkeys(_FURNITURE, 0)
    mount_point: str | None = None
    for token in tokens:
        tag, kind = token.tag or "", token.type
        if kind is TokenType.TEXT:
            text.append(data := (token.data or "").replace("\n", " "))
            if not any(furniture.values()):
                own_text.append(data)
            mount_point = None if data.strip() else mount_point
        elif kind is TokenType.START_TAG:
            _note_element(found, token)
            if tag in furniture:
                found.own_links += tag == "a" and not any(furniture.values())
                furniture[tag] += 1
            elif tag not in _UNSEEN and _MOUNT_POINT.fullmatch((token.attr("id") or tag)[:40]):
                mount_point = tag
        elif kind is TokenType.END_TAG:
            if furniture.get(tag):
                furniture[tag] -= 1
            found.has_mount_point |= tag == mount_point
        if tag and tag not in _INLINE:
            text.append("\n")
            own_text.append("\n")
    found.text, found.own_text = _tidy(text), _tidy(own_text)


def _note_element(found: Survey, token: Token) -> None:
    if token.tag not in _TITLED:
        custom = token.tag if "-" in (token.tag or "") else None
        found.names += filter(None, (token.attr("id"), token.attr("class"), custom))
    if token.tag in ("script", "iframe", "form"):
        found.addresses.append(f"{token.tag} {token.attr('src') or token.attr('action') or ''}")
        found.has_scripts |= token.tag == "script" and "json" not in (token.attr("type") or "")
    elif token.tag in ("img", "video"):
        found.has_picture |= token.tag == "video" or bool(token.attr("alt"))
    elif token.tag == "input":
        found.asks_for_details |= bool(
            re.search("mail|password", f"{token.attr('type')} {token.attr('name')}")
        )
    elif token.tag == "textarea":
        found.asks_for_details |= bool(re.search("message|msg|comment", token.attr("name") or "", re.I))
    elif token.tag == "base" and not found.refresh:
        found.base = found.base or token.attr("href")
    elif token.tag == "meta" and (token.attr("http-equiv") or "").strip().lower() == "refresh":
        found.refresh = found.refresh or token.attr("content")


def _keep_unseen(found: Survey, element: Token, data: str) -> None:
    if element.tag == "title":
        found.title = found.title or " ".join(data.split())
    elif element.tag == "noscript":
        found.noscripts.append(data)
    elif element.tag == "script" and "ld+json" not in (element.attr("type") or ""):
        found.scripts.append(data)


def _tidy(pieces: list[str]) -> str:
    return "\n".join(filter(None, (" ".join(line.split()) for line in "".join(pieces).split("\n"))))
