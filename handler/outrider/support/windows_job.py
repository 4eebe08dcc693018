"""Windows job objects, which hold a group of processes to a limit or end them together."""

from __future__ import annotations

import sys

if sys.platform == "win32":
    import ctypes
    import struct
    from ctypes import wintypes

    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE
    _EXTENDED_LIMITS = 9
    _PROCESS_MEMORY, _KILL_ON_JOB_CLOSE = 0x100, 0x2000
    _SET_QUOTA_AND_TERMINATE = 0x0101

    class WindowsJob:
        """With `memory`, each process is held to it. Without, all are ended when our handle closes."""

        def __init__(self, memory: int = 0) -> None:
            flags = _PROCESS_MEMORY if memory else _KILL_ON_JOB_CLOSE
            # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which LimitFlags and ProcessMemoryLimit are set.
            limits = struct.pack("qqINNINII6Q4N", 0, 0, flags, *[0] * 12, memory, 0, 0, 0)
            self._job = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None))
            if not _kernel.SetInformationJobObject(self._job, _EXTENDED_LIMITS, limits, len(limits)):
                raise ctypes.WinError(ctypes.get_last_error())

        def add(self, pid: int) -> None:
            handle = wintypes.HANDLE(_kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid))
            _kernel.AssignProcessToJobObject(self._job, handle)
            _kernel.CloseHandle(handle)

        def terminate(self) -> None:
            _kernel.TerminateJobObject(self._job, 0)

        def close(self) -> None:
            _kernel.CloseHandle(self._job)
