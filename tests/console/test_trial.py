import pytest
from aiohttp import web

from tests.support.web import answers, hangs, rows

TEST = {"engine": "tavily", "query": "x"}


def config(server, extra=""):
    return f'plan = "tavily"\n[engines.tavily]\nurl = "{server.url}"\napi_key = "k"\n{extra}'


async def test_a_test_asks_the_engine_although_the_reply_is_cached(desk, serve):
    tavily = serve(answers("https://a.example/"))
    await desk.start(config(tavily))
    await desk.call("GET", "/v1/search?q=x")
    assert (await desk.call("GET", "/v1/search?q=x"))["cached"]
    reply = await desk.call("POST", "/v1/test", TEST)
    assert (reply["cached"], reply["results"][0]["url"], len(tavily.seen)) == (False, "https://a.example/", 2)
    assert (await desk.call("GET", "/v1/status"))["engines"][0]["outcomes"] == {"ok": 2}


async def test_a_resting_engine_is_asked_and_wakes_only_if_it_answers(desk, serve):
    statuses = [401, 500, 200]

    async def handler(request):
        return web.json_response({"results": rows("https://a.example/")}, status=statuses.pop(0))

    await desk.start(config(serve(handler)))
    for status, state in ((502, "resting"), (502, "resting"), (200, "ready")):
        await desk.call("POST", "/v1/test", TEST, status)
        assert (await desk.call("GET", "/v1/status"))["engines"][0]["state"] == state


async def test_a_test_obeys_the_daily_limit(desk, serve):
    tavily = serve(answers("https://a.example/"))
    await desk.start(config(tavily, "daily_limit = 1"))
    await desk.call("POST", "/v1/test", TEST)
    assert "daily_limit" in await desk.call("POST", "/v1/test", TEST, 502)
    assert len(tavily.seen) == 1


async def test_a_test_ends_at_the_deadline(desk, serve):
    await desk.start("deadline_ms = 50\n" + config(serve(hangs)))
    assert "tavily: timeout" in await desk.call("POST", "/v1/test", TEST, 504)


@pytest.mark.parametrize("engine", [None, "tavily+exa", "tavly"])
async def test_a_test_names_one_engine(desk, serve, engine):
    tavily = serve(answers())
    await desk.start(config(tavily))
    await desk.call("POST", "/v1/test", {**TEST, "engine": engine}, 400)
    assert not tavily.seen


async def test_what_was_typed_is_tested_and_nothing_is_saved(desk, serve):
    tavily = serve(answers("https://a.example/"))
    await desk.start(config(tavily))
    before = desk.files()
    await desk.call("POST", "/v1/test", {**TEST, "changes": {"api_key": "typed"}})
    assert tavily.seen[0].headers["Authorization"] == "Bearer typed"
    assert (desk.files(), desk.engine("tavily").api_key) == (before, ("k",))


@pytest.mark.parametrize("key", ["url", "proxy"])
async def test_a_typed_address_gets_no_stored_credential(desk, serve, monkeypatch, key):
    tavily, elsewhere = serve(answers()), serve(answers("https://a.example/"))
    monkeypatch.setenv("TAVILY_API_KEY", "hush-1")
    desk.secrets.write_text(f'[engines.tavily]\napi_key = "hush-2"\nurl = "{tavily.url}/?t=hush-3"')
    await desk.start(config(tavily, 'headers = {X-Team = "hush-4"}'))
    await desk.send("POST", "/v1/test", {**TEST, "changes": {key: elsewhere.url}})
    assert elsewhere.seen
    assert "hush" not in repr(elsewhere.seen)
    assert desk.engine("tavily").api_key == ("hush-1",)


async def test_an_edit_by_hand_that_is_not_applied_is_tested_too(desk, serve):
    tavily = serve(answers("https://a.example/"))
    await desk.start(config(tavily))
    desk.secrets.write_text('[engines.tavily]\napi_key = "by-hand"')
    await desk.call("POST", "/v1/test", {**TEST, "changes": {}})
    assert tavily.seen[0].headers["Authorization"] == "Bearer by-hand"


async def test_a_secret_that_is_to_be_removed_is_left_out(desk, serve):
    tavily = serve(answers("https://a.example/"))
    await desk.start(config(tavily, 'headers = {X-Team = "a"}'))
    await desk.call("POST", "/v1/test", {**TEST, "without": ["headers"]})
    assert "X-Team" not in tavily.seen[0].headers


@pytest.mark.parametrize("changes", [{"api_key": "new"}, {"daily_limit": 9}, {"daily_limit": None}])
async def test_typed_settings_cannot_escape_the_daily_limit(desk, serve, changes):
    tavily = serve(answers("https://a.example/"))
    await desk.start(config(tavily, "daily_limit = 1"))
    await desk.call("POST", "/v1/test", {**TEST, "changes": changes})
    for body in ({**TEST, "changes": changes}, TEST):
        assert "daily_limit" in await desk.call("POST", "/v1/test", body, 502)
    assert len(tavily.seen) == 1


@pytest.mark.parametrize(
    "fault",
    [
        {"changes": "x"},
        {"changes": {"binary": "/x"}},
        {"without": ["type"]},
        {"without": "url"},
        {"engine": 1},
    ],
)
async def test_a_malformed_trial_is_refused(desk, serve, fault):
    tavily = serve(answers())
    await desk.start(config(tavily))
    await desk.call("POST", "/v1/test", {**TEST, "changes": {"api_key": "new"}, **fault}, 400)
    assert not tavily.seen


@pytest.mark.parametrize(
    ("pasted", "kept"),
    [
        ("/search?q=heron&category_general=1&language=auto&safesearch=0", ""),
        ("/searx/search?q=heron#results", "/searx"),
        ("/?q=heron", ""),
        ("/search?q=heron&token=t", "/?token=t"),
    ],
)
async def test_a_pasted_page_of_results_gives_the_instances_address(desk, pasted, kept):
    await desk.start("")
    await desk.put_engine("searxng", url=f"http://127.0.0.1:1{pasted}")
    assert desk.engine("searxng").url == f"http://127.0.0.1:1{kept}"
