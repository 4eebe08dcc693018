"""A search with `content`."""

import asyncio
from unittest import mock

import pytest
from aiohttp import web

from bench.scenarios import turn as bench
from bench.targets import TARGETS
from outrider import Client, Hit, SearchReply, Settings, Unreachable, content
from outrider.extract.document import Document
from outrider.fetch.fetcher import Fetched
from outrider.model.search_request import SearchRequest
from outrider.schedule.losers import Losers
from outrider.testing import MockClient, MockPage
from tests.support.pages import page, redirect, routes
from tests.support.virtual import virtually
from tests.support.web import answers

FILLER = "The committee met again and the minutes of the meeting were read out to all. " * 5
WALL = page("Wait", headers={"cf-mitigated": "challenge"})


def buried(filler, *facts, between="\n\n"):
    return between.join([*(part for fact in facts for part in [*[filler] * 20, fact]), *[filler] * 20])


def text_size(reply):
    return sum(len(hit.title + hit.snippet + (hit.content or "")) for hit in reply.results)


@pytest.fixture
def search(serve):
    async def run(urls, *, snippet="About it", query="heron", **options):
        async def engine(request):
            return web.json_response(
                {"results": [{"url": url, "title": "T", "content": snippet} for url in urls]}
            )

        settings = {"engines": {"searxng": {"url": serve(engine).url}}, "fetch": {"allow": "127.0.0.1"}}
        async with Client(Settings.from_dict(settings)) as outrider:
            reply = await outrider.search(query, **{"content": len(urls), **options})
        assert asyncio.all_tasks() == {asyncio.current_task()}
        return reply

    return run


async def test_the_top_pages_are_fetched_at_once(serve, search):
    all_in = asyncio.Barrier(3)

    async def together(request):
        await all_in.wait()
        return await page(f"<p>Page {request.path}")(request)

    site = serve(together)
    reply = await search([f"{site.url}/{n}" for n in range(4)], content=3)
    assert [hit.content for hit in reply.results] == ["Page /0", "Page /1", "Page /2", None]
    assert not reply.truncated


def test_a_dead_page_costs_only_its_own_content():
    fates = {
        "http_error": MockPage("No", 404),
        "unsupported_content": b"\x89PNG",
        "empty": "<div>",
        "unreadable_page": MockPage("Wait", headers={"cf-mitigated": "challenge"}),
        "deadline_exceeded": lambda url: asyncio.sleep(1000),
        "unreachable": Unreachable("no route"),
        "ok": "alive",
    }
    pages = {f"https://a.test/{name}": fate for name, fate in fates.items()}
    hits = [{"url": url, "snippet": "About herons"} for url in pages]

    async def search():
        async with MockClient({"web": hits}, pages) as outrider:
            return await outrider.search("heron", content=len(hits))

    *dead, alive = virtually(search()).results
    assert (alive.content, alive.content_error) == ("alive", None)
    assert [hit.content_error.partition(":")[0] for hit in dead] == list(fates)[:-1]
    assert {(hit.content, hit.snippet) for hit in dead} == {(None, "About herons")}


async def test_so_does_one_that_the_address_guard_refuses(serve, search):
    site = serve(page("alive"))
    refused, alive = (await search([f"http://127.0.0.2:{site.port}/", site.url])).results
    assert (refused.content_error.partition(":")[0], alive.content) == ("blocked_url", "alive")


@pytest.mark.parametrize("brief", [False, True])
@pytest.mark.parametrize("others", [0, 4])
async def test_a_search_reaches_text_outside_the_main_content(serve, search, others, brief):
    main = f"<main><h1>Minutes</h1>{f'<p>{FILLER}' * 3}</main>"
    site = serve(routes(a=page(f"{main}<footer><p>A bittern boomed at dawn.</footer>"), b=page(main)))
    urls = [*(f"{site.url}/b?{n}" for n in range(others)), f"{site.url}/a"]
    assert (
        "A bittern boomed at dawn." in (await search(urls, query="bittern", brief=brief)).results[-1].content
    )
    assert "bittern" not in (await search(urls, query="committee", brief=brief)).results[-1].content


