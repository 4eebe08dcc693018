"""What a reply's own headers allow a cache to do with it."""

from __future__ import annotations

import math
import re
import time

from multidict import MultiMapping

from outrider.support.dates import epoch_seconds

NO_STORE = -math.inf


def fresh_for(status: int, headers: MultiMapping[str]) -> float:
    """Seconds from when it was asked for, or `NO_STORE`. Nothing is guessed from `Last-Modified`."""
    control = ",".join(headers.getall("Cache-Control", ())).lower()
    if "no-store" in control:
        return NO_STORE
    if "no-cache" in control or "*" in headers.get("Vary", ""):
        return 0
    max_age = re.search(r'(?<![\w-])max-age\s*=\s*"?([0-9]{1,12})', control)
    if not max_age and "Expires" not in headers:
        return math.inf if status in (301, 308) else 0
    # As in RFC 9111: the age is the greater of what `Date` shows and what `Age` says.
    now = time.time()
    made_at = epoch_seconds(headers.get("Date")) or now
    stated_age = re.match(r"\s*([0-9]{1,12})", headers.get("Age", ""))
    age = max(now - made_at, int(stated_age[1]) if stated_age else 0)
    lifetime = int(max_age[1]) if max_age else (epoch_seconds(headers["Expires"]) or 0) - made_at
    return max(lifetime - age, 0)
