"""Holds this process to an amount of memory, by whatever means the system has."""

from __future__ import annotations

import os
import sys
import threading
import time

OUT_OF_MEMORY = 12

if sys.platform == "win32":
    from outrider.support.windows_job import WindowsJob

    def limit_memory(limit: int) -> None:
        WindowsJob(limit).add(os.getpid())

else:
    import resource

    def limit_memory(limit: int) -> None:
        # A crash at the limit is expected, and must not fill the disk.
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if sys.platform == "darwin":
            threading.Thread(target=_watch, args=(limit,), daemon=True).start()
            return
        ceiling = resource.getrlimit(resource.RLIMIT_AS)[1]
        limit = limit if ceiling == resource.RLIM_INFINITY else min(limit, ceiling)
        resource.setrlimit(resource.RLIMIT_AS, (limit, limit))

    def _watch(limit: int) -> None:
        """macOS enforces no limit on memory. There, ru_maxrss is in bytes."""
        while resource.getrusage(resource.RUSAGE_SELF).ru_maxrss <= limit:
            time.sleep(0.05)
        os._exit(OUT_OF_MEMORY)
