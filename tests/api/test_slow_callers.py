"""Callers that are slow to send or to read, and a log that nobody reads."""

import asyncio
import contextlib
import json
import os
import socket
from urllib.parse import urlsplit

import aiohttp
import pytest

from outrider import asgi, server
from outrider.api import backlog, messages, visit
from outrider.api.handler import Handler
from outrider.cli import log
from tests.support.doors import BEARER, TOKEN, asgi_scope, client_of, listening, request, serving, until
from tests.support.web import replies

AUTHORIZATION = f"Authorization: Bearer {TOKEN}"
SIGNATURE = "X-Hub-Signature-256: sha256=unproven"
# Two of these are more than the kernel will buffer.
LONG_TEXT = "🦦" * 1_000_000


def head(*lines, target="/v1/search", method="POST"):
    return "\r\n".join([f"{method} {target} HTTP/1.1", "Host: localhost", *lines, "", ""]).encode()


class Caller:
    """A bare socket, which reads only when it is told to."""

    def __init__(self, url):
        self.socket = socket.socket()
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 16_384)
        self.socket.connect(("127.0.0.1", urlsplit(url).port))
        self.socket.setblocking(False)

    async def send(self, data):
        with contextlib.suppress(ConnectionError):
            await asyncio.get_running_loop().sock_sendall(self.socket, data)

    async def read(self):
        async with asyncio.timeout(10):
            with contextlib.suppress(ConnectionError):
                return await asyncio.get_running_loop().sock_recv(self.socket, 1_000_000)
        return b""

    async def status(self):
        return int((await self.read()).split()[1])

    async def read_to_the_end(self):
        size = 0
        while data := await self.read():
            size += len(data)
        return size


@pytest.fixture
async def start(upstream, monkeypatch):
    """`await start(**settings)` gives a way to call the server, with the server's `load` and `url` on it."""
    handlers = []

    class Watched(Handler):
        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            handlers.append(self)

    monkeypatch.setattr(server, "Handler", Watched)
    async with contextlib.AsyncExitStack() as stack:

        async def start(*, embedded=False, **settings):
            client = client_of(upstream, token=TOKEN, fetch={"allow": "127.0.0.1"}, **settings)
            await stack.enter_async_context(client)
            door = listening(server.create_app(client)) if embedded else serving(client)
            url = await stack.enter_async_context(door)

            async def call(data=b""):
                caller = Caller(url)
                stack.callback(caller.socket.close)
                await caller.send(data)
                return caller

            call.url, call.load = url, handlers[-1].load
            return call

        yield start


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(messages, "PEER_TIMEOUT_S", 0.05)


@pytest.fixture
def long_fetch(serve):
    site = serve(replies(body=LONG_TEXT, content_type="text/plain; charset=utf-8"))
    return f"/v1/fetch?urls={site.url}/1,{site.url}/2&max_chars=1000000"


async def is_served(url):
    async with aiohttp.request("POST", f"{url}/v1/search", json={"query": "a"}, headers=BEARER) as response:
        return response.status == 200


@pytest.mark.parametrize("embedded", [False, True])
async def test_a_refusal_does_not_wait_for_the_body(start, embedded):
    call = await start(embedded=embedded, max_in_flight=1, webhook_secret="a-secret")
    assert await (await call(head("Content-Length: 9"))).status() == 401
    assert await (await call(head("Content-Length: 9", AUTHORIZATION, target="/absent"))).status() == 404
    assert await (await call(head("Content-Length: 1000001", AUTHORIZATION))).status() == 413
    await call(head("Content-Length: 9", AUTHORIZATION))
    await until(lambda: call.load.in_flight)
    assert await (await call(head("Content-Length: 9", AUTHORIZATION))).status() == 503


async def test_asgi_reads_no_body_of_a_stranger_and_not_all_of_an_endless_one(upstream):
    parts, sent = [], asyncio.Queue()

    async def receive():
        parts.append(bytes(100_000))
        return {"type": "http.request", "body": parts[-1], "more_body": True}

    async with client_of(upstream, token=TOKEN) as client:
        for headers, status, read in (({}, 401, 0), (BEARER, 413, 11)):
            await asgi.create_app(client)(asgi_scope("POST", "/v1/search", headers), receive, sent.put)
            assert (sent.get_nowait()["status"], len(parts)) == (status, read)
            sent.get_nowait()


async def test_a_body_that_never_ends_is_408(start, upstream, impatient):
    call = await start(embedded=True)
    assert await (await call(head("Content-Length: 9", AUTHORIZATION) + b"{")).status() == 408
    assert (call.load.in_flight, call.load.backlog.size) == (0, 0)
    sent = asyncio.Queue()
    async with client_of(upstream, token=TOKEN) as client:
        await asgi.create_app(client)(asgi_scope("POST", "/v1/search"), asyncio.Queue().get, sent.put)
    assert sent.get_nowait()["status"] == 408


