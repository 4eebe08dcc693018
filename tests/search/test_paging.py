"""Pages that follow on, whatever the engine's own page size and whether or not the last is remembered."""

import re
import time

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from outrider import AllEnginesFailed
from outrider.engines import Response
from outrider.support.folders import state_folder
from tests.support.virtual import World, ok, status, story

TYPES = {"counted": {"type": "tavily"}, "turned": {"type": "serper", "api_key": "k"}}


def links(ranks, site="web"):
    return [f"https://{site}.example/{rank}" for rank in ranks]


def engine(listed, own_size=25, ms=10):
    """Plays SearXNG, which has pages of `own_size`, Tavily, which takes a count, and Serper, with both."""

    def script(call):
        asked = {**(call.params or {}), **(call.json or {})}
        size = asked.get("num") or asked.get("max_results") or own_size
        start = size * ((asked.get("pageno") or asked.get("page") or 1) - 1)
        rows = [{"url": url, "link": url, "title": "heron"} for url in listed[start : start + size]]
        return ms, Response(200, {}, orjson.dumps({"results": rows, "organic": rows}))

    return script


def world_of(plan, scripts, **more):
    return World(plan, scripts, engines={name: TYPES[name] for name in scripts if name in TYPES}, **more)


def urls(reply):
    return [hit.url for hit in reply.results]


def turn(plan, scripts, count, *, remembered, **options):
    """Pages 1 to `count`, from one client or each from a new one."""
    numbers = range(1, count + 1)

    async def in_order(web):
        return [await web.search("heron", page=page, **options) for page in numbers]

    if remembered:
        return world_of(plan, scripts).run(in_order)
    return [world_of(plan, scripts).search(page=page, **options) for page in numbers]


def test_page_2_starts_where_page_1_ended():
    world = world_of("a", {"a": engine(links(range(100)))})
    assert urls(world.search(page=2)) == links(range(10, 20))
    assert urls(world.search(page=3)) == links(range(20, 30))
    assert len(world.calls["a"]) == 3


@settings(max_examples=60)
@given(
    name=st.sampled_from(["a", "a", "counted", "turned"]),
    own_size=st.integers(3, 30),
    limit=st.integers(1, 6),
    pages=st.integers(2, 3),
    ranks=st.lists(st.integers(0, 60), min_size=1, max_size=40, unique=True),
    remembered=st.booleans(),
)
def test_pages_are_one_list_with_no_gap_or_repeat(name, own_size, limit, pages, ranks, remembered):
    replies = turn(name, {name: engine(links(ranks), own_size)}, pages, remembered=remembered, limit=limit)
    first = min(limit, own_size) if name == "a" else limit
    assert [url for reply in replies for url in urls(reply)] == links(ranks)[: first + (pages - 1) * limit]


