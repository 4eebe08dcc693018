"""A lone caller beside the soak's crowd, whose 2,000 callers also queue in their own process.

Given the URL as its argument, it answers each line, a number of seconds, with the milliseconds of each 503.
"""

import asyncio
import sys

import aiohttp

from bench.load import open_loop
from bench.soak.crowd import TOKEN

PER_SECOND = 50


async def refusals(url: str, seconds: float) -> list[float]:
    """Each call is a newcomer's, on a connection of its own. One that is let in ends at once."""

    async def is_refused() -> bool:
        async with session.get(f"{url}/v1/search?query=bystander&plan=dead&deadline_ms=1") as response:
            await response.read()
        return response.status == 503

    connector = aiohttp.TCPConnector(limit=0, force_close=True)
    async with aiohttp.ClientSession(connector=connector, headers={"X-API-Key": TOKEN}) as session:
        samples = await open_loop([is_refused] * int(PER_SECOND * seconds), PER_SECOND)
    return [sample.ms for sample in samples if sample.ok]


if __name__ == "__main__":
    for line in sys.stdin:
        print(*asyncio.run(refusals(sys.argv[1], float(line))), flush=True)
