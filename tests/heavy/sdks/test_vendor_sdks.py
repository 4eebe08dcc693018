"""The vendors' own SDKs as judges: they send what we send, and they accept our sample replies."""

import json
from contextlib import closing

import httpx
import ollama
import pytest
from exa_py import Exa
from firecrawl import Firecrawl
from keenable import Keenable, KeenableAuthError, KeenableRateLimitError
from linkup import LinkupClient, LinkupInsufficientCreditError, LinkupNoResultError
from parallel import Parallel
from parallel.types import ClientSearchParams
from perplexity import Perplexity
from pydantic import TypeAdapter
from tavily import TavilyClient
from tavily import errors as tavily_errors
from youdotcom import You
from zai import ZaiClient

from outrider import Client, Settings
from outrider.engines.base import start_of
from tests.support.vendors import CHANNELS, PAGES

CREDENTIALS = ("Authorization", "X-API-Key", "X-Tavily-Access-Mode")
INCLUDE = {"include_domains": ["wikipedia.org"]}
EXCLUDE = {"exclude_domains": ["example.com"]}
either_list = pytest.mark.parametrize("domains", [INCLUDE, EXCLUDE], ids=["include", "exclude"])


@pytest.fixture
def compare(serve):
    """Runs one search through the SDK and through Outrider. `apart` are fields that only one of them has."""

    async def both(name, through_sdk, domains, apart=(), **options):
        channel, options = CHANNELS[name], {"time_range": "week", **domains, **options}
        server = serve(channel.found(PAGES).handler)
        assert through_sdk(channel.key, server.url) == PAGES
        settings = Settings.from_dict({"engines": {channel.engine: channel.table(server.url)}})
        async with Client(settings) as web:
            reply = await web.search("tides", plan=channel.engine, limit=7, region="DE", **options)
        assert [(hit.url, hit.title, hit.snippet) for hit in reply.results] == PAGES
        theirs, ours = (
            (
                seen.method,
                seen.path,
                [seen.headers.get(header) for header in CREDENTIALS],
                {field: value for field, value in json.loads(seen.body).items() if field not in apart},
            )
            for seen in server.seen
        )
        assert ours == theirs

    return both


@pytest.mark.parametrize("name", ["tavily", "tavily-keyless"])
async def test_tavily(name, compare):
    def search(key, url):
        with TavilyClient(key, api_base_url=url) as sdk:
            found = sdk.search(
                "tides",
                max_results=7,
                search_depth="basic",
                time_range="week",
                country="germany",
                language="de",
                **INCLUDE,
                **EXCLUDE,
            )
        return [(row["url"], row["title"], row["content"]) for row in found["results"]]

    await compare(name, search, INCLUDE | EXCLUDE, language="de")


@pytest.mark.parametrize(
    ("name", "reply", "raised"),
    [
        ("tavily", "refused", tavily_errors.InvalidAPIKeyError),
        ("tavily", "spent", tavily_errors.ForbiddenError),
        ("tavily-keyless", "spent", tavily_errors.TavilyKeylessLimitError),
        ("keenable", "refused", KeenableAuthError),
        ("keenable-keyless", "spent", KeenableRateLimitError),
    ],
)
def test_sample_failures(name, reply, raised, serve):
    channel = CHANNELS[name]
    url = serve(getattr(channel, reply).handler).url
    is_tavily = channel.engine == "tavily"
    sdk = TavilyClient(channel.key, api_base_url=url) if is_tavily else Keenable(channel.key, base_url=url)
    with closing(sdk), pytest.raises(raised):
        sdk.search("tides")


@either_list
async def test_exa(domains, compare):
    def search(key, url):
        found = Exa(key, base_url=url).search(
            "tides",
            num_results=7,
            type="auto",
            contents={"highlights": True},
            category="news",
            start_published_date=f"{start_of('week')}T00:00:00.000Z",
            user_location="DE",
            moderation=True,
            **domains,
        )
        return [(row.url, row.title, *row.highlights) for row in found.results]

    await compare("exa", search, domains, safe_search="strict", categories="news")


@pytest.mark.parametrize("name", ["keenable", "keenable-keyless"])
async def test_keenable(name, compare):
    def search(key, url):
        with Keenable(key, base_url=url) as sdk:
            found = sdk.search(
                "tides", site="wikipedia.org", published_after=str(start_of("week")), snippet_max_length=1000
            )
        return [(row.url, row.title, row.snippet) for row in found]

    # The SDK spells out the default mode, and its release predates the other two.
    await compare(name, search, INCLUDE, apart={"mode", "max_results", "disable_cards"})


