"""What keeps a loaded server within its deadlines and its memory."""

import asyncio
import gc
import json
import socket
import subprocess
import sys
import time
import tracemalloc
from urllib.parse import urlsplit

import aiohttp
import pytest
from aiohttp import web

from outrider import server
from outrider.api.handler import Handler
from tests.support.doors import client_of, listening, request, serving, until

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other kernels are not asked")
TARGETS = ["/v1/search?q=a", "/v1/fetch?url={}"]
SETTINGS = {"public": True, "fetch": {"allow": "127.0.0.1"}}


@pytest.fixture
def waits(monkeypatch):
    """Of each request that reaches the handler."""
    seen, handle = [], Handler.__call__
    monkeypatch.setattr(Handler, "__call__", lambda self, it: seen.append(it.waited_ms) or handle(self, it))
    return seen


async def stalled(url, *targets):
    """Sends the requests together, holds the loop up, and returns the last reply."""
    heads = [f"GET {target} HTTP/1.1\r\nHost: localhost\r\n" for target in targets]
    with socket.create_connection(("127.0.0.1", urlsplit(url).port)) as caller:
        caller.sendall(("\r\n".join(heads) + "Connection: close\r\n\r\n").encode())
        time.sleep(0.25)
        with caller.makefile("rb") as replies:
            return json.loads((await asyncio.to_thread(replies.read)).rpartition(b"\r\n\r\n")[2])


@linux_only
@pytest.mark.parametrize("target", TARGETS)
async def test_a_request_is_timed_from_its_arrival(upstream, target):
    async with client_of(upstream, **SETTINGS) as client, serving(client) as url:
        assert (await stalled(url, target.format(upstream.url)))["elapsed_ms"] >= 200


@linux_only
async def test_a_pipelined_request_is_not_charged_for_the_one_before(upstream, waits):
    async with client_of(upstream) as client, serving(client) as url:
        await stalled(url, "/v1/search?q=a", "/v1/search?q=b")
    assert waits[1] < waits[0]


async def test_a_hosts_own_time_is_not_charged(upstream, waits):
    async with client_of(upstream, public=True) as client, listening(server.create_app(client)) as url:
        await stalled(url, "/v1/search?q=a")
    assert waits == [0]


async def test_a_long_wait_leaves_half_of_the_deadline(upstream):
    async with client_of(upstream, public=True) as client:
        response = await Handler(client)(request("/v1/search?q=a&deadline_ms=10000", waited_ms=60_000))
    assert 5000 <= response.value["elapsed_ms"] < 10_000


async def test_a_wait_does_not_keep_a_search_from_the_cache(upstream):
    async with client_of(upstream, public=True) as client:
        for waited_ms in 0, 30:
            assert (await Handler(client)(request("/v1/search?q=a", waited_ms=waited_ms))).status == 200
    assert len(upstream.seen) == 1


@pytest.mark.parametrize("target", TARGETS)
async def test_a_reply_that_was_cut_off_is_freed_without_the_collector(serve, target):
    part = b"%PDF-1.4" + bytes(100_000)

    async def cut_off(incoming):
        response = web.StreamResponse(headers={"Content-Length": "3000000"})
        await response.prepare(incoming)
        await response.write(part)
        incoming.transport.close()
        return response

    site = serve(cut_off)
    async with client_of(site, **SETTINGS) as client:
        await Handler(client)(request(target.format(site.url)))
        gc.disable()
        tracemalloc.start()
        try:
            assert (await Handler(client)(request(target.format(site.url)))).status == 502
            await asyncio.sleep(0.01)
            before = tracemalloc.get_traced_memory()[0]
            gc.collect(0)
            assert before - tracemalloc.get_traced_memory()[0] < 50_000
        finally:
            tracemalloc.stop()
            gc.enable()


async def test_a_closed_connection_is_freed_without_the_collector(upstream):
    def handlers():
        return sum(isinstance(each, web.RequestHandler) for each in gc.get_objects())

    async with client_of(upstream) as client, serving(client) as url:
        gc.collect()
        gc.disable()
        try:
            before = handlers()
            async with aiohttp.ClientSession() as session, session.get(f"{url}/healthz"):
                assert handlers() == before + 1
            await until(lambda: handlers() == before)
        finally:
            gc.enable()


HOLES = """
import time, psutil
from outrider.cli import tuning
from outrider.net.connector import Connector

tuning._TRIM_EVERY_S = 0.01
tuning.tune_process()
assert Connector.paced
blocks = [b"x" * 100_000 for _ in range(1000)]
full = psutil.Process().memory_info().rss
blocks = blocks[9::10]
while psutil.Process().memory_info().rss > full - 50e6:
    time.sleep(0.01)
"""


@linux_only
def test_a_tuned_process_paces_handshakes_and_gives_back_holes_in_its_heap():
    assert subprocess.run([sys.executable, "-c", HOLES], timeout=20).returncode == 0
