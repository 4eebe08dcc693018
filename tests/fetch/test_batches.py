"""Many pages at once, when some are slow or hang."""

import asyncio
import math

import pytest

from outrider import Page
from outrider.api.dialects.mcp.tools import Tools
from outrider.fetch import batch, download
from outrider.net.connector import InMemoryConnector
from outrider.testing import MockClient
from tests.support.pages import client, head, raw_server
from tests.support.rpc import text_of
from tests.support.virtual import HANG, World, virtually


def fetched(seconds, *, hosts=1, leaves_late=False, **options):
    """Each page takes its number of seconds. Gives the outcomes, the time taken and the starts."""
    asked = []

    async def main():
        now = asyncio.get_running_loop().time
        began = now()

        async def site(url):
            asked.append(round(now() - began, 2))
            await asyncio.sleep(min(seconds[int(url.rpartition("/")[2])], 1000))
            return "Herons"

        async with MockClient(pages=site) as web:
            urls = [f"https://host{n % hosts}.example/{n}" for n in range(len(seconds))]
            requests = [web.parse_fetch({"url": url, **options}) for url in urls]
            outcomes = await web.run_fetch_many(requests, leaves_late=leaves_late)
            assert asyncio.all_tasks() == {asyncio.current_task()}
        return outcomes, round(now() - began, 2), asked

    return virtually(main())


def signs(outcomes):
    return "".join("+" if isinstance(each, Page) else "x" for each in outcomes)


def test_a_host_is_asked_for_four_pages_at_a_time():
    assert fetched([1] * 9)[2] == [0] * 4 + [1] * 4 + [2]


@pytest.mark.parametrize(("hung", "deadline_ms"), [(4, 15_000), (19, 15_000), (4, 1000), (19, 1000)])
def test_hung_pages_do_not_keep_a_sound_one_of_their_host_from_being_read(hung, deadline_ms):
    outcomes, *_ = fetched([math.inf] * hung + [0.1], deadline_ms=deadline_ms)
    assert signs(outcomes) == "x" * hung + "+"


def test_waiting_for_its_host_does_not_hand_a_page_to_a_paid_reader():
    world = World("paid", {"paid": HANG}, fetch={"plan": "direct,paid"})

    async def scenario(web):
        reply = head(b"Content-Length: 2") + b"Hi"
        web._current.fetcher.transport.use_connector(
            lambda: InMemoryConnector(lambda _: asyncio.sleep(3.5, reply))
        )
        # An address in digits needs no look-up to be known as public.
        return await web.fetch_many([f"http://11.1.1.1/{n}" for n in range(20)])

    assert {page.reader for page in world.run(scenario)} == {"direct"}
    # The site itself is late after 2.5 s, which the hedge budget pays for.
    assert len(world.calls["paid"]) == 3


@pytest.mark.parametrize(
    ("seconds", "story", "took"),
    [
        ([0] * 5 + [math.inf], "+++++x", 4),
        ([0] * 5 + [3.5], "++++++", 3.5),
        ([0] * 2 + [math.inf] * 4, "++xxxx", 5.33),
        ([0] + [math.inf] * 5, "+xxxxx", 6.67),
        # Most are slow, so none of those is late.
        ([0, 6, 6, 6, 6, math.inf], "+++++x", 9),
        ([5, 5, 5.5, 5.5], "++++", 5.5),
        ([6, 6, 6, 6], "++++", 6),
        ([math.inf] * 2, "xx", 15),
    ],
)
def test_a_model_does_not_wait_for_a_page_that_is_plainly_late(seconds, story, took):
    outcomes, elapsed, _ = fetched(seconds, hosts=6, leaves_late=True)
    assert (signs(outcomes), elapsed) == (story, took)


def test_the_library_waits_until_the_deadline():
    assert signs(fetched([0] * 5 + [14], hosts=6)[0]) == "++++++"


def test_waiting_for_its_host_does_not_make_a_page_plainly_late():
    assert signs(fetched([2] * 20, leaves_late=True)[0]) == "+" * 20


def test_nor_does_a_long_conversion(monkeypatch):
    waits = iter([0, 0, 9])
    monkeypatch.setattr(download, "give_way", lambda: asyncio.sleep(next(waits)))
    assert signs(fetched([0] * 3, leaves_late=True)[0]) == "+++"


async def test_nor_does_a_body_that_keeps_arriving(monkeypatch):
    monkeypatch.setattr(batch, "_SILENCE_S", 0.5)
    async with (
        raw_server(head(b"Content-Length: 2") + b"Hi") as (quick, _),
        raw_server([head(b"Content-Length: 10"), *[b"a"] * 10], pause=0.1) as (slow, _),
        client() as web,
    ):
        requests = [web.parse_fetch({"url": url}) for url in (quick, slow)]
        assert signs(await web.run_fetch_many(requests, leaves_late=True)) == "++"


@pytest.mark.parametrize(("named", "seconds"), [({}, 4), ({"deadline_ms": 9000}, 9)])
def test_over_mcp_a_late_page_is_left_out_unless_the_model_named_a_deadline(named, seconds):
    async def main():
        now = asyncio.get_running_loop().time
        began, urls = now(), [f"https://a.example/{n}" for n in range(6)]
        async with MockClient(pages=lambda url: asyncio.sleep(99 * (url == urls[5]), "Herons wade")) as web:
            result = await Tools(web).call("web_fetch", {"urls": urls, **named})
        return text_of(result).count("Herons wade"), round(now() - began)

    assert virtually(main()) == (5, seconds)
