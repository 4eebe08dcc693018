"""A question that is put to a whole site."""

import pytest
from click.testing import CliRunner

from outrider import InvalidRequest, SyncClient, UnreadablePage
from outrider.cli import main
from outrider.passages import Query
from outrider.passages.rank import rank_pieces
from outrider.tools import tools
from tests.support.doors import DOORS, TOKEN, open_door
from tests.support.sites import Site, asked, client, page, shell, sitemap
from tests.support.web import hangs

ANSWER = "A holt is lined with moss and reeds, and its entrance lies under the water."
QUERY = "what is a holt lined with"
OTHERS = {f"/{number}": page(f"Note {number}", f"This is note {number}.") for number in range(30)}
TABLE = {
    "/": page("Otters", links={**dict.fromkeys(OTHERS, "A note"), "/contents": "Contents"}),
    "/contents": page("Contents", links={"/life/homes": "Holts and couches"}),
    "/life/homes": page("Homes", f"Otters have homes.<h2 id=holts>Holts</h2><p>{ANSWER}"),
    **OTHERS,
}


@pytest.fixture
def site(serve):
    return serve(Site(dict(TABLE)))


async def follow(url, query=QUERY, count=15, **options):
    async with client() as web:
        return await web.fetch(url, query=query, follow=count, **options)


async def test_the_answer_is_found_through_a_contents_page_and_cited(site):
    reply = await follow(site.url)
    assert ANSWER in reply.passages[0].text
    assert ANSWER in reply.content
    assert reply.passages[0].url.startswith(f"{site.url}/life/homes")
    assert (reply.url, reply.visited[0]) == (f"{site.url}/", f"{site.url}/")
    assert {url.removeprefix(site.url) for url in reply.visited} == set(asked(site)) & set(TABLE)
    async with client() as web:
        assert ANSWER in (await web.fetch(reply.passages[0].url)).content


async def test_the_passages_are_chosen_once_and_the_starting_page_keeps_no_offset(serve, monkeypatch):
    calls = []
    monkeypatch.setattr(
        "outrider.passages.selector.rank_pieces", lambda *a: calls.append(a) or rank_pieces(*a)
    )
    front = page("Otters", "Otters swim in rivers. " * 99, {"/life/homes": "Holts"})
    reply = await follow(serve(Site(TABLE | {"/": front})).url, max_chars=500, outline=True)
    assert (ANSWER in reply.content, len(calls)) == (True, 1)
    assert (reply.title, reply.outline[0].title, reply.next_offset) == ("Otters", "Otters", None)


async def test_it_stops_early_once_it_has_the_answer(site):
    assert len((await follow(site.url)).visited) < 12


@pytest.mark.parametrize("count", [1, 6, 20])
async def test_it_reads_no_more_than_was_asked_and_names_what_is_missing(site, count):
    reply = await follow(site.url, "note on WhiskerLength", count)
    assert len(set(asked(site)) & set(TABLE)) == len(reply.visited) == count + 1
    assert reply.missing == ["WhiskerLength"]
    assert "Not found on any page that was read: WhiskerLength" in reply.to_text()


async def test_the_content_keeps_to_max_chars(site):
    for size in 1, 40, 300:
        assert len((await follow(site.url, "note", max_chars=size)).content) <= size


async def test_a_query_that_nothing_matches_says_so(site):
    reply = await follow(site.url, "zebra", 3)
    assert reply.passages == []
    assert reply.note == (
        "Nothing on the page matches the query, so this is the top of the page."
        " No other page that was read matches the query."
    )


async def test_a_doubt_about_the_starting_page_is_kept_when_no_other_page_answers(serve):
    lost = page("Page not found", "Sorry, the page about holts does not exist.", {"/diet": "Diet"})
    url = serve(Site({"/holts": lost, "/diet": page("Diet")})).url + "/holts"
    async with client() as web:
        doubt = (await web.fetch(url)).note
    assert doubt in (await follow(url, "holts")).note


async def test_a_start_that_fails_says_that_nothing_else_was_read(serve):
    assert "No other page was asked for" in (await follow(serve(Site({"*": 403})).url)).note


@pytest.mark.parametrize(
    "table",
    [
        {"/sitemap.xml": sitemap([*OTHERS, "/docs/holts"]), "/docs/holts": page("Holts", ANSWER)},
        {
            "/docs/sitemap.xml": sitemap([*OTHERS, "/docs/holts"]),
            "/llms.txt": "- [Holts](/docs/holts.md)",
            "/docs/holts.md": f"# Holts\n\n{ANSWER}",
        },
    ],
    ids=["sitemap", "markdown twin"],
)
async def test_a_start_that_is_a_script_shell_is_answered_from_the_sites_lists(serve, table):
    server = serve(Site(table | {"*": shell}))
    reply = await follow(f"{server.url}/docs/", count=1)
    assert ANSWER in reply.to_text()
    assert reply.passages[0].url.startswith(f"{server.url}/docs/holts")
    assert reply.note == "The starting page needs a browser, so only other pages were searched."


