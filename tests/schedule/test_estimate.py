"""How engines that hang, slow down and recover are learnt, in one process and across commands."""

import asyncio
import itertools
import random
from statistics import mean

import pytest

from outrider.testing import MockClient
from tests.support.virtual import HANG, World, empty, ok, status, story, virtually

everywhere = pytest.mark.parametrize("commands", [False, True], ids=["process", "commands"])


def times(replies):
    return [reply.elapsed_ms for reply in replies]


def winners(replies):
    return "".join(reply.results[0].engines[0][0] for reply in replies)


@everywhere
@pytest.mark.parametrize("second", ["b", "paid"])
def test_a_dead_first_tier_soon_costs_nothing(second, commands):
    replies = World(f"a,{second}", {"a": HANG, second: ok(300)}).searches([0.5] * 30, commands=commands)
    assert times(replies)[0] == 2800
    # A command cannot watch a call to its end, so it checks once that paying is still called for.
    rechecks = [7800] if (second, commands) == ("paid", True) else []
    assert [ms for ms in times(replies)[2:] if ms != 300] == rechecks


@everywhere
@pytest.mark.parametrize("second", ["b", "paid"])
def test_an_engine_that_hangs_two_calls_in_three_is_learnt(second, commands):
    steps = itertools.cycle([HANG, HANG, ok(100)])
    world = World(f"a,{second}", {"a": lambda call: next(steps), second: ok(300)})
    assert mean(times(world.searches([0.5] * 30, commands=commands))[5:]) < 300


@everywhere
def test_a_free_engine_that_slows_down_does_not_hand_the_bill_to_a_paid_one(commands):
    world = World("a,paid", {"a": [*[ok(100)] * 100, ok(5000)], "paid": ok(300)})
    slowed = winners(world.searches([0.5] * 190, commands=commands)[100:])
    assert slowed[:5] == "ppppp"
    assert slowed[10:].count("p") == 8


@pytest.mark.parametrize(("step", "paid"), [(ok(6000), 3), (HANG, 30)], ids=["slow", "hung"])
def test_nor_does_it_within_the_searxng_dialects_deadline(step, paid):
    world = World("a,paid", {"a": [*[ok(100)] * 20, step], "paid": ok(300)})

    async def scenario(web):
        return [await web.search(f"heron {n}", deadline_ms=8800) for n in range(60)]

    assert winners(world.run(scenario)[30:]).count("p") == paid


def test_nor_does_it_under_load():
    world = World("a,paid", {"a": [*[ok(100)] * 20, ok(5000)], "paid": ok(300)})

    async def scenario(web):
        searches = []
        for n in range(220):
            searches.append(asyncio.create_task(web.search(f"heron {n}")))
            await asyncio.sleep(0.12)
        await asyncio.gather(*searches)

    world.run(scenario)
    assert len(world.calls["paid"]) <= 23


@everywhere
def test_a_time_out_among_slow_answers_excuses_no_more_paying(commands):
    steps = itertools.cycle([*[ok(5000)] * 12, HANG])
    world = World("a,paid", {"a": lambda call: next(steps), "paid": ok(300)})
    world.searches([0.5] * 100, commands=commands)
    assert len(world.calls["paid"]) <= 21


def test_quick_errors_do_not_excuse_paying_for_slowness():
    world = World("a,paid", {"a": [ok(100), *[status(100, 500)] * 4, ok(5000)], "paid": ok(300)})
    assert winners(world.searches([0.5] * 25, commands=True)[5:]).count("p") <= 3


def test_a_hang_that_was_seen_long_ago_excuses_no_more_paying():
    world = World("a,paid", {"a": [HANG, HANG, ok(5000)], "paid": ok(300)})
    assert winners(world.searches([0] * 200, commands=True)[160:]).count("p") <= 5


def test_a_slow_free_engine_is_joined_at_once_and_a_slow_paid_one_is_waited_for():
    for first, expected in ("a", 300), ("paid", 4000):
        world = World(f"{first},b", {first: ok(4000), "b": ok(300)})

        async def scenario(web, first=first):
            for _ in range(5):
                await web.search("heron", plan=first)
            return await web.search("heron"), await web.status()

        reply, now = world.run(scenario)
        assert (reply.elapsed_ms, now.engines[0].state) == (expected, "ready")


