"""Requests and settings: frozen dataclasses whose methods are written once.

With dozens of fields, generating the methods for each class would add milliseconds to every start.
"""

from __future__ import annotations

import dataclasses
from dataclasses import MISSING
from typing import Any, ClassVar, TypeVar, dataclass_transform


class Declared:
    """Each subclass takes the decorator `frozen`."""

    __dataclass_fields__: ClassVar[dict[str, dataclasses.Field[Any]]]
    _defaults: ClassVar[dict[str, object]]

    def __init__(self, **values: object) -> None:
        own, fields = self._defaults | values, self.__dataclass_fields__
        if unknown := values.keys() - fields.keys():
            raise TypeError(f"{type(self).__name__} has no field {', '.join(unknown)}")
        for name in fields.keys() - own.keys() if len(own) < len(fields) else ():
            if (make := fields[name].default_factory) is MISSING:
                raise TypeError(f"{type(self).__name__} needs {name}")
            own[name] = make()
        object.__setattr__(self, "__dict__", own)
        self.__post_init__()

    def __post_init__(self) -> None:
        pass

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(frozenset(vars(self).items()))

    def __repr__(self) -> str:
        shown = (f"{f.name}={getattr(self, f.name)!r}" for f in dataclasses.fields(self) if f.repr)
        return f"{type(self).__name__}({', '.join(shown)})"


D = TypeVar("D", bound=Declared)


@dataclass_transform(kw_only_default=True, frozen_default=True)
def frozen(cls: type[D]) -> type[D]:
    dataclasses.dataclass(frozen=True, kw_only=True, init=False, repr=False, eq=False)(cls)
    cls._defaults = {f.name: f.default for f in dataclasses.fields(cls) if f.default is not MISSING}
    return cls
