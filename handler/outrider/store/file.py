"""Notes for every process of one user on one machine, in one small file that is replaced whole."""

from __future__ import annotations

import asyncio
import contextlib
import os
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence

from outrider.store import NOTES_KEPT_S
from outrider.support.folders import state_folder
from outrider.support.tasks import in_thread

_MOST_NOTES, _MOST_BYTES = 500, 1_000_000
_PATIENCE_S = 0.5


class FileNotes:
    """Each line is a key, a space and a note. Of two processes that write at once, the later stands."""

    is_local = True

    def __init__(self, name: str) -> None:
        self._file = state_folder() / name
        # A write goes on in its thread after it is cancelled, and must not land on top of the next one.
        self._writing = threading.Lock()

    async def read(self, keys: Sequence[str], deadline: float) -> dict[str, bytes]:
        notes = self._load()
        return {key: notes[key] for key in keys if key in notes}

    async def write(self, notes: Mapping[str, bytes], deadline: float) -> bool:
        try:
            async with asyncio.timeout(_PATIENCE_S):
                await in_thread(self._store, notes)
        except (OSError, RuntimeError):
            return False
        return True

    def _load(self) -> dict[str, bytes]:
        try:
            about = self._file.stat()
            # A pipe or a device has no size.
            if not 0 < about.st_size <= _MOST_BYTES or time.time() - about.st_mtime > NOTES_KEPT_S:
                return {}
            lines = (line.partition(b" ") for line in self._file.read_bytes().splitlines())
        except OSError:
            return {}
        return {key.decode(): note for key, _, note in lines if key.isalnum()}

    def _store(self, notes: Mapping[str, bytes]) -> None:
        with self._writing:
            self._replace({key: note for key, note in self._load().items() if key not in notes} | dict(notes))

    def _replace(self, kept: Mapping[str, bytes]) -> None:
        self._file.parent.mkdir(parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(".tmp", self._file.stem, self._file.parent)
        try:
            with open(handle, "wb") as out:
                out.writelines(
                    b"%s %s\n" % (key.encode(), note) for key, note in list(kept.items())[-_MOST_NOTES:]
                )
            os.replace(draft, self._file)
        finally:
            with contextlib.suppress(FileNotFoundError):
                os.unlink(draft)
