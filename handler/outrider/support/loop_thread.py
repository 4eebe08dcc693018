"""Runs async work for callers that block."""

from __future__ import annotations

import asyncio
import contextlib
import os
import threading
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import CancelledError
from queue import SimpleQueue
from typing import Any, TypeVar

from outrider.support.loops import new_loop

T = TypeVar("T")


class LoopThread:
    """A loop that keeps running, since entering one for each call costs more than handing the call over.

    It starts at first need, and again after `stop` or a fork. It awaits `close` as it stops.
    """

    def __init__(self, close: Callable[[], Awaitable[object]]) -> None:
        self._close, self._lock = close, threading.Lock()
        self._thread: _Thread | None = None

    def run(self, work: Coroutine[Any, Any, T]) -> T:
        thread = self._started()
        if threading.get_ident() == thread.ident:
            work.close()
            raise RuntimeError("a blocking call cannot be made from one of its client's own callbacks")
        # Not `run_coroutine_threadsafe`, whose future would add a twentieth to a search.
        started: list[asyncio.Task[T]] = []
        ended: SimpleQueue[asyncio.Task[T]] = SimpleQueue()

        def start() -> None:
            started.append(thread.loop.create_task(work))
            started[0].add_done_callback(ended.put)

        thread.loop.call_soon_threadsafe(start)
        try:
            task = ended.get()
        except BaseException:
            # After Ctrl-C, the call must not go on unseen.
            thread.call(lambda: started[0].cancel())
            raise
        if task.cancelled():
            # Another thread has stopped us. Blocking code would not catch asyncio's own error.
            raise CancelledError
        return task.result()

    def forget(self, work: Callable[[], Coroutine[Any, Any, object]]) -> None:
        """Starts it if the loop is running, and does not wait: a collector may call this on any thread."""
        if (thread := self._thread) and thread.is_ours:
            thread.call(lambda: thread.loop.create_task(work()))

    def stop(self) -> None:
        with self._lock:
            thread, self._thread = self._thread, None
        if thread and thread.is_ours:
            thread.call(thread.stopping.cancel)
            if threading.current_thread() is not thread:
                thread.join()

    def _started(self) -> _Thread:
        with self._lock:
            if self._thread is None or not self._thread.is_ours:
                self._thread = _Thread(self._close)
                self._thread.start()
            return self._thread


class _Thread(threading.Thread):
    def __init__(self, close: Callable[[], Awaitable[object]]) -> None:
        super().__init__(name="outrider", daemon=True)
        self._close, self._pid, self.loop = close, os.getpid(), new_loop()
        self.stopping = self.loop.create_future()

    @property
    def is_ours(self) -> bool:
        """A forked child has none of its parent's threads."""
        return self._pid == os.getpid()

    def call(self, callback: Callable[[], object]) -> None:
        """Unless the loop has been closed."""
        with contextlib.suppress(RuntimeError):
            self.loop.call_soon_threadsafe(callback)

    def run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self.loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        await asyncio.wait([self.stopping])
        await self._close()
