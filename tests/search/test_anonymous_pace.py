"""A vendor's allowance for callers who do not say who they are."""

import asyncio

import pytest

from tests.support.virtual import World, ok


@pytest.mark.parametrize(("table", "calls"), [({}, 10), ({"headers": {"user-agent": "Me (a@b.test)"}}, 12)])
def test_wikipedia_takes_a_burst_and_then_is_paced(table, calls):
    async def scenario(web):
        searches = (web.search(f"heron {n}", deadline_ms=1000) for n in range(12))
        await asyncio.gather(*searches, return_exceptions=True)

    world = World("wikipedia", {"wikipedia": ok(1)}, engines={"wikipedia": table})
    world.run(scenario)
    assert world.calls["wikipedia"] == [0] * calls
