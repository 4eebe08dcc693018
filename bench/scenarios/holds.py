"""The longest that one search holds the event loop, over awkward requests and replies within the limits."""

from __future__ import annotations

import asyncio
import contextlib
import gc
import random
import time
from collections.abc import Callable, Iterator
from typing import Any
from unittest import mock

import orjson

from bench import targets
from bench.results import Options, Result, Table
from outrider import Client, OutriderError, Settings
from outrider.engines import Response
from outrider.net.transport import MAX_REPLY_BYTES, Transport

_HAN = "".join(map(chr, range(0x4E00, 0x9000)))
# A text is a random run of one of these sets of pieces.
_PIECES = [
    list(_HAN),
    ["a", "b", " "],
    ["heron ", "grey ", "nest. ", "\n"],
    ["é", "a"],
    ["É", "ß", "."],
    ["%", "%41", "%c3", "/"],
    ["<b>", "&amp;", "<", "&#65;", "a"],
    ["&", "a=1", "utm_x", "?"],
    ["/.", "/..", "/a"],
    ["site:a.org ", "OR ", '"', "(", "-site:"],
    ["\U000e0041", "\u202e", "\ufdfa", "\u0301"],
]
_FIELDS = ("query", "include_domains", "exclude_domains", "sources", "language", "plan", "limit", "unknown")
_ROW_FIELDS = ("host", "path", "title", "content", "publishedDate")
_Case = tuple[str, dict[str, Any], dict[str, Any]]


def _text(draw: random.Random, pieces: list[str], size: int) -> str:
    """Of at most `size` bytes as JSON."""
    unit = "".join(draw.choices(pieces, k=min(size, 8000)))
    whole = unit * (size // len(unit) + 1)
    return whole[: size * len(unit) // len(orjson.dumps(unit))]


def _cases(draw: random.Random) -> Iterator[_Case]:
    """Each is a name, a request and a reply."""
    plain = {"results": [{"url": f"https://a.org/{n}", "title": "heron"} for n in range(10)]}
    for field in _FIELDS:
        pieces, size = draw.choice(_PIECES), draw.choice((60, 250, 2000, 6000, 24_000, 1_000_000))
        value: object = _text(draw, pieces, size)
        if field.endswith("domains") and size <= 250:
            value = [f"{_text(draw, pieces, size)}.org" for _ in range(100)]
        yield f"request: {field}", {str(value)[:size]: 1} if field == "unknown" else {field: value}, plain
    for field in _ROW_FIELDS:
        pieces, count = draw.choice(_PIECES), draw.choice((1, 10, 50, 200, 20_000))
        size = (MAX_REPLY_BYTES - 100_000) // count - 100
        if field in ("host", "path"):
            size = min(size, draw.choice((180, 290, 8000, 24_000)))
        text = _text(draw, pieces, size)
        host, path = (text if field == "host" else "a"), (text if field == "path" else "")
        rows = [
            {
                "url": f"https://{host}.{n}.org/{path}",
                field: "" if field in ("host", "path") else text,
            }
            for n in range(count)
        ]
        request = {
            "query": draw.choice(("heron", _text(draw, draw.choice(_PIECES), 1900))),
            "limit": draw.choice((10, 50)),
            "page": draw.choice((1, 1, 2, 100)),
            "max_chars": draw.choice((20_000, 1_000_000)),
            "exclude_domains": draw.choice(([], [f"b{n}.org" for n in range(100)])),
        }
        yield f"reply: {field}", request, {"results": rows}
    text = _text(draw, draw.choice(_PIECES), MAX_REPLY_BYTES - 100_000)
    yield "reply: answer", {}, {**plain, "answers": [text]}
    yield "reply: suggestions", {}, {**plain, "suggestions": draw.choice(([text], list(text[:500_000])))}


async def _longest_hold_s(search: Callable[[], Any]) -> tuple[float, bool]:
    """Of the whole process, as a busy thread holds the loop too. Also whether the search was answered."""
    task, longest = asyncio.create_task(search()), 0.0
    while not task.done():
        began = time.process_time()
        await asyncio.sleep(0)
        longest = max(longest, time.process_time() - began)
    with contextlib.suppress(OutriderError):
        task.result()
    return longest, not task.exception()


async def _run(rounds: int) -> Table:
    table: Table = {}
    engine = {"url": "http://127.0.0.1:9", "api_key": "a-key-0123456789"}
    settings = Settings.from_dict({"engines": {"searxng": engine}})
    for seed in range(rounds):
        for name, request, reply in _cases(random.Random(seed)):
            send = mock.AsyncMock(return_value=Response(200, {}, orjson.dumps(reply)))
            gc.collect()
            with mock.patch.object(Transport, "send", send):
                async with Client(settings) as web:
                    asked = {"query": "heron", **request}
                    held, answered = await _longest_hold_s(lambda: web.search(**asked))  # noqa: B023
            row = table.setdefault(name, {"longest ms": 0, "seed": 0, "answered %": 0})
            row["answered %"] += 100 * answered / rounds
            if held * 1000 > row["longest ms"]:
                row.update({"longest ms": held * 1000, "seed": seed})
    return table


def measure(options: Options) -> Result:
    rounds = 2 if options.quick else 40
    table = asyncio.run(_run(rounds))
    # A refusal holds nothing up, so the figure means nothing unless some replies were really read.
    if not any(row["answered %"] for name, row in table.items() if name.startswith("reply")):
        raise RuntimeError("no search was answered")
    return Result(
        f"{rounds} seeded inputs for each part of a request and of a SearXNG's reply, up to the limits. The "
        "figure is the most CPU time between two turns of the loop.",
        table,
        [targets.HOLD.figure(max(row["longest ms"] for row in table.values()))],
    )
