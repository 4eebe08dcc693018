"""What a reader needs whole comes whole, from pages served on loopback."""

import re

import pytest
from aiohttp import web

from outrider import Client, Hit, SearchReply, Settings
from outrider.extract import markdown
from outrider.passages import select
from tests.support.pages import page, routes
from tests.support.web import answers, replies

FILLER = "".join(
    f"<h2>Meeting {n}</h2>" + "<p>The committee met again, and the minutes were read out to all.</p>" * 12
    for n in range(20)
)
STEPS = ["Open the hide", "Sit very still", "Focus on the reeds", "Write down each ring", "Close the shutter"]


@pytest.fixture
async def client():
    async with Client(Settings.from_dict({"fetch": {"allow": ["127.0.0.1"]}})) as made:
        yield made


@pytest.fixture
def ask(client, serve):
    async def ask(html, query, max_chars=1500, around=FILLER, **options):
        url = serve(page(f"<h1>Guide</h1>{around}<h2 id=here>Part</h2>{html}{around}")).url
        return await client.fetch(url, query=query, max_chars=max_chars, **options)

    return ask


def best(found):
    return max(found.passages, key=lambda passage: passage.score)


async def test_a_procedure_keeps_every_step_and_its_lead_in(ask):
    found = await ask(f"<p>To count herons, do this:<ol><li>{'<li>'.join(STEPS)}</ol>", "count herons")
    steps = "\n".join(f"{n}. {step}" for n, step in enumerate(STEPS, 1))
    assert best(found).text == f"To count herons, do this:\n\n{steps}"
    assert (best(found).whole, best(found).url, best(found).path) == (
        True,
        f"{found.url}#here",
        ["Guide", "Part"],
    )


async def test_a_list_that_cannot_fit_says_how_much_is_left(ask):
    items = "".join(f"<li>Visit pond number {n} and look around" for n in range(90))
    found = await ask(f"<p>To count herons, do this:<ol>{items}</ol>", "count herons", 600)
    shown = best(found).text.count("Visit pond")
    assert (shown > 5, best(found).whole) == (True, False)
    assert f"\n… {90 - shown} more items" in best(found).text


async def test_an_item_is_never_joined_to_part_of_another(ask):
    item = "<li><p>Fix the {0} counter.<p>{1}<p>Thanks for the security report. (CVE-{0})"
    items = "".join(
        item.format(n, "It was wrong in several ways, none of them good. " * 4) for n in range(30)
    )
    text = (await ask(f"<ul>{items}</ul>", "security report", 2000)).content
    assert re.findall(r"Fix the (\d+)", text) == re.findall(r"CVE-(\d+)", text) != []


async def test_a_row_has_its_group_and_not_the_first_groups(ask):
    rows = "".join(
        f"<tr><td colspan=2>Class {group}"
        + "".join(f"<tr><td>{group}P{n}<td>state_{group}_{n}" for n in range(30))
        for group in range(9)
    )
    text = (await ask(f"<table><tr><th>Code<th>Name{rows}</table>", "state_4_17", 400)).content
    assert ("| Code | Name |" in text, "| 4P17 |" in text, re.findall(r"Class \d", text)) == (
        True,
        True,
        ["Class 4"],
    )


async def test_a_row_has_every_header_row_and_the_cells_that_span_it(ask):
    head = "<tr><th rowspan=2>Drug<th rowspan=2>Age<th colspan=2>Dose<tr><th>Morning<th>Night"
    rows = "".join(
        f"<tr><td rowspan=3>drug{n}<td>adult<td>1<td>2<tr><td>youth<td>3<td>4<tr><td>child<td>{n}60 mg<td>6"
        for n in range(99)
    )
    text = (await ask(f"<table>{head}{rows}</table>", "1160", 400)).content
    assert "| Drug | Age | Dose / Morning | Dose / Night |" in text
    assert "| drug11 | child | 1160 mg | 6 |" in text


