"""Reads a request's fields from its query string and its JSON or form body."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl

import orjson

from outrider.model.errors import InvalidRequest, UnsupportedContent
from outrider.model.fields import is_blank

if TYPE_CHECKING:
    from outrider.api.messages import Request

_MOST_FIELDS = 1000
# How PHP, jQuery and axios spell a list in a form: tags[]=a or tags[0]=a.
_INDEX = re.compile(r"\[\d*\]$")
_JSON_START = re.compile(r'\s*[{\["]')


def fields_of(request: Request) -> dict[str, Any]:
    """Where both give a field, the body wins."""
    fields = _form(request.query) if request.query else {}
    if request.body:
        fields.update(_body(request))
    if request.signed and isinstance(envelope := fields.get("data"), dict):
        return envelope
    return fields


def _body(request: Request) -> dict[str, Any]:
    if request.headers.get("content-encoding", "identity").lower() != "identity":
        raise UnsupportedContent("the body must not be compressed")
    content_type = request.headers.get("content-type", "").lower()
    if content_type.startswith("multipart/form-data"):
        return _multipart(request)
    try:
        text = request.body.decode(json.detect_encoding(request.body))
    except UnicodeDecodeError:
        raise InvalidRequest("the body is not valid UTF-8") from None
    if is_blank(text):
        return {}
    # `curl -d` calls its JSON a form, so the body's own look counts for more than its label.
    if "json" in content_type or _JSON_START.match(text):
        return _json(text)
    if "=" in text and "xml" not in content_type:
        return _form(text.strip())
    raise InvalidRequest('the body must be a JSON object such as {"query": "..."}, or a form')


def _json(text: str) -> dict[str, Any]:
    try:
        value = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise InvalidRequest(f"the request is not valid JSON: {error}") from None
    if not isinstance(value, dict):
        raise InvalidRequest('the request must be a JSON object such as {"query": "..."}')
    return value


def _form(text: str) -> dict[str, Any]:
    try:
        return _gather(parse_qsl(text, keep_blank_values=True, errors="strict", max_num_fields=_MOST_FIELDS))
    except UnicodeDecodeError:
        raise InvalidRequest("a percent-encoded value is not valid UTF-8") from None
    except ValueError:
        raise InvalidRequest(f"the request has more than {_MOST_FIELDS:,} fields") from None


def _multipart(request: Request) -> dict[str, Any]:
    """Not by `email`, which takes a part for a message of its own, and can be made to recurse or stall."""
    named = re.search(r'boundary="?([^";]{1,70})', request.headers["content-type"], re.IGNORECASE)
    boundary = named[1].strip().encode(errors="replace") if named else b""
    _, *parts = (b"\r\n" + request.body).split(b"\r\n--" + boundary, _MOST_FIELDS + 1)
    if not boundary or not parts or not parts.pop().startswith(b"--"):
        raise InvalidRequest(f"the multipart form is malformed, or has more than {_MOST_FIELDS:,} fields")
    pairs = []
    for part in parts:
        try:
            head, _, value = part.decode().partition("\r\n\r\n")
        except UnicodeDecodeError:
            raise InvalidRequest("a field of the form is not valid UTF-8") from None
        if not (name := re.search(r';\s*name="?([^";\r]*)', head, re.IGNORECASE)):
            raise InvalidRequest("a field of the multipart form has no name")
        pairs.append((name[1], value))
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
