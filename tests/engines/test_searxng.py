import orjson
import pytest

from outrider import Client, Settings
from outrider.engines.searxng import SearXNG
from outrider.model.search_request import SearchRequest
from tests.support import needs
from tests.support.one_engine import search_once
from tests.support.web import answers, replies, rows

PAGE = "https://example.org/"


def says(**data):
    return replies(body=orjson.dumps({"results": [], **data}))


@pytest.mark.parametrize("name", ["searx-1.1.0", "searxng-2026.8"])
async def test_recorded_replies_in_both_dialects(serve, name):
    body = needs.data(f"captures/searxng/{name}-results-answer-infobox.json").read_bytes()
    reply = await search_once("searxng", serve(replies(body=body)).url)
    assert [hit.url for hit in reply.results] == [row["url"] for row in orjson.loads(body)["results"]]
    assert [hit.published for hit in reply.results] == [None, None, "2026-03-04T05:06:07Z"]
    assert reply.answer == "A grey heron stands about 1 m tall.\nGrey heron: Bird of the family Ardeidae."
    assert reply.suggestions == ["herons", "heron nest"]


async def test_a_recorded_outage_is_not_an_empty_answer(serve):
    body = needs.data("captures/searxng/searxng-2026.8-empty-unresponsive.json").read_bytes()
    [attempt] = (await search_once("searxng", serve(replies(body=body)).url)).attempts
    assert attempt.outcome == "blocked"
    assert "alpha (Suspended: too many requests), beta (Suspended: timeout)" in attempt.detail


@pytest.mark.parametrize(
    ("data", "answer"),
    [
        ({"answers": ["old"]}, "old"),
        ({"answers": [{"answer": "new"}, {"translations": [{"text": "Reiher"}]}]}, "new\nReiher"),
        ({"answers": [{"current": {"summary": "Rain"}}], "results": [{"url": None}]}, "Rain"),
        (
            {"infoboxes": [{"title": "Heron", "content": "A bird.", "attributes": {"a": "b"}}]},
            "Heron: A bird.",
        ),
    ],
)
async def test_answers_and_infoboxes(serve, data, answer):
    assert (await search_once("rustxng", serve(says(**data)).url)).answer == answer


@pytest.mark.parametrize(
    ("data", "outcome", "detail"),
    [
        ({"unresponsive_engines": [["google", "timeout"]]}, "error", "google (timeout)"),
        ({"suspended_engines": [{"engine": "mwmbl", "reason": "429"}]}, "blocked", "mwmbl (suspended: 429)"),
        ({"infoboxes": [{"content": "A bird."}], "unresponsive_engines": [["a", "CAPTCHA"]]}, "blocked", "a"),
        ({"results": rows(PAGE), "unresponsive_engines": [["a", "CAPTCHA"]]}, "weak", "without a (CAPTCHA)"),
    ],
)
async def test_the_instances_own_failures_are_passed_on(serve, data, outcome, detail):
    [attempt] = (await search_once("rustxng", serve(says(**data)).url)).attempts
    assert attempt.outcome == outcome
    assert detail in attempt.detail


@pytest.mark.parametrize("path", ["/searxng", "/searxng/", "/searxng/search?q=<query>&format=json"])
async def test_a_sub_path_is_kept_and_no_language_is_forced(serve, path):
    server = serve(answers(PAGE))
    await search_once("searxng", server.url + path, "Graureiher & Co #1")
    [seen] = server.seen
    assert (seen.path, seen.query) == ("/searxng/search", {"q": "Graureiher & Co #1", "format": "json"})
    assert seen.headers["Accept-Language"] == "*"
    assert "text/html" in seen.headers["Accept"]
    assert seen.headers["User-Agent"].startswith("Outrider/")


