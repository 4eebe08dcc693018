"""Pages for the browser reader, and clients that read with it."""

import asyncio
import contextlib
import os
import re
import subprocess
import time

import psutil
from aiohttp import web

from outrider import Client, Settings
from outrider.fetch.browser.chromium import NO_UDP
from tests.support import needs

PROSE = "The otter swims up the river at dusk, and hunts among the roots of the alders. " * 8
_TYPES = {"js": "text/javascript", "css": "text/css", "txt": "text/plain"}


def pages(table):
    """A handler for a table of paths. Each has a body or a handler of its own."""

    async def handler(request):
        found = table.get(request.path)
        if callable(found):
            return await found(request)
        kind = _TYPES.get(request.path.rpartition(".")[2], "text/html")
        return web.Response(status=404 if found is None else 200, text=found or "None.", content_type=kind)

    return handler


def app(script):
    """An empty page whose script may `await`, and calls `show` with the text."""
    show = "const show = (text) => { document.querySelector('main').innerHTML += `<p>${text}</p>` }"
    return f"<title>App</title><main></main><script type=module>{show}\n{script}</script>"


def client(*, ephemeral=False, **fetch):
    needs.program("chromium")
    fetch = {"allow": ["127.0.0.1/32"], "plan": "browser", **fetch}
    return Client(Settings.from_dict({"plan": "searxng", "fetch": fetch}), ephemeral=ephemeral)


def browsers(pid=None):
    """Playwright's driver and Chromium, where this process started them."""
    found = []
    for child in psutil.Process(pid).children():
        with contextlib.suppress(psutil.Error):
            if "run-driver" in child.cmdline():
                found += [child, *child.children(recursive=True)]
    return found


def alive(processes):
    def runs(process):
        with contextlib.suppress(psutil.NoSuchProcess):
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE

    return list(filter(runs, processes))


async def soon(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.05)


@contextlib.contextmanager
def chromium_elsewhere(folder, webrtc=NO_UDP):
    """Yields the DevTools address of a Chromium that may reach any loopback address."""
    flags = [
        *webrtc,
        "--headless",
        "--no-proxy-server",
        "--remote-debugging-port=0",
        f"--user-data-dir={folder / 'profile'}",
        "--disable-background-networking",
        "--disable-component-update",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE 127.0.0.2",
        "--allow-loopback-in-peer-connection",
        *(["--no-sandbox"] if os.geteuid() == 0 else []),
    ]
    log = folder / "chromium.log"
    with (
        log.open("wb") as output,
        subprocess.Popen([needs.program("chromium"), *flags], stderr=output) as process,
    ):
        try:
            give_up = time.monotonic() + 60
            while not (announced := re.search(r"DevTools listening on (\S+)\s", log.read_text())):
                assert time.monotonic() < give_up, log.read_text()
                time.sleep(0.05)
            yield announced[1]
        finally:
            process.terminate()
