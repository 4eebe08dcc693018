"""The settings of fetches."""

from __future__ import annotations

import ipaddress
from dataclasses import dataclass

from outrider.model.fields import TEXT, Kind, integer, list_of, option
from outrider.net.guard import Network
from outrider.settings.kinds import PATH, proxy_address


def _network(written: str) -> Network:
    return ipaddress.ip_network(written, strict=False)


@dataclass(frozen=True, kw_only=True)
class FetchSettings:
    """The `[fetch]` table."""

    allow: tuple[Network, ...] = option(
        list_of(_network, "a list of addresses or ranges such as 10.1.0.0/16"),
        "Address ranges that may be fetched although they are not public.",
        (),
    )
    max_bytes: int = option(
        integer(1, 100_000_000), "The most bytes read of one page, once decompressed.", 5_000_000
    )
    max_redirects: int = option(integer(0, 30), "The most redirects followed.", 10)
    proxy: str | None = option(
        Kind(proxy_address, "an http:// or https:// proxy", TEXT.schema),
        "A proxy for fetches, which ignore HTTPS_PROXY.",
        None,
        secret=True,
    )
    ca_file: str | None = option(PATH, "PEM file of an authority to trust beside the system's.", None)
    user_agent: str | None = option(TEXT, "The User-Agent of fetches.", None)
