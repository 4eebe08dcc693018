"""`reference` and `callback_url`."""

import asyncio
import json
import socket
import threading
from types import SimpleNamespace

import aiohttp
import psutil
import pytest
from aiohttp import web

from outrider.api import callbacks, signatures
from outrider.api.handler import Handler
from tests.support.doors import BEARER, LAMBDA_SHAPES, TOKEN, client_of, cold_lambda, request, serving, until
from tests.support.web import answers, free_port, hangs, replies

SECRET = "a-secret"
ALLOW = {"allow": "127.0.0.1"}


@pytest.fixture(autouse=True)
def brief_pauses(monkeypatch):
    monkeypatch.setattr(callbacks, "PAUSES_S", (0, 0, 0))
    monkeypatch.setattr(callbacks, "FUNCTION_PAUSES_S", (0, 0))


def in_turn(*statuses, **headers):
    left = list(statuses)

    async def handler(request):
        return web.Response(status=left.pop(0), headers=headers)

    return handler


@pytest.fixture
async def handler(upstream):
    async with client_of(upstream, public=True, fetch=ALLOW, max_in_flight=4, deadline_ms=5000) as client:
        yield (handler := Handler(client))
        for task in handler._callbacks._pending if handler._callbacks else ():
            task.cancel()
        await handler.drain()


def post(handler, headers=(), path="/v1/search", **fields):
    return handler(request(path, headers, "POST", json.dumps(fields).encode()))


async def settled(handler):
    await until(lambda: not handler.load.in_flight)


@pytest.mark.parametrize("reference", ["order 7", 0, {"row": [1, "é"]}])
def test_a_reference_is_echoed_in_replies_and_errors(api, upstream, reference):
    for path, fields in (
        ("/v1/search", {"query": "a"}),
        ("/v1/search", {"queries": ["a", "b"]}),
        ("/v1/search", {"query": "a", "limit": 99}),
        ("/v1/search", {"query": "a", "callback_url": "ftp://a.example/"}),
        ("/v1/fetch", {"url": upstream.url}),
        ("/v1/fetch", {"urls": [upstream.url]}),
    ):
        assert api(path, {**fields, "Reference": reference}).json["reference"] == reference
    assert "reference" not in api("/v1/search", {"query": "a", "reference": "", "callbackUrl": "null"}).json


def test_a_reference_ends_a_stream_and_is_bounded(api):
    events = api("/v1/search?q=a&reference=r", headers={**BEARER, "Accept": "text/event-stream"}).body
    assert json.loads(events.rpartition(b"data: ")[2])["reference"] == "r"
    assert "2,000 bytes" in api("/v1/search", {"query": "a", "reference": "a" * 2000}).message


def test_every_door_delivers_a_signed_reply_and_never_the_token(enter, name, serve):
    receiver = serve(replies(204))
    door = enter(name, fetch__allow="127.0.0.1", webhook_secret=SECRET)
    reply = door(
        "/v1/search", {"query": "a", "reference": "r", "callback_url": f"{receiver.url}/in?key=a%2Bb"}
    )
    if name in LAMBDA_SHAPES:
        assert (reply.status, reply.json["delivered"], len(reply.json["results"])) == (200, True, 2)
    else:
        assert (reply.status, reply.json["reference"]) == (202, "r")
        while b'route="callback",status="200"' not in door("/metrics").body:
            pass
        assert reply.json["webhook_id"] == receiver.seen[0].headers["webhook-id"]
    [seen] = receiver.seen
    body = json.loads(seen.body)
    assert (seen.method, seen.path, seen.query) == ("POST", "/in", {"key": "a+b"})
    assert (body["reference"], len(body["results"])) == ("r", 2)
    assert signatures.is_signed(request("/", seen.headers, "POST", seen.body), SECRET)
    assert TOKEN not in str(seen.headers)


def test_the_guard_refuses_a_receiver_before_any_engine_is_asked(door, upstream, serve):
    receiver = serve(replies())
    for url in (receiver.url, receiver.url.replace("127.0.0.1", "localhost")):
        reply = door("/v1/search", {"query": "a", "callback_url": url})
        assert reply.error == (403, "blocked_url")
        assert reply.message.startswith("callback_url: ")
    assert not upstream.seen + receiver.seen


