"""A call's arguments, as models and their clients really send them."""

from __future__ import annotations

import difflib
from collections.abc import Collection, Mapping
from typing import Any

from outrider.model.errors import InvalidRequest
from outrider.model.fields import canonical_name, is_blank, nearest, quoted

# Each unknown one is compared with every name, which takes time.
_MOST_ARGUMENTS = 200
# With one of these in its name, an argument is a filter or a bound, as some other tool spells it.
_MEANT = frozenset(
    """after before country date days domain domains exclude filter freshness include lang max q range
    recency safe since site sites start tbs time topic year""".split()  # noqa: SIM905
)


def known(arguments: Mapping[str, Any], names: Collection[str]) -> dict[str, Any]:
    """The arguments that have one of `names` and a value. Clients inject others, such as `toolCallId`."""
    if len(arguments) > _MOST_ARGUMENTS:
        raise InvalidRequest(f"the call has more than {_MOST_ARGUMENTS} arguments")
    kept = {}
    for key, value in arguments.items():
        name = canonical_name(key)
        if name in names:
            if value not in (None, "", [], [""], "[]"):
                kept[name] = value
        elif not _MEANT.isdisjoint(name.split("_")) or difflib.get_close_matches(name, names, 1, 0.75):
            raise InvalidRequest(f"unknown field {quoted(key)}; {nearest(name, names)}")
    return kept


def several(arguments: dict[str, Any], one: str, many: str) -> Any:
    """Takes the list of queries or URLs out of `arguments`, or returns None if there is only one.

    A model that must fill in every argument gives both, and others give a list where one is expected.
    """
    listed = arguments.pop(many, None)
    if is_blank(listed):
        return arguments.pop(one) if isinstance(arguments.get(one), list) else None
    single = arguments.get(one)
    if isinstance(listed, list) and isinstance(single, str):
        del arguments[one]
        return listed if single in listed or is_blank(single) else [single, *listed]
    return listed
