"""How soon paying stops after an outage of a free engine, and what the outage costs in waiting."""

import asyncio
from itertools import product

import pytest

from bench.scenarios.recovery import CALLERS, dead_ms, recovery
from tests.support.virtual import HANG, World, ok, status, story

every_caller = pytest.mark.parametrize("caller", CALLERS)


def paid(replies):
    return sum(any(attempt.paid for attempt in reply.attempts) for reply in replies)


@every_caller
@pytest.mark.parametrize(("outages", "pause_s"), [((3, 10), 0.5), ((6, 25), 30)])
def test_at_most_nine_of_the_next_sixty_searches_are_paid(caller, outages, pause_s):
    for outage, back_ms in product(outages, (1000, 7400)):
        cost = recovery(caller, outage, back_ms, pause_s)
        assert (cost.paid <= 9, cost.over_the_oracle < 1.3) == (True, True), (outage, back_ms, cost)


@pytest.mark.parametrize("outage", [8, 14])
def test_so_it_is_for_an_engine_that_was_known_to_be_quick(outage):
    assert recovery("function", outage, 6000, 0.5, sound=45).paid <= 9


@pytest.mark.parametrize("caller", ["process", "function"])
@pytest.mark.parametrize("outage", [11, 30, 52, 100])
def test_however_long_the_outage_and_however_quickly_they_come_at_most_forty_are(caller, outage):
    assert recovery(caller, outage, 7400, 0).paid <= 40


@pytest.mark.parametrize("pause_s", [0, 5])
def test_a_dead_engine_costs_a_function_under_a_quarter_of_a_second_a_search(pause_s):
    assert dead_ms("function", pause_s) < 250


@pytest.mark.parametrize("pause_s", [0, 600])
def test_it_costs_a_process_nothing(pause_s):
    assert dead_ms("process", pause_s) == 0


def test_time_outs_that_came_together_are_one_short_outage():
    world = World("a,paid", {"a": [*[HANG] * 3, ok(3000)], "paid": ok(300)}, ephemeral=True)

    async def scenario(web):
        await asyncio.gather(*(web.search(f"heron {n}") for n in range(3)))
        return [await web.search("heron") for _ in range(60)]

    assert paid(world.run(scenario)) <= 9


def test_quick_answers_among_slow_ones_do_not_put_off_the_check():
    back = [*[ok(3000)] * 5, ok(100)] * 30
    world = World("a,paid", {"a": [ok(100), HANG, HANG, *back], "paid": ok(300)}, ephemeral=True)
    assert paid(world.searches([0] * 120)[55:]) <= 7


def test_two_unlucky_calls_long_after_a_time_out_do_not_start_forty_paid_searches():
    sound = [ok(1500)] * 12
    calls = [HANG, *sound[:3], HANG, *sound, *sound, HANG, HANG, *sound]
    world = World("a,paid", {"a": calls, "paid": ok(300)}, ephemeral=True)
    assert paid(world.searches([1] * 90)[20:]) <= 10


def test_hedging_resumes_within_sixty_searches_of_a_long_outage():
    world = World("a,paid", {"a": [*[HANG] * 100, ok(3000)], "paid": ok(300)})
    assert paid(world.searches([1] * 170)[110:]) > 0


def overlapping(world, count, apart_s):
    async def scenario(web):
        searches = []
        for n in range(count):
            searches.append(asyncio.create_task(web.search(f"heron {n}")))
            await asyncio.sleep(apart_s)
        return await asyncio.gather(*searches)

    return world.run(scenario)


def test_of_searches_that_overlap_only_one_makes_the_check():
    replies = overlapping(World("a,paid", {"a": HANG, "paid": ok(300)}, ephemeral=True), 300, 0.1)
    assert 4 <= sum(reply.elapsed_ms > 300 for reply in replies[100:]) <= 5


def test_a_busy_process_makes_no_check_for_the_losers_that_it_has_no_room_for():
    replies = overlapping(World("a,b", {"a": [*[ok(50)] * 20, HANG], "b": ok(20)}), 700, 0.01)
    assert max(reply.elapsed_ms for reply in replies) < 100


def test_a_check_that_a_hurried_caller_cut_short_is_made_again():
    world = World("a,paid", {"a": [HANG, HANG, ok(3000)], "paid": ok(300)}, ephemeral=True)

    async def scenario(web):
        for deadline_ms in *[15_000] * 10, 1000:
            await web.search("heron", deadline_ms=deadline_ms)
        return await web.search("heron")

    assert story(world.run(scenario)) == [("a", "ok")]


def test_a_paid_engine_that_is_put_off_is_tried_again_within_forty_searches():
    world = World("paid,b", {"paid": [*[status(1, 503)] * 3, ok(100)], "b": ok(10)})
    winners = [reply.results[0].engines[0] for reply in world.searches([0] * 50)]
    assert winners == ["b"] * 42 + ["paid"] * 8


def test_calls_expire_after_an_hour():
    world = World("a,b", {"a": [*[ok(50)] * 20, ok(900)], "b": ok(10)})
    assert story(world.searches([0] * 20 + [3600])[-1]) == [("a", "ok")]


def test_status_shows_no_expired_call():
    async def scenario(web):
        for _ in range(3):
            await web.search("heron")
        before = (await web.status()).engines[0].state
        await asyncio.sleep(3600)
        return before, (await web.status()).engines[0].state

    assert World("a,b", {"a": status(1, 500), "b": ok(1)}).run(scenario) == ("suspect", "ready")


def test_a_new_client_whose_first_calls_were_all_cancelled_needs_no_check_yet():
    world = World("a,b", {"a": HANG, "b": ok(10)}, ephemeral=True)

    async def scenario(web):
        await asyncio.gather(*(web.search(f"heron {n}") for n in range(4)))
        return await web.search("heron")

    assert world.run(scenario).elapsed_ms == 10
