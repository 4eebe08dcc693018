import base64
import hmac
import time

import pytest

from outrider.api import signatures
from outrider.api.handler import Handler
from outrider.console import Console
from tests.support.doors import BEARER, TOKEN, client_of, request

KEY = bytes(range(32))
SECRET = "whsec_" + base64.b64encode(KEY).decode()
BODY = '{"query":"café"}'.encode()
LOCAL = {"Host": "127.0.0.1:8765"}


def basic(login):
    return {"Authorization": "Basic " + base64.b64encode(login.encode()).decode()}


def standard(body, *, key=KEY, age=0):
    moment = str(int(time.time()) - age)
    digest = hmac.digest(key, f"msg_1.{moment}.".encode() + body, "sha256")
    signature = "v1," + base64.b64encode(digest).decode()
    return {"webhook-id": "msg_1", "webhook-timestamp": moment, "webhook-signature": signature}


def github(body, secret=SECRET):
    return {"X-Hub-Signature-256": "sha256=" + hmac.digest(secret.encode(), body, "sha256").hex()}


def test_the_ways_to_show_a_token(api):
    for headers in (
        {"Authorization": f"bearer  {TOKEN} "},
        {"X-API-Key": TOKEN},
        basic(f"anyone:{TOKEN}"),
        {"Authorization": "Bearer a-platform's-own", "X-API-Key": TOKEN},
    ):
        assert api("/v1/status", headers=headers).status == 200


def test_a_stranger_learns_nothing(api, upstream):
    wrong = [{}, {"X-API-Key": ""}, {"X-API-Key": TOKEN[:-1]}, {"X-API-Key": "é"}, basic(TOKEN)]
    wrong += [{"Authorization": value} for value in ("Bearer", "Basic é", "Basic a", TOKEN)]
    targets = ["/v1/search?q=a", "/v1/search?nonsense", "/v1/status", "/metrics", "/config", "/", "/absent"]
    replies = [api(target, headers=headers) for target in targets for headers in wrong]
    assert {(reply.status, reply.headers["www-authenticate"]) for reply in replies} == {(401, "Bearer")}
    assert len({reply.body for reply in replies}) == 1
    assert not upstream.seen


def test_public_opens_a_server_only_if_it_has_no_token(enter):
    assert enter(public=True)("/v1/search?q=a", headers={}).status == 401
    assert enter(public=True, token="")("/v1/search?q=a", headers={}).status == 200


def test_signatures_match_known_vectors(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1_800_000_000)
    headers = {"webhook-id": "msg_1", "webhook-timestamp": "1800000000"}
    headers["webhook-signature"] = "v1,b2xk v1,s2P6QbvOP7xq3ptCI/9sBPtnw6uett0agYAaEiGEYJA="
    assert signatures.is_signed(request("/", headers, "POST", BODY), SECRET)
    digest = "daaf85d1fe0551b1e28d795b70fe3806d0e34ab4de7eda7f1894ee9dd58b78a5"
    hub = {"X-Hub-Signature-256": f"sha256={digest}"}
    assert signatures.is_signed(request("/", hub, "POST", BODY), "test-secret")


def test_a_signed_body_is_the_whole_request(enter, name):
    door = enter(name, token="", webhook_secret=SECRET)
    enveloped = b'{"type": "search.requested", "data": %s}' % BODY
    for sign, body in ((standard, BODY), (github, BODY), (standard, enveloped)):
        reply = door("/v1/search?limit=1&q=unsigned", body, headers=sign(body))
        assert (reply.json["query"], len(reply.json["results"])) == ("café", 2)


def test_bad_signatures_are_401(enter, upstream):
    api = enter(token="", webhook_secret=SECRET)
    for headers in (
        {},
        standard(b"{}"),
        github(b"{}"),
        standard(BODY, key=b"another"),
        standard(BODY) | {"webhook-id": "msg_2"},
        standard(BODY) | {"webhook-signature": "v1,é"},
        standard(BODY) | {"webhook-timestamp": "9" * 5000},
        {"X-Hub-Signature-256": "sha256=é"},
    ):
        assert api("/v1/search", BODY, headers=headers).error == (401, "unauthorized")
    for age in (400, -400):
        assert "within 300 s" in api("/v1/search", BODY, headers=standard(BODY, age=age)).message
    assert api("/v1/status", headers=github(b"")).status == 401
    assert not upstream.seen


