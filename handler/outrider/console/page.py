"""The page's own files."""

from __future__ import annotations

from importlib.resources import files
from pathlib import PurePath

from outrider.api.messages import HttpResponse

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)
_HEADERS = {
    "content-security-policy": _POLICY,
    "x-dns-prefetch-control": "off",
    "referrer-policy": "same-origin",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-cache",
}


def page_file(path: str) -> HttpResponse | None:
    """The path is compared with the folder's listing, and never joined to it."""
    if path == "/" or path.startswith("/console/"):
        for file in (files(__package__) / "static").iterdir():
            kind = _TYPES.get(PurePath(file.name).suffix)
            if kind and path == ("/" if file.name == "index.html" else f"/console/{file.name}"):
                return HttpResponse(200, {"content-type": kind, **_HEADERS}, file.read_bytes())
    return None