@everywhere
@pytest.mark.parametrize("first", ["a", "paid"])
@pytest.mark.parametrize("ms", [100, 600])
def test_an_engine_that_has_recovered_wins_again_within_a_minute(first, ms, commands):
    world = World(f"{first},b", {first: lambda call: HANG if world.now_ms < 60_000 else ok(ms), "b": ok(300)})
    replies = world.searches([1] * 110, commands=commands)
    began = itertools.accumulate(1000 + reply.elapsed_ms for reply in replies)
    assert {winners([reply]) for reply, at in zip(replies, began, strict=True) if at > 120_000} == {first[0]}


def test_an_engine_that_comes_back_slower_than_it_was_gets_its_hearing():
    world = World("a,b", {"a": [*[ok(50)] * 5, *[HANG] * 5, ok(1000)], "b": ok(300)})
    assert winners(world.searches([2] * 50, commands=True))[-3:] == "aaa"


@pytest.mark.parametrize(("pause_s", "hearings"), [(5, 1), (60, 15), (3600, 48)])
def test_a_dead_engine_gets_a_hearing_now_and_then(pause_s, hearings):
    replies = World("a,b", {"a": HANG, "b": ok(300)}).searches([pause_s] * 50, commands=True)
    assert times(replies)[2:].count(2800) in (hearings, hearings + 1)


@everywhere
def test_a_short_outage_is_forgotten_after_a_long_pause(commands):
    world = World("paid,wikipedia", {"paid": [*[status(5, 503)] * 3, ok(300)], "wikipedia": ok(100)})
    assert winners(world.searches([0, 0, 0, 0, 600, 0], commands=commands)) == "wwwwpp"


def test_a_tier_is_late_only_when_its_slowest_sound_engine_is():
    world = World("a+b,c", {"a": [*[ok(50)] * 20, HANG], "b": ok(900), "c": ok(1)}, scheme="https")
    assert dict(story(world.searches([1] * 21)[-1])) == {"a": "cancelled", "b": "ok"}


def test_a_very_quick_engine_is_not_late_by_our_own_noise():
    world = World("a,b", {"a": [*[ok(2)] * 20, ok(40)], "b": ok(1)})
    assert story(world.searches([0] * 21)[-1]) == [("a", "ok")]


def test_one_miss_in_three_changes_nothing_and_two_start_the_next_tier_at_once():
    steps = [status(1, 500), *[ok(400)] * 2, status(1, 500), ok(400), status(1, 500), ok(400)]
    assert winners(World("a,b", {"a": steps, "b": ok(10)}).searches([0] * 7)) == "baababb"


@everywhere
def test_the_operators_short_deadline_teaches_as_a_callers_does_not(commands):
    world = World("a,b", {"a": HANG, "b": ok(10)}, deadline_ms=1000)
    assert times(world.searches([0] * 4, commands=commands)) == [510, 510, 10, 10]


def test_one_sites_answer_goes_first_only_once_the_web_has_been_seen_to_hang():
    replies = World("a,wikipedia", {"a": HANG, "wikipedia": ok(100)}).searches([0] * 4)
    assert times(replies) == [7600, 7600, 7600, 100]


def test_a_stream_with_content_leaves_time_for_its_pages():
    engines = {"a": ["https://a.example/"], "b": lambda search: asyncio.sleep(1000, [])}

    async def main():
        async with MockClient(engines, lambda url: "Herons", settings={"plan": "a+b"}) as web:
            return await web.run_search(web.parse_search({"query": "heron", "content": 2}, streamed=True))

    reply = virtually(main())
    assert (reply.elapsed_ms, reply.results[0].content) == (2500, "Herons")


def test_a_stream_does_not_wait_for_an_engine_that_has_hung():
    world = World("a+b", {"a": ok(50), "b": HANG}, engines={"b": {"timeout_ms": 1000}})

    async def scenario(web):
        ends = []
        for _ in range(4):
            assert [hit async for hit in web.stream("heron")]
            ends.append(world.now_ms)
        return ends

    assert world.run(scenario) == [1000, 2000, 3000, 3050]


def test_a_fixed_delay_is_kept_even_when_it_pays():
    world = World("a,paid", {"a": ok(1000), "paid": ok(10)}, hedge_ms=200)
    assert times(world.searches([0] * 20)) == [210] * 20