async def test_options_reach_the_instance(serve):
    server = serve(answers(PAGE))
    options = {
        "language": "zh_Hans",
        "time_range": "week",
        "safe_search": "off",
        "categories": "news",
    }
    await search_once("searxng", server.url, include_domains="example.org", **options)
    await search_once(
        "rustxng", server.url, sources="mwmbl", categories="it", exclude_domains="a.test", limit=3
    )
    assert [seen.query for seen in server.seen] == [
        {"q": "heron site:example.org", "format": "json", "language": "zh-CN"}
        | {"time_range": "week", "safesearch": "0", "categories": "news"},
        {"q": "heron", "format": "json", "engines": "mwmbl", "strict_engines": "1", "max_results": "200"}
        | {"exclude_domains": "a.test"},
    ]


async def test_words_that_would_be_commands_stay_text(serve):
    server = serve(answers(PAGE))
    await search_once("searxng", server.url, "!!w :de i <3 a != b std::map !go why?")
    assert server.seen[0].query["q"] == '"!!w" ":de" i "<3" a != b std::map "!go" why?'


async def test_a_password_goes_decoded_to_its_own_instance_only(serve):
    private, public = serve(replies(500)), serve(answers(PAGE))
    engines = {
        "private": {
            "type": "searxng",
            "url": private.url.replace("//", "//me:p%40ss@"),
            "headers": {"X-Id": "7"},
        },
        "public": {"type": "searxng", "url": public.url},
    }
    async with Client(Settings.from_dict({"plan": "private,public", "engines": engines})) as web:
        await web.search("heron")
    assert (private.seen[0].headers["Authorization"], private.seen[0].headers["X-Id"]) == (
        "Basic bWU6cEBzcw==",
        "7",
    )
    assert not {"Authorization", "X-Id"} & set(public.seen[0].headers)


CONFIG = {"engines": [{"name": "Alpha"}, {"name": "quiet"}], "categories": ["general", "web", "news"]}


def instance(config):
    """Whatever it is asked, its results are those of the general engine alpha."""
    found = says(
        results=[row | {"engines": ["Alpha"], "category": "general"} for row in rows(PAGE + "heron")]
    )
    listing = replies(body=orjson.dumps(config)) if config else replies(403, "<h1>No</h1>", "text/html")
    return lambda request: (listing if request.path == "/config" else found)(request)


@pytest.mark.parametrize(
    ("options", "config", "outcome", "detail"),
    [
        ({"sources": "arxiv"}, CONFIG, "skipped", "has no sources named arxiv; valid: alpha, quiet"),
        ({"categories": "nwes"}, CONFIG, "skipped", "has no categories named nwes; did you mean 'news'?"),
        ({"sources": "quiet"}, CONFIG, "skipped", "ignored sources, and gave results from alpha"),
        ({"sources": "arxiv"}, None, "skipped", "ignored sources, and gave results from alpha"),
        ({"categories": "nwes"}, None, "skipped", "ignored categories, and gave results from general"),
        ({"sources": "alpha,arxiv"}, CONFIG, "ok", "it has no sources named arxiv"),
        ({"sources": "alpha,quiet"}, CONFIG, "ok", "None"),
        ({"sources": "alpha,quiet"}, None, "ok", "None"),
        ({"categories": "web"}, CONFIG, "ok", "None"),
        ({"sources": "alpha", "categories": "news"}, CONFIG, "ok", "sources took the place of categories"),
    ],
)
async def test_sources_and_categories_are_verified(serve, options, config, outcome, detail):
    [attempt] = (await search_once("searxng", serve(instance(config)).url, **options)).attempts
    assert attempt.outcome == outcome
    assert str(attempt.detail).startswith(detail)


@pytest.mark.parametrize("options", [{}, {"sources": "ALPHA"}, {"categories": "general"}])
async def test_rows_that_vouch_for_the_names_cost_no_second_call(serve, options):
    server = serve(instance(CONFIG))
    assert (await search_once("searxng", server.url, **options)).results
    assert [seen.path for seen in server.seen] == ["/search"]


def test_sources_named_by_habit_do_not_displace_a_search_for_images():
    search = SearchRequest(query="heron", sources=("google",), loose_sources=True, categories=("images",))
    sent = SearXNG("searxng", PAGE).parameters(search)
    assert (sent["engines"], sent["categories"]) == (None, "images")


