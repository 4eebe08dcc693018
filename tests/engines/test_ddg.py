from urllib.parse import parse_qsl

import pytest

from tests.support import needs
from tests.support.one_engine import search_once
from tests.support.web import replies

CHALLENGE = (
    '<form id="challenge-form" action="//duckduckgo.com/anomaly.js"><div class="anomaly-modal__title">'
)


def result(href, title="Tides", kind="web-result"):
    link = f'<a class="result__a" href="{href}">{title}</a>'
    return f'<div class="result {kind}">{link}<a class="result__snippet">Why <b>sea</b>s rise.</a></div>'


def pages(html, lite, status=200):
    async def handler(request):
        return await replies(status, lite if request.path == "/lite/" else html, "text/html")(request)

    return handler


@pytest.mark.parametrize(("name", "dated"), [("ddg_html_results.html", 6), ("ddg_html_with_ad.html", None)])
async def test_recorded_pages(serve, name, dated):
    body, links = needs.captured(name)
    reply = await search_once("ddg", serve(pages(body, "")).url, limit=50)
    assert [hit.url for hit in reply.results] == links
    assert all(hit.title and hit.snippet for hit in reply.results)
    assert dated in (None, sum(hit.published is not None for hit in reply.results))


@pytest.mark.parametrize("status", [200, 202])
async def test_recorded_challenges(serve, status):
    html, lite = (needs.captured(f"ddg_{host}_anomaly.html")[0] for host in ("html", "lite"))
    for handler in (pages(html, "", status), pages("", lite, status)):
        assert (await search_once("ddg", serve(handler).url)).attempts[0].outcome == "blocked"


async def test_links_are_unwrapped_once_and_only_from_its_own_redirector(serve):
    html = "".join(
        [
            result("//duckduckgo.com/l/?uddg=https%3A%2F%2Fa.test%2FC%2523%3Fq%3Da%2526b%2Bc&amp;rut=0f"),
            result("/l/?kh=-1&amp;uddg=https%3A%2F%2Fb.test%2F", "std::vector&lt;int&gt;"),
            result("https://c.test/l/?uddg=https%3A%2F%2Fother.test%2F"),
            result("/l/?uddg=https%3A%2F%2Fd.test%2F%ZZ"),
            result("/l/?uddg=javascript%3Aalert(1)"),
            result("https://ad.test/", kind="result--ad"),
            result("/l/?uddg=https%3A%2F%2Fduckduckgo.com%2Fy.js%3Fad%3D1"),
            result("https://www.google.com/search?q=heron"),
        ]
    )
    reply = await search_once("ddg", serve(pages(html, "")).url)
    assert [hit.url for hit in reply.results] == [
        "https://a.test/C%23?q=a%26b+c",
        "https://b.test/",
        "https://c.test/l/?uddg=https%3A%2F%2Fother.test%2F",
        "https://d.test/%ZZ",
    ]
    assert (reply.results[1].title, reply.results[1].snippet) == ("std::vector<int>", "Why seas rise.")


async def test_lite_answers_when_html_is_blocked(serve):
    lite = """<table>
    <tr class="result-sponsored"><td><a class='result-link' href="https://ad.test/">Ad</a></td></tr>
    <tr class="result-sponsored"><td class='result-snippet'>Buy.</td></tr>
    <tr><td><a class='result-link' href="https://a.test/">No snippet</a></td></tr>
    <tr><td><a class='result-link' href="https://b.test/">Tides</a></td></tr>
    <tr><td class='result-snippet'>Why seas rise.</td></tr></table>"""
    reply = await search_once("ddg", serve(pages(CHALLENGE, lite)).url)
    assert [(hit.url, hit.snippet) for hit in reply.results] == [
        ("https://a.test/", ""),
        ("https://b.test/", "Why seas rise."),
    ]


@pytest.mark.parametrize(
    ("html", "outcome"),
    [
        (result("https://a.test/", "Heron CAPTCHA anomaly challenge-form"), "ok"),
        ('<div class="result result--no-result"><div class="no-results">No  results.</div></div>', "empty"),
        (CHALLENGE, "blocked"),
        ("<p>A new design</p>", "error"),
        ("<div>" * 20_000, "error"),
    ],
    ids=range(5),
)
async def test_outcomes(serve, html, outcome):
    assert (await search_once("ddg", serve(pages(html, html)).url)).attempts[0].outcome == outcome


@pytest.mark.parametrize(
    ("options", "fields"),
    [
        ({}, {}),
        ({"time_range": "week", "safe_search": "strict"}, {"df": "w", "kp": "1"}),
        ({"region": "GB"}, {"kl": "uk-en"}),
        ({"language": "ja"}, {"kl": "jp-jp"}),
        ({"language": "fr-CA"}, {"kl": "ca-fr"}),
        ({"query": "css !important"}, {"q": 'css "!important"'}),
    ],
)
async def test_the_form(serve, options, fields):
    server = serve(pages(result("https://a.test/"), ""))
    await search_once("ddg", server.url, **options)
    assert dict(parse_qsl(server.seen[0].body.decode())) == {"q": "heron", **fields}


async def test_the_request_has_neither_known_trigger_of_a_challenge(serve):
    server = serve(pages(result("https://example.org/"), ""))
    await search_once("ddg", server.url, language="de-AT")
    headers = server.seen[0].headers
    assert "Firefox" not in headers["User-Agent"]
    assert headers["Content-Type"] == "application/x-www-form-urlencoded; charset=utf-8"
    assert headers["Accept-Language"] == "de-AT,de;q=0.9"
    metadata = [headers[f"Sec-Fetch-{name}"] for name in ("Dest", "Mode", "Site", "User")]
    assert metadata == ["document", "navigate", "same-origin", "?1"]
