"""Engines' dates as UTC ISO 8601. "3 days ago" and 03/04/2026 would be guesses, so they give None."""

from __future__ import annotations

import re
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from outrider.support.patterns import pattern

_MONTH_NAMES = "january february march april may june july august september october november december"
_MONTHS = {
    name[:length]: number
    for number, name in enumerate(_MONTH_NAMES.split(), 1)
    for length in (3, 4, len(name))
}
_ISO = pattern(r"\d{4}-\d\d-\d\d", re.ASCII)
# Most dates need only checking, which is twice as quick as formatting them anew.
_UTC_ISO = pattern(r"(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d:\d\d)(?:\.\d+)?(?:Z|\+00:?00)?)?", re.ASCII)
_MONTH_FIRST = pattern(r"(?P<month>[A-Za-z]+)\.? (?P<day>\d\d?)(?:st|nd|rd|th)?,? (?P<year>\d{4})")
_DAY_FIRST = pattern(r"(?P<day>\d\d?)\.? (?P<month>[A-Za-z]+)[.,]? (?P<year>\d{4})")
_YEAR_FIRST = pattern(r"(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)[日.]?")
_MAIL = pattern(r"(?:\w{3}, )?\d\d? \w{3} \d{4} \d\d:\d\d(?::\d\d)? (?:GMT|UTC?|Z|[+-]\d{4})")
_EPOCH = "1970-01-01T00:00:00"


def to_iso(written: object) -> str | None:
    """A time without a zone is taken as UTC, which is how the engines that omit it mean it."""
    if not isinstance(written, str) or len(written) > 100:
        return None
    text = written.strip()
    try:
        if already := _UTC_ISO.fullmatch(text):
            iso = f"{already[1]}T{already[2] or '00:00:00'}"
            datetime.fromisoformat(iso)
        elif moment := _parse(text):
            iso = (moment.astimezone(UTC) if moment.utcoffset() else moment).isoformat()[:19]
        else:
            return None
    except (ValueError, KeyError, OverflowError):
        return None
    # Year 1 and the epoch are what software writes for "no date".
    return None if iso[0] == "0" or iso == _EPOCH else f"{iso}Z"


def _parse(text: str) -> datetime | None:
    if _ISO.match(text):
        return datetime.fromisoformat(text.removesuffix(" UTC"))
    if named := _MONTH_FIRST.fullmatch(text) or _DAY_FIRST.fullmatch(text):
        return datetime(int(named["year"]), _MONTHS[named["month"].lower()], int(named["day"]))
    if numbered := _YEAR_FIRST.fullmatch(text):
        return datetime(int(numbered[1]), int(numbered[2]), int(numbered[3]))
    return parsedate_to_datetime(text) if _MAIL.fullmatch(text) else None
