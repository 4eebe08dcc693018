"""Addresses of pages: as people and models write them, and as servers send them in redirects."""

from __future__ import annotations

import contextlib
import re
import socket
from urllib.parse import quote, urljoin

from yarl import URL

from outrider.model.errors import InvalidRequest
from outrider.model.fields import as_text, quoted, without_login
from outrider.model.sites import is_host_sized
from outrider.support.patterns import pattern

MAX_URL_CHARS = 8192

_WRAPPED = pattern(r"<(.*)>|\"(.*)\"|'(.*)'|`(.*)`|\[[^\]]*\]\((.*)\)")
# `localhost:8080` starts with a host, not a scheme.
_SCHEME = pattern(r"([a-z][a-z0-9+-]*):(?!\d+(?:[/?#]|$))", re.IGNORECASE)
_PARTS = pattern(r"[/\\]*([^/\\?#]*)([^?#]*)\??([^#]*)")
_HOST = pattern(r"[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*\.?|[0-9a-f:.]*:[0-9a-f:.]*")
_NUMERIC_HOST = pattern(r"((0x[0-9a-f]*|\d+)(\.|$)){1,4}")
_LEFT_AS_WRITTEN = "%/?:@!$&'()*+,;=[]|^"
_SCHEME_AND_SLASHES = pattern(r"(?i)(?:[a-z]+://|https?:)?[/\\]*")
# An @ after the host may end a login that holds a / ? or #. The start of that login would then be taken for
# the host, looked up and shown. So such an address is read only in the forms that no login has.
_LATE_AT = pattern(r"[^/\\?#]*[/\\?#].*@", re.DOTALL)
_LOCAL_OR_IP = r"(?i:(?:[\w-]+\.)*localhost|\d{1,3}(?:\.\d{1,3}){3}|\[[\da-f:.]+\])(?::\d+)?"
_LABEL = r"[^\s./\\?\#:@]++"
_DOTTED = rf"{_LABEL}(?:\.{_LABEL})++\.?"
# A password follows a colon, so a name without a port has none.
_PAGE_WITHOUT_LOGIN = pattern(rf"(?:{_LOCAL_OR_IP}|{_DOTTED})[/?]")
# In a setting, the login may also be a token alone, which can hold dots and slashes.
_SETTING_WITHOUT_CUT_LOGIN = pattern(
    rf"""(?x)
    (?:[^/?\#]*@)?{_LOCAL_OR_IP}[/?]                             # me:pw@localhost:81/a@b
    | {_DOTTED}[^:\#@?]*\?[^:\#@=]*=[^:\#]*$                      # a.example/?from=me@b.example
    | (?:[\w.-]+(?::\d+)?|{_DOTTED}/[^:\#@?]*)/@[\w-]+(?:/[^@]*)?$  # searxng:81/@me
    """
)
_ROOT = URL("http://root.invalid/")
_IGNORED = dict.fromkeys(map(ord, "\t\r\n"))


def page_url(value: object) -> str:
    """As `written_url`, with its fragment."""
    fragment = _unwrapped(value).partition("#")[2]
    return written_url(value) + (f"#{_escaped(fragment)}" if fragment else "")


def written_url(value: object) -> str:
    """Raises ValueError with the cause, which never quotes a password."""
    text = _unwrapped(value)
    if _may_hide_login(text, _PAGE_WITHOUT_LOGIN):
        raise ValueError("it may hold a user name and password; if it does not, write its @ as %40")
    if _SCHEME.match(text) and not re.match(r"(?!mailto:)[^/:]*:[^/]*@", text):
        return str(_absolute(text))
    url = _absolute(f"https://{text}")
    host = url.raw_host or ""
    is_named = host != "localhost" and ":" not in host and not _NUMERIC_HOST.fullmatch(host)
    if text.startswith((".", "/")) != text.startswith("//") or (
        is_named and "." not in host and not url.explicit_port
    ):
        raise ValueError(f"{quoted(text)} names no site")
    # As in a browser's address bar, what is unlikely to have a certificate is asked over plain HTTP.
    secure = url.explicit_port == 443 or (is_named and url.explicit_port is None)
    return str(url if secure else _absolute(f"http://{text}"))


