"""A map over HTTP, on Lambda and from the command, and in other services' dialects."""

import contextlib
import json
import os
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

from outrider.cli import main
from tests.support.doors import DOORS, TOKEN, cold_lambda, open_door
from tests.support.sites import Site, asked, page, sitemap

TABLE = {
    "/": page(
        "Otters", links={"/docs/": "Docs", "/blog/": "Blog", "/find?q=1": "Find", "https://b.example/": "B"}
    ),
    "/docs/": page("Docs", links={"diet": "Diet", "holts": "Holts"}),
    "/docs/diet": page("Diet", "Otters eat eels."),
    "/docs/holts": page("Holts", "Otters sleep in river banks."),
    "/blog/": page("Blog"),
    "/find?q=1": page("Find"),
    "/find": page("Find"),
    "/listed": page("Listed"),
    "/sitemap.xml": sitemap(["/listed"]),
}
EVERY = {"/", "/docs/", "/blog/", "/find?q=1", "/listed", "/docs/diet", "/docs/holts"}


@pytest.fixture
def site(serve, monkeypatch):
    monkeypatch.setenv("OUTRIDER_TOKEN", TOKEN)
    monkeypatch.setenv("OUTRIDER_FETCH__ALLOW", "127.0.0.1")
    return serve(Site(dict(TABLE)))


@pytest.fixture
def api(site):
    with open_door("asgi") as door:
        yield door


def paths(urls, site):
    return {url.removeprefix(site.url) for url in urls}


@pytest.mark.parametrize("name", DOORS)
def test_every_door(site, name):
    with open_door(name) as door:
        reply = door("/v1/map", {"url": site.url, "query": "diet", "limit": 1, "reference": 7}).json
        assert reply["links"] == [{"url": f"{site.url}/docs/diet", "title": "Diet"}]
        assert (reply["truncated"], reply["reference"]) == (True, 7)
        assert paths((link["url"] for link in door(f"/v1/map?url={site.url}").json["links"]), site) == EVERY
        assert door("/v1/map", {"url": site.url, "scope": 1}).error == (400, "invalid_request")


def test_a_direct_invoke(site):
    with cold_lambda() as handler:
        assert handler({"map": site.url, "query": "holts"})["links"][0]["title"] == "Holts"


def test_the_command(site):
    result = CliRunner().invoke(main, ["map", site.url, "--query", "diet", "--limit", "1"])
    assert result.stdout == f"{site.url}/docs/diet\tDiet\n"
    assert "1 page in" in result.stderr
    assert len(json.loads(CliRunner().invoke(main, ["map", site.url, "--json"]).stdout)["links"]) == len(
        EVERY
    )
    assert CliRunner().invoke(main, ["map", site.url, "--limit", "0"]).exit_code == 2


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
@pytest.mark.parametrize(
    "words", [["map"], ["fetch", "--query", "eels", "--follow", "5"]], ids=lambda w: w[0]
)
def test_a_terminal_shows_the_pages_as_they_are_read(site, words):
    screen, terminal = os.openpty()
    command, shown = [sys.executable, "-m", "outrider", *words, site.url], b""
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=terminal, env=os.environ | {"TERM": "xterm"}
    ) as run:
        os.close(terminal)
        with contextlib.suppress(OSError), open(screen, "rb", buffering=0) as stream:
            while more := stream.read(4096):
                shown += more
        assert b"Page " not in run.stdout.read()
    assert run.returncode == 0
    assert re.search(rb"Page \d: 127\.0\.0\.1:\d+/", shown)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, EVERY),
        ({"max_depth": 1}, {"/", "/docs/", "/blog/", "/find?q=1"}),
        ({"max_depth": 2, "max_breadth": 1}, {"/", "/docs/", "/docs/diet"}),
        ({"max_depth": 1, "max_breadth": 1, "select_paths": ["^/blog"]}, {"/blog/"}),
        ({"select_paths": ["/docs/.+"]}, {"/docs/diet", "/docs/holts"}),
        ({"select_paths": "/docs/.+", "exclude_paths": ["diet"]}, {"/docs/holts"}),
        ({"select_domains": [r"^127\.0\.0\.1$"]}, EVERY),
        ({"select_domains": [r"^docs\."]}, set()),
        ({"exclude_domains": ["^127"]}, set()),
        ({"select_paths": ["^/(?!docs|find)."]}, {"/blog/", "/listed"}),
        ({"instructions": "holts", "limit": 1}, {"/docs/holts"}),
        ({"select_paths": ["^(/?[a-z]*)*$!"]}, set()),
    ],
)
def test_tavilys_map_applies_each_filter(api, site, fields, expected):
    assert paths(api("/tavily/map", {"url": site.url, **fields}).json["results"], site) == expected


