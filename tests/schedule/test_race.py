"""Racing, fallback, hedging, merging and the deadline, in virtual time."""

import asyncio
import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from outrider import AllEnginesFailed, DeadlineExceeded, OutriderError
from tests.support.virtual import HANG, World, empty, ok, status, story, unreachable

A, B, C = "https://a.example/", "https://b.example/", "https://c.example/"


def urls(reply):
    return [hit.url for hit in reply.results]


def test_a_hung_engine_costs_nothing():
    world = World("hung+slow+fast", {"hung": HANG, "slow": ok(80, A), "fast": ok(50, B)})
    reply = world.search()
    assert (reply.elapsed_ms, urls(reply)) == (50, [B])
    assert dict(story(reply)) == {"fast": "ok", "slow": "cancelled", "hung": "cancelled"}
    assert world.cancelled == {"hung": 1, "slow": 1}


@pytest.mark.parametrize(
    ("step", "outcome"),
    [
        (empty(1), "empty"),
        (status(1, 500), "error"),
        (status(1, 429), "rate_limited"),
        (status(1, 200), "error"),
        (unreachable(1), "unreachable"),
        (empty(1, unresponsive_engines=[["google", "CAPTCHA"]]), "blocked"),
        (ok(1, "javascript:alert(1)"), "error"),
    ],
)
@pytest.mark.parametrize(("plan", "ms"), [("bad+good", 90), ("bad,good", 91)])
def test_a_quick_bad_answer_never_wins_and_falls_back_at_once(step, outcome, plan, ms):
    reply = World(plan, {"bad": step, "good": ok(90, A)}).search()
    assert story(reply) == [("bad", outcome), ("good", "ok")]
    assert (reply.elapsed_ms, urls(reply)) == (ms, [A])


def test_the_next_tier_waits_for_the_whole_tier():
    world = World("a+b,c", {"a": status(10, 500), "b": status(200, 500), "c": ok(5)})
    world.search()
    assert world.calls["c"] == [200]


def test_hits_outside_the_domains_are_not_a_good_answer():
    scripts = {"a": ok(1, "https://nota.example/", "https://a.example.other.test/"), "b": ok(5, A, B)}
    reply = World("a,b", scripts, fallback_on_empty=False).search(include_domains="a.example")
    assert (story(reply), urls(reply)) == ([("a", "empty"), ("b", "ok")], [A])


def test_a_true_empty_can_be_final():
    world = World("a+b,c", {"a": empty(5), "b": status(9, 500), "c": ok(1)}, fallback_on_empty=False)
    assert world.search().results == []
    assert "c" not in world.calls


def test_an_empty_from_the_web_is_a_success_but_one_from_wikipedia_is_not():
    reply = World("a,b", {"a": empty(1, corrections=["heron"]), "b": status(1, 500)}).search()
    assert (reply.results, reply.suggestions) == ([], ["heron"])
    assert World("wikipedia", {"wikipedia": empty(1)}).search().results == []
    with pytest.raises(AllEnginesFailed) as failed:
        World("a,wikipedia", {"a": status(1, 500), "wikipedia": empty(1)}).search()
    assert story(failed.value) == [("a", "error"), ("wikipedia", "empty")]
    assert "a: error (HTTP 500)" in failed.value.message


@pytest.mark.parametrize(
    "option",
    [{"sources": "google"}, {"categories": "science"}, {"query": "long " * 100}],
)
def test_an_engine_that_cannot_honour_a_filter_is_skipped(option):
    world = World("paid,a", {"paid": ok(1), "a": ok(1)})
    reply = world.search(**option)
    assert story(reply) == [("paid", "skipped"), ("a", "ok")]
    assert reply.attempts[0].detail
    assert "paid" not in world.calls


def test_hints_skip_nothing():
    reply = World("wikipedia", {"wikipedia": ok(1)}).search(
        region="DE", safe_search="moderate", categories="general", page=1
    )
    assert story(reply) == [("wikipedia", "ok")]


def test_the_deadline_ends_everything():
    with pytest.raises(DeadlineExceeded) as failed:
        World("a+b", {"a": HANG, "b": status(1, 500)}).search()
    assert [(a.engine, a.outcome, a.ms) for a in failed.value.attempts] == [
        ("b", "error", 1),
        ("a", "timeout", 15_000),
    ]


def test_an_engine_gets_half_of_what_is_left_while_a_later_tier_remains():
    world = World("a,b,c", {"a": HANG, "b": HANG, "c": ok(900)}, hedge_ms="off")
    assert world.search(deadline_ms=4000).elapsed_ms == 3900
    assert world.calls == {"a": [0], "b": [2000], "c": [3000]}


