"""The bundle inside DSH's real tool pipeline, reached through the probe plugin."""

import asyncio
import contextlib
import json
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_network
from types import SimpleNamespace

import pytest
from aiohttp import web

from outrider.net.guard import Guard
from tests.support import site
from tests.support.dsh import Harness, nobody
from tests.support.needs import ROOT, program
from tests.support.web import Loopback, answers, hangs, replies

# guard.js gives this name a public address. Nothing connects to it.
PUBLIC = "https://public.test/page"
ARGUMENTS = {"web_search": {"queries": ["otters"]}, "web_fetch": {"url": PUBLIC}}
WITH_SPARE = {"searchFallback": "spare", "fetchFallback": "spare"}
both_tools = pytest.mark.parametrize("tool", ARGUMENTS)


@pytest.fixture(scope="module")
def serve(isolated):
    """These outlast DSH, which reconnects after a time-out and could catch one that is closing."""
    with contextlib.ExitStack() as started:
        yield lambda handler: started.enter_context(contextlib.closing(Loopback(handler)))


@pytest.fixture(scope="module")
def running(serve, refusals, tmp_path_factory):
    dsh = Harness(tmp_path_factory.mktemp("seam"))
    dsh.add("web")
    with dsh.web() as running:
        yield running


@pytest.fixture
def call(running):
    def call(tool, config, args=None, *, tool_config=None, spare=None):
        scenario = {"config": config, "toolConfig": tool_config or {}, "spare": spare}
        return SimpleNamespace(**running.ask("call", tool=tool, args=args or ARGUMENTS[tool], **scenario))

    return call


def error(status, code, message="the reason"):
    return replies(status, json.dumps({"error": {"code": code, "message": message}}))


def test_search_is_answered_by_outrider(call, serve):
    engine = serve(answers(*(f"https://example.org/{number}" for number in range(12))))
    with site.running_outrider(engine.url) as url:
        result = call("web_search", {"url": url, "token": site.TOKEN})
    assert not result.failed, result.text
    assert "[Title of https://example.org/7](https://example.org/7)" in result.text
    assert "About https://example.org/7" in result.text
    assert "example.org/8" not in result.text
    assert engine.seen[0].query["q"] == "otters"


def test_fetch_is_answered_by_outrider(call, serve):
    pages = serve(site.pages)
    with site.running_outrider(nobody()) as url:
        config = {"url": url, "token": site.TOKEN, **WITH_SPARE}
        japanese, missing, image, loop, long = (
            call("web_fetch", config, {"url": f"{pages.url}/{path}"})
            for path in ("sjis", "missing", "image", "loop", "long")
        )
        nonsense = call("web_fetch", config, {"url": "not a url"})
        closed = call("web_fetch", config, {"url": nobody()})
        slow = call("web_fetch", config | {"timeoutMs": 8000}, {"url": f"{pages.url}/hang"})
    assert site.JAPANESE in japanese.text
    assert (missing.failed, "(HTTP 404)" in missing.text) == (False, True)
    assert site.LONG_LINES[-1] in long.text
    failures = [image, loop, nonsense, closed, slow]
    assert [result.code for result in failures] == [
        "WEB_UNSUPPORTED_CONTENT_TYPE",
        "WEB_REDIRECT_BLOCKED",
        "WEB_INVALID_URL",
        "WEB_PROVIDER_ERROR",
        "WEB_FETCH_TIMEOUT",
    ]
    assert not any("fallback" in result.text or result.spareCalls for result in failures)


def test_the_address_guard_and_the_token_are_final(call, serve):
    pages = serve(site.pages)
    with site.running_outrider(nobody(), allow_loopback=False) as url:
        config = {"url": url, **WITH_SPARE}
        blocked = call("web_fetch", config | {"token": site.TOKEN}, {"url": f"{pages.url}/sjis"})
        wrong = call("web_search", config | {"token": "not-the-token"})
    assert (blocked.code, blocked.spareCalls, pages.seen) == ("WEB_BLOCKED_URL", [], [])
    assert "only the user can allow it" in blocked.text
    assert (wrong.code, wrong.spareCalls) == ("WEB_PROVIDER_CREDENTIAL_MISSING", [])
    assert "OUTRIDER_TOKEN" in wrong.text
    assert "not-the-token" not in wrong.text


def test_no_null_goes_either_way(call, serve):
    hit = {"url": "https://example.org/", "title": None, "snippet": "", "published": None}
    service = serve(replies(200, json.dumps({"answer": None, "results": [hit]})))
    result = call("web_search", {"url": service.url})
    assert not result.failed, result.text
    assert "https://example.org/" in result.text
    assert json.loads(service.seen[0].body) == {"query": "otters", "limit": 8}


def test_answer_and_date_reach_the_model(call, serve):
    hit = {"url": "https://example.org/", "title": "Otters", "published": "2026-03-04T00:00:00Z"}
    service = serve(replies(200, json.dumps({"answer": "They float.", "results": [hit]})))
    text = call("web_search", {"url": service.url}).text
    assert "They float.\n\nSources:" in text
    assert "2026-03-04" in text


