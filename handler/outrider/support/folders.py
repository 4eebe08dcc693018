"""Where the user's files live. XDG variables are honoured on every platform."""

import os
import sys
from pathlib import Path


def config_folder() -> Path:
    return _folder("XDG_CONFIG_HOME", ".config", "APPDATA")


def data_folder() -> Path:
    return _folder("XDG_DATA_HOME", ".local/share", "LOCALAPPDATA")


def state_folder() -> Path:
    return _folder("XDG_STATE_HOME", ".local/state", "LOCALAPPDATA")


def is_absent(path: Path) -> bool:
    """False for a dangling link, and where a folder cannot be entered: there it cannot be read."""
    for place in (path, *path.parents):
        try:
            place.lstat()
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError:
            return False
        # Settings may have been saved under their folder's name. Further up, a home may be /dev/null.
        return place != path and (os.path.isdir if place == path.parent else os.path.exists)(place)
    return True


def _folder(xdg_variable: str, under_home: str, windows_variable: str) -> Path:
    base = os.environ.get(xdg_variable, "")
    if not base and sys.platform == "win32":
        base = os.environ.get(windows_variable, "")
    # A relative path would mean the working directory, which is never trusted.
    if not os.path.isabs(base):
        home = os.path.expanduser("~")
        base = os.path.join(home if os.path.isabs(home) else os.sep, under_home)
    return Path(base, "outrider")