async def test_hits_that_lead_to_one_page_count_once(serve, search):
    site = serve(routes(a=redirect("/birds"), b=redirect("/birds"), birds=page("Storks"), c=page("Herons")))
    reply = await search([f"{site.url}/{path}" for path in "abc"], content=3)
    assert sorted(hit.content or hit.content_error[:9] for hit in reply.results) == [
        "Herons",
        "Storks",
        "duplicate",
    ]


async def test_a_short_page_stays_whole_beside_a_long_one_that_matches_better(serve, search):
    short, long = (FILLER * 5).strip(), "<p>The heron stands by the weir all day." * 9000
    site = serve(routes(short=page(short), long=page(long)))
    first, second = (await search([f"{site.url}/short", f"{site.url}/long"], max_chars=100_000)).results
    assert (first.content, first.truncated, second.truncated) == (short, False, True)


class Scripted:
    """A fetcher whose pages are named for what they say and when: /ok/2, /heron/1, /gone/0, /ok/inf."""

    paid_readers = ()

    def __init__(self, *, pays_first=False):
        self.pays_first, self.asked = pays_first, []

    def fate(self, url):
        *_, fate, seconds = url.split("/")
        return float(seconds), 404 if fate == "gone" else 200

    async def read(self, request, deadline, **_):
        self.asked.append(request.url)
        seconds, status = self.fate(request.url)
        await asyncio.sleep(min(seconds, 1000))
        text = request.url.split("/")[-2]
        return Fetched(None, Document(text, url=request.url, status=status), False)


async def turn(pages, urls, wanted, *, brief=False):
    clock = asyncio.get_running_loop().time
    hits, began = [Hit(url, "", "", None, [], 0) for url in urls], clock()
    asked = SearchRequest(query="heron", content=wanted, brief=brief)
    await pages.add(SearchReply("heron", hits, [], None, []), asked, began + 30)
    return hits, clock() - began


@pytest.mark.parametrize(
    ("paths", "wanted", "story", "seconds", "downloads"),
    [
        ("ok/.2 ok/.3 ok/.1 ok/.1", 2, "++..", 0.3, 3),
        ("gone/.1 gone/.1 ok/.3 ok/.3 ok/9", 2, "xx++.", 0.4, 4),
        ("ok/.1 ok/inf ok/.1 ok/.1", 2, "+~+.", 0.625, 3),
        ("ok/1.4 ok/.1", 1, "+.", 1.4, 2),
        ("ok/inf ok/.1", 1, "~+", 1.5, 2),
        ("ok/inf ok/inf ok/.1 ok/.1 ok/.1", 2, "~~++.", 1.5, 4),
        ("ok/5 ok/5 ok/5 ok/5 ok/5 ok/5", 2, "++....", 5, 4),
        ("gone/0 gone/0 gone/0 gone/0 gone/0 ok/1 ok/1", 2, "xxxxx++", 1, 7),
        ("ok/1 ok/inf ok/inf ok/inf ok/1", 2, "+~~~+", 6, 5),
        ("ok/20 ok/20 ok/20", 1, "+..", 20, 2),
        ("ok/inf", 1, "~", 29.9, 1),
        ("gone/0 ok/inf", 2, "x~", 10, 2),
        ("gone/0 ok/9", 2, "x+", 9, 2),
        ("ok/inf gone/2 gone/3", 2, "~xx", 12, 3),
        ("ok/1 ok/inf", 2, "+~", 5, 2),
        ("ok/5 ok/inf", 2, "+~", 9, 2),
    ],
)
def test_which_pages_are_waited_for_and_which_replaced(paths, wanted, story, seconds, downloads):
    assert played(paths, wanted) == (story, pytest.approx(seconds, abs=0.01), downloads)


