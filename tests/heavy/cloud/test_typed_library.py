"""The library as a type checker and a FastAPI host see it."""

import subprocess
import sys

import fastapi
from fastapi.testclient import TestClient

from outrider import Client, Page, SearchReply, Settings, Status
from tests.support.web import answers

PROGRAM = """
from outrider import Client, SyncClient

async def main(web: Client) -> str:
    await web.search("x", limt=3)
    await web.search("x", time_range="decade")
    SyncClient().fetch("x", format="pdf")
    return (await web.search("x", limit=3, time_range="week", include_domains=["a.example"])).results[0].url
"""


def test_mypy_refuses_a_wrong_option(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    command = [sys.executable, "-m", "mypy", "--strict", "program.py"]
    lines = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout.splitlines()
    assert [line.split(":")[1] for line in lines if ": error:" in line] == ["5", "6", "7"]


def test_replies_can_be_a_fastapi_routes_return_type(serve):
    settings = Settings.from_dict({"engines": {"searxng": {"url": serve(answers("https://a.example/")).url}}})
    app = fastapi.FastAPI()

    @app.get("/search")
    async def search(q: str) -> SearchReply:
        async with Client(settings) as web:
            return await web.search(q)

    @app.get("/others")
    async def others() -> Page | Status: ...

    with TestClient(app) as host:
        assert {"SearchReply", "Attempt", "Page", "Status"} <= host.get("/openapi.json").json()["components"][
            "schemas"
        ].keys()
        assert host.get("/search?q=heron").json()["results"][0]["url"] == "https://a.example/"
