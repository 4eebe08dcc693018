"""`outrider fetch`, as a user runs it."""

import re

import orjson
import pytest
from click.testing import CliRunner

from outrider.cli import main
from tests.support.pages import page, routes


def outrider(*arguments, allow="127.0.0.1"):
    variables = {"OUTRIDER_FETCH__ALLOW": allow}
    return CliRunner().invoke(main, ["fetch", *arguments], env=variables, catch_exceptions=False)


def test_only_the_content_is_on_stdout(serve):
    site = serve(page("<title>Waders</title><h1>青鷺</h1><p>[bold]It wades."))
    done = outrider(f"127.0.0.1:{site.port}", "--format", "text")
    assert (done.exit_code, done.stdout) == (0, "青鷺\n\n[bold]It wades.\n")
    assert done.stderr.startswith(f"Waders\n{site.url}/, HTTP 200, text/html, UTF-8, ")


def test_a_cut_says_how_to_go_on(serve, monkeypatch):
    url = serve(page("0123456789", "text/plain")).url
    offset = re.search(r"--offset (\d+)", outrider(url, "--max-chars", "6").stderr)[1]
    rest = outrider(url, "--offset", offset)
    assert rest.stdout == "6789\n"
    assert "--offset" not in rest.stderr
    monkeypatch.setenv("OUTRIDER_FETCH__MAX_BYTES", "4")
    assert "fetch.max_bytes" in outrider(url).stderr


@pytest.mark.parametrize("flags", [[], ["--format", "html"], ["--json"]])
def test_no_control_reaches_the_terminal(serve, flags):
    hostile = "a\x1b]0;owned\x07\x1b[2J\x9b31m\x08\x7fz"
    done = outrider(serve(page(f"<meta charset=utf-8><title>{hostile}</title><pre>{hostile}")).url, *flags)
    assert "owned" in done.stdout
    assert (done.stdout + done.stderr).replace("\n", "").isprintable()


def test_exit_codes(serve):
    url = serve(page("Gone", status=404)).url
    found = outrider(url, "--json")
    assert (found.exit_code, orjson.loads(found.stdout)["status"]) == (0, 404)
    blocked = outrider(url, "--json", allow="")
    assert (blocked.exit_code, orjson.loads(blocked.stdout)["error"]["code"]) == (1, "blocked_url")
    mistaken = outrider("grey heron")
    assert (mistaken.exit_code, mistaken.stdout) == (2, "")
    assert mistaken.stderr.startswith("Error: url must be an http or https address")


def test_several_addresses_keep_their_order_and_fail_alone(serve):
    url = serve(routes(a=page("First"), b=page("<div id=root></div><script></script>"), c=page("Last"))).url
    urls = [f"{url}/{path}" for path in "abc"]
    done = outrider(*urls)
    assert (done.exit_code, done.stdout) == (
        1,
        "==> {} <==\nFirst\n\n==> {} <==\n\n==> {} <==\nLast\n".format(*urls),
    )
    assert "fetch.plan" in done.stderr
    pages = orjson.loads(outrider(*urls, "not one", "--json").stdout)["pages"]
    assert [each.get("content") or each["error"]["code"] for each in pages] == [
        *("First", "unreadable_page", "Last", "invalid_request")
    ]
    assert outrider(urls[0], urls[2]).exit_code == 0


def test_finding_things(serve):
    filler = "<p>Nothing of note is said here, at some length." * 50
    url = serve(page(f"<h1>Birds</h1>{filler}<h2>Nests</h2><p>It nests in <a href=/oak>oaks</a>.")).url
    found = outrider(url, "--query", "nests", "--max-chars", "60")
    assert "It nests in oaks." in found.stdout
    assert "/oak" in outrider(url, "--query", "nests", "--links").stdout
    offset = re.search(r"(\d+)  ## Nests", outrider(url, "--outline", "--no-links").stdout)[1]
    assert outrider(url, "--offset", offset, "--no-links").stdout == "## Nests\n\nIt nests in oaks.\n"
    for links in ([], ["--links"]):
        hint = outrider(url, "--query", "nests", "--max-chars", "160", *links).stderr
        link = re.search(r"From: (.*)", hint)[1]
        assert outrider(link).stdout.startswith("## Nests")


def test_a_refused_address_in_a_batch_is_shown_without_its_login():
    result = outrider("http://me:hunter2@a.example/", "me:12#hunter2@b.example")
    assert "==> …@b.example <==" in result.output
    assert "hunter2" not in result.output
