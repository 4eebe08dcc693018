"""The server's stderr, which drops lines rather than freeze the server when nothing reads it."""

from __future__ import annotations

import contextlib
import io
import os
import threading
import time
from collections import deque
from collections.abc import Iterator

_MOST_WAITING = 10_000
# Lines are written in batches: waking a thread for each would slow every request.
_PAUSE_S = 0.02
_LAST_WRITE_S = 1


@contextlib.contextmanager
def dropping_stderr() -> Iterator[None]:
    with DroppingStream(2) as stream, contextlib.redirect_stderr(stream):
        yield


class DroppingStream(io.TextIOBase):
    """A thread does the writing. Making the descriptor non-blocking would affect all who share it."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._waiting: deque[str] = deque()
        self._dropped = 0
        self._woken = threading.Event()
        self._writer = threading.Thread(target=self._write_all, name="outrider-log", daemon=True)
        self._writer.start()

    def write(self, text: str) -> int:
        if len(self._waiting) < _MOST_WAITING:
            self._waiting.append(text)
        else:
            self._dropped += text.count("\n")
        if not self._woken.is_set():
            self._woken.set()
        return len(text)

    def fileno(self) -> int:
        return self._descriptor

    def flush(self) -> None:
        """Never waits."""

    def close(self) -> None:
        if not self.closed:
            super().close()
            self._woken.set()
            self._writer.join(_LAST_WRITE_S)

    def _write_all(self) -> None:
        reported = 0
        while self._waiting or not self.closed:
            self._woken.wait()
            self._woken.clear()
            text = "".join([self._waiting.popleft() for _ in range(len(self._waiting))])
            if dropped := self._dropped - reported:
                text += f'{{"dropped_log_lines":{dropped}}}\n'
                reported += dropped
            data = memoryview(text.encode(errors="backslashreplace"))
            # The reader may have gone for good.
            with contextlib.suppress(OSError):
                while data:
                    data = data[os.write(self._descriptor, data) :]
            time.sleep(_PAUSE_S)
