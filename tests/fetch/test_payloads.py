"""The text that a shell carries in its framework's data."""

# ruff: noqa: E501
import gzip
import json
import time
from html import escape
from urllib.parse import quote

import pytest

from outrider import UnreadablePage
from outrider.extract.document import Source
from outrider.extract.quick import convert_if_quick
from tests.support import needs
from tests.support.pages import fetch, page

FIRST = "The grey heron stands in the shallows, and waits there for an hour until a fish passes by."
SECOND = "Its neck folds in flight, which tells it from a crane or a stork at any distance (“häger”)."
HTML = f"<p>{FIRST}</p><p>{SECOND}</p>"
OTHER = "Storks nest on roofs and chimneys, and come back to the same ones in every spring. " * 3
SHELL = "<title>Birds</title><div id=root></div><script src=/app.js></script>"


def dumps(value):
    return json.dumps(value).replace("<", "\\u003c")


def next_data(**props):
    return f"<script id=__NEXT_DATA__ type=application/json>{dumps({'props': {'pageProps': props}})}</script>"


def flight(stream):
    pieces = (stream[at : at + 70] for at in range(0, len(stream), 70))
    return "".join(f"<script>self.__next_f.push([1,{dumps(piece)}])</script>" for piece in pieces)


def element(tag, *children, **properties):
    return ["$", tag, None, {"children": list(children), **properties}]


def node(kind, *content):
    return {"nodeType": kind, "content": [{"value": c} if isinstance(c, str) else c for c in content]}


POST = {"title": "Herons", "body": HTML}
CARRIERS = {
    "Next's data": next_data(post=POST, relatedPosts=[{"body": OTHER}], i18n={"text": OTHER}),
    "the same text twice": next_data(post=POST, cache={"Post:1": POST}),
    "Markdown": next_data(post={"content": f"# Herons\n\n{FIRST}\n\n{SECOND}"}),
    "paragraphs": next_data(post={"title": "Herons", "paragraphs": [FIRST, SECOND]}),
    "WordPress": next_data(post={"title": {"rendered": "Herons"}, "content": {"rendered": HTML}}),
    "Contentful": next_data(title="Herons", body=node("document", node("paragraph", FIRST[:9], node("hyperlink", FIRST[9:])), node("paragraph", SECOND))),
    "Sanity": next_data(title="Herons", body=[{"_type": "block", "style": "normal", "children": [{"text": each}]} for each in (FIRST, SECOND)]),
    "React's text row": flight(f'1:I[5,[],""]\n2:T{len(HTML.encode()):x},{HTML}0:{json.dumps(element("$L1", title="Herons", post={"title": "Herons", "html": "$2"}))}\n'),
    "React's raw HTML": flight(f'0:{json.dumps([element("h1", "Herons"), element("div", dangerouslySetInnerHTML={"__html": HTML})])}\n'),
    "React's elements": flight(
        f'3:{json.dumps(element("p", SECOND))}\n'
        f'0:{json.dumps(element("$L1", element("h1", "Herons"), element("p", FIRST), "$L3", notFound=element("p", OTHER)))}\n'
    ),
    "Next's routes": flight(f'0:{json.dumps(["p", {"children": [element("h1", "Herons"), element("p", FIRST), element("p", SECOND)]}, None])}\n'),
    "Nuxt 2": f"<script>window.__NUXT__=(function(a,b){{return {{layout:a,data:[{{post:{{id:b,title:'Herons',body:{dumps(HTML)}}}}}]}}}}('default',7));</script>",
    "Nuxt 3": f"<script type=application/json id=__NUXT_DATA__>{dumps([['ShallowReactive', 1], {'data': 2, 'config': 5}, {'title': 3, 'body': 4}, 'Herons', HTML, OTHER * 3])}</script>",
    "a store": f"<script>window.__INITIAL_STATE__ = {dumps({'post': POST})};</script>",
    "a store in a string": f"<script>window['__PRELOADED_STATE__'] = JSON.parse({dumps(json.dumps({'post': POST}))})</script>",
    "React Router": f"<script>window.__reactRouterContext.streamController.enqueue({dumps(json.dumps([{'_1': 2, '_3': 4}, 'title', 'Herons', 'body', HTML]))});</script>",
    "SvelteKit": f"<script>kit.start(app, element, {{data: [null, {{type:\"data\",data:{{title:\"Herons\",html:{dumps(HTML)}}}}}]}})</script>",
    "Nuxt Content": next_data(title="Herons", body={"type": "minimark", "value": [["p", {}, FIRST], ["p", {}, SECOND]]}),
    "a variable": f"<script>const article = {dumps(POST)}; show(article)</script><script>var translations = {dumps({'text': OTHER})}</script>",
    "percent signs": f"<script type=application/json>{quote(json.dumps(POST))}</script>",
    "escaped HTML": next_data(title="Herons", content=escape(HTML)),
    "only divs": next_data(title="Herons", content=HTML.replace("p>", "div>")),
    "an attribute": f'<div data-page="{escape(json.dumps({"props": {"post": POST}}))}"></div>',
    "Discourse": f'<div hidden data-preloaded="{escape(json.dumps({"topic_1": json.dumps({"title": "Herons", "posts": [{"cooked": HTML}]})}))}"></div>',
}  # fmt: skip


