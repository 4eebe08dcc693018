"""MCP's messages, in both generations: the revisions that open with a handshake, and the stateless one.

Nothing is kept between messages, so one dispatcher serves a pipe and a cloud function alike.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from outrider.api.params import parse_json
from outrider.api.record import log_fault
from outrider.model.errors import InvalidRequest
from outrider.model.fields import quoted
from outrider.version import __version__

if TYPE_CHECKING:
    from outrider.api.dialects.mcp.tools import Tools

HANDSHAKE_REVISIONS = ("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25")
STATELESS_REVISION = "2026-07-28"

PARSE_ERROR = -32700
INVALID_REQUEST = -32600
METHOD_NOT_FOUND = -32601
INVALID_PARAMS = -32602
INTERNAL_ERROR = -32603
HEADER_MISMATCH = -32020
UNSUPPORTED_REVISION = -32022

_REVISION_KEY = "io.modelcontextprotocol/protocolVersion"
_CAPABILITIES_KEY = "io.modelcontextprotocol/clientCapabilities"
_SERVER_KEY = "io.modelcontextprotocol/serverInfo"
_SERVER = {"name": "outrider", "title": "Outrider", "version": __version__}
# Without `listChanged`, which would invite a subscription that never ends.
_CAPABILITIES: dict[str, Any] = {"tools": {}}
_CACHING = {"ttlMs": 300_000, "cacheScope": "private"}


class RpcError(Exception):
    """`status` is what it is sent with over HTTP."""

    def __init__(
        self, code: int, message: str, *, status: int = 400, data: object = None, id: object = None
    ) -> None:
        super().__init__(message)
        self.error = {"code": code, "message": message} | ({} if data is None else {"data": data})
        self.status = status
        self.id = id

    def reply(self) -> dict[str, Any]:
        return {"jsonrpc": "2.0", "id": self.id, "error": self.error}


@dataclass(frozen=True, slots=True)
class Message:
    method: str
    params: Mapping[str, Any]
    # None for a notification, which gets no reply.
    id: str | int | None

    @property
    def meta(self) -> Mapping[str, Any]:
        meta = self.params.get("_meta")
        return meta if isinstance(meta, dict) else {}


def parse(data: bytes) -> Message | None:
    """None for a response, since we ask the client nothing."""
    try:
        raw = parse_json(data)
    except InvalidRequest as error:
        raise RpcError(PARSE_ERROR, error.message) from None
    if not isinstance(raw, dict):
        raise RpcError(INVALID_REQUEST, "send one JSON-RPC object at a time; batches are not taken")
    if "method" not in raw and ("result" in raw or "error" in raw):
        return None
    id, method, params = raw.get("id"), raw.get("method"), raw.get("params")
    if "id" in raw and type(id) not in (str, int):
        raise RpcError(INVALID_REQUEST, "id must be a string or a whole number")
    if raw.get("jsonrpc") != "2.0" or not isinstance(method, str) or not isinstance(params, dict | None):
        raise RpcError(
            INVALID_REQUEST, 'a message needs "jsonrpc": "2.0", a method, and any params as an object', id=id
        )
    return Message(method, params or {}, id)


async def answer(message: Message, tools: Tools, headers: Mapping[str, str] | None = None) -> dict[str, Any]:
    """The reply to a request, or an RpcError that holds one. `headers` are given over HTTP."""
    try:
        if _is_stateless(message, headers):
            _check_envelope(message, headers)
            result = await _stateless_result(message, tools)
        else:
            result = await _handshake_result(message, tools)
    except RpcError as error:
        error.id = message.id
        raise
    except Exception as error:
        # Left unanswered, the client would wait for ever.
        log_fault("mcp", error)
        raise RpcError(
            INTERNAL_ERROR, "Outrider failed; its log says where", status=200, id=message.id
        ) from error
    return {"jsonrpc": "2.0", "id": message.id, "result": result}


def _is_stateless(message: Message, headers: Mapping[str, str] | None) -> bool:
    if message.method == "initialize":
        return False
    announced = headers.get("mcp-protocol-version") if headers else None
    return (
        _REVISION_KEY in message.meta
        or message.method == "server/discover"
        or announced not in (None, *HANDSHAKE_REVISIONS)
    )


def _check_envelope(message: Message, headers: Mapping[str, str] | None) -> None:
    revision = message.meta.get(_REVISION_KEY)
    if not isinstance(revision, str) or _CAPABILITIES_KEY not in message.meta:
        raise RpcError(INVALID_PARAMS, f"params._meta must hold {_REVISION_KEY} and {_CAPABILITIES_KEY}")
    if headers is not None:
        # A gateway may have let the request through on these alone.
        mirrored = {"mcp-protocol-version": revision, "mcp-method": message.method}
        if message.method == "tools/call" and "name" in message.params:
            mirrored["mcp-name"] = message.params["name"]
        for name, value in mirrored.items():
            if headers.get(name) != value:
                raise RpcError(HEADER_MISMATCH, f"the {name} header must be {quoted(value)}, as in the body")
    if revision != STATELESS_REVISION:
        raise RpcError(
            UNSUPPORTED_REVISION,
            f"protocol revision {quoted(revision)} is not supported",
            data={"supported": [STATELESS_REVISION], "requested": revision},
        )


async def _stateless_result(message: Message, tools: Tools) -> dict[str, Any]:
    result: dict[str, Any]
    match message.method:
        case "server/discover":
            result = {"supportedVersions": [STATELESS_REVISION], "capabilities": _CAPABILITIES, **_CACHING}
        case "tools/list":
            result = {"tools": tools.listing(), **_CACHING}
        case "tools/call":
            result = await _call(message, tools)
        case _:
            raise RpcError(METHOD_NOT_FOUND, f"unknown method {quoted(message.method)}", status=404)
    return {**result, "resultType": "complete", "_meta": {_SERVER_KEY: _SERVER}}


async def _handshake_result(message: Message, tools: Tools) -> dict[str, Any]:
    match message.method:
        case "initialize":
            wanted = message.params.get("protocolVersion")
            revision = wanted if wanted in HANDSHAKE_REVISIONS else HANDSHAKE_REVISIONS[-1]
            return {"protocolVersion": revision, "capabilities": _CAPABILITIES, "serverInfo": _SERVER}
        case "ping":
            return {}
        case "tools/list":
            return {"tools": tools.listing()}
        case "tools/call":
            return await _call(message, tools)
    # To these clients, a 404 would mean that their session has ended.
    raise RpcError(METHOD_NOT_FOUND, f"unknown method {quoted(message.method)}", status=200)


async def _call(message: Message, tools: Tools) -> dict[str, Any]:
    name, arguments = message.params.get("name"), message.params.get("arguments")
    if name not in tools.NAMES:
        valid = ", ".join(tools.NAMES)
        raise RpcError(INVALID_PARAMS, f"unknown tool {quoted(name)}; valid: {valid}", status=200)
    if not isinstance(arguments, dict | None):
        raise RpcError(INVALID_PARAMS, f"arguments must be an object: got {quoted(arguments)}", status=200)
    return await tools.call(name, arguments or {})
