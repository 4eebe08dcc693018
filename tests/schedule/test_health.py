"""Rests, suspects, key pools and pacing, in virtual time."""

import asyncio
import contextlib
import time
from itertools import pairwise

import pytest

from outrider import AllEnginesFailed, OutriderError
from outrider.engines import Response
from tests.support.virtual import HANG, World, empty, ok, status, story


def searches(world, *pauses_s, **options):
    """One search after each pause. Returns the replies and errors."""
    return world.searches(pauses_s, **options)


def test_a_rate_limit_rests_for_a_second_doubling_to_a_minute():
    world = World("a,b", {"a": status(0, 429), "b": ok(0)})
    searches(world, *[0.5] * 520)
    gaps = [later - earlier for earlier, later in pairwise(world.calls["a"])]
    assert gaps == [1000, 2000, 4000, 8000, 16_000, 32_000, 60_000, 60_000, 60_000]


def test_a_reply_says_who_is_resting_and_why():
    world = World("a,b", {"a": [status(0, 429, Retry_After="30"), ok(0)], "b": ok(0)})
    first, second, third = searches(world, 0, 29, 1)
    assert story(first) == [("a", "rate_limited"), ("b", "ok")]
    assert story(second) == [("a", "skipped"), ("b", "ok")]
    assert second.attempts[0].detail.startswith("resting for 1 s after rate_limited: HTTP 429")
    assert story(third) == [("a", "ok")]


@pytest.mark.parametrize("code", [401, 402, 432])
def test_a_bad_key_or_spent_quota_rests_for_minutes(code):
    world = World("paid,b", {"paid": status(0, code), "b": ok(0)})
    searches(world, 0, 240, 3600)
    assert len(world.calls["paid"]) == 2


def test_refusals_that_were_in_flight_together_are_one():
    world = World("a,b", {"a": status(50, 429), "b": ok(0)})

    async def scenario(web):
        await asyncio.gather(*(web.search(f"q{n}") for n in range(20)))
        return (await web.status()).engines[0]

    engine = world.run(scenario)
    assert (engine.state, engine.rest_s, engine.outcomes) == ("resting", 1, {"rate_limited": 20})


def test_when_all_rest_the_earliest_is_waited_for_if_the_deadline_allows():
    scripts = {"a": status(0, 429, Retry_After="9"), "b": [status(0, 429, Retry_After="4"), ok(10)]}

    async def scenario(web):
        with pytest.raises(AllEnginesFailed):
            await web.search("heron", deadline_ms=1000)
        assert world.now_ms == 0
        return await web.search("heron")

    world = World("a,b", scripts)
    reply = world.run(scenario)
    assert (reply.elapsed_ms, story(reply)) == (4010, [("a", "skipped"), ("b", "ok")])


def test_back_to_back_searches_on_a_one_a_second_plan_both_succeed():
    _, second = searches(World("paid", {"paid": [ok(5), status(5, 429), ok(5)]}), 0, 0)
    assert story(second) == [("paid", "rate_limited"), ("paid", "ok")]


def test_a_rate_limited_engine_is_asked_again_only_once():
    world = World("a", {"a": status(0, 429)})
    assert isinstance(searches(world, 0)[0], AllEnginesFailed)
    assert world.calls["a"] == [0, 1000]


@pytest.mark.parametrize("hedge_ms", [200, "off"])
def test_no_later_tier_waits_for_a_suspect(hedge_ms):
    world = World("a,b", {"a": HANG, "b": ok(10)}, hedge_ms=hedge_ms, engines={"a": {"timeout_ms": 200}})
    replies = searches(world, *[0] * 5)
    assert [reply.elapsed_ms for reply in replies] == [210, 210, 210, 10, 10]
    assert len(world.calls["a"]) == 5


def test_a_late_loser_is_seen_out_but_losing_within_a_tier_teaches_nothing():
    world = World("a,b", {"a": HANG, "b": ok(10)}, hedge_ms=200)
    assert [reply.elapsed_ms for reply in searches(world, 0, 0, 0, 8)] == [210, 210, 210, 10]

    world = World("a+b", {"a": HANG, "b": ok(10)})
    searches(world, 0, 0, 0, 0)
    assert world.run(lambda web: web.status()).engines[0].state == "ready"


def test_two_good_answers_give_an_engine_its_usual_time_again():
    world = World("a,b", {"a": [*[status(1, 500)] * 3, ok(5), ok(5), ok(45)], "b": ok(10)})
    assert story(searches(world, *[0] * 6)[-1]) == [("a", "ok")]


def test_a_paid_suspect_is_asked_only_when_all_else_fails():
    world = World("paid,b", {"paid": [*[status(1, 500)] * 3, ok(1)], "b": [*[ok(1)] * 4, status(1, 500)]})
    *_, fourth, fifth = searches(world, 0, 0, 0, 0, 0)
    assert story(fourth) == [("paid", "skipped"), ("b", "ok")]
    assert story(fifth) == [("b", "error"), ("paid", "ok")]


