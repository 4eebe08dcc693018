"""The two settings files on disk."""

from __future__ import annotations

import contextlib
import os
import stat
import sys
import tempfile
from pathlib import Path

from outrider.model.errors import OutriderError
from outrider.settings.sources import read_text
from outrider.support.folders import is_absent


class Conflict(OutriderError):
    """The change is well formed, but the files or the environment stand in its way."""

    code = "conflict"
    status = 409


class File:
    """One file as it stood when opened. A missing one is empty."""

    def __init__(self, path: Path, *, private: bool) -> None:
        self.path, self._private = path, private
        self.text = self._read()

    def write(self, text: str) -> None:
        if text == self.text:
            return
        if self._read() != self.text:
            raise Conflict(f"{self.path} was changed by something else just now; try again")
        try:
            self._replace(Path(os.path.realpath(self.path)), text.encode())
        except OSError as error:
            raise Conflict(f"cannot write {self.path}: {error.strerror}") from None
        self.text = text

    def _read(self) -> str:
        return "" if is_absent(self.path) else read_text(self.path)

    def _replace(self, target: Path, content: bytes) -> None:
        # A rename would go round a file that was made read-only on purpose.
        if target.exists() and not os.access(target, os.W_OK):
            raise Conflict(f"{self.path} is read-only")
        target.parent.mkdir(parents=True, exist_ok=True)
        # Owner-only from its first moment.
        descriptor, draft = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name}.")
        try:
            with open(descriptor, "wb") as output:
                output.write(content)
                output.flush()
                os.fsync(descriptor)
            if target.exists():
                self._inherit(draft, target.stat())
            os.replace(draft, target)
        except BaseException:
            Path(draft).unlink(missing_ok=True)
            raise
        _flush_folder(target.parent)

    def _inherit(self, draft: str, original: os.stat_result) -> None:
        if sys.platform != "win32":
            with contextlib.suppress(PermissionError):
                os.chown(draft, original.st_uid, original.st_gid)
        if not self._private:
            os.chmod(draft, stat.S_IMODE(original.st_mode))


def _flush_folder(folder: Path) -> None:
    """Keeps renames in their order through a power cut, where the file system can."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