@pytest.mark.parametrize("carrier", CARRIERS.values(), ids=CARRIERS)
async def test_an_article_in_a_shell_is_read(serve, carrier):
    got = await fetch(serve(page(SHELL + carrier)).url)
    assert got.content.lstrip("# ") == f"Herons\n\n{FIRST}\n\n{SECOND}"
    assert (got.title, "scripts would show" in got.note) == ("Birds", True)


@pytest.mark.parametrize(
    "listed",
    [
        lambda lines: {"paragraphs": lines},
        lambda lines: {"blocks": [{"type": "unstyled", "data": {"text": line}} for line in lines]},
        lambda lines: {f"Paragraph:{at}": {"text": line} for at, line in enumerate(lines)},
        lambda lines: {"blocks": [{"html": f"<p>{line}</p>"} for line in lines]},
    ],
)
async def test_an_articles_short_paragraphs_are_kept(serve, listed):
    lines = ["Hunting", FIRST, "It is <b>grey</b>.", SECOND]
    data = next_data(post=listed(lines), button={"text": "Share"})
    content = (await fetch(serve(page(SHELL + data)).url)).content
    assert content.split("\n\n") == ["Hunting", FIRST, "It is **grey**.", SECOND]


@pytest.mark.parametrize("waiting", ["<div class=skeleton></div>", "<div id=post-body></div>"])
async def test_what_the_shell_shows_meanwhile_is_kept(serve, waiting):
    body = f"<h1>Wading birds</h1><p>A field guide.{waiting}{next_data(post=POST)}"
    content = (await fetch(serve(page(body)).url, format="text")).content
    assert content.split("\n\n") == ["Wading birds", "A field guide.", "Herons", FIRST, SECOND]


@pytest.mark.parametrize(
    "shown",
    ["<p>Closed today.", "<p>The start.<div id=app></div><div class=paywall><a href=/buy>Buy</a></div>"],
)
async def test_a_page_that_shows_its_text_or_holds_it_back_is_not_read_from_its_data(serve, shown):
    assert FIRST not in (await fetch(serve(page(shown + next_data(post=POST))).url)).content


@pytest.mark.parametrize(
    "data",
    [
        next_data(css=".a{color:red;margin:0} " * 50, token="x" * 900, body="Too short."),
        f"<script>window.__STATE__={'[' * 100_000}</script>",
        "<script>window.__STATE__={'" + "\\'" * 100_000 + "</script>",
        f"<script type=application/json>{'[' * 900}{']' * 900}</script>",
        f"<script type=application/json>{dumps([{'a': 1, 'b': 1}, *([n + 1] * 3 for n in range(1, 90))])}</script>",
        flight(f"0:{json.dumps([element('nav', OTHER), element('footer', element('p', OTHER))])}\n"),
        next_data(siteSettings={"description": OTHER}, currentAuthor={"text": OTHER}),
        flight('0:["$1","$1"]\n1:["$0","$1"]\n2:Tffffff,cut'),
    ],
    ids=[
        "no prose",
        "unclosed",
        "quotes",
        "deep",
        "doubling",
        "only the layout",
        "only the site",
        "circular",
    ],
)
async def test_data_without_text_leaves_a_shell_and_costs_little(serve, data):
    began = time.process_time()
    with pytest.raises(UnreadablePage, match="shell"):
        await fetch(serve(page(SHELL + data)).url)
    assert time.process_time() - began < 2


@pytest.mark.parametrize(
    "carrier",
    [next_data(post={"body": HTML * 400}), next_data(post=POST, rows=[{"n": n} for n in range(20_000)])],
    ids=["many tags", "much data"],
)
async def test_heavy_data_is_read_whole_and_off_the_event_loop(serve, carrier):
    body = (SHELL + carrier).encode()
    assert convert_if_quick(Source("https://example.org/", "html", "text/html", "UTF-8"), body) is None
    got = await fetch(serve(page(body)).url, max_chars=1_000_000)
    assert got.content.count(FIRST) == carrier.count(FIRST)


async def test_a_recorded_video_page_gives_its_description_once(serve):
    body = gzip.decompress(needs.data("captures/sites/youtube/watch.html.gz").read_bytes())
    assert (await fetch(serve(page(body)).url)).content.count("Music Credits") == 1


async def test_paragraphs_that_start_alike_are_both_read(serve):
    data = next_data(userGuide=[{"text": f"{OTHER}{ending}"} for ending in (FIRST, SECOND)])
    content = (await fetch(serve(page(SHELL + data)).url)).content
    assert FIRST in content
    assert SECOND in content


async def test_rich_text_keeps_its_line_breaks_and_header_cells(serve):
    def rich(kind, *content):
        return {"type": kind, "content": [{"text": c} if isinstance(c, str) else c for c in content]}

    rows = [rich("tableRow", rich(cell, "a"), rich(cell, "b")) for cell in ("tableHeader", "tableCell")]
    body = [rich("paragraph", f"{OTHER}10", {"type": "hardBreak"}, "20"), rich("table", *rows)]
    content = (await fetch(serve(page(SHELL + next_data(body=body))).url, format="text")).content
    assert "10\n20" in content
    assert content.count("a | b") == 2