@pytest.mark.parametrize("step", [status(20, 400), empty(20, unresponsive_engines=[["google", "CAPTCHA"]])])
def test_what_is_not_the_engines_fault_never_counts(step):
    world = World("a,b", {"a": step, "b": ok(10)})
    assert [reply.elapsed_ms for reply in searches(world, *[0] * 6)] == [30] * 6


@pytest.mark.parametrize("seen_before", [True, False])
def test_an_impatient_caller_cannot_make_an_engine_suspect(seen_before):
    world = World("a,paid", {"a": ok(300), "paid": ok(100)})

    async def scenario(web):
        if seen_before:
            await web.search("heron")
        for _ in range(5):
            with contextlib.suppress(OutriderError):
                await web.search("heron", deadline_ms=50, plan="a")
        return await web.search("heron")

    assert story(world.run(scenario)) == [("a", "ok")]


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_an_engine_that_only_slowed_down_does_not_hand_the_bill_to_a_paid_one(scheme):
    world = World("a,paid", {"a": [*[ok(100)] * 100, ok(2000)], "paid": ok(300)}, scheme=scheme)
    searches(world, *[1] * 500)
    assert len(world.calls["paid"]) < 60


def test_the_next_key_is_tried_in_the_same_search_and_the_spent_one_rests():
    used = []

    def by_key(call):
        used.append(call.headers["Authorization"])
        return {"Bearer k1": status(5, 432), "Bearer k2": status(5, 401)}.get(used[-1], ok(5))

    world = World("paid", {"paid": by_key}, engines={"paid": {"api_key": "k1, k2,k3"}})
    first, second = searches(world, 0, 0)
    assert used == ["Bearer k1", "Bearer k2", "Bearer k3", "Bearer k3"]
    assert story(first) == story(second) == [("paid", "ok")]
    assert first.attempts[0].detail == "with a later key, after quota, auth"


def test_an_outage_does_not_run_through_the_keys():
    world = World("paid", {"paid": status(5, 500)}, engines={"paid": {"api_key": "k1,k2"}})
    searches(world, 0)
    assert len(world.calls["paid"]) == 1


@pytest.mark.parametrize("plan", ["paid", "paid,b"])
def test_per_second_holds_under_concurrency(plan):
    world = World(plan, {"paid": ok(5), "b": ok(5)}, engines={"paid": {"per_second": 4}})
    replies = world.run(lambda web: asyncio.gather(*(web.search(f"q{n}") for n in range(40))))
    assert all(reply.results for reply in replies)
    assert min(later - earlier for earlier, later in pairwise(world.calls["paid"])) >= 250
    assert len(world.calls["paid"]) == (40 if plan == "paid" else 5)


def test_waiting_for_a_slot_is_neither_lateness_nor_a_timeout():
    world = World(
        "paid,b", {"paid": ok(200), "b": ok(5)}, engines={"paid": {"per_second": 1, "timeout_ms": 700}}
    )
    assert {story(reply)[0] for reply in searches(world, *[0] * 40)} == {("paid", "ok")}
    assert "b" not in world.calls


def test_an_outage_that_names_a_time_rests_every_key():
    scripts = {"paid": status(5, 503, Retry_After="60"), "b": ok(5)}
    world = World("paid,b", scripts, engines={"paid": {"api_key": "k1,k2"}})
    searches(world, 0, 30)
    assert len(world.calls["paid"]) == 1


@pytest.mark.parametrize("hedge_ms", ["auto", "off"])
@pytest.mark.parametrize("plan", ["a,paid", "a+paid", "paid,a"])
def test_a_hung_engine_does_not_keep_a_rested_one_waiting(plan, hedge_ms):
    world = World(plan, {"a": HANG, "paid": [status(5, 429), ok(5)]}, hedge_ms=hedge_ms)
    assert story(world.search())[-1] == ("paid", "ok")


def test_a_hung_paid_suspect_does_not_keep_the_next_waiting():
    blip = [status(1, 500)] * 3
    world = World("paid1,paid2", {"paid1": [*blip, HANG], "paid2": [*blip, ok(5)]})
    assert story(searches(world, 0, 0, 0, 0)[-1]) == [("paid1", "timeout"), ("paid2", "ok")]


def test_an_outage_never_turns_into_no_results():
    world = World("paid,wikipedia", {"paid": status(1, 432), "wikipedia": empty(1)})
    assert [type(reply) for reply in searches(world, 0, 0)] == [AllEnginesFailed] * 2