def test_no_hits_is_a_success(call, serve):
    result = call("web_search", {"url": serve(answers()).url, **WITH_SPARE})
    assert (result.failed, result.spareCalls) == (False, [])


def test_a_cut_page_is_marked_and_keeps_its_title(call, serve):
    page = {"url": PUBLIC, "status": 200, "title": "Otters", "content": "<b>x</b>", "truncated": True}
    text = call("web_fetch", {"url": serve(replies(200, json.dumps(page))).url}).text
    assert "Title: Otters\n\n<b>x</b>\n\n(Content truncated" in text


def test_an_empty_token_is_not_sent(call, serve):
    service = serve(answers())
    call("web_search", {"url": service.url, "token": None})
    assert "Authorization" not in service.seen[0].headers


def test_a_redirect_is_not_followed(call, serve):
    other = serve(answers())
    service = serve(replies(307, headers={"Location": other.url}))
    result = call("web_search", {"url": service.url, "token": "secret", **WITH_SPARE})
    assert "check the plugin's url" in result.text
    assert (other.seen, result.spareCalls) == ([], [])


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"baseUrl": "x"}, 'unknown setting "baseUrl"; valid: url'),
        ({"url": "localhost:1"}, "url must start with http"),
        ({"url": "http://u:hunter2@127.0.0.1:1"}, "set token instead"),
        ({"token": "hunter2\nx"}, "token holds a line break"),
        ({"timeoutMs": "20s"}, "timeoutMs must be a whole number"),
        ({"searchFallback": "outrider"}, "another provider"),
    ],
)
def test_bad_settings_fail_the_call_with_the_cause(call, config, message):
    result = call("web_search", {"url": nobody()} | config)
    assert (result.failed, message in result.text, "hunter2" in result.text) == (True, True, False)


async def stalls_in_the_body(request):
    response = web.StreamResponse(status=int(request.query["status"]))
    await response.prepare(request)
    await response.write(b"{")
    await asyncio.Event().wait()


OUTAGES = {
    "unreachable": None,
    "hang": hangs,
    "stall": stalls_in_the_body,
    "crash": error(500, "internal"),
    "overload": error(503, "overloaded"),
    "gateway": replies(502, "<h1>Bad Gateway</h1>", "text/html"),
    "gateway time-out": replies(504, '{"message": "Endpoint request timed out"}'),
}


@both_tools
@pytest.mark.parametrize("outage", OUTAGES)
def test_falls_back_when_outrider_is_down(call, serve, tool, outage):
    url = serve(OUTAGES[outage]).url if OUTAGES[outage] else nobody()
    result = call(tool, {"url": f"{url}?status=200", "timeoutMs": 500, **WITH_SPARE})
    assert not result.failed, result.text
    assert "https://spare.test/" in result.text
    asked = {"query": "otters", "maxResults": 8} if tool == "web_search" else {"url": PUBLIC}
    assert result.spareCalls == [asked | {"hasSignal": True}]


@pytest.mark.parametrize(("status", "code"), [(502, "all_engines_failed"), (504, "deadline_exceeded")])
def test_a_search_that_no_engine_answered_falls_back(call, serve, status, code):
    url = serve(error(status, code)).url
    assert "https://spare.test/" in call("web_search", {"url": url, **WITH_SPARE}).text
    alone = call("web_search", {"url": url})
    assert (alone.code, alone.spareCalls) == ("WEB_PROVIDER_ERROR", [])
    assert "the reason. This does not mean that nothing was found." in alone.text


@pytest.mark.parametrize(
    ("tool", "status", "ours", "theirs"),
    [
        ("web_search", 400, "invalid_request", "WEB_PROVIDER_ERROR"),
        ("web_search", 401, "unauthorized", "WEB_PROVIDER_CREDENTIAL_MISSING"),
        ("web_search", 404, "not_found", "WEB_PROVIDER_ERROR"),
        ("web_search", 429, "constructor", "WEB_PROVIDER_UNAVAILABLE"),
        ("web_fetch", 400, "invalid_request", "WEB_INVALID_URL"),
        ("web_fetch", 403, "blocked_url", "WEB_BLOCKED_URL"),
        ("web_fetch", 403, "forbidden", "WEB_PROVIDER_CREDENTIAL_MISSING"),
        ("web_fetch", 413, "too_large", "WEB_FETCH_TOO_LARGE"),
        ("web_fetch", 415, "unsupported_content", "WEB_UNSUPPORTED_CONTENT_TYPE"),
        ("web_fetch", 502, "unreachable", "WEB_PROVIDER_ERROR"),
        ("web_fetch", 502, "unreadable_page", "WEB_PROVIDER_ERROR"),
        ("web_fetch", 409, "page_changed", "WEB_PROVIDER_ERROR"),
        ("web_fetch", 502, "a_code_of_a_later_outrider", "WEB_PROVIDER_ERROR"),
        ("web_fetch", 502, "too_many_redirects", "WEB_REDIRECT_BLOCKED"),
        ("web_fetch", 504, "deadline_exceeded", "WEB_FETCH_TIMEOUT"),
    ],
)
def test_refusals_and_verdicts_on_a_page_never_fall_back(call, serve, tool, status, ours, theirs):
    result = call(tool, {"url": serve(error(status, ours)).url, **WITH_SPARE})
    assert (result.failed, result.code, result.spareCalls) == (True, theirs, [])
    assert "the reason. " in result.text


