"""What a reply's own headers allow a cache to do with it."""

from __future__ import annotations

import contextlib
import math
import re
from email.utils import parsedate_to_datetime

from multidict import MultiMapping

NO_STORE = -math.inf


def fresh_for(status: int, headers: MultiMapping[str]) -> float:
    """Seconds from when it was asked for, or `NO_STORE`. Nothing is guessed from `Last-Modified`."""
    control = ",".join(headers.getall("Cache-Control", ())).lower()
    if "no-store" in control:
        return NO_STORE
    if "no-cache" in control or "*" in headers.get("Vary", ""):
        return 0
    age = headers.get("Age", "").strip()
    spent = int(age) if re.fullmatch("[0-9]{1,12}", age) else 0
    if lifetime := re.search(r'(?<![\w-])max-age\s*=\s*"?([0-9]{1,12})', control):
        return max(int(lifetime[1]) - spent, 0)
    if "Expires" in headers:
        with contextlib.suppress(ValueError, TypeError, OverflowError):
            left = parsedate_to_datetime(headers["Expires"]) - parsedate_to_datetime(headers.get("Date", ""))
            return max(left.total_seconds() - spent, 0)
        return 0
    return math.inf if status in (301, 308) else 0