async def test_a_markdown_row_has_the_merged_cells_above_it(client, serve):
    rows = "".join(f"| drug{n} | adult | 1 |\n|  | youth | 2 |\n|  | child | {n}60 mg |\n" for n in range(99))
    table = f"| Drug | Dose |  |\n| --- | --- | --- |\n| Name | Age | Daily |\n{rows}"
    found = await client.fetch(serve(replies(200, table, "text/markdown")).url, query="1160", max_chars=300)
    assert all(each in found.content for each in ("| Name | Age | Daily |", "| drug11 | adult", "1160 mg"))


async def test_a_row_of_a_csv_has_its_header_and_all_of_its_lines(client, serve):
    rows = [f'{n},bird {n},"seen at the lake,\nand noted"\n' for n in range(3000)]
    url = serve(replies(200, "".join(["Counts for May\n", "id,name,remark\n", *rows]), "text/csv")).url
    text = (await client.fetch(url, query="2718", max_chars=200)).content
    assert ("id,name,remark\n" in text, rows[2718] in text) == (True, True)


async def test_a_link_keeps_its_address_if_its_text_matches(ask):
    html = "<p>Read <a href=/rules>the rules</a> before you use the <a href=/form>ringing permit</a> form."
    assert re.findall(r"\]\(.*?(/\w+)\)", (await ask(html, "ringing permit")).content) == ["/form"]
    assert "](" not in (await ask(html, "ringing permit", links=False)).content


@pytest.mark.parametrize(
    ("query", "missing"),
    [
        ("nest_timeout default for the committee", ["nest_timeout"]),
        ("committee --dry-run and readMinutes", ["--dry-run", "readMinutes"]),
        ("did the committee meet in Lisbon", ["Lisbon"]),
        ("how quickly were the minutes read", []),
        ("birds.nest_limit default", []),
    ],
)
async def test_what_the_page_lacks_is_named_first(ask, query, missing):
    found = await ask("<p>The nest_limit is 4 by default.", query)
    assert found.missing == missing
    assert found.to_text().startswith(
        f"[Not found on this page: {', '.join(missing)}." if missing else "<page>"
    )


@pytest.mark.parametrize(
    ("language", "text", "query", "told"),
    [
        ("de-AT", "Der Reiher nistet in hohen Erlen.", "where do herons nest", "German"),
        ("de", "Der Reiher nistet in hohen Erlen.", "wo nistet der Reiher", None),
        ("ja", "アオサギは高い木に巣を作る。", "heron nesting trees", "Japanese"),
        ("en", "Herons nest in tall alders.", "где гнездятся цапли", "English"),
        ("en", "Herons nest in tall alders.", "アオサギの巣", "English"),
        ("en", "Herons nest in tall alders.", "wading bird breeding places", None),
        ("en", "Herons nest in tall alders.", "warranty and returns", None),
        ("en", "Herons nest in tall alders.", "café menu prices", None),
        ("en", "Herons nest in tall alders.", "wo nistet der Reiher", "English"),
    ],
)
async def test_a_page_in_another_language_says_so_first(client, serve, language, text, query, told):
    url = serve(replies(200, f"<html lang={language}><meta charset=utf-8><p>{text}", "text/html")).url
    said = re.match(r"\[The page is in (\w+)\.", (await client.fetch(url, query=query)).to_text())
    assert (said and said[1]) == told


async def test_more_names_the_sections_that_had_no_room(client, serve):
    lakes = "".join(
        f"<h2 id=lake{n}>Lake {n}</h2><p>Herons nest here. {'It is deep and cold. ' * 9}" for n in range(9)
    )
    found = await client.fetch(serve(page(lakes)).url, query="herons nest", max_chars=500)
    assert len(found.more) == 3
    for link in found.more:
        assert (link.title not in found.content, link.url) == (True, f"{found.url}#lake{link.title[-1]}")
    assert found.to_text().endswith(f"{link.url} {link.title}\n</page>")