def test_a_4xx_whose_body_stalls_does_not_fall_back(call, serve):
    url = f"{serve(stalls_in_the_body).url}?status=403"
    result = call("web_fetch", {"url": url, "timeoutMs": 2000, **WITH_SPARE})
    assert (result.failed, result.spareCalls) == (True, [])


@both_tools
def test_another_program_at_the_url_is_named_as_the_cause(call, serve, tool):
    result = call(tool, {"url": serve(replies(200, "<h1>Hello</h1>", "text/html")).url, **WITH_SPARE})
    assert (result.code, result.spareCalls) == ("WEB_PROVIDER_ERROR", [])
    assert "check the plugin's url" in result.text


@pytest.mark.parametrize(
    "url",
    [
        "http://127.0.0.1/",
        "http://2130706433/",
        "http://[::1]/",
        "http://[::ffff:127.0.0.1]/",
        "http://localhost/",
        "http://mixed.test/",
        "http://missing.test/",
        "http://user:password@public.test/",
        "ftp://public.test/",
        "http://public.test:25/",
        "not a url",
    ],
)
def test_an_outage_does_not_open_what_the_guard_would_refuse(call, url):
    result = call("web_fetch", {"url": nobody(), **WITH_SPARE}, {"url": url})
    assert (result.code, result.spareCalls) == ("WEB_PROVIDER_UNAVAILABLE", [])
    assert "is not known to be a public web page" in result.text


def test_the_bundle_passes_no_address_that_the_guard_refuses():
    """Compares the two rules on paper: no address here is looked up or connected to."""
    written = (ROOT / "handler/outrider/net/guard.py").read_text("utf-8")
    listed = re.findall(r'"([\da-f.:]+/\d+)"', written)
    edges = [str(network[end]) for network in map(ip_network, listed) for end in (0, -1)]
    sweep = [f"{a}.{b}.{c}.1" for a in range(256) for b in range(256) for c in (0, 2, 99, 100, 113)]
    sweep += [f"{a:x}::1" for a in range(0x10000)] + [f"2001:{b:x}::1" for b in range(0x10000)]
    script = f"""
        import {{ isPublic }} from '{(ROOT / "deploy/dsh/addresses.js").as_uri()}'
        import {{ json }} from 'node:stream/consumers'
        console.log(JSON.stringify((await json(process.stdin)).filter(isPublic)))
    """
    command = [program("node"), "--input-type=module", "--eval", script]
    passed = json.loads(subprocess.check_output(command, input=json.dumps(edges + sweep), text=True))
    assert len(passed) > len(sweep) / 2
    guard = Guard(allow=())
    for address in passed:
        guard.check(address, 443)


@pytest.mark.parametrize(
    ("fallback", "spare", "message"),
    [
        (None, None, "and that its url is right."),
        ("typo", None, 'The fallback "typo" is not installed.'),
        ("spare", "unavailable", 'The fallback "spare" is not set up.'),
        ("spare", "broken", 'The fallback "spare" failed too: out of credit'),
    ],
)
def test_an_outage_with_no_working_fallback_says_what_to_do(call, fallback, spare, message):
    result = call("web_search", {"url": nobody(), "searchFallback": fallback}, spare=spare)
    assert result.code == "WEB_PROVIDER_UNAVAILABLE"
    assert "cannot be reached (ECONNREFUSED). Ask the user to check that it is running" in result.text
    assert result.text.endswith(message)


@both_tools
def test_a_cancel_travels_through_outrider_and_never_falls_back(call, running, serve, tool):
    upstream = site.Hanging()
    origin = serve(upstream).url
    # Nothing but the cancel can end these calls in time.
    with site.running_outrider(origin, OUTRIDER_DEADLINE_MS="600000") as url:
        config = {"url": url, "token": site.TOKEN, "timeoutMs": 600_000, **WITH_SPARE}
        patient = {"searchTimeoutMs": 600_000, "fetchTimeoutMs": 600_000}
        args = {"url": origin} if tool == "web_fetch" else None
        with ThreadPoolExecutor(1) as pool:
            calling = pool.submit(call, tool, config, args, tool_config=patient)
            assert upstream.arrived.wait(30)
            running.ask("cancel")
            assert upstream.dropped.wait(30)
        result = calling.result()
    assert (result.failed, result.code, result.spareCalls) == (True, "WEB_ABORTED", [])


def test_the_tools_own_deadline_never_falls_back(call, serve):
    config = {"url": serve(hangs).url, **WITH_SPARE}
    result = call("web_search", config, tool_config={"searchTimeoutMs": 200})
    assert (result.code, result.spareCalls) == ("TOOL_TIMEOUT", [])