@pytest.mark.parametrize("secret", ["whsec_", "!!!", "not base64"])
def test_a_secret_that_is_not_base64_never_becomes_an_empty_key(secret):
    assert not signatures.is_signed(request("/", standard(BODY, key=b""), "POST", BODY), secret)
    assert signatures.is_signed(request("/", standard(BODY, key=secret.encode()), "POST", BODY), secret)


@pytest.fixture
async def local(upstream, tmp_path):
    """`await local(target, headers, **settings)` is the status under `outrider serve` on loopback."""

    async def call(target, headers=(), method="GET", body=b"", **settings):
        async with client_of(upstream, **settings) as client:
            handler = Handler(client, loopback=True, console=Console(client, tmp_path / "config.toml"))
            return await handler(request(target, {**LOCAL, **dict(headers)}, method, body))

    return call


FOREIGN = [
    {"Host": "rebound.example:8765"},
    {"Host": "127.0.0.1.example"},
    {"Host": "localhost:80@rebound.example"},
    {"Host": ""},
    {"Host": "[::ffff:7f00:1]:8765"},
    {"X-Forwarded-For": "203.0.113.9"},
    {"Origin": "https://other.example"},
    {"Origin": "http://127.0.0.1:3000"},
    {"Origin": "null"},
    {"Sec-Fetch-Site": "cross-site"},
    {"Sec-Fetch-Site": "same-site"},
]
LINK = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate", "Sec-Fetch-Dest": "document"}


async def test_loopback_serves_this_machine_without_a_token(local):
    for headers in (
        {},
        {"Host": "LOCALHOST"},
        {"Host": "[::1]:8765"},
        {"Sec-Fetch-Site": "none"},
        {"Origin": "http://127.0.0.1:8765", "Sec-Fetch-Site": "same-origin"},
    ):
        for target in ("/v1/search?q=a", "/v1/config", "/"):
            assert (await local(target, headers)).status == 200


async def test_loopback_refuses_other_names_and_other_sites(local, upstream):
    for headers in FOREIGN:
        for target in ("/v1/search?q=a", "/?q=a", "/mcp", "/v1/config", "/", "/healthz"):
            assert (await local(target, headers)).status == 403, (target, headers)
    assert not upstream.seen


async def test_a_link_opens_the_console_but_runs_nothing(local):
    page = await local("/", LINK)
    assert (page.status, page.headers["content-type"][:9]) == (200, "text/html")
    assert (await local("/", LINK | {"Sec-Fetch-Dest": "iframe"})).status == 403
    assert (await local("/?q=a", LINK)).status == 403
    assert (await local("/v1/config", LINK)).status == 403


@pytest.mark.parametrize("settings", [{"token": TOKEN}, {"public": True}])
async def test_a_proxy_may_reach_the_api_but_never_the_console(local, settings):
    for headers in FOREIGN:
        assert (await local("/v1/status", BEARER | headers, **settings)).status == 200
        assert (await local("/v1/config", BEARER | headers, **settings)).status == 403
        assert b"<html" not in (await local("/", BEARER | headers, **settings)).body
    assert (await local("/v1/config", BEARER, **settings)).status == 200


async def test_no_reply_is_sniffed_and_no_data_is_cached(local):
    for target, caching in (("/", "no-cache"), ("/v1/config", "no-store"), ("/?q=a", "no-store")):
        headers = (await local(target)).headers
        assert (headers["x-content-type-options"], headers["cache-control"]) == ("nosniff", caching)


async def test_the_console_page_needs_no_token_but_its_routes_do(local):
    assert (await local("/", token=TOKEN)).status == 200
    assert (await local("/?q=a", token=TOKEN)).status == 401
    assert (await local("/v1/config", token=TOKEN)).status == 401


@pytest.mark.parametrize("token", [TOKEN, ""])
async def test_a_signature_does_not_open_the_console(local, token):
    reply = await local("/v1/test", standard(BODY), "POST", BODY, webhook_secret=SECRET, token=token)
    assert reply.status == (401 if token else 403)


async def test_a_new_token_holds_from_the_next_request(upstream):
    async with client_of(upstream, token=TOKEN) as client:
        handler = Handler(client)
        assert (await handler(request("/v1/status", BEARER))).status == 200
        client.reconfigure(client_of(upstream, token="another").settings)
        assert (await handler(request("/v1/status", BEARER))).status == 401
