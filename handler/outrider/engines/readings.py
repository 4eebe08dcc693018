"""What the vendors' page APIs have in common."""

from __future__ import annotations

import re
from typing import Any

from outrider.engines.base import PageRequest, Reading
from outrider.model.attempt import Failure, Outcome

# Asked of vendors that cut a page unless told a length.
PAGE_CHARS = 1_000_000
# The age of a copy that a vendor may give in place of the page. Some would give one that is days old.
COPY_AGE_S = 3600

_WEB = re.compile(r"https?://\S+", re.IGNORECASE)


def reading(
    page: PageRequest, url: object, markdown: object, status: object = 200, **facts: object
) -> Reading:
    """From a vendor's fields, whatever their types. Only an error's page may be without text."""
    text = markdown if isinstance(markdown, str) else ""
    code = status if isinstance(status, int) and 400 <= status < 600 else 200
    if code == 200 and not text.strip():
        raise unread("it found no text")
    final = url if isinstance(url, str) and _WEB.fullmatch(url) else page.url
    known: dict[str, Any] = {name: fact for name, fact in facts.items() if isinstance(fact, str) and fact}
    return Reading(final, text, status=code, **known)


def object_with(value: object, *fields: str) -> dict[str, Any]:
    """A reply of another shape is the vendor's fault, where a page without text is not."""
    if not isinstance(value, dict) or not value.keys() >= set(fields):
        raise Failure("error", "the reply holds no page")
    return value


def unread(why: object, outcome: Outcome = "error") -> Failure:
    """The vendor works, and could not read this one page."""
    return Failure(outcome, f"could not read the page: {why or 'no reason given'}", blameless=True)


def seconds(page: PageRequest, most: int) -> int:
    """The time that is left, within the range that a vendor takes."""
    return min(max(round(page.timeout_s), 1), most)