def shown_url(written: object, outcome: object) -> str:
    """An address of a batch as the caller wrote it, but without any login that it was refused for."""
    return without_login(str(written)) if isinstance(outcome, InvalidRequest) else str(written)


def check_login(address: str, *, is_proxy: bool = False) -> None:
    """For a setting's address, which may hold a login. Raises ValueError with the cure."""
    # A proxy's address has no path or query that could hold an @.
    if _may_hide_login(address, None if is_proxy else _SETTING_WITHOUT_CUT_LOGIN):
        raise ValueError(
            "it has an @ after a /, ? or #, so its host is unclear. "
            "In a login, write / as %2F, ? as %3F and # as %23; after the host, write @ as %40"
        )


def redirected(base: URL, location: str) -> URL:
    """Raises ValueError with the cause. aiohttp's own join loses bytes that are not UTF-8."""
    _check_length(location)
    location = location.strip().translate(_IGNORED)
    try:
        target = location if re.match(r"(?i)https?://", location) else urljoin(str(base), location)
    except ValueError:
        target = ""
    # Other messages would quote the site's own text, and a model takes an error's words for ours.
    if not re.match(r"(?i)https?:", target):
        raise ValueError("it is not a valid http or https address")
    return _absolute(target)


def _may_hide_login(address: str, allowed: re.Pattern[str] | None) -> bool:
    rest = _SCHEME_AND_SLASHES.sub("", address, count=1) if "@" in address else ""
    return bool(_LATE_AT.match(rest) and not (allowed and allowed.match(rest)))


def _unwrapped(value: object) -> str:
    text = as_text(value)
    _check_length(text)
    text = text.translate(_IGNORED).strip("\ufeff\u200b ")
    while wrapped := _WRAPPED.fullmatch(text):
        text = wrapped[wrapped.lastindex or 0].strip()
    return text


def _check_length(text: str) -> None:
    if len(text) > MAX_URL_CHARS:
        raise ValueError(f"it has {len(text):,} characters")


def _absolute(text: str) -> URL:
    scheme, _, rest = text.partition(":")
    if scheme.lower() not in ("http", "https"):
        raise ValueError(f"its scheme is {quoted(scheme)}")
    parts = _PARTS.match(rest)
    assert parts
    authority, path, query = parts.groups()
    if "@" in authority:
        raise ValueError("it holds a user name or password")
    return URL.build(
        scheme=scheme.lower(),
        authority=_authority(scheme, authority),
        path=without_dots(_escaped(path.replace("\\", "/"))),
        query_string=_escaped(query),
        encoded=True,
    )


def _authority(scheme: str, written: str) -> str:
    if not is_host_sized(re.sub(r":\d{0,5}$", "", written)):
        raise ValueError(f"its host has {len(written):,} characters")
    try:
        origin = URL(f"{scheme}://{written}")
        host = origin.raw_host or ""
        if not _HOST.fullmatch(host) or not origin.host or not origin.port:
            raise ValueError
    except ValueError:
        raise ValueError("its host or port is not valid" if written else "it has no host") from None
    if _NUMERIC_HOST.fullmatch(host):
        # 0x7f.1 and 2130706433 are addresses, and a proxy must not read them otherwise than the guard does.
        with contextlib.suppress(OSError):
            origin = origin.with_host(socket.inet_ntoa(socket.inet_aton(host.rstrip("."))))
    return origin.raw_authority if origin.explicit_port else origin.host_subcomponent or ""


def _escaped(text: str) -> str:
    return quote(text, safe=_LEFT_AS_WRITTEN, errors="surrogateescape")


def without_dots(path: str) -> str:
    """Resolves `.` and `..`, and leaves every escape as it is."""
    return _ROOT.join(URL.build(path=path, encoded=True)).raw_path