async def test_a_site_of_nothing_but_shells_says_that_it_needs_a_browser(serve):
    server = serve(Site({"/sitemap.xml": sitemap(["/a", "/b"]), "*": shell}))
    with pytest.raises(UnreadablePage, match="needs a browser"):
        await follow(server.url)
    assert sorted(asked(server)) == ["/", "/a", "/b", "/llms.txt", "/robots.txt", "/sitemap.xml"]


async def test_a_walk_that_has_too_much_text_says_so(site, monkeypatch):
    monkeypatch.setattr("outrider.site.follow._MOST_CHARS", 10)
    assert "as much text as it can search" in (await follow(site.url)).note


async def test_pages_that_there_was_no_time_to_search_are_owned_up_to(serve, monkeypatch):
    monkeypatch.setattr("outrider.site.follow.Query", lambda text, seconds: Query(text, seconds=-1))
    long = page("Holts", "<p>".join(f"Otters swim in river {number}." for number in range(9000)))
    reply = await follow(serve(Site({"/": page("Otters", links={"/a": "Holts"}), "/a": long})).url)
    assert "Only the start of some pages" in reply.note


async def test_a_wrong_start_gets_nearest_too_but_not_after_a_429(serve, site):
    assert (await follow(f"{site.url}/life/home", nearest=True)).nearest[0].url == f"{site.url}/life/homes"
    server = serve(Site({"/gone": 404, "/robots.txt": 404, "*": 429}))
    assert "HTTP 429" in (await follow(f"{server.url}/gone", nearest=True)).note
    assert len(asked(server)) == len(set(asked(server)))


async def test_a_second_question_downloads_nothing_twice(site):
    async with client() as web:
        for query in QUERY, "holt entrance":
            assert ANSWER in (await web.fetch(site.url, query=query, follow=15)).content
    assert len(asked(site)) == len(set(asked(site)))


async def test_a_wrong_start_is_answered_from_the_rest_of_the_site(site):
    reply = await follow(f"{site.url}/life/dens")
    assert (reply.status, ANSWER in reply.content) == (404, True)
    assert reply.to_text().startswith("[HTTP 404, so the passages are from other pages.")


async def test_a_page_that_says_not_found_with_status_200_gives_no_passage(serve):
    lost = page("Page not found", "Sorry, the page about holts that you are looking for does not exist.")
    server = serve(Site({"/": page("Otters", links={"/holts": "Dens"}), "/holts": lost}))
    assert "Sorry" not in (await follow(server.url, "holts")).content


async def test_the_deadline_gives_what_was_read(serve):
    server = serve(Site(TABLE | {"/": page("Homes", "Holts are dry.", {"/a": "Holts"}), "/a": hangs}))
    reply = await follow(server.url, deadline_ms=1200)
    assert "Holts are dry." in reply.content
    assert "deadline" in reply.note


async def test_no_vendor_or_browser_reads_a_page_that_was_found(serve):
    vendor = serve(Site({}))
    server = serve(Site(TABLE | dict.fromkeys(OTHERS, 403)))
    engines = {"jina": {"url": vendor.url, "api_key": "a-key"}}
    async with client(fetch={"plan": "direct,browser,jina"}, engines=engines) as web:
        assert ANSWER in (await web.fetch(server.url, query=QUERY, follow=15)).content
    assert not vendor.seen
    assert len(asked(server)) == len(set(asked(server)))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"follow": 3}, "needs a query"),
        ({"follow": 21, "query": "a"}, "0 to 20"),
        ({"follow": 3, "query": "a", "offset": 5}, "offset"),
        ({"follow": 3, "query": "a", "format": "html"}, "format"),
    ],
)
async def test_what_cannot_go_with_follow(options, cause):
    async with client() as web:
        with pytest.raises(InvalidRequest, match=cause):
            await web.fetch("https://example.org/", **options)


@pytest.mark.parametrize("name", DOORS)
def test_every_door(site, name, monkeypatch):
    monkeypatch.setenv("OUTRIDER_TOKEN", TOKEN)
    monkeypatch.setenv("OUTRIDER_FETCH__ALLOW", "127.0.0.1")
    with open_door(name) as door:
        [reply] = door("/v1/fetch", {"urls": [site.url], "query": QUERY, "follow": 15}).json["pages"]
        assert ANSWER in reply["content"]
        assert f"{site.url}/life/homes" in reply["visited"]


def test_the_command(site, monkeypatch):
    monkeypatch.setenv("OUTRIDER_FETCH__ALLOW", "127.0.0.1")
    result = CliRunner().invoke(main, ["fetch", site.url, "--query", QUERY, "--follow", "15"])
    assert ANSWER in result.stdout
    assert f"From: {site.url}/life/homes" in result.stderr


def test_a_model_is_led_to_follow_and_told_each_passages_page(site):
    with SyncClient(client().settings) as web:
        _, web_fetch = tools(web)
        text = web_fetch(site.url, query=QUERY, follow=15)
    assert "know the site but not the page" in web_fetch.__doc__
    assert (
        text.index("<page>")
        < text.index(f"{site.url}/life/homes")
        < text.index(ANSWER)
        < text.index("</page>")
    )
    assert "of the site's pages." in text
