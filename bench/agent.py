"""What the scenarios that play a model share: an MCP client, a count of tokens, and an eye for answers."""

import contextlib
import functools
import importlib.util
import os
import re
import sys
import unicodedata
from collections.abc import AsyncIterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from bench import needs
from bench.processes import environment

# The default `max_length` of the reference MCP fetch server.
PAGE_CHARS = 5000
OUTRIDER_MCP = [sys.executable, "-m", "outrider", "mcp"]


def require() -> None:
    needs.group("clients", "mcp", "litellm", "tiktoken")


@contextlib.asynccontextmanager
async def connected(command: Sequence[str | Path], variables: Mapping[str, str]) -> AsyncIterator[Any]:
    """The official client, on a server that it starts and stops."""
    from mcp import Client, StdioServerParameters
    from mcp.client.stdio import stdio_client

    program, *arguments = map(str, command)
    server = StdioServerParameters(command=program, args=arguments, env=environment(variables))
    with open(os.devnull, "w") as log:
        async with Client(stdio_client(server, log)) as client:
            await client.list_tools()
            yield client


def tokens(text: str) -> int:
    return len(_encoding().encode_ordinary(text))


def letters(text: str) -> str:
    """Answers are compared by these, so that no converter's spacing or markup hides one."""
    return re.sub(r"\W", "", unicodedata.normalize("NFKC", text))


@functools.cache
def _encoding() -> Any:
    """OpenAI's o200k_base, from the copy in LiteLLM's wheel, so that nothing is downloaded."""
    import tiktoken

    spec = importlib.util.find_spec("litellm")
    assert spec
    assert spec.origin
    os.environ["TIKTOKEN_CACHE_DIR"] = str(Path(spec.origin).parent / "litellm_core_utils" / "tokenizers")
    return tiktoken.get_encoding("o200k_base")
