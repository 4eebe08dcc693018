"""A network that has only loopback, for programs that the suite's own guard cannot see into."""

import contextlib
import ctypes
import socket
import struct
import sys
from pathlib import Path

_CLONE_NEWNET = 0x40000000
_SIOCSIFFLAGS = 0x8914
_IFF_UP = 1


@contextlib.contextmanager
def own_network():
    """Moves this thread, and all that it starts, to a new namespace. Yields whether the system allowed it."""
    if sys.platform != "linux":
        yield False
        return
    import fcntl

    libc = ctypes.CDLL(None)
    with open("/proc/thread-self/ns/net", "rb") as usual:
        if libc.unshare(_CLONE_NEWNET) != 0:
            yield False
            return
        try:
            with socket.socket() as handle:
                fcntl.ioctl(handle, _SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", _IFF_UP))
            yield True
        finally:
            assert libc.setns(usual.fileno(), _CLONE_NEWNET) == 0


def counter(protocol, name):
    """One of the kernel's counts for this thread's namespace, such as ("Udp", "OutDatagrams")."""
    lines = Path("/proc/thread-self/net/snmp").read_text().splitlines()
    names, values = (line.split() for line in lines if line.startswith(f"{protocol}:"))
    return int(values[names.index(name)])
