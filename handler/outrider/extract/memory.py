"""Holds this process to an amount of memory, by whatever means the system has."""

from __future__ import annotations

import os
import sys
import threading
import time

OUT_OF_MEMORY = 12

if sys.platform == "win32":
    import ctypes

    def limit_memory(limit: int) -> None:
        """By a job object. The words are a JOBOBJECT_EXTENDED_LIMIT_INFORMATION, as 64-bit Windows has it."""
        words = (ctypes.c_uint64 * 18)()
        words[2], words[14] = 0x100, limit  # LimitFlags is JOB_OBJECT_LIMIT_PROCESS_MEMORY
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        kernel.SetInformationJobObject(job, 9, words, ctypes.sizeof(words))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(-1))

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
