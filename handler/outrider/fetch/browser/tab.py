"""One visit: loads a page, waits until it has settled, and takes its HTML."""

from __future__ import annotations

import asyncio
import contextlib
import dataclasses
import re
import time
from typing import TYPE_CHECKING, Any

from yarl import URL

from outrider.fetch.browser import scripts
from outrider.fetch.browser.relay import Relay, Rendered
from outrider.model.errors import OutriderError, Unreachable
from outrider.model.urls import MAX_URL_CHARS
from outrider.support.tasks import cancel

if TYPE_CHECKING:
    from playwright.async_api import CDPSession

_POLL_S = 0.03
# A page with less text than this may still be a placeholder, and is given longer.
_SOME_TEXT = 500
# Seconds without a reply or new text, by whether the page has some text and whether it has work to come.
_QUIET_S = {(True, False): 0.1, (True, True): 0.5, (False, False): 0.4, (False, True): 3.2}
# How long requests that add no text, such as a long poll, can hold up a page that has some.
_PATIENCE_S = 4
# This share of the time is kept for taking and converting a page that never settles.
_RESERVE = 0.15
_REPLACED = re.compile("context was destroyed|Cannot find (default execution )?context|target navigated")


async def visit(tab: CDPSession, relay: Relay, url: URL, deadline: float) -> Rendered:
    """`deadline` is by `time.monotonic`. The caller cancels at it."""
    from playwright.async_api import Error

    main_frame = (await tab.send("Page.getFrameTree"))["frameTree"]["frame"]["id"]
    tasks: set[asyncio.Task[Any]] = set()

    async def answer(paused: dict[str, Any]) -> None:
        # The page may have dropped the request by now.
        with contextlib.suppress(Error):
            await tab.send(*await relay.answer(paused, main_frame))

    def on_request(paused: dict[str, Any]) -> None:
        tasks.add(task := asyncio.create_task(answer(paused)))
        task.add_done_callback(tasks.discard)

    tab.on("Fetch.requestPaused", on_request)
    tasks.add(reading := asyncio.create_task(_read(tab, relay, url, deadline)))
    try:
        ends: list[asyncio.Future[Any]] = [reading, relay.outcome]
        await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        if not relay.outcome.done():
            return reading.result()
        if isinstance(outcome := relay.outcome.result(), OutriderError):
            raise outcome
        return outcome
    finally:
        tab.remove_listener("Fetch.requestPaused", on_request)
        reading.add_done_callback(lambda task: task.cancelled() or task.exception())
        await cancel(tasks)


async def _read(tab: CDPSession, relay: Relay, url: URL, deadline: float) -> Rendered:
    await tab.send("Fetch.enable")
    if problem := (await tab.send("Page.navigate", {"url": str(url)})).get("errorText"):
        raise Unreachable(f"the browser cannot show the page ({problem})")
    last_call = deadline - _RESERVE * (deadline - time.monotonic())
    while True:
        document, settled = await _settle(tab, relay, last_call)
        snapshot = await _evaluate(tab, scripts.SNAPSHOT % (relay.max_bytes + MAX_URL_CHARS))
        if relay.document is document:
            break
    address, _, html = str(snapshot or "").partition("\n")
    if not html or not address.startswith("http"):
        raise Unreachable("the browser cannot show the page")
    body = html.encode(errors="replace")
    headers = document.headers.copy()
    headers["Content-Type"] = "text/html; charset=utf-8"
    whole = settled and document.ending == "whole" and len(body) <= relay.max_bytes
    # A script can change the address within its origin, and links are relative to that.
    moved = address.startswith(f"{URL(document.url, encoded=True).origin()}/")
    return dataclasses.replace(
        document,
        url=address.partition("#")[0] if moved else document.url,
        headers=headers,
        body=body[: relay.max_bytes],
        ending="whole" if whole else "cut",
    )


async def _settle(tab: CDPSession, relay: Relay, last_call: float) -> tuple[Rendered, bool]:
    """The document that the tab ends on, and whether it settled before `last_call`."""
    document, most, grown = None, 0, 0.0
    while True:
        # Taken first: a busy page answers late, and that wait was not quiet.
        now = time.monotonic()
        progress = await _evaluate(tab, scripts.PROGRESS)
        chars, waits = divmod(progress if isinstance(progress, int) else 1, 2)
        if relay.document is not document or chars > most:
            document, most, grown = relay.document, chars, time.monotonic()
        if document:
            has_text = chars >= _SOME_TEXT
            quiet = 0 if relay.in_flight else now - max(grown, relay.last_reply)
            if quiet >= _QUIET_S[has_text, bool(waits)] or (has_text and now - grown >= _PATIENCE_S):
                return document, True
            if now >= last_call:
                return document, False
        await asyncio.sleep(_POLL_S)


async def _evaluate(tab: CDPSession, script: str) -> object:
    """The script's value, or None if it threw or the page was replaced meanwhile."""
    from playwright.async_api import Error

    try:
        reply = await tab.send("Runtime.evaluate", {"expression": script})
    except Error as error:
        if _REPLACED.search(error.message):
            return None
        raise
    return None if "exceptionDetails" in reply else reply["result"].get("value")
