"""The cache and single flight, in virtual time."""

import asyncio
import dataclasses
import gc
import tracemalloc

import orjson
import pytest

from outrider import Attempt, DeadlineExceeded, Hit, SearchReply
from outrider.model.search_request import SearchRequest
from outrider.search.kept import packed, unpacked
from outrider.search.searcher import _listing
from outrider.support.cache import Cache
from outrider.testing import MockClient
from tests.support.virtual import HANG, World, empty, ok, status, story, virtually


def test_good_replies_are_kept_for_the_ttl():
    world = World("a", {"a": ok(10)}, cache_ttl_s=300)

    async def scenario(web):
        first = await web.search("heron")
        first.results[0].engines.append("changed by a caller")
        await asyncio.sleep(299)
        second = await web.search(" heron ", limit="10", deadline_ms=500)
        assert (second.cached, second.elapsed_ms, second.results[0].engines) == (True, 0, ["a"])
        assert story(second) == [("a", "ok")]
        await asyncio.sleep(2)
        assert not (await web.search("heron")).cached

    world.run(scenario)


@pytest.mark.parametrize(
    "option",
    [
        {"limit": 3},
        {"page": 2},
        {"language": "de"},
        {"mode": "merge"},
        {"exclude_domains": "x.test"},
        {"plan": "b"},
    ],
)
def test_another_option_is_another_search(option):
    async def scenario(web):
        await web.search("heron")
        return await web.search("heron", **option)

    assert not World("a", {"a": ok(1), "b": ok(1)}, cache_ttl_s=300).run(scenario).cached


def test_one_callers_max_chars_does_not_cut_anothers_reply():
    async def scenario(web):
        return await web.search("heron", max_chars=10), await web.search("heron")

    short, whole = World("a", {"a": ok(1)}, cache_ttl_s=300).run(scenario)
    assert (short.truncated, whole.truncated, whole.cached) == (True, False, True)
    assert whole.results[0].snippet == "About https://example.org/"


@pytest.mark.parametrize(
    ("plan", "first"),
    [
        ("a", status(1, 500)),
        ("a", empty(1)),
        ("a", empty(1, unresponsive_engines=[["google", "timeout"]])),
        ("a,wikipedia", status(1, 500)),
    ],
)
def test_failures_empties_and_the_wikipedia_fallback_are_not_kept(plan, first):
    async def scenario(web):
        await asyncio.gather(web.search("heron"), return_exceptions=True)
        return await web.search("heron")

    reply = World(plan, {"a": [first, ok(1)], "wikipedia": ok(1)}, cache_ttl_s=300).run(scenario)
    assert (reply.cached, story(reply)) == (False, [("a", "ok")])


def test_the_cache_is_bounded_and_evicts_the_least_recently_used():
    cache = Cache(ttl_s=10, max_size=30)
    for key in "abc":
        cache.put(key, key, 10, now=0)
    cache.get("a", now=1)
    cache.put("d", "d", 10, now=1)
    cache.put("huge", "huge", 31, now=1)
    assert [cache.get(key, now=2) for key in (*"abcd", "huge")] == ["a", None, "c", "d", None]


def test_a_kept_reply_takes_about_its_own_size():
    links = [f"https://example.org/{'long/' * 40}{n}" for n in range(10)]

    async def scenario(web):
        size = len(orjson.dumps((await web.search("first")).to_dict()))
        tracemalloc.start()
        for n in range(50):
            await web.search(f"q{n}")
        gc.collect()
        held = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return held / 50 / size

    assert 1 < World("a", {"a": ok(1, *links)}, cache_ttl_s=300).run(scenario) < 2


def test_long_lists_of_domains_count_against_the_caches_bound(monkeypatch):
    monkeypatch.setattr("outrider.search.searcher._CACHE_BYTES", 20_000)
    domains = [f"site{n}.example" for n in range(100)]

    async def scenario(web):
        return [(await web.search(query, exclude_domains=domains)).cached for query in "aaba"]

    assert World("a", {"a": ok(1)}, cache_ttl_s=300).run(scenario) == [False, True, False, False]


def test_identical_searches_share_one_flight():
    world = World("a", {"a": ok(50)})
    replies = world.run(lambda web: asyncio.gather(*(web.search("heron") for _ in range(20))))
    assert world.calls["a"] == [0]
    assert len({id(reply.results[0]) for reply in replies}) == 20


def test_one_callers_cancellation_does_not_spoil_the_flight():
    world = World("a", {"a": ok(500)})

    async def scenario(web):
        quitter = asyncio.wait_for(web.search("heron"), 0.1)
        return await asyncio.gather(quitter, web.search("heron"), return_exceptions=True)

    quitter, reply = world.run(scenario)
    assert isinstance(quitter, TimeoutError)
    assert (reply.elapsed_ms, world.calls["a"]) == (500, [0])


@pytest.mark.parametrize("deadlines", [(100, 5000), (5000, 100)])
def test_each_caller_keeps_its_own_deadline(deadlines):
    world = World("a", {"a": ok(500)})

    async def scenario(web):
        searches = (web.search("heron", deadline_ms=ms) for ms in deadlines)
        return dict(zip(deadlines, await asyncio.gather(*searches, return_exceptions=True), strict=True))

    replies = world.run(scenario)
    assert isinstance(replies[100], DeadlineExceeded)
    assert [(a.outcome, a.ms) for a in replies[100].attempts] == [("timeout", 100)]
    assert replies[5000].elapsed_ms == 500


