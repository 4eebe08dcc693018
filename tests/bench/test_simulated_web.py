import asyncio
import math
import ssl
import time
from collections import Counter

import aiohttp
import pytest

from bench.load import open_loop, percentile
from bench.web.server import simulated
from bench.web.sites import File, Outage, Site, oracle_ms, page_name
from outrider import AllEnginesFailed, Client, DeadlineExceeded, Settings

QUERIES = [f"query {number}" for number in range(4000)]
SITES = {
    "slow": Site(median_ms=30),
    "secure": Site(handshake_ms=100),
    "hang": Site(hangs=1),
    "captcha": Site(captchas=1),
    "429": Site(rate_limits=1),
    "403": Site(refusals=1),
    "engine": Site(links_to="pages"),
    "pages": Site(files={page_name("Tides?", 1): File(b"Second", "text/plain")}),
    "503": Site(outages=(Outage("503", 0, 1, 1),)),
    "reset": Site(outages=(Outage("reset", 0, 1, 1),)),
}


@pytest.fixture(scope="module")
def web():
    with simulated(SITES) as running:
        yield running


def test_delays_and_faults_come_in_the_stated_shares():
    fates = [Site(median_ms=250, hangs=0.05, captchas=0.1).fate(query) for query in QUERIES]
    shares = {kind: count / len(fates) for kind, count in Counter(fate.kind for fate in fates).items()}
    assert shares == pytest.approx({"ok": 0.85, "hang": 0.05, "captcha": 0.1}, abs=0.015)
    delays = [fate.ms for fate in fates if fate.kind == "ok"]
    assert percentile(delays, 50) == pytest.approx(250, rel=0.05)
    assert percentile(delays, 99) == pytest.approx(250 * 3.2, rel=0.15)


def test_a_fate_depends_on_the_seed_and_the_query_alone():
    assert Site(1, 250).fate("a") == Site(1, 250).fate("a", at_s=99)
    assert Site(1, 250).fate("a") not in (Site(2, 250).fate("a"), Site(1, 250).fate("b"))


def test_an_outage_begins_ends_and_comes_again():
    site = Site(outages=(Outage("503", 2, 3, 10),))
    assert [site.fate("a", at_s).kind for at_s in (1.9, 2, 3, 12.5)] == ["ok", "503", "ok", "503"]


def test_the_oracle_takes_the_quickest_good_answer():
    good, slower, quick_but_bad = Site(1, 100), Site(1, 200), Site(1, 1, captchas=1)
    assert oracle_ms([slower, quick_but_bad, good], "a") == good.fate("a").ms
    assert oracle_ms([quick_but_bad, Site(hangs=1)], "a") == math.inf


async def test_no_answer_comes_before_the_oracle_says(web):
    async with aiohttp.ClientSession() as session:
        for query in QUERIES[:5]:
            started = time.perf_counter()
            async with session.get(web.urls["slow"], params={"q": query}) as response:
                assert len((await response.json())["results"]) == 10
            assert (time.perf_counter() - started) * 1000 >= oracle_ms([SITES["slow"]], query)


async def test_a_new_tls_connection_costs_its_handshake_and_is_counted(web):
    tls = ssl.create_default_context(cafile=web.engine("secure")["ca_file"])
    started = time.perf_counter()
    async with aiohttp.ClientSession() as session:
        for _ in range(3):
            async with session.get(web.urls["secure"], ssl=tls) as response:
                await response.read()
    assert time.perf_counter() - started >= 0.1
    assert web.counts()["secure"] == {"connections": 1, "calls": 3, "ok": 3}
    assert not web.counts()["secure"]


@pytest.mark.parametrize(
    ("site", "outcome"),
    [("hang", "timeout"), ("captcha", "blocked"), ("503", "error"), ("reset", "unreachable")],
)
async def test_outrider_meets_each_fault_as_what_it_imitates(web, site, outcome):
    settings = {
        "plan": "a",
        "deadline_ms": 50 if site == "hang" else 30_000,
        "engines": {"a": web.engine(site)},
    }
    async with Client(Settings.from_dict(settings)) as client:
        with pytest.raises((AllEnginesFailed, DeadlineExceeded)) as failure:
            await client.search("tides")
    assert failure.value.attempts[0].outcome == outcome


async def test_hits_lead_to_pages_and_a_site_may_refuse(web):
    settings = {"plan": "a", "engines": {"a": web.engine("engine")}, "fetch": {"allow": "127.0.0.1"}}
    async with Client(Settings.from_dict(settings)) as client:
        first, second, *_ = (await client.search("Tides?")).results
        article, file, refusal = await client.fetch_many([first.url, second.url, web.urls["403"]])
    assert (article.title, file.content, refusal.status) == ("tides-0", "Second", 403)


def test_log_normal_delays_have_the_stated_spread():
    delays = [Site(median_ms=400, sigma=0.7).fate(query).ms for query in QUERIES]
    assert [percentile(delays, rank) for rank in (50, 84.1)] == pytest.approx(
        [400, 400 * math.exp(0.7)], rel=0.05
    )


async def test_a_rate_limit_says_when_to_return(web):
    async with aiohttp.ClientSession() as session, session.get(web.urls["429"]) as response:
        assert (response.status, response.headers["Retry-After"]) == (429, "1")


async def test_a_stall_counts_against_every_call_that_it_held_up():
    async def stall():
        time.sleep(0.2)
        return True

    async def instant():
        return True

    # The others are due within about 10 ms, and start only once the stall is over.
    samples = await open_loop([stall, *[instant] * 99], per_second=10_000)
    assert min(sample.ms for sample in samples) > 150


async def test_calls_start_whether_or_not_earlier_ones_have_ended():
    everyone = asyncio.Barrier(20)

    async def wait_for_the_rest():
        return await everyone.wait() % 2 == 0

    samples = await open_loop([wait_for_the_rest] * 20, per_second=10_000)
    assert sum(sample.ok for sample in samples) == 10


def test_percentiles_are_by_nearest_rank():
    assert [percentile(range(100, 0, -1), rank) for rank in (0, 50, 99, 99.5)] == [1, 50, 99, 100]
