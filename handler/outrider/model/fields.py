"""Declares a request field or a setting once: how it is read, its JSON schema and its help text.

Callers are models, no-code tools and environment variables, so every kind also takes its value as text.
"""

from __future__ import annotations

import dataclasses
import functools
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar, cast

import orjson

from outrider.model.errors import InvalidRequest
from outrider.support.patterns import pattern

T = TypeVar("T")

_BLANKS = frozenset({"", "null", "none", "undefined"})
_WHOLE_NUMBER = pattern(r"[+-]?(\d{1,16}|\d{1,3}([,_]\d{3}){1,4})(\.0{1,2})?")
_WORD_BREAK = pattern(r"(?<=[a-z])(?=[A-Z])|[- ]")
# Far above any list's own limit, and checked before a list is taken apart.
_MOST_LIST_CHARS = 50_000
_TRUTHS = {"true": True, "yes": True, "on": True, "1": True}
_TRUTHS |= {"false": False, "no": False, "off": False, "0": False}


# What `parse` returns for "any" or "all", which lift a default where a blank would leave it.
LIFTED = "\0"


class FieldError(ValueError):
    """A value that its field cannot take. The message names the field and what is valid."""


class Kind(NamedTuple, Generic[T]):
    """`parse` returns None for a value that means "not given", and raises ValueError for nonsense."""

    parse: Callable[[Any], T | None]
    expects: str
    schema: Mapping[str, Any]


class Option(NamedTuple):
    kind: Kind[Any]
    help: str
    default: Any
    secret: bool
    # Other names that it is read under, which no schema shows.
    aliases: tuple[str, ...] = ()

    @property
    def required(self) -> bool:
        return self.default is dataclasses.MISSING


def option(
    kind: Kind[Any],
    help: str,
    default: Any = dataclasses.MISSING,
    *,
    secret: bool = False,
    aliases: tuple[str, ...] = (),
) -> Any:
    """A dataclass field that `read`, the command line, the schemas and the docs all understand."""
    return dataclasses.field(
        default=default, repr=not secret, metadata={"option": Option(kind, help, default, secret, aliases)}
    )


@functools.cache
def options_of(cls: type) -> dict[str, Option]:
    return {f.name: f.metadata["option"] for f in dataclasses.fields(cls) if "option" in f.metadata}


@functools.cache
def names_of(cls: type) -> dict[str, str]:
    """Each name that `cls` takes, aliases included, with the option that it stands for."""
    return {each: name for name, declared in options_of(cls).items() for each in (name, *declared.aliases)}


def read(cls: type, raw: Mapping[Any, Any], *, prefix: str = "", noun: str = "field") -> dict[str, Any]:
    """The values that `raw` gives for the options of `cls`, parsed. Blank ones are left out."""
    options = options_of(cls)
    values: dict[str, Any] = {}
    for key, value in raw.items():
        name = key if key in options else names_of(cls).get(canonical_name(key))
        if name is None:
            hint = nearest(canonical_name(key), options)
            raise FieldError(f"unknown {noun} {quoted(prefix + str(key))}; {hint}")
        declared = options[name]
        # "null" is a fair thing to search for, so only optional fields have blank spellings.
        if value is None or (not declared.required and is_blank(value)):
            continue
        try:
            parsed = declared.kind.parse(value)
        except ValueError as error:
            cause = str(error) or ("" if declared.secret else f"got {quoted(value)}")
            message = f"{prefix}{name} must be {declared.kind.expects}"
            raise FieldError(f"{message}: {cause}" if cause else message) from None
        if parsed is not None:
            if declared.aliases and values.get(name, parsed) != parsed:
                raise FieldError(f"{prefix}{name} is given twice: {', '.join(declared.aliases)} also mean it")
            values[name] = None if parsed is LIFTED else parsed
    return values


def parse_request(cls: type[T], raw: Mapping[str, Any], defaults: Mapping[str, Any]) -> T:
    try:
        given = read(cls, raw)
    except FieldError as error:
        raise InvalidRequest(str(error)) from None
    for name in _required(cast(type, cls)):
        if name not in given:
            raise InvalidRequest(f"{name} is required")
    return cls(**{**defaults, **given})


@functools.cache
def _required(cls: type) -> list[str]:
    return [name for name, declared in options_of(cls).items() if declared.required]


def json_schema(cls: type, omit: Iterable[str] = ()) -> dict[str, Any]:
    """The JSON schema of the clean spelling of each option of `cls`."""
    options = {name: declared for name, declared in options_of(cls).items() if name not in omit}
    properties = {}
    for name, declared in sorted(options.items(), key=lambda item: not item[1].required):
        properties[name] = {**declared.kind.schema, "description": declared.help}
        if not declared.required and declared.default not in (None, ()):
            properties[name]["default"] = declared.default
    return {
        "type": "object",
        "properties": properties,
        "required": [name for name, declared in options.items() if declared.required],
        "additionalProperties": False,
    }