@either_list
@pytest.mark.parametrize("name", ["firecrawl", "firecrawl-keyless"])
async def test_firecrawl(name, domains, compare):
    def search(key, url):
        sdk = Firecrawl(api_key=key, api_url=url)
        found = sdk.search("tides", limit=7, tbs="qdr:w", country="DE", highlights=False, **domains)
        return [(row.url, row.title, row.description) for row in found.web]

    await compare(name, search, domains, apart={"origin", "timeout"})


@either_list
async def test_parallel(domains, compare):
    def search(key, url):
        settings = {
            "max_results": 7,
            "location": "de",
            "excerpt_settings": {"max_chars_per_result": 1000},
            "source_policy": {"after_date": start_of("week"), **domains},
        }
        with Parallel(api_key=key, base_url=url, _strict_response_validation=True) as sdk:
            found = sdk.search(
                objective="tides", search_queries=["tides"], mode="fast", advanced_settings=settings
            )
        return [(row.url, row.title, *row.excerpts) for row in found.results]

    await compare("parallel", search, domains)


@pytest.mark.parametrize(("domains", "spelled"), [(INCLUDE, "wikipedia.org"), (EXCLUDE, "-example.com")])
async def test_perplexity(domains, spelled, compare):
    def search(key, url):
        with Perplexity(api_key=key, base_url=url, _strict_response_validation=True) as sdk:
            found = sdk.search.create(
                query="tides",
                max_results=7,
                search_type="fast",
                max_tokens_per_page=250,
                country="DE",
                search_language_filter=["de"],
                search_recency_filter="week",
                search_domain_filter=[spelled],
            )
        return [(row.url, row.title, row.snippet) for row in found.results]

    await compare("perplexity", search, domains, language="de")


@either_list
async def test_linkup(domains, compare):
    def search(key, url):
        found = LinkupClient(key, base_url=f"{url}/v1").search(
            "tides",
            depth="fast",
            output_type="searchResults",
            max_results=7,
            from_date=start_of("week"),
            **domains,
        )
        return [(row.url, row.name, row.content) for row in found.results]

    await compare("linkup", search, domains)


def test_linkups_sample_failures(serve):
    channel = CHANNELS["linkup"]
    for reply, raised in [
        (channel.found([]), LinkupNoResultError),
        (channel.spent, LinkupInsufficientCreditError),
    ]:
        sdk = LinkupClient(channel.key, base_url=serve(reply.handler).url)
        with pytest.raises(raised):
            sdk.search("tides", depth="fast", output_type="searchResults")


@either_list
async def test_you(domains, compare):
    def search(key, url):
        with You(api_key_auth=key) as sdk:
            found = sdk.search(
                query="tides",
                count=7,
                freshness="week",
                country="DE",
                language="PT-BR",
                safesearch="strict",
                knowledge=None,
                extraction=None,
                server_url=url,
                **domains,
            )
        return [(row.url, row.title, *row.snippets) for row in found.results.web]

    await compare("you", search, domains, apart={"crawl_timeout"}, language="pt-BR", safe_search="strict")


class _Rerouted(httpx.HTTPTransport):
    """Ollama's client has its address written in, so each request is turned to ours before it connects."""

    def __init__(self, url):
        super().__init__()
        self._url = httpx.URL(url)

    def handle_request(self, request):
        assert request.url == CHANNELS["ollama"].address
        request.url = self._url.join(request.url.path)
        return super().handle_request(request)


async def test_ollama(compare):
    def search(key, url):
        with _Rerouted(url) as transport:
            sdk = ollama.Client(url, headers={"Authorization": f"Bearer {key}"}, transport=transport)
            return [(row.url, row.title, row.content) for row in sdk.web_search("tides", 7).results]

    await compare("ollama", search, {}, time_range=None)


async def test_zai(compare):
    def search(key, url):
        with ZaiClient(api_key=key, base_url=f"{url}/api/paas/v4") as sdk:
            found = sdk.web_search.web_search(
                search_query="tides",
                search_engine="search-prime",
                count=7,
                search_domain_filter="wikipedia.org",
                search_recency_filter="oneWeek",
            )
        return [(row.link, row.title, row.content) for row in found.search_result]

    await compare("zai", search, INCLUDE)


async def test_parallel_types_know_every_nested_field_that_we_send(serve):
    """Its client passes nested settings through unchecked, so its declared types are asked."""
    channel = CHANNELS["parallel"]
    server = serve(channel.found(PAGES).handler)
    async with Client(Settings.from_dict({"engines": {"parallel": channel.table(server.url)}})) as web:
        await web.search("tides", region="DE", time_range="week", **INCLUDE)
    body = json.loads(server.seen[0].body)
    declared = TypeAdapter(ClientSearchParams)
    assert declared.dump_python(declared.validate_python(body), mode="json") == body
