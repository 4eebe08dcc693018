"""Regular expressions that wait for their first use. Most processes need few of ours."""

from __future__ import annotations

import re
from typing import Any, AnyStr, cast


class _Lazy:
    def __init__(self, source: str | bytes, flags: int) -> None:
        self._source, self._flags = source, flags

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, value := getattr(re.compile(self._source, self._flags), name))
        return value


def pattern(source: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """As `re.compile`. Taking one of its methods is a use, so keep the pattern and not the method."""
    return cast("re.Pattern[AnyStr]", _Lazy(source, flags))
