"""The two pages on engines say what the code does."""

import json
import os
import re
import shlex
import subprocess
import sys
import tomllib

import pytest
from aiohttp import web

from outrider.engines import BUILT_IN, Engine, load
from outrider.model.search_request import SearchRequest
from outrider.settings.plan import KEYLESS
from tests.support.needs import ROOT

ENGINES = (ROOT / "docs/engines.md").read_text(encoding="utf-8")
WRITING = (ROOT / "docs/writing-an-engine.md").read_text(encoding="utf-8")


def table(page, first_heading):
    """Its rows by their first cell."""
    text = re.search(rf"^\| {first_heading} \|.*?(?=\n\n)", page, re.MULTILINE | re.DOTALL)[0]
    headings, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in text.splitlines())
    return {row[0].strip("`"): dict(zip(headings, row, strict=True)) for row in rows}


def block(language):
    return re.search(rf"```{language}\n(.*?)```", WRITING, re.DOTALL)[1]


def test_every_engine_is_listed_and_so_is_the_default_plan():
    assert list(table(ENGINES, "Engine")) == list(BUILT_IN)
    assert f"`{KEYLESS}`" in ENGINES


def test_every_reader_is_listed():
    assert list(table(ENGINES, "Reader")) == [name for name, each in BUILT_IN.items() if each.reads_pages]


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_row_agrees_with_the_declarations(name):
    row, listing, engine = (
        table(ENGINES, "Engine")[name],
        BUILT_IN[name],
        load(name)(name, "http://localhost"),
    )
    variable = next((f"`{each}`" for each in listing.key_variables + listing.url_variables), "none")
    optional = ", optional" if listing.key_variables and not engine.needs_key else ""
    assert row["Key or address"] == variable + optional
    assert (row["Cost"] == "free") == (not engine.metered)
    marked = {each if each in engine.able else rf"{each}\*" for each in engine.abilities}
    assert set(filter(None, row["Abilities"].split(", "))) == marked
    categories = [
        rf"{each}\*" if engine.refusal(SearchRequest(query="tides", categories=(each,))) else each
        for each in sorted(engine.categories or ())
    ]
    assert row["Categories"] == ("any" if engine.categories is None else ", ".join(categories))
    assert row["Longest query"] == f"{engine.max_query_chars:,}"
    assert row["Most results"] == str(engine.max_results or "one page")


def test_every_declaration_is_explained():
    declared = {name for name, kind in Engine.__annotations__.items() if kind.startswith("ClassVar")}
    assert set(table(WRITING, "Attribute")) == declared


def test_the_example_runs_through_its_entry_point(tmp_path, serve):
    (tmp_path / "acme_search.py").write_text(block("py"), encoding="utf-8")
    [(group, entries)] = tomllib.loads(block("toml"))["project"]["entry-points"].items()
    installed = tmp_path / "acme_search-1.0.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Metadata-Version: 2.1\nName: acme-search\nVersion: 1.0\n")
    (installed / "entry_points.txt").write_text(f"[{group}]\nacme = {entries['acme']}\n")

    async def acme(request):
        if request.headers["Authorization"] == "Bearer spent":
            return web.Response(status=409)
        hit = {
            "link": "https://example.org/tides",
            "name": "Tides",
            "text": "Seas rise.",
            "day": "2026-03-04",
        }
        return web.json_response({"hits": [hit]})

    server = serve(acme)
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join([os.environ["PYTHONPATH"], str(tmp_path)]),
        "OUTRIDER_ENGINES__ACME__API_KEY": "spent,good",
        "OUTRIDER_ENGINES__ACME__URL": server.url,
    }
    command = [sys.executable, "-m", *shlex.split(block("sh")), "--json"]
    ran = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    [hit] = json.loads(ran.stdout)["results"]
    assert (hit["url"], hit["title"], hit["snippet"]) == ("https://example.org/tides", "Tides", "Seas rise.")
    assert (hit["published"], hit["engines"]) == ("2026-03-04T00:00:00Z", ["acme"])
    assert [(seen.path, json.loads(seen.body)) for seen in server.seen] == 2 * [
        ("/v1/search", {"text": "spring tides", "count": 10, "page": 1})
    ]
