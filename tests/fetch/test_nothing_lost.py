"""Text that a rule could take for clutter, or a parser for something else, arrives in a plain fetch."""

import time

import pytest
import turbohtml

from outrider.extract.document import Source
from outrider.extract.html import extract
from outrider.extract.links import without_links
from outrider.extract.quick import convert_if_quick
from outrider.extract.texts import read_text

URL = "https://example.test/page"
SENTENCE = "The tide comes in twice a day, and the harbour master writes its height down in a green ledger. "
ARTICLE = "".join(f"<p>{n}: {SENTENCE * 3}</p>" for n in "ABCDEF")
SAYS_ARTICLE = '<meta property="og:type" content="article">'
DATED = '<meta property="article:published_time" content="2026-05-02">'
LINKS = "".join(f"<li><a href=/people/{name}>{name}</a>" for name in ("Ada", "Bram", "KEPT"))


def document(html):
    return read_text(Source(URL, "html", "text/html", "utf-8"), html.encode())


def read(html):
    return without_links(document(html).content)


def titles(html):
    found = document(html)
    return [heading.title for heading in found.outline if heading.offset < len(found.content)]


@pytest.mark.parametrize("name", ["issue-comment", "js-timeline-item", "reply", "answer"])
def test_a_long_opening_post_keeps_its_replies(name):
    replies = "".join(f"<div class={name}><p>Reply {n}: it works for me.</p></div>" for n in range(3))
    html = f"<main><h1>Tides are late</h1><div class=issue-body>{ARTICLE}</div><div>{replies}</div></main>"
    assert read(html).count("it works for me") == 3


@pytest.mark.parametrize(
    ("head", "name"),
    [
        ("", "comment"),
        ("", "reply"),
        (DATED, "issue-comment"),
        (f"{DATED}<title>Bug 412: tides are late</title>", "comment"),
    ],
)
def test_a_tracker_that_calls_itself_an_article_keeps_its_replies(head, name):
    replies = "".join(
        f"<div class={name}><a class=author href=/u/{who}>{who}</a><p>{who}, too: {SENTENCE}</p></div>"
        for who in ("ada", "bram")
    )
    html = f"{SAYS_ARTICLE}{head}<h1>Tides are late</h1><div>{ARTICLE}</div><div>{replies}</div>"
    assert read(html).count(", too:") == 2


@pytest.mark.parametrize("question", ["<p>Why?</p>", f"<p>Why? {SENTENCE}</p><ul>{LINKS * 9}</ul>"])
def test_long_answers_keep_their_question(question):
    answers = "".join(f"<div class=answer>{ARTICLE.replace('tide', f'tide {n}')}</div>" for n in range(3))
    html = f"<h1>Tides</h1><div class=question>{question}</div><div><h2>3 Answers</h2>{answers}</div>"
    assert "Why?" in read(html)


def said(name):
    return f"<div class=comment><p>As {name} sees it: {SENTENCE}</p></div>"


def head(name):
    controls = f"<span>| <a href=#{name}>parent</a> | <a href=/reply?to={name}>reply</a></span>"
    return f"<div class=head><a class=user href=/user?id={name}>{name}</a> {controls}</div>"


def row(name, indent):
    return f"<tr class=row><td><table><tr>{indent}<td>{head(name)}{said(name)}</table>"


def nest(name, replies=""):
    return f"<div class=thing><div class=entry>{head(name)}{said(name)}</div><div>{replies}</div></div>"


DEPTHS = {"ada": 0, "bram": 1, "cleo": 2, "dov": 1, "eve": 0}


@pytest.mark.parametrize(
    "thread",
    [
        "<table>" + "".join(row(name, f"<td indent={n}>") for name, n in DEPTHS.items()) + "</table>",
        "<table>"
        + "".join(row(name, f"<td><img src=s.gif height=1 width={40 * n}>") for name, n in DEPTHS.items())
        + "</table>",
        "".join(f"<div style='margin-left:{n}em'>{head(x)}{said(x)}</div>" for x, n in DEPTHS.items()),
        nest("ada", nest("bram", nest("cleo")) + nest("dov")) + nest("eve"),
    ],
    ids=["an attribute", "a spacer", "a margin", "nesting"],
)
def test_a_thread_says_who_said_what_to_whom(thread):
    headings = ["ada", "bram, replying to ada", "cleo, replying to bram", "dov, replying to ada", "eve"]
    posts = [
        f"## {title}\n\nAs {name} sees it: {SENTENCE.strip()}"
        for title, name in zip(headings, DEPTHS, strict=True)
    ]
    assert read(f"<h1>Tides</h1>{thread}") == "\n\n".join(["# Tides", *posts])
    assert titles(f"<h1>Tides</h1>{thread}") == ["Tides", *headings]


