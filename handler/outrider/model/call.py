"""One HTTP exchange with a vendor, as plain values."""

from __future__ import annotations

import json
import re
import time
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import orjson

from outrider.model.attempt import Cause, Failure, Outcome
from outrider.support.dates import epoch_seconds
from outrider.support.patterns import pattern

_USUAL_STATUSES: dict[int, Outcome] = {401: "auth", 402: "quota", 403: "auth", 429: "rate_limited"}
_CAUSES: dict[int, Cause] = {407: "proxy", **dict.fromkeys(range(500, 600), "server_error")}
_WEB_PAGE = pattern(rb"\s*<(?:(?!\?xml)|.*<html)", re.DOTALL | re.IGNORECASE)
_FROM_THE_API = pattern(rb"\A\s*(?:[<{\[\"]|\Z)|key|token|auth|credential|user.agent", re.IGNORECASE)


class Call(NamedTuple):
    """One HTTP request. None values in `params`, `form`, `headers` and the top of `json` are left out."""

    url: str
    params: Mapping[str, str | int | None] | None = None
    json: Mapping[str, Any] | None = None
    form: Mapping[str, str | None] | None = None
    headers: Mapping[str, str | None] | None = None
    # Reads this call's response in place of `Engine.parse`.
    then: Callable[[Response], Any] | None = None
    # Says when enough of a stream has arrived, for servers that keep it open.
    complete: Callable[[bytes], bool] | None = None
    # Never honoured while any credential is attached.
    follow_redirects: bool = False
    # For how long a 200 from this `url` may be used again, in place of asking.
    reuse_s: float = 0

    def __repr__(self) -> str:
        return "Call(...)"


class Response(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: bytes

    def json(self) -> Any:
        """The parsed body, or None where it is not JSON."""
        try:
            return orjson.loads(self.body)
        except orjson.JSONDecodeError:
            pass
        try:
            # orjson refuses half an emoji, as left by a cut snippet. One row must not cost the others.
            return json.loads(self.body.decode("utf-8-sig", "replace"))
        except (ValueError, RecursionError):
            return None

    def data(self, statuses: Mapping[int, Outcome] | None = None) -> dict[str, Any]:
        """The JSON object of a 200. Anything else raises its `Failure`."""
        if self.status != 200:
            raise self.failure(statuses)
        data = self.json()
        if not isinstance(data, dict):
            raise Failure("error", "the reply is not a JSON object")
        return data

    def failure(self, statuses: Mapping[int, Outcome] | None = None) -> Failure:
        """Classifies by status, with the engine's own `statuses` over the usual meanings."""
        if self.is_from_a_firewall:
            detail = f"HTTP {self.status}: a firewall refused this request"
            return Failure("blocked", detail, blameless=True, cause="firewall")
        outcome = {**_USUAL_STATUSES, **(statuses or {})}.get(self.status, "error")
        data = self.json()
        said = find_in_error(data, str, "message", "detail", "error", "info")
        # The engine refused this query, and may well take the next.
        is_bad_request = outcome == "error" and self.status in (400, 413, 414, 422)
        cause = "bad_request" if is_bad_request else _CAUSES.get(self.status)
        return Failure(
            outcome,
            f"HTTP {self.status}: {said}" if said else f"HTTP {self.status}",
            retry_after=self.retry_after() or find_in_error(data, (int, float), "retry_after_seconds"),
            blameless=is_bad_request,
            cause=cause,
        )

    @property
    def is_from_a_firewall(self) -> bool:
        """An API refuses a caller in data, or names the cause. Other words come from a request filter."""
        if self.status not in (403, 406):
            return False
        start = self.body[:1000].removeprefix(b"\xef\xbb\xbf")
        return bool(_WEB_PAGE.match(start) or not _FROM_THE_API.search(start))

    def retry_after(self) -> float | None:
        written = self.headers.get("Retry-After", "")
        try:
            return float(written)
        except ValueError:
            return moment - time.time() if (moment := epoch_seconds(written)) else None


def find_in_error(data: object, kind: type | tuple[type, ...], *names: str) -> Any:
    """The first of these fields, at the top of an error body or inside its `error` or `detail`."""
    if not isinstance(data, dict):
        return None
    for table in (data.get("error"), data.get("detail"), data):
        if isinstance(table, dict):
            for name in names:
                if isinstance(table.get(name), kind):
                    return table[name]
    return None
