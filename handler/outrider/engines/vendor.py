"""What the hosted APIs have in common: how they take a key, and how they refuse."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from outrider.model.attempt import Failure, Outcome
from outrider.model.call import Call, Response, find_in_error

# Asked of vendors that would otherwise send whole pages with every search. What they send is never cut here.
EXCERPT_CHARS = 1000

# A 429 that asks for a longer wait than this is a spent allowance, not a burst.
_LONGEST_BURST_S = 60


def bearer(key: str | None) -> dict[str, str | None]:
    return {"Authorization": key and f"Bearer {key}"}


def refusal_of(response: Response, statuses: Mapping[int, Outcome] | None = None, *, keyed: bool) -> Failure:
    """The failure that a reply stands for. Without a key, a refusal is of the address."""
    anonymous: dict[int, Outcome] = {} if keyed else {401: "blocked", 403: "blocked"}
    failure = response.failure({**anonymous, **(statuses or {})})
    if failure.outcome == "rate_limited" and (failure.retry_after or 0) > _LONGEST_BURST_S:
        failure.outcome = "quota"
    return failure


def data_of(
    response: Response,
    statuses: Mapping[int, Outcome] | None = None,
    *,
    keyed: bool = True,
    spent: bool = False,
) -> dict[str, Any]:
    """The JSON object of a 200. `spent` says that a refusal's body tells of a used-up allowance."""
    if response.status != 200:
        raise refusal_of(response, {response.status: "quota"} if spent else statuses, keyed=keyed)
    data = response.data()
    # A gateway may send an error with a 200, and an empty list beside it is then no answer.
    has_error = data.get("error") or data.get("success") is False
    if has_error and not any(isinstance(each, list) and each for each in data.values()):
        raise response.failure()
    return data


def error_field(response: Response, *names: str) -> str:
    """A text field of a failed reply."""
    return find_in_error(response.json() if response.status != 200 else None, str, *names) or ""


def or_without(call: Call, fields: tuple[str, ...], sign: bytes, parse: Callable[[Response], Any]) -> Call:
    """The call, and then the same without some optional `fields` if a 400 that holds `sign` refuses them."""
    plainer = call._replace(json={**(call.json or {}), **dict.fromkeys(fields)})
    return call._replace(
        then=lambda reply: plainer if reply.status == 400 and sign in reply.body else parse(reply)
    )