def test_an_answer_is_headed_by_its_writer_and_not_by_its_editor():
    def answer(name):
        cards = f"<div class=user-info><a href=/users/1>editor-{name}</a></div>"
        cards += "<div class=user-info><div class=action-time>answered 2 May</div>"
        cards += f"<div itemprop=author><a itemprop=name>{name}</a> 3 badges</div></div>"
        return f"<div class=answer>{said(name)}<div>{cards}</div></div>"

    assert titles(answer("ada") + answer("bram")) == ["ada (answered 2 May)", "bram (answered 2 May)"]


def test_a_short_reply_is_neither_a_card_nor_a_button():
    def post(name, words):
        body = f"<a class=user>{name}</a><div>{words} <a href=/{name}>here</a></div>"
        return f"<div class=post><div class=by-user>{body}</div>Today</div>"

    html = post("ada", f"A: {SENTENCE}") + post("bram", f"B: {SENTENCE}") + post("cleo", "See")
    assert "## cleo\n\nSee here" in read(html)


def test_a_list_of_stories_is_no_thread():
    story = "<div class=post><h2><a href=/{0}>On tides</a></h2><a rel=author>{0}</a><p>{0}: {1}</p></div>"
    assert titles("".join(story.format(name, SENTENCE) for name in DEPTHS)) == ["On tides"] * 5


@pytest.mark.parametrize("says", ["", SAYS_ARTICLE], ids=["undeclared", "an article"])
@pytest.mark.parametrize(
    "html",
    [
        f"<table class=infobox><tr><th>Key people<td><ul>{LINKS}</ul><tr><th>Founded<td>1901</table>",
        f"<table class=sidebar><tr><th>Key people<td><div class=tags><ul>{LINKS}</ul></div></table>",
        f"<aside><dl><dt>Key people<dd><ul>{LINKS}</ul></dl></aside>",
        f"<aside class=portable-infobox><div><h3>Key people</h3><div><ul>{LINKS}</ul></div></div></aside>",
        f"<div class=facts><div><b>Key people</b><ul>{LINKS}</ul></div></div>",
        "<div class=member-signature><span>public</span> <a href=/S>String</a> <span>KEPT</span>()</div>",
        "<pre>a</pre><div class=deprecation-comment>Use <a href=/b>KEPT</a> instead.</div>",
        "<dl><dt>1<dd><div class=meta><div class=list-title><span>Title:</span> KEPT</div></div></dl>",
        f"<div class=menu-item><h3>KEPT soup</h3><p>{SENTENCE}</p></div>",
        f"<div class=share-price>{SENTENCE} KEPT</div>",
        f"<div class=cookie-recipe><h2>Dough</h2><p>{SENTENCE} KEPT</p></div>",
        "<div class=card-footer><table><tr><th>Total<td>KEPT</table></div>",
        "<div class=card><div>Harbour pass</div><div class=card-footer>KEPT: €49 a month</div></div>",
        "<table><tr><td>1901<td>40</table><div class=table-footer>Figures are in KEPT.</div>",
        "<h2>Verbs</h2><ul class=modal-verbs><li>can<li>KEPT</ul>",
        "<div class=modal-example><button>Open</button><pre>KEPT()</pre></div>",
        f"<div class=search-result><a href=/a>Tides</a><p>{SENTENCE} KEPT</p></div>",
        f"<div aria-hidden=true><p>{SENTENCE} KEPT</p></div>",
        f"<div class=md:hidden><p>{SENTENCE} KEPT</p></div>",
        f"<div class=gallery><div><h3>Paris</h3><p>{SENTENCE} KEPT</p></div></div>",
        f"<div class=credit-card><h3>Gold</h3><p>{SENTENCE} KEPT</p></div>",
        "<div class=table-caption>In KEPT euros</div><table><tr><th>a<th>b<tr><td>1<td>2</table>",
        "<div class=social-embed><blockquote>KEPT <a href=/t>#tides #harbours</a></blockquote></div>",
    ],
)
def test_neither_a_name_nor_links_make_data_clutter(html, says):
    assert "KEPT" in read(f"{says}<main><h1>Tides</h1>{ARTICLE}{html}<p>{SENTENCE}</p></main>")


