"""What some scenarios need beyond a plain clone. They are skipped without it."""

import importlib.util
from pathlib import Path

from bench.results import Options, Skipped
from tests.support.needs import DATA


def corpus(name: str) -> Path:
    if not (folder := DATA / "corpora" / name).is_dir():
        raise Skipped(f"set OUTRIDER_TEST_DATA to the folder that holds corpora/{name}")
    return folder


def manual(options: Options, path: str, package: str) -> Path:
    """A file or folder that a Debian package puts under /usr/share."""
    if not (found := options.manuals / "usr/share" / path).exists():
        raise Skipped(f"install Debian's {package}, or unpack it and pass --manuals")
    return found


def group(name: str, *modules: str) -> None:
    if not all(map(importlib.util.find_spec, modules)):
        raise Skipped(f"run it with uv run --group {name}")