@pytest.mark.parametrize(("deadline_ms", "falls_back_ms"), [(15_000, 7500), (8800, 6300), (4000, 2000)])
def test_a_shorter_deadline_takes_time_from_a_paid_fallback_first(deadline_ms, falls_back_ms):
    world = World("a,paid", {"a": HANG, "paid": ok(300)}, ephemeral=True)
    # The first search spends the only hedge.
    assert world.searches([0, 0], deadline_ms=deadline_ms)[1].attempts[1].start_ms == falls_back_ms


def test_it_takes_none_from_a_free_one():
    reply = World("a,b", {"a": HANG, "b": ok(300)}, hedge_ms="off").search(deadline_ms=8800)
    assert reply.attempts[1].start_ms == 4400


def test_a_later_tier_that_cannot_help_does_not_halve_the_time():
    assert World("a,paid", {"a": ok(900), "paid": ok(1)}).search(deadline_ms=1000, sources="google").results


def test_an_engines_own_timeout():
    reply = World("a,b", {"a": HANG, "b": ok(1)}, engines={"a": {"timeout_ms": 70}}).search()
    assert (story(reply), reply.elapsed_ms) == ([("a", "timeout"), ("b", "ok")], 71)


def test_cancellation_never_falls_back():
    world = World("a,b", {"a": HANG, "b": ok(1)})

    async def scenario(web):
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(web.search("heron"), 0.1)
        assert len(asyncio.all_tasks()) == 1
        await asyncio.sleep(60)

    world.run(scenario)
    assert (world.calls, world.cancelled) == ({"a": [0]}, {"a": 1})


@pytest.mark.parametrize(("hedge_ms", "second_starts"), [(200, 200), (0, 0), ("auto", 2500), ("off", 7500)])
def test_when_a_late_tier_is_joined(hedge_ms, second_starts):
    world = World("a,b", {"a": HANG, "b": ok(30)}, hedge_ms=hedge_ms)
    reply = world.search()
    assert world.calls["b"] == [second_starts]
    assert reply.attempts[1].start_ms == second_starts


def test_a_late_tier_can_still_win():
    reply = World("a,b", {"a": ok(250, A), "b": ok(500, B)}, hedge_ms=200).search()
    assert (urls(reply), story(reply)) == ([A], [("a", "ok"), ("b", "cancelled")])


def test_a_hedge_that_fails_is_followed_at_once():
    world = World("a,b,c", {"a": HANG, "b": status(10, 500), "c": ok(5)}, hedge_ms=200)
    assert world.search().elapsed_ms == 215


def test_auto_hedges_at_the_recent_95th_percentile():
    world = World("a,b", {"a": [*(ok(10 * n) for n in range(20, 0, -1)), HANG], "b": ok(5)})

    async def scenario(web):
        return [await web.search(f"q{n}") for n in range(21)][-1]

    assert world.run(scenario).elapsed_ms == round(190 * (1 + 1.5 / 20)) + 5


@pytest.mark.parametrize(("second", "low", "high"), [("paid", 20, 33), ("free", 70, 300)])
def test_hedges_into_paid_engines_are_rationed(second, low, high):
    # Ever slower, so that nearly every search is late by the standard of those before it.
    world = World(f"a,{second}", {"a": [ok(round(100 * 1.012**n)) for n in range(300)], second: ok(5000)})

    async def scenario(web):
        for n in range(300):
            await web.search(f"q{n}")

    world.run(scenario)
    assert low <= len(world.calls[second]) <= high


def test_wikipedia_is_never_hedged_into():
    world = World("a,wikipedia", {"a": ok(6000, A), "wikipedia": ok(1)})
    assert story(world.search()) == [("a", "ok")]


def test_merge_waits_out_the_grace_and_fuses():
    scripts = {"a": ok(50, A, B), "b": ok(300, C, "http://www.b.example"), "c": ok(400, C), "d": ok(1)}
    reply = World("a+b+c,d", scripts).search(mode="merge")
    assert reply.elapsed_ms == 350
    assert [(hit.url, hit.engines) for hit in reply.results] == [(B, ["a", "b"]), (A, ["a"]), (C, ["b"])]