async def test_the_guard_holds_at_delivery_too(upstream, serve, monkeypatch):
    """As when a name is public at the first look-up, and private at the next."""
    monkeypatch.setattr(callbacks, "_check", lambda *_: asyncio.sleep(0))
    receiver, lines = serve(replies()), []
    monkeypatch.setattr("outrider.api.record.log.isEnabledFor", lambda _: True)
    async with client_of(upstream, public=True) as client:
        handler = Handler(client, write_line=lines.append)
        assert (await post(handler, query="a", callback_url=receiver.url)).status == 202
        await settled(handler)
    assert (
        json.loads(lines[-1]).items()
        >= {"route": "callback", "status": 502, "tries": ["blocked_url"]}.items()
    )
    assert not receiver.seen


async def test_failures_and_batches_are_delivered_but_a_bad_request_is_not(handler, serve):
    receiver, site = serve(replies()), serve(replies(body="words", content_type="text/plain"))
    hook = {"callback_url": receiver.url, "reference": 1}
    assert (await post(handler, query="a", limit=99, **hook)).status == 400
    for fields in ({"url": f"http://127.0.0.1:{free_port()}/"}, {"urls": [site.url, "nonsense"]}):
        assert (await post(handler, path="/v1/fetch", **fields, **hook)).status == 202
        await settled(handler)
    failure, batch = (json.loads(seen.body) for seen in receiver.seen)
    assert (failure["error"]["code"], failure["reference"]) == ("unreachable", 1)
    assert [page.get("content") for page in batch["pages"]] == ["words", None]
    assert "webhook-signature" not in receiver.seen[0].headers


@pytest.mark.parametrize(
    ("statuses", "outcome"),
    [((500, 429, 408, 200), 200), ((503, 503, 503, 503), 502), ((410,), 502), ((307,), 502)],
)
async def test_only_what_may_pass_is_retried_and_no_redirect_is_followed(handler, serve, statuses, outcome):
    receiver = serve(in_turn(*statuses, Location="/elsewhere"))
    await post(handler, query="a", callback_url=receiver.url)
    await settled(handler)
    assert [seen.path for seen in receiver.seen] == ["/"] * len(statuses)
    assert len({(seen.headers["webhook-id"], seen.body) for seen in receiver.seen}) == 1
    assert handler.load.recorder.requests["callback", outcome] == 1


async def test_a_repeated_webhook_id_is_delivered_once_unless_it_failed(handler, serve):
    receiver = serve(in_turn(400, 200, 200))

    def send(webhook_id):
        return post(handler, {"webhook-id": webhook_id}, query="a", callback_url=receiver.url)

    await send("msg_1")
    await settled(handler)
    together = await asyncio.gather(send("msg_1"), send("msg_1"))
    await settled(handler)
    later = [await send("msg_1"), await send("msg_2")]
    await settled(handler)
    assert [reply.value.get("duplicate") for reply in together + later] == [None, True, True, None]
    first, again, other = (seen.headers["webhook-id"] for seen in receiver.seen)
    assert first == again != other


async def test_a_slow_receiver_stops_neither_other_receivers_nor_other_callers(handler, serve):
    receiver = serve(hangs)
    assert (await post(handler, queries=["a", "b"], callback_url=receiver.url)).status == 202
    assert handler.load.in_flight == 2
    await until(lambda: receiver.seen)
    assert handler.load.in_flight == 1
    statuses = [(await post(handler, query="a", callback_url=receiver.url)).status for _ in range(2)]
    assert (statuses, handler.load.in_flight) == ([202, 503], 2)
    statuses = [(await post(handler, query="a", callback_url=serve(hangs).url)).status for _ in range(2)]
    assert (statuses, handler.load.in_flight) == ([202, 503], 3)
    assert (await post(handler, query="a")).status == 200


