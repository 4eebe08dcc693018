"""MCP over standard input and output: one JSON message a line."""

from __future__ import annotations

import asyncio
import codecs
import contextlib
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Any

import orjson

from outrider.api.dialects.mcp import protocol
from outrider.api.dialects.mcp.protocol import Message, RpcError
from outrider.api.dialects.mcp.tools import Tools
from outrider.api.messages import MAX_BODY_BYTES
from outrider.support.tasks import cancel

if TYPE_CHECKING:
    from outrider.client import Client

# For `cat requests | outrider mcp`, where input ends before the replies are ready.
_LAST_REPLIES_S = 5


def claim_streams() -> tuple[int, int]:
    """Returns descriptors for standard input and output that nothing else in the process can reach.

    What a plug-in, a C library or a child prints then goes to standard error.
    """
    source, sink = os.dup(0), os.dup(1)
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return source, sink


async def serve(client: Client, source: int, sink: int) -> None:
    """Until input ends. Threads do the reading and writing, as not every loop can watch a pipe or file."""
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[bytes | None] = asyncio.Queue()

    def deliver(line: bytes | None) -> None:
        loop.call_soon_threadsafe(lines.put_nowait, line)

    threading.Thread(target=_read_lines, args=(source, deliver), daemon=True).start()
    with ThreadPoolExecutor(1) as writer:
        session = _Session(Tools(client), lambda reply: writer.submit(_write, sink, orjson.dumps(reply)))
        try:
            while (line := await lines.get()) is not None:
                session.receive(line)
            if session.calls:
                await asyncio.wait(session.calls, timeout=_LAST_REPLIES_S)
            session.give_up()
        finally:
            await cancel(session.calls)


class _Session:
    def __init__(self, tools: Tools, send: Callable[[dict[str, Any]], object]) -> None:
        self._tools = tools
        self._send = send
        self.calls: dict[asyncio.Task[None], str | int] = {}

    def receive(self, line: bytes) -> None:
        try:
            message = _parse_line(line)
        except RpcError as error:
            self._send(error.reply())
            return
        if message is None:
            return
        if message.id is not None:
            call = asyncio.create_task(self._answer(message))
            self.calls[call] = message.id
            call.add_done_callback(self.calls.pop)
        elif message.method == "notifications/cancelled":
            for call, id in self.calls.items():
                if id == message.params.get("requestId"):
                    call.cancel()

    def give_up(self) -> None:
        why = f"input ended, and this call had not finished {_LAST_REPLIES_S} s later; keep input open for it"
        for call, id in self.calls.items():
            if not call.cancelling() and call.cancel():
                self._send(RpcError(protocol.INTERNAL_ERROR, why, id=id).reply())

    async def _answer(self, message: Message) -> None:
        try:
            self._send(await protocol.answer(message, self._tools))
        except RpcError as error:
            self._send(error.reply())


def _parse_line(line: bytes) -> Message | None:
    if len(line) > MAX_BODY_BYTES:
        raise RpcError(protocol.INVALID_REQUEST, f"a message may have at most {MAX_BODY_BYTES:,} bytes")
    return protocol.parse(line) if line.strip(codecs.BOM_UTF8 + b" \t\r\n") else None


def _read_lines(source: int, deliver: Callable[[bytes | None], object]) -> None:
    # RuntimeError: the loop has closed, and nobody is left to tell.
    with contextlib.suppress(RuntimeError):
        with contextlib.suppress(OSError), open(source, "rb") as stream:
            while line := stream.readline(MAX_BODY_BYTES + 1):
                deliver(line)
                while len(line) > MAX_BODY_BYTES and not line.endswith(b"\n"):
                    line = stream.readline(MAX_BODY_BYTES + 1)
        deliver(None)


def _write(sink: int, message: bytes) -> None:
    # A client that has gone closes our input too, which is what ends the session.
    with contextlib.suppress(OSError), open(sink, "wb", closefd=False) as stream:
        stream.write(message + b"\n")
