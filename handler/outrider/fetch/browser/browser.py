"""The life of the browser: it starts at first need, is shared, and leaves when idle."""

from __future__ import annotations

import asyncio
import contextlib
import os
import sys
import threading
import time
import weakref
from concurrent.futures import Future
from typing import TYPE_CHECKING, Any

from yarl import URL

from outrider.fetch.browser.chromium import BrowserUnavailable, Chromium
from outrider.fetch.browser.relay import Relay
from outrider.fetch.browser.tab import visit
from outrider.fetch.download import Download
from outrider.fetch.transport import PageTransport
from outrider.support.tasks import cancel

if TYPE_CHECKING:
    from outrider.settings.fetch import FetchSettings


class Browser:
    """One Chromium for all of a client's event loops.

    It is driven from a thread of its own, as Playwright cannot close once `asyncio.run` has cancelled its
    tasks. If the process dies, the pipes to Playwright's driver and to Chromium close, and both exit.
    """

    def __init__(self, settings: FetchSettings, *, may_launch: bool = True) -> None:
        self._settings = settings
        self._may_launch = may_launch
        # A function is frozen after its reply, so it keeps no connection.
        self._idle_s = settings.browser_idle_s if may_launch else 0
        self._lock = threading.RLock()
        self._runs: list[_Run] = []
        _every.add(self)

    async def render(self, url: URL, deadline: float, *, as_shown: bool = True) -> Download:
        """The page once it has settled, or what the site sent if that is not HTML.

        `deadline` is in the running loop's time. Without `as_shown`, the HTML has what is hidden too.
        """
        if not (self._may_launch or self._settings.browser_url):
            raise BrowserUnavailable("a cloud function starts no browser: set fetch.browser_url")
        left = deadline - asyncio.get_running_loop().time()
        with self._lock:
            self._runs = [each for each in self._runs if not each.ended.done()]
            if not self._runs or self._runs[-1].leaving:
                self._runs.append(_Run(self._settings, self._idle_s, self._lock))
            run = self._runs[-1]
            rendering = run.submit(url, time.monotonic() + left, as_shown)
        try:
            async with asyncio.timeout_at(deadline):
                page = await asyncio.wrap_future(rendering)
        except TimeoutError:
            raise TimeoutError("the browser had not finished the page") from None
        if run.leaving:
            await asyncio.wrap_future(run.ended)
        return page

    async def aclose(self) -> None:
        """Returns when Chromium has gone. A later `render` starts another."""
        with self._lock:
            runs = list(self._runs)
            for run in runs:
                run.leave()
        for run in runs:
            await asyncio.wrap_future(run.ended)

    def disown(self) -> None:
        """A forked child has none of its parent's threads, so it starts a browser of its own."""
        for run in self._runs:
            run.disown()
        _inherited.extend(self._runs)
        self._lock, self._runs = threading.RLock(), []


class _Run:
    """A thread, its loop and its Chromium. `submit` and `leave` are called with the lock held."""

    def __init__(self, settings: FetchSettings, idle_s: float, lock: threading.RLock) -> None:
        self._settings = settings
        self._idle_s = idle_s
        self._lock = lock
        self._chromium = Chromium(settings)
        self._transport = PageTransport(settings)
        self._places = asyncio.Semaphore(settings.browser_pages)
        self._visits: set[asyncio.Task[Download]] = set()
        self._wanted = 0
        self._idle_timer: asyncio.TimerHandle | None = None
        self._told_to_leave = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(_report)
        self._drivers = _processes_of(self._loop)
        self.leaving = False
        self.ended: Future[None] = Future()
        self.ended.set_running_or_notify_cancel()
        threading.Thread(target=self._main, name="outrider-browser", daemon=True).start()

    def submit(self, url: URL, deadline: float, as_shown: bool) -> Future[Download]:
        self._wanted += 1
        rendering = asyncio.run_coroutine_threadsafe(self._render(url, deadline, as_shown), self._loop)
        rendering.add_done_callback(self._finished)
        return rendering

    def leave(self) -> None:
        if not self.leaving:
            self.leaving = True
            self._loop.call_soon_threadsafe(self._told_to_leave.set)

    def disown(self) -> None:
        """The driver exits when its input closes, which a copy of that pipe in a child would prevent."""
        for pipe in filter(None, (driver.get_pipe_transport(0) for driver in self._drivers)):
            if not pipe.is_closing() and (
                file := pipe.get_extra_info("pipe") or pipe.get_extra_info("socket")
            ):
                with contextlib.suppress(OSError, ValueError), open(os.devnull, "wb") as nothing:
                    os.dup2(nothing.fileno(), file.fileno(), inheritable=False)

    def _main(self) -> None:
        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(self._stay())
        finally:
            self.ended.set_result(None)

    async def _stay(self) -> None:
        await self._told_to_leave.wait()
        await cancel(self._visits)
        await self._transport.aclose()
        await self._chromium.aclose()

    async def _render(self, url: URL, deadline: float, as_shown: bool) -> Download:
        task = asyncio.current_task()
        assert task
        self._visits.add(task)
        try:
            async with self._places, self._chromium.tab() as tab:
                return await visit(
                    tab, Relay(self._transport, self._settings), url, deadline, as_shown=as_shown
                )
        except asyncio.CancelledError:
            if self.leaving:
                raise BrowserUnavailable("the client was closed") from None
            raise
        finally:
            self._visits.discard(task)

    def _finished(self, _: object) -> None:
        with self._lock:
            self._wanted -= 1
            if not self._idle_s:
                self._leave_if_idle()
            elif not self.leaving:
                self._loop.call_soon_threadsafe(self._restart_idle_timer)

    def _restart_idle_timer(self) -> None:
        if self._idle_timer:
            self._idle_timer.cancel()
        self._idle_timer = self._loop.call_later(self._idle_s, self._leave_if_idle)

    def _leave_if_idle(self) -> None:
        with self._lock:
            if not self._wanted:
                self.leave()


def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """When its driver dies, Playwright fails a future that nothing awaits. The page's error says enough."""
    if "Connection closed while reading from the driver" not in str(context.get("exception")):
        loop.default_exception_handler(context)


def _processes_of(loop: asyncio.AbstractEventLoop) -> list[asyncio.SubprocessTransport]:
    """Lists each process that the loop starts from now on. Playwright does not tell us of its driver."""
    started: list[asyncio.SubprocessTransport] = []
    start = loop.subprocess_exec

    async def start_and_list(*arguments: Any, **options: Any) -> Any:
        transport, protocol = await start(*arguments, **options)
        started.append(transport)
        return transport, protocol

    loop.subprocess_exec = start_and_list  # type: ignore[method-assign]
    return started


_every: weakref.WeakSet[Browser] = weakref.WeakSet()
# Collecting these would close what the parent still uses.
_inherited: list[_Run] = []


def _disown_all() -> None:
    for browser in _every:
        browser.disown()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_disown_all)
