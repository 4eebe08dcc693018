"""ddgs has no setting for an engine's address, so its whole list of engines is replaced."""

from ddgs import DDGS
from ddgs.engines import ENGINES
from ddgs.engines.duckduckgo import Duckduckgo


def connect(urls):
    ENGINES["text"].clear()
    for number, url in enumerate(urls):
        name = f"e{number}"
        fields = {"name": name, "provider": name, "search_url": f"{url}/html"}
        ENGINES["text"][name] = type(name, (Duckduckgo,), fields)
    client, backend = DDGS(timeout=2), ",".join(ENGINES["text"])
    return lambda query: len(client.text(query, backend=backend))
