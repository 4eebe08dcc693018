"""Parsing each engine's reply: an invented one of ten rows, and recorded pages where they are at hand."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from bench.results import Options, Result, Table, speed
from outrider import engines
from outrider.engines import Found, Response
from outrider.model.search_request import SearchRequest
from tests.support import needs, vendors

_PAGES = [
    vendors.Page(
        f"https://example.org/tides/{number}", f"Tides, part {number}", "Why the seas rise and fall. " * 6
    )
    for number in range(10)
]
_RECORDED = {
    "bing": ("bing_results.html", "does caffeine affect sleep"),
    "ddg": ("ddg_html_results.html", "does caffeine affect sleep"),
    "brave": ("brave_web.json", "hello world"),
}


class Case(NamedTuple):
    size: int
    parse: Callable[[], Found]


def _case(kind: str, key: str | None, body: bytes, content_type: str, search: dict[str, Any]) -> Case:
    engine = engines.load(kind)(kind, "https://engine.example", keyed=key is not None)
    request = SearchRequest(**search)
    response = Response(200, {"Content-Type": content_type}, body)
    then = engine.request(request, key).then
    return Case(len(body), lambda: then(response) if then else engine.parse(request, response))


def cases() -> dict[str, Case]:
    found = {}
    for name, channel in vendors.CHANNELS.items():
        reply = channel.found(_PAGES)
        found[name] = _case(
            channel.engine, channel.key, reply.body.encode(), reply.content_type, channel.search
        )
    for kind, (file, query) in _RECORDED.items():
        with contextlib.suppress(FileNotFoundError):
            body = (needs.DATA / "captures" / file).read_bytes()
            found[f"{kind}-recorded"] = _case(kind, vendors.CHANNELS[kind].key, body, "", {"query": query})
    return found


def measure(options: Options) -> Result:
    table: Table = {}
    for name, case in cases().items():
        rows = len(case.parse().rows)
        pages, began = 0, time.process_time()
        while (spent := time.process_time() - began) < (0.01 if options.quick else 0.08):
            case.parse()
            pages += 1
        rate = pages / spent
        table[name] = {
            "bytes": case.size,
            "rows": rows,
            "replies a second": rate,
            "MB a second": rate * case.size / 1e6,
        }
    return Result(
        "Each engine's parser on an invented reply, and on recorded ones where the test data has them.",
        table,
        [speed("Replies a second, slowest parser", min(row["replies a second"] for row in table.values()))],
    )
