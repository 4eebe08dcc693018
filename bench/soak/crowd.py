"""The soak's callers: each makes one request after another, of a seeded kind."""

import asyncio
import itertools
import random
from array import array
from collections import Counter, defaultdict
from time import perf_counter
from typing import Any, NamedTuple

import aiohttp
import orjson

from bench.soak.receiver import Receiver

TOKEN = "the-soaks-own-token"
DEADLINE_MS = 15_000
SHORT_DEADLINE_MS = 700
_numbers = itertools.count()


class Errand(NamedTuple):
    share: int
    path: str
    # {n} is a number never used before, {tick} one that all callers share for a second.
    fields: dict[str, Any]
    status: int = 200
    hangs_up: bool = False


ERRANDS = {
    "search": Errand(44, "search", {"query": "event loop {n}"}),
    "merged search": Errand(5, "search", {"query": "event loop {n}", "mode": "merge"}),
    "popular search": Errand(10, "search", {"query": "news {tick}"}),
    "search, hanging up": Errand(5, "search", {"query": "event loop {n}"}, hangs_up=True),
    "popular search, hanging up": Errand(2, "search", {"query": "news {tick}"}, hangs_up=True),
    "search of a dead engine": Errand(
        3, "search", {"query": "event loop {n}", "plan": "dead", "deadline_ms": SHORT_DEADLINE_MS}, 504
    ),
    "search with pages": Errand(2, "search", {"query": "event loop {n}", "plan": "near", "content": 3}),
    "batch of searches": Errand(3, "search", {"queries": "event loop {n},timers {n}"}),
    "search with a callback": Errand(
        3, "search", {"query": "event loop {n}", "callback_url": "{receiver}", "reference": "{n}"}, 202
    ),
    "fetch with a query": Errand(2, "fetch", {"url": "{pages}/page?q={n}", "query": "event loop"}),
    "batch of pages": Errand(3, "fetch", {"urls": "{pages}/page?q={n},{pages}/page?q={tick}"}),
    "fetch": Errand(14, "fetch", {"url": "{pages}/page?q={n}"}),
    "fetch, hanging up": Errand(2, "fetch", {"url": "{dead}/page?q={n}"}, hangs_up=True),
    "fetch of a dead site": Errand(
        2, "fetch", {"url": "{dead}/page?q={n}", "deadline_ms": SHORT_DEADLINE_MS}, 504
    ),
}


class Crowd:
    def __init__(self, url: str, sites: dict[str, str], receiver: Receiver) -> None:
        self._url, self._sites, self._receiver = url, sites | {"receiver": receiver.url}, receiver
        # Milliseconds, by errand. Not objects, whose collection would stall the callers.
        self.served: dict[str, array[float]] = defaultdict(lambda: array("d"))
        self.refused = array("d")
        self.hung_up = 0
        self.failures: Counter[str] = Counter()
        self.overrun_ms = 0.0

    @property
    def replies(self) -> int:
        return sum(map(len, self.served.values()))

    async def run(self, callers: int, seconds: float) -> None:
        until = perf_counter() + seconds
        connector = aiohttp.TCPConnector(limit=0)
        timeout = aiohttp.ClientTimeout(2 * DEADLINE_MS / 1000)
        headers = {"X-API-Key": TOKEN}
        async with aiohttp.ClientSession(connector=connector, timeout=timeout, headers=headers) as session:
            await asyncio.gather(*(self._call(session, random.Random(n), until) for n in range(callers)))

    async def _call(self, session: aiohttp.ClientSession, luck: random.Random, until: float) -> None:
        shares = [errand.share for errand in ERRANDS.values()]
        pause = luck.random()
        while perf_counter() + pause < until:
            await asyncio.sleep(pause)
            [name] = luck.choices(list(ERRANDS), shares)
            patience = luck.uniform(0, 0.5) if ERRANDS[name].hangs_up else None
            pause = 0
            try:
                async with asyncio.timeout(patience):
                    pause = await self._ask(session, name)
            except (aiohttp.ClientError, TimeoutError) as error:
                if patience is not None and isinstance(error, TimeoutError):
                    self.hung_up += 1
                else:
                    self.failures[f"{name}: {type(error).__name__}"] += 1
                    pause = 1

    async def _ask(self, session: aiohttp.ClientSession, name: str) -> float:
        """Returns how long the server asked this caller to stay away."""
        errand, started = ERRANDS[name], perf_counter()
        blanks = {"n": next(_numbers), "tick": int(started), **self._sites}
        fields = {key: str(value).format_map(blanks) for key, value in errand.fields.items()}
        called_back = asyncio.get_running_loop().create_future()
        if "reference" in fields:
            self._receiver.awaited[fields["reference"]] = called_back
        async with session.get(f"{self._url}/v1/{errand.path}", params=fields) as response:
            reply = orjson.loads(await response.read())
        if response.status == 202:
            reply = await asyncio.wait_for(called_back, 2 * DEADLINE_MS / 1000)
        self._receiver.awaited.pop(fields.get("reference", ""), None)
        ms = (perf_counter() - started) * 1000
        if response.status == 503:
            self.refused.append(ms)
            return float(response.headers["Retry-After"])
        self.served[name].append(ms)
        self.overrun_ms = max(self.overrun_ms, ms - errand.fields.get("deadline_ms", DEADLINE_MS))
        if response.status != errand.status or (response.ok and not _answers(fields, reply)):
            why = reply["error"]["message"] if "error" in reply else "not the reply expected"
            self.failures[f"{name}: HTTP {response.status}, {why}"] += 1
        return 0


def _answers(fields: dict[str, str], reply: dict[str, Any]) -> bool:
    """Whether this is the answer to this request, and no other caller's."""
    for many, one, answers in (("queries", "query", "replies"), ("urls", "url", "pages")):
        if many in fields:
            pairs = zip(fields[many].split(","), reply[answers], strict=True)
            return all(_answers({one: item}, answer) for item, answer in pairs)
    if "error" in reply:
        return False
    if "url" in fields:
        return reply["title"] == fields["url"].rpartition("=")[2] and "event loop" in reply["content"]
    hits = reply["results"]
    if sum("event loop" in hit.get("content", "") for hit in hits) != int(fields.get("content", 0)):
        return False
    return len(hits) == 10 and all(hit["snippet"].startswith(f"On {fields['query']}:") for hit in hits)
