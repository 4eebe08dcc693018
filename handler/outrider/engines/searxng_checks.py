"""What a SearXNG's reply leaves open, and its /config settles."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import partial, reduce
from typing import TYPE_CHECKING, Any, NamedTuple

from outrider.engines.base import Found
from outrider.engines.rows import at, objects_in
from outrider.model.attempt import Failure
from outrider.model.call import Call, Response
from outrider.model.fields import nearest
from outrider.support.patterns import pattern

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest

_REFUSED = pattern("captcha|denied|too many|suspended", re.IGNORECASE)


class _Choice(NamedTuple):
    """The sources or categories of a search, and the fields of a row and of /config that have such names."""

    option: str
    names: tuple[str, ...]
    row_field: str
    config_field: str


def verified(
    search: SearchRequest, found: Found, response: Response, config: Callable[[], Call]
) -> Found | Call:
    """`found` if nothing is in doubt, and otherwise the call for /config."""
    checks: list[Callable[[Found, Response], Found]] = []
    if found.degraded and not found.rows:
        checks.append(partial(_ended, search, engines_down(response.data())))
    if choice := _choice(search):
        if choice.option == "sources" and _has_special_category(search):
            found = _noted(found, "sources took the place of categories")
        # An instance ignores a name that it lacks. Its rows show what it really searched.
        seen = set[str]().union(*_names_by_row(response, choice.row_field))
        if seen and not seen >= set(choice.names):
            checks.append(partial(_chosen, choice, seen))
    if search.safe_search == "strict" and found.rows:
        checks.append(partial(_filtered_only, search, _names_by_row(response, "engines|engine")))
    if not checks:
        return found
    return config()._replace(
        then=lambda reply: reduce(lambda so_far, check: check(so_far, reply), checks, found)
    )


def sources_of(search: SearchRequest) -> tuple[str, ...]:
    # Clients that name web engines by habit name them in a search for images too.
    return () if search.loose_sources and _has_special_category(search) else search.sources


def engines_down(data: dict[str, Any]) -> dict[str, str]:
    """By each name, the name with its cause."""
    down = {}
    failed, resting = data.get("unresponsive_engines"), data.get("suspended_engines")
    for entry in failed if isinstance(failed, list) else ():
        name, *cause = map(str, entry if entry and isinstance(entry, list) else [entry])
        down[name.lower()] = f"{name} ({cause[0]})" if cause else name
    for entry in resting if isinstance(resting, list) else ():
        if isinstance(entry, dict):
            name = str(entry.get("engine"))
            down[name.lower()] = f"{name} (suspended: {entry.get('reason')})"
    return down


def outage(down: str) -> Failure:
    detail = f"no results, and its engines failed: {down}"
    return Failure(
        "blocked" if _REFUSED.search(down) else "error", detail, blameless=True, cause="sources_failed"
    )


def _has_special_category(search: SearchRequest) -> bool:
    return not set(search.categories) <= {"general"}


def _choice(search: SearchRequest) -> _Choice | None:
    if sources_of(search):
        return None if search.loose_sources else _Choice("sources", search.sources, "engines", "engines")
    if _has_special_category(search):
        return _Choice("categories", search.categories, "category", "categories")
    return None


def _names(data: object, field: str) -> Iterator[str]:
    """The names in a field that has one, a list of them, or a list of objects."""
    value = at(data, field)
    for each in value if isinstance(value, list) else [value]:
        if isinstance(name := each.get("name") if isinstance(each, dict) else each, str):
            yield name.lower()


def _names_by_row(response: Response, field: str) -> list[set[str]]:
    return [set(_names(item, field)) for item in objects_in(response.data()["results"]) if item.get("url")]


def _ended(search: SearchRequest, down: dict[str, str], found: Found, config: Response) -> Found:
    """An empty later page is the end of the list if a sound engine was asked for it."""
    engines = at(config.json(), "engines")
    if isinstance(engines, list):
        has_ended = any(
            _is_asked(each, search) and not down.keys() & _names(each, "name") for each in engines
        )
    else:
        has_ended = all("suspended" in cause.lower() for cause in down.values())
    if not has_ended:
        raise outage(", ".join(down.values()))
    return found._replace(note=f"its list has ended, {found.note}")


def _is_asked(engine: object, search: SearchRequest) -> bool:
    """Whether this search goes to this engine of /config."""
    if search.page > 1 and not at(engine, "paging"):
        return False
    if search.time_range and not at(engine, "time_range_support"):
        return False
    if sources := sources_of(search):
        return not set(sources).isdisjoint(_names(engine, "name"))
    categories = set(search.categories or ["general"])
    return bool(at(engine, "enabled") and categories.intersection(_names(engine, "categories")))


def _filtered_only(search: SearchRequest, sources: list[set[str]], found: Found, config: Response) -> Found:
    """An instance asks its engines that have no safe search all the same, and gives their rows."""
    if not isinstance(engines := at(config.json(), "engines"), list):
        raise Failure(
            "skipped", "cannot promise safe_search=strict, as its /config is closed", blameless=True
        )
    filtering = {name for each in engines if at(each, "safesearch") for name in _names(each, "name")}
    # A row that names no engine may be from any that was asked.
    asked = {name for each in engines if _is_asked(each, search) for name in _names(each, "name")}
    unnamed = asked if asked <= filtering else set()
    rows = [row for row, names in zip(found.rows, sources, strict=True) if (names or unnamed) & filtering]
    if not rows:
        raise Failure("skipped", "none of its results is known to have passed a safe search", blameless=True)
    left_out = len(found.rows) - len(rows)
    note = f"without {left_out} of its results, from engines that have no safe search"
    return _noted(found._replace(rows=rows), note) if left_out else found


def _chosen(choice: _Choice, seen: set[str], found: Found, config: Response) -> Found:
    """A name that no row has may still be known: it may have found nothing, or be a second category."""
    known = set(_names(config.json(), choice.config_field))
    lacking = [name for name in choice.names if known and name not in known | seen]
    lacks = f"has no {choice.option} named {', '.join(lacking)}"
    if len(lacking) == len(choice.names):
        raise Failure("skipped", f"{lacks}; {nearest(lacking[0], known)}", blameless=True)
    if seen.isdisjoint(choice.names) and (choice.option == "sources" or not known):
        detail = f"ignored {choice.option}, and gave results from {', '.join(sorted(seen))}"
        raise Failure("skipped", detail, blameless=True)
    return _noted(found, f"it {lacks}") if lacking else found


def _noted(found: Found, note: str) -> Found:
    return found._replace(note=f"{note}; {found.note}" if found.note else note)
