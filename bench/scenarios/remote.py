"""A deployment of the user's own. Its engines are real, so the requests are few and slow."""

import asyncio
import functools
import itertools
import os
import random
from collections import Counter

import aiohttp
from yarl import URL

from bench.load import Sample, latency_columns, open_loop
from bench.results import Figure, Result, Skipped, distribution

_TOPICS = """python rust postgres kubernetes sourdough glaciers jazz chess volcanoes bicycles coffee
telescopes origami beekeeping tides sailing pottery linguistics"""
_ANGLES = "history basics books research news glossary museums courses statistics myths forums experts"
QUERIES = [" ".join(words) for words in itertools.product(_TOPICS.split(), _ANGLES.split())]
MOST_REQUESTS = 200


def measure(url: URL, requests: int, per_second: float) -> Result:
    return asyncio.run(_measure(url, requests, per_second))


async def _measure(url: URL, requests: int, per_second: float) -> Result:
    endpoint = url.with_path(url.path.rstrip("/").removesuffix("/v1/search") + "/v1/search")
    token = os.environ.get("OUTRIDER_TOKEN", "").strip()
    outcomes: dict[str, str] = {}

    async def search(query: str) -> bool:
        try:
            async with session.post(endpoint, json={"query": query}, allow_redirects=False) as response:
                outcome = f"HTTP {response.status}"
                if response.status == 200:
                    outcome = "cached" if (await response.json())["cached"] else "searched"
        except (aiohttp.ClientError, TimeoutError) as error:
            outcome = type(error).__name__
        except (ValueError, LookupError, TypeError):
            outcome = "a reply that is not Outrider's"
        outcomes[query] = outcome
        print(f"{len(outcomes)}/{requests} {outcome}", flush=True)
        return outcome in ("cached", "searched")

    # Unseeded, so that a second run does not merely measure the cache.
    queries = random.sample(QUERIES, requests)
    calls = [functools.partial(search, query) for query in queries]
    headers = {"X-API-Key": token} if token else {}
    async with aiohttp.ClientSession(
        headers=headers, timeout=aiohttp.ClientTimeout(60), trust_env=True
    ) as session:
        first = await open_loop(calls[:1], per_second)
        if not first[0].ok:
            cure = "; set OUTRIDER_TOKEN to its token" if outcomes[queries[0]] == "HTTP 401" else ""
            raise Skipped(f"the first search of {url.origin()} got {outcomes[queries[0]]}{cure}")
        rest = await open_loop(calls[1:], per_second)
    kinds: dict[str, list[Sample]] = {"first search, perhaps cold": first}
    for query, sample in zip(queries[1:], rest, strict=True):
        kinds.setdefault(f"later, {outcomes[query] if sample.ok else 'failed'}", []).append(sample)
    figures = [Figure("Deployment succeeded %", latency_columns(rest)["succeeded %"], "higher", 0.01)]
    # A cached reply or a refusal is quick, and says nothing of a search.
    if searched := kinds.get("later, searched"):
        figures.append(Figure("Deployment p50 ms", latency_columns(searched)["p50 ms"], "lower"))
    tally = ", ".join(f"{count} {outcome}" for outcome, count in Counter(outcomes.values()).most_common())
    return Result(
        f"{requests} searches of {url.origin()}, {per_second:g} a second: {tally}.",
        {kind: latency_columns(samples) for kind, samples in kinds.items()},
        figures,
        [distribution({"later searches": [sample.ms for sample in rest]})],
    )
