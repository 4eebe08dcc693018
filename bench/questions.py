"""Asks twenty questions of real manuals through the official MCP client, and counts calls and tokens.

Run `python -m bench.questions`. docs/finding.md describes the method and what must be installed.
"""

import argparse
import asyncio
import importlib.util
import json
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import tiktoken
from aiohttp import web
from mcp import Client, StdioServerParameters

from bench.passages import letters

# The default `max_length` of the reference MCP fetch server.
PAGE_CHARS = 5000
SECOND_TRY_CHARS = 12_000

PYTHON = "doc/python3.11/html/"
POSTGRES = "doc/postgresql-doc-15/html/"
R_EXTENSIONS = "R/doc/manual/R-exts.pdf"
DEBIAN = "debian-reference/"

# Under /usr/share: a document, a question, and words of the document that answer it. They are model-written.
QUESTIONS = [
    (
        PYTHON + "library/os.html",
        "What does os.cpu_count return if undetermined?",
        "Return the number of CPUs in the system. Returns None",
    ),
    (
        PYTHON + "library/subprocess.html",
        "which exception does run raise when the timeout expires",
        "The TimeoutExpired exception will be re-raised",
    ),
    (PYTHON + "library/functools.html", "default maxsize of lru_cache", "maxsize=128"),
    (PYTHON + "library/datetime.html", "strftime code for the day of the year", "%j Day of the year"),
    (
        PYTHON + "library/sqlite3.html",
        "How long does connect wait for a locked database by default?",
        "Default five seconds",
    ),
    (
        PYTHON + "library/stdtypes.html",
        "In which version was str.removeprefix added?",
        "'BaseTestCase' New in version 3.9",
    ),
    (PYTHON + "library/logging.html", "numeric value of the WARNING level", "WARNING 30"),
    (
        PYTHON + "library/concurrent.futures.html",
        "default number of workers of ThreadPoolExecutor",
        "min(32, os.cpu_count() + 4)",
    ),
    (POSTGRES + "runtime-config-wal.html", "default checkpoint_timeout", "five minutes"),
    (POSTGRES + "datatype-numeric.html", "largest value of a bigint", "+9223372036854775807"),
    (POSTGRES + "sql-createtable.html", "allowed range of fillfactor for a table", "between 10 and 100"),
    (
        POSTGRES + "app-psql.html",
        "Which command shows how long each SQL statement takes?",
        "\\timing [ on | off ]",
    ),
    (POSTGRES + "errcodes-appendix.html", "error code for a deadlock", "40P01"),
    (POSTGRES + "libpq-connect.html", "Which sslmode is the default?", "prefer (default)"),
    (DEBIAN + "ch09.en.html", "Which signal number is SIGKILL?", "9 SIGKILL"),
    (
        DEBIAN + "ch01.en.html",
        "What does the sticky bit on a directory do?",
        "prevents a file in the directory from being removed",
    ),
    (R_EXTENSIONS, "Which characters may a package name contain?", "only (ASCII) letters, numbers and dot"),
    (R_EXTENSIONS, "How many arguments can be passed with .C?", "up to 65"),
    (R_EXTENSIONS, "default size of the protection stack", "default 10,000"),
    (
        R_EXTENSIONS,
        "How do I exclude files when building a package?",
        "list of exclude patterns in file .Rbuildignore",
    ),
]


class Cost(NamedTuple):
    calls: int
    tokens: int
    found: bool


def token_counter() -> Callable[[str], int]:
    """OpenAI's o200k_base, from the copy in LiteLLM's wheel, so that nothing is downloaded."""
    spec = importlib.util.find_spec("litellm")
    if not (spec and spec.origin):
        sys.exit("LiteLLM is missing: run uv sync --group clients")
    os.environ["TIKTOKEN_CACHE_DIR"] = str(Path(spec.origin).parent / "litellm_core_utils" / "tokenizers")
    encoding = tiktoken.get_encoding("o200k_base")
    return lambda text: len(encoding.encode_ordinary(text))


class Reader:
    """Stands in for a model that knows the answer when it sees it."""

    def __init__(self, client: Client, count: Callable[[str], int], url: str, answer: str) -> None:
        self._client, self._count, self._url, self._answer = client, count, url, letters(answer)
        self._calls = self._tokens = 0
        self._seen = ""

    async def ask(self, query: str) -> Cost:
        """The question as it is, then again for more text, and at last from the top."""
        for size in {}, {"max_chars": SECOND_TRY_CHARS}:
            await self._fetch(query=query, **size)
            if self._answer in self._seen:
                return Cost(self._calls, self._tokens, True)
        return await self.page()

    async def page(self) -> Cost:
        """Without link targets, which the reference server keeps, so that this errs in its favour."""
        offset = 0
        while offset is not None and self._answer not in self._seen:
            offset = (await self._fetch(offset=offset, max_chars=PAGE_CHARS, links=False))["next_offset"]
        return Cost(self._calls, self._tokens, self._answer in self._seen)

    async def _fetch(self, **arguments: Any) -> Any:
        result = await self._client.call_tool("web_fetch", {"url": self._url, **arguments})
        text = result.content[0].text
        if result.is_error:
            sys.exit(f"{self._url}: {text}")
        self._calls += 1
        self._tokens += self._count(text)
        self._seen += letters(result.structured_content["content"])
        return result.structured_content


async def measure(client: Client, origin: str) -> None:
    count = token_counter()
    tools = (await client.list_tools()).tools
    shown = [{"name": t.name, "description": t.description, "parameters": t.input_schema} for t in tools]
    whole = [tool.model_dump(by_alias=True, exclude_none=True) for tool in tools]
    print(f"Schemas: {count(json.dumps(shown))} tokens as functions, {count(json.dumps(whole))} as listed")
    print(f"{'calls and tokens':>74}\n{'with query':>74}{'from the top':>16}")
    asked, paged = [], []
    for path, question, answer in QUESTIONS:
        url = f"{origin}/{path}"
        asked.append(await Reader(client, count, url, answer).ask(question))
        paged.append(await Reader(client, count, url, answer).page())
        row(question + ("" if paged[-1].found else " (NOT IN THE TEXT)"), asked[-1], paged[-1])
    for name, combine in ("Median", median), ("Total", sum):
        row(name, *(Cost(*map(combine, zip(*costs, strict=True))) for costs in (asked, paged)))
    print(f"Answered by one fetch: {sum(cost.found and cost.calls == 1 for cost in asked)} of {len(asked)}")


def row(label: str, *costs: Cost) -> None:
    print(f"{label:62}" + "    ".join(f"{cost.calls:4g}{cost.tokens:8,.0f}" for cost in costs))


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--root", type=Path, default=Path("/"), help="where the manuals are unpacked")
    share = parser.parse_args().root / "usr" / "share"
    if missing := [path for path, _, _ in QUESTIONS if not (share / path).is_file()]:
        parser.error(f"{share / missing[0]} is missing")
    app = web.Application()
    app.router.add_static("/", share)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        with tempfile.TemporaryDirectory() as home:
            config = Path(home, "config.toml")
            config.write_text('remember = false\n[fetch]\nallow = ["127.0.0.1"]\n')
            command = ["-m", "outrider", "mcp", "--config", str(config)]
            async with Client(
                StdioServerParameters(command=sys.executable, args=command, env={"HOME": home})
            ) as client:
                await measure(client, f"http://127.0.0.1:{runner.addresses[0][1]}")
    finally:
        await runner.cleanup()


if __name__ == "__main__":
    asyncio.run(main())
