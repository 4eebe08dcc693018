"""Which RustXNG program to run."""

from __future__ import annotations

import asyncio
import dataclasses
import os
import subprocess
from pathlib import Path
from typing import TYPE_CHECKING

from outrider.model.errors import Unreachable
from outrider.runner import releases
from outrider.runner.launch import bare_environment
from outrider.runner.releases import LATEST, PINNED, PROGRAM, OnProgress
from outrider.support.folders import is_absent

if TYPE_CHECKING:
    from outrider.settings.schema import RunnerSettings


def anchored(settings: RunnerSettings) -> RunnerSettings:
    """With absolute paths, since the server runs in another folder. A bare name is looked up on PATH."""
    binary = settings.binary
    if binary and not os.path.dirname(binary):
        binary = next(map(str, _on_path(binary)), binary)
    return dataclasses.replace(
        settings,
        binary=binary and os.path.abspath(binary),
        config=settings.config and os.path.abspath(settings.config),
    )


def at_hand(settings: RunnerSettings) -> Path | None:
    """The likely program, or None if one must be downloaded. Raises what is plain without running any."""
    if settings.config and not (os.path.isfile(settings.config) and os.access(settings.config, os.R_OK)):
        raise Unreachable(f"runner.config names {settings.config}, which is not a file that can be read")
    if settings.binary:
        if not _is_program(Path(settings.binary)):
            fault = "does not exist" if is_absent(Path(settings.binary)) else "is not an executable file"
            raise Unreachable(f"runner.binary names {settings.binary}, which {fault}")
        return Path(settings.binary)
    tag = _wanted(settings)
    found = next(iter(_ours(tag) + _theirs()), None)
    if found or settings.download:
        return found
    if older := _ours(tag or LATEST):
        return older[0]
    raise _not_installed(tag)


async def obtain(settings: RunnerSettings, on_progress: OnProgress) -> Path:
    if (likely := at_hand(settings)) and settings.binary:
        return likely
    tag = _wanted(settings)
    try:
        if tag == LATEST and settings.download:
            return await _release(settings, await releases.latest_tag(settings.release_url), on_progress)
        return await _release(settings, tag, on_progress)
    except Unreachable:
        # An upgrade that fails is no reason to go without.
        if tag in (None, LATEST) and (older := await asyncio.to_thread(_verified, LATEST)):
            return older
        raise


async def _release(settings: RunnerSettings, tag: str | None, on_progress: OnProgress) -> Path:
    if binary := await asyncio.to_thread(_verified, tag):
        return binary
    if not settings.download:
        raise _not_installed(tag)
    return await releases.install(settings.release_url, tag, on_progress)


def _wanted(settings: RunnerSettings) -> str | None:
    return releases.tag_of(settings.version) if settings.version else None


def _verified(tag: str | None) -> Path | None:
    intact = next(filter(releases.is_intact, _ours(tag)), None)
    return intact or next((path for path in _theirs() if tag in (None, LATEST) or _tag(path) == tag), None)


def _ours(tag: str | None) -> list[Path]:
    """Unasked, a release older than the pinned one is passed over, so upgrading Outrider upgrades it."""
    tags = releases.installed_tags()
    if tag is None:
        tags = [each for each in tags if releases.order(each) >= releases.order(PINNED)]
    return [releases.installed_path(each) for each in tags if tag in (None, LATEST, each)]


def _theirs() -> list[Path]:
    return _on_path(PROGRAM, os.path.expanduser("~/.local/bin"))


def _on_path(name: str, *first: str) -> list[Path]:
    # Not shutil.which: the working directory is never trusted, and on Windows it looks there first.
    folders = filter(os.path.isabs, [*first, *os.get_exec_path()])
    return list(filter(_is_program, dict.fromkeys(Path(folder, name) for folder in folders)))


def _is_program(path: Path) -> bool:
    return os.path.isfile(path) and os.access(path, os.X_OK)


def _tag(binary: Path) -> str | None:
    try:
        said = subprocess.run(
            [binary, "--version"], input=b"", capture_output=True, env=bare_environment(), timeout=5
        ).stdout
    except (OSError, subprocess.TimeoutExpired):
        return None
    return "v" + said.decode(errors="replace").strip().removeprefix("RustXNG ")


def _not_installed(tag: str | None) -> Unreachable:
    return Unreachable(
        f"RustXNG{f' {tag}' if tag and tag != LATEST else ''} is not installed and runner.download is off; "
        "run `outrider rustxng install`, or set runner.binary"
    )
