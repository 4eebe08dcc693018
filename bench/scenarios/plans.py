"""Race, merge, hedged and sequential plans, through the library, on the same queries at the same time."""

import asyncio
import contextlib
import functools
import math
import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from bench import targets
from bench.load import Sample, latency_columns, open_loop, percentile
from bench.processes import apart
from bench.results import Figure, Options, Result, Table, distribution
from bench.web.server import simulated
from bench.web.sites import Outage, Site, oracle_ms
from outrider import Client, OutriderError, Settings
from outrider.support.loops import new_loop

TYPICAL = Site(median_ms=250, handshake_ms=100)
SEARCHES_A_SECOND = 60
PLANS: dict[str, dict[str, Any]] = {
    "one engine": {"plan": "a"},
    "sequential": {"plan": "a,b,c", "hedge_ms": "off"},
    "sequential, 2 s time-out": {"plan": "a,b,c", "hedge_ms": "off"},
    "hedged": {"plan": "a,b,c"},
    "race": {"plan": "a+b+c"},
    "merge": {"plan": "a+b+c", "mode": "merge"},
}
_ENGINE_SETTINGS = {"sequential, 2 s time-out": {"timeout_ms": 2000}}


def race(options: Options) -> Result:
    sites = _three(replace(TYPICAL, hangs=0.02, captchas=0.05))
    asked = _queries(40 if options.quick else 600)
    queries = [query for query in asked if oracle_ms(sites.values(), query) < math.inf]
    table, times = _run(["race", "merge"], sites, queries, options)
    require_answers(table, options)
    times["oracle"] = [oracle_ms(sites.values(), query) for query in queries]
    oracle = table["oracle"] = {f"p{rank} ms": percentile(times["oracle"], rank) for rank in (50, 99)}
    return Result(
        f"{len(queries)} searches a plan. Three TLS engines around 250 ms; each hangs on 2% of calls and "
        "answers 5% with a quick CAPTCHA. The oracle is each query's quickest good answer.",
        table,
        [
            targets.RACE_P50.figure(table["race"]["p50 ms"] / oracle["p50 ms"]),
            targets.RACE_P99.figure(table["race"]["p99 ms"] / oracle["p99 ms"]),
        ],
        [distribution(times)],
    )


