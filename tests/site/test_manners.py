"""robots.txt, and how hard a site is asked."""

import asyncio
import time

import pytest

from tests.support.sites import Site, asked, client, moved, page, paths_of, sitemap
from tests.support.web import hangs

PAGES = {f"/{number}": page(f"Page {number}") for number in range(12)}
FRONT = page("Otters", links=dict.fromkeys(PAGES, "A page"))


async def map_of(server, path="/", **options):
    async with client() as web:
        return await web.map(server.url + path, **options)


@pytest.mark.parametrize(
    "rules",
    [
        "User-agent: *\nDisallow: /private\nAllow: /private/open",
        "\ufeffUser-agent: OUTRIDER\nDisallow: /*secret$\nDisallow: /private/$\n\nUser-agent: *\nDisallow: /",
    ],
)
async def test_robots_txt_binds_what_was_found_and_not_what_was_named(serve, rules):
    links = {"secret": "Secret", "open": "Open", "/alias": "Alias"}
    table = {"/robots.txt": rules, "/private/": page("Private", links=links), "/private/open": page("Open")}
    server = serve(Site(table | {"/alias": moved("/private/x/secret"), "/private/x/secret": page("Secret")}))
    site_map = await map_of(server, "/private/")
    assert paths_of(site_map.links, server) == ["/private/", "/private/open"]
    assert "robots.txt forbids" in site_map.note
    assert not {"/private/secret", "/private/x/secret"} & set(asked(server))


async def test_lists_are_bound_by_robots_txt_too(serve):
    table = {"/robots.txt": "User-agent: *\nDisallow: /", "/": FRONT, "/sitemap.xml": sitemap(PAGES)}
    server = serve(Site(table))
    assert paths_of((await map_of(server)).links, server) == ["/"]
    assert sorted(asked(server)) == ["/", "/robots.txt"]


@pytest.mark.parametrize("robots", [401, 403, 404, moved("/robots.txt"), page("A wall")])
async def test_a_missing_robots_txt_allows_everything(serve, robots):
    server = serve(Site({"/robots.txt": robots, "/": FRONT, **PAGES}))
    assert len((await map_of(server)).links) == 13


@pytest.mark.parametrize(("robots", "cause"), [(503, "HTTP 503"), (429, "HTTP 429"), (hangs, "deadline")])
async def test_an_unreadable_robots_txt_allows_nothing_and_is_asked_for_again(serve, robots, cause):
    site = Site({"/robots.txt": robots, "/": FRONT, **PAGES})
    server = serve(site)
    async with client() as web:
        site_map = await web.map(server.url, deadline_ms=1500)
        assert cause in site_map.note
        assert site_map.truncated
        assert sorted(asked(server)) == ["/", "/robots.txt"]
        site.table["/robots.txt"] = 404
        assert (await web.map(server.url)).note is None


async def test_walks_together_make_at_most_four_requests_at_a_time(serve):
    table = {f"/{folder}{path}": page(folder + path) for folder in "ab" for path in PAGES}
    table |= {f"/{folder}/": page(folder, links={path[1:]: "A page" for path in PAGES}) for folder in "ab"}
    site = Site(table, delay=0.05)
    server = serve(site)
    async with client() as web:
        await asyncio.gather(*(web.map(f"{server.url}/{folder}/") for folder in "ab"))
    assert set(table) <= set(asked(server))
    assert site.most_busy == 4


async def test_a_429_ends_the_walk(serve):
    server = serve(Site({"/": FRONT, **dict.fromkeys(PAGES, 429)}))
    site_map = await map_of(server)
    assert "HTTP 429" in site_map.note
    assert len(site_map.links) == 13
    assert len(set(asked(server)) & set(PAGES)) <= 4


async def test_a_crawl_delay_spaces_the_requests_within_the_deadline(serve):
    times = []

    async def timed(request):
        times.append(time.monotonic())
        return await Site(PAGES)(request)

    table = {"/robots.txt": "User-agent: *\nCrawl-delay: 1.2", "/": FRONT, **dict.fromkeys(PAGES, timed)}
    site_map = await map_of(serve(Site(table)), deadline_ms=2600)
    assert "Crawl-delay" in site_map.note
    assert len(times) == 2
    assert times[1] - times[0] > 0.8


async def test_the_deadline_gives_what_was_found(serve):
    site_map = await map_of(serve(Site({"/": FRONT, **dict.fromkeys(PAGES, hangs)})), deadline_ms=1500)
    assert (len(site_map.links), site_map.truncated) == (13, True)
    assert "deadline" in site_map.note


async def test_a_hung_page_is_given_up_long_before_the_deadline(serve):
    site_map = await map_of(serve(Site({"/": FRONT, **PAGES, "/3": hangs})), deadline_ms=6000)
    assert site_map.note == "1 of the site's pages could not be read."


@pytest.mark.parametrize("path", ["/a/%2e%2e/private", "/a/%2E./private", "/%2e/private", "%2e%2E/private"])
async def test_escaped_dots_do_not_lead_round_robots_txt(serve, path):
    table = {"/robots.txt": "User-agent: *\nDisallow: /private", "/alias": moved(path), "*": page("Secret")}
    table |= {
        "/": page("Otters", links={path: "A", "/alias": "B"}),
        "/sitemap.xml": sitemap(["/" + path.lstrip("/")]),
    }
    server = serve(Site(table))
    assert paths_of((await map_of(server)).links, server) == ["/"]
    assert not [each for each in asked(server) if "private" in each]


async def test_nor_do_they_in_a_guess_that_is_made_from_the_callers_address(serve):
    server = serve(Site({"/robots.txt": "User-agent: *\nDisallow: /private", "/": page("Otters")}))
    async with client() as web:
        await web.map(wrong := f"{server.url}/a/%2e%2e/private/gone.html")
        await web.fetch(wrong, nearest=True)
    assert len({each for each in asked(server) if "private" in each}) == 1


async def test_a_sitemap_that_fails_is_not_passed_over_in_silence(serve):
    table = {"/sitemap.xml": sitemap(["/a.xml", "/b.xml"], "sitemapindex"), "/a.xml": sitemap(PAGES)}
    site_map = await map_of(serve(Site(table | {"/b.xml": 503, "/": page("Otters")})))
    assert (len(site_map.links), site_map.truncated) == (13, True)
    assert site_map.note == "1 of the site's lists of its pages could not be read."


async def test_a_crawl_delay_does_not_hold_back_a_page_that_is_kept(serve):
    table = {"/robots.txt": "User-agent: *\nCrawl-delay: 60", "/a": page("Holts", "Holts are dry.")}
    server = serve(Site(table | {"/": page("Otters", links={"/a": "Holts"})}))
    async with client() as web:
        for _ in range(2):
            assert "Holts are dry." in (await web.fetch(server.url, query="dry holts", follow=5)).content
    assert asked(server).count("/a") == 1
