"""The supervisor inside the caller's own process, for as long as a block lasts."""

from __future__ import annotations

import asyncio
import contextlib
import dataclasses
from collections.abc import AsyncIterator
from typing import TYPE_CHECKING

from outrider.model.errors import Unreachable
from outrider.runner.control import POLL_S, OnWait, Runner
from outrider.runner.supervisor import Supervisor
from outrider.settings import Settings

if TYPE_CHECKING:
    from outrider.runner.child import OnOutput
    from outrider.runner.launch import Launch
    from outrider.settings.schema import RunnerSettings


@contextlib.asynccontextmanager
async def supervised(
    settings: RunnerSettings | None = None, *, launch: Launch | None = None
) -> AsyncIterator[Runner]:
    """Runs RustXNG, or the server that `launch` describes, until the block ends.

    One that is already there is used and left running. Raises `Unreachable` if it cannot be started.
    """
    runner = Runner(Settings.load().runner if settings is None else settings)
    async with attached(runner, launch=launch):
        yield runner


@contextlib.asynccontextmanager
async def attached(
    runner: Runner,
    *,
    launch: Launch | None = None,
    on_wait: OnWait | None = None,
    on_output: OnOutput | None = None,
) -> AsyncIterator[asyncio.Task[None] | None]:
    """Yields the supervisor's task once the server answers, or None if it is somebody else's."""
    board = runner.board
    while not (board.is_open() or await runner.external()):
        if claim := runner.claim():
            break
        await asyncio.sleep(POLL_S)
    else:
        yield None
        return
    # Searches that go straight to its address are unseen, so it is never judged idle.
    supervisor = Supervisor(dataclasses.replace(runner.settings, idle_s=0), board, launch, on_output)
    task = asyncio.create_task(supervisor.run())
    task.add_done_callback(lambda _: claim.close())
    try:
        while not board.is_open():
            if task.done():
                task.result()
                raise Unreachable("RustXNG was stopped while it was starting")
            if on_wait:
                on_wait(board.read())
            await asyncio.sleep(POLL_S)
        yield task
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