def hedge(options: Options) -> Result:
    sites = _three(TYPICAL)
    sites["a"] = replace(sites["a"], hangs=0.05)
    queries = _queries(40 if options.quick else 500)
    plans = ["sequential", "sequential, 2 s time-out", "hedged"]
    warmed, times = _run(plans, sites, queries, options)
    few = queries[: len(queries) // 2]
    # Each new client would load the authorities' certificates, and stall the rest of this process.
    plain = {name: replace(site, handshake_ms=None) for name, site in sites.items()}
    new, _ = _run(plans[1:], plain, few, options, per_second=20, new_clients=True)
    table = {
        f"{plan}, {age}": row
        for age, rows in (("warmed", warmed), ("new", new))
        for plan, row in rows.items()
    }
    require_answers(table, options)
    sequential, hedged = warmed["sequential"], warmed["hedged"]
    return Result(
        f"{len(queries)} searches a plan. Three tiers of one TLS engine around 250 ms; the first hangs on 5% "
        f"of calls. The deadline is {_deadline_ms(options):,} ms, and a sequential plan waits half of it. "
        f"In the last two rows, each of {len(few)} searches has a new client, and no TLS.",
        table,
        [
            targets.HEDGE_P99.figure(sequential["p99 ms"] / hedged["p99 ms"]),
            targets.HEDGE_CALLS.figure(hedged["calls a search"] / sequential["calls a search"]),
            *(
                Figure(
                    f"p99 with a 2 s time-out over hedged, {age}",
                    rows[plans[1]]["p99 ms"] / rows["hedged"]["p99 ms"],
                    "higher",
                )
                for age, rows in (("warmed", warmed), ("new", new))
            ),
        ],
        [distribution(times)],
    )


def outages(options: Options) -> Result:
    # Without TLS: the five plans share a process, and one's handshakes would hold up the others.
    sites = _three(replace(TYPICAL, handshake_ms=None))
    first = (Outage("hang", 3, 4.5, 8), Outage("503", 6, 7, 8))
    sites["a"] = replace(sites["a"], captchas=0.05, outages=first)
    sites["b"] = replace(sites["b"], captchas=0.05, rate_limits=0.02, outages=(Outage("reset", 4, 6.5, 8),))
    sites["c"] = replace(sites["c"], median_ms=400)
    queries = _queries(10 if options.quick else 240)
    plans = ["one engine", "sequential", "hedged", "race", "merge"]
    table, times = _run(plans, sites, queries, options, per_second=30, deadline_ms=4000)
    return Result(
        f"{len(queries)} searches a plan, with a deadline of 4,000 ms. Two engines meet CAPTCHAs, 429s and "
        "outages that begin and end (hangs, 503s, resets); the third is slower and sound.",
        table,
        [
            Figure("Hedged p99 ms through outages", table["hedged"]["p99 ms"], "lower"),
            Figure("Hedged searches that succeeded %", table["hedged"]["succeeded %"], "higher", 0),
        ],
        [distribution(times)],
    )


def require_answers(table: Table, options: Options) -> None:
    """A quick failure would pass for a quick answer. A quick run's short deadline may fairly cause one."""
    if not options.quick and (failing := [plan for plan, row in table.items() if row["succeeded %"] < 100]):
        raise RuntimeError(f"searches failed that an engine could have answered: {', '.join(failing)}")


def _three(site: Site) -> dict[str, Site]:
    return {name: replace(site, seed=seed) for seed, name in enumerate("abc")}


def _queries(count: int, topic: str = "event loop") -> list[str]:
    return [f"{topic} {number}" for number in range(count)]


def _deadline_ms(options: Options) -> int:
    return 2000 if options.quick else Settings().deadline_ms


def _run(
    plans: Sequence[str],
    sites: Mapping[str, Site],
    queries: Sequence[str],
    options: Options,
    *,
    per_second: float = SEARCHES_A_SECOND,
    deadline_ms: int | None = None,
    new_clients: bool = False,
) -> tuple[Table, dict[str, list[float]]]:
    """Each plan has a client and copies of the sites to itself. One schedule takes the plans in turn."""
    # Opens connections and gives the hedge its samples. Without hangs, as they would only be waited out.
    warm_up = [
        query
        for query in _queries(15 if options.quick else 2 * int(per_second), "warm up")
        if all(site.fate(query).ms < 1000 for site in sites.values())
    ]
    deadline = {"deadline_ms": deadline_ms or _deadline_ms(options)}

    search = _search_anew if new_clients else _search

    async def offer(clients: list[Client], queries: Sequence[str]) -> list[Sample]:
        calls = [functools.partial(search, client, query) for query in queries for client in clients]
        return await open_loop(calls, per_second * len(plans))

    async def measure() -> list[Sample]:
        async with contextlib.AsyncExitStack() as stack:
            clients = []
            for plan in plans:
                own = _ENGINE_SETTINGS.get(plan, {})
                engines = {name: web.engine(f"{plan} {name}") | own for name in sites}
                settings = Settings.from_dict({**PLANS[plan], **deadline, "engines": engines})
                clients.append(await stack.enter_async_context(Client(settings)))
            web.counts()
            await offer(clients, [] if new_clients else warm_up)
            web.counts()
            return await offer(clients, queries)

    copies = {f"{plan} {name}": site for plan in plans for name, site in sites.items()}
    with (
        simulated(copies) as web,
        apart(os.getpid(), web.pid),
        asyncio.Runner(loop_factory=new_loop) as runner,
    ):
        samples = runner.run(measure())
        counts = web.counts()
    table: Table = {}
    times = {}
    for turn, plan in enumerate(plans):
        own = samples[turn :: len(plans)]
        calls = sum(counts[f"{plan} {name}"]["calls"] for name in sites)
        table[plan] = {**latency_columns(own), "calls a search": calls / len(queries)}
        times[plan] = [sample.ms for sample in own]
    return table, times


async def _search_anew(like: Client, query: str) -> bool:
    async with Client(like.settings) as client:
        return await _search(client, query)


async def _search(client: Client, query: str) -> bool:
    try:
        return bool((await client.search(query)).results)
    except OutriderError:
        return False
