"""The MCP caller behind the keyless Exa and Parallel channels."""

import asyncio
import json

import pytest
from aiohttp import web

from outrider import AllEnginesFailed, Client, Settings
from tests.support import vendors
from tests.support.vendors import CHANNELS, PAGES, Reply, as_events, as_json, tool_result

EXA, PARALLEL = CHANNELS["exa-keyless"], CHANNELS["parallel-keyless"]
ANSWER = tool_result(vendors.parallel(PAGES).body)
LINE = json.dumps(ANSWER, ensure_ascii=False)


def hits(reply):
    return [(hit.url, hit.title, hit.snippet) for hit in reply.results]


def rpc_error(code, message):
    return {"jsonrpc": "2.0", "id": None, "error": {"code": code, "message": message}}


STREAMS = {
    "no space": f"data:{LINE}\n\n",
    "CRLF": f"event: message\r\ndata: {LINE}\r\n\r\n",
    "CR": f"data: {LINE}\r\r",
    "byte order mark": f"\ufeffdata: {LINE}\n\n",
    "several lines": "".join(f"data: {line}\n" for line in json.dumps(ANSWER, indent=1).split("\n")) + "\n",
    "after other events": (
        ": ping\n\nid: 0\ndata:\n\n"
        'data: {"jsonrpc":"2.0","method":"notifications/message"}\n\n'
        'data: {"jsonrpc":"2.0","id":1,"method":"ping"}\n\n'
        'data: {"jsonrpc":"2.0","id":9,"result":{}}\n\n'
        f"data: {LINE}\n\n: and the start of another"
    ),
}


@pytest.mark.parametrize("stream", STREAMS.values(), ids=STREAMS)
async def test_the_answer_is_taken_from_a_stream_that_never_closes(stream, serve, ask):
    async def trickles(request):
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream; charset=utf-8"})
        await response.prepare(request)
        body = stream.encode()
        for start in range(0, len(body), 97):
            await response.write(body[start : start + 97])
            await asyncio.sleep(0.001)
        await asyncio.Event().wait()

    assert hits(await ask(PARALLEL, serve(trickles).url)) == PAGES


async def test_a_closed_stream_needs_no_final_blank_line(serve, ask):
    server = serve(Reply(f"data: {LINE}", content_type="text/event-stream").handler)
    assert hits(await ask(PARALLEL, server.url)) == PAGES


@pytest.mark.parametrize("wrap", [as_json, as_events])
@pytest.mark.parametrize("status", [400, 200])
async def test_a_server_that_wants_a_session_gets_the_handshake(wrap, status, serve, ask):
    async def strict(request):
        method = json.loads(server.seen[-1].body)["method"]
        if method == "initialize":
            greeting = {"jsonrpc": "2.0", "id": 1, "result": {"protocolVersion": "2025-06-18"}}
            reply = wrap(greeting)._replace(headers={"mcp-session-id": "s-1"})
        elif "Mcp-Session-Id" not in request.headers:
            reply = as_json(rpc_error(-32600, "Bad Request: Missing session ID"), status)
        else:
            reply = wrap(ANSWER) if method == "tools/call" else Reply("", 202)
        return await reply.handler(request)

    server = serve(strict)
    assert hits(await ask(PARALLEL, server.url)) == PAGES
    assert [
        (json.loads(seen.body)["method"], *map(seen.headers.get, ("Mcp-Session-Id", "MCP-Protocol-Version")))
        for seen in server.seen
    ] == [
        ("tools/call", None, None),
        ("initialize", None, None),
        ("notifications/initialized", "s-1", "2025-06-18"),
        ("tools/call", "s-1", "2025-06-18"),
    ]


async def test_the_handshake_is_tried_once(internet, ask):
    def reply_to(request):
        if request.json["method"] == "initialize":
            return as_json({"jsonrpc": "2.0", "id": 1, "result": {}})
        return as_json(rpc_error(-32000, "Server not initialized"), 400)

    sent = internet(reply_to)
    failure = await ask(PARALLEL)
    assert (len(sent), failure.attempts[0].detail) == (4, "HTTP 400: Server not initialized")


@pytest.mark.parametrize(
    ("message", "outcome"),
    [
        (rpc_error(-32000, "Rate limit exceeded"), "rate_limited"),
        (rpc_error(-32000, "Your quota is used up"), "quota"),
        (rpc_error(-32602, "Bad argument: 'what is a quota'"), "error"),
        (rpc_error(-32603, "Internal error"), "error"),
        (tool_result("You've hit Exa's free MCP rate limit.", isError=True), "quota"),
        (tool_result("Search error (400): cannot read 'rate limit'", isError=True), "error"),
        (tool_result("No search results found, as the index is down", isError=True), "error"),
    ],
)
async def test_a_failure_inside_a_200(message, outcome, internet, ask):
    internet(as_events(message))
    failure = await ask(EXA, deadline_ms=999)
    assert [attempt.outcome for attempt in failure.attempts] == [outcome]


LIMIT = "You've hit the free-tier rate limit for this MCP server. Add a key of your own."
NOTICES = {
    "as a result": as_events(tool_result(LIMIT)),
    "as a marked result": as_events(tool_result("Come back later.", _meta={"ai.exa/rateLimited": True})),
    "as a failed result": as_events(tool_result(LIMIT, isError=True)),
    "as an error in a 200": as_json(rpc_error(-32000, LIMIT)),
    "as a 429": as_json(rpc_error(-32000, LIMIT), 429),
}


@pytest.mark.parametrize("channel", [EXA, PARALLEL], ids=["exa", "parallel"])
@pytest.mark.parametrize("notice", NOTICES.values(), ids=NOTICES)
async def test_the_free_limit_gives_one_rest_in_every_form(channel, notice, internet):
    sent = internet(notice)
    async with Client(Settings.from_dict({"plan": channel.engine})) as client:
        for expected in (": quota", r"resting for (900|89\d) s after quota"):
            with pytest.raises(AllEnginesFailed, match=expected):
                await client.search("tides")
    assert len(sent) == 1


async def test_a_result_about_the_free_limit_is_a_result(internet, ask):
    pages = [PAGES[0]._replace(title=LIMIT, snippet=LIMIT)]
    internet(EXA.found(pages))
    assert hits(await ask(EXA)) == pages


async def test_exa_is_sent_an_objective_only_if_it_asks_for_one(internet, ask):
    lacks = tool_result('MCP error -32602: Invalid arguments: "objective" is required', isError=True)
    arguments = lambda request: request.json["params"]["arguments"]  # noqa: E731
    sent = internet(
        lambda request: EXA.found(PAGES) if "objective" in arguments(request) else as_events(lacks)
    )
    assert hits(await ask(EXA)) == PAGES
    assert [arguments(request).get("objective") for request in sent] == [None, "tides"]


async def test_exa_page_text_that_looks_like_a_header_stays_text(internet, ask):
    page_text = "Front matter:\n\n---\n\nTitle: Not a result\nURL: https://example.net/\n\n---\n\nThe end."
    text = (
        f"Title: N/A\nURL: https://example.org/a\nPublished: N/A\nAuthor: N/A\nText: {page_text}\n\n---\n\n"
        "Title: Two\nlines\nURL: https://example.org/b\nPublished: 2026-03-04T05:06:07.000Z\nAuthor: N/A"
    )
    internet(as_events(tool_result(text)))
    reply = await ask(EXA)
    assert hits(reply) == [
        ("https://example.org/a", "", " ".join(page_text.split())),
        ("https://example.org/b", "Two lines", ""),
    ]
    assert [hit.published for hit in reply.results] == [None, "2026-03-04T05:06:07Z"]
