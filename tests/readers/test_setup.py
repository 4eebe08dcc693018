"""Settings, plug-ins, the status, and site readers inside a search."""

import os
import subprocess
import sys
import tomllib

import orjson
import pytest
from click.testing import CliRunner

from outrider import InvalidSettings, Settings
from outrider.cli import main
from tests.support import site_replies as replies
from tests.support.docs import blocks_in
from tests.support.known_sites import PLAIN_PAGE, html, json, text
from tests.support.site_replies import (
    API,
    EFETCH,
    REPO,
    WALL,
    comment,
    issue_page,
    paged,
    stack_routes,
    story,
)
from tests.support.web import answers


def install(folder, source):
    (folder / "acme_notes.py").write_text(source, encoding="utf-8")
    [declared] = blocks_in("docs/writing-a-reader.md", "toml")
    [(group, entries)] = tomllib.loads(declared)["project"]["entry-points"].items()
    (about := folder / "acme_notes-1.0.dist-info").mkdir()
    (about / "METADATA").write_text("Metadata-Version: 2.1\nName: acme-notes\nVersion: 1.0\n")
    (about / "entry_points.txt").write_text(f"[{group}]\nacme = {entries['acme']}\n")


def test_the_manuals_example_runs_through_its_entry_point(sites, tmp_path):
    install(tmp_path, blocks_in("docs/writing-a-reader.md")[0])
    sites.routes["api.example.com/v1/notes/3"] = json(
        {"text": "Seas rise.", "title": "Tides", "owner": "user1"}
    )
    variables = {
        "PYTHONPATH": os.pathsep.join([os.environ["PYTHONPATH"], str(tmp_path)]),
        "OUTRIDER_SITES__ACME__TOKEN": "a-token",
    }
    command = [sys.executable, "-m", "outrider", "fetch", "https://notes.example.com/n/3", "--json"]
    ran = subprocess.run(
        command, env=os.environ | sites.variables | variables, capture_output=True, check=True
    )
    page = orjson.loads(ran.stdout)
    assert (page["reader"], page["title"], page["content"]) == ("acme", "Tides", "Seas rise.")
    assert sites.seen[0].headers["Authorization"] == "Bearer a-token"


@pytest.mark.parametrize(
    "source",
    ["import nothing_like_it", blocks_in("docs/writing-a-reader.md")[0].replace("url.parent", "url.mistake")],
    ids=["at import", "in takes"],
)
async def test_a_broken_plug_in_stops_no_fetch(sites, tmp_path, monkeypatch, caplog, source):
    install(tmp_path, source)
    monkeypatch.syspath_prepend(tmp_path)
    sites.otherwise = html(PLAIN_PAGE)
    try:
        assert story(await sites.read("https://notes.example.com/n/3")) == [("direct", "ok")]
    finally:
        sys.modules.pop("acme_notes", None)
    assert "acme" in caplog.text


@pytest.mark.parametrize(("count", "reader"), [(40, "acme"), (41, "direct")])
async def test_a_reader_may_make_forty_requests(sites, tmp_path, monkeypatch, count, reader):
    source = blocks_in("docs/writing-a-reader.md")[0]
    install(tmp_path, source.replace("reply = yield", f"for _ in range({count}): reply = yield"))
    monkeypatch.syspath_prepend(tmp_path)
    sites.routes["api.example.com/v1/notes/3"] = json({"text": "Seas rise.", "title": "Tides", "owner": "a"})
    sites.otherwise = html(PLAIN_PAGE)
    try:
        assert (await sites.read("https://notes.example.com/n/3")).reader == reader
    finally:
        sys.modules.pop("acme_notes", None)
    assert len(sites.asked("api.")) == 40


