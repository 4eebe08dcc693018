"""Which proxy the environment names for a URL."""

from __future__ import annotations

import contextlib
import ipaddress
from collections.abc import Mapping
from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

from yarl import URL

from outrider.model.urls import check_login


def ambient_proxy(url: URL, proxies: Mapping[str, str]) -> str | None:
    """`proxies` is `urllib.request.getproxies_environment()`."""
    proxy = proxies.get(url.scheme) or proxies.get("all")
    # A proxy's loopback is not ours.
    if not proxy or url.host == "localhost" or in_no_proxy(url, proxies.get("no", "") + ",127.0.0.0/8,::1"):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def check_ambient(proxy: str) -> None:
    """Raises ValueError with the cure. Going round a bad proxy would use a network that the user avoids."""
    if not proxy.lower().startswith(("http://", "https://")):
        raise ValueError("it does not speak HTTP; set HTTPS_PROXY to an http:// one")
    check_login(proxy, is_proxy=True)


def in_no_proxy(url: URL, no_proxy: str) -> bool:
    entries = no_proxy.replace(",", " ").split()
    names = ",".join(entry.removeprefix("*.") for entry in entries)
    if "*" in entries or proxy_bypass_environment(f"{url.host}:{url.port}", {"no": names}):
        return True
    try:
        address = ipaddress.ip_address(url.host or "")
    except ValueError:
        return False
    for entry in entries:
        with contextlib.suppress(ValueError):
            if address in ipaddress.ip_network(entry, strict=False):
                return True
    return False
