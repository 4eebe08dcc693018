import base64

import pytest

from outrider import Client, Settings
from outrider.api.dialects import searxng
from outrider.api.handler import Handler
from tests.support.doors import BEARER, TOKEN, request
from tests.support.web import answers, hangs, replies

BASIC = {"Authorization": "Basic " + base64.b64encode(f"x:{TOKEN}".encode()).decode()}
KEYS = {"query", "results", "answers", "corrections", "infoboxes", "suggestions", "unresponsive_engines"}
CLIENTS = {
    "Open WebUI": (
        "/search?q=tea&format=json&pageno=1&safesearch=1&language=en-US&time_range=&categories="
        "&theme=simple&image_proxy=0",
        {**BASIC, "Accept": "text/html"},
    ),
    "LangChain": ("/?language=en&format=json&q=tea&engines=google%2Cbing&categories=general", BASIC),
    "LiteLLM": ("/search?q=tea&format=json&language=us", BEARER),
    "Perplexica": ("/search?format=json&q=tea&categories=general&engines=google&language=en&pageno=1", BASIC),
    "mcp-searxng": ("/search?q=tea&format=json&pageno=1&language=all&safesearch=0", BASIC),
    "LibreChat": (
        "/search?q=tea&format=json&pageno=1&categories=general&language=all&safesearch=1"
        "&engines=google,bing,duckduckgo",
        {"X-API-Key": TOKEN},
    ),
    "a base URL that ends in a slash": ("//search?q=tea&time_range=None&language=?&timeout_limit=x", BEARER),
}


@pytest.fixture
def limited(enter, serve):
    """The only engine that works can choose no sources, and turn no pages."""
    vendor = serve(answers("https://a.example/1", "https://b.example/2"))
    return enter(
        plan="searxng,tavily", engines__searxng__url=serve(replies(500)).url, engines__tavily__url=vendor.url
    )


@pytest.mark.parametrize("client", CLIENTS)
def test_each_clients_request_reaches_the_fallback(limited, client):
    target, headers = CLIENTS[client]
    reply = limited(target, headers=headers)
    assert (reply.status, reply.headers["content-type"]) == (200, "application/json")
    assert reply.json.keys() >= KEYS
    assert reply.json["unresponsive_engines"] == [["searxng", "error"]]
    first, second = reply.json["results"]
    assert first.items() >= {
        "url": "https://a.example/1", "title": "Title of https://a.example/1", "publishedDate": None,
        "content": f"About https://a.example/1 {reply.json['query']}",
        "engines": ["tavily"], "category": "general", "img_src": "",
    }.items()  # fmt: skip
    assert first["score"] > second["score"] > 0


@pytest.mark.parametrize(
    ("given", "passed_on"),
    [
        ("pageno=2&time_range=week&safesearch=2", {"pageno": "2", "time_range": "week", "safesearch": "2"}),
        ("language=pt_BR", {"language": "pt-BR"}),
        ("language=de", {"language": "de"}),
        ("language=us", {}),
        ("engines=youtube&categories=general", {"engines": "youtube"}),
        ("engines=google,bing&categories=news", {"categories": "news"}),
        ("plan=bing&content=5&limit=x", {}),
    ],
)
def test_what_an_instance_is_asked(api, upstream, given, passed_on):
    assert api(f"/search?q=tea&{given}").status == 200
    searches = [seen.query for seen in upstream.seen if seen.path == "/search"]
    assert searches == [{"q": "tea", "format": "json", **passed_on}]


def test_a_form_post(api):
    for path in ("/search", "/"):
        assert len(api(path, b"q=tea&format=json").json["results"]) == 2


def test_errors_are_strings(api):
    reply = api("/search?format=json")
    assert (reply.status, reply.json) == (400, {"error": "No query"})
    assert "use /v1/search" in api("/", {"query": "tea"}).json["error"]
    assert "time_range must be one of" in api("/search?q=tea&time_range=hour").json["error"]


def test_answers_are_strings(enter, serve):
    body = '{"results": [], "answers": [{"answer": "42"}], "suggestions": ["life"]}'
    reply = enter(engines__searxng__url=serve(replies(body=body)).url)("/search?q=a").json
    assert (reply["answers"], reply["suggestions"]) == (["42"], ["life"])


def test_a_failure_is_not_passed_off_as_no_results(enter, serve):
    reply = enter(engines__searxng__url=serve(replies(500)).url)("/search?q=tea&pageno=2")
    assert (reply.status, reply.json["unresponsive_engines"]) == (502, [["searxng", "error"]])
    assert reply.json.keys() >= KEYS | {"error"}


@pytest.mark.parametrize("plan", ["tavily", "tavily,brave"])
def test_past_the_last_page_is_empty(enter, upstream, plan):
    """Brave has pages, but no key."""
    urls = {"engines__tavily__url": upstream.url, "engines__brave__url": upstream.url}
    reply = enter(plan=plan, **urls)("/search?q=tea&pageno=2")
    assert (reply.status, reply.json["results"]) == (200, [])


async def test_it_answers_before_its_clients_give_up(serve, monkeypatch):
    assert searxng.LONGEST_MS < 9000
    monkeypatch.setattr(searxng, "LONGEST_MS", 40)
    async with Client(
        Settings.from_dict({"public": True, "engines": {"searxng": {"url": serve(hangs).url}}})
    ) as client:
        for limit, waited in (("", b" 40 ms"), ("60", b" 40 ms"), ("0.02", b" 20 ms")):
            response = await Handler(client)(request(f"/search?q=tea&timeout_limit={limit}"))
            assert response.status == 504
            assert waited in response.body


def test_config_and_autocompleter(limited):
    config = limited("/config").json
    assert [(engine["name"], engine["paging"]) for engine in config["engines"]] == [
        ("searxng", True),
        ("tavily", False),
    ]
    assert {"general", "news"} <= set(config["categories"])
    assert limited("/autocompleter?q=te").json == ["te", []]


def test_cherry_studio_finds_every_engine_and_its_choice_narrows_nothing(enter, upstream, serve):
    api = enter(plan="searxng,bing", engines__bing__url=serve(replies(500)).url)
    engines = api("/config", headers=BASIC).json["engines"]
    names = [
        each["name"] for each in engines if each["enabled"] and {"general", "web"} <= {*each["categories"]}
    ]
    assert names == ["searxng", "bing"]
    assert (
        api(f"/search?q=tea&format=json&language=auto&engines={','.join(names)}", headers=BASIC).status == 200
    )
    assert api("/search?q=tea&engines=bing").status == 200
    assert [seen.query.get("engines") for seen in upstream.seen] == [None, "bing"]
