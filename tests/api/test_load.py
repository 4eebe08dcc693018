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
from outrider.api.limits import in_time
from tests.support.doors import client_of, listening, request

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other kernels are not asked")
TARGETS = ["/v1/search?q=a", "/v1/fetch?url={}"]
SETTINGS = {"public": True, "fetch": {"allow": "127.0.0.1"}}


@linux_only
@pytest.mark.parametrize("target", TARGETS)
async def test_a_request_is_timed_from_its_arrival(upstream, target):
    async with client_of(upstream, **SETTINGS) as client, listening(server.create_app(client)) as url:
        with socket.create_connection(("127.0.0.1", urlsplit(url).port)) as caller:
            caller.sendall(f"GET {target.format(upstream.url)} HTTP/1.0\r\n\r\n".encode())
            time.sleep(0.25)
            with caller.makefile("rb") as reply:
                body = (await asyncio.to_thread(reply.read)).partition(b"\r\n\r\n")[2]
    assert json.loads(body)["elapsed_ms"] >= 200


async def test_a_long_wait_leaves_half_of_the_deadline(upstream):
    async with client_of(upstream) as client:
        work = client.parse_search({"query": "a", "deadline_ms": 1000})
    assert in_time(work, request("/", waited_ms=60_000)).waited_ms == 500


async def test_a_wait_does_not_keep_a_search_from_the_cache(upstream):
    async with client_of(upstream, public=True) as client:
        for waited_ms in 0, 30:
            assert (await Handler(client)(request("/v1/search?q=a", waited_ms=waited_ms))).status == 200
    assert len(upstream.seen) == 1


@linux_only
async def test_a_hosts_unix_socket_is_served(upstream):
    address = f"\0outrider-test-{upstream.port}"
    async with client_of(upstream, public=True) as client:
        runner = web.AppRunner(server.create_app(client))
        await runner.setup()
        await web.UnixSite(runner, address).start()
        async with aiohttp.ClientSession(connector=aiohttp.UnixConnector(address)) as session:
            status = (await session.get("http://localhost/v1/search?q=a")).status
        await runner.cleanup()
    assert status == 200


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


HOLES = """
import time, psutil
from outrider.cli import tuning

tuning._TRIM_EVERY_S = 0.01
tuning.tune_process()
blocks = [b"x" * 100_000 for _ in range(1000)]
full = psutil.Process().memory_info().rss
blocks = blocks[9::10]
while psutil.Process().memory_info().rss > full - 50e6:
    time.sleep(0.01)
"""


@linux_only
def test_holes_in_the_heap_are_given_back():
    assert subprocess.run([sys.executable, "-c", HOLES], timeout=20).returncode == 0
