"""Network errors in words. aiohttp's own messages quote the URL, which can hold a key or a query."""

from __future__ import annotations

import os
import ssl

import aiohttp

from outrider.model.attempt import Cause

# OpenSSL's codes for a certificate that is not valid yet, has expired, or is for another name or address.
_NOT_THE_AUTHORITY = (9, 10, 62, 64)


def is_dropped(error: BaseException) -> bool:
    """The connection was made, and died before a reply came."""
    died = isinstance(error, aiohttp.ServerDisconnectedError | aiohttp.ClientOSError | ConnectionError)
    return died and not isinstance(error, aiohttp.ClientConnectorError)


def cause_of(error: BaseException) -> Cause | None:
    if isinstance(error, aiohttp.ClientHttpProxyError | aiohttp.ClientProxyConnectionError):
        return "proxy"
    return "advised" if isinstance(error, aiohttp.ClientSSLError) else None


def describe(error: BaseException) -> str:
    if isinstance(error, aiohttp.ClientHttpProxyError):
        return f"the proxy answered HTTP {error.status}"
    if isinstance(error, aiohttp.ClientConnectorError):
        return _connecting(error)
    if is_dropped(error):
        return "the connection was closed before a reply came"
    if isinstance(error, aiohttp.ClientPayloadError):
        return "the reply was cut off or could not be decompressed"
    if isinstance(error, aiohttp.TooManyRedirects):
        return "too many redirects"
    if isinstance(error, aiohttp.ClientResponseError):
        return "the reply is not valid HTTP"
    return f"the request failed ({type(error).__name__})"


def _connecting(error: aiohttp.ClientConnectorError) -> str:
    peer = f"{error.host}:{error.port}"
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        cause = error.certificate_error
        reason = cause.verify_message if isinstance(cause, ssl.SSLCertVerificationError) else "not valid"
        is_unknown = getattr(cause, "verify_code", None) not in _NOT_THE_AUTHORITY
        cure = "; for a private authority, set ca_file" if is_unknown else ""
        return f"TLS: the certificate of {peer} was refused ({reason}){cure}"
    if isinstance(error, aiohttp.ClientSSLError):
        return f"TLS: the handshake with {peer} failed; it may speak plain http"
    if isinstance(error, aiohttp.ClientConnectorDNSError):
        return f"cannot resolve {error.host}"
    if isinstance(error, aiohttp.ClientProxyConnectionError):
        peer = f"the proxy {peer}"
    reason = f": {os.strerror(error.errno).lower()}" if error.errno and error.errno > 0 else ""
    return f"cannot connect to {peer}{reason}"
