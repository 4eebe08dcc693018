"""What the hosted search APIs have in common."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from outrider.engines.base import PageRequest, Reading, sites_operator
from outrider.model.attempt import Failure, Outcome
from outrider.model.call import Response, find_in_error

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest

# Some vendors send whole pages unless told otherwise, and some cannot be told.
SNIPPET_CHARS = 1000

# A 429 that asks for a longer wait than this is a spent allowance, not a burst.
_LONGEST_BURST_S = 60
# Vendors answer 400 to a bare suffix or an IP address in a domain filter.
_NAMED_HOST = re.compile(r".+\.[a-z][^.]*")
_WEB = re.compile(r"https?://\S+\Z", re.IGNORECASE)


def refusal_of(response: Response, statuses: Mapping[int, Outcome] | None = None, *, keyed: bool) -> Failure:
    """The failure that a reply stands for. Without a key, a refusal is of the address."""
    anonymous: dict[int, Outcome] = {} if keyed else {401: "blocked", 403: "blocked"}
    failure = response.failure({**anonymous, **(statuses or {})})
    if failure.outcome == "rate_limited" and (failure.retry_after or 0) > _LONGEST_BURST_S:
        failure.outcome = "quota"
    return failure


def data_of(
    response: Response, statuses: Mapping[int, Outcome] | None = None, *, keyed: bool = True
) -> dict[str, Any]:
    if response.status != 200:
        raise refusal_of(response, statuses, keyed=keyed)
    return response.data()


def error_field(response: Response, name: str) -> str:
    """A text field of a failed reply."""
    return find_in_error(response.json() if response.status != 200 else None, str, name) or ""


def excerpt(passages: object) -> str:
    """One short snippet from a passage or a list of them."""
    parts = passages if isinstance(passages, list) else [passages]
    text = " … ".join(part.strip() for part in parts if isinstance(part, str) and part.strip())
    return text if len(text) <= SNIPPET_CHARS else text[: SNIPPET_CHARS - 1] + "…"


def reading(page: PageRequest, url: object, markdown: object, **facts: object) -> Reading:
    """A page that was read, from a vendor's fields of any type."""
    if not isinstance(markdown, str) or not markdown.strip():
        raise unread("it found no text")
    known: dict[str, Any] = {name: text for name, text in facts.items() if isinstance(text, str) and text}
    return Reading(url if isinstance(url, str) and _WEB.match(url) else page.url, markdown, **known)


def unread(why: object) -> Failure:
    """The vendor works, and could not read this one page."""
    return Failure("error", f"could not read the page: {why or 'no reason given'}", blameless=True)


def wants_news(search: SearchRequest) -> bool:
    return "news" in search.categories and "general" not in search.categories


def named_hosts(domains: Iterable[str]) -> list[str]:
    return list(filter(_NAMED_HOST.fullmatch, domains))


def domain_lists(search: SearchRequest, most: int = 100) -> tuple[list[str] | None, list[str] | None]:
    """The hosts to include or else to exclude, for a vendor that takes one list. The core does the rest."""
    included = named_hosts(search.include_domains)
    # A part of this list would hide the other hosts' results.
    if included and len(included) == len(search.include_domains) <= most:
        return included, None
    return None, named_hosts(search.exclude_domains)[:most] or None


def site_operators(search: SearchRequest, negation: str = "-") -> list[str]:
    if search.include_domains:
        return [sites_operator(search.include_domains)]
    return [f"{negation}site:{domain}" for domain in search.exclude_domains]


def with_hints(query: str, operators: Iterable[str], fits: Callable[[str], bool]) -> str:
    """Adds each operator that there is room for."""
    for operator in operators:
        if fits(longer := f"{query} {operator}"):
            query = longer
    return query
