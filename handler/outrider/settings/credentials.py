"""Which of an engine's settings prove who we are, and how to go without them."""

from __future__ import annotations

from collections.abc import Container
from typing import Any

from yarl import URL

# A layer is one source's values, already parsed, by path: ("engines", "home", "url").
# An empty table is a path of its own, ("engines", "home"), since naming an engine is a setting.
# So is each name in the list of detached engines: ("detached", "home").
Layer = dict[tuple[str, ...], Any]

KEYS = ("api_key", "headers")
# These may carry a login, or a key in the query.
ADDRESSES = ("url", "proxy")


def bare(address: str) -> str:
    """The address without its login and query. One that has neither keeps its spelling."""
    url = URL(address)
    stripped = url.with_user(None).with_query(None).with_fragment(None) if url.absolute else url
    return str(stripped) if stripped != url or "@" in url.raw_authority else address


def without_credentials(layer: Layer, engines: Container[str]) -> Layer:
    kept = dict(layer)
    for path, value in layer.items():
        if len(path) == 3 and path[1] in engines:
            if path[2] in KEYS:
                del kept[path]
            elif path[2] in ADDRESSES:
                kept[path] = bare(value)
    return kept
