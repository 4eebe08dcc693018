"""Who may call: tokens, signatures, and the rules for a server on loopback."""

from __future__ import annotations

import base64
import contextlib
import hmac
import ipaddress
from collections.abc import Mapping
from typing import TYPE_CHECKING

from outrider.api.errors import Forbidden, Unauthorized
from outrider.support.patterns import pattern

if TYPE_CHECKING:
    from outrider.api.messages import HttpRequest
    from outrider.settings import Settings

_HOST = pattern(r"(?:\[([0-9a-f:.]+)\]|([^:]+))(?::\d+)?")
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")
_SIGNATURES = {"webhook-signature", "x-hub-signature-256"}
_SHOW_TOKEN = "send the token as Authorization: Bearer, as X-API-Key, or as the password of Basic"


def is_guarded(settings: Settings) -> bool:
    """Whether the operator has said who may call from other machines."""
    return bool(settings.token or settings.webhook_secret or settings.public)


def is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.lower() == "localhost"
    # Newer Pythons count ::ffff:127.0.0.1 too. Browsers do not, and so send it no Sec-Fetch-Site.
    return address.is_loopback if address.version == 4 else int(address) == 1


def admit(request: HttpRequest, settings: Settings, *, loopback: bool) -> bool:
    """Raises unless the caller may use the API. `loopback` says that nothing else can connect.

    It needs no body. False means that only a signature can admit this caller: see `admit_signed`.
    """
    if request.trusted or (settings.token and _shows(request.headers, settings.token)):
        return True
    if settings.webhook_secret and request.method == "POST" and request.headers.keys() & _SIGNATURES:
        return False
    if settings.token or settings.webhook_secret:
        raise _unauthorized(settings)
    if settings.public:
        return True
    if not loopback:
        raise Unauthorized(
            "this server is closed until its operator sets token (OUTRIDER_TOKEN) or webhook_secret, "
            "or public = true if something in front does the checking"
        )
    require_local(request)
    return True


def admit_signed(request: HttpRequest, settings: Settings) -> None:
    from outrider.api.signatures import is_signed

    if not settings.webhook_secret or not is_signed(request, settings.webhook_secret):
        raise _unauthorized(settings)
    request.signed, request.query = True, ""


def admit_to_console(request: HttpRequest, settings: Settings) -> None:
    """The console changes settings and keys, so no setting lifts its rules and no signature opens it."""
    require_local(request)
    if settings.token:
        if not _shows(request.headers, settings.token):
            raise Unauthorized(f"the token is missing or wrong: {_SHOW_TOKEN}")
    elif settings.webhook_secret:
        raise Forbidden("the console needs the token setting, as a signature does not open it")


def require_local(request: HttpRequest) -> None:
    """Any web page can make a browser call loopback, and by DNS rebinding can even read the reply."""
    if not is_addressed_locally(request):
        raise Forbidden(
            "this answers only direct requests to localhost; "
            "to use the API under another name or through a proxy, set token"
        )
    if is_cross_site(request):
        raise Forbidden("requests from other sites' pages are refused")


def is_addressed_locally(request: HttpRequest) -> bool:
    host = _HOST.fullmatch(request.headers.get("host", "").lower())
    proxied = any(name in request.headers for name in _PROXY_HEADERS)
    return host is not None and is_loopback(host[1] or host[2]) and not proxied


def is_cross_site(request: HttpRequest) -> bool:
    headers = request.headers
    # "same-site" is not enough: it covers every other port of localhost.
    if headers.get("sec-fetch-site", "none") not in ("none", "same-origin"):
        return True
    return "origin" in headers and headers["origin"].lower() != f"http://{headers.get('host', '').lower()}"


def is_navigation(request: HttpRequest) -> bool:
    """A link followed in a tab of its own, not in a frame."""
    return request.method == "GET" and request.headers.get("sec-fetch-dest") == "document"


def _unauthorized(settings: Settings) -> Unauthorized:
    ways = [_SHOW_TOKEN] * bool(settings.token) + ["sign a POST body"] * bool(settings.webhook_secret)
    return Unauthorized(f"the token or signature is missing or wrong: {', or '.join(ways)}")


def _shows(headers: Mapping[str, str], token: str) -> bool:
    scheme, _, value = headers.get("authorization", "").strip().partition(" ")
    in_header, in_login = headers.get("x-api-key", "").strip().encode(errors="replace"), b""
    if scheme.lower() == "bearer":
        in_login = value.strip().encode(errors="replace")
    elif scheme.lower() == "basic":
        with contextlib.suppress(ValueError):
            in_login = base64.b64decode(value).partition(b":")[2]
    return hmac.compare_digest(in_login, token.encode()) or hmac.compare_digest(in_header, token.encode())
