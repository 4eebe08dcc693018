"""A page is converted only as far as its reply needs, and no caller can tell."""

import json

import pytest

from outrider import Client, Settings
from outrider.extract import html
from tests.support.pages import page, redirect, routes
from tests.support.web import replies

QUERY = "where do grey herons nest"
FACT = "Grey herons nest in **tall alders**, high above the water."
NO_STORE = {"Cache-Control": "no-store"}
FOOTER = '<footer><p id="hours">The hide opens at dawn on Sundays, and closes at dusk.</p></footer>'


def minutes(name, count=60):
    return "".join(
        f"<p>The {name} met for the {n}th time, and read out its minutes.</p>" for n in range(count)
    )


def article(name, inner="", **options):
    return page(f"<main><h1>{name}</h1>{minutes(name)}{inner}</main>{FOOTER}", **options)


def answering(**options):
    return article(
        "trust",
        "<h2 id=nests>Nests</h2><p>Grey herons nest in <b>tall alders</b>, high above the water.",
        **options,
    )


@pytest.fixture
def converted(monkeypatch):
    """The headline of each page whose main content was chosen."""
    seen, main_content = [], html.main_content

    def noted(body, *rest):
        seen.append(body.select_one("h1").text)
        return main_content(body, *rest)

    monkeypatch.setattr(html, "main_content", noted)
    return seen


@pytest.fixture
async def web(serve, monkeypatch):
    """`web(*handlers)` gives a client whose search finds those pages, and their site."""
    monkeypatch.setattr("outrider.content.downloads._UNKNOWN_MEDIAN_S", 5)
    clients = []

    def make(*handlers):
        site = serve(routes(**{f"p{rank}": handler for rank, handler in enumerate(handlers)}))
        hits = [{"url": f"{site.url}/p{rank}", "title": "Herons"} for rank in range(len(handlers))]
        engine = serve(replies(200, json.dumps({"results": hits})))
        settings = {"engines": {"searxng": {"url": engine.url}}, "fetch": {"allow": "127.0.0.1"}}
        clients.append(Client(Settings.from_dict(settings)))
        return clients[-1], site

    yield make
    for client in clients:
        await client.aclose()


@pytest.mark.parametrize("headers", [{}, NO_STORE])
async def test_a_brief_search_converts_only_the_page_that_answers(web, converted, headers):
    client, site = web(article("club"), article("board"), answering(headers=headers), article("guild"))
    reply = await client.search(QUERY, content=4, brief=True)
    assert (converted, len(site.seen)) == (["trust"], 4)
    assert [bool(hit.content) for hit in reply.results] == [False, False, True, False]
    assert all(hit.truncated and not hit.content_error for hit in reply.results)
    [passage] = reply.results[2].passages
    assert (passage.text, passage.url) == (FACT, f"{site.url}/p2#nests")
    assert FACT in (await client.fetch(f"{site.url}/p2", offset=passage.offset, max_chars=100)).content


async def test_a_page_that_was_passed_over_is_fetched_whole_from_its_copy(web):
    client, site = web(
        article("club", "<ul><li><a href=/a>Agenda</a></ul>"), answering(), *map(article, "ab")
    )
    await client.search(QUERY, content=4, brief=True)
    kept = await client.fetch(f"{site.url}/p0", reuse=True)
    assert (kept.cached, len(site.seen)) == (True, 4)
    assert kept.content.endswith(f"- [Agenda]({site.url}/a)")
    assert kept.content == (await client.fetch(f"{site.url}/p0", fresh=True)).content


@pytest.mark.parametrize(("tag", "missing"), [("<p>", []), ("<p hidden>", ["Tring"])])
async def test_a_name_that_only_an_unconverted_page_shows_is_not_missing(web, converted, tag, missing):
    client, _ = web(article("club", f"{tag}It met at Tring."), answering(), *map(article, "ab"))
    reply = await client.search(f"{QUERY} in tall alders above the water near Tring", content=4, brief=True)
    assert (reply.missing, converted) == (missing, ["trust"])