async def test_a_redirect_to_a_fragment_gives_that_section(client, serve):
    async def moved(request):
        return web.Response(status=301, headers={"Location": "/p#install"})

    site = serve(routes(old=moved, p=page(f"{FILLER}<h2 id=install>Install</h2><p>Run it.{FILLER}")))
    assert (await client.fetch(f"{site.url}/old")).content == "## Install\n\nRun it.\n\n"


async def test_a_search_gives_passages_and_the_pages_date(serve):
    date = '<meta property="article:published_time" content="2026-03-04">'
    html = f"{date}{FILLER}<h2 id=n>Nests</h2><p>Herons use alders."
    url = serve(replies(200, html, "text/html")).url
    engines = {"home": {"type": "searxng", "url": serve(answers(url)).url}}
    async with Client(
        Settings.from_dict({"plan": "home", "engines": engines, "fetch": {"allow": ["127.0.0.1"]}})
    ) as client:
        reply = await client.search("herons alders nest_timeout", content=1, brief=True)
    (hit,) = reply.results
    assert [(each.text, each.url) for each in hit.passages] == [("Herons use alders.", f"{url}/#n")]
    assert (hit.published[:10], reply.missing) == ("2026-03-04", ["nest_timeout"])
    assert reply.to_dict()["results"][0]["passages"][0]["path"] == ["Nests"]


def test_a_hit_shows_its_pages_note_outside_the_frame():
    hit = Hit("http://a.test/", "Herons", "", None, ["home"], 1, "They wade.", note="This is only its start.")
    assert (
        "They wade.\n</page>\n[This is only its start.]"
        in SearchReply("herons", [hit], [], None, []).to_text()
    )


async def test_a_callout_laid_out_as_a_table_is_its_title_and_text(ask):
    callout = (
        '<table><tr><td rowspan=2><img alt="[Caution]"><th>Caution<tr><td>Never feed the herons.</table>'
    )
    assert best(await ask(callout, "feed herons")).text == "Caution\n\nNever feed the herons."


async def test_an_error_page_says_only_that_it_is_one(client, serve):
    found = await client.fetch(serve(page("<p>Gone.", status=404)).url, query="nest_timeout")
    assert (found.missing, found.note) == ([], None)


async def test_an_entry_is_cited_by_its_own_anchor(ask):
    entries = "".join(
        f"<p id=q{n}>Is {n}0x hard to learn?<p>{'It takes some weeks. ' * 9}" for n in range(30)
    )
    assert best(await ask(entries, "170x")).url.endswith("#q17")


async def test_each_setting_is_cited_by_its_own_anchor(ask):
    entry = "<dt id=s{0}>limit_{0}<dd><p>{1}<p>The default is {0}."
    found = await ask(
        f"<dl>{''.join(entry.format(n, 'It bounds a thing. ' * 20) for n in range(30))}</dl>",
        "limit_17 default",
    )
    assert (best(found).url, best(found).text[:8]) == (f"{found.url}#s17", "limit_17")


async def test_a_query_favours_the_place_that_the_fragment_names(client, serve):
    calls = "".join(f"<h2 id=f{n}>Call {n}</h2><p>{'The indent may be set. ' * 12}" for n in range(60))
    found = await client.fetch(f"{serve(page(calls)).url}/#f41", query="indent", max_chars=400)
    assert best(found).heading == "Call 41"


async def test_a_part_never_ends_inside_a_link_or_code(client, serve):
    url = serve(page("<p>Use a <a href=/t>handy tool</a> or <code>git reset --hard</code> now.")).url
    for size in range(7, 70):
        part = (await client.fetch(url, max_chars=size)).content
        assert (part.count("[") == part.count(")"), part.count("`") % 2) == (True, 0)


@pytest.mark.parametrize(
    ("query", "missing"), [("birds.parse", ["birds.parse"]), ("birds.count", []), ("flock.parse", [])]
)
def test_a_name_that_a_modules_own_page_lacks_is_missing(query, missing):
    page = markdown.read("# birds: a module\n\nbirds.count()\n: Will parse a list.")
    assert select([page], query, 500).missing == missing