def test_at_most_five_paid_hedges_are_saved():
    world = World("a,paid", {"a": [*[ok(100)] * 200, ok(5000)], "paid": ok(300)})
    assert winners(world.searches([0] * 207)[200:]) == "pppppaa"


@pytest.mark.parametrize("b", [ok(200), ok(200, about="")], ids=["good", "weak"])
def test_a_loser_that_is_late_is_let_finish(b):
    world = World("a+b", {"a": [*[ok(50)] * 5, ok(900)], "b": b})

    async def scenario(web):
        for _ in range(6):
            await web.search("heron")
        await asyncio.sleep(1)
        return (await web.status()).engines[0].p95_ms

    assert world.run(scenario) == 900


def test_nothing_lingers_for_a_caller_that_left():
    world = World("a", {"a": HANG}, scheme="https")

    async def scenario(web):
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(web.search("heron"), 0.1)
        return dict(world.cancelled)

    assert world.run(scenario) == {"a": 1}


def test_the_web_wins_again_over_one_site_once_it_has_recovered():
    world = World("a,wikipedia", {"a": [*[HANG] * 3, ok(600)], "wikipedia": ok(100)})
    assert winners(world.searches([2] * 30, commands=True))[-3:] == "aaa"


def test_one_callers_short_deadline_excuses_no_paying():
    world = World("a,paid", {"a": [*[ok(100)] * 3, ok(5000)], "paid": ok(300)}, ephemeral=True)

    async def scenario(web):
        for deadline_ms in *[15_000] * 3, 1000, 1000, *[15_000] * 20:
            await web.search("heron", deadline_ms=deadline_ms)

    world.run(scenario)
    assert len(world.calls["paid"]) <= 5


def test_a_held_answer_gives_a_passed_over_engine_its_hearing():
    world = World("a+b", {"a": ok(5, about=""), "b": [*[ok(50)] * 5, ok(900)]})
    assert [reply.weak for reply in world.searches([0] * 6 + [600], commands=True)][-2:] == [True, False]


def test_an_empty_answer_does_not_wait_for_an_engine_that_has_been_seen_to_hang():
    world = World("a+b", {"a": empty(5), "b": HANG}, engines={"b": {"timeout_ms": 1000}})
    assert times(world.searches([0] * 4)) == [1000, 1000, 1000, 5]


@pytest.mark.parametrize("caller", ["process", "commands", "function"])
@pytest.mark.parametrize("seed", range(3))
def test_a_free_engine_that_slows_unevenly_costs_little_more_than_its_free_fallback(caller, seed):
    draw = random.Random(seed)
    steps = [*[ok(200)] * 20, *(ok(3500 * draw.lognormvariate(0, 0.6)) for _ in range(100))]
    world = World("a,b", {"a": steps, "b": ok(400)}, ephemeral=caller == "function")
    assert mean(times(world.searches([0.5] * 120, commands=caller == "commands")[20:])) < 1.3 * 400


def test_two_slow_answers_are_two_misses():
    world = World("a,b", {"a": [*[ok(200)] * 5, ok(3500)], "b": ok(400)})
    assert times(world.searches([5] * 8))[-1] == 400


def test_a_time_out_before_a_slow_engines_usual_time_is_no_hang():
    world = World("a,paid", {"a": ok(6000), "paid": ok(300)}, ephemeral=True)

    async def scenario(web):
        deadlines = *[15_000] * 3, 6000, 6000, *[15_000] * 4
        return [await web.search("heron", deadline_ms=ms) for ms in deadlines]

    assert winners(world.run(scenario)) == "paappaaaa"


def test_an_engine_that_takes_seconds_to_fail_hangs():
    world = World("a,paid", {"a": status(5000, 504), "paid": ok(300)})
    assert times(world.searches([0] * 12))[2:] == [300] * 10


def test_lateness_passes_a_resting_paid_tier_without_a_hedge():
    scripts = {"a": [status(1, 500), ok(5000)], "paid": status(1, 402), "c": ok(10)}
    assert winners(World("a,paid,c", scripts, ephemeral=True).searches([0] * 6)) == "c" * 6


def test_lateness_takes_a_hedge_to_ask_a_paid_engine_whose_rest_is_only_remembered():
    world = World("paid,a", {"paid": [status(1, 402), ok(9000)], "a": ok(4000)})
    world.searches([0] * 8, commands=True)
    assert len(world.calls["paid"]) == 2