@pytest.mark.parametrize("remembered", [True, False])
@pytest.mark.parametrize("name", ["a", "counted"])
def test_duplicates_and_filtered_rows_leave_no_gap(name, remembered):
    listed = [url for n in range(30) for url in (*links([n, n // 2]), *links([n], "spam"))]
    scripts = {name: engine(listed, own_size=7)}
    replies = turn(name, scripts, 3, remembered=remembered, limit=4, exclude_domains="spam.example")
    found = [url for reply in replies for url in urls(reply)]
    assert found == links(range(len(found)))
    assert all(reply.results for reply in replies)


@pytest.mark.parametrize("remembered", [True, False])
def test_a_merge_has_pages_too(remembered):
    scripts = {"a": engine(links(range(40)), 8), "turned": engine(links(range(39, -1, -3)))}
    replies = turn("a+turned", scripts, 8, remembered=remembered, limit=5, mode="merge")
    assert sorted(url for reply in replies for url in urls(reply)) == sorted(links(range(40)))


def test_the_engine_that_gave_page_1_gives_page_2():
    a = engine(links(range(50), "a"))
    world = world_of("a,b", {"a": [status(1, 500), a], "b": engine(links(range(50), "b"))})

    async def scenario(web):
        return [await web.search("heron", page=page) for page in (1, 2)]

    _, second = world.run(scenario)
    assert (urls(second), story(second)) == (links(range(10, 20), "b"), [("b", "ok")])


@pytest.mark.parametrize(("ms", "site"), [(900, "a"), (9000, "b")])
def test_it_may_take_longer_over_page_2_than_it_usually_does(ms, site):
    listed = links(range(50), "a")
    scripts = {"a": [engine(listed), engine(listed, ms=ms)], "b": engine(links(range(50), "b"))}
    _, second = turn("a,b", scripts, 2, remembered=True)
    assert {url.split("/")[2] for url in urls(second)} == {f"{site}.example"}


def test_a_short_deadline_still_leaves_time_for_another_engine():
    scripts = {"a": [engine(links(range(50))), engine([], ms=9000)], "b": engine(links(range(50)))}
    _, second = turn("a,b", scripts, 2, remembered=True, deadline_ms=1000)
    assert urls(second) == links(range(10, 20))


def test_another_engine_goes_on_without_repeating_page_1():
    scripts = {"a": [engine(links(range(50))), status(1, 500)], "b": engine(links(range(19, -1, -1)))}
    _, second = turn("a,b", scripts, 2, remembered=True)
    assert urls(second) == links(range(19, 9, -1))


def test_an_engine_that_takes_over_skips_none_of_its_own_hits():
    scripts = {"a": [engine(links(range(50), "a")), status(1, 500)], "turned": engine(links(range(50)))}
    _, *later = turn("a,turned", scripts, 3, remembered=True)
    assert [urls(reply) for reply in later] == [links(range(10)), links(range(10, 20))]


def test_a_page_of_filtered_rows_does_not_end_the_list():
    listed = [*links(range(10)), *links(range(10), "spam"), *links(range(10, 20))]
    options = {"remembered": True, "exclude_domains": "spam.example"}
    _, second = turn("a", {"a": engine(listed, own_size=10)}, 2, **options)
    assert urls(second) == links(range(10, 20))
    _, second = turn("turned", {"turned": engine(listed)}, 2, **options)
    assert second.attempts[0].detail == "none of its 10 results passed the domain filters"


def test_a_long_run_of_filtered_rows_does_and_is_not_paid_for():
    scripts = {"a": engine([*links(range(10)), *links(range(300), "spam")], own_size=10), "paid": ok(1)}
    _, second = turn("a,paid", scripts, 2, remembered=True, exclude_domains="spam.example")
    assert (second.results, story(second)) == ([], [("a", "empty")])


def test_a_kept_page_2_does_not_follow_another_page_1():
    changed = engine(links(range(49, -1, -1)))
    world = world_of("a", {"a": [engine(links(range(50))), changed]}, cache_ttl_s=300)

    async def scenario(web):
        await web.search("heron", page=2)
        return [await web.search("heron", page=page) for page in (1, 2, 2)]

    _, second, again = world.run(scenario)
    assert (urls(second), again.cached) == (links(range(39, 29, -1)), True)


def test_deep_pages_in_order_cost_at_most_two_calls_each():
    world = world_of("a", {"a": engine(links(range(400)), own_size=10)})

    async def scenario(web):
        return [await web.search("heron", page=page) for page in range(1, 21)]

    assert [url for reply in world.run(scenario) for url in urls(reply)] == links(range(200))
    assert len(world.calls["a"]) < 40
    with pytest.raises(AllEnginesFailed, match="turn the pages in order"):
        world_of("a", {"a": engine(links(range(400)), own_size=10)}).search(page=20)


def test_a_walk_is_not_lateness():
    world = world_of("a,paid", {"a": engine(links(range(99)), own_size=10, ms=100), "paid": ok(1)})

    async def scenario(web):
        for n in range(10):
            await web.search(f"heron {n}")
        return await web.search("heron", page=5), await web.status()

    reply, state = world.run(scenario)
    assert (story(reply), state.engines[0].p95_ms) == ([("a", "ok")], 100)


def test_the_end_of_a_list_is_not_paid_for():
    scripts = {"a": engine(links(range(10))), "paid": ok(1)}
    _, second = turn("a,paid", scripts, 2, remembered=True)
    assert (second.results, story(second)) == ([], [("a", "empty")])


def test_hits_in_hand_survive_the_next_page_failing():
    world = world_of("a", {"a": [engine(links(range(99)), own_size=15), status(1, 500)]})
    reply = world.search(page=2)
    assert (urls(reply), reply.attempts[0].detail) == (links(range(10, 15)), "its next page failed: HTTP 500")


def test_the_filters_report_covers_every_page_that_was_read():
    listed = [url for n in range(30) for url in (*links([n]), *links([n], "spam"))]
    reply = world_of("a", {"a": engine(listed, own_size=20)}).search(page=2, exclude_domains="spam.example")
    assert reply.attempts[0].detail == "20 of its 40 results passed the domain filters"


def test_one_sites_page_2_never_follows_the_webs_page_1():
    scripts = {"counted": engine(links(range(99))), "wikipedia": ok(1)}
    assert urls(world_of("counted,wikipedia", scripts).search(page=2)) == links(range(10, 20))
    with pytest.raises(AllEnginesFailed, match=r"past the first 20.*wikipedia: skipped \(covers one site"):
        world_of("counted,wikipedia", scripts).search(page=3)


def test_one_sites_page_2_follows_its_own_page_1():
    scripts = {"a": status(1, 500), "wikipedia": [ok(1, about="heron"), ok(1, about="grey heron")]}
    _, second = turn("a,wikipedia", scripts, 2, remembered=True)
    assert story(second) == story(world_of("wikipedia", scripts).search(page=2)) == [("wikipedia", "ok")]


def test_each_run_of_the_command_goes_on_where_the_last_one_ended():
    """The winner of page 1 is then the slower, and its list ends at 20. The other's is in reverse."""
    shown = []
    for page in (1, 2, 3, 4):
        scripts = {
            "counted": engine(links(range(40)), ms=5 if page == 1 else 50),
            "a": engine(links(range(39, -1, -1))),
        }
        shown += urls(world_of("counted+a", scripts, remember=True).search(page=page))
    assert shown == links([*range(20), *range(39, 19, -1)])
    assert not re.search("heron|example", (state_folder() / "pages.txt").read_text())


@pytest.mark.parametrize("note", ["{", "[1]", '[{now}, [[]], ["a"], 1]', '[1, [], ["b"], 1]'])
def test_a_damaged_or_old_bookmark_is_passed_over(note):
    scripts = {"a": engine(links(range(40))), "b": engine(links(range(40), "b"))}
    world_of("a,b", scripts, remember=True).search()
    file = state_folder() / "pages.txt"
    file.write_text(f"{file.read_text().split()[0]} {note.replace('{now}', str(time.time()))}\n")
    assert urls(world_of("a,b", scripts, remember=True).search(page=2)) == links(range(10, 20))


def test_large_replies_do_not_push_an_earlier_page_out_of_memory():
    listed, long = links(range(25)), {"url": "https://long.example/", "content": "other " * 160_000}
    large, plain = Response(200, {}, orjson.dumps({"results": [long]})), engine(listed)

    async def scenario(web):
        first = await web.search("heron")
        for number in range(22):
            await web.search(f"other {number}", max_chars=1_000_000)
        listed.reverse()
        return set(urls(first)) & set(urls(await web.search("heron", page=2)))

    world = world_of("a", {"a": lambda call: (1, large) if "other" in call.params["q"] else plain(call)})
    assert not world.run(scenario)
