"""Reads a request's fields from its query string and its JSON or form body."""

from __future__ import annotations

import codecs
import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, cast
from urllib.parse import parse_qsl

import orjson

from outrider.model.errors import InvalidRequest, UnsupportedContent
from outrider.model.fields import is_blank
from outrider.support.patterns import pattern

if TYPE_CHECKING:
    from io import BytesIO

    from outrider.api.messages import HttpRequest

# Each is checked before the step whose time it would make long.
_MOST_FIELDS = 1000
_MOST_ESCAPES = 50_000
_MOST_BRACKETS = 50_000
_LONGEST_PART_HEADER = 320
_TOO_MANY_FIELDS = f"the request has more than {_MOST_FIELDS:,} fields"
_NOT_UTF_8 = "the body is not valid UTF-8; send it in that encoding"
# How PHP, jQuery and axios spell a list in a form: tags[]=a or tags[0]=a.
_INDEX = pattern(r"\[\d*\]$")
_JSON_START = pattern(r'\s*[{\["]')


def fields_of(request: HttpRequest) -> dict[str, Any]:
    """Where both give a field, the body wins."""
    if request.fields is not None:
        return request.fields
    fields = _form(request.query) if request.query else {}
    if request.body:
        fields.update(_body(request))
    if request.signed and isinstance(envelope := fields.get("data"), dict):
        fields = envelope
    if len(fields) > _MOST_FIELDS:
        raise InvalidRequest(_TOO_MANY_FIELDS)
    return fields


def parse_json(data: bytes) -> object:
    """Each list or object costs far more time than its two bytes, so they are counted first."""
    if data.count(b"[") + data.count(b"{") > _MOST_BRACKETS:
        raise InvalidRequest(f"the request has more than {_MOST_BRACKETS:,} opening brackets")
    try:
        # .NET and PowerShell begin with a byte order mark.
        return orjson.loads(data.removeprefix(codecs.BOM_UTF8))
    except orjson.JSONDecodeError as error:
        raise InvalidRequest(f"the request is not valid JSON: {error}") from None


def _body(request: HttpRequest) -> dict[str, Any]:
    if request.headers.get("content-encoding", "identity").lower() != "identity":
        raise UnsupportedContent("the body must not be compressed")
    content_type = request.headers.get("content-type", "").lower()
    if content_type.startswith("multipart/form-data"):
        return _multipart(request)
    try:
        text = request.body.removeprefix(codecs.BOM_UTF8).decode()
    except UnicodeDecodeError:
        raise InvalidRequest(_NOT_UTF_8) from None
    if "\0" in text:
        raise InvalidRequest(_NOT_UTF_8)
    if is_blank(text):
        return {}
    # `curl -d` calls its JSON a form, so the body's own look counts for more than its label.
    if "json" in content_type or _JSON_START.match(text):
        return _json(request.body)
    if "=" in text and "xml" not in content_type:
        return _form(text.strip())
    raise InvalidRequest('the body must be a JSON object such as {"query": "..."}, or a form')


def _json(body: bytes) -> dict[str, Any]:
    if not isinstance(value := parse_json(body), dict):
        raise InvalidRequest('the request must be a JSON object such as {"query": "..."}')
    return value


def _form(text: str) -> dict[str, Any]:
    if text.count("%") > _MOST_ESCAPES:
        raise InvalidRequest(f"the form has more than {_MOST_ESCAPES:,} percent signs; send JSON")
    try:
        return _gather(parse_qsl(text, keep_blank_values=True, errors="strict", max_num_fields=_MOST_FIELDS))
    except UnicodeDecodeError:
        raise InvalidRequest("a percent-encoded value is not valid UTF-8") from None
    except ValueError:
        raise InvalidRequest(_TOO_MANY_FIELDS) from None


def _multipart(request: HttpRequest) -> dict[str, Any]:
    from python_multipart.multipart import FormParser, parse_options_header

    parts: list[tuple[bytes | None, bytes | None]] = []
    ended = []

    def take(name: bytes | None, value: bytes | None) -> None:
        if len(parts) == _MOST_FIELDS:
            raise InvalidRequest(_TOO_MANY_FIELDS)
        parts.append((name, value))

    try:
        FormParser(
            "multipart/form-data",
            on_field=lambda field: take(field.field_name, field.value),
            on_file=lambda file: take(file.field_name, cast("BytesIO", file.file_object).getvalue()),
            on_end=lambda: ended.append(True),
            boundary=parse_options_header(request.headers["content-type"])[1].get(b"boundary", b""),
            config={
                "MAX_FIELDS": math.inf,
                "MAX_MEMORY_FILE_SIZE": math.inf,
                "MAX_HEADER_SIZE": _LONGEST_PART_HEADER,
            },
        ).write(request.body)
        pairs = [((name or b"").decode(), (value or b"").decode("utf-8-sig")) for name, value in parts]
    except UnicodeDecodeError:
        raise InvalidRequest("a field of the form is not valid UTF-8") from None
    except ValueError:
        ended.clear()
    if not ended:
        raise InvalidRequest("the multipart form is malformed or cut off")
    return _gather(pairs)


def _gather(pairs: Iterable[tuple[str, str]]) -> dict[str, Any]:
    """A name that is repeated, or that ends in brackets, gives a list."""
    fields: dict[str, Any] = {}
    for written, value in pairs:
        name = _INDEX.sub("", written)
        if name not in fields:
            fields[name] = value if name == written else [value]
        elif isinstance(fields[name], list):
            fields[name].append(value)
        elif fields[name] != value:
            fields[name] = [fields[name], value]
    return fields
