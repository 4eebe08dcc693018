"""Asks a loopback port what listens there. No provider is contacted, and no search is counted."""

from __future__ import annotations

import sys
from typing import NamedTuple

import aiohttp
import orjson

from outrider.support.text import one_line

RUSTXNG = "RustXNG "
_MAX_BYTES = 4_000_000
# Windows retries a refused connection for two seconds.
_CONNECT_S = 0.2 if sys.platform == "win32" else None


class Listener(NamedTuple):
    """`version` is empty unless it is a healthy server of SearXNG's family."""

    version: str = ""
    engines: tuple[str, ...] = ()


def address(port: int) -> str:
    return f"http://127.0.0.1:{port}"


async def probe(port: int, timeout_s: float) -> Listener | None:
    """None when nothing listens."""
    timeout = aiohttp.ClientTimeout(total=timeout_s, sock_connect=_CONNECT_S)
    try:
        async with (
            aiohttp.ClientSession(timeout=timeout) as session,
            session.get(f"{address(port)}/config", allow_redirects=False) as response,
        ):
            body = bytearray()
            while len(body) < _MAX_BYTES and (chunk := await response.content.readany()):
                body += chunk
        config = orjson.loads(body)
        engines = (each["name"] for each in config.get("engines", ()) if each.get("enabled", True))
        return Listener(one_line(config["version"])[:80], tuple(sorted(map(one_line, engines))))
    except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError):
        return None
    except (aiohttp.ClientError, OSError, ValueError, LookupError, TypeError, AttributeError):
        return Listener()
