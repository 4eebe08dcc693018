"""Fits a process that is ours for serving under load. The library never does this to its host."""

from __future__ import annotations

import contextlib
import gc
import sys
import threading
import time

# The most that every macOS allows.
_OPEN_FILES = 10_240
_TRIM_EVERY_S = 2


def tune_process() -> None:
    from outrider.configuration import preload
    from outrider.net.connector import Connector

    Connector.paced = True
    # Left to the first fetch, these imports would stall every request under way.
    preload()
    # A collection stalls every request, and finds next to nothing. Full caches and a steady load are about
    # 160,000 objects, so a peak of load does not reach this number.
    gc.set_threshold(500_000)
    gc.freeze()
    allow_many_sockets()
    if sys.platform == "linux":
        threading.Thread(target=_return_freed_memory, name="outrider-trim", daemon=True).start()


def allow_many_sockets() -> None:
    """A shell's limit, 256 on macOS and 1,024 on Linux, would fail searches well short of `max_in_flight`."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, _OPEN_FILES)), hard))


def _return_freed_memory() -> None:
    """Each TLS connection that closes leaves a 256 KB hole in the heap, which glibc keeps unless asked."""
    # Some Pythons are built without ctypes. musl has no such call, and no need of one.
    with contextlib.suppress(ImportError, OSError, AttributeError):
        import ctypes

        trim = ctypes.CDLL(None).malloc_trim
        while True:
            time.sleep(_TRIM_EVERY_S)
            trim(ctypes.c_size_t(0))