def canonical_name(key: object) -> str:
    """`time-range`, `timeRange` and `TIME_RANGE` are all `time_range`."""
    return _WORD_BREAK.sub("_", str(key).strip()[:100]).lower()


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and value.strip().lower() in _BLANKS)


def quoted(value: object) -> str:
    """A short, printable rendering of untrusted input, for a message."""
    if isinstance(value, Mapping | list | tuple):
        return "a table" if isinstance(value, Mapping) else "a list"
    if isinstance(value, int) and value.bit_length() > 200:
        return "a huge number"
    shown = repr(without_login(value)[:80] if isinstance(value, str) else value)
    return shown if len(shown) <= 60 else shown[:57] + "..."


def without_login(refused: str) -> str:
    """For showing input that was refused. Whatever comes before an @ in it may be a password."""
    login, at, rest = refused.rpartition("@")
    return f"…@{rest}" if login else at + rest


def nearest(name: str, known: Iterable[str]) -> str:
    import difflib

    names = sorted(known)
    valid = f"valid: {', '.join(names)}"
    close = difflib.get_close_matches(name[:80], names, n=1)
    return f"did you mean {close[0]!r}? ({valid})" if close else valid


def as_text(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise ValueError
    text = str(value).strip()
    try:
        text.encode()
    except UnicodeEncodeError:
        raise ValueError("it holds a lone surrogate, which is not valid Unicode") from None
    return text


def as_items(value: object) -> list[str]:
    """A list, a list written as JSON, or a comma-separated string."""
    if isinstance(value, str) and len(value) > _MOST_LIST_CHARS:
        raise ValueError("it is too long")
    if isinstance(value, str) and value.lstrip().startswith("["):
        try:
            value = orjson.loads(value.replace("'", '"'))
        except orjson.JSONDecodeError:
            raise ValueError from None
    items = value if isinstance(value, list | tuple | set | frozenset) else [value]
    if (
        len(items) > _MOST_LIST_CHARS // 10
        or sum(len(item) for item in items if isinstance(item, str)) > _MOST_LIST_CHARS
    ):
        raise ValueError("it is too long")
    parts = (part for item in items if item is not None for part in re.split(r"[,\n]", as_text(item)))
    return [part.strip() for part in parts if not is_blank(part)]


def integer(low: int, high: int, *, zero_is_unset: bool = False) -> Kind[int]:
    def parse(value: object) -> int | None:
        if type(value) is not int:
            digits = as_text(value)
            if not _WHOLE_NUMBER.fullmatch(digits):
                raise ValueError
            value = int(digits.partition(".")[0].replace(",", ""))
        if zero_is_unset and value == 0:
            return None
        if not low <= value <= high:
            raise ValueError
        return value

    schema = {"type": "integer", "minimum": low, "maximum": high}
    return Kind(parse, f"a whole number from {low:,} to {high:,}", schema)


def number(low: float, high: float) -> Kind[float]:
    def parse(value: object) -> float:
        try:
            amount = float(as_text(value))
        except ValueError:
            raise ValueError from None
        if not low <= amount <= high:
            raise ValueError
        return amount

    return Kind(
        parse, f"a number from {low:,} to {high:,}", {"type": "number", "minimum": low, "maximum": high}
    )


def choice(*names: str, aliases: Mapping[str, str] | None = None) -> Kind[str]:
    spellings = {name: name for name in names} | dict(aliases or {})

    def parse(value: object) -> str | None:
        word = str(value).lower() if isinstance(value, bool) else as_text(value).lower()
        if word not in spellings:
            raise ValueError
        return spellings[word]

    return Kind(parse, f"one of {', '.join(names)}", {"type": "string", "enum": list(names)})


def list_of(parse_item: Callable[[str], T], expects: str, *, most: int = 100) -> Kind[tuple[T, ...]]:
    def parse(value: object) -> tuple[T, ...] | None:
        items = as_items(value)
        if len(items) > most:
            raise ValueError(f"got {len(items):,}, and at most {most} are allowed")
        return tuple(dict.fromkeys(map(parse_item, items))) or None

    return Kind(parse, expects, {"type": "array", "items": {"type": "string"}, "maxItems": most})


def _boolean(value: object) -> bool:
    truth = value if isinstance(value, bool) else _TRUTHS.get(as_text(value).lower())
    if truth is None:
        raise ValueError
    return truth


BOOLEAN = Kind(_boolean, "true or false", {"type": "boolean"})
TEXT = Kind(as_text, "text", {"type": "string"})
