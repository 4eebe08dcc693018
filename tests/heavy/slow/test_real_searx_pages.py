"""Pages, operators and answers without hits, on Debian's real searx."""

import pytest
from aiohttp import web

from outrider import Client, Settings
from tests.support.searx import running_searx
from tests.support.web import Loopback, answers, rows

LINKS = [f"https://{'birds' if rank % 2 else 'other'}.example/{rank}" for rank in range(60)]
SPARE = "https://spare.example/"


async def upstream(request):
    if "sha256" in request.query["q"]:
        return web.Response(text="not JSON")
    start = 25 * (int(request.query["page"]) - 1)
    return web.json_response({"results": [row | {"title": "heron"} for row in rows(*LINKS[start:][:25])]})


@pytest.fixture(scope="module")
def searx(tmp_path_factory):
    server = Loopback(upstream)
    with running_searx(tmp_path_factory.mktemp("searx"), server.url) as url:
        yield url
    server.close()


@pytest.fixture
def client(searx, serve):
    engines = {"searxng": {"url": searx}, "spare": {"type": "searxng", "url": serve(answers(SPARE)).url}}
    return lambda plan: Client(Settings.from_dict({"plan": plan, "engines": engines, "hedge_ms": "off"}))


async def test_pages_of_25_become_pages_of_10(client):
    async with client("searxng") as one:
        in_order = [(await one.search("heron", page=page)).results for page in range(1, 8)]
    assert [hit.url for hits in in_order for hit in hits] == LINKS
    for page in (2, 3, 6):
        async with client("searxng") as new:
            hits = (await new.search("heron", page=page)).results
        assert [hit.url for hit in hits] == LINKS[10 * page - 10 : 10 * page]


async def test_an_operator_holds_although_the_upstream_ignores_it(client):
    async with client("searxng") as one:
        pages = [(await one.search("site:birds.example heron", page=page)).results for page in (1, 2)]
    assert [hit.url for hits in pages for hit in hits] == LINKS[1:40:2]


async def test_a_plugins_answer_does_not_hide_an_outage(client):
    async with client("searxng,spare") as one:
        reply = await one.search("sha256 vs sha512")
    assert [(each.engine, each.outcome) for each in reply.attempts] == [("searxng", "error"), ("spare", "ok")]
    assert [hit.url for hit in reply.results] == [SPARE]
