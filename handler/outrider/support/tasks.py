"""Helpers for asyncio tasks."""

import asyncio
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from typing import Any, TypeVar

T = TypeVar("T")


async def cancel(tasks: Iterable[asyncio.Task[Any]]) -> None:
    if pending := [task for task in tasks if not task.done()]:
        for task in pending:
            task.cancel()
        await asyncio.wait(pending)


async def in_thread(work: Callable[..., T], *arguments: Any) -> T:
    """Runs blocking work that a deadline can walk away from.

    On the loop's executor, work that is stuck would hold up `asyncio.run` and the exit of the process, and
    starve the host's own work.
    """
    result: Future[T] = Future()
    result.set_running_or_notify_cancel()

    def run() -> None:
        try:
            result.set_result(work(*arguments))
        except Exception as error:
            result.set_exception(error)

    threading.Thread(target=run, name="outrider", daemon=True).start()
    return await asyncio.wrap_future(result)