@pytest.mark.parametrize(("a", "b", "patient_ms"), [(HANG, ok(100), 2600), (ok(800), status(1, 500), 800)])
def test_anothers_deadline_never_decides_when_to_fall_back(a, b, patient_ms):
    async def scenario(web):
        searches = (web.search("heron", deadline_ms=ms) for ms in (15_000, 1000))
        return await asyncio.gather(*searches, return_exceptions=True)

    patient, hurried = World("a,b", {"a": a, "b": b}).run(scenario)
    assert patient.elapsed_ms == patient_ms
    assert hurried.attempts[1].start_ms == 500


@pytest.mark.parametrize(("deadline_ms", "is_kept"), [(1000, False), (15_000, True)])
def test_a_fallback_that_only_a_short_deadline_caused_is_not_kept(deadline_ms, is_kept):
    world = World("a,b", {"a": [HANG, ok(800)], "b": ok(10)}, cache_ttl_s=300, hedge_ms="off")

    async def scenario(web):
        await web.search("heron", deadline_ms=deadline_ms)
        return await web.search("heron")

    assert world.run(scenario).cached is is_kept


def test_a_joiner_with_a_little_less_time_keeps_its_own_deadline():
    world = World("a", {"a": HANG})

    async def ended(web, waited_ms):
        with pytest.raises(DeadlineExceeded):
            await web.run_search(
                web.parse_search({"query": "heron", "deadline_ms": 1000}), waited_ms=waited_ms
            )
        return world.now_ms

    assert world.run(lambda web: asyncio.gather(ended(web, 0), ended(web, 100))) == [1000, 900]
    assert world.calls["a"] == [0]


def test_a_stream_that_joins_late_gets_the_hits_that_came_before():
    world = World("a+b", {"a": ok(10, "https://a.test/"), "b": ok(500, "https://b.test/")})

    async def streamed(web, after_s):
        await asyncio.sleep(after_s)
        return [(world.now_ms, hit.url[8]) async for hit in web.stream("heron")]

    _, late = world.run(lambda web: asyncio.gather(streamed(web, 0), streamed(web, 0.1)))
    assert (late, world.calls["a"]) == ([(100, "a"), (500, "b")], [0])


def test_a_stream_keeps_to_max_chars():
    async def scenario(web):
        return [[hit async for hit in web.stream("heron", max_chars=100)] for _ in range(2)]

    links = [f"https://example.org/{n}" for n in range(10)]
    for hits in World("a+b", {"a": ok(1, *links[:5]), "b": ok(2, *links)}, cache_ttl_s=9).run(scenario):
        assert (len(hits), sum(len(hit.title + hit.snippet) for hit in hits)) == (10, 100)


def test_a_caller_that_joins_a_dying_flight_gets_a_new_one():
    world = World("a", {"a": [HANG, ok(10)]})

    async def late(web):
        await asyncio.sleep(14)
        return await web.search("heron")

    _, reply = world.run(lambda web: asyncio.gather(web.search("heron"), late(web), return_exceptions=True))
    assert (reply.elapsed_ms, world.calls["a"]) == (1010, [0, 15_000])


def test_a_cached_stream_costs_no_call():
    world = World("paid", {"paid": ok(5)}, cache_ttl_s=300)

    async def scenario(web):
        return [[hit.url async for hit in web.stream("heron")] for _ in range(2)]

    assert world.run(scenario) == [["https://example.org/"]] * 2
    assert len(world.calls["paid"]) == 1


def test_every_field_that_changes_an_answer_is_in_the_key():
    request = SearchRequest(query="heron")
    same = {
        field.name
        for field in dataclasses.fields(request)
        if _listing(dataclasses.replace(request, **{field.name: "other"})) == _listing(request)
    }
    assert same == {"page", "deadline_ms", "content", "max_chars", "brief"}


def test_one_callers_faulty_callback_fails_no_other():
    async def scenario(web):
        request = web.parse_search({"query": "heron"})
        searches = web.run_search(request, lambda _: 1 / 0), web.run_search(request)
        return await asyncio.gather(*searches, return_exceptions=True)

    world = World("a", {"a": ok(10)})
    faulty, other = world.run(scenario)
    assert (type(faulty), story(other), world.calls["a"]) == (ZeroDivisionError, [("a", "ok")], [0])


def test_a_kept_reply_comes_back_whole():
    hit = Hit(
        "https://a.test/", "Heron", "Tall.", "2026-03-04T00:00:00Z", ["a"], 0.5, None, None, True, "i", "t"
    )
    reply = SearchReply(
        "heron", [hit], [Attempt("a", "ok", 3, "note", 1, True)], "Yes", ["egret"], truncated=True
    )
    assert unpacked(packed(reply)) == dataclasses.replace(reply, cached=True)


@pytest.mark.parametrize(
    "kept",
    [
        b"",
        b"7",
        b"[1, 2]",
        b'["q", [7], [], null, [], false]',
        orjson.dumps(SearchReply("q", [], [], None, []).to_dict()),
    ],
)
def test_what_another_program_kept_is_a_miss(kept):
    assert unpacked(kept) is None


@pytest.mark.parametrize("is_at_once", [False, True])
def test_a_stream_that_stops_early_for_its_pages_gives_no_other_stream_a_shorter_list(is_at_once):
    nine = [f"https://b.example/{n}" for n in range(9)]
    engines = {"a": ["https://a.example/"], "b": lambda search: asyncio.sleep(3, nine)}

    async def main():
        async with MockClient(engines, settings={"plan": "a+b"}) as web:
            request = web.parse_search({"query": "heron"}, streamed=True)
            hurried = asyncio.ensure_future(web.run_search(dataclasses.replace(request, content=2)))
            await (asyncio.sleep(0.01) if is_at_once else hurried)
            patient = await web.run_search(request)
            return len((await hurried).results), len(patient.results)

    assert virtually(main()) == (1, 10)
