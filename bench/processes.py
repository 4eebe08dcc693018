"""The processes that a scenario starts, and the environment they get."""

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from subprocess import PIPE
from typing import IO

import psutil

ROOT = Path(__file__).resolve().parents[1]
CALLERS = ROOT / "bench/peers/callers"
# All else is dropped, so that none of the user's keys, engines or proxies is ever used.
_INHERITED = ("PATH", "PYTHONPATH", "SYSTEMROOT", "TEMP", "TMPDIR", "LD_LIBRARY_PATH", "LOOPBACK_GUARD_LOG")


def environment(variables: Mapping[str, str] | None = None) -> dict[str, str]:
    inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    whole = {**inherited, "OUTRIDER_CONFIG": os.devnull, **(variables or {})}
    # Nor is what simulated engines teach kept in the user's state folder.
    whole.setdefault("OUTRIDER_REMEMBER", str("XDG_STATE_HOME" in whole))
    return whole


@contextlib.contextmanager
def child(
    command: Sequence[str | Path], variables: Mapping[str, str] | None = None, log: IO[bytes] | None = None
) -> Iterator[subprocess.Popen[bytes]]:
    """A process with piped input and output that lasts as long as the block. Its stderr goes to `log`."""
    with tempfile.TemporaryFile() as scratch:
        log = log or scratch
        with subprocess.Popen(
            command, cwd=ROOT, env=environment(variables), stdin=PIPE, stdout=PIPE, stderr=log
        ) as process:
            try:
                yield process
            except Exception as error:
                if process.poll() is not None:
                    log.seek(0)
                    error.add_note(
                        f"{command} had ended, saying:\n{log.read()[-2000:].decode(errors='replace')}"
                    )
                raise
            finally:
                process.kill()


def ask(process: subprocess.Popen[bytes], line: str) -> bytes:
    """Writes a line to a child, and reads its answer."""
    assert process.stdin
    assert process.stdout
    process.stdin.write(line.encode() + b"\n")
    process.stdin.flush()
    if not (answer := process.stdout.readline()):
        raise RuntimeError(f"{process.args!r} ended with status {process.wait()}")
    return answer


def url_of(process: subprocess.Popen[bytes]) -> str:
    """Waits for a child to listen. It picks its own port, as one picked for it might be another's by then."""
    give_up = time.monotonic() + 60
    while process.poll() is None and time.monotonic() < give_up:
        for each in psutil.Process(process.pid).net_connections():
            if each.status == psutil.CONN_LISTEN:
                return f"http://127.0.0.1:{each.laddr.port}"
        time.sleep(0.05)
    raise RuntimeError(f"{process.args!r} never listened")


@contextlib.contextmanager
def apart(measured: int, *others: int) -> Iterator[None]:
    """Gives the measured process half of the cores, and the others the rest.

    Linux otherwise keeps processes that wake each other on one core, though another is idle.
    """
    cores = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else []
    if half := len(cores) // 2:
        psutil.Process(measured).cpu_affinity(cores[half:])
        for pid in others:
            psutil.Process(pid).cpu_affinity(cores[:half])
    try:
        yield
    finally:
        if half:
            psutil.Process().cpu_affinity(cores)


def cpu_ms(pid: int) -> float:
    """In ticks of about 10 ms, so only for totals of hundreds."""
    times = psutil.Process(pid).cpu_times()
    return float(times.user + times.system) * 1000


def peak_mb(pid: int) -> float:
    """Needs Linux."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def memory_mib(pid: int) -> float:
    return int(psutil.Process(pid).memory_info().rss) / 2**20
