"""The key that says when two links name one page. The key is only compared, never returned."""

from __future__ import annotations

import re
import string
import unicodedata
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote

from yarl import URL

from outrider.model.sites import is_host_sized, within
from outrider.model.urls import without_dots
from outrider.support.patterns import pattern

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest

MAX_URL_CHARS = 8192

# Escaping these changes nothing. Escaping a delimiter such as / or & does, so those stay as written.
_NEEDLESS = string.ascii_letters + string.digits + "-._~!$'()*,:@"
_NEEDED = "[0189A-F][0-9A-F]|2[02356BF]|3[B-F]|5[B-E]|60|7[BCDF]"
_BARE = re.escape(_NEEDLESS + "&;=/")
_RESPELL = pattern(f"%(?!{_NEEDED})(?:[0-9a-fA-F]{{2}})?|[^{_BARE}+?%]+")

# Most links are already in canonical form. One match finds their parts, and saves 6% of a search's CPU.
_ORDINARY = re.compile(
    rf"https?://(?:www\.)?([a-z0-9-]++\.[a-z0-9.-]++(?<!\.)(?:/[{_BARE}+]*+(?:%(?:{_NEEDED})[{_BARE}+]*+)*+)?)"
    rf"(?:\?([{_BARE}?]*+))?(#[!-~]*+)?"
).fullmatch
_ANY = pattern(
    r"(https?)://(?:([^/?#\\]*)@)?(\[[\da-f:.]+\]|[^/?#\\:@\s]+)(?::(\d{0,5}))?(/[^?#]*)?(?:\?([^#]*))?(#.*)?",
    re.IGNORECASE,
)
_LETTERS = pattern(r"[\w.-]+")
_HOST = pattern(r"[a-z0-9_.-]+|\[[\da-f:.]+\]")
# Tag characters and the further variation selectors.
_HIDDEN = pattern("[\U000e0000-\U000e01ef]")

# Parameters that only track a visitor, as do all whose names start with utm_.
_TRACKERS = frozenset(
    """gclid gclsrc gbraid wbraid dclid gad_source gad_campaignid srsltid _ga _gl fbclid msclkid msockid
    yclid twclid ttclid igshid igsh li_fat_id mc_cid mc_eid mkt_tok _hsenc _hsmi __hstc __hssc __hsfp vero_id
    oly_anon_id oly_enc_id s_kwcid ref_src pk_campaign pk_kwd mtm_campaign mtm_source mtm_medium
    """.split()  # noqa: SIM905
)


def page_key(url: str) -> str | None:
    """None for anything but a usable http(s) link."""
    parts = _ORDINARY(url) if len(url) <= MAX_URL_CHARS and "/." not in url else None
    if parts is None:
        return _general_key(url)
    place, query, fragment = parts.groups()
    place = place.removesuffix("/")
    return place + _tail(query, fragment) if query or fragment else place


def usable_link(written: object) -> str | None:
    """Without the spaces around it, or the characters that spell hidden text."""
    if not isinstance(written, str) or len(written) > MAX_URL_CHARS:
        return None
    url = written.strip() if written.isascii() else _HIDDEN.sub("", written).strip()
    url = f"https:{url}" if url.startswith("//") else url
    return url if page_key(url) else None


def passes_filters(url: str, request: SearchRequest) -> bool:
    """Whether the request's domain and site filters allow this link, which must have a key."""
    parts = _ANY.fullmatch(url)
    host = (parts and _ascii_host(parts[3])) or ""
    wanted, unwanted = request.include_domains, request.exclude_domains
    if not parts or within(host, unwanted) or (wanted and not within(host, wanted)):
        return False
    if not (request.include_sites or request.exclude_sites):
        return True
    path = unquote(without_dots(parts[5] or "/")).lower()

    def is_under(sites: tuple[tuple[str, str], ...]) -> bool:
        # /r/rust is not /r/rustlers, but /guide is /guide.html.
        return any(
            path.startswith(start)
            and not path[len(start) : len(start) + 1].isalnum()
            and within(host, [site])
            for site, start in sites
        )

    return (not request.include_sites or is_under(request.include_sites)) and not is_under(
        request.exclude_sites
    )


def _general_key(url: str) -> str | None:
    parts = _ANY.fullmatch(url) if len(url) <= MAX_URL_CHARS and _is_printable(url) else None
    if parts is None:
        return None
    scheme, user, written_host, port, path, query, fragment = parts.groups("")
    if not (host := _ascii_host(written_host)):
        return None
    if host.startswith("www.") and "." in host[4:]:
        host = host[4:]
    if port and int(port) != (80 if scheme.lower() == "http" else 443):
        host = f"{host}:{int(port)}"
    path = _RESPELL.sub(_respelt, path)
    if "/." in path:
        path = without_dots(path)
    query = query and _RESPELL.sub(_respelt, query.replace("+", "%20"))
    return (user and f"{user}@") + host + path.removesuffix("/") + _tail(query, fragment)


def _is_printable(url: str) -> bool:
    # Persian and emoji addresses hold joiners, and Japanese ones a wide space.
    printable = url.isprintable() or re.sub("[\u200c\u200d\u3000\xa0]", "", url).isprintable()
    return printable and (url.isascii() or not _HIDDEN.search(url))


def _ascii_host(written: str) -> str | None:
    if not is_host_sized(written):
        return None
    host = written.lower() if written.isascii() else _international(written)
    return host.removesuffix(".") if host and _HOST.fullmatch(host) else None


def _international(host: str) -> str | None:
    # Plain lower-case letters need no IDNA mapping, whose tables are slow to load and to apply.
    if _LETTERS.fullmatch(host) and host == host.lower() and unicodedata.is_normalized("NFKC", host):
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
    """The part of the key after the path. A fragment counts only if it is a script's route."""
    route = fragment if fragment and fragment.startswith(("#/", "#!")) else ""
    if not query:
        return route
    kept = []
    for pair in query.split("&"):
        name = pair.partition("=")[0].lower()
        if pair and name not in _TRACKERS and not name.startswith("utm_"):
            kept.append(pair)
    if len(kept) > 1:
        # By name alone: the order of one name's values can matter.
        kept.sort(key=lambda pair: pair.partition("=")[0])
    return f"?{'&'.join(kept)}{route}" if kept else route
