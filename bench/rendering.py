"""The browser reader beside Playwright's usual recipe, on a page that a script builds from one call.

python -m bench.rendering
"""

import asyncio
import contextlib
import statistics
import time

from playwright.async_api import async_playwright

from tests.support import needs
from tests.support.reading import PROSE, app, client, pages
from tests.support.web import Loopback

ROUNDS = 7
# An agent thinks between two pages.
PAUSE_S = 1.5


async def main(url):
    async with client() as reading, async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=needs.program("chromium"),
            args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
        )

        async def outrider():
            return (await reading.fetch(url, fresh=True, deadline_ms=60_000)).content

        async def networkidle():
            page = await (await browser.new_context()).new_page()
            await page.goto(url, wait_until="networkidle")
            return await page.content()

        times = {outrider: [], networkidle: []}
        for _ in range(1 + ROUNDS):
            for way, taken in times.items():
                await asyncio.sleep(PAUSE_S)
                started = time.perf_counter()
                assert PROSE.strip() in await way()
                taken.append(time.perf_counter() - started)
            await browser.contexts[0].close()
    ours, usual = (statistics.median(taken[1:]) for taken in times.values())
    print(
        f"Outrider {ours:.2f} s, a new context and networkidle {usual:.2f} s: {ours / usual:.2f} of its time"
    )
    print(f"Outrider's first page, with the start of Chromium: {times[outrider][0]:.2f} s")


if __name__ == "__main__":
    table = {"/": app("show(await (await fetch('/text.txt')).text())"), "/text.txt": PROSE}
    with contextlib.closing(Loopback(pages(table))) as site:
        asyncio.run(main(site.url))
