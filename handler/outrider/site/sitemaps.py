"""Sitemaps in XML, plain text, RSS or Atom. No XML parser sees them, so no entity is expanded."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator
from itertools import islice

from outrider.site.addresses import Origin
from outrider.site.listing import MOST_ADDRESSES, Listing
from outrider.support.patterns import pattern

_LOCATION = pattern(
    rb"<(?:(?!image:|video:)\w{1,20}:)?loc>\s*+(?:<!\[CDATA\[\s*+)?([^<\r\n]{1,4096}+)\s*+(?:\]\]>\s*+)?<"
)
_FEED_LINK = pattern(rb"<link(?:>\s*+|\s[^<>]{0,200}?href=[\"'])([^<\s\"']{1,4096}+)")
_LINE = pattern(rb"^(?:\xef\xbb\xbf)?(https?://\S{1,4096}+)\r?$", re.MULTILINE)
_ROOT = pattern(rb"<(?:\w{1,20}:)?(sitemapindex|urlset|rss|feed)\b")


class SitemapIndex(Listing):
    """Its paths are further sitemaps."""


def read_sitemap(body: bytes, origin: Origin, base: str) -> Listing:
    root = _ROOT.search(body, 0, 20_000)
    if root is None:
        addresses = _LINE
    elif root[1] == b"sitemapindex":
        return SitemapIndex((path, "", "") for path in _paths(_LOCATION, body, origin, base))
    else:
        addresses = _LOCATION if root[1] == b"urlset" else _FEED_LINK
    return Listing.of_pages(_paths(addresses, body, origin, base))


def _paths(addresses: re.Pattern[bytes], body: bytes, origin: Origin, base: str) -> Iterator[str]:
    for found in islice(addresses.finditer(body), MOST_ADDRESSES):
        address = found[1].decode(errors="replace").rstrip().removesuffix("]]>").rstrip()
        if "&" in address:
            # Only with its semicolon, since `html.unescape` would also change `&copy=1`.
            address = re.sub(r"&#?\w+;", lambda sign: html.unescape(sign[0]), address)
        if path := origin.path_of(address, base):
            yield path
