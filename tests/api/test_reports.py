"""The log line, the request id, /metrics, /v1/status and /openapi.json."""

import json
import logging
import re

import jsonschema
import pytest

from outrider import Client
from tests.support.doors import BEARER, TOKEN
from tests.support.web import replies


@pytest.fixture
def lines(caplog, capsys):
    """Lambda's go straight to stderr."""
    caplog.set_level(logging.INFO, "outrider")

    def lines():
        logged = [record.message for record in caplog.records if record.name == "outrider.http"]
        return [json.loads(line) for line in logged + capsys.readouterr().err.splitlines()]

    return lines


def test_one_line_a_request(door, lines):
    reply = door("/v1/search?q=a", headers={**BEARER, "X-Request-Id": "trace-1"})
    [line] = lines()
    assert line.pop("ms") >= 0
    assert line == {
        "request_id": "trace-1", "method": "GET", "route": "/v1/search", "status": 200,
        "results": 2, "cached": False, "attempts": {"searxng": "ok"},
    }  # fmt: skip
    assert reply.headers["x-request-id"] == "trace-1"


def test_no_text_of_a_caller_and_no_secret_is_logged_or_reported(enter, serve, lines, caplog):
    echo = serve(replies(400, '{"error": "cannot search for PRIVATE"}'))
    api = enter(engines__searxng__url=echo.url.replace("//", "//user:PRIVATE-password@"))
    api("/v1/search?q=PRIVATE")
    api("/v1/search?PRIVATE=1", headers={**BEARER, "X-Request-Id": 'PRIVATE"\x1b[2J'})
    api("/v1/fetch", {"url": echo.url.replace("//", "//user:PRIVATE@") + "/PRIVATE"})
    api("/PRIVATE", method="PRIVATE")
    api("/search?q=PRIVATE", headers={"X-API-Key": "PRIVATE"})
    assert len(lines()) == 5
    assert all(re.fullmatch("[0-9a-f]{16}", line["request_id"]) for line in lines())
    shown = [api(path).body.decode() for path in ("/metrics", "/v1/status", "/config", "/openapi.json")]
    for text in (caplog.text, *shown):
        assert "PRIVATE" not in text
        assert TOKEN not in text


def test_a_fault_is_a_500_that_points_to_the_log(api, lines, monkeypatch):
    async def broken(self, request, *_, **__):
        raise RuntimeError(request.query)

    monkeypatch.setattr(Client, "run_search", broken)
    reply = api("/v1/search?q=PRIVATE")
    fault, line = lines()
    assert reply.error == (500, "internal_error")
    assert fault["request_id"] == line["request_id"]
    assert line["request_id"] in reply.message
    assert (fault["fault"], fault["stack"][-1].split()[-1]) == ("RuntimeError", "broken")
    assert "PRIVATE" not in f"{fault}{reply.body}"


def test_metrics(api):
    for target in ("/v1/search?q=a", "/v1/search?q=b", "/v1/search", "/one", "/two"):
        api(target)
    reply = api("/metrics")
    samples = dict(line.split(" ") for line in reply.body.decode().splitlines() if line[0] != "#")
    assert reply.headers["content-type"].startswith("text/plain")
    assert samples.items() >= {
        'outrider_requests_total{route="/v1/search",status="200"}': "2",
        'outrider_requests_total{route="/v1/search",status="400"}': "1",
        'outrider_requests_total{route="other",status="404"}': "2",
        'outrider_request_seconds_bucket{route="/v1/search",le="+Inf"}': "3",
        'outrider_request_seconds_count{route="/v1/search"}': "3",
        'outrider_engine_attempts_total{engine="searxng",outcome="ok"}': "2",
        'outrider_engine_ready{engine="searxng"}': "1",
    }.items()  # fmt: skip


def test_status_asks_no_engine(api, upstream):
    [engine] = api("/v1/status").json["engines"]
    assert (engine["name"], engine["state"], engine["key_set"]) == ("searxng", "ready", False)
    assert not upstream.seen


def test_replies_match_the_openapi_document(enter, serve):
    site = serve(replies(body="words", content_type="text/plain"))
    api = enter(fetch__allow="127.0.0.1")
    document = api("/openapi.json", headers={}).json
    for name, schema in document["components"]["schemas"].items():
        # Stricter than we publish, so that a key missing from the document fails here.
        schema.setdefault("additionalProperties", name.startswith("Searxng"))
    for target, body, status in (
        ("/v1/search?q=a", None, 200),
        ("/v1/search", {"queries": ["a", ""]}, 200),
        ("/v1/search", {}, 400),
        ("/v1/fetch", {"url": site.url}, 200),
        ("/v1/fetch", {"urls": [site.url, "nonsense"], "outline": True, "reference": 1}, 200),
        ("/v1/fetch", {"url": site.url, "query": "words"}, 200),
        ("/v1/search", {"query": "a", "callback_url": site.url, "reference": "r"}, 202),
        ("/search?q=a", None, 200),
        ("/search", None, 400),
        ("/v1/status", None, 200),
    ):
        reply = api(target, body)
        operation = document["paths"][target.partition("?")[0]]["get" if body is None else "post"]
        schema = operation["responses"][str(status)]["content"]["application/json"]["schema"]
        assert reply.status == status
        jsonschema.Draft202012Validator({**schema, "components": document["components"]}).validate(reply.json)
