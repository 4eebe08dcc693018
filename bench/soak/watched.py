"""The server of `outrider serve`, which also answers each line of input with its number of tasks."""

import asyncio
import os
import sys
from pathlib import Path

from outrider import Client
from outrider.cli.tuning import tune_process
from outrider.server import serve
from outrider.support.loops import new_loop


async def main() -> None:
    async with Client() as client:
        listening = asyncio.Event()
        serving = asyncio.create_task(
            serve(client, "127.0.0.1", 0, Path(os.devnull), lambda _: listening.set())
        )
        await listening.wait()
        while await asyncio.to_thread(sys.stdin.readline):
            print(len(asyncio.all_tasks()), flush=True)
        serving.cancel()


if __name__ == "__main__":
    tune_process()
    new_loop().run_until_complete(main())
