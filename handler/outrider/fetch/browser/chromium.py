"""Starts or connects to Chromium, and opens tabs that have no network of their own."""

from __future__ import annotations

import asyncio
import contextlib
import os
import re
import shutil
import sys
from collections.abc import AsyncIterator, Coroutine
from typing import TYPE_CHECKING, Any

from outrider.fetch.browser import scripts
from outrider.model.errors import Unreachable
from outrider.support.text import one_line

if TYPE_CHECKING:
    from playwright.async_api import Browser, BrowserContext, CDPSession, Playwright, ProxySettings

    from outrider.settings.fetch import FetchSettings

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# Nothing can listen on port 0. So whatever the relay does not answer fails, on any machine.
_DEAD_END: ProxySettings = {"server": "http://127.0.0.1:0", "bypass": "<-loopback>"}
_FLAGS = (
    "--host-resolver-rules=MAP * ~NOTFOUND",
    # WebRTC would send UDP around the proxy. The full browser and the headless shell each have their flag.
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--js-flags=--max-old-space-size=512",
    "--disable-gpu",
)
_SECRET = re.compile("OUTRIDER_|KEY|TOKEN|SECRET|PASSWORD|PROXY", re.IGNORECASE)
_START_MS = 30_000
_CLOSE_S = 5


class BrowserUnavailable(Exception):
    """There is no browser to ask. The message says how to get one."""


class Chromium:
    def __init__(self, settings: FetchSettings) -> None:
        self._settings = settings
        self._playwright: Playwright | None = None
        self._start: asyncio.Task[Browser] | None = None
        self._chores: set[asyncio.Task[None]] = set()

    @contextlib.asynccontextmanager
    async def tab(self) -> AsyncIterator[CDPSession]:
        """A blank page with cookies and storage of its own."""
        browser = await self._running()
        from playwright.async_api import Error

        opening = asyncio.create_task(_open(browser))
        try:
            # Shielded, as a context whose opening was abandoned could never be closed.
            yield (await asyncio.shield(opening))[1]
        except Error as error:
            raise Unreachable(f"the browser lost the page: {_first_line(error)}") from None
        finally:
            self._later(_close(opening))

    async def aclose(self) -> None:
        if self._start:
            # A browser that is still starting can only be ended once it has started.
            await asyncio.wait([self._start, *self._chores], timeout=_CLOSE_S)
        if self._playwright:
            # The driver ends the browser that it started, and only disconnects from any other.
            await self._playwright.stop()

    def _later(self, chore: Coroutine[Any, Any, None]) -> None:
        self._chores.add(task := asyncio.create_task(chore))
        task.add_done_callback(self._chores.discard)

    async def _running(self) -> Browser:
        start = self._start
        if not start or (start.done() and (start.exception() or not start.result().is_connected())):
            start = self._start = asyncio.create_task(self._started())
            start.add_done_callback(lambda task: task.cancelled() or task.exception())
        # A start outlasts a page's deadline, so that the next page finds the browser ready.
        return await asyncio.shield(start)

    async def _started(self) -> Browser:
        try:
            from playwright.async_api import Error, async_playwright
        except ImportError:
            raise BrowserUnavailable(
                "the browser reader needs Playwright: pip install 'outrider[browser]'"
            ) from None
        self._playwright = self._playwright or await async_playwright().start()
        chromium = self._playwright.chromium
        if address := self._settings.browser_url:
            try:
                return await chromium.connect_over_cdp(address, timeout=_START_MS)
            except Error:
                # Playwright's message quotes the address, which often holds a key.
                raise BrowserUnavailable("no Chromium's DevTools answered at fetch.browser_url") from None
        program = _find(self._settings.browser_path, chromium.executable_path)
        try:
            return await chromium.launch(
                executable_path=program,
                args=_FLAGS,
                proxy=_DEAD_END,
                # Chromium refuses to start with its sandbox as root.
                chromium_sandbox=sys.platform == "win32" or os.geteuid() != 0,
                env={name: value for name, value in os.environ.items() if not _SECRET.search(name)},
                # Ctrl-C reaches the driver too, but pages under way may still be wanted.
                handle_sigint=False,
                timeout=_START_MS,
            )
        except Error as error:
            if re.search("sandboxing failed|No usable sandbox|namespace", error.message):
                raise BrowserUnavailable(
                    f"{program} cannot start its sandbox: allow user namespaces, or set fetch.browser_url"
                ) from None
            raise BrowserUnavailable(f"{program} did not start: {_first_line(error)}") from None


def _find(named: str | None, playwrights_own: str) -> str:
    for candidate in [named] if named else [*_NAMES, playwrights_own]:
        if program := shutil.which(candidate):
            return program
    if named:
        raise BrowserUnavailable(f"fetch.browser_path: {named} is not a program")
    raise BrowserUnavailable(
        f"the browser reader needs Chromium: {sys.executable} -m playwright install --with-deps chromium"
    )


async def _open(browser: Browser) -> tuple[BrowserContext, CDPSession]:
    context = await browser.new_context(proxy=_DEAD_END, accept_downloads=False, service_workers="block")
    try:
        await context.add_init_script(scripts.PREPARE)
        return context, await context.new_cdp_session(await context.new_page())
    except Exception:
        await context.close()
        raise


async def _close(opening: asyncio.Task[tuple[BrowserContext, CDPSession]]) -> None:
    from playwright.async_api import Error

    with contextlib.suppress(Error):
        await (await opening)[0].close()


def _first_line(error: Exception) -> str:
    return one_line(str(error).partition("\n")[0].partition(": ")[2])
