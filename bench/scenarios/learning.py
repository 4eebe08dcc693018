"""A first tier that is dead, flaky, slowed or recovered, met by a client that starts with no knowledge."""

import contextlib
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import product
from statistics import mean
from typing import Any

import orjson

from bench import targets
from bench.processes import child
from bench.results import Options, Result
from bench.scenarios import recovery
from bench.web.server import Web, simulated
from bench.web.sites import Site, oracle_ms
from outrider import Settings, SyncClient

_SOUND = Site(median_ms=200, tail_shape=8)
_STATES = {
    "dead": replace(_SOUND, hangs=1),
    "flaky": replace(_SOUND, hangs=2 / 3),
    "slowed": replace(_SOUND, median_ms=3500, tail_shape=20),
    "uneven": replace(_SOUND, median_ms=3500, tail_shape=3),
    "back": replace(_SOUND, median_ms=3000, tail_shape=20),
    "sound": _SOUND,
}
_SITES = {
    "first": replace(_SOUND, states=tuple(_STATES.items())),
    "second": replace(_SOUND, seed=1, median_ms=400),
}
_UNCOUNTED = 5
# The searches that time out before the first tier is back.
_OUTAGE = 3
# Between one search and the next.
_PAUSE_S = 0.5


def measure(options: Options) -> Result:
    count = _UNCOUNTED + 1 if options.quick else 40
    courses = {
        "dead": ["dead"] * count,
        "flaky": ["flaky"] * count,
        "slowed": ["sound"] * _UNCOUNTED + ["slowed"] * (count - _UNCOUNTED),
        "recovered": ["dead"] * _UNCOUNTED + ["sound"] * (count - _UNCOUNTED),
    }
    cases = list(product(courses, ["free", "paid"], ["process", "commands"]))
    courses["uneven"] = ["sound"] * _UNCOUNTED + ["uneven"] * (count - _UNCOUNTED)
    courses["back"] = ["dead"] * _OUTAGE + ["back"] * recovery.SEARCHES_AFTER
    for caller in "process", "commands", "function":
        cases += [("uneven", "free", caller), ("back", "paid", caller)]
    if options.quick:
        cases = [
            ("slowed", "free", "commands"),
            ("slowed", "paid", "process"),
            ("uneven", "free", "function"),
        ]
    with simulated(_SITES) as web, ThreadPoolExecutor(len(cases)) as threads:

        def row(number: int) -> dict[str, float]:
            course, second, caller = cases[number]
            # Staggered, so that the commands do not all start at once.
            time.sleep(number * 0.4)
            queries = [f"heron {state} {n}" for n, state in enumerate(courses[course])]
            with _searcher(web, paid=second == "paid", caller=caller) as search:
                replies = [(time.sleep(_PAUSE_S), search(query))[1] for query in queries]
            ours = mean(reply["elapsed_ms"] for reply in replies[_UNCOUNTED:])
            best = mean(list(_oracle(queries, paid=second == "paid"))[_UNCOUNTED:])
            billed = replies[_OUTAGE if course == "back" else _UNCOUNTED :]
            paid = 100 * mean(any(each["paid"] for each in reply["attempts"]) for reply in billed)
            return {"mean ms": ours, "oracle ms": best, "over the oracle": ours / best, "paid %": paid}

        rows = dict(zip(cases, threads.map(row, range(len(cases))), strict=True))

    swept = recovery.sweep([3], [3000], [0.5]) if options.quick else recovery.sweep()
    most_paid = max(row["paid % after any"] for row in swept.values())

    def worst(column: str, *among: str) -> float:
        return max(row[column] for (course, *_), row in rows.items() if course in among)

    return Result(
        f"{count} searches in each row, from a new client; the first {_UNCOUNTED} are left out. "
        "The first tier takes 200 ms when sound and 3.5 s when slowed, and hangs on two calls in three when "
        f"flaky. Uneven is 3.5 s with a wide spread. Back is 3 s after {_OUTAGE} searches that hang, and "
        f"its paid share is of the next {recovery.SEARCHES_AFTER}. The second takes 400 ms. "
        "A command's time is its `elapsed_ms`, without Python's start. The rows on outages are in virtual "
        "time, and have the worst of every length of outage and speed of return. A short one is at most "
        "10 searches.",
        {f"{course}, {second} fallback, {caller}": row for (course, second, caller), row in rows.items()}
        | swept,
        [
            targets.LEARNT.figure(worst("over the oracle", *courses)),
            targets.LEARNT_SLOW.figure(worst("over the oracle", "uneven", "back")),
            targets.SLOW_PAID.figure(worst("paid %", "slowed", "back")),
            targets.OUTAGE_PAID.figure(round(most_paid / 100 * recovery.SEARCHES_AFTER)),
        ],
    )


def _oracle(queries: list[str], *, paid: bool) -> Iterator[float]:
    """It knows the first tier's state, but not each call's luck, and earns paid hedges as we do."""
    saved = 10
    for query in queries:
        saved = min(saved + 1, 50)
        asked = ["first", "second"]
        is_slow = "slowed" in query or "back" in query
        if is_slow and paid and saved >= 10:
            saved -= 10
        elif "sound" in query or (is_slow and paid):
            asked = ["first"]
        yield oracle_ms([_SITES[name] for name in asked], query)


@contextlib.contextmanager
def _searcher(web: Web, *, paid: bool, caller: str) -> Iterator[Callable[[str], dict[str, Any]]]:
    second = web.engine("second") | ({"type": "tavily", "api_key": "simulated"} if paid else {})
    if caller != "commands":
        settings = {"plan": "first,second", "engines": {"first": web.engine("first"), "second": second}}
        with SyncClient(Settings.from_dict(settings), ephemeral=caller == "function") as client:
            yield lambda query: client.search(query).to_dict()
        return
    with tempfile.TemporaryDirectory() as folder:
        variables = web.variables("first") | {"OUTRIDER_PLAN": "first,second", "XDG_STATE_HOME": folder}
        variables |= {f"OUTRIDER_ENGINES__SECOND__{key.upper()}": value for key, value in second.items()}

        def command(query: str) -> Any:
            with child([sys.executable, "-m", "outrider", "search", "--json", query], variables) as process:
                return orjson.loads(process.communicate()[0])

        yield command
