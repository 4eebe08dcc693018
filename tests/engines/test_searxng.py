import orjson
import pytest

from outrider import Client, Settings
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
        "page": 2,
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
        {"q": "heron site:example.org", "format": "json", "pageno": "2", "language": "zh-CN"}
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