@pytest.mark.parametrize(
    ("paths", "wanted", "story", "seconds"),
    [
        ("heron/.1 ok/.2 ok/.3", 3, "+++", 0.3),
        ("heron/.1 ok/.5 ok/.9 ok/inf", 4, "++~~", 0.625),
        ("ok/1.2 heron/.1 ok/inf", 3, "++~", 1.2),
        ("ok/inf heron/.1", 2, "~+", 1.5),
        ("ok/.1 heron/1.2 ok/inf", 3, "++~", 1.2),
        ("ok/.1 ok/inf ok/inf", 3, "+~~", 1.6),
        ("heron/4 ok/4.5 ok/inf", 3, "++~", 5),
        ("ok/.1 gone/.2 gone/.2 heron/.1 ok/9", 2, "+xx+.", 0.3),
    ],
)
def test_a_brief_reply_waits_for_late_pages_only_while_it_lacks_an_answer(paths, wanted, story, seconds):
    assert played(paths, wanted, brief=True)[:2] == (story, pytest.approx(seconds, abs=0.01))


@pytest.mark.parametrize(("brief", "most"), [(False, 0), (True, 72)])
def test_few_downloads_outlive_their_replies_and_not_for_long(brief, most):
    async def turns():
        losers = Losers()
        pages = content.Content(Scripted(), mock.AsyncMock(return_value=losers))
        urls = ["https://a.test/heron/0", *["https://a.test/ok/inf"] * 9]
        async with asyncio.TaskGroup() as group:
            for _ in range(20):
                group.create_task(turn(pages, urls, 10, brief=brief))
                await asyncio.sleep(0.01)
        left = len(asyncio.all_tasks()) - 1
        await asyncio.sleep(3)
        return left, len(asyncio.all_tasks()) - 1

    assert virtually(turns()) == (most, 0)


def played(paths, wanted, **options):
    """In the story, + has content, x failed, ~ was late, and . has neither content nor an error."""
    urls, asked = [f"https://a.test/{rank}/{path}" for rank, path in enumerate(paths.split())], []

    async def site(url):
        asked.append(url)
        *_, text, seconds = url.split("/")
        return await asyncio.sleep(min(float(seconds), 1000), None if text == "gone" else text)

    async def search():
        async with MockClient({"web": urls}, site) as outrider:
            return await outrider.search("heron", content=wanted, deadline_ms=30_000, **options)

    reply = virtually(search())
    hits = reply.results
    signs = {"http_error": "x", "deadline_exceeded": "~", "": "."}
    told = "".join("+" if hit.content else signs[(hit.content_error or "").split(":")[0]] for hit in hits)
    return told, reply.elapsed_ms / 1000, len(asked)


@pytest.mark.parametrize(("converting_s", "story", "seconds"), [(2, "++", 2.2), (9, "+~", 2.825)])
def test_our_own_conversion_is_not_lateness_unless_it_is_very_long(monkeypatch, converting_s, story, seconds):
    waits = iter([0, converting_s])
    monkeypatch.setattr("outrider.fetch.download.give_way", lambda: asyncio.sleep(next(waits)))
    assert played("heron/.1 ok/.2", 2, brief=True)[:2] == (story, pytest.approx(seconds, abs=0.01))


def test_pages_that_are_paid_for_are_replaced_but_never_hedged():
    fetcher = Scripted(pays_first=True)
    urls = [f"https://a.test/{path}" for path in ("gone/1", "ok/3", "ok/2", "ok/0")]
    hits, _ = virtually(turn(content.Content(fetcher), urls, 2))
    assert ([bool(hit.content) for hit in hits], fetcher.asked) == ([False, True, True, False], urls[:3])


def test_a_brief_reply_drops_no_page_that_is_paid_for():
    urls = ["https://a.test/heron/0.1", "https://a.test/ok/2"]
    hits, _ = virtually(turn(content.Content(Scripted(pays_first=True)), urls, 2, brief=True))
    assert [hit.content for hit in hits] == ["heron", "ok"]


