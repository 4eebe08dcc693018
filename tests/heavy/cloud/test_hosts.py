"""The ASGI door under Google's and Azure's libraries, uvicorn and FastAPI, and the container's recipe."""

import asyncio
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import urllib.error
import urllib.request

import aiohttp
import pytest
import yaml

from tests.support import docs, needs
from tests.support.doors import BEARER, asgi_caller, running, until, wait_until
from tests.support.web import answers, free_port, hangs, replies

pytestmark = pytest.mark.timeout(600)

DOCKER = needs.ROOT / "deploy/docker"
AZURE_CALLS = """
import asyncio, json, sys
import azure.functions as func
from function_app import app

[function] = app.get_functions()
trigger = function.get_trigger().get_dict_repr()

async def call(method, target, headers, body=""):
    request = func.HttpRequest(method, "http://localhost" + target, headers=headers, body=body.encode())
    response = await function.get_user_function()(request, None)
    return response.status_code, response.get_body().decode()

async def main():
    first, *rest = json.loads(sys.argv[1])
    together = await asyncio.gather(*(call(*first) for _ in range(3)))
    return together + [await call(*each) for each in rest]

print(json.dumps([trigger["route"], trigger["authLevel"].value, asyncio.run(main())]))
"""


def call(url, body=None, headers=BEARER):
    request = urllib.request.Request(url, body and json.dumps(body).encode(), headers)
    try:
        response = urllib.request.urlopen(request, timeout=30)
    except urllib.error.HTTPError as error:
        response = error
    with response:
        return response.status, response.read().decode()


@pytest.fixture
def check(serve, upstream):
    site = serve(replies(body="<p>Words in a page", content_type="text/html"))
    long = serve(replies(body="a" * 200_000, content_type="text/plain"))
    receiver = serve(replies())

    def check(url):
        assert call(f"{url}/v1/search?q=a", headers={})[0] == 401
        assert "a.example" in call(f"{url}/v1/search", {"query": "a"})[1]
        assert "a.example" in call(f"{url}/search?q=b&format=json")[1]
        assert (
            "event: hit" in call(f"{url}/v1/search?q=c", headers={**BEARER, "Accept": "text/event-stream"})[1]
        )
        assert "Words in a page" in call(f"{url}/v1/fetch", {"url": site.url})[1]
        assert "Words in a page" in call(f"{url}/tavily/extract", {"urls": site.url})[1]
        assert (
            len(json.loads(call(f"{url}/v1/fetch", {"url": long.url, "max_chars": 200_000})[1])["content"])
            == 200_000
        )
        status, reply = call(f"{url}/v1/fetch", {"url": site.url, "callback_url": receiver.url})
        # A server answers at once, and a function only when it has delivered.
        assert status == 202 or json.loads(reply)["delivered"]
        assert b"Words in a page" in wait_until(lambda: receiver.seen)[0].body
        assert call(f"{url}/v1/search", {"query": "\ud800"})[0] == 400
        assert (len(upstream.seen), len({seen.peer for seen in upstream.seen})) == (3, 1)

    return check


def installed(folder, tmp_path):
    """An interpreter that has the folder's requirements and nothing else, as the platform would make."""
    python = tmp_path / "venv/bin/python"
    subprocess.run(["uv", "venv", "-q", "--python", sys.executable, tmp_path / "venv"], check=True)
    subprocess.run(
        ["uv", "pip", "install", "-q", "-p", python, "-r", folder / "requirements.txt"], check=True
    )
    return python


def test_google(build, tmp_path, variables, check):
    folder, port = build("google"), str(free_port())
    command = [installed(folder, tmp_path).with_name("functions-framework"), "--target", "outrider"]
    command += ["--host", "127.0.0.1", "--port", port]
    with running(command, tmp_path, variables, ready="", cwd=folder) as served:
        check(answering(f"http://127.0.0.1:{port}"))
    assert served.log.read_text().count('"route":"/v1/search"') == 4


def answering(url):
    def is_up():
        try:
            return call(f"{url}/healthz") == (200, "OK")
        except OSError:
            return False

    wait_until(is_up)
    return url


def test_azure(build, tmp_path, variables, upstream):
    folder = build("azure")
    calls = [
        ("GET", "/v1/search?q=a", BEARER),
        ("POST", "/v1/search", BEARER, '{"query": "b"}'),
        ("POST", "/v1/fetch", BEARER, json.dumps({"url": upstream.url})),
        ("GET", "/v1/search?q=a", {}),
    ]
    command = [installed(folder, tmp_path), "-c", AZURE_CALLS, json.dumps(calls)]
    output = subprocess.check_output(command, cwd=folder, env={**os.environ, **variables})
    route, level, answered = json.loads(output)
    assert (route.lstrip("/"), level) == ("{*route}", "anonymous")
    assert [status for status, _ in answered] == [200] * 5 + [401]
    assert all("a.example" in body for _, body in answered[:5])
    assert upstream.seen[0].peer == upstream.seen[1].peer
    assert json.loads((folder / "host.json").read_text())["extensions"]["http"]["routePrefix"] == ""


