"""What becomes of a race's losers, whose next call pays for a handshake if this one is cancelled."""

import asyncio
import functools
import os
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from bench import targets
from bench.load import percentile
from bench.processes import apart
from bench.results import Figure, Options, Result, Table, distribution
from bench.web.server import Web, simulated
from bench.web.sites import Site, oracle_ms
from outrider import Client, Settings
from outrider.support.loops import new_loop

SITES = {
    name: Site(seed=median_ms, median_ms=median_ms, tail_shape=8, handshake_ms=150)
    for name, median_ms in {"quick": 200, "middle": 250, "slow": 300}.items()
}
_NO_SPARE = "function without its spare"
EPHEMERAL = {"long-lived process": False, "function": True, _NO_SPARE: True}
# Between one search and the next.
PAUSE_S = 0.25


def measure(options: Options) -> Result:
    instances, searches = (2, 3) if options.quick else (8, 32)
    batches = [[f"event loop {each} {number}" for number in range(searches)] for each in range(instances)]
    queries = [query for batch in batches for query in batch]
    copies = {f"{kind} {name}": site for kind in EPHEMERAL for name, site in SITES.items()}
    races = {}
    with simulated(copies) as web, apart(os.getpid(), web.pid), ThreadPoolExecutor(instances) as threads:
        # One kind at a time. The clients share an interpreter, and would time each other's handshakes.
        for kind in EPHEMERAL:
            runs = threads.map(functools.partial(_instance, web, kind), batches)
            races[kind] = [race for run in runs for race in run]
        counts = web.counts()
    races["oracle"] = [min((oracle_ms([SITES[name]], query), name) for name in SITES) for query in queries]
    times = {kind: [ms for ms, _ in each] for kind, each in races.items()}
    table: Table = {
        kind: {
            "p50 ms": percentile(times[kind], 50),
            "p99 ms": percentile(times[kind], 99),
            "won by the quick engine %": 100 * sum(winner == "quick" for _, winner in each) / len(each),
        }
        for kind, each in races.items()
    }
    for kind in EPHEMERAL:
        opened = sum(counts[f"{kind} {name}"]["connections"] for name in SITES) - instances
        table[kind]["new connections a search"] = opened / len(queries)

    def over_oracle(kind: str, column: str) -> float:
        return table[kind][column] / table["oracle"][column]

    return Result(
        f"{instances} clients of each kind make {searches} searches, one at a time. Engines of 200, 250 and "
        "300 ms race; a new connection costs 150 ms, and only the 250 ms engine starts with one.",
        table,
        [
            Figure(
                "A long-lived race p50 over the oracle", over_oracle("long-lived process", "p50 ms"), "lower"
            ),
            targets.FUNCTION_P50.figure(over_oracle("function", "p50 ms")),
            targets.FUNCTION_P99.figure(over_oracle("function", "p99 ms")),
        ],
        [distribution(times)],
    )


def _instance(web: Web, kind: str, queries: Sequence[str]) -> list[tuple[float, str]]:
    """Each search's milliseconds and winner."""
    engines = {name: web.engine(f"{kind} {name}") for name in SITES}
    client = Client(
        Settings.from_dict({"plan": "+".join(SITES), "engines": engines}), ephemeral=EPHEMERAL[kind]
    )
    if kind == _NO_SPARE:
        for name in SITES:
            client._backends.engine(name).transport.keeps_spare = False
    races = []
    with asyncio.Runner(loop_factory=None if client.ephemeral else new_loop) as runner:
        run = runner.get_loop().run_until_complete
        run(client.search("warm up", plan="middle"))
        for query in queries:
            if client.ephemeral:
                # A function's loop stands still between calls.
                time.sleep(PAUSE_S)
            else:
                run(asyncio.sleep(PAUSE_S))
            started = time.perf_counter()
            reply = run(client.search(query))
            races.append(((time.perf_counter() - started) * 1000, reply.results[0].engines[0]))
        run(client.aclose())
    return races
