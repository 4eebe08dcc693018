"""Every engine and channel against the real service. It spends on each key that is set."""

import asyncio

import pytest

from outrider import Client, Settings
from outrider.engines import BUILT_IN, load

QUERY = "what causes ocean tides"
CHANNELS = [
    *((name, "keyed") for name, listing in BUILT_IN.items() if listing.key_variables),
    *((name, "keyless") for name in BUILT_IN if not load(name).needs_key),
]


@pytest.fixture
def settings(name, channel, monkeypatch):
    listing = BUILT_IN[name]
    if channel == "keyless" and listing.key_variables:
        for variable in (*listing.key_variables, f"OUTRIDER_ENGINES__{name.upper()}__API_KEY"):
            monkeypatch.delenv(variable, raising=False)
    settings = Settings.load()
    if channel == "keyed" and not settings.engine(name).api_key:
        pytest.skip(f"{listing.key_variables[0]} is not set")
    if listing.url_variables and not settings.engine(name).url:
        pytest.skip(f"{listing.url_variables[0]} is not set")
    return settings


async def hits_of(settings, name, query, **options):
    async with Client(settings) as web:
        reply = await web.search(query, plan=name, limit=5, deadline_ms=30_000, **options)
    assert reply.results, reply.attempts
    assert any("tid" in f"{hit.title} {hit.snippet}".lower() for hit in reply.results), reply.results
    return reply.results


@pytest.mark.parametrize(("name", "channel"), CHANNELS)
async def test_a_search_and_then_one_with_filters(name, channel, settings):
    hits = await hits_of(settings, name, QUERY)
    assert any(hit.title and hit.snippet for hit in hits), hits
    # Free plans allow as little as one call a second.
    await asyncio.sleep(1.1)
    able = load(name)(name, keyed=channel == "keyed").able
    dated = {"time_range": "year"} if "time_range" in able else {}
    await hits_of(settings, name, QUERY, language="en", region="US", exclude_domains="pinterest.com", **dated)


@pytest.mark.parametrize(("name", "channel"), [("deepseek", "keyed")])
async def test_a_query_too_long_for_the_search_api(name, channel, settings):
    query = (
        f"{QUERY}, why most coasts have two of them a day, "
        "and why their height changes through the month with the phase of the Moon"
    )
    assert len(query) > 128
    await hits_of(settings, name, query)


@pytest.mark.parametrize(
    ("name", "channel"),
    [
        (name, channel)
        for name, each in BUILT_IN.items()
        if each.reads_pages
        for channel in ("keyed", "keyless")
    ],
)
async def test_a_page(name, channel, settings):
    async with Client(settings) as web:
        page = await web.fetch("https://en.wikipedia.org/wiki/Tide", plan=name)
    assert (page.reader, page.status) == (name, 200)
    assert "Moon" in page.content
