from __future__ import annotations

import functools
import os
import ssl

from outrider.model.errors import InvalidSettings


def trusting(ca_file: str | None, setting: str) -> ssl.SSLContext | bool:
    """aiohttp's `ssl` argument: always verifying, against the system's authorities and those in `ca_file`."""
    if ca_file is None:
        return True
    try:
        about = os.stat(ca_file)
        return _context(ca_file, about.st_ino, about.st_size, about.st_ctime_ns)
    except OSError as error:
        cause = "it holds no PEM certificate" if isinstance(error, ssl.SSLError) else error.strerror
        raise InvalidSettings(f"{setting}: cannot use {ca_file}: {cause}") from None


@functools.lru_cache(8)
def _context(ca_file: str, *version: int) -> ssl.SSLContext:
    """Shared until the file changes, as the system's authorities take tens of milliseconds to load."""
    context = ssl.create_default_context()
    context.load_verify_locations(ca_file)
    return context
