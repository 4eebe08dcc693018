"""A busy server stalls while the collector runs, so a request must leave it nothing to collect."""

import contextlib
import gc

from outrider import Client, OutriderError, Settings
from tests.support.web import answers, hangs, replies

PROSE = "<p>" + "The grey heron stands very still, and waits for a fish. " * 12
PAGE = "<title>Herons</title><nav><a href=/>Home</a></nav><article>" + f"<div><h2>Part</h2>{PROSE}</div>" * 8


async def test_searches_and_fetches_leave_no_cycle_of_ours(serve):
    site, dead = serve(replies(body=PAGE, content_type="text/html")), serve(hangs)
    engines = {"searxng": {"url": serve(answers(f"{site.url}/1", f"{site.url}/2")).url}}
    async with Client(Settings.from_dict({"engines": engines, "fetch": {"allow": "127.0.0.1"}})) as web:

        async def work(n):
            assert (await web.search(f"heron {n}", content=2)).results[0].content
            assert (await web.fetch(f"{site.url}/page{n}", query="fish")).passages
            with contextlib.suppress(OutriderError):
                await web.fetch(dead.url, deadline_ms=20)

        await work(0)
        gc.collect()
        gc.set_debug(gc.DEBUG_SAVEALL)
        try:
            await work(1)
            gc.collect()
            ours = {
                type(each).__name__ for each in gc.garbage if type(each).__module__.startswith("outrider")
            }
        finally:
            gc.set_debug(0)
            gc.garbage.clear()
    assert ours == set()
