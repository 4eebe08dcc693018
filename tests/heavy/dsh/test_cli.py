"""The real `dsh` command with the bundle installed, a running Outrider, and a scripted model."""

import json
import re
import sys

import pytest

from tests.support import site
from tests.support.dsh import nobody
from tests.support.needs import ROOT
from tests.support.web import answers

MARKER = "https://example.org/only-outrider-knows-this"
SEARCH = ("web_search", {"queries": ["otters"]})


@pytest.fixture
def outrider(serve):
    """The variables that point the bundle at a running Outrider."""
    with site.running_outrider(serve(answers(MARKER)).url) as url:
        yield {"DSH_OUTRIDER_URL": url, "OUTRIDER_TOKEN": site.TOKEN}


def documented(word):
    """The one YAML example in the manual that holds this word."""
    examples = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/dsh.md").read_text("utf-8"), re.DOTALL)
    (example,) = (example for example in examples if word in example)
    return example


def test_the_manual_names_the_version_that_runs_here(dsh):
    named = set(re.findall(r"\d+\.\d+\.\d+-rc\.\d+", (ROOT / "docs/dsh.md").read_text("utf-8")))
    assert named == {dsh.run("--version").split()[-1]}


def test_both_tools_are_answered_until_the_bundle_is_removed(dsh, outrider, serve, deepseek_search):
    pages = serve(site.pages)
    calls = SEARCH, ("web_fetch", {"url": f"{pages.url}/sjis"})
    dsh.add()
    found, page = dsh.task(*calls, **outrider)
    assert MARKER in found
    assert site.JAPANESE in page
    assert deepseek_search.seen == []

    dsh.run("plugin", "--profile", "headless", "remove", "dsh-outrider", "probe")
    found, page = dsh.task(*calls, **outrider)
    assert "From DeepSeek" in found
    assert site.JAPANESE not in page
    assert len(pages.seen) == 1


def test_a_patch_gives_search_back_and_keeps_fetch(dsh, outrider, serve):
    dsh.add()
    dsh.patch(documented("searchProvider"))
    found, page = dsh.task(SEARCH, ("web_fetch", {"url": f"{serve(site.pages).url}/sjis"}), **outrider)
    assert "From DeepSeek" in found
    assert site.JAPANESE in page


def test_deepseeks_search_stands_in_only_when_it_is_named(dsh, deepseek_search):
    down = nobody()
    dsh.add()
    (found,) = dsh.task(SEARCH, DSH_OUTRIDER_URL=down)
    assert f"Outrider at {down} cannot be reached" in found
    assert deepseek_search.seen == []

    dsh.patch(documented("searchFallback").replace("https://search.example.org", down))
    (found,) = dsh.task(SEARCH)
    assert "From DeepSeek" in found


def test_a_mistyped_setting_reaches_the_model_with_the_cause(dsh):
    dsh.add()
    dsh.patch("- {id: outrider, config: {baseUrl: x}}\n")
    assert 'unknown setting "baseUrl"' in dsh.task(SEARCH)[0]


def test_a_projects_env_file_cannot_redirect_the_token(dsh, serve):
    other = serve(answers())
    dsh.add()
    (dsh.project / ".env").write_text(f"DSH_OUTRIDER_URL={other.url}\n")
    with pytest.raises(ChildProcessError, match="only the launching environment may set"):
        dsh.task(SEARCH, OUTRIDER_TOKEN=site.TOKEN)
    assert other.seen == []


def test_url_and_token_come_from_the_row_then_the_environment(dsh, serve):
    service = serve(answers())
    env = {"DSH_OUTRIDER_URL": f"{service.url}/prod/?code=k", "OUTRIDER_TOKEN": " from-env\n"}
    dsh.add()
    dsh.task(SEARCH, **env)
    dsh.patch(f"- {{id: outrider, config: {{url: '{service.url}', token: 12345}}}}\n")
    dsh.task(SEARCH, **env)
    assert [(seen.path, seen.query, seen.headers["Authorization"]) for seen in service.seen] == [
        ("/prod/v1/search", {"code": "k"}, "Bearer from-env"),
        ("/v1/search", {}, "Bearer 12345"),
    ]


def test_dsh_as_an_mcp_client_over_both_transports(dsh, outrider, serve):
    url = outrider["DSH_OUTRIDER_URL"]
    variables = site.environment(serve(answers(MARKER)).url)
    wanted = ("SEARXNG_URL", "OUTRIDER_PLAN", "PYTHONPATH", "LOOPBACK_GUARD_LOG")
    over_stdio = {
        "serverName": "piped",
        "transport": "stdio",
        "command": sys.executable,
        "args": ["-m", "outrider", "mcp"],
        "env": {name: variables[name] for name in wanted},
    }
    row = {"id": "piped", "name": "@deepseek-ai/dsh-mcp-client", "config": over_stdio}
    over_http = documented("dsh-mcp-client").replace("http://127.0.0.1:8765", url)
    dsh.patch(f"{over_http}- insert: [{json.dumps(row)}]\n")
    calls = ((f"mcp__{server}__web_search", {"query": "otters"}) for server in ("outrider", "piped"))
    results = dsh.task(*calls, **outrider)
    assert [MARKER in result for result in results] == [True, True]
