"""Dates as engines and pages write them. "3 days ago" and 03/04/2026 would be guesses, so give nothing."""

from __future__ import annotations

import re
from contextlib import suppress
from datetime import UTC, date, datetime
from email.utils import parsedate_to_datetime

from outrider.support.patterns import pattern

_MONTH_NAMES = "january february march april may june july august september october november december"
_MONTHS = {
    name[:length]: number
    for number, name in enumerate(_MONTH_NAMES.split(), 1)
    for length in (3, 4, len(name))
}
_USUAL = pattern(r"(2\d{3}-\d\d-\d\d)(?:[T ](\d\d:\d\d:\d\d)(?:\.\d+)?(?:Z|\+00:?00)?)?", re.ASCII)
_YEAR_FIRST = pattern(r"(\d{4})(?:[-/.年] ?(\d\d?)(?:[-/.月] ?(\d\d?)\.?)?)?(?![\d/.-])")
_MONTH_FIRST = pattern(r"(?P<month>[A-Za-z]+)\.? (?P<day>\d\d?)(?:st|nd|rd|th)?,? ?(?P<year>\d{4})\b")
_DAY_FIRST = pattern(r"(?P<day>\d\d?)(?:\.|st|nd|rd|th)? (?P<month>[A-Za-z]+)[.,]? (?P<year>\d{4})\b")


def iso_date(written: str) -> str:
    """ISO 8601, as exact as what was written: a year, a month, a day or a time. Empty if it is no date."""
    iso = _parse(" ".join(written[:100].split()))
    # Year 1 and the epoch are what software writes for "no date".
    return "" if iso.startswith(("0", "1970-01-01")) else iso


def utc_time(written: object) -> str | None:
    """For a date that names at least a day. Engines that leave out the zone mean UTC."""
    if not isinstance(written, str):
        return None
    try:
        # Every hit has a date, and most need only checking.
        if usual := _USUAL.fullmatch(written):
            datetime.fromisoformat(iso := f"{usual[1]}T{usual[2] or '00:00:00'}")
            return f"{iso}Z"
        if len(iso := iso_date(written)) == len("yyyy-mm-dd"):
            return f"{iso}T00:00:00Z"
        moment = datetime.fromisoformat(iso)
        return f"{(moment.astimezone(UTC) if moment.tzinfo else moment).isoformat()[:19]}Z"
    except (ValueError, OverflowError):
        return None


def epoch_seconds(written: object) -> float | None:
    """For a date that names at least a day, such as an HTTP header's."""
    return datetime.fromisoformat(moment).timestamp() if (moment := utc_time(written)) else None


def _parse(text: str) -> str:
    try:
        return _year_first(text) if text[:4].isdigit() else _named_month(text)
    except (ValueError, KeyError):
        return ""


def _year_first(text: str) -> str:
    # `fromisoformat` would read a count of milliseconds as a date, a separator and a time.
    if text.isdigit() and len(text) > len("yyyymmdd"):
        return ""
    with suppress(ValueError):
        moment = datetime.fromisoformat(text.replace(" UTC", "Z"))
        return moment.isoformat(timespec="seconds") if ":" in text else moment.date().isoformat()
    if not (found := _YEAR_FIRST.match(text)):
        return ""
    day = date(*(int(part or 1) for part in found.groups()))
    return day.isoformat()[: 1 + 3 * (found.lastindex or 1)]


def _named_month(text: str) -> str:
    # The mail format has a time, but no PM, which its parser would take for a zone.
    if ":" in text and not {"AM", "PM"} & set(text.upper().split()):
        with suppress(ValueError, OverflowError):
            moment = parsedate_to_datetime(text)
            # In a zone that the parser does not know, such as JST, the time would be taken for UTC.
            return (moment.date() if not moment.tzinfo and text[-1].isalpha() else moment).isoformat()
    if not (found := _MONTH_FIRST.match(text) or _DAY_FIRST.match(text)):
        return ""
    return date(int(found["year"]), _MONTHS[found["month"].lower()], int(found["day"])).isoformat()
