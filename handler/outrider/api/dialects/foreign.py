"""What the dialects of other services share."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from outrider.model.errors import InvalidRequest, OutriderError
from outrider.model.fetch_request import FetchRequest
from outrider.model.fields import BOOLEAN, FieldError, Kind, integer, is_blank, quoted, read
from outrider.model.search_request import MAX_CHARS, SearchRequest

if TYPE_CHECKING:
    from outrider.model.page import Page

T = TypeVar("T")

MOST_HITS = 50
MOST_PAGES = 10
# Their clients never ask for the rest of a page.
WHOLE_TEXT = {"max_chars": MAX_CHARS.schema["maximum"]}
_COUNT = integer(0, 1_000_000, zero_is_unset=True)


class Given:
    """A request's fields in any spelling, so that `includeDomains` is not ignored as unknown."""

    def __init__(self, fields: Mapping[str, Any]) -> None:
        self._fields = {_letters(name): value for name, value in fields.items() if value is not None}

    def get(self, name: str) -> Any:
        return self._fields.get(_letters(name))


def _letters(name: str) -> str:
    return name.lower().replace("_", "").replace("-", "")


def value_of(given: Given, name: str, kind: Kind[T]) -> T | None:
    """A field that we have no equal of, so that an error calls it by its own name."""
    if is_blank(value := given.get(name)):
        return None
    try:
        return kind.parse(value)
    except ValueError:
        raise InvalidRequest(f"{name} must be {kind.expects}: got {quoted(value)}") from None


def limit_of(given: Given, name: str) -> int | None:
    """It is a ceiling, so more than we can give is no error."""
    count = value_of(given, name, _COUNT)
    return count and min(count, MOST_HITS)


def is_on(given: Given, name: str) -> bool:
    """A switch, which may also be turned on by naming a variant or giving it contents."""
    value = given.get(name)
    try:
        return bool(BOOLEAN.parse(value))
    except ValueError:
        return bool(value) and not is_blank(value)


def refuse(given: Given, *names: str) -> None:
    """For filters that we cannot apply. To ignore one would be to give a wrong result."""
    for name in names:
        if is_on(given, name):
            raise InvalidRequest(f"Outrider cannot honour {name}; leave it out")


def hint(name: str, value: object) -> dict[str, Any]:
    """A search's field, or nothing: a hint that cannot be understood is no reason to fail."""
    try:
        return read(SearchRequest, {name: value})
    except FieldError:
        return {}


def from_the_top(batch: Iterable[FetchRequest | OutriderError]) -> list[FetchRequest | OutriderError]:
    """These clients pass a hit's link on as it is, and expect all of its page."""
    return [
        each if isinstance(each, OutriderError) or each.route else dataclasses.replace(each, url=each.address)
        for each in batch
    ]


def problem_of(outcome: Page | OutriderError) -> str | None:
    """Why it is of no use to a client that takes any text for the page's own."""
    if isinstance(outcome, OutriderError):
        return outcome.message
    if outcome.status >= 300:
        return f"the site answered HTTP {outcome.status}"
    return None if outcome.content.strip() else "the page has no text"
