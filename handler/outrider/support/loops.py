"""Resources that belong to one event loop, and the loops that Outrider owns."""

from __future__ import annotations

import asyncio
import os
import sys
import weakref
from collections.abc import AsyncGenerator, Awaitable, Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")

# uvloop's timers are exact to a millisecond, and can fire that much early.
TICK_S = 0.001
# Another thread's loop may stop before it gets to our request.
_OTHER_LOOP_PATIENCE_S = 10


def new_loop() -> asyncio.AbstractEventLoop:
    """A loop for the command, the server or a blocking client. No policy is installed."""
    try:
        import uvloop
    except ModuleNotFoundError:
        # On Windows, and in a cloud function's build.
        return asyncio.new_event_loop()
    loop = uvloop.new_event_loop()
    loop.set_exception_handler(_report)
    return loop


def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    # uvloop can write to a TLS connection that has just closed, and then prints its own fault.
    if not (
        context["message"] == "Fatal error on SSL protocol"
        and isinstance(context.get("exception"), RuntimeError)
    ):
        loop.default_exception_handler(context)


class PerLoop(Generic[T]):
    """One resource for each running loop, made at first use.

    Each is held by an async generator, because `asyncio.run` finalises those before it closes its
    loop: the last moment at which that loop's sockets can be closed.
    """

    def __init__(self, make: Callable[[], T], close: Callable[[T], Awaitable[object]]) -> None:
        self._make = make
        self._close = close
        self._held: dict[asyncio.AbstractEventLoop, tuple[T, AsyncGenerator[None]]] = {}
        _every.add(self)

    async def get(self) -> T:
        loop = asyncio.get_running_loop()
        if held := self._held.get(loop):
            return held[0]
        resource = self._make()
        holder = self._hold(loop, resource)
        self._held[loop] = resource, holder
        await anext(holder)
        return resource

    async def aclose(self) -> None:
        here = asyncio.get_running_loop()
        for loop, (_, holder) in list(self._held.items()):
            if loop is here:
                await holder.aclose()
            elif loop.is_running():
                closed = asyncio.wrap_future(asyncio.run_coroutine_threadsafe(holder.aclose(), loop))
                await asyncio.wait([closed], timeout=_OTHER_LOOP_PATIENCE_S)

    async def _hold(self, loop: asyncio.AbstractEventLoop, resource: T) -> AsyncGenerator[None]:
        try:
            yield
        finally:
            if self._held.pop(loop, None):
                await self._close(resource)


_every: weakref.WeakSet[PerLoop[Any]] = weakref.WeakSet()
_inherited: list[object] = []


def _disown() -> None:
    """A forked child must neither close nor collect its parent's sockets, and has none of its threads."""
    for each in _every:
        _inherited.append(each._held)
        each._held = {}


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_disown)