def test_an_agents_turn_meets_its_targets_in_virtual_time():
    def fate(query, rank):
        kind, ms = bench.fate(query, rank)
        return ms / 1000, 403 if kind == "403" else 200

    class Web(Scripted):
        def fate(self, url):
            *_, query, rank = url.split("/")
            return fate(query, int(rank))

    fetcher, ours, plain = Web(), {}, {}

    async def turns():
        pages = content.Content(fetcher)
        for query in map(str, range(1000)):
            hits, took = await turn(pages, [f"https://a.test/{query}/{rank}" for rank in range(10)], 3)
            ours[query] = bench.Turn(bench.ENGINE_S + took, [n for n, hit in enumerate(hits) if hit.content])
            slowest = max(fate(query, rank)[0] for rank in range(3))
            plain[query] = bench.Turn(bench.ENGINE_S + min(slowest, bench.TIMEOUT_S), [])

    virtually(turns())
    figures = bench.figures(bench.row(ours, len(fetcher.asked)), bench.row(plain, 0))
    bounds = {target.name: target for target in TARGETS}
    assert [each for each in figures if not bounds[each.name].is_met(each.value)] == []


async def test_content_has_no_link_targets_and_a_later_query_needs_no_download(serve):
    site = serve(page(f"<p>{FILLER}<p>The <a href=/heron>heron</a> nests."))
    settings = {
        "engines": {"searxng": {"url": serve(answers(site.url)).url}},
        "fetch": {"allow": "127.0.0.1"},
    }
    async with Client(Settings.from_dict(settings)) as outrider:
        assert (await outrider.search("heron", content=1)).results[0].content.endswith("The heron nests.")
        assert (await outrider.fetch(site.url, query="nests", links=True)).cached
    assert len(site.seen) == 1


async def test_an_unreadable_page_leaves_its_long_excerpt(serve, search):
    excerpt = "The heron nests in trees. " * 100
    (hit,) = (await search([serve(WALL).url], snippet=excerpt)).results
    assert (hit.snippet, hit.content_error.split(":")[0]) == (excerpt.strip(), "unreadable_page")


async def test_searches_that_share_a_flight_or_the_cache_share_no_content(serve):
    engine = serve(answers(serve(page(FILLER)).url))
    settings = {"engines": {"searxng": {"url": engine.url}}, "fetch": {"allow": "127.0.0.1"}}
    async with Client(Settings.from_dict(settings)) as outrider:
        asked = {"content": 1, "max_chars": 100}, {"content": 1}, {}
        short, whole, bare = await asyncio.gather(*(outrider.search("heron", **each) for each in asked))
        later = await outrider.search("heron")
    assert len(short.results[0].content) < 100
    assert (whole.results[0].content, whole.truncated) == (FILLER.strip(), False)
    assert (bare.results[0].content, later.results[0].content, len(engine.seen)) == (None, None, 1)


async def test_the_budget_is_shared_and_long_snippets_do_not_starve_the_pages(serve, search):
    long = page(buried(FILLER, "The heron nests in trees."), "text/plain")
    site = serve(routes(a=long, b=long, short=page("brief")))
    urls = [f"{site.url}/{path}" for path in ("a", "b", "short")]
    reply = await search(urls, snippet="word " * 900, max_chars=6000)
    assert 5000 < text_size(reply) <= 6000
    assert reply.truncated
    assert reply.results[2].content == "brief"
    for hit in reply.results[:2]:
        assert hit.truncated
        assert len(hit.content) > 1500
        assert "The heron nests in trees." in hit.content


@pytest.mark.parametrize("max_chars", [1, 10, 100])
async def test_a_tiny_budget_holds(serve, search, max_chars):
    site = serve(page(FILLER))
    assert text_size(await search([site.url + "/a", site.url + "/b"], max_chars=max_chars)) <= max_chars
