"""Calls one tool of a vendor's keyless MCP server, which may answer in JSON or as an event stream."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from outrider.engines.vendor import refusal_of
from outrider.model.attempt import Failure
from outrider.model.call import Call, Response
from outrider.version import __version__

_PROTOCOL = "2025-03-26"
_ID = 1
_INVALID_PARAMS = -32602
# Exa's tools give their API's status in brackets.
_ABOUT_THE_REQUEST = (str(_INVALID_PARAMS), "(400)", "(403)")
_WANTS_SESSION = re.compile(r"session|initiali[sz]", re.IGNORECASE)
_SPENT = re.compile(r"free\b.{0,20}\blimit|daily limit|quota", re.IGNORECASE)
# Exa sends its notice as if it were a result. No result or page starts with one.
_NOTICE = re.compile(r"\s*You(?:.ve| have) (?:hit|reached|exceeded) .{0,60}\blimit")
_TOO_FAST = re.compile(r"rate.limit|too many requests", re.IGNORECASE)


class Output(NamedTuple):
    """What a tool returned: its text, and its structured content or else that text read as JSON."""

    text: str
    data: Any


@dataclass(frozen=True, repr=False)
class Tool:
    url: str
    name: str
    arguments: Mapping[str, Any]
    read: Callable[[Output], Any]
    params: Mapping[str, str] = field(default_factory=dict)
    # Arguments that the vendor does not document. They are sent only if the server says that it lacks one.
    on_demand: Mapping[str, Any] = field(default_factory=dict)
    # How an error's text starts when it is about the thing asked for, and so is for `read` to judge.
    own_error: str | None = None

    def call(self) -> Call:
        """Goes without the handshake, which costs two round trips, unless the server insists."""
        return self._invoke({}, self._answer_or_greet)

    def _answer_or_greet(self, response: Response) -> Any:
        result = None
        try:
            return self._read(result := _result(response))
        except Failure as failure:
            if failure.blameless and any(name in failure.detail for name in self.on_demand):
                return replace(self, arguments={**self.arguments, **self.on_demand}, on_demand={}).call()
            # A tool's own words may quote the query, so only the protocol's errors can ask for a session.
            if result is not None or failure.outcome != "error" or not _WANTS_SESSION.search(failure.detail):
                raise
            client = {"name": "outrider", "version": __version__}
            hello = {"protocolVersion": _PROTOCOL, "capabilities": {}, "clientInfo": client}
            return self._post({"id": _ID, "method": "initialize", "params": hello}, {}, self._confirm)

    def _read(self, result: dict[str, Any]) -> Any:
        blocks = (block.get("text") for block in result.get("content") or () if isinstance(block, dict))
        text = "\n\n".join(block for block in blocks if isinstance(block, str))
        if (result.get("_meta") or {}).get("ai.exa/rateLimited") or _NOTICE.match(text):
            raise Failure("quota", text or "its free allowance is used up")
        if result.get("isError") and not (self.own_error and text.startswith(self.own_error)):
            raise _failure(text, blameless=any(sign in text for sign in _ABOUT_THE_REQUEST))
        return self.read(
            Output(text, result.get("structuredContent") or _json(text.encode(errors="replace")))
        )

    def _confirm(self, response: Response) -> Call:
        session = {
            "MCP-Protocol-Version": str(_result(response).get("protocolVersion", _PROTOCOL)),
            "Mcp-Session-Id": response.headers.get("Mcp-Session-Id"),
        }
        invocation = self._invoke(session, lambda answer: self._read(_result(answer)))
        return self._post({"method": "notifications/initialized"}, session, lambda _: invocation)

    def _invoke(self, session: Mapping[str, str | None], then: Callable[[Response], Any]) -> Call:
        arguments = {name: value for name, value in self.arguments.items() if value is not None}
        params = {"name": self.name, "arguments": arguments}
        return self._post({"id": _ID, "method": "tools/call", "params": params}, session, then)

    def _post(
        self,
        message: Mapping[str, Any],
        session: Mapping[str, str | None],
        then: Callable[[Response], Any],
    ) -> Call:
        return Call(
            self.url,
            self.params,
            json={"jsonrpc": "2.0", **message},
            headers={"Accept": "application/json, text/event-stream", **session},
            then=then,
            complete=lambda received: _answer_in(received) is not None,
        )


def _result(response: Response) -> dict[str, Any]:
    if response.status != 200:
        failure = refusal_of(response, keyed=False)
        # The same words can come under a 200, and mean the same.
        if failure.outcome == "rate_limited" and not failure.retry_after and _SPENT.search(failure.detail):
            failure.outcome = "quota"
        raise failure
    streamed = "text/event-stream" in response.headers.get("Content-Type", "").lower()
    # The last event of a closed stream may lack its blank line.
    message = _answer_in(response.body + b"\n\n") if streamed else response.json()
    if isinstance(message, dict):
        if isinstance(error := message.get("error"), dict):
            raise _failure(str(error.get("message")), blameless=error.get("code") == _INVALID_PARAMS)
        if isinstance(result := message.get("result"), dict):
            return result
    raise Failure("error", "the reply holds no MCP result")


def _failure(said: str, *, blameless: bool) -> Failure:
    if not blameless and _SPENT.search(said):
        return Failure("quota", said)
    if not blameless and _TOO_FAST.search(said):
        return Failure("rate_limited", said)
    detail = said or "the tool failed without saying why"
    return Failure("error", detail, blameless=blameless, cause="bad_request" if blameless else None)


def _answer_in(stream: bytes) -> dict[str, Any] | None:
    """Passes over notifications and the server's own requests."""
    for data in _events(stream):
        message = _json(data)
        if isinstance(message, dict) and "method" not in message and message.get("id") in (_ID, None):
            return message
    return None


def _events(stream: bytes) -> Iterator[bytes]:
    """The data of each finished event."""
    lines: list[bytes] = []
    for line in stream.removeprefix(b"\xef\xbb\xbf").splitlines():
        if line.startswith(b"data:"):
            lines.append(line[5:])
        elif lines and not line:
            yield b"\n".join(lines)
            lines = []


def _json(text: bytes) -> Any:
    return Response(200, {}, text).json()
