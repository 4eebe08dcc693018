import json
import re
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import Mock

import aiohttp
import aioresponses
import pytest
from yarl import URL

from outrider import Client, OutriderError, Settings
from outrider.engines import BUILT_IN
from tests.support.vendors import SPARE
from tests.support.web import Loopback, answers


class Sent(NamedTuple):
    method: str
    address: str
    params: dict
    headers: dict
    json: dict | None


class _Response(aiohttp.ClientResponse):
    """aioresponses 0.7.9 does not pass the writer that aiohttp 3.14 requires."""

    def __init__(self, *args, **options):
        super().__init__(*args, **{"stream_writer": SimpleNamespace(output_size=0), **options})


@pytest.fixture
def internet(monkeypatch):
    """`internet(reply_to)` answers every address without a connection, and returns the list of requests."""
    monkeypatch.setattr(aioresponses.core, "ClientResponse", _Response)
    # Its own reader cannot be paused, which aiohttp asks for when a body is large.
    monkeypatch.setattr(
        aioresponses.core,
        "stream_reader_factory",
        lambda loop: aiohttp.StreamReader(Mock(), 2**16, loop=loop),
    )

    def start(reply_to):
        sent = []

        def answer(url, *, data, headers, **_):
            body = json.loads(data) if headers.get("Content-Type") == "application/json" else None
            address = str(URL(url).with_query(None))
            sent.append(Sent("POST" if data else "GET", address, dict(url.query), headers, body))
            reply = reply_to(sent[-1]) if callable(reply_to) else reply_to
            return aioresponses.CallbackResult(
                status=reply.status, body=reply.body, content_type=reply.content_type, headers=reply.headers
            )

        for method in ("GET", "POST"):
            mocked.add(re.compile(".*"), method, callback=answer, repeat=True)
        return sent

    # Left alone, it parses and rebuilds each address, which would hide what was really sent.
    monkeypatch.setattr(aioresponses.core, "normalize_url", URL)
    with aioresponses.aioresponses() as mocked:
        yield start


@pytest.fixture(scope="module")
def stage():
    """One server for the module. It plays a healthy SearXNG under /spare, and `reply` elsewhere."""

    async def handler(request):
        return await (answers(SPARE) if request.path.startswith("/spare") else server.reply.handler)(request)

    server = Loopback(handler)
    yield server
    server.close()


@pytest.fixture
def vendor(stage):
    def play(reply):
        stage.reply = reply
        stage.seen.clear()
        return stage

    return play


@pytest.fixture
def ask():
    """Searches one channel through a real client. Returns the reply, or the error, with its attempts."""

    async def search(channel, url=None, *, table=None, **options):
        url = url or (channel.address if BUILT_IN[channel.engine].url_variables else None)
        engines = {channel.engine: channel.table(url) | (table or {})}
        async with Client(Settings.from_dict({"plan": channel.engine, "engines": engines})) as web:
            try:
                return await web.search(**channel.search | options)
            except OutriderError as error:
                return error

    return search
