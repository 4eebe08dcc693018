"""Runs async work for callers that block."""

from __future__ import annotations

import asyncio
import contextlib
import os
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import CancelledError
from queue import SimpleQueue
from typing import Any, TypeVar

from outrider.support.loops import new_loop

T = TypeVar("T")


class LoopThread:
    """A loop that keeps running, so that threads can share it and losing calls can finish.

    It starts at first need, and again after `stop` or a fork. It awaits `close` as it stops.
    """

    def __init__(self, close: Callable[[], Coroutine[Any, Any, object]]) -> None:
        self._close, self._lock = close, threading.Lock()
        self._thread: _Thread | None = None

    def run(self, work: Coroutine[Any, Any, T]) -> T:
        # Not `run_coroutine_threadsafe`, whose future would add a twentieth to a search.
        started: list[asyncio.Task[T]] = []
        ended: SimpleQueue[asyncio.Task[T]] = SimpleQueue()

        def start() -> None:
            started.append(asyncio.create_task(work))
            started[0].add_done_callback(ended.put)

        # Under the lock, so that the loop cannot end without having seen the call.
        with self._lock:
            if not ((thread := self._thread) and thread.is_open):
                thread = self._thread = _Thread(self._close, self._lock)
                thread.start()
            if threading.get_ident() == thread.ident:
                work.close()
                raise RuntimeError("a blocking call cannot be made from one of its client's own callbacks")
            thread.loop.call_soon_threadsafe(start)
        try:
            task = ended.get()
        except BaseException:
            # After Ctrl-C, the call must not go on unseen.
            thread.call(lambda: started[0].cancel())
            raise
        if task.cancelled():
            # The loop has been stopped. Blocking code would not catch asyncio's own error.
            raise CancelledError
        return task.result()

    def forget(self, work: Callable[[], Coroutine[Any, Any, object]]) -> None:
        """Starts it if the loop is running, and does not wait: a collector may call this on any thread."""
        if (thread := self._thread) and thread.is_open:
            thread.call(lambda: asyncio.create_task(work()))

    def stop(self) -> None:
        with self._lock:
            thread, self._thread = self._thread, None
        if thread and thread.is_open:
            thread.call(thread.stopping.cancel)
            if threading.current_thread() is not thread:
                thread.join()


class _Thread(threading.Thread):
    def __init__(self, close: Callable[[], Coroutine[Any, Any, object]], lock: threading.Lock) -> None:
        super().__init__(name="outrider", daemon=True)
        self._close, self._lock, self.loop = close, lock, new_loop()
        self._serves: int | None = os.getpid()
        self.stopping = self.loop.create_future()

    @property
    def is_open(self) -> bool:
        """False once it is ending, and in a forked child, which has none of its parent's threads."""
        return self._serves == os.getpid()

    def call(self, callback: Callable[[], object]) -> None:
        """Unless the loop has been closed."""
        with contextlib.suppress(RuntimeError):
            self.loop.call_soon_threadsafe(callback)

    def run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self.loop) as runner:
            # A caller's callback can end the loop too, as by `sys.exit`.
            try:
                runner.run(asyncio.wait([self.stopping]))
            finally:
                with self._lock:
                    self._serves = None
            runner.run(self._close())
