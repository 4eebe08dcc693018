"""A few worker processes, started on demand and killed when their caller gives up.

They are plain subprocesses on pipes: multiprocessing needs /dev/shm, which Lambda lacks, and asyncio's
subprocesses fork the host under uvloop and are missing from one of the Windows loops.
"""

from __future__ import annotations

import asyncio
import contextlib
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import orjson

from outrider.extract.convert import Converted, Job
from outrider.extract.html import Heading
from outrider.model.errors import OutriderError, TooLarge, UnsupportedContent

MOST_WORKERS = min(4, max(2, os.cpu_count() or 2))
MEMORY = 512 * 2**20
IDLE_S = 30.0

# With -S and no variables of ours, it finds its imports only by the paths that we hand it.
_BOOTSTRAP = """
import sys
memory, *sys.path[:] = sys.argv[1:]
from outrider.extract.worker import main
main(int(memory))
"""
# What an interpreter may need in order to start. Keys and tokens stay behind.
_INHERITED = (
    *("SYSTEMROOT", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"),
    *("PYTHONHOME", "PYTHONPYCACHEPREFIX", "PYTHONDONTWRITEBYTECODE"),
)


def allowance() -> tuple[int, int]:
    """How many workers may run, and the memory of each. On Lambda, they share half of the function's."""
    megabytes = os.environ.get("AWS_LAMBDA_FUNCTION_MEMORY_SIZE", "")
    if not megabytes.isdecimal():
        return MOST_WORKERS, MEMORY
    half = int(megabytes) * 2**20 // 2
    return max(1, min(MOST_WORKERS, half // MEMORY)), max(96 * 2**20, min(half, MEMORY))


class Workers:
    """Belongs to one event loop."""

    def __init__(self) -> None:
        count, self._memory = allowance()
        self._turns = asyncio.Semaphore(count)
        self._threads = ThreadPoolExecutor(count, "outrider-worker")
        self._idle: dict[_Worker, asyncio.TimerHandle] = {}
        self._busy: set[_Worker] = set()
        self._closed = False

    async def convert(self, job: Job, body: bytes, deadline: float) -> Converted:
        loop = asyncio.get_running_loop()
        async with self._turns:
            worker = self._take()
            self._busy.add(worker)
            exchange = self._threads.submit(worker.exchange, job, body, max(0, deadline - loop.time()))
            try:
                line = await asyncio.wrap_future(exchange)
            except BaseException:
                worker.process.kill()
                exchange.add_done_callback(lambda _: worker.close())
                raise
            finally:
                self._busy.discard(worker)
            if self._closed or not line.endswith(b"\n"):
                worker.close()
                raise self._failure(worker)
            self._idle[worker] = loop.call_later(IDLE_S, self._retire, worker)
        answer = orjson.loads(line)
        if isinstance(answer, str):
            raise UnsupportedContent(answer)
        converted = Converted(*answer)
        return converted._replace(outline=[Heading(*heading) for heading in converted.outline])

    async def aclose(self) -> None:
        self._closed = True
        for worker in list(self._idle):
            self._retire(worker)
        for worker in self._busy:
            worker.process.kill()
        # Brief: each thread has only to see its pipe end, and reap its process.
        self._threads.shutdown()

    def _take(self) -> _Worker:
        if self._closed:
            raise OutriderError("the client was closed")
        for worker in reversed(list(self._idle)):
            if worker.process.poll() is None:
                self._idle.pop(worker).cancel()
                return worker
            self._retire(worker)
        try:
            return _Worker(self._memory)
        except OSError as error:
            raise OutriderError(
                f"cannot start the process that reads heavy pages: {error.strerror}"
            ) from None

    def _retire(self, worker: _Worker) -> None:
        self._idle.pop(worker).cancel()
        worker.close()

    def _failure(self, worker: _Worker) -> OutriderError:
        if self._closed:
            return OutriderError("the client was closed")
        if worker.process.returncode in (1, 2):
            return OutriderError(f"the process that reads heavy pages failed under {sys.executable}")
        # Out of memory, PDFium aborts and the kernel kills, so any other end counts as that.
        return TooLarge(f"the page could not be read within {self._memory >> 20} MB of memory")


class _Worker:
    def __init__(self, memory: int) -> None:
        paths = [os.path.abspath(path) for path in (str(Path(__file__).parents[2]), *sys.path)]
        self.process = subprocess.Popen(
            [sys.executable or "python3", "-P", "-S", "-c", _BOOTSTRAP, str(memory), *paths],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={name: os.environ[name] for name in _INHERITED if name in os.environ},
            # Ctrl-C is for the host, which may want to finish what it has begun.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        assert self.process.stdin
        assert self.process.stdout
        self._jobs, self._answers = self.process.stdin, self.process.stdout

    def exchange(self, job: Job, body: bytes, seconds: float) -> bytes:
        """Blocks. If the process ends first, the line has no end."""
        with contextlib.suppress(OSError):
            self._jobs.writelines((orjson.dumps((job, len(body), seconds)), b"\n", body))
            self._jobs.flush()
        line = self._answers.readline()
        if not line.endswith(b"\n"):
            # Its own exit status says why, and a kill would hide it.
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.process.wait(1)
        return line

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        self._answers.close()
        with contextlib.suppress(OSError):
            self._jobs.close()
