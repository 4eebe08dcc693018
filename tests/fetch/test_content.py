"""A search with `content`, and the choice of passages."""

import asyncio

import pytest
from aiohttp import web
from hypothesis import given
from hypothesis import strategies as st

from outrider import Client, Hit, SearchReply, Settings, Unreachable, content
from outrider.extract.passages import GAP, best_passages
from outrider.fetch.paging import Document
from outrider.model.search_request import SearchRequest
from tests.support.pages import page, routes
from tests.support.virtual import VirtualLoop
from tests.support.web import answers, free_port, hangs

FILLER = "The committee met again and the minutes of the meeting were read out to all. " * 5
JAPANESE_FILLER = "委員会は再び開かれ、前回の議事録が全員に読み上げられた。" * 12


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


async def test_a_dead_page_costs_only_its_own_content(serve, search, monkeypatch):
    monkeypatch.setattr(content, "GRACE_S", 0.5)
    site = serve(
        routes(
            ok=page("alive"), gone=page("No", status=404), png=page(b"\x89PNG"), app=page("<div>"), hung=hangs
        )
    )
    urls = [f"{site.url}/{path}" for path in ("gone", "png", "app", "hung")]
    urls += [f"http://127.0.0.1:{free_port()}/", f"http://127.0.0.2:{site.port}/", f"{site.url}/ok"]
    reply = await search(urls, deadline_ms=900_000)
    *dead, alive = reply.results
    assert (alive.content, alive.content_error) == ("alive", None)
    assert [hit.content_error.partition(":")[0] for hit in dead] == [
        *("http_error", "unsupported_content", "empty", "deadline_exceeded", "unreachable", "blocked_url")
    ]
    assert {(hit.content, hit.snippet) for hit in dead} == {(None, "About it")}


class Scripted:
    """A fetcher whose pages are named for what they do and when: /ok/2, /gone/0, /hung/inf."""

    async def download(self, request, deadline):
        *_, fate, seconds = request.url.split("/")
        await asyncio.sleep(min(float(seconds), deadline - asyncio.get_running_loop().time()))
        if fate != "ok":
            raise Unreachable("no luck")
        return Document(request.url, 200, "text/plain", None, "", "text", True)


@pytest.mark.parametrize(
    ("paths", "seconds"),
    [
        (["hung/inf"], 29.9),
        (["gone/0", "hung/inf"], 10),
        (["ok/1", "hung/inf"], 4),
        (["ok/5", "hung/inf"], 10),
        (["ok/1", "ok/3", "gone/5", "hung/inf"], 6),
    ],
)
def test_how_long_a_hung_page_is_waited_for(paths, seconds):
    hits = [Hit(f"https://a.test/{path}", "", "", None, [], 0) for path in paths]
    reply, request = SearchReply("q", hits, [], None, []), SearchRequest(query="q", content=len(hits))
    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        clock = runner.get_loop().time
        started = clock()
        runner.run(content.add_content(reply, request, Scripted(), started + 30))
        assert clock() - started == pytest.approx(seconds)
    assert [bool(hit.content) for hit in hits] == [path.startswith("ok") for path in paths]
    assert hits[-1].content_error.endswith("than the others" if len(hits) > 1 else "no luck")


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


@pytest.mark.parametrize("between", ["\n\n", ""], ids=["paragraphs", "one run"])
@pytest.mark.parametrize(
    ("query", "filler", "facts"),
    [
        ("where do the herons nest", FILLER, ["A heron is tall. ", "Heron nesting is done in trees. "]),
        ("CAFÉ prices site:example.org", FILLER, ["The cafe is shut. ", "A café lists each price. "]),
        ("青鷺の巣はどこ", JAPANESE_FILLER, ["青鷺は背が高い。", "青鷺の巣は木の上にある。"]),
        (
            "苍鹭在哪里筑巢",
            "委员会再次开会，并向大家宣读了会议记录。" * 15,
            ["苍鹭很高。", "苍鹭在树上筑巢。"],
        ),
        (
            "왜가리 둥지",
            "위원회가 다시 열려 회의록을 낭독했다. " * 15,
            ["왜가리는 크다. ", "왜가리의 둥지는 높다. "],
        ),
    ],
    ids=["English", "accents", "Japanese", "Chinese", "Korean"],
)
async def test_the_best_passages_are_kept_in_page_order(query, filler, facts, between):
    text = buried(filler, *facts, between=between)
    weaker, better = (fact.strip() for fact in facts)
    kept = await best_passages(text, query, 1300)
    assert kept.index(weaker) < kept.index(GAP, kept.index(weaker)) < kept.index(better)
    assert better in await best_passages(text, query, 150)


async def test_link_targets_and_the_insides_of_words_are_no_match():
    text = buried(FILLER, "[See](https://a.test/art/art/art) the party start, smart.", "Art is long.")
    assert "Art is long." in await best_passages(text, "art", 150)


async def test_without_a_match_the_top_of_the_page_is_kept():
    text = "".join(f"Sentence {n} is here. " for n in range(1000))
    kept = await best_passages(text, "heron", 2000)
    assert text.startswith(kept)
    assert len(kept) > 1800


@given(st.text("ab 。.\n#鷺", max_size=600), st.text("ab 鷺(*", max_size=6), st.integers(0, 300))
def test_passages_fit_and_are_the_pages_own_words(text, query, budget):
    kept = asyncio.run(best_passages(text, query, budget))
    assert len(kept) <= budget
    at = 0
    for passage in kept.split(GAP):
        at = text.index(passage, at) + len(passage)


async def test_choosing_lets_other_tasks_run():
    choosing = asyncio.create_task(best_passages(FILLER * 2500, "heron", 1000))
    turns = 0
    while not choosing.done():
        turns += 1
        await asyncio.sleep(0)
    assert turns > 15


async def test_choosing_stops_at_the_deadline():
    text = FILLER * 500 + "A heron."
    assert "heron" in await best_passages(text, "heron", 1000)
    late = await best_passages(text, "heron", 1000, deadline=0)
    assert len(late) > 800
    assert text.startswith(late)
