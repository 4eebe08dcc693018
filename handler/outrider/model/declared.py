"""The base of requests and settings."""

from __future__ import annotations

import dataclasses
from dataclasses import MISSING
from typing import Any, ClassVar, dataclass_transform


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Declared:
    """A frozen, keyword-only dataclass.

    Its methods are written here once. With dozens of fields, generating them for each class would add
    milliseconds to every start, and a generated constructor is several times slower.
    """

    __dataclass_fields__: ClassVar[dict[str, dataclasses.Field[Any]]]
    # Instances share them, as no field's value is ever changed.
    _defaults: ClassVar[dict[str, object]]

    def __init_subclass__(cls) -> None:
        dataclasses.dataclass(cls, init=False, repr=False, eq=False, kw_only=True)
        cls._defaults = {
            each.name: each.default if each.default_factory is MISSING else each.default_factory()
            for each in dataclasses.fields(cls)
            if each.default is not MISSING or each.default_factory is not MISSING
        }

    def __init__(self, **values: object) -> None:
        own, names = self._defaults | values, self.__dataclass_fields__.keys()
        if len(own) < len(names) or not values.keys() <= names:
            raise TypeError(f"{type(self).__name__}: missing or unknown fields {sorted(names ^ own.keys())}")
        object.__setattr__(self, "__dict__", own)
        self.__post_init__()

    def __post_init__(self) -> None:
        pass

    def __setattr__(self, name: str, value: object = None) -> None:
        raise dataclasses.FrozenInstanceError(f"cannot change the field {name!r}")

    __delattr__ = __setattr__

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(frozenset(vars(self).items()))

    def __repr__(self) -> str:
        shown = (
            f"{each.name}={getattr(self, each.name)!r}" for each in dataclasses.fields(self) if each.repr
        )
        return f"{type(self).__name__}({', '.join(shown)})"
