"""A search with `content`, where the model chose no size."""

import asyncio
import threading

import pytest

from outrider.api.dialects.mcp.tools import Tools
from outrider.testing import MockClient, MockPage
from tests.support.pages import page, routes
from tests.support.rpc import text_of
from tests.support.web import answers

SITE = "https://birds.example"
REFUSED = MockPage("No", 403)
FILLER = "<p>The committee met again, and the minutes of the meeting were read out to all.</p>" * 150
FACT = "Grey herons nest in tall alders, high above the water."
QUERY = {"query": "where do grey herons nest", "content": 10}
RIGHT = f"{FILLER}<p>{FACT}</p>{FILLER}"
FEEBLE = f"{FILLER}<p>The sky was grey all day, from morning until night.</p>"


@pytest.fixture
async def web():
    """`web(*pages)` gives the tools, on an engine whose hits are those pages, and the addresses read."""
    clients = []

    def make(*pages, snippet="An engine's words", **settings):
        by_url, asked = {f"{SITE}/p{rank}": body for rank, body in enumerate(pages)}, []
        hits = [{"url": url, "title": "Herons", "snippet": snippet} for url in by_url]

        def site(url):
            asked.append(url)
            return by_url.get(url)

        clients.append(MockClient({"home": hits}, site, settings={"mcp_structured": True, **settings}))
        return Tools(clients[-1]), asked

    yield make
    for client in clients:
        await client.aclose()


async def hits_of(tools, **arguments):
    return (await tools.call("web_search", QUERY | arguments))["structuredContent"]["results"]


async def test_only_what_bears_on_the_query_is_shown_with_a_way_to_more(web):
    tools, _ = web(FILLER, RIGHT, REFUSED)
    text = text_of(await tools.call("web_search", QUERY))
    assert (text.count(FACT), len(text) < 1500) == (1, True)
    assert "[Not read: the site answered HTTP 403]" in text
    assert "For a whole section, call web_fetch" in text


async def test_the_call_that_the_hint_advises_downloads_nothing(web):
    tools, asked = web(RIGHT)
    assert "call web_fetch with its URL and reuse=true" in text_of(await tools.call("web_search", QUERY))
    wanted = {"url": f"{SITE}/p0", "max_chars": 100_000}
    for more, downloads in (({"reuse": True}, 1), ({}, 2), ({"reuse": True, "fresh": True}, 3)):
        got = (await tools.call("web_fetch", wanted | more))["structuredContent"]
        assert (got["content"].count("The committee"), got["cached"]) == (300, downloads == 1)
        assert len(asked) == downloads


async def test_a_size_that_the_model_chose_is_filled(web):
    hits = await hits_of(web(FILLER, RIGHT)[0], max_chars=9000)
    assert all(len(hit["content"]) > 3500 for hit in hits)


@pytest.mark.parametrize(
    ("setting", "room"), [(2000, 1000), (10_000, 3000), (20_000, 6000), (60_000, 18_000)]
)
async def test_the_operators_size_scales_the_passages(web, setting, room):
    (hit,) = await hits_of(web(FILLER * 2, max_chars=setting)[0])
    assert room - 200 < len(hit["content"]) <= room


async def test_each_of_several_searches_is_brief(web):
    result = await web(RIGHT)[0].call("web_search", {"queries": ["grey herons", "alders"], "content": 1})
    assert (text_of(result).count(FACT), len(text_of(result)) < 2500) == (2, True)


async def test_short_pages_are_whole(web):
    hits = await hits_of(web("<p>Herons nest.<p>Owls hunt.", "<p>Reiher")[0])
    assert [hit["content"] for hit in hits] == ["Herons nest.\n\nOwls hunt.", "Reiher"]


async def test_pages_without_a_word_of_the_query_show_their_tops(web):
    hits = await hits_of(web(FILLER, FILLER)[0])
    assert all(hit["content"].startswith("The committee") for hit in hits)
    assert sum(len(hit["content"]) for hit in hits) <= 6000


async def test_one_stray_word_of_a_broad_query_does_not_hide_the_other_pages(web):
    stories = [f"<p>Acme opened its shop number {n} on Monday, to long queues.</p>" * 40 for n in range(4)]
    advert = f"<p>Sign up here, and get the latest from us every week.</p>{FILLER}"
    hits = await hits_of(web(*stories, advert)[0], query="summarise the latest news on Acme")
    assert all(f"shop number {n}" in hits[n]["content"] for n in range(4))


async def test_a_page_with_the_querys_words_keeps_its_snippet_which_may_hold_the_answer(web):
    paywall = f"<h1>Where grey herons nest</h1><p>Subscribe to read on.</p>{FILLER}"
    assert all(hit["snippet"] for hit in await hits_of(web(*[FEEBLE] * 4, paywall)[0]))


async def test_with_no_page_read_the_excerpts_are_those_of_a_plain_search(web):
    tools, _ = web(REFUSED, snippet="Storks fly south. " * 500)
    assert (await hits_of(tools))[0]["snippet"] == (await hits_of(tools, content=0))[0]["snippet"]


@pytest.mark.parametrize(
    ("snippet", "stays"),
    [("Grey herons nest ... above the water", False), ("Grey herons nest in 3 oaks", True)],
)
async def test_a_snippet_does_not_repeat_its_passage(web, snippet, stays):
    (hit,) = await hits_of(web(RIGHT, snippet=snippet)[0])
    assert bool(hit["snippet"]) is stays


async def test_long_excerpts_are_cut(web):
    hits = await hits_of(web(RIGHT, RIGHT, snippet="Storks fly south. " * 500)[0])
    assert [len(hit["snippet"]) for hit in hits] == [79, 79]


async def test_a_plain_fetch_takes_no_stale_copy_from_a_search(web):
    tools, asked = web(RIGHT)
    (hit,) = await hits_of(tools)
    again = (await tools.call("web_fetch", {"url": hit["url"]}))["structuredContent"]
    assert (again["cached"], len(asked)) == (False, 2)


@pytest.mark.parametrize(("settings", "downloads"), [({}, 2), ({"cache_ttl_s": 0}, 3)])
async def test_a_late_page_finishes_into_the_cache(client_for, serve, monkeypatch, settings, downloads):
    monkeypatch.setattr("outrider.content.downloads._UNKNOWN_MEDIAN_S", 0.04)
    monkeypatch.setattr("outrider.content.downloads._LEAST_MEDIAN_S", 0.04)
    both_asked, replied = asyncio.Barrier(2), threading.Event()

    async def prompt(request):
        await both_asked.wait()
        return await page(RIGHT)(request)

    async def late(request):
        if not replied.is_set():
            await both_asked.wait()
        await asyncio.to_thread(replied.wait, 10)
        return await page(RIGHT)(request)

    site = serve(routes(p0=prompt, p1=late))
    tools = Tools(client_for(answers(f"{site.url}/p0", f"{site.url}/p1"), **settings))
    text = text_of(await tools.call("web_search", QUERY))
    assert "[Not read: too slow]" in text
    assert "web_fetch waits longer" in text
    replied.set()
    assert FACT in text_of(await tools.call("web_fetch", {"url": f"{site.url}/p1", "query": "herons"}))
    assert len(site.seen) == downloads


@pytest.mark.parametrize(("plan", "advice"), [("direct", "content=10:"), ("direct,jina", "content=3:")])
async def test_fewer_pages_are_advised_where_a_vendor_may_read_them(client_for, plan, advice):
    assert advice in Tools(client_for(fetch={"plan": plan})).listing()[0]["description"]