@pytest.mark.parametrize("says", ["", SAYS_ARTICLE + DATED], ids=["undeclared", "an article"])
@pytest.mark.parametrize("wrapper", ["div", "main"])
@pytest.mark.parametrize(
    "box",
    [
        "<div class=card><h3>Pass</h3><div class=card-footer>KEPT €49 <a href=/b>Buy it now</a></div></div>",
        "<div><h3>Pass</h3><div class=footer>KEPT 490 kr <button>Buy</button><a href=/d>More</a></div></div>",
        "<div><h3>Harbour pass</h3><footer>KEPT: open from 9 to 5</footer></div>",
        "<div class=modal-price>KEPT $20 <button>Buy</button></div>",
        "<div class=cookie-recipe><ul><li>200 g flour<li>KEPT butter</ul><button>Print</button></div>",
        "<form class=cart>KEPT £49.00 <button>Add to cart</button></form>",
        "<div class=sidebar><div>Salary: KEPT 40,000</div><a href=/apply>Apply</a></div>",
        "<div role=complementary><div>Length: KEPT 4 h</div></div>",
        "<aside class=facts><p>Capital: KEPT</p><p>Money: krone</p></aside>",
        f"<aside><button>Metric</button><ul>{'<li>KEPT flour, finely ground and sifted' * 9}</ul></aside>",
        f"<section><h2>Questions</h2><div>KEPT? {SENTENCE * 3}</div></section>",
    ],
)
def test_a_box_of_facts_stays_wherever_it_stands(box, wrapper, says):
    for body in (f"{box}<div>{ARTICLE}</div>", f"<div>{ARTICLE}</div>{box}", f"<div>{ARTICLE}{box}</div>"):
        assert "KEPT" in read(f"{says}<{wrapper}><h1>Tides</h1>{body}</{wrapper}>")


@pytest.mark.parametrize("facts", ["<p>Founded: 1901, by KEPT", "<ul><li>Capital: KEPT<li>Money: krone</ul>"])
def test_an_aside_of_facts_joins_the_main_element(facts):
    menu = f"<aside><ul>{LINKS.replace('KEPT', 'Cleo')}</ul></aside>"
    content = read(f"{menu}<main><h1>Tides</h1>{ARTICLE}</main><aside>{facts}</aside>")
    assert ("KEPT" in content, "Cleo" in content) == (True, False)


@pytest.mark.parametrize(
    "html",
    [
        "<button aria-expanded=false aria-controls=a>KEPT</button><div id=a>Within a month.</div>",
        "<div class='accordion-content hidden'>KEPT</div>",
        "<b id=q>Returns</b><div id=a aria-labelledby=q hidden>KEPT</div>",
    ],
)
def test_an_accordion_keeps_its_titles_and_its_folded_panels(html):
    assert "KEPT" in read(f"<h1>Tides</h1>{ARTICLE}{html}")


@pytest.mark.parametrize("says", ["", SAYS_ARTICLE + DATED], ids=["undeclared", "an article"])
def test_a_shop_keeps_its_grid_beside_a_long_text(says):
    card = "<div><a href=/{0}><img src=/{0}.png alt=Photo></a><a href=/{0}>Oilskin coat {0}</a> €40</div>"
    grid = "".join(map(card.format, range(40)))
    content = document(f"{says}<h1>Coats</h1><div>{grid}</div><div>{ARTICLE}</div>").content
    assert (content.count("Oilskin"), content.count("Photo")) == (40, 0)


@pytest.mark.parametrize(
    ("says", "box"),
    [
        (SAYS_ARTICLE, f"<div><h3>Delivery</h3><p>KEPT {SENTENCE}</p></div>"),
        ("", "<section><h3>trim</h3><div>public <a href=/S>String</a> KEPT()</div></section>"),
    ],
)
def test_a_short_box_stays_after_a_text_that_has_no_date(says, box):
    assert "KEPT" in read(f"{says}<h1>Tides</h1><div>{ARTICLE}</div>{box}")