async def test_json_being_off_counts_against_the_instance(serve):
    page = "<h1>Forbidden</h1><p>You don&#39;t have the permission to access the requested resource.</p>"
    [attempt] = (await search_once("searxng", serve(replies(403, page, "text/html")).url)).attempts
    assert attempt.outcome == "error"
    assert "JSON is probably switched off" in attempt.detail


@pytest.mark.parametrize(("status", "cure"), [(403, "search.formats"), (401, "password"), (404, "sub-path")])
async def test_known_refusals_name_their_cure(serve, status, cure):
    assert (
        cure in (await search_once("searxng", serve(replies(status, "<h1>No</h1>", "text/html")).url)).message
    )


@pytest.mark.parametrize("status", [302, 303])
async def test_a_redirect_is_never_followed(serve, status):
    outside = serve(answers(PAGE))
    error = await search_once(
        "searxng", serve(replies(status, headers={"Location": f"{outside.url}/?q=heron"})).url
    )
    assert f"redirected to {outside.url}, which is never followed" in error.message
    assert not outside.seen


def three_pages(down, engines):
    """As SearXNG of August 2026 answers: it names its failed engines on every page, past the last too."""

    def answer(request):
        if request.path == "/config":
            listed = [{"enabled": True, "paging": True, "categories": ["general"]} | each for each in engines]
            return replies(200 if engines else 404, orjson.dumps(engines and {"engines": listed}))(request)
        page = int(request.query.get("pageno", 1))
        found = rows(*(f"{PAGE}heron/{page}/{rank}" for rank in range(8))) if page <= 3 else []
        return says(results=found, unresponsive_engines=down)(request)

    return answer


ALPHA, BETA = {"name": "alpha"}, {"name": "beta"}


@pytest.mark.parametrize(
    ("cause", "engines"),
    [("Suspended: CAPTCHA", [ALPHA, BETA]), ("timeout", [ALPHA, BETA]), ("Suspended: CAPTCHA", [])],
)
async def test_the_list_ends_though_one_engine_is_down(serve, cause, engines):
    settings = {"engines": {"searxng": {"url": serve(three_pages([["beta", cause]], engines)).url}}}
    async with Client(Settings.from_dict(settings)) as web:
        pages = [await web.search("heron", page=page) for page in range(1, 5)]
    assert [len(page.results) for page in pages] == [8, 10, 6, 0]
    assert [str(page.attempts[0]) for page in pages[2:]] == [
        f"searxng: ok (without beta ({cause}))",
        f"searxng: empty (its list has ended, without beta ({cause}))",
    ]


@pytest.mark.parametrize(
    ("cause", "engines"),
    [
        ("Suspended: CAPTCHA", [BETA]),
        ("Suspended: CAPTCHA", [ALPHA | {"paging": False}, BETA]),
        ("Suspended: CAPTCHA", [ALPHA | {"enabled": False}, BETA]),
        ("Suspended: CAPTCHA", [ALPHA | {"categories": ["images"]}, BETA]),
        ("CAPTCHA", []),
    ],
)
async def test_an_outage_on_a_later_page_is_not_the_end(serve, cause, engines):
    error = await search_once("searxng", serve(three_pages([["beta", cause]], engines)).url, page=4)
    assert error.attempts[0].outcome == "blocked"


@pytest.mark.parametrize(
    ("status", "path", "location"),
    [(429, "", ""), (302, "", "/"), (302, "/searxng", "/searxng/"), (303, "/searxng", "./")],
)
async def test_the_limiters_refusals_name_it(serve, status, path, location):
    server = serve(replies(status, "Too Many Requests", "text/html", headers={"Location": location}))
    attempt = (await search_once("searxng", server.url + path, deadline_ms=999)).attempts[0]
    assert attempt.outcome == "rate_limited"
    assert "limiter, it allows four JSON searches an hour" in attempt.detail