def test_a_suspect_that_is_slower_than_its_fallback_can_clear_its_name():
    world = World("a,wikipedia", {"a": [*[status(1, 500)] * 3, ok(800)], "wikipedia": ok(100)})
    assert story(searches(world, 0, 0, 0, 0, 1)[-1]) == [("a", "ok")]


def test_a_loser_that_lingers_sends_nothing_more():
    scripts = {"a": ok(50), "paid": status(200, 429)}
    world = World("a+paid", scripts, scheme="https", engines={"paid": {"api_key": "k1,k2"}})

    async def scenario(web):
        await web.search("heron")
        await asyncio.sleep(10)

    world.run(scenario)
    assert (world.calls["paid"], world.cancelled) == ([0], {})


def test_an_engine_that_hangs_within_its_tier_is_asked_only_a_little_until_it_is_back():
    def hangs_for_a_while(call):
        return HANG if 2000 <= world.now_ms < 25_000 else ok(80)

    world = World("a+b", {"a": ok(50), "b": hangs_for_a_while}, scheme="https")
    replies = searches(world, *[0] * 700)
    assert {reply.elapsed_ms for reply in replies} == {50}
    # Of 300 searches, from its first time-out on.
    assert sum(10_000 <= at < 25_000 for at in world.calls["b"]) <= 64
    assert sum(at >= 33_000 for at in world.calls["b"]) == 40


def test_a_busy_suspect_is_still_asked_when_all_else_fails():
    world = World("a,b", {"a": [*[status(1, 500)] * 3, ok(100)], "b": status(1, 500)})

    async def scenario(web):
        for _ in range(3):
            with contextlib.suppress(AllEnginesFailed):
                await web.search("heron")
        return await asyncio.gather(*(web.search(f"heron {number}") for number in range(20)))

    assert all(reply.results for reply in world.run(scenario))


def test_a_slower_engine_that_keeps_its_usual_pace_is_never_suspect():
    world = World("a+b", {"a": ok(50), "b": ok(900)}, scheme="https")
    searches(world, *[0] * 100)
    assert len(world.calls["b"]) == 100


def test_a_success_that_was_in_flight_does_not_end_a_newer_rest():
    world = World("a,b", {"a": [ok(200), status(5, 429, Retry_After="60")], "b": ok(5)})

    async def scenario(web):
        await asyncio.gather(web.search("heron"), web.search("egret"))
        return (await web.status()).engines[0].state

    assert world.run(scenario) == "resting"


def test_a_success_starts_the_doubling_of_rests_afresh():
    world = World("a,b", {"a": [status(0, 429), status(0, 429), ok(0), status(0, 429), ok(0)], "b": ok(0)})
    searches(world, 0, 1, 2, 0, 1)
    assert len(world.calls["a"]) == 5


@pytest.mark.parametrize(("deadline_ms", "second"), [(4000, "paid"), (1000, "b")])
def test_a_slot_is_waited_for_only_within_a_quarter_of_the_deadline(deadline_ms, second):
    world = World("paid,b", {"paid": ok(0), "b": ok(0)}, engines={"paid": {"per_second": 2}})
    assert story(searches(world, 0, 0, deadline_ms=deadline_ms)[1])[-1] == (second, "ok")


def test_no_search_waits_for_the_slot_of_an_engine_that_cannot_take_it():
    world = World("paid,b", {"paid": ok(0), "b": ok(0)}, engines={"paid": {"per_second": 1}})

    async def scenario(web):
        await web.search("heron")
        return await web.search("heron", sources="google")

    assert world.run(scenario).elapsed_ms == 0


def test_a_hung_engine_on_its_own_tier_holds_few_sockets_once_seen_to_fail():
    world = World("a,b", {"a": HANG, "b": ok(10)})
    searches(world, 0, 0, 0, 8, *[0.1] * 50)
    assert len(world.calls["a"]) == 3 + 32


def test_lingering_losers_are_bounded():
    world = World("a+b", {"a": ok(5), "b": ok(900)}, scheme="https")

    async def scenario(web):
        await asyncio.gather(*(web.search(f"heron {n}") for n in range(300)))
        return len(asyncio.all_tasks()) - 1

    assert world.run(scenario) <= 256


@pytest.mark.parametrize(
    ("written", "is_read"),
    [
        ("%a, %d %b %Y %H:%M:%S GMT", True),
        ("%A, %d-%b-%y %H:%M:%S GMT", True),
        ("%a %b %d %H:%M:%S %Y", True),
        ("%Y-%m-%dT%H:%M:%SZ", True),
        ("Sun, 06 Nov 99999 08:49:37 GMT", False),
        ("soon", False),
    ],
)
def test_a_retry_after_may_be_a_date(written, is_read):
    header = time.strftime(written, time.gmtime(time.time() + 600))
    seconds = Response(429, {"Retry-After": header}, b"").retry_after()
    assert seconds == (pytest.approx(600, abs=30) if is_read else None)