def test_a_token_may_be_among_the_secrets_and_a_mistyped_name_is_refused(tmp_path):
    (tmp_path / "config.toml").write_text("[sites.GitHub]\nenabled = false\n")
    (tmp_path / "secrets.toml").write_text('[sites.github]\ntoken = "a-token"\n')
    site = Settings.load(tmp_path / "config.toml").site("github")
    assert (site.enabled, site.token) == (False, "a-token")
    with pytest.raises(InvalidSettings, match=r"sites\.githb is not a site reader.*github"):
        Settings.from_dict({"sites": {"githb": {"token": "x"}}})
    with pytest.raises(InvalidSettings, match=r"sites\.github\.token") as refusal:
        Settings.from_dict({"sites": {"github": {"token": "two\r\nSECRET"}}})
    assert "SECRET" not in str(refusal.value)


async def test_a_rest_outlasts_a_change_of_other_settings(sites):
    sites.otherwise = text("", 429, **{"Retry-After": "600"})
    async with sites.client() as client:
        await client.fetch(f"https://{REPO}/releases")
        client.reconfigure(Settings.from_dict({"fetch": sites.fetch, "limit": 3}))
        await client.fetch(f"https://{REPO}/releases")
    assert len(sites.asked("api.")) == 1


def test_the_status_shows_each_reader_and_live_tries_it(sites, serve):
    sites.routes |= {
        "api.github.com/repos/cli/cli/releases/latest": json(replies.release()),
        EFETCH: text("", 429, **{"Retry-After": "600"}),
        **stack_routes(11227809),
    }
    variables = {
        "SEARXNG_URL": serve(answers("https://example.com/")).url,
        "OUTRIDER_SITES__GDOCS__ENABLED": "0",
    }

    def status(*options, exit_code=0):
        result = CliRunner(env=sites.variables | variables).invoke(main, ["status", *options])
        assert result.exit_code == exit_code
        return [line.split() for line in result.stdout.splitlines()]

    assert [(row[0], row[3]) for row in status("--live", exit_code=1)[-3:]] == [
        *(("github", "ok"), ("stackexchange", "ok"), ("ncbi", "rate_limited")),
    ]
    asked, rows = len(sites.seen), [row[:2] for row in status()]
    assert all(row in rows for row in (["github", "ready"], ["ncbi", "resting"], ["gdocs", "off"]))
    assert len(sites.seen) == asked
    variables["OUTRIDER_SITES__NCBI__ENABLED"] = "0"
    status("--live", exit_code=0)


@pytest.mark.parametrize(("site", "calls"), [("short issues", 0), ("long issues", 10), ("questions", 20)])
async def test_a_search_reads_ten_hits_within_its_deadline(sites, serve, site, calls):
    sites.otherwise, sites.delay, urls = WALL, 0.05, []
    for number in range(1, 11):
        urls.append(
            f"https://stackoverflow.com/q/{number}"
            if site == "questions"
            else f"https://{REPO}/issues/{number}"
        )
        sites.routes |= stack_routes(number) | {
            f"{REPO}/issues/{number}": issue_page([1], 1 if site == "short issues" else 40, number=number),
            f"{API}/issues/{number}/comments": paged([comment(each) for each in range(1, 41)]),
        }
    async with sites.client(engines={"searxng": {"url": serve(answers(*urls)).url}}) as client:
        reply = await client.search("nests fall in wind", content=10, deadline_ms=15_000)
    assert ["They fall in wind" in (hit.content or "") for hit in reply.results] == [True] * 10
    assert len(sites.asked("api.")) == calls


def test_an_ordinary_fetch_imports_no_site(sites):
    sites.otherwise = html(PLAIN_PAGE)
    code = "import sys, outrider; outrider.fetch_sync('https://example.com/'); print(*sys.modules)"
    ran = subprocess.run(
        [sys.executable, "-c", code], env=os.environ | sites.variables, capture_output=True, text=True
    )
    loaded = {name.removeprefix("outrider.fetch.readers.") for name in ran.stdout.split()}
    assert "direct" in loaded
    assert not [name for name in ran.stdout.split() if name.startswith("outrider.fetch.readers.site")]
    assert "importlib.metadata" not in loaded
