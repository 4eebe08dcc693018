"""An agent's whole turn: a search with `content=3`, beside fetching the top three with a time-out."""

import asyncio
import functools
import math
from collections.abc import Awaitable, Callable
from statistics import fmean
from time import perf_counter
from typing import NamedTuple

import aiohttp

from bench import targets
from bench.load import open_loop, percentile
from bench.results import Figure, Options, Result, distribution
from bench.web.server import Web, simulated
from bench.web.sites import Fate, Site, page_name
from outrider import Client, Settings
from outrider.support.loops import new_loop

ENGINE_S, WANTED, TIMEOUT_S = 0.25, 3, 3.0
PAGES = Site(median_ms=400, sigma=0.7, refusals=0.15, hangs=0.05, page_kilobytes=2)
SEARCHES_A_SECOND = 20
OURS, PLAIN = "content=3", "top three, 3 s time-out"


class Turn(NamedTuple):
    seconds: float
    # The ranks of the pages that were read.
    ranks: list[int]


def fate(query: str, rank: int) -> Fate:
    return PAGES.fate(page_name(query, rank))


def row(turns: dict[str, Turn], downloads: int) -> dict[str, float]:
    def best_readable(query: str) -> int | None:
        return next((rank for rank in range(Site.rows) if fate(query, rank).kind == "ok"), None)

    times = [turn.seconds * 1000 for turn in turns.values()]
    return {
        "three pages %": 100 * fmean(len(turn.ranks) == WANTED for turn in turns.values()),
        "best readable %": 100 * fmean(best_readable(query) in turn.ranks for query, turn in turns.items()),
        "p50 ms": percentile(times, 50),
        "p95 ms": percentile(times, 95),
        "downloads": downloads / len(turns),
    }


def figures(ours: dict[str, float], plain: dict[str, float]) -> list[Figure]:
    return [
        targets.TURN_PAGES.figure(ours["three pages %"]),
        targets.TURN_P50.figure(ours["p50 ms"] / plain["p50 ms"]),
        targets.TURN_P95.figure(ours["p95 ms"] / plain["p95 ms"]),
        targets.TURN_BEST.figure(ours["best readable %"]),
        targets.TURN_DOWNLOADS.figure(ours["downloads"]),
    ]


def measure(options: Options) -> Result:
    queries = [f"heron {number}" for number in range(10 if options.quick else 600)]
    # Each side has its own copies, so that its downloads are counted apart.
    sites = {}
    for side in OURS, PLAIN:
        sites[side] = Site(median_ms=1000 * ENGINE_S, tail_shape=math.inf, links_to=f"{side} pages")
        sites[f"{side} pages"] = PAGES
    with simulated(sites) as web, asyncio.Runner(loop_factory=new_loop) as runner:
        turns = runner.run(_run(web, queries))
        counts = web.counts()
    table = {side: row(own, counts[f"{side} pages"]["calls"]) for side, own in turns.items()}
    return Result(
        f"{len(queries)} searches each way, by one client. The engine takes 250 ms. Pages are log-normal "
        "around 400 ms with sigma 0.7; 15% refuse and 5% hang. The plain way converts nothing.",
        table,
        figures(table[OURS], table[PLAIN]),
        [distribution({side: [1000 * turn.seconds for turn in own.values()] for side, own in turns.items()})],
    )


async def _run(web: Web, queries: list[str]) -> dict[str, dict[str, Turn]]:
    async def ours(query: str) -> list[bool]:
        return [bool(hit.content) for hit in (await client.search(query, content=WANTED)).results]

    async def plain(query: str) -> list[bool]:
        async with session.get(f"{web.urls[PLAIN]}/search", params={"q": query}) as response:
            rows = (await response.json())["results"][:WANTED]
        return await asyncio.gather(*(is_read(row["url"]) for row in rows))

    async def is_read(url: str) -> bool:
        try:
            async with asyncio.timeout(TIMEOUT_S), session.get(url) as response:
                return bool(await response.read()) and response.ok
        except TimeoutError:
            return False

    async def turn(side: str, search: Callable[[str], Awaitable[list[bool]]], query: str) -> bool:
        began = perf_counter()
        ranks = [rank for rank, was_read in enumerate(await search(query)) if was_read]
        turns[side][query] = Turn(perf_counter() - began, ranks)
        return True

    turns: dict[str, dict[str, Turn]] = {OURS: {}, PLAIN: {}}
    settings = {"plan": "a", "engines": {"a": web.engine(OURS)}, "fetch": {"allow": "127.0.0.1"}}
    sides = {OURS: ours, PLAIN: plain}
    async with (
        Client(Settings.from_dict(settings)) as client,
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session,
    ):
        calls = [functools.partial(turn, *side, query) for query in queries for side in sides.items()]
        await open_loop(calls, SEARCHES_A_SECOND * len(sides))
    return turns