@pytest.mark.parametrize("says", ["", SAYS_ARTICLE + DATED], ids=["undeclared", "an article"])
@pytest.mark.parametrize(
    "end",
    [
        "<div><h2>Files</h2><ul><li><a href=/a.pdf>Report</a><li><a href=/b.XLSX>KEPT data</a></ul></div>",
        f"<footer><p>Correction: KEPT. {SENTENCE * 3}</p></footer>",
    ],
)
def test_a_text_keeps_its_attachments_and_corrections(says, end):
    assert "KEPT" in read(f"{says}<main><article><h1>Tides</h1><div>{ARTICLE}</div>{end}</article></main>")


def test_a_header_with_a_title_and_no_menu_is_not_the_site_s():
    assert titles(f"<div><header><h2>Spring tides</h2></header>{ARTICLE}</div>") == ["Spring tides"]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (f"<p>{SENTENCE * 2}", "<div><h2>A</h2><p><a href=/a>B</a></div>"),
        ("", "<p role=tablist><b role=tab>A</b><b role=tab>B</b></p><div><div>a</div><div>b</div></div>"),
        ("", "<tr><td>1<td><button>Edit</button>" * 2),
    ],
    ids=["sections beside an article", "tabs", "rows with buttons"],
)
def test_many_siblings_take_no_quadratic_time(first, second):
    def seconds(count):
        began, table = time.process_time(), "<table>" * second.startswith("<tr>")
        document(f"{SAYS_ARTICLE}<h1>Tides</h1><div><h2>A</h2>{first * count}</div>{table}{second * count}")
        return time.process_time() - began

    assert seconds(4000) < 30 * seconds(250) + 0.3


def test_a_short_story_stays_beside_a_longer_text():
    story = (
        f"<div><h1>Tides</h1><p>KEPT {SENTENCE * 4}</p><ul>{LINKS.replace('KEPT', 'Cleo') * 40}</ul></div>"
    )
    assert "KEPT" in read(f"{SAYS_ARTICLE}{DATED}{story}<div>{ARTICLE}</div>")


def test_a_footer_that_holds_most_of_the_text_is_none():
    stories = "".join(f"<p><a href=/{n}>KEPT</a> {n}: {SENTENCE * 3}" for n in range(12))
    assert "KEPT" in read(f"<div><h1>Tides</h1>{ARTICLE}</div><div class=page-footer>{stories}</div>")


def test_a_second_layout_of_the_same_words_is_cut():
    html = f"{ARTICLE}<div>Ships in a day</div><div class=md:hidden>Ships in a day</div>"
    assert read(html).count("Ships in a day") == 1


def test_a_shadow_root_is_read_beside_other_text():
    assert "KEPT" in read(f"{ARTICLE}<div><template shadowrootmode=open><p>KEPT</p></template></div>")


@pytest.mark.parametrize(
    "html",
    [
        f'<article style="visibility:hidden;opacity:0">{ARTICLE}</article>',
        f'<div style="opacity:0">{ARTICLE}</div>',
        f'<div style="display:none">{ARTICLE}</div>',
        f"<div hidden>{ARTICLE}</div>",
        ARTICLE.replace("<p>", '<p style="visibility:hidden">'),
        ARTICLE.replace("<p>", '<p style="visibility:hidden;animation-name:none">'),
    ],
)
def test_an_article_that_waits_for_a_script_arrives(html):
    assert read(f"<h1>Tides</h1>{html}<p hidden>secret</p>") == read(f"<h1>Tides</h1>{ARTICLE}")


@pytest.mark.parametrize(
    "html",
    [
        f'{ARTICLE}<div style="visibility:hidden"><p>secret {SENTENCE * 9}</p></div>',
        f"<div class=cookie-policy hidden><p>secret</p>{ARTICLE}</div>",
    ],
)
def test_other_hidden_text_stays_hidden(html):
    assert "secret" not in document(f"<h1>Tides</h1>{html}").text


@pytest.mark.parametrize(
    "before",
    [
        "<body><noscript><iframe src=/t /></noscript>",
        "<head><noscript><iframe src=/t></noscript></head>",
        "<body><NOSCRIPT><style>a{}</NOSCRIPT>",
        "<body><noscript><div style=display:none><img src=/t></noscript>",
    ],
)
def test_a_tag_left_open_in_a_noscript_ends_with_it(before):
    main = f"<main><h1>Tides</h1>{ARTICLE}</main>"
    assert read(f"{before}<div>A banner</div>{main}") == read(main)


MAC, LINUX = "<pre>brew install tide</pre>", "<pre>apt install tide</pre>"


