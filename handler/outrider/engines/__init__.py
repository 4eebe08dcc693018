"""The engines by name. One is imported only when a plan uses it."""

from __future__ import annotations

import importlib
from typing import NamedTuple

from outrider.engines.base import Engine, Found, PageRequest, Reading, Row
from outrider.model.attempt import Failure
from outrider.model.call import Call, Response

__all__ = ["Call", "Engine", "Failure", "Found", "PageRequest", "Reading", "Response", "Row"]


class Listing(NamedTuple):
    """What the settings must know of an engine without importing it."""

    class_name: str
    key_variables: tuple[str, ...] = ()
    url_variables: tuple[str, ...] = ()
    # Its key also serves chat or embeddings, so having one says nothing of a wish to pay for search.
    only_when_named: bool = False
    # It has a page API, which can be used without a key too.
    reads_pages: bool = False


# Keyed engines join the default plan in this order.
BUILT_IN = {
    "rustxng": Listing("RustXNG", url_variables=("RUSTXNG_URL",)),
    "searxng": Listing("SearXNG", url_variables=("SEARXNG_URL",)),
    "bing": Listing("Bing"),
    "ddg": Listing("DuckDuckGo"),
    "tavily": Listing("Tavily", ("TAVILY_API_KEY",), reads_pages=True),
    "brave": Listing("Brave", ("BRAVE_API_KEY", "BRAVE_SEARCH_API_KEY")),
    "exa": Listing("Exa", ("EXA_API_KEY",), reads_pages=True),
    "keenable": Listing("Keenable", ("KEENABLE_API_KEY",), reads_pages=True),
    "firecrawl": Listing("Firecrawl", ("FIRECRAWL_API_KEY",), reads_pages=True),
    "parallel": Listing("Parallel", ("PARALLEL_API_KEY",), reads_pages=True),
    "anysearch": Listing("AnySearch", ("ANYSEARCH_API_KEY",)),
    "perplexity": Listing("Perplexity", ("PERPLEXITY_API_KEY",), only_when_named=True),
    "deepseek": Listing("DeepSeek", ("DEEPSEEK_API_KEY",), only_when_named=True),
    "serper": Listing("Serper", ("SERPER_API_KEY",)),
    "linkup": Listing("Linkup", ("LINKUP_API_KEY",)),
    "you": Listing("You", ("YDC_API_KEY",)),
    "bocha": Listing("Bocha", ("BOCHA_API_KEY",)),
    "jina": Listing("Jina", ("JINA_API_KEY",), only_when_named=True, reads_pages=True),
    "ollama": Listing("Ollama", ("OLLAMA_API_KEY",), only_when_named=True),
    "zai": Listing("Zai", ("ZAI_API_KEY",), only_when_named=True),
    "wikipedia": Listing("Wikipedia"),
}


def exists(kind: str) -> bool:
    return kind in BUILT_IN or kind in plugins()


def plugins() -> dict[str, str]:
    """Other packages' engines, as name to `module:class`. The scan is slow, so built-in names skip it."""
    from importlib.metadata import entry_points

    return {entry.name.lower(): entry.value for entry in entry_points(group="outrider.engines")}


def load(kind: str) -> type[Engine]:
    target = f"{__name__}.{kind}:{BUILT_IN[kind].class_name}" if kind in BUILT_IN else plugins()[kind]
    module, _, name = target.partition(":")
    engine: type[Engine] = getattr(importlib.import_module(module), name)
    return engine
