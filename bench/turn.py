"""An agent's whole turn: a search with `content=3`, beside fetching the top three with a time-out.

Run `python -m bench.turn`. Both sides ask the same loopback engine and pages, at the same time.
"""

import argparse
import asyncio
import math
import random
import statistics
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import NamedTuple

import aiohttp
from aiohttp import web

from bench.load import percentile
from outrider import Client, Settings
from outrider.support.loops import new_loop

ENGINE_S, MEDIAN_S, SIGMA, REFUSING, HANGING = 0.25, 0.4, 0.7, 0.15, 0.05
HITS, WANTED, TIMEOUT_S = 10, 3, 3.0
SEARCHES_A_SECOND = 20
OURS, PLAIN = "content=3", "top three, 3 s time-out"
_TEXT = "<title>Herons</title><main>" + "<p>The grey heron stands in the shallows and waits for a fish." * 30


class Fate(NamedTuple):
    seconds: float
    status: int


class Turn(NamedTuple):
    seconds: float
    # The ranks of the pages that were read.
    ranks: list[int]


def fate(query: str, rank: int) -> Fate:
    """The same for whoever asks."""
    dice = random.Random(f"{query}/{rank}")
    luck, seconds = dice.random(), dice.lognormvariate(math.log(MEDIAN_S), SIGMA)
    return Fate(math.inf if luck < HANGING else seconds, 403 if 0 <= luck - HANGING < REFUSING else 200)


def figures(turns: dict[str, Turn], downloads: Counter[str]) -> dict[str, float]:
    def best_readable(query: str) -> int | None:
        fates = ((rank, fate(query, rank)) for rank in range(HITS))
        return next((rank for rank, each in fates if each.status == 200 and each.seconds < math.inf), None)

    times = [turn.seconds * 1000 for turn in turns.values()]
    return {
        "three pages %": 100 * statistics.fmean(len(turn.ranks) == WANTED for turn in turns.values()),
        "best readable %": 100
        * statistics.fmean(best_readable(q) in turn.ranks for q, turn in turns.items()),
        "p50 ms": percentile(times, 50),
        "p95 ms": percentile(times, 95),
        "mean downloads": downloads.total() / len(turns),
        "most downloads": max(downloads.values()),
    }


def verdicts(ours: dict[str, float], plain: dict[str, float]) -> dict[str, tuple[float, bool]]:
    """Each target's figure, and whether it is met."""
    p95, p50 = ours["p95 ms"] / plain["p95 ms"], ours["p50 ms"] / plain["p50 ms"]
    return {
        "three pages in 98% or more": (ours["three pages %"], ours["three pages %"] >= 98),
        "p95 at most 0.55 of the plain way's": (p95, p95 <= 0.55),
        "p50 no worse": (p50, p50 <= 1),
        "the best readable hit in 90% or more": (ours["best readable %"], ours["best readable %"] >= 90),
        "at most 6 downloads a search": (ours["mean downloads"], ours["mean downloads"] <= 6),
    }


async def measure(searches: int, seed: int) -> dict[str, dict[str, float]]:
    downloads = {OURS: Counter[str](), PLAIN: Counter[str]()}

    async def handle(request: web.BaseRequest) -> web.Response:
        if query := request.query.get("q"):
            await asyncio.sleep(ENGINE_S)
            rows = [
                {"url": f"{url}/{query}/{rank}", "title": query, "content": query} for rank in range(HITS)
            ]
            return web.json_response({"results": rows})
        _, query, rank = request.path.split("/")
        downloads[OURS if "Outrider" in request.headers["User-Agent"] else PLAIN][query] += 1
        seconds, status = fate(query, int(rank))
        await asyncio.sleep(min(seconds, 60))
        return web.Response(status=status, text=_TEXT, content_type="text/html")

    async def ours(query: str) -> list[int]:
        reply = await client.search(query, content=WANTED)
        return [rank for rank, hit in enumerate(reply.results) if hit.content]

    async def plain(query: str) -> list[int]:
        async def is_read(address: str) -> bool:
            try:
                async with asyncio.timeout(TIMEOUT_S), session.get(address) as response:
                    return bool(await response.read()) and response.ok
            except TimeoutError:
                return False

        async with session.get(f"{url}/search", params={"q": query}) as response:
            rows = (await response.json())["results"][:WANTED]
        read = await asyncio.gather(*(is_read(row["url"]) for row in rows))
        return [rank for rank, each in enumerate(read) if each]

    async def turns_of(search: Callable[[str], Awaitable[list[int]]]) -> dict[str, Turn]:
        async def turn(number: int) -> tuple[str, Turn]:
            await asyncio.sleep(number / SEARCHES_A_SECOND)
            query, began = f"heron{seed}x{number}", clock()
            ranks = await search(query)
            return query, Turn(clock() - began, ranks)

        return dict(await asyncio.gather(*map(turn, range(searches))))

    clock = asyncio.get_running_loop().time
    runner = web.ServerRunner(
        web.Server(handle, handler_cancellation=True, access_log=None), shutdown_timeout=0.1
    )
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    settings = {"plan": "searxng", "engines": {"searxng": {"url": url}}, "fetch": {"allow": "127.0.0.1"}}
    try:
        async with (
            Client(Settings.from_dict(settings)) as client,
            aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session,
        ):
            both = await asyncio.gather(turns_of(ours), turns_of(plain))
    finally:
        await runner.cleanup()
    return {name: figures(turns, downloads[name]) for name, turns in zip(downloads, both, strict=True)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--searches", type=int, default=600)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with asyncio.Runner(loop_factory=new_loop) as runner:
        table = runner.run(measure(options.searches, options.seed))
    for name, row in table.items():
        print(f"{name}: " + ", ".join(f"{column} {value:,.1f}" for column, value in row.items()))
    for target, (value, is_met) in verdicts(table[OURS], table[PLAIN]).items():
        print(f"{'met' if is_met else 'MISSED':>6}  {target}: {value:.2f}")


if __name__ == "__main__":
    main()
