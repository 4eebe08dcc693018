"""Kinds of value that several tables take."""

from __future__ import annotations

import os
import re

from yarl import URL

from outrider.model.fields import TEXT, Kind, as_text
from outrider.model.urls import check_login


def _web_address(value: object, *, is_proxy: bool = False) -> str:
    written = as_text(value)
    if written.startswith(("'", '"')):
        raise ValueError("leave out the quotes")
    check_login(written, is_proxy=is_proxy)
    try:
        url = URL(written)
        host = url.host if url.scheme in ("http", "https") and url.port and " " not in written else None
    except ValueError:
        host = None
    if not host:
        raise ValueError
    return written


def proxy_address(value: object) -> str:
    """As curl does, takes a proxy without a scheme to speak HTTP."""
    written = as_text(value)
    return _web_address(written if "://" in written else f"http://{written}", is_proxy=True)


def credential(written: str) -> str:
    # Quotes survive `docker run --env-file` and `set KEY="..."` on Windows.
    key = written.strip("\"'")
    if not re.fullmatch(r"[!-~]+", key):
        raise ValueError("one holds a space or a character outside ASCII")
    return key


def _path(value: object) -> str:
    return os.path.expanduser(as_text(os.fspath(value) if isinstance(value, os.PathLike) else value))


WEB_ADDRESS = Kind(_web_address, "an address that starts with http:// or https://", TEXT.schema)
PATH = Kind(_path, "a path", TEXT.schema)
