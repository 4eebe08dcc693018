"""Other people's clients, unchanged, against `outrider serve`."""

import base64
import json
import os
import subprocess
import sys
import warnings
from datetime import UTC, datetime

import aiohttp
import pytest
from standardwebhooks import Webhook

from tests.support.doors import BEARER, TOKEN, outrider_serve
from tests.support.web import answers, replies

with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    from langchain_community.utilities import SearxSearchWrapper

SECRET = "whsec_" + base64.b64encode(bytes(range(32))).decode()
# Whatever address is made up becomes a path on our own site, so that no fetch is aimed anywhere else.
HOOKS = """
import re
from urllib.parse import quote
import schemathesis

def ours(value):
    if isinstance(value, list):
        return [ours(item) for item in value]
    return "{site}/" + quote(str(value)[:200], errors="replace")

@schemathesis.hook
def before_call(context, case, kwargs):
    for part in (case.query, case.body):
        for name in part if isinstance(part, dict) else ():
            if re.fullmatch(r"\\W*(urls?|callback.?url)\\W*", str(name), re.IGNORECASE):
                part[name] = ours(part[name])
"""


@pytest.fixture
def variables(serve):
    """The instance is down, so only the fallback can answer."""
    return {
        "SEARXNG_URL": serve(replies(500)).url,
        "OUTRIDER_PLAN": "searxng,tavily",
        "OUTRIDER_ENGINES__TAVILY__URL": serve(answers("https://a.example/1", "https://b.example/2")).url,
    }


@pytest.mark.parametrize("token", ["", TOKEN])
async def test_langchain(tmp_path, variables, token):
    with outrider_serve(tmp_path, **variables, OUTRIDER_TOKEN=token) as served:
        host = served.url.replace("//", f"//x:{token}@") + "/search" if token else served.url
        searx = SearxSearchWrapper(searx_host=host, engines=["google", "bing"], categories=["general"])
        assert searx.run("tea") == "About https://a.example/1 tea\n\nAbout https://b.example/2 tea"
        expected = {
            "title": "Title of https://a.example/1", "link": "https://a.example/1",
            "snippet": "About https://a.example/1 tea", "engines": ["tavily"], "category": "general",
        }  # fmt: skip
        assert searx.results("tea", 1) == [expected]
        assert await searx.aresults("tea", 1) == [expected]


async def test_standardwebhooks_as_the_signer(tmp_path, variables):
    body = json.dumps({"type": "search.requested", "data": {"query": "café"}}, ensure_ascii=False)
    now = datetime.now(UTC)
    headers = {"webhook-id": "msg_1", "webhook-timestamp": str(int(now.timestamp()))}
    headers["webhook-signature"] = Webhook(SECRET).sign("msg_1", now, body)
    with outrider_serve(tmp_path, **variables, OUTRIDER_WEBHOOK_SECRET=SECRET) as served:
        async with aiohttp.ClientSession(served.url, headers=headers) as session:
            async with session.post("/v1/search", data=body) as response:
                assert (await response.json())["query"] == "café"
            async with session.post("/v1/search", data=body + " ") as response:
                assert response.status == 401


async def test_standardwebhooks_verifies_a_callback_that_sigterm_does_not_lose(tmp_path, variables, serve):
    receiver = serve(replies(204))
    slow = {"OUTRIDER_ENGINES__TAVILY__URL": serve(answers("https://a.example/1", delay=0.5)).url}
    settings = {
        "OUTRIDER_TOKEN": TOKEN,
        "OUTRIDER_WEBHOOK_SECRET": SECRET,
        "OUTRIDER_FETCH__ALLOW": "127.0.0.1",
    }
    asked = {"query": "café", "reference": "row 7", "callback_url": receiver.url}
    with outrider_serve(tmp_path, **variables | slow | settings) as served:
        async with aiohttp.request("POST", f"{served.url}/v1/search", json=asked, headers=BEARER) as response:
            assert (response.status, receiver.seen) == (202, [])
    [seen] = receiver.seen
    reply = Webhook(SECRET).verify(seen.body, dict(seen.headers))
    assert (reply["query"], reply["reference"], len(reply["results"])) == ("café", "row 7", 1)
    assert served.process.returncode == 0


@pytest.mark.timeout(600)
def test_schemathesis_finds_no_fault_and_no_departure_from_the_document(tmp_path, serve):
    site = serve(replies(body="<title>Tea</title><p>Words in a page", content_type="text/html"))
    hooks = tmp_path / "hooks.py"
    hooks.write_text(HOOKS.format(site=site.url))
    settings = {
        "SEARXNG_URL": serve(answers(f"{site.url}/1", f"{site.url}/2")).url,
        "OUTRIDER_FETCH__ALLOW": "127.0.0.1",
        "OUTRIDER_TOKEN": TOKEN,
    }
    with outrider_serve(tmp_path, **settings) as served:
        command = [
            *(sys.executable, "-m", "schemathesis.cli", "run", f"{served.url}/openapi.json"),
            *("--header", f"Authorization: Bearer {TOKEN}", "--phases", "coverage,fuzzing"),
            *("--seed", "1", "--max-examples", "30", "--generation-database", "none", "--no-color"),
            *("--checks", "status_code_conformance,content_type_conformance,response_schema_conformance"),
        ]
        environment = {**os.environ, "SCHEMATHESIS_HOOKS": str(hooks)}
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    lines = [json.loads(line) for line in served.log.read_text().splitlines()[1:]]
    seen = {(line.get("route"), line.get("status")) for line in lines}
    assert not [line for line in lines if "fault" in line or line["status"] == 500]
    assert ("callback", 200) in seen
    assert seen >= {
        (route, status) for route in ("/v1/search", "/v1/fetch", "/search") for status in (200, 400)
    }
