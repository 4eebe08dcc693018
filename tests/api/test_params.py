import gzip
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from outrider.api.params import fields_of
from outrider.model.errors import InvalidRequest, UnsupportedContent
from tests.support.doors import request

MULTIPART = "multipart/form-data; boundary=xYz"
PART = b'--xYz\r\nContent-Disposition: form-data; name="query"\r\n\r\n%s\r\n'


def posted(body, content_type="", target="/", **headers):
    return fields_of(request(target, {"content-type": content_type, **headers}, "POST", body))


@pytest.mark.parametrize(
    ("body", "content_type"),
    [
        ('{"query": "café"}'.encode(), "application/json; charset=utf-8"),
        (' \r\n{"query": "café"}\r\n'.encode(), "application/x-www-form-urlencoded"),
        ('{"query": "café"}'.encode("utf-8-sig"), ""),
        (PART.replace(b'"query"', b'"query"; filename="q.txt"') % "café".encode() + b"--xYz--", MULTIPART),
        (b"query=caf%C3%A9\r\n", "application/x-www-form-urlencoded"),
        ("query=café".encode("utf-8-sig"), ""),
        (PART % "café".encode() + b"--xYz--\r\n", MULTIPART),
    ],
)
def test_bodies_as_tools_send_them(body, content_type):
    assert posted(body, content_type) == {"query": "café"}


def test_a_multipart_field_is_only_ever_text():
    query = b"Content-Type: multipart/form-data; name=x\r\n\r\n--"
    assert posted(PART % query + b"--xYz--", MULTIPART) == {"query": query.decode()}
    # As .NET writes it.
    bare = b"--Ab\r\nContent-Type: text/plain\r\nContent-Disposition: form-data; name=q\r\n\r\na\r\n--Ab--"
    assert posted(bare, 'Multipart/Form-Data; charset=utf-8; boundary="Ab"') == {"q": "a"}


@pytest.mark.parametrize("body", [b"null", b"\r\n", b"undefined", b"{}"])
def test_a_blank_body_gives_nothing(body):
    assert posted(body, "application/json", "/?q=a") == {"q": "a"}


def test_the_body_of_a_get_is_not_ignored(door):
    assert len(door("/v1/search?q=a", {"limit": 1}, method="GET").json["results"]) == 1


@pytest.mark.parametrize("query", ["d=a&d=b", "d[]=a&d[]=b", "d%5B0%5D=a&d%5B1%5D=b"])
def test_lists_in_a_query_string(query):
    assert fields_of(request(f"/?{query}")) == {"d": ["a", "b"]}


def test_a_value_repeated_is_one_value_and_the_body_wins():
    assert posted(b'{"limit": 2}', target="/?q=a&q=a&limit=1") == {"q": "a", "limit": 2}


@pytest.mark.parametrize(
    ("body", "content_type", "cause"),
    [
        (b"just some words", "text/plain", "JSON object"),
        (b'<query lang="en">a</query>', "application/xml", "JSON object"),
        ('{"query": "café"}'.encode("utf-16"), "application/json", "not valid UTF-8"),
        ('{"query": "a"}'.encode("utf-16-le"), "application/json", "not valid UTF-8"),
        (json.dumps(dict.fromkeys(range(1001))).encode(), "", "1,000 fields"),
        (b"a=" + b"%" * 50_001, "", "percent signs"),
        (PART.replace(b'"query"', b'"query"' + b";a=b" * 100) % b"a" + b"--xYz--", MULTIPART, "malformed"),
        (b"a=1&" * 2000, "", "1,000 fields"),
        (PART % b"a", MULTIPART, "malformed"),
        (PART % b"\xff" + b"--xYz--\r\n", MULTIPART, "UTF-8"),
        (PART % b"a" * 2000 + b"--xYz--\r\n", MULTIPART, "1,000 fields"),
        (b"--xYz\r\n" + b"Content-Type: message/rfc822\r\n\r\n" * 1500 + b"--xYz--", MULTIPART, "malformed"),
        (PART % b"a" + b"--xYz--", "multipart/form-data", "malformed"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(body, content_type, cause):
    with pytest.raises(InvalidRequest, match=cause):
        posted(body, content_type)


def test_a_compressed_body_is_refused():
    with pytest.raises(UnsupportedContent, match="compressed"):
        posted(gzip.compress(b"{}"), **{"content-encoding": "gzip"})


@settings(max_examples=60)
@given(st.binary(), st.sampled_from(["", "application/json", MULTIPART]))
def test_any_bytes_give_fields_or_a_refusal(body, content_type):
    try:
        fields = posted(body, content_type)
    except InvalidRequest:
        return
    assert isinstance(fields, dict)


def test_q_and_query_may_not_disagree(api):
    assert "give one" in api("/v1/search?q=a", {"query": "b"}).message
    assert api("/v1/search?q=&query=b").json["query"] == "b"


def test_q_and_queries_are_read_as_any_field_is(api):
    for body in ({"Q": "0"}, {"q": 0}, {" q": "0", "Query": "null"}):
        assert api("/v1/search", body).json["query"] == "0"
    assert len(api("/v1/search", {"Queries": ["a", "b"], "query": "null"}).json["replies"]) == 2
    assert "not both" in api("/v1/search", {"queries": ["a"], "Query": "b"}).message
    assert "give one" in api("/v1/search", {"q": "a", "Query": "b"}).message


def test_a_plan_may_name_only_what_the_operator_offers(api):
    assert "does not offer" in api("/v1/search?q=a&plan=bing").message
    assert "does not offer" in api("/v1/search?queries=a&plan=bing").message


def test_a_crowd_of_lists_is_refused_before_it_is_built(api):
    assert "opening brackets" in api("/v1/search", {"query": "a", "extra": [[]] * 50_000}).message
    assert "opening brackets" in api("/mcp", {"params": [{}] * 50_000}).message
    assert api("/tavily/search", {"query": "a", "extra": [[]] * 10_000}).status == 200


def test_a_list_in_a_string_is_measured_before_it_is_divided(api):
    assert api("/v1/search", {"queries": "a" + "," * 1000}).status == 200
    assert "1 to 10 queries" in api("/v1/search", {"queries": "a" + "," * 100_000}).message
