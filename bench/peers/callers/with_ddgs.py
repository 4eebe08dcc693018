"""ddgs has no setting for an engine's address, so its whole list of engines is replaced."""

from ddgs import DDGS
from ddgs.engines import ENGINES
from ddgs.engines.duckduckgo import Duckduckgo


def searching(urls):
    ENGINES["text"].clear()
    for number, url in enumerate(urls):
        name = f"e{number}"
        fields = {"name": name, "provider": name, "search_url": f"{url}/html"}
        ENGINES["text"][name] = type(name, (Duckduckgo,), fields)
    # In order. By default it asks two at once, and waits for the slower.
    DDGS.threads = 1
    client, backend = DDGS(timeout=2), ",".join(ENGINES["text"])
    return lambda query: client.text(query, backend=backend)


def connect(urls):
    search = searching(urls)
    return lambda query: len(search(query))
