"""The private names of aiohttp that net/connector.py leans on. If one moves, it fails silently there."""

import asyncio
import contextlib
import gzip
import inspect
import random
import socket
import ssl
import threading

import aiohttp
import pytest
import trustme
from aiohttp import web

from outrider.net.connector import Connector, PageConnector, middlewares_of, new_session
from outrider.net.transport import MAX_REPLY_BYTES
from outrider.support.loops import new_loop
from tests.support.pages import head, page
from tests.support.web import answers


async def test_retry_connection_still_switches_off_the_resend(serve):
    async def drops_the_second(request):
        if len(server.seen) == 2:
            request.transport.abort()
        return await answers()(request)

    server = serve(drops_the_second)
    async with aiohttp.ClientSession() as plain:
        assert plain._retry_connection is True
    async with new_session(False) as session:
        for _ in range(2):
            with contextlib.suppress(aiohttp.ClientError):
                await (await session.get(server.url)).read()
    assert len(server.seen) == 2


async def test_asyncio_still_takes_the_size_of_its_reads_from_the_transport(serve):
    async def trickle(request):
        await (response := web.StreamResponse()).prepare(request)
        await asyncio.Event().wait()
        return response

    async with new_session(False) as session, session.get(serve(trickle).url) as response:
        transport = response.connection.transport
        assert transport.max_size == 65_536 < type(transport).max_size


async def test_middlewares_are_still_the_sessions():
    async def middleware(request, send):
        return await send(request)

    async with aiohttp.ClientSession(middlewares=[middleware]) as session:
        assert middlewares_of(session) == (middleware,)


async def test_create_connection_still_opens_each_connection(serve, monkeypatch):
    ours, opened = Connector._create_connection, []
    theirs = inspect.signature(aiohttp.TCPConnector._create_connection)
    assert list(theirs.parameters) == list(inspect.signature(ours).parameters)
    monkeypatch.setattr(Connector, "_create_connection", lambda *given: opened.append(1) or ours(*given))
    async with new_session(False) as session:
        await (await session.get(serve(answers()).url)).read()
    assert opened == [1]


async def test_a_pages_connection_still_pauses_and_resumes_by_our_handler(serve):
    site = serve(page(bytes(1_000_000)))
    async with aiohttp.ClientSession(connector=PageConnector(), read_bufsize=1000) as session:
        response = await session.get(site.url)
        protocol = response.connection.protocol
        assert type(protocol).__module__ == PageConnector.__module__
        async with asyncio.timeout(5):
            while protocol.transport.is_reading():
                await asyncio.sleep(0.001)
            assert len(await response.read()) == 1_000_000


@pytest.mark.parametrize("coding", ["identity", "gzip"])
def test_an_engines_longest_reply_is_whole_though_its_tls_site_closes_at_once(coding):
    authority, tls, trust = (
        trustme.CA(),
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER),
        ssl.create_default_context(),
    )
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.configure_trust(trust)
    body = random.Random(0).randbytes(1000).hex().encode() * (MAX_REPLY_BYTES // 2000)
    sent = gzip.compress(body, 1) if coding == "gzip" else body
    reply = head(b"Content-Encoding: %s" % coding.encode(), b"Transfer-Encoding: chunked")
    pieces = (sent[at : at + 9000] for at in range(0, len(sent), 9000))
    reply += b"".join(b"%x\r\n%s\r\n" % (len(piece), piece) for piece in pieces) + b"0\r\n\r\n"

    def answer():
        with tls.wrap_socket(server.accept()[0], server_side=True) as connection:
            connection.recv(9999)
            connection.sendall(reply)

    async def read_late():
        async with new_session(False) as session:
            response = await session.get(f"https://127.0.0.1:{server.getsockname()[1]}", ssl=trust)
            await asyncio.sleep(0.05)
            return b"".join([chunk async for chunk in response.content.iter_any()])

    with socket.create_server(("127.0.0.1", 0)) as server, asyncio.Runner(loop_factory=new_loop) as runner:
        (site := threading.Thread(target=answer)).start()
        assert len(runner.run(read_late())) == len(body)
        site.join()