def test_a_merges_grace_is_for_the_winning_tier_and_earlier_ones():
    reply = World("a,b", {"a": ok(150, A), "b": ok(200, B)}, hedge_ms=100).search(mode="merge")
    assert (reply.elapsed_ms, story(reply)) == (150, [("a", "ok"), ("b", "cancelled")])
    reply = World("a,b", {"a": ok(300, A), "b": ok(50, B)}, hedge_ms=100).search(mode="merge")
    assert (reply.elapsed_ms, urls(reply)) == (300, [A, B])


def test_merge_ends_when_all_have_answered_or_at_the_deadline():
    assert World("a+b", {"a": ok(50), "b": ok(60)}).search(mode="merge").elapsed_ms == 60
    reply = World("a+b", {"a": ok(50, A), "b": HANG}).search(mode="merge", deadline_ms=100)
    assert (reply.elapsed_ms, urls(reply)) == (100, [A])


def collect(world, **options):
    async def scenario(web):
        return [(world.now_ms, hit.url) async for hit in web.stream("heron", **options)]

    return world.run(scenario)


def test_stream_yields_each_engines_new_hits_as_they_arrive():
    scripts = {"a": ok(50, A, B), "b": ok(900, "http://b.example", C)}
    assert collect(World("a+b", scripts)) == [(50, A), (50, B), (900, C)]
    assert collect(World("a+b", scripts), mode="race") == [(50, A), (50, B)]
    assert collect(World("a+b", {**scripts, "b": HANG}), limit=1) == [(50, A)]


def test_stream_raises_when_nothing_answers_and_cancels_when_left():
    with pytest.raises(AllEnginesFailed):
        collect(World("a", {"a": status(1, 500)}))
    world = World("a+b", {"a": ok(5), "b": HANG})

    async def scenario(web):
        async with contextlib.aclosing(web.stream("heron")) as hits:
            await anext(hits)
        return len(asyncio.all_tasks()), dict(world.cancelled)

    assert world.run(scenario) == (1, {"b": 1})


@pytest.mark.parametrize(("ephemeral", "cancelled"), [(False, {"hung": 1}), (True, {"hung": 1, "slow": 1})])
def test_tls_losers_keep_their_connection_except_in_a_function(ephemeral, cancelled):
    scripts = {"fast": ok(50), "slow": ok(80), "hung": HANG}
    world = World("fast+slow+hung", scripts, scheme="https", ephemeral=ephemeral)

    async def scenario(web):
        assert (await web.search("heron")).elapsed_ms == 50
        assert (len(asyncio.all_tasks()) == 1) is ephemeral
        await asyncio.sleep(8)
        assert len(asyncio.all_tasks()) == 1

    world.run(scenario)
    assert world.cancelled == cancelled


DELAYS = st.sampled_from([0, 3, 50, 299, 300, 700, 2000, 4499, 9000])
STEPS = st.one_of(
    st.builds(ok, DELAYS),
    st.builds(empty, DELAYS),
    st.builds(status, DELAYS, st.sampled_from([400, 401, 429, 500])),
    st.builds(unreachable, DELAYS),
    st.just(HANG),
)
ENGINES = st.tuples(st.sampled_from(["free", "paid"]), st.lists(STEPS, min_size=1, max_size=4))


@settings(max_examples=150)
@given(
    tiers=st.lists(st.lists(ENGINES, min_size=1, max_size=3), min_size=1, max_size=3),
    hedge_ms=st.sampled_from(["auto", "off", 0, 100]),
    mode=st.sampled_from(["race", "merge"]),
    deadline_ms=st.sampled_from([10, 1000, 15_000]),
    fallback_on_empty=st.booleans(),
)
def test_any_order_of_delays_and_failures(tiers, hedge_ms, mode, deadline_ms, fallback_on_empty):
    named = [{f"{kind}{t}{n}": steps for n, (kind, steps) in enumerate(tier)} for t, tier in enumerate(tiers)]
    scripts = {name: steps for tier in named for name, steps in tier.items()}
    plan = ",".join("+".join(tier) for tier in named)
    world = World(plan, scripts, hedge_ms=hedge_ms, fallback_on_empty=fallback_on_empty, ephemeral=True)

    async def scenario(web):
        for _ in range(5):
            began = world.now_ms
            world.arrivals.clear()
            try:
                reply = await web.search("heron", mode=mode, deadline_ms=deadline_ms)
            except OutriderError:
                reply = None
            assert world.now_ms - began <= deadline_ms
            assert len(asyncio.all_tasks()) == 1
            good = [at for at, body in world.arrivals if b"example.org" in body and at < began + deadline_ms]
            assert bool(good) == bool(reply and reply.results)
            if good:
                assert world.now_ms - good[0] <= (0 if mode == "race" else 300)

    world.run(scenario)
