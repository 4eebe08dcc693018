"""The key that says when two links name one page. The key is only compared, never returned."""

from __future__ import annotations

import re
import string
import unicodedata
from collections.abc import Iterable
from urllib.parse import quote

from yarl import URL

from outrider.model.urls import without_dots

MAX_URL_CHARS = 8192

# Escaping these changes nothing. Escaping a delimiter such as / or & does, so those stay as written.
_NEEDLESS = string.ascii_letters + string.digits + "-._~!$'()*,:@"
_NEEDED = "[0189A-F][0-9A-F]|2[02356BF]|3[B-F]|5[B-E]|60|7[BCDF]"
_BARE = re.escape(_NEEDLESS + "&;=/")
_RESPELL = re.compile(f"%(?!{_NEEDED})(?:[0-9a-fA-F]{{2}})?|[^{_BARE}+?%]+").sub

# Most links are already in canonical form. One match proves it and finds their parts.
_ORDINARY = re.compile(
    rf"https?://(?:www\.)?([a-z0-9-]++\.[a-z0-9.-]++(?<!\.)(?:/[{_BARE}+]*+(?:%(?:{_NEEDED})[{_BARE}+]*+)*+)?)"
    rf"(?:\?([{_BARE}?]*+))?(#[!-~]*+)?"
).fullmatch
_ANY = re.compile(
    r"(https?)://(?:([^/?#\\]*)@)?(\[[\da-f:.]+\]|[^/?#\\:@\s]+)(?::(\d{0,5}))?(/[^?#]*)?(?:\?([^#]*))?(#.*)?",
    re.IGNORECASE,
).fullmatch
_LETTERS = re.compile(r"[\w.-]{1,253}").fullmatch
_HOST = re.compile(r"[a-z0-9_.-]+|\[[\da-f:.]+\]").fullmatch

_TRACKER = re.compile(
    r"""utm_ | (?: gclid | gclsrc | [gw]braid | dclid | gad_source | gad_campaignid | srsltid | _ga | _gl
    | fbclid | msclkid | msockid | yclid | twclid | ttclid | igshid | igsh | li_fat_id | mc_[ce]id | mkt_tok
    | _hsenc | _hsmi | __hs(?:tc|sc|fp) | vero_id | oly_(?:anon|enc)_id | s_kwcid | ref_src
    | pk_(?:campaign|kwd) | mtm_(?:campaign|source|medium) ) (?:=|$)""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,
).match


def page_key(url: str) -> str | None:
    """None for anything but a usable http(s) link."""
    parts = _ORDINARY(url) if len(url) <= MAX_URL_CHARS and "/." not in url else None
    if parts is None:
        return _general_key(url)
    place, query, fragment = parts.groups()
    if query or fragment:
        return place.removesuffix("/") + _tail(query, fragment)
    return place.removesuffix("/")


def host_of(url: str) -> str:
    """The host of a link that has a key, in lower-case ASCII."""
    parts = _ANY(url)
    return (parts and _ascii_host(parts[3])) or ""


def within(host: str, domains: Iterable[str]) -> bool:
    return any(host == domain or host.endswith(f".{domain}") for domain in domains)


def _general_key(url: str) -> str | None:
    parts = _ANY(url) if len(url) <= MAX_URL_CHARS and _is_printable(url) else None
    if parts is None:
        return None
    scheme, user, written_host, port, path, query, fragment = parts.groups("")
    if not (host := _ascii_host(written_host)):
        return None
    if host.startswith("www.") and "." in host[4:]:
        host = host[4:]
    if port and int(port) != (80 if len(scheme) == 4 else 443):
        host = f"{host}:{int(port)}"
    path = _RESPELL(_respelt, path)
    if "/." in path:
        path = without_dots(path)
    query = query and _RESPELL(_respelt, query.replace("+", "%20"))
    return (user and f"{user}@") + host + path.removesuffix("/") + _tail(query, fragment)


def _is_printable(url: str) -> bool:
    # Persian and emoji addresses hold joiners, and Japanese ones a wide space.
    return url.isprintable() or re.sub("[\u200c\u200d\u3000\xa0]", "", url).isprintable()


def _ascii_host(written: str) -> str | None:
    host = written.lower() if written.isascii() else _international(written)
    return host.removesuffix(".") if host and _HOST(host) else None


def _international(host: str) -> str | None:
    # Plain lower-case letters need no IDNA mapping, whose tables are slow to load and to apply.
    if _LETTERS(host) and host == host.lower() and unicodedata.is_normalized("NFKC", host):
        labels = host.split(".")
        return ".".join(
            each if each.isascii() else f"xn--{each.encode('punycode').decode()}" for each in labels
        )
    try:
        return URL.build(scheme="http", host=host).raw_host
    except ValueError:
        return None


def _respelt(match: re.Match[str]) -> str:
    text = match[0]
    if text[0] != "%" or len(text) == 1:
        return quote(text, safe="")
    character = chr(int(text[1:], 16))
    return character if character in _NEEDLESS else text.upper()


def _tail(query: str | None, fragment: str | None) -> str:
    route = fragment if fragment and fragment.startswith(("#/", "#!")) else ""
    if not query:
        return route
    if "&" not in query:
        return route if _TRACKER(query) else f"?{query}{route}"
    kept = [pair for pair in query.split("&") if pair and not _TRACKER(pair)]
    if len(kept) > 1:
        # By name alone: the order of one name's values can matter.
        kept.sort(key=lambda pair: pair.partition("=")[0])
    return f"?{'&'.join(kept)}{route}" if kept else route
