import logging

import orjson
import pytest

from outrider.api.dialects.mcp.http import respond
from outrider.api.dialects.mcp.protocol import HANDSHAKE_REVISIONS
from outrider.api.messages import HttpRequest
from tests.support.rpc import ENVELOPE, REVISION_KEY, STATELESS, notification, request, tool_call


@pytest.fixture
def client(client_for):
    return client_for()


@pytest.fixture
def post(client):
    async def post(message, headers=None):
        body = message if isinstance(message, bytes) else orjson.dumps(message)
        response = await respond(HttpRequest("POST", "/mcp", "", headers or {}, body), client)
        return response.status, orjson.loads(response.body) if response.body else None

    return post


def mirrored(method, name=None, revision=STATELESS):
    return {"mcp-protocol-version": revision, "mcp-method": method} | ({"mcp-name": name} if name else {})


@pytest.mark.parametrize(
    ("wanted", "agreed"),
    [*((known, known) for known in HANDSHAKE_REVISIONS), (STATELESS, "2025-11-25"), ([], "2025-11-25")],
)
async def test_the_handshake_agrees_on_a_revision(post, wanted, agreed):
    status, reply = await post(request("initialize", protocolVersion=wanted))
    assert (status, reply["result"]["protocolVersion"]) == (200, agreed)
    assert reply["result"]["capabilities"] == {"tools": {}}
    assert reply["result"]["serverInfo"]["name"] == "outrider"


async def test_a_byte_order_mark_is_passed_over(post):
    assert (await post(b"\xef\xbb\xbf" + orjson.dumps(request("ping"))))[1]["result"] == {}


@pytest.mark.parametrize("id", [0, "", "a", -1, 2**53])
async def test_any_id_comes_back(post, id):
    assert await post(request("ping", id)) == (200, {"jsonrpc": "2.0", "id": id, "result": {}})


@pytest.mark.parametrize(
    "message",
    [
        notification("notifications/initialized"),
        notification("tools/call", name="web_search"),
        {"jsonrpc": "2.0", "id": 1, "result": {}},
    ],
)
async def test_what_is_not_a_request_gets_no_reply(post, message):
    assert await post(message) == (202, None)


@pytest.mark.parametrize(
    ("message", "status", "code", "id"),
    [
        (b"", 400, -32700, None),
        (b'{"a": "\xff"}', 400, -32700, None),
        ([request("ping")], 400, -32600, None),
        (request("ping", None), 400, -32600, None),
        (request("ping", True), 400, -32600, None),
        ({"id": 7, "method": "ping"}, 400, -32600, 7),
        (request(5, 7), 400, -32600, 7),
        (request("ping", 7) | {"params": [1]}, 400, -32600, 7),
        (request("resources/list", 7), 200, -32601, 7),
        (tool_call("web_browse", 7), 200, -32602, 7),
        (tool_call(["web_search"], 7), 200, -32602, 7),
        (request("tools/call", 7, name="web_search", arguments="otters"), 200, -32602, 7),
    ],
)
async def test_a_bad_message_gets_its_error(post, message, status, code, id):
    got, reply = await post(message)
    assert (got, reply["error"]["code"], reply["id"]) == (status, code, id)


@pytest.mark.parametrize("method", ["server/discover", "tools/list"])
async def test_stateless_listings_say_how_long_to_keep_them(post, method):
    status, reply = await post(request(method, _meta=ENVELOPE), mirrored(method))
    result = reply["result"]
    assert (status, result["resultType"], result["cacheScope"]) == (200, "complete", "private")
    assert result["ttlMs"] > 0
    assert result["_meta"]["io.modelcontextprotocol/serverInfo"]["name"] == "outrider"


@pytest.mark.parametrize(
    ("meta", "headers", "code"),
    [
        (None, mirrored("tools/call", "search_status"), -32602),
        ({REVISION_KEY: STATELESS}, mirrored("tools/call", "search_status"), -32602),
        (ENVELOPE | {REVISION_KEY: 2026}, mirrored("tools/call", "search_status"), -32602),
        (ENVELOPE, {}, -32020),
        (ENVELOPE, mirrored("tools/list", "search_status"), -32020),
        (ENVELOPE, mirrored("tools/call", "web_fetch"), -32020),
        (ENVELOPE, mirrored("tools/call", "search_status", "2025-11-25"), -32020),
    ],
)
async def test_a_stateless_request_must_agree_with_itself(post, meta, headers, code):
    status, reply = await post(request("tools/call", name="search_status", _meta=meta), headers)
    assert (status, reply["error"]["code"]) == (400, code)


async def test_an_unknown_stateless_revision_is_told_ours(post):
    message = request("tools/list", _meta=ENVELOPE | {REVISION_KEY: "2099-01-01"})
    status, reply = await post(message, mirrored("tools/list", revision="2099-01-01"))
    assert (status, reply["error"]["code"]) == (400, -32022)
    assert reply["error"]["data"] == {"supported": [STATELESS], "requested": "2099-01-01"}


async def test_no_subscription_is_held_open(post):
    method = "subscriptions/listen"
    status, reply = await post(request(method, _meta=ENVELOPE), mirrored(method))
    assert (status, reply["error"]["code"]) == (404, -32601)


async def test_a_fault_is_answered_and_its_text_kept_back(post, client, monkeypatch, caplog):
    async def fault(request, *_, **__):
        raise KeyError(request.query)

    monkeypatch.setattr(client, "run_search", fault)
    with caplog.at_level(logging.INFO):
        _, reply = await post(tool_call("web_search", 9, query="private words"))
    assert (reply["id"], reply["error"]["code"]) == (9, -32603)
    assert "KeyError" in caplog.text
    assert "private words" not in caplog.text + str(reply)
