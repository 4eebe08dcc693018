"""Reads a reply's body, counting its bytes as they are decompressed."""

from __future__ import annotations

import re
import zlib
from collections.abc import Awaitable, Callable, Iterator
from typing import Literal

import aiohttp

from outrider.model.errors import Unreachable, UnsupportedContent
from outrider.net.connector import read_any

_STEP = 65_536
# Far beyond how well real pages compress.
_BOMB_RATIO = 100
# Each costs time, yet may add no byte towards the cap.
MAX_GZIP_MEMBERS = 1_000
_GZIP_MAGIC = b"\x1f\x8b"
_ASKED_FOR = {"gzip", "x-gzip", "deflate"}
# Any other name is a server's mistake, such as `utf-8` or `none`, and browsers ignore it.
_CODINGS = _ASKED_FOR | {"br", "zstd", "compress", "x-compress", "dcb", "dcz"}


# A body is "cut" by its cap, as a "bomb" is too, and "broken" by its connection or its compression.
Ending = Literal["whole", "cut", "bomb", "broken"]


async def read_body(
    response: aiohttp.ClientResponse, cap: Callable[[], int], take: Callable[[bytes], Awaitable[None]]
) -> Ending:
    """Hands at most `cap()` bytes to `take`. The cap may rise once the first bytes have been seen."""
    inflater, taken = _inflater_for(response), 0
    try:
        while received := await read_any(response.content):
            for chunk in inflater.inflate(received) if inflater else [received]:
                while chunk:
                    if (room := cap() - taken) <= 0:
                        return "bomb" if inflater and taken > _BOMB_RATIO * inflater.consumed else "cut"
                    await take(piece := chunk[:room])
                    chunk, taken = chunk[room:], taken + len(piece)
        if inflater is None or inflater.finished:
            return "broken" if response.status == 206 and not _is_all(response) else "whole"
    except (aiohttp.ClientError, aiohttp.http.HttpProcessingError, OSError, zlib.error) as error:
        # The stream keeps its error, whose traceback would keep the last chunks until the next collection.
        error.__traceback__ = None
    if not taken:
        raise Unreachable("the reply was cut off or could not be decompressed")
    return "broken"


def _is_all(response: aiohttp.ClientResponse) -> bool:
    """We ask for no range, but a cache may pass on the part that it has."""
    part = re.match(r"bytes (\d{1,18})-(\d{1,18})/(\d{1,18})", response.headers.get("Content-Range", ""))
    return not part or int(part[2]) - int(part[1]) + 1 == int(part[3])


class _Inflater:
    """aiohttp's own passes a gzip stream that ends early as complete."""

    def __init__(self) -> None:
        self._stream: zlib._Decompress | None = None
        self._members = 0
        self.consumed = 0
        self._pending = b""
        self._in_trailing_junk = False

    @property
    def finished(self) -> bool:
        return self._stream.eof if self._stream else not self._pending

    def inflate(self, received: bytes) -> Iterator[bytes]:
        # In small pieces, since zlib copies all that it has not used at each step.
        for at in range(0, len(received), 4096):
            piece = received[at : at + 4096]
            self._pending += piece
            self.consumed += len(piece)
            while stream := self._current_stream():
                chunk = stream.decompress(self._pending, _STEP)
                self._pending = stream.unused_data if stream.eof else stream.unconsumed_tail
                yield chunk
                if not self._pending and len(chunk) < _STEP:
                    break

    def _current_stream(self) -> zlib._Decompress | None:
        if self._stream and not self._stream.eof:
            return self._stream
        if len(self._pending) < 2:
            return None
        is_gzip = self._pending.startswith(_GZIP_MAGIC)
        if self._in_trailing_junk or (self._stream and not is_gzip):
            self._in_trailing_junk, self._pending = True, b""
            return None
        self._members += 1
        if self._members > MAX_GZIP_MEMBERS:
            raise zlib.error("too many members")
        # Servers send `deflate` both with zlib's header and bare.
        is_zlib = self._pending[0] & 0x0F == 8 and int.from_bytes(self._pending[:2]) % 31 == 0
        self._stream = zlib.decompressobj(32 + zlib.MAX_WBITS if is_gzip or is_zlib else -zlib.MAX_WBITS)
        return self._stream


def _inflater_for(response: aiohttp.ClientResponse) -> _Inflater | None:
    named = ",".join(response.headers.getall("Content-Encoding", ())).lower().replace(",", " ").split()
    codings = [name for name in named if name in _CODINGS]
    if len(codings) > 1 or not _ASKED_FOR.issuperset(codings):
        raise UnsupportedContent(
            f"the reply is compressed as {', '.join(codings[:3])}, which was not asked for"
        )
    return _Inflater() if codings else None