@pytest.mark.parametrize("embedded", [False, True])
async def test_unproven_bodies_take_no_place_and_bounded_memory(start, monkeypatch, embedded):
    monkeypatch.setattr(backlog, "MAX_BYTES", 300_000)
    call = await start(embedded=embedded, max_in_flight=1, webhook_secret="a-secret")
    first = await call(head("Content-Length: 1000000", SIGNATURE) + bytes(90_000))
    await until(lambda: call.load.backlog.size > 90_000)
    for _ in range(10):
        await call(head("Content-Length: 1000000", SIGNATURE) + bytes(90_000))
        await asyncio.sleep(0.002)
        assert call.load.backlog.size <= 300_000
    assert await first.status() == 408
    assert await is_served(call.url)


async def test_unfinished_heads_take_bounded_memory(start, monkeypatch):
    monkeypatch.setattr(backlog, "MAX_BYTES", 300_000)
    call = await start()
    unfinished = head(*(f"X-{number}: {'a' * 8000}" for number in range(12)))[:-2]
    # Some hide it behind a whole request.
    callers = [await call(before + unfinished) for before in [head(target="/healthz", method="GET"), b""] * 5]
    await callers[0].read_to_the_end()
    await callers[1].read_to_the_end()
    assert call.load.backlog.size <= 300_000
    assert await is_served(call.url)


async def test_silent_connections_are_bounded_and_the_oldest_go(start, monkeypatch):
    monkeypatch.setattr(backlog, "MAX_BYTES", 80_000)
    call = await start()
    oldest = await call()
    await until(lambda: call.load.backlog.size)
    await asyncio.sleep(0.01)
    for _ in range(12):
        await call()
    assert await oldest.read() == b""
    assert await is_served(call.url)


async def test_a_head_must_end_in_time_but_an_idle_connection_may_stay(start, impatient):
    call, probe = await start(), head(target="/healthz", method="GET")
    idle = await call(probe)
    assert await idle.status() == 200
    for sent in (b"", probe[:-2], probe + probe[:-2] + b"X: " + b"a" * 8100):
        await (await call(sent)).read_to_the_end()
    await idle.send(probe)
    assert await idle.status() == 200
    await idle.send(probe[:-2])
    assert await idle.read() == b""
    await until(lambda: not call.load.backlog.size)


@pytest.mark.parametrize("embedded", [False, True])
async def test_an_unread_reply_keeps_its_place_until_it_is_given_up(start, long_fetch, monkeypatch, embedded):
    call = await start(embedded=embedded, max_in_flight=1)
    patient = await call(head(AUTHORIZATION, "Connection: close", target=long_fetch, method="GET"))
    await until(lambda: call.load.unsent_bytes)
    assert not await is_served(call.url)
    assert await patient.read_to_the_end() > 8_000_000

    monkeypatch.setattr(messages, "PEER_TIMEOUT_S", 0.05)
    stalled = await call(head(AUTHORIZATION, target=long_fetch, method="GET"))
    await until(lambda: call.load.recorder.requests["/v1/fetch", 499])
    assert await stalled.read_to_the_end() < 8_000_000
    assert (call.load.in_flight, call.load.unsent_bytes) == (0, 0)


async def test_asgi_gives_up_sooner_on_a_reader_when_much_is_unsent(upstream, long_fetch, monkeypatch):
    monkeypatch.setattr(visit, "MAX_UNSENT_BYTES", 1_000_000)
    monkeypatch.setattr(visit, "SHORT_TIMEOUT_S", 0.01)
    inbox, sent = asyncio.Queue(), asyncio.Queue(3)
    inbox.put_nowait({"type": "http.request"})
    async with client_of(upstream, token=TOKEN, fetch={"allow": "127.0.0.1"}) as client, asyncio.timeout(10):
        await asgi.create_app(client)(asgi_scope("GET", long_fetch), inbox.get, sent.put)
    assert sent.get_nowait()["status"] == 200
    assert [sent.get_nowait()["more_body"] for _ in range(2)] == [True, True]


def test_a_long_reply_arrives_whole(enter, name, serve):
    site = serve(replies(body="茶" * 100_000, content_type="text/plain; charset=utf-8"))
    reply = enter(name, fetch__allow="127.0.0.1")(f"/v1/fetch?url={site.url}&max_chars=100000")
    assert reply.json["content"] == "茶" * 100_000
    assert int(reply.headers.get("content-length", len(reply.body))) == len(reply.body)


async def test_a_length_in_thousands_of_digits_is_413(upstream):
    async with client_of(upstream, public=True) as client:
        asked = request("/v1/search", {"Content-Length": "9" * 5000}, "POST", receive=asyncio.Queue().get)
        assert (await Handler(client)(asked)).status == 413


def test_a_log_that_nobody_reads_drops_lines_and_says_how_many(monkeypatch):
    monkeypatch.setattr(log, "_MOST_WAITING", 100)
    reading, writing = os.pipe()
    with open(reading, "rb") as reader, log.DroppingStream(writing) as stream:
        for number in range(5000):
            stream.write(json.dumps({"number": number, "padding": "a" * 1000}) + "\n")
        written = dropped = 0
        while written + dropped < 5000:
            line = json.loads(reader.readline())
            written, dropped = written + ("number" in line), dropped + line.get("dropped_log_lines", 0)
    os.close(writing)
    assert written + dropped == 5000
    assert 100 <= written < 1000
