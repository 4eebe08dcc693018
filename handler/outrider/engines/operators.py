"""Filters for engines that take them only as operators in the query. The core enforces them either way."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest


def sites(search: SearchRequest) -> list[str]:
    """One operator for all the included hosts, as a part of them would hide the others' results."""
    # An operator with a path is still in the query.
    hosts = () if search.include_sites else search.include_domains
    return [" OR ".join(f"site:{host}" for host in hosts)] if hosts else []


def site_filters(search: SearchRequest, negation: str = "-") -> list[str]:
    """The included hosts, or else the excluded ones."""
    return sites(search) or [f"{negation}site:{host}" for host in search.exclude_domains]


def with_operators(query: str, operators: Iterable[str], max_chars: int, max_words: float = math.inf) -> str:
    """Adds each operator that there is room for."""
    for operator in operators:
        longer = f"{query} {operator}"
        if len(longer) <= max_chars and len(longer.split()) <= max_words:
            query = longer
    return query