@pytest.mark.parametrize(
    "fields",
    [
        {"select_paths": ["(?R)"]},
        {"select_paths": ["(" * 18 + "a+" + ")+" * 18]},
        {"exclude_paths": ["("]},
        {"select_domains": ["(a{999}){999}"]},
        {"select_paths": [5]},
        {"categories": ["Blog"]},
        {"max_depth": "deep"},
    ],
)
def test_tavilys_map_refuses_what_it_cannot_apply(api, site, fields):
    reply = api("/tavily/map", {"url": site.url, **fields})
    assert reply.status == 400
    assert next(iter(fields)) in reply.json["detail"]["error"]
    assert not site.seen


def test_a_slow_pattern_is_refused_once_it_has_had_its_time(api, serve):
    server = serve(Site({"/": page("Otters", links={f"/{'a' * 200}1": "A"})}))
    reply = api("/tavily/map", {"url": server.url, "exclude_paths": ["^/(a|aa)+$"]})
    assert reply.status == 400
    assert "exclude_paths takes too long" in reply.json["detail"]["error"]


def test_tavilys_crawl_reads_each_page_once_and_never_an_excluded_one(api, site):
    reply = api(
        "/tavily/crawl", {"url": site.url, "select_paths": ["^/docs/."], "exclude_paths": ["^/blog"]}
    ).json
    assert {row["url"]: row["raw_content"].splitlines()[-1] for row in reply["results"]} == {
        f"{site.url}/docs/diet": "Otters eat eels.",
        f"{site.url}/docs/holts": "Otters sleep in river banks.",
    }
    assert "/blog/" not in asked(site)
    assert len(set(asked(site))) == len(site.seen)


def test_tavilys_crawl_takes_auto_for_its_chunks_as_extract_does(api, site):
    reply = api("/tavily/crawl", {"url": site.url, "instructions": "otters eat", "chunks_per_source": "auto"})
    assert any("Otters eat eels." in row["raw_content"] for row in reply.json["results"])


@pytest.mark.parametrize("chunks", [1, 2])
def test_tavilys_crawl_gives_no_more_chunks_than_were_asked_for(api, serve, chunks):
    filler = "<h2>Weather</h2>" + "<p>It rained on the hills for most of that week.</p>" * 40
    text = filler.join(f"<h2>River {n}</h2><p>Otters eat eels in river {n}.</p>" for n in range(4))
    server = serve(Site({"/": page("Otters", text)}))
    fields = {"url": server.url, "instructions": "otters eat eels", "chunks_per_source": chunks}
    [row] = api("/tavily/crawl", fields).json["results"]
    assert [part.count("eat eels") for part in row["raw_content"].split(" [...] ")] == [1] * chunks


def test_tavilys_crawl_names_the_pages_that_failed(api, serve):
    server = serve(Site({"/": page("Otters", links={"/a": "A"})}))
    reply = api("/tavily/crawl", {"url": server.url, "max_depth": 1, "format": "text"}).json
    assert [row["url"] for row in reply["results"]] == [f"{server.url}/"]
    assert reply["failed_results"] == [{"url": f"{server.url}/a", "error": "the site answered HTTP 404"}]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, EVERY - {"/find?q=1"} | {"/find"}),
        ({"ignoreQueryParameters": False, "sitemap": "skip"}, EVERY - {"/listed"}),
        ({"sitemap": "only"}, {"/", "/listed"}),
        ({"search": "diet", "limit": 1}, {"/docs/diet"}),
    ],
)
def test_firecrawls_map(api, site, fields, expected):
    reply = api("/firecrawl/v2/map", {"url": site.url, **fields}).json
    assert reply["success"]
    assert paths((link["url"] for link in reply["links"]), site) == expected


def test_firecrawls_links_and_its_jobs(api, site):
    data = api("/v2/scrape", {"url": site.url, "formats": ["links", "markdown"]}).json["data"]
    assert paths(data["links"], site) == {"/docs/", "/blog/", "/find?q=1", "https://b.example/"}
    assert data["markdown"].startswith("# Otters")
    for path in "/v2/crawl", "/firecrawl/v2/crawl", "/v2/batch/scrape":
        reply = api(path, {"url": site.url})
        assert (reply.status, reply.json["success"]) == (400, False)
        assert "call map" in reply.json["error"]


@pytest.mark.parametrize("table", [{"/robots.txt": 503}, {"/a": 429}])
def test_tavilys_crawl_gives_what_was_read_before_the_site_refused(api, serve, table):
    server = serve(Site({"/": page("Otters", links={"/a": "A"}), **table}))
    reply = api("/tavily/crawl", {"url": server.url}).json
    assert [row["url"] for row in reply["results"]] == [f"{server.url}/"]
    assert "ended early" in reply["warning"]


@pytest.mark.parametrize("path", ["/tavily/map", "/tavily/crawl"])
def test_tavily_is_told_that_other_sites_are_left_out(api, site, path):
    assert "starting host" in api(path, {"url": site.url, "allow_external": True}).json["warning"]
    assert "warning" not in api(path, {"url": site.url, "allow_external": False}).json