async def test_every_page_gives_a_part_if_none_has_the_querys_words(web):
    client, _ = web(*map(article, ("club", "board", "guild", "league")))
    reply = await client.search(QUERY, content=4, brief=True)
    assert all(hit.content.startswith("# ") for hit in reply.results)


async def test_a_wordy_consent_form_is_converted_for_the_judge_to_see(web, converted):
    form = f"<form action=/consent><h1>We value your privacy</h1><div class=cookie-notice>{minutes('cookie')}"
    wall = page(f"{form}</div><button>Accept all</button><button>Reject all</button></form>")
    client, _ = web(wall, answering(), *map(article, "ab"))
    await client.search(QUERY, content=4, brief=True)
    assert converted == ["We value your privacy", "trust"]


async def test_a_page_that_fails_to_convert_says_so_and_spoils_no_other(web, monkeypatch):
    main_content = html.main_content
    monkeypatch.setattr(
        html, "main_content", lambda body, *rest: 1 / 0 if "Ouse" in body.text else main_content(body, *rest)
    )
    client, _ = web(article("club", "<p>Grey herons nest by the Ouse."), answering(), *map(article, "ab"))
    first, second, *_ = (await client.search(QUERY, content=4, brief=True)).results
    assert (first.content, first.content_error) == (
        None,
        "error: the page could not be read (ZeroDivisionError)",
    )
    assert FACT in second.content


async def test_the_next_best_page_is_converted_if_the_best_fails(web, monkeypatch):
    main_content = html.main_content
    monkeypatch.setattr(
        html,
        "main_content",
        lambda body, *rest: 1 / 0 if "alders" in body.text else main_content(body, *rest),
    )
    client, _ = web(answering(), article("club", "<p>Herons nest by the Ouse."), *map(article, "ab"))
    first, second, *_ = (await client.search(QUERY, content=4, brief=True)).results
    assert first.content_error
    assert "Herons nest by the Ouse." in second.content


async def test_with_little_time_no_conversion_waits_for_the_other_pages(web, converted):
    client, _ = web(article("club"), article("board"), article("guild"), answering())
    await client.search(QUERY, content=4, brief=True, deadline_ms=4000)
    assert sorted(converted) == ["board", "club", "guild", "trust"]


async def test_a_heading_is_cited_alike_before_and_after_the_rest_is_converted(web):
    menu = "<nav><a href=/a>Agenda</a></nav>"
    client, site = web(page(f"<div id=page>{menu}<main id=main><h1>club</h1>{minutes('club')}</main></div>"))
    before = await client.fetch(f"{site.url}/p0", outline=True)
    after = await client.fetch(f"{site.url}/p0", outline=True, query="agenda")
    assert [heading.url for heading in before.outline] == [heading.url for heading in after.outline]


async def test_a_plain_fetch_leaves_the_rest_for_a_query_to_find(web):
    client, site = web(article("club"))
    plain = await client.fetch(f"{site.url}/p0")
    assert ("dawn" in plain.content, plain.omitted_chars) == (False, 54)
    [passage] = (await client.fetch(f"{site.url}/p0", query="when the hide opens")).passages
    assert (passage.text.startswith("The hide opens"), len(site.seen)) == (True, 1)
    for offset in passage.offset, passage.offset + 4:
        read = await web()[0].fetch(f"{site.url}/p0", offset=offset)
        assert read.content == passage.text[offset - passage.offset :]


async def test_a_redirect_may_name_a_place_outside_the_main_content(web):
    client, site = web(redirect("/p1#hours"), article("club", headers=NO_STORE))
    assert (await client.fetch(f"{site.url}/p0")).content.startswith("The hide opens")
    assert len(site.seen) == 2


async def test_the_next_offset_of_repeating_text_holds_once_the_rest_is_converted(web):
    client, site = web(page(f"<main><pre>{'tick tock ' * 2000}</pre>{minutes('club')}</main>{FOOTER}"))
    first = await client.fetch(f"{site.url}/p0", max_chars=5000)
    await client.fetch(f"{site.url}/p0", query="hide")
    second = await client.fetch(f"{site.url}/p0", offset=first.next_offset, max_chars=5000)
    assert (second.offset, len(site.seen)) == (len(first.content), 1)