def uvicorn(tmp_path, variables):
    command = [sys.executable, "-W", "error::ResourceWarning", "-m", "uvicorn", "outrider.asgi:app"]
    return running([*command, "--port", "0", "--no-access-log"], tmp_path, variables)


def test_a_mounted_app_delivers_its_callback_though_the_host_is_stopped(tmp_path, variables, serve):
    (tmp_path / "host.py").write_text(docs.blocks_in("docs/http.md")[0])
    receiver, slow = serve(replies(204)), serve(answers("https://a.example/1", delay=1))
    command = [sys.executable, "-m", "uvicorn", "host:api", "--port", "0"]
    with running(command, tmp_path, variables | {"SEARXNG_URL": slow.url}, cwd=tmp_path) as served:
        assert call(f"{served.url}/web/v1/search", {"query": "a", "callback_url": receiver.url})[0] == 202
        assert not receiver.seen
    assert json.loads(receiver.seen[0].body)["results"]


def test_uvicorn(tmp_path, variables, check):
    with uvicorn(tmp_path, variables) as served:
        check(served.url)
    log = served.log.read_text()
    assert log.count('"route":"/v1/search"') == 4
    assert "shutdown complete" in log
    assert not re.search("Traceback|Unclosed|Warning", log)


async def test_a_caller_that_leaves_uvicorn_cancels_its_search(tmp_path, variables, serve):
    hung = serve(hangs)
    with uvicorn(tmp_path, variables | {"SEARXNG_URL": hung.url}) as served:
        async with aiohttp.ClientSession(headers=BEARER) as session:
            search = asyncio.ensure_future(session.get(f"{served.url}/v1/search?q=a&deadline_ms=60000"))
            await until(lambda: hung.seen)
            search.cancel()
            await until(lambda: '"status":499' in served.log.read_text())


async def test_mounted_in_fastapi_as_the_docs_say(upstream, monkeypatch):
    monkeypatch.setenv("SEARXNG_URL", upstream.url)
    monkeypatch.setenv("OUTRIDER_PUBLIC", "true")
    docs.run(docs.blocks_in("docs/http.md")[0], names := {})
    async with names["client"]:
        send = asgi_caller(names["api"])
        assert (await send("POST", "/web/v1/search", {}, b'{"query": "a"}')).json["results"]
        assert (await send("GET", "/web/?q=a")).json["results"]
        assert (await send("GET", "/web/openapi.json")).json["servers"] == [{"url": "/web"}]


def instructions(name):
    return re.findall(rf"^{name} (.*)", (DOCKER / "Dockerfile").read_text("utf-8"), re.MULTILINE)


def test_the_dockerfile_replayed(tmp_path, variables, check):
    source, venv, port = tmp_path / "src", tmp_path / "venv", str(free_port())
    source.mkdir()
    let_in = (needs.ROOT / ".dockerignore").read_text("utf-8").splitlines()
    for name in (name for line in instructions("COPY") if "--from" not in line for name in line.split()[:-1]):
        assert f"!{name}" in let_in
        (shutil.copytree if (needs.ROOT / name).is_dir() else shutil.copy)(needs.ROOT / name, source / name)
    [install] = [line for line in instructions("RUN") if line.startswith("uv ")]
    where = {"UV_PROJECT_ENVIRONMENT": str(venv), "UV_PYTHON": sys.executable}
    subprocess.run(shlex.split(install), cwd=source, env={**os.environ, **where}, check=True)
    shutil.rmtree(source)
    declared = dict(pair.split("=") for line in instructions("ENV") for pair in line.split())
    environment = declared | variables | {"PATH": f"{venv}/bin:{os.defpath}", "PORT": port}
    # Tests listen on loopback alone.
    command = json.loads(instructions("CMD")[0].replace("--host 0.0.0.0", "--host 127.0.0.1"))
    health = json.loads(instructions("HEALTHCHECK CMD")[0])
    with running(command, tmp_path, environment) as served:
        check(served.url)
        subprocess.run(health, env={**os.environ, **environment}, check=True)
    assert served.process.returncode == 0
    assert subprocess.run(health, env={**os.environ, **environment}, capture_output=True).returncode == 1
    assert int(instructions("USER")[-1]) > 0


def test_the_compose_file_names_what_exists_and_opens_nothing():
    ours, searxng = yaml.safe_load((DOCKER / "compose.yaml").read_text("utf-8"))["services"].values()
    assert (DOCKER / ours["build"]["context"] / ours["build"]["dockerfile"]).is_file()
    assert ours["environment"]["OUTRIDER_TOKEN"].startswith("${OUTRIDER_TOKEN:?")
    assert ours["ports"] == [f"127.0.0.1:8765:{instructions('EXPOSE')[0]}"]
    assert "ports" not in searxng
    settings = yaml.safe_load((DOCKER / searxng["volumes"][0].partition(":")[0]).read_text("utf-8"))
    assert "json" in settings["search"]["formats"]