@pytest.mark.parametrize(("is_on", "paths"), [(True, ["/config"]), (False, ["/config", "/search"])])
async def test_a_probe_spends_nothing_of_a_limiters_allowance(serve, is_on, paths):
    server = serve(replies(body=orjson.dumps({"version": "2026.8.22", "limiter": {"enabled": is_on}})))
    async with Client(Settings.from_dict({"engines": {"searxng": {"url": server.url}}})) as web:
        (status,) = (each for each in (await web.status(probe=True)).engines if each.name == "searxng")
    assert (status.state, status.version, "pass_ip" in str(status.problem)) == ("ready", "2026.8.22", is_on)
    assert [seen.path for seen in server.seen] == paths


async def test_nor_does_one_that_cannot_read_the_config(serve):
    closed, front_page = replies(404), replies(body="<html>", content_type="text/html")
    server = serve(lambda request: (closed if request.path == "/config" else front_page)(request))
    async with Client(Settings.from_dict({"engines": {"searxng": {"url": server.url}}})) as web:
        assert (await web.status(probe=True)).engines[0].state == "ready"
    assert [(seen.path, seen.query) for seen in server.seen] == [("/config", {}), ("/search", {})]


@pytest.mark.parametrize(
    ("engines", "paths", "attempt"),
    [
        ([ALPHA | {"safesearch": True}, BETA | {"safesearch": True}], ["a", "ab", "b"], "ok"),
        ([ALPHA | {"safesearch": True}, BETA | {"safesearch": False}], ["a", "ab"], "ok (without 1 of its"),
        ([ALPHA | {"safesearch": False}], [], "skipped (none of its results"),
        (None, [], "skipped (cannot promise"),
    ],
)
async def test_a_strict_search_keeps_only_what_a_filtering_engine_found(serve, engines, paths, attempt):
    found_by = {"a": ["Alpha"], "ab": ["beta", "alpha"], "b": ["beta"]}
    found = says(results=[rows(f"{PAGE}heron/{path}")[0] | {"engines": by} for path, by in found_by.items()])
    config = replies(200 if engines else 404, orjson.dumps({"engines": engines}))
    server = serve(lambda request: (config if request.path == "/config" else found)(request))
    reply = await search_once("searxng", server.url, safe_search="strict")
    assert [hit.url.rpartition("/")[2] for hit in getattr(reply, "results", [])] == paths
    assert str(reply.attempts[0]).startswith(f"searxng: {attempt}")


@pytest.mark.parametrize(
    ("named", "is_beta_safe", "is_kept"),
    [
        ({}, False, False),
        ({}, True, True),
        ({"engine": "alpha"}, False, True),
        ({"engine": "beta"}, False, False),
    ],
)
async def test_a_strict_search_checks_a_row_that_lists_no_engines(serve, named, is_beta_safe, is_kept):
    found = says(results=[{"url": PAGE, "title": "heron", **named}])
    asked = {"enabled": True, "categories": ["general"]}
    engines = [ALPHA | asked | {"safesearch": True}, BETA | asked | {"safesearch": is_beta_safe}]
    config = replies(200, orjson.dumps({"engines": engines}))
    server = serve(lambda request: (config if request.path == "/config" else found)(request))
    reply = await search_once("searxng", server.url, safe_search="strict")
    assert reply.attempts[0].outcome == ("ok" if is_kept else "skipped")


async def test_strict_searches_share_one_reading_of_the_config(serve):
    found = says(results=[{"url": PAGE, "title": "heron", "engines": ["alpha"]}])
    config = replies(200, orjson.dumps({"engines": [ALPHA | {"safesearch": True}]}))
    server = serve(lambda request: (config if request.path == "/config" else found)(request))
    async with Client(Settings.from_dict({"engines": {"searxng": {"url": server.url}}})) as web:
        for number in range(3):
            assert (await web.search(f"heron {number}", safe_search="strict")).results
    assert [seen.path for seen in server.seen] == ["/search", "/config", "/search", "/search"]
