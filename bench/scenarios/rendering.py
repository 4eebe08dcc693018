"""The browser reader beside Playwright's usual recipe, on a page that a script builds from one call."""

import asyncio
import shutil
import time
from statistics import median

from bench import needs
from bench.results import Figure, Options, Result, Skipped
from bench.web.server import simulated
from bench.web.sites import File, Site
from tests.support.reading import PROSE, app, client

OURS, USUAL = "Outrider", "a new context and networkidle"
# An agent thinks between two pages.
PAUSE_S = 1.5


def measure(options: Options) -> Result:
    needs.group("browser", "playwright")
    if not (chromium := shutil.which("chromium")):
        raise Skipped("install Debian's chromium")
    rounds = 1 if options.quick else 7
    page = app("show(await (await fetch('/text.txt')).text())")
    site = Site(files={"/": File(page.encode()), "/text.txt": File(PROSE.encode(), "text/plain")})
    with simulated({"site": site}) as web:
        times = asyncio.run(_run(web.urls["site"], chromium, rounds))
    table = {way: {"first s": first, "later s": median(later)} for way, (first, *later) in times.items()}
    return Result(
        f"The first page, and the median of {rounds} more. Only Outrider's first includes Chromium's start.",
        table,
        [
            Figure(
                "Rendering time over Playwright's", table[OURS]["later s"] / table[USUAL]["later s"], "lower"
            )
        ],
    )


async def _run(url: str, chromium: str, rounds: int) -> dict[str, list[float]]:
    from playwright.async_api import async_playwright

    async def ours() -> str:
        return (await reading.fetch(url, fresh=True, deadline_ms=60_000)).content

    async def usual() -> str:
        page = await (await browser.new_context()).new_page()
        await page.goto(url, wait_until="networkidle")
        return await page.content()

    times: dict[str, list[float]] = {OURS: [], USUAL: []}
    async with client() as reading, async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=chromium, args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        )
        for _ in range(1 + rounds):
            for way, read in (OURS, ours), (USUAL, usual):
                await asyncio.sleep(PAUSE_S)
                started = time.perf_counter()
                assert PROSE.strip() in await read()
                times[way].append(time.perf_counter() - started)
            await browser.contexts[0].close()
    return times
