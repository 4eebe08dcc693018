"""One way to make an HTTP request through each door, and `outrider serve` as a real process."""

import asyncio
import base64
import contextlib
import json
import os
import re
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from unittest import mock
from urllib.parse import parse_qsl

import aiohttp
from aiohttp import web
from yarl import URL

from outrider import Client, Settings, asgi, aws, server
from outrider.api.messages import HttpRequest
from outrider.support.tasks import cancel

TOKEN = "a-token-for-tests"
BEARER = {"Authorization": f"Bearer {TOKEN}"}
LAMBDA_SHAPES = ("url", "rest", "alb")
DOORS = ("aiohttp", "asgi", *LAMBDA_SHAPES)


@dataclass
class Reply:
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def error(self):
        return self.status, self.json["error"]["code"]

    @property
    def message(self):
        return self.json["error"]["message"]


class Door:
    """`door(target, body)` posts if there is a body, and shows the token unless given other headers."""

    def __init__(self, send):
        self._send = send

    def __call__(self, target, body=None, *, headers=BEARER, method=None):
        if body is not None and not isinstance(body, bytes):
            body, headers = json.dumps(body).encode(), {"Content-Type": "application/json", **headers}
        return self._send(method or ("GET" if body is None else "POST"), target, headers, body or b"")


@contextlib.contextmanager
def open_door(name):
    """Its settings come from the environment."""
    if name in LAMBDA_SHAPES:
        with cold_lambda():
            yield Door(lambda *request: from_envelope(aws.handler(http_event(name, *request))))
        return
    with asyncio.Runner() as loop:
        stack = contextlib.AsyncExitStack()
        client = loop.run(stack.enter_async_context(Client()))
        send = asgi_caller(asgi.create_app(client)) if name == "asgi" else loop.run(_aiohttp(client, stack))
        try:
            yield Door(lambda *request: loop.run(send(*request)))
        finally:
            loop.run(stack.aclose())


@contextlib.contextmanager
def cold_lambda():
    """The handler starts afresh, and what it would do at exit is done on leaving."""
    with contextlib.ExitStack() as stack:
        for made in aws._function, aws._loop:
            made.cache_clear()
            stack.callback(made.cache_clear)
        stack.enter_context(mock.patch.object(aws, "atexit", mock.Mock(register=stack.callback)))
        yield aws.handler


def http_event(shape, method, target, headers=BEARER, body=b""):
    path, _, query = target.partition("?")
    event = {"body": base64.b64encode(body).decode(), "isBase64Encoded": True}
    if shape == "url":
        about = {"http": {"method": method}, "stage": "$default", "domainName": "a.lambda-url.test"}
        return event | {
            "version": "2.0", "requestContext": about, "rawPath": path, "rawQueryString": query,
            "headers": {name.lower(): value for name, value in headers.items()},
        }  # fmt: skip
    if shape == "rest":
        about = {"stage": "prod", "path": "/prod" + path}
        pairs = parse_qsl(query, keep_blank_values=True, errors="surrogateescape")
    else:
        about = {"elb": {"targetGroupArn": "arn"}}
        pairs = [pair.partition("=")[::2] for pair in query.split("&") if pair]
    values = {}
    for name, value in pairs:
        values.setdefault(name, []).append(value)
    return event | {
        "requestContext": about, "httpMethod": method, "path": path,
        "multiValueQueryStringParameters": values or None,
        "multiValueHeaders": {name: [value] for name, value in headers.items()},
    }  # fmt: skip


def from_envelope(envelope):
    headers = envelope.get("headers") or {name: one for name, (one,) in envelope["multiValueHeaders"].items()}
    return Reply(envelope["statusCode"], headers, envelope["body"].encode())


def asgi_scope(method, target, headers=BEARER, **more):
    path, _, query = target.partition("?")
    encoded = [(name.lower().encode(), value.encode()) for name, value in headers.items()]
    return {
        "type": "http",
        "method": method,
        "path": path,
        "query_string": query.encode(),
        "headers": encoded,
    } | more


def asgi_caller(app):
    async def call(method, target, headers=BEARER, body=b"", **scope):
        inbox, sent = asyncio.Queue(), []
        inbox.put_nowait({"type": "http.request", "body": body[:5], "more_body": True})
        inbox.put_nowait({"type": "http.request", "body": body[5:]})

        async def send(message):
            sent.append(message)

        await app(asgi_scope(method, target, headers, **scope), inbox.get, send)
        start, *parts = sent
        named = {name.decode(): value.decode() for name, value in start["headers"]}
        return Reply(start["status"], named, b"".join(part["body"] for part in parts))

    return call


async def _aiohttp(client, stack):
    url = await stack.enter_async_context(listening(server.create_app(client)))
    session = await stack.enter_async_context(aiohttp.ClientSession(skip_auto_headers=["Content-Type"]))

    async def call(method, target, headers, body):
        address = URL(url + target, encoded=True)
        async with session.request(method, address, headers=headers, data=body or None) as response:
            named = {name.lower(): value for name, value in response.headers.items()}
            return Reply(response.status, named, await response.read())

    return call


@contextlib.asynccontextmanager
async def listening(app):
    runner = web.AppRunner(app, handler_cancellation=True, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


@contextlib.asynccontextmanager
async def serving(client):
    """The server of `outrider serve`, on this loop."""
    url = asyncio.get_running_loop().create_future()
    task = asyncio.create_task(server.serve(client, "127.0.0.1", 0, Path(os.devnull), url.set_result))
    try:
        yield await url
    finally:
        await cancel([task])


def client_of(upstream, **settings):
    return Client(Settings.from_dict({"engines": {"searxng": {"url": upstream.url}}, **settings}))


def request(target, headers=(), method="GET", body=b"", **fields):
    path, _, query = target.partition("?")
    return HttpRequest(
        method, path, query, {name.lower(): value for name, value in dict(headers).items()}, body, **fields
    )


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.005)


def wait_until(condition):
    give_up = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < give_up
        time.sleep(0.01)
    return result


@dataclass
class Served:
    url: str
    process: subprocess.Popen
    log: Path


@contextlib.contextmanager
def running(command, folder, environment, *, ready=r"http://127\.0\.0\.1:\d+", cwd=None):
    """A server process, once its output matches `ready`, which is taken for its URL."""
    log = Path(folder, "server.log")
    with log.open("wb") as output:
        process = subprocess.Popen(
            command, env={**os.environ, **environment}, stdout=output, stderr=output, cwd=cwd
        )

    def announced():
        assert process.poll() is None, log.read_text("utf-8")
        return re.search(ready, log.read_text("utf-8"))

    try:
        yield Served(wait_until(announced)[0], process, log)
    finally:
        process.terminate()
        try:
            process.wait(30)
        finally:
            process.kill()
            process.wait()


def outrider_serve(folder, *options, **environment):
    return running([sys.executable, "-m", "outrider", "serve", "--port", "0", *options], folder, environment)
