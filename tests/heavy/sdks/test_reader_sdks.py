"""The vendors' own SDKs judge the page readers' requests, and our sample replies."""

import json

import pytest
from exa_py import Exa
from firecrawl import Firecrawl
from keenable import Keenable
from parallel import Parallel
from parallel.types import ClientExtractParams
from pydantic import TypeAdapter
from tavily import TavilyClient

from outrider.engines import PageRequest, Response, load
from tests.support.vendors import READERS

PAGE = ("https://example.org/tides?day=1&sea=north", "Tides", "# Tides\n\nWhy seas rise.")
URL = PAGE[0]
CREDENTIALS = ("authorization", "x-api-key", "x-tavily-access-mode")


@pytest.fixture
def compare(serve):
    """Reads one page through the SDK and through our steps. `apart` are fields that only one of them has."""

    def both(name, through_sdk, apart=()):
        reader = READERS[name]
        reply = reader.read(*PAGE)
        server = serve(reply.handler)
        assert through_sdk(reader.key, server.url) == PAGE

        engine = load(reader.engine)(reader.engine, server.url, bool(reader.key))
        page = PageRequest(URL, timeout_s=12)
        read = engine.parse_page(page, Response(200, {}, reply.body.encode()))
        assert (read.url, read.title, read.markdown) == PAGE

        [theirs], ours = server.seen, engine.request_page(page, reader.key)
        headers = {header.lower(): value for header, value in ours.headers.items()}
        assert (ours.url, ours.json is None) == (server.url + theirs.path, theirs.method == "GET")
        assert list(map(headers.get, CREDENTIALS)) == list(map(theirs.headers.get, CREDENTIALS))
        our_fields, their_fields = (
            {field: value for field, value in fields.items() if field not in apart}
            for fields in (ours.json or ours.params, theirs.query or json.loads(theirs.body))
        )
        assert our_fields == their_fields
        return ours

    return both


@pytest.mark.parametrize("name", ["tavily", "tavily-keyless"])
def test_tavily(name, compare):
    def read(key, url):
        with TavilyClient(key, api_base_url=url) as sdk:
            [row] = sdk.extract([URL], extract_depth="basic", format="markdown", timeout=12)["results"]
        return row["url"], row["title"], row["raw_content"]

    compare(name, read)


@pytest.mark.parametrize("name", ["firecrawl", "firecrawl-keyless"])
def test_firecrawl(name, compare):
    def read(key, url):
        page = Firecrawl(api_key=key, api_url=url).scrape(
            URL,
            formats=["markdown"],
            store_in_cache=False,
            skip_tls_verification=False,
            parsers=[],
            max_age=3_600_000,
            timeout=12_000,
        )
        return page.metadata.url, page.metadata.title, page.markdown

    # The SDK names itself, and spells out the server's defaults.
    compare(
        name,
        read,
        apart={"origin", "onlyMainContent", "mobile", "removeBase64Images", "fastMode", "blockAds"},
    )


def test_exa(compare):
    def read(key, url):
        found = Exa(key, base_url=url).get_contents(
            [URL], text=True, max_age_hours=1, livecrawl_timeout=12_000
        )
        return found.results[0].url, found.results[0].title, found.results[0].text

    compare("exa", read)


def test_parallel(compare):
    def read(key, url):
        policy = {"max_age_seconds": 3600, "timeout_seconds": 12, "disable_cache_fallback": True}
        with Parallel(api_key=key, base_url=url, _strict_response_validation=True) as sdk:
            [row] = sdk.extract(
                urls=[URL], advanced_settings={"full_content": True, "fetch_policy": policy}
            ).results
        return row.url, row.title, row.full_content

    body = compare("parallel", read).json
    # Its client passes nested settings through unchecked, so its declared types are asked.
    declared = TypeAdapter(ClientExtractParams)
    assert declared.dump_python(declared.validate_python(body), mode="json") == body


def test_parallels_sample_failures(serve):
    for reply, result in READERS["parallel"].troubles:
        with Parallel(
            api_key="any", base_url=serve(reply.handler).url, _strict_response_validation=True
        ) as sdk:
            [failure] = sdk.extract(urls=[URL]).errors
        assert (failure.http_status_code or "error") == result


@pytest.mark.parametrize("name", ["keenable", "keenable-keyless"])
def test_keenable(name, compare):
    def read(key, url):
        with Keenable(key, base_url=url) as sdk:
            page = sdk.fetch(URL)
        return page.url, page.title, page.content

    # The SDK's release predates these two.
    compare(name, read, apart={"live", "max_chars"})
