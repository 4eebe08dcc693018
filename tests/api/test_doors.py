"""What must hold through every door."""

import codecs
import json

import pytest

from outrider.api.messages import MAX_BODY_BYTES
from tests.support.doors import BEARER
from tests.support.web import replies

FORM = {**BEARER, "Content-Type": "application/x-www-form-urlencoded"}
JSON = {**BEARER, "Content-Type": "application/json"}


def test_a_search_by_url_json_or_form(door):
    query = "c++ & 100% café"
    encoded = "c%2B%2B+%26%20100%25+caf%C3%A9"
    for reply in (
        door(f"/v1/search?q={encoded}&exclude_domains=b.example&exclude_domains=c.example"),
        door("/v1/search", {"query": query, "limit": 1}),
        door("/v1/search/", f"query={encoded}&limit=1".encode(), headers=FORM),
        door("/v1/search?limit=1", codecs.BOM_UTF8 + json.dumps({"q": query}).encode(), headers=JSON),
    ):
        assert (reply.status, reply.headers["content-type"]) == (200, "application/json")
        assert reply.json["query"] == query
        assert [hit["url"] for hit in reply.json["results"]] == ["https://a.example/1"]


def test_a_fetch(enter, name, serve):
    site = serve(replies(body="<title>Tea</title><p>Steep for three minutes.", content_type="text/html"))
    door = enter(name, fetch__allow="127.0.0.1")
    for reply in (door(f"/v1/fetch?url={site.url}/"), door("/v1/fetch", {"url": site.url})):
        assert (reply.status, reply.json["title"]) == (200, "Tea")
        assert "Steep for three minutes." in reply.json["content"]


def test_a_fetch_of_a_private_address_is_refused(door, upstream):
    assert door("/v1/fetch", {"url": upstream.url}).error == (403, "blocked_url")
    assert not upstream.seen


def test_bad_input_is_a_400_and_the_next_call_works(door):
    for body, cause in (
        (b'{"query": ', "not valid JSON"),
        (b'{"query": "\\ud800"}', "surrogate"),
        (b'{"\\udfff": 1}', "surrogate"),
        (b'["a"]', "JSON object"),
        (b'{"query": "caf\xe9"}', "UTF-8"),
        (b"[" * 50_000, "not valid JSON"),
        (b'{"query": "a", "limt": 3}', "did you mean 'limit'"),
    ):
        reply = door("/v1/search", body, headers=JSON)
        assert reply.error == (400, "invalid_request")
        assert cause in reply.message
    assert "UTF-8" in door("/v1/search?q=%ED%A0%80").message
    assert door("/v1/search?q=a").status == 200


def test_a_body_over_the_limit_is_413(door):
    at_the_limit = b'{"query": "a"}'.ljust(MAX_BODY_BYTES)
    assert door("/v1/search", at_the_limit).status == 200
    assert door("/v1/search", at_the_limit + b" ").error == (413, "too_large")


def test_closed_until_a_setting_says_otherwise(enter, name, upstream):
    door = enter(name, token="")
    reply = door("/v1/search?q=a", headers={"Host": "localhost"})
    assert reply.error == (401, "unauthorized")
    assert "OUTRIDER_TOKEN" in reply.message
    assert door("/healthz", headers={}).body == b"OK"
    assert not upstream.seen


def test_unknown_paths_and_methods(door):
    assert door("/v3/search").error == (404, "not_found")
    assert door("/v1/config").error == (404, "not_found")
    reply = door("/v1/search", method="DELETE")
    assert (*reply.error, reply.headers["allow"]) == (405, "method_not_allowed", "GET, POST")


def test_mcp_is_behind_the_token(door):
    ping = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
    assert door("/mcp", ping, headers={}).status == 401
    assert door("/mcp", ping).json["result"] == {}


def test_only_some_doors_stream(door, name):
    reply = door("/v1/search?q=a", headers={**BEARER, "Accept": "text/event-stream"})
    expected = "text/event-stream" if name in ("aiohttp", "asgi") else "application/json"
    assert (reply.status, reply.headers["content-type"]) == (200, expected)
    assert b"https://b.example/2" in reply.body


@pytest.mark.parametrize("status", [500, 429])
def test_a_failed_search_is_502_with_its_attempts(enter, serve, status):
    api = enter(engines__searxng__url=serve(replies(status, headers={"Retry-After": "60"})).url)
    reply = api("/v1/search?q=a")
    assert reply.error == (502, "all_engines_failed")
    assert [attempt["engine"] for attempt in reply.json["error"]["attempts"]] == ["searxng"]
