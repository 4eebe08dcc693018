"""Kinds of value that several tables take."""

from __future__ import annotations

import os

from yarl import URL

from outrider.model.fields import TEXT, Kind, as_text
from outrider.support.patterns import pattern

# An @ after the host, but not one that begins a path's part, as in /@me, or stands in a parameter.
_CUT_LOGIN = pattern(r"(?i)https?://[^/?#:]*:[^/?#]*+(?:[/#][^?]*(?<!/)|\?[^=]*)@")


def _web_address(value: object) -> str:
    written = as_text(value)
    if written.startswith(("'", '"')):
        raise ValueError("leave out the quotes")
    try:
        url = URL(written)
        host = url.host if url.scheme in ("http", "https") and url.port and " " not in written else None
    except ValueError:
        host = None
    # Or a part of the login would be taken for the host, looked up and shown.
    if _CUT_LOGIN.match(written) and not (host and (host == "localhost" or "." in host or ":" in host)):
        raise ValueError("in its password, write / as %2F, ? as %3F and # as %23")
    if not host:
        raise ValueError
    return written


def proxy_address(value: object) -> str:
    """As curl does, takes a proxy without a scheme to speak HTTP."""
    written = as_text(value)
    return _web_address(written if "://" in written else f"http://{written}")


def _path(value: object) -> str:
    return os.path.expanduser(as_text(os.fspath(value) if isinstance(value, os.PathLike) else value))


WEB_ADDRESS = Kind(_web_address, "an address that starts with http:// or https://", TEXT.schema)
PATH = Kind(_path, "a path", TEXT.schema)