async def test_waiting_replies_are_bounded_in_bytes_for_each_receiver_and_for_all(
    upstream, serve, monkeypatch
):
    monkeypatch.setattr(callbacks, "MAX_WAITING_BYTES", 25_000)
    site, opened = serve(replies(body="word " * 2000, content_type="text/plain")), threading.Event()

    async def held(request):
        await until(opened.is_set)
        return web.Response()

    async def status_for(receiver):
        before = len(receiver.seen)
        response = await post(handler, path="/v1/fetch", url=site.url, callback_url=receiver.url)
        await until(lambda: response.status != 202 or len(receiver.seen) > before)
        return response.status

    async with client_of(upstream, public=True, fetch=ALLOW) as client:
        handler, first, second = Handler(client), serve(held), serve(held)
        statuses = [await status_for(receiver) for receiver in (first, first, first, second, second)]
        assert statuses == [202, 202, 503, 202, 503]
        assert (await post(handler, query="a")).status == 200
        opened.set()
        await settled(handler)
        assert await status_for(first) == 202
        await settled(handler)


async def test_a_burst_is_bounded_before_its_replies_exist(upstream, serve):
    site, receiver = serve(hangs), serve(replies())
    async with client_of(upstream, public=True, fetch=ALLOW, deadline_ms=1000) as client:
        handler = Handler(client)
        fields = {"urls": [f"{site.url}/{n}" for n in range(20)], "callback_url": receiver.url}
        burst = [post(handler, path="/v1/fetch", max_chars=1_000_000, **fields) for _ in range(4)]
        assert sorted(each.status for each in await asyncio.gather(*burst)) == [202, 202, 503, 503]
        await settled(handler)


async def test_a_receiver_that_never_reads_keeps_no_socket_with_the_rest(handler, monkeypatch):
    monkeypatch.setattr(callbacks, "TRY_S", 0.05)
    monkeypatch.setattr(callbacks, "_reply_of", lambda *_: asyncio.sleep(0, (200, bytes(20_000_000))))
    with socket.create_server(("127.0.0.1", 0)) as receiver:
        address = receiver.getsockname()
        await post(handler, query="a", callback_url=f"http://127.0.0.1:{address[1]}/")
        await settled(handler)
        await asyncio.sleep(0.01)
        assert not [each for each in psutil.Process().net_connections() if each.raddr == address]


async def test_a_receiver_that_is_down_or_hangs_is_given_up(handler, serve, monkeypatch):
    monkeypatch.setattr(callbacks, "TRY_S", 0.01)
    for url in (serve(hangs).url, f"http://127.0.0.1:{free_port()}"):
        assert (await post(handler, query="a", callback_url=url)).status == 202
    await settled(handler)
    assert handler.load.recorder.requests["callback", 502] == 2


async def test_a_server_that_is_stopping_delivers_first_and_does_not_pause(serve, monkeypatch):
    monkeypatch.setattr(callbacks, "PAUSES_S", (600, 600, 600))
    opened = threading.Event()

    async def held(request):
        await until(lambda: request.query["q"] == "quick" or opened.is_set())
        return await answers("https://a.example/")(request)

    retried, waiting = serve(in_turn(503, 200)), serve(replies())
    async with client_of(serve(held), fetch=ALLOW) as client, serving(client) as url:
        for query, receiver in (("quick", retried), ("slow", waiting)):
            async with aiohttp.request(
                "GET", f"{url}/v1/search?q={query}&callback_url={receiver.url}"
            ) as reply:
                assert reply.status == 202
        await until(lambda: retried.seen)
        asyncio.get_running_loop().call_later(0.05, opened.set)
    assert (len(retried.seen), len(waiting.seen)) == (2, 1)
    assert json.loads(waiting.seen[0].body)["results"]


def test_a_function_keeps_time_for_the_delivery_and_leaves_nothing_running(upstream, serve, monkeypatch):
    monkeypatch.setenv("SEARXNG_URL", serve(hangs).url)
    monkeypatch.setenv("OUTRIDER_FETCH__ALLOW", "127.0.0.1")
    receiver, context = serve(hangs), SimpleNamespace(get_remaining_time_in_millis=lambda: 300)
    with cold_lambda() as handler:
        reply = handler({"query": "a", "callback_url": receiver.url, "reference": "r"}, context)
    assert (reply["delivered"], reply["reference"]) == (False, "r")
    assert " 150 ms" in reply["error"]["message"]
    assert json.loads(receiver.seen[0].body)["error"]["code"] == "deadline_exceeded"


def test_a_reference_that_reads_as_no_value_is_echoed_all_the_same(api):
    for reference in ("none", "NULL", " ", 0, False, []):
        assert api("/v1/search", {"query": "a", "reference": reference}).json["reference"] == reference
