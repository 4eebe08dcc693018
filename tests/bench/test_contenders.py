import json
import sys

import pytest
from yarl import URL

from bench.processes import child
from bench.results import Skipped
from bench.scenarios import remote
from bench.scenarios.function import Contender, running
from tests.support.web import answers, replies

TEN = [f"https://example.org/{number}" for number in range(10)]


def test_the_bare_script_sends_the_request_that_outrider_sends(serve):
    engine = serve(answers(*TEN))
    for name in ("outrider", "aiohttp"):
        with running(Contender(name), [engine.url]) as search:
            assert search(1).total_cpu > 0
    ours, bare = ((seen.method, seen.path, sorted(seen.query), sorted(seen.headers)) for seen in engine.seen)
    assert ours == bare


def test_a_contender_that_loses_hits_is_not_timed(serve):
    engine = serve(answers(*TEN[:9]))
    with pytest.raises(RuntimeError) as error, running(Contender("aiohttp"), [engine.url]) as search:
        search(1)
    assert "returned 9 hits" in error.value.__notes__[0]


def test_a_child_gets_none_of_the_users_keys_or_engines(monkeypatch):
    for name in ("TAVILY_API_KEY", "SEARXNG_URL", "OUTRIDER_PLAN", "HTTPS_PROXY"):
        monkeypatch.setenv(name, "the user's own")
    with child([sys.executable, "-c", "import os; print(os.environ)"]) as process:
        assert b"user's own" not in (seen := process.stdout.read())
    assert b"OUTRIDER_CONFIG" in seen


@pytest.mark.parametrize("path", ["/stage", "/stage/", "/stage/v1/search"])
def test_a_deployment_gets_the_stated_number_of_distinct_searches(serve, monkeypatch, path):
    monkeypatch.setenv("OUTRIDER_TOKEN", "secret-token")
    deployment = serve(replies(body='{"cached": false}'))
    result = remote.measure(URL(deployment.url + path), 5, 1000)
    assert len({json.loads(seen.body)["query"] for seen in deployment.seen}) == len(deployment.seen) == 5
    assert {(seen.path, seen.headers["X-API-Key"]) for seen in deployment.seen} == {
        ("/stage/v1/search", "secret-token")
    }
    assert result.table["later, searched"]["succeeded %"] == 100
    assert "secret" not in repr(result)


def test_cached_replies_and_refusals_do_not_make_a_deployment_quick(serve):
    script = iter([replies(body='{"cached": true}')] * 2 + [replies(503)] * 3)
    result = remote.measure(URL(serve(lambda request: next(script)(request)).url), 5, 1000)
    assert [(figure.name, figure.value) for figure in result.figures] == [("Deployment succeeded %", 25)]


def test_a_password_in_the_url_stays_out_of_the_report(serve):
    url = URL(serve(replies(body='{"cached": true}')).url).with_user("me").with_password("secret")
    assert "secret" not in repr(remote.measure(url, 2, 1000))


@pytest.mark.parametrize(
    ("handler", "said"),
    [
        (replies(401), "HTTP 401; set OUTRIDER_TOKEN"),
        (replies(307, headers={"Location": "/elsewhere"}), "HTTP 307"),
        (replies(body="[]"), "not Outrider's"),
    ],
)
def test_a_deployment_that_fails_the_first_search_gets_no_more(serve, handler, said):
    deployment = serve(handler)
    with pytest.raises(Skipped, match=said):
        remote.measure(URL(deployment.url), 50, 1000)
    assert len(deployment.seen) == 1
