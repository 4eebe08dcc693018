from __future__ import annotations

import ssl

from outrider.model.errors import InvalidSettings


def trusting(ca_file: str | None, setting: str) -> ssl.SSLContext | bool:
    """aiohttp's `ssl` argument: always verifying, against the system's authorities and those in `ca_file`."""
    if ca_file is None:
        return True
    context = ssl.create_default_context()
    try:
        context.load_verify_locations(ca_file)
    except OSError as error:
        cause = "it holds no PEM certificate" if isinstance(error, ssl.SSLError) else error.strerror
        raise InvalidSettings(f"{setting}: cannot use {ca_file}: {cause}") from None
    return context
