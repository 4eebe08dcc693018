"""The private names of aiohttp that net/connector.py leans on. If one moves, it fails silently there."""

import contextlib
import inspect

import aiohttp

from outrider.net.connector import Connector, middlewares_of, new_session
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