@pytest.mark.parametrize(
    "tabs",
    [
        "<div class=tabbed-set><input id=a><input id=b><div class=tabbed-labels><label for=a>macOS</label>"
        f"<label for=b>Linux</label></div><div class=tabbed-content><div>{MAC}</div><div>{LINUX}</div></div>",
        "<div class=vp-code-group><div class=tabs><input id=a><label for=a>macOS</label><input id=b>"
        f"<label for=b>Linux</label></div><div class=blocks><div>{MAC}</div><div>{LINUX}</div></div>",
        "<div><ul role=tablist><li role=tab>macOS<li role=tab>Linux</ul>"
        f"<div><div role=tabpanel>{MAC}</div><div role=tabpanel hidden>{LINUX}</div></div>",
        "<div role=tablist><button role=tab aria-controls=a>macOS</button><button role=tab aria-controls=b>"
        f"Linux</button></div><div id=a>{MAC}</div><div id=b style=display:none>{LINUX}</div>",
        "<ul class=nav-tabs><li><a data-toggle=tab href=#a>macOS</a><li><a data-toggle=tab href=#b>Linux</a>"
        f"</ul><div class=tab-content><div id=a>{MAC}</div><div id=b class=hidden>{LINUX}</div></div>",
    ],
    ids=["MkDocs Material", "VitePress", "Docusaurus", "ARIA", "Bootstrap"],
)
def test_each_tab_stands_under_its_label(tabs):
    assert read(tabs) == "**macOS**\n\n```\nbrew install tide\n```\n\n**Linux**\n\n```\napt install tide\n```"


@pytest.mark.parametrize(
    "code",
    [
        "<table><tr><td>1<td>eggs = 4<tr><td>2<td>milk = 1</table>",
        "<table>\n<tr>\n<td><span>9</span></td>\n<td>eggs = 4</td></tr>\n<tr><th>10<td>milk = 1</table>",
        "<div><span>1</span><span>eggs = 4</span></div><div><span>2</span><span>milk = 1</span></div>",
        "<span class=n>1</span>eggs = 4\n<span class=n>2</span>milk = 1",
    ],
)
def test_line_numbers_need_no_name(code):
    assert read(f"<pre><code>{code}</code></pre>") == "```\neggs = 4\nmilk = 1\n```"


@pytest.mark.parametrize("code", ["<b>1</b> egg\n<b>2</b> cups", "<b>1</b>st\n<b>3</b>rd", "<b>1</b>e9"])
def test_numbers_that_are_the_code_s_own_stay(code):
    assert read(f"<pre>{code}</pre>") == f"```\n{turbohtml.parse(code).text}\n```"


def test_a_note_s_title_is_no_heading():
    html = "<h2>Tides</h2><div class=note><h3>Note</h3><p>Mind the weir.</div><p>More."
    assert read(html) == "## Tides\n\n**Note**\n\nMind the weir.\n\nMore."


def test_an_anchor_after_a_paragraph_s_last_words_marks_the_next_block():
    found = extract(turbohtml.parse("<p>Ebb <a name=in></a>tide. <a name=next></a>\n<h2>Flood</h2>"), URL)
    assert found.places == {"in": 0, "next": found.outline[0].offset}


def test_the_name_in_a_permalink_comes_first():
    html = "<section id=flood><span id=old></span><h2>Flood<a href=#flood>¶</a></h2></section>"
    assert list(document(html).places) == ["flood", "old"]


def test_a_link_to_what_holds_the_content_leads_to_the_content():
    found = document(f"<nav>Home</nav><div id=page><div>Skip</div><main id=text>{ARTICLE}</main></div>")
    assert found.places == {"page": 0, "text": 0}


def test_a_very_deep_page_is_left_to_a_worker():
    source = Source(URL, "html", "text/html", "utf-8")
    assert convert_if_quick(source, b"<div>" * 50 + ARTICLE.encode())
    assert convert_if_quick(source, b"<div>" * 200 + ARTICLE.encode()) is None


@pytest.mark.parametrize(
    "html",
    [
        f"<p>KEPT</p><main><pre><button>{SENTENCE * 20}</button></pre></main>",
        f"<h1><b>Tides</b><button itemprop=articleBody>KEPT {SENTENCE * 20}</button></h1>",
    ],
)
def test_content_that_is_declared_in_an_odd_place_still_gives_text(html):
    assert "KEPT" in read(html)
