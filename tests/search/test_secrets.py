"""No secret of an engine's comes back, wherever it was set and however the engine spells it."""

import base64
import html
import json
import logging
from urllib.parse import quote, quote_plus

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from outrider import AllEnginesFailed, Settings
from outrider.engines import Response
from tests.support.virtual import World, ok


def basic(secret):
    return base64.b64encode(f"me:{secret}".encode()).decode()


PLACES = {
    "key": lambda secret: {"api_key": secret},
    "header": lambda secret: {"headers": {"X-Token": secret}},
    "bearer": lambda secret: {"headers": {"Authorization": f"Bearer {secret}"}},
    "basic": lambda secret: {"headers": {"Authorization": f"Basic {basic(secret)}"}},
    "cookie": lambda secret: {"headers": {"Cookie": f"session={secret}; theme=dark"}},
    "parameter": lambda secret: {"url": f"http://a.test/?token={quote(secret, safe='')}"},
    "password": lambda secret: {"url": f"http://me:{quote(secret, safe='')}@a.test"},
    "name": lambda secret: {"url": f"http://{quote(secret, safe='')}@a.test"},
    "proxy": lambda secret: {"proxy": f"http://me:{quote(secret, safe='')}@proxy.test:3128"},
}
SPELLINGS = [
    str,
    str.upper,
    quote,
    quote_plus,
    html.escape,
    lambda text: quote(quote(text, safe=""), safe=""),
    lambda text: text.replace("/", "\\/"),
    lambda text: "".join(f"%{ord(each):02x}" for each in text),
    lambda text: "".join(f"&#{ord(each)};" for each in text),
    lambda text: "".join(f"&#x{ord(each):X};" for each in text),
    lambda text: "".join(f"\\u{ord(each):04x}" for each in text),
]
SECRETS = st.text("abcXYZ019/+=&_-.~", min_size=6, max_size=14).map("k{}7".format)


def echoing(echo, code=200, *, escaped=False):
    link = f"https://example.org/?from={echo}"
    row = {"url": link, "title": f"heron <{echo}>", "content": f"You sent {echo}."}
    said = {"answers": [echo], "suggestions": [echo], "unresponsive_engines": [["x", echo]], "error": echo}
    body = json.dumps({"results": [row], **said})
    if escaped:
        body = body.replace(json.dumps(echo)[1:-1], "".join(f"\\u{ord(each):04x}" for each in echo))
    return 1, Response(code, {}, body.encode())


@settings(max_examples=150)
@given(SECRETS, st.sampled_from(list(PLACES)), st.sampled_from(SPELLINGS), st.booleans())
def test_no_spelling_of_any_secret_survives(secret, place, spell, escaped):
    steps = [echoing(spell(secret), code, escaped=escaped) for code in (200, 500)]

    async def scenario(web):
        reply = await web.search("heron")
        with pytest.raises(AllEnginesFailed) as failed:
            await web.search("heron")
        return reply, failed.value

    reply, error = World("a", {"a": steps}, engines={"a": PLACES[place](secret)}).run(scenario)
    [hit] = reply.results
    assert (hit.url, hit.snippet) == ("https://example.org/?from=redacted", "You sent redacted.")
    assert (reply.answer, reply.suggestions) == ("redacted", ["redacted"])
    assert reply.attempts[0].detail.endswith("without x (redacted)")
    assert error.attempts[0].detail == "HTTP 500: [redacted]"


@pytest.mark.parametrize("echo", ["me:heron", basic("heron").rstrip("=")])
def test_a_login_goes_although_its_password_is_a_word(echo):
    [hit] = World("a", {"a": echoing(echo)}, engines={"a": PLACES["password"]("heron")}).search().results
    assert (hit.title.split()[0], hit.snippet) == ("heron", "You sent redacted.")


def test_settings_that_are_no_secret_spoil_no_result():
    table = {"url": "http://a.test/?language=en-GB&x=1", "headers": {"Referer": "https://example.org/"}}
    link = "https://example.org/en-GB/1"
    assert World("a", {"a": ok(1, link)}, engines={"a": table}).search().results[0].url == link


@pytest.mark.parametrize(
    ("name", "value", "stays"),
    [
        ("Sec-Fetch-Site", "same-origin", True),
        ("Cache-Control", "no-cache", True),
        ("region", "us-east-1", True),
        ("X-Api-Version", "2026-01-01", True),
        ("X-Gate", "open-sesame", False),
    ],
)
def test_only_a_name_that_is_known_to_be_harmless_keeps_its_value_in_results(name, value, stays):
    link = f"https://example.org/{value}"
    for table in {"headers": {name: value}}, {"url": f"http://a.test/?{name}={value}"}:
        assert (World("a", {"a": ok(1, link)}, engines={"a": table}).search().results[0].url == link) is stays


def test_a_parser_that_trips_logs_no_secret(caplog):
    caplog.set_level(logging.DEBUG, "outrider")
    step = 1, Response(200, {}, orjson.dumps({"error": "sk-SECRET-1"}))
    with pytest.raises(AllEnginesFailed) as failed:
        World("wikipedia", {"wikipedia": step}, engines={"wikipedia": {"api_key": "sk-SECRET-1"}}).search()
    assert "SECRET" not in caplog.text + str(failed.value)


def test_no_address_with_a_login_is_in_a_repr():
    address = "https://me:SECRET@example.org"
    tables = {"runner": {"release_url": address}, "engines": {"searxng": {"url": address, "proxy": address}}}
    assert "SECRET" not in repr(Settings.from_dict(tables))
