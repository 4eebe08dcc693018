import random
import re

import pytest
import turbohtml
from hypothesis import given
from hypothesis import strategies as st

from outrider.extract.html import extract, links

URL = "https://example.test/guide/page"
SENTENCE = "The tide comes in twice a day, and the harbour master writes its height down in a green ledger. "
ARTICLE = f"<p>{SENTENCE * 3}</p>" * 6
MENU = "".join(f'<li><a href="/{n}">Menu item {n}</a></li>' for n in range(8))
SAYS_ARTICLE = '<meta property="og:type" content="article">'
DATED = '<meta property="article:published_time" content="2026-05-02">'


def read(html, **options):
    return extract(turbohtml.parse(html), URL, **options).content


def whole(html):
    return read(html, full=True)


@pytest.mark.parametrize(
    ("html", "title"),
    [
        ("<title> Tides\n and  ledgers </title><h1>Other</h1>", "Tides and ledgers"),
        ("<svg><title>Icon</title></svg><h1>Tides</h1>", "Tides"),
        ("<title>Frames</title><frameset><frame src=a></frameset>", "Frames"),
        ("", ""),
    ],
)
def test_title(html, title):
    assert extract(turbohtml.parse(html), URL).title == title


@pytest.mark.parametrize(
    "extra",
    [
        "<nav>Unwanted</nav>",
        "<header>Unwanted</header>",
        "<footer>Unwanted</footer>",
        "<aside>See <a href=/x>Unwanted</a></aside>",
        "<form><label>Unwanted</label></form>",
        '<div role="dialog">Unwanted</div>',
        '<div class="share-bar"><a href=/x>Unwanted</a></div>',
        '<div class="PostRelatedLinks">See <a href=/x>Unwanted</a></div>',
        '<div id="sidebar"><a href=/x>Unwanted</a></div>',
        f'<div class="cookie-notice"><p>Unwanted {SENTENCE * 40}</p><button>Accept</button></div>',
        f'{SAYS_ARTICLE}{DATED}<div id="comments"><p>Unwanted {SENTENCE * 40}</p></div>',
        f"{SAYS_ARTICLE}<figure><figcaption>Unwanted</figcaption></figure>",
        f"<div></div><div><ul>{MENU}<li><a href=/x>Unwanted</a></ul></div>",
    ],
)
def test_what_surrounds_the_content_goes_unless_the_whole_page_is_asked_for(extra):
    html = f"<h1>Tides</h1>{ARTICLE}{extra}"
    assert read(html) == read(f"<h1>Tides</h1>{ARTICLE}")
    assert "Unwanted" in whole(html)


@pytest.mark.parametrize(
    "extra",
    [
        '<aside class="note">Wanted</aside>',
        "<div id=comments><h2>Comments</h2><pre># Wanted</pre><button>Copy</button></div>",
        "<div class=user-steps><ol><li>Wanted</ol></div>",
        '<section id="cookies"><h2 id="cookies-2">Wanted</h2></section>',
        '<div class="tag-social has-sidebar">Wanted</div>',
        '<div class="download shadow">Wanted</div>',
        '<pre><span class="comment"># Wanted</span></pre>',
        '<p>A <span class="related">Wanted</span> word.</p>',
        f'<div>{SENTENCE * 2} <span class="related">Wanted</span></div>',
        '<button aria-expanded="false">Wanted?</button>',
        '<div role="tabpanel" hidden>Wanted</div>',
        '<div hidden="until-found">Wanted</div>',
        '<div class="hidden md:block">Wanted</div>',
        '<div style="border:none">Wanted</div>',
        '<div style="opacity:0.8; font-size:0.9em">Wanted</div>',
        '<div style="opacity:0; transform:translateY(20px)">Wanted</div>',
        '<div style="font-size:0"><div class="column">Wanted</div></div>',
        '<p><img style="color:transparent" src="/a.png" alt="Wanted"></p>',
        '<table><tr><th>a<th>b<tr class="social"><td>1<td class="credit">Wanted</table>',
        '<div class="code-caption">Wanted.py</div><pre>a</pre>',
        "<div><label>Wanted</label></div><pre>a</pre>",
        f"<pre>a</pre><div><h2>See also</h2><div><ul>{MENU}<li><a href=/x>Wanted</a></ul></div></div>",
        f"{f'<h2>Tools</h2><ul>{MENU}</ul>' * 4}<h2>More</h2><ul>{MENU}<li><a href=/x>Wanted</a></ul>",
        "<details><summary>More</summary>Wanted</details>",
        f"<h2>See also</h2><ul>{MENU}<li><a href=/x>Wanted</a></ul>",
    ],
)
def test_content_that_resembles_furniture_stays(extra):
    assert "Wanted" in read(f"<h1>Tides</h1>{ARTICLE}{extra}")


@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize("markdown", [False, True])
@pytest.mark.parametrize(
    "hidden",
    [
        "<script>secret</script>",
        "<style>secret</style>",
        "<template>secret</template>",
        "<!-- secret -->",
        "<dialog>secret</dialog>",
        "<span hidden>secret</span>",
        '<span style="color:red; DISPLAY : None !important">secret</span>',
        '<span style="visibility:hidden">secret</span>',
        '<span class="hidden">secret</span>',
        f"<div hidden>{'secret ' * 500}</div>",
        f"<div hidden><main>{'<p>secret' * 500}</main></div>",
        '<div style="opacity: 0">secret</div>',
        '<div style="font-size:0px !important">secret</div>',
        '<div style="color:transparent">secret</div>',
        '<div style="position:absolute; left:-9999px"><p>secret</p></div>',
        '<div style="height:0; width:0; overflow:hidden">secret</div>',
        '<div style="clip:rect(0, 0, 0, 0)">secret</div>',
        "".join(chr(0xE0000 + ord(letter)) for letter in "secret"),
        '<img alt="secret" src="data:image/png;base64,AAAA">',
    ],
)
def test_what_no_reader_sees_never_appears(hidden, markdown, full):
    assert read(f"<p>Shown.</p>{hidden}", markdown=markdown, full=full) == "Shown."


@pytest.mark.parametrize(
    "wrapper",
    ["<form>", "<nav>", '<div class="sidebar">', '<div class="modal">', '<div style="display:none">'],
)
def test_a_wrapper_of_the_whole_page_is_not_judged_by_its_name(wrapper):
    assert read(f"<p>Skip</p>{wrapper}<h1>Tides</h1>{ARTICLE}").count("green ledger") == 18


@pytest.mark.parametrize(
    "html",
    [
        "<nav>one</nav><nav>two</nav><footer>six</footer>",
        "<aside>one</aside><aside>two six</aside>&nbsp;",
        "<div class=ad>one</div><div class=share>two</div><div class=menu>six</div>",
        "<main>&nbsp;</main>one two six",
        "<noscript>one two six</noscript>",
    ],
)
def test_a_page_with_visible_text_is_never_empty(html):
    assert read(html).split() == ["one", "two", "six"]


def test_the_rest_is_all_else_in_the_page_s_order_with_its_headings_and_ids():
    aside = "<aside><h2 id=more>Three</h2><form>Four</form></aside>"
    main = f"<main><form>Two</form>{ARTICLE}{aside}</main>"
    document = extract(turbohtml.parse(f"<nav>One</nav>{main}<p hidden>Unseen<footer>Five</footer>"), URL)
    assert document.content == read(ARTICLE)
    assert document.rest == "One\n\nTwo\n\n## Three\n\nFour\n\nFive"
    (heading,) = document.outline
    assert heading.offset == document.places["more"] == document.text.index("## Three")


def test_a_large_menu_does_not_outweigh_a_short_text():
    assert read(f"<nav><ul>{MENU * 30}</ul></nav><p>Closed today.</p>") == "Closed today."


def test_the_declared_content_is_trusted_unless_most_of_the_prose_is_outside_it():
    main = f"<main><p>Ebb. {SENTENCE * 4}</p></main>"
    assert read(f"<div><p>{SENTENCE * 5}</div>{main}") == f"Ebb. {SENTENCE * 4}".strip()
    assert read(f"<div>{ARTICLE}</div>{main}").count("ledger") == 22


def test_a_headline_left_behind_returns_unless_the_title_has_it():
    body = f"{SAYS_ARTICLE}{DATED}<div><h1>Tides</h1><div>5 min read</div></div><div>{ARTICLE}</div>"
    assert read(f"<title>Harbour news</title>{body}") == f"# Tides\n\n{read(ARTICLE)}"
    assert read(f"<title>Tides | Harbour news</title>{body}") == read(ARTICLE)


def test_content_inside_an_unclosed_headline():
    assert "ledger" in read(f'<title>News</title><h1>Tides<div itemprop="articleBody">{ARTICLE}')


def test_a_discussion_keeps_its_comments():
    replies = f'<div class="comment"><p>{SENTENCE * 2}</p></div>' * 5
    assert read(f"<h1>When is high tide?</h1><p>Asking for a friend.</p>{replies}").count("ledger") == 10


def test_a_long_first_post_does_not_hide_the_reply():
    posts = f'<div class="post">{ARTICLE}</div><div class="post"><p>Agreed. {SENTENCE}</p></div>'
    assert "Agreed." in read(posts)


def test_a_long_question_does_not_hide_the_answer():
    question = f'<div class="question"><div class="text">{ARTICLE}</div></div>'
    assert "At noon." in read(
        f'<div>{question}<div id="answers"><div class="text"><p>At noon.</div></div></div>'
    )


def test_a_long_introduction_does_not_hide_the_example():
    assert "tide()" in read(f"<div><h1>Tides</h1>{ARTICLE}</div><div><pre>tide()</pre></div>")


def test_content_streamed_after_the_main_element_belongs_to_it():
    html = f'<main><h1>Tides</h1>{"<p>Loading.</p>" * 3}</main><div hidden id="S:0">{ARTICLE}</div>'
    assert read(html).count("ledger") == 18


@pytest.mark.parametrize("landmark", ["nav", "header"])
def test_an_unclosed_landmark_does_not_take_the_page_with_it(landmark):
    assert "ledger" in read(f"<p>Skip</p><{landmark}><div>{SENTENCE * 9}</div>")


def test_a_headline_loses_its_button():
    assert read("<h1>Struct <span>Tide</span><button>Copy</button></h1>") == "# Struct Tide"


def test_a_listing_keeps_its_links_and_a_shop_its_cards():
    assert read(f"<h1>Index</h1>{f'<div><ul>{MENU}</ul></div>' * 5}").count("Menu item") == 40
    assert read("<h1>Sale</h1>" + '<div class="promo">Oilskin coat, 40 euros</div>' * 9).count("Oilskin") == 9


@pytest.mark.parametrize("name", ["cookies", "comments", "sharing", "related-work"])
@pytest.mark.parametrize("opening", ["<div id={}>", "<section class={}>"])
def test_a_section_named_for_its_subject_stays(name, opening):
    end = "</div>" if "div" in opening else "</section>"
    sections = [(opening.format("intro"), "Intro", ARTICLE), (opening.format(name), name, "<p>Wanted.</p>")]
    assert "Wanted" in read("".join(f"{tag}<h2>{title}</h2>{body}{end}" for tag, title, body in sections))


@pytest.mark.parametrize(
    "extra",
    [
        "<div id=cookies><h2>Cookies</h2><p>Unwanted</p><button>Accept</button></div>",
        f"{SAYS_ARTICLE}{DATED}<div id=comments><h2>Comments</h2><ol><li class=comment>Unwanted</ol></div>",
        "<div id=related><h2>Related</h2><ul><li><a href=/a>Unwanted reading</a></ul></div>",
        "<noscript>Unwanted plea</noscript>",
        "<div class=wrap><div class=site-footer>Unwanted, © 2026</div></div>",
        "<div><div class=consent-bar>Unwanted. <a href=/cookies>Our policy</a></div></div>",
    ],
)
def test_furniture_with_a_heading_or_a_link_still_goes(extra):
    assert "Unwanted" not in read(f"<h1>Tides</h1>{ARTICLE}{extra}")


@pytest.mark.parametrize(
    "pager",
    [
        "<div class=navfooter><table><tr><td><a accesskey=p href=a>Prev</a><td><a accesskey=n href=c>Next</a>"
        "<tr><th>2.5. Querying a Table<td>2.7. Aggregates</table></div>",
        "<p>Next: <a href=c rel=next>Floods</a>, Up: <a href=. rel=up>Tides</a> [<a href=i>Index</a>]</p>",
        "<p>Languages: <a href=de hreflang=de rel=alternate>de</a> | <a hreflang=fr rel=alternate>fr</a></p>",
    ],
    ids=["DocBook", "Texinfo", "translations"],
)
def test_a_manual_loses_the_links_to_its_neighbours_without_a_note(pager):
    text = "<h2>Joins</h2><p>Join two tables.</p><pre>SELECT 1</pre>"
    document = extract(turbohtml.parse(f"{pager}<div>{text}</div>{pager}"), URL)
    assert (document.content, document.omitted.has_content) == (read(text), False)


def test_a_page_s_text_is_no_pager_for_having_such_links():
    links = "<a rel=prev href=a>Older</a> <a rel=next href=c>Newer</a>"
    assert "Closed" in read(f"<h1>Tides</h1><div><p>Closed today.</p>{links}</div>")


def test_a_repeated_link_goes_only_if_another_leads_to_the_same_page():
    story = "<h2><a href=/{0}>On {0}</a></h2><p><a href=/{0}>Read more</a><p><a href=/{0}.pdf>PDF</a>"
    content = read("".join(map(story.format, ("tides", "eels", "weirs"))))
    assert (content.count("Read more"), content.count("PDF")) == (0, 3)


def test_a_repeated_link_stays_in_its_sentence():
    sentence = "<p>Call <code><a href=/load>load</a></code> first.</p>"
    assert read(f"<h2><a href=/load>Loading</a></h2>{sentence * 3}").count("load`") == 3


def test_an_index_keeps_its_entries_beside_a_long_introduction():
    entries = "".join(f"<li><a href=c{n}.html>Chapter</a><ul>{MENU}</ul>" for n in range(40))
    assert read(f"<h1>Library</h1>{ARTICLE}<div><ul>{entries}</ul></div>").count("Menu item") == 320


@pytest.mark.parametrize(
    ("notes", "expected"),
    [
        ("<aside id=n1>1. Wanted</aside>", "Wanted"),
        ("<footer><ol><li id=n1><p>Wanted</ol></footer>", "[1] Wanted"),
        ("<aside><p><a name=n1></a>Wanted</aside>", "Wanted"),
    ],
)
def test_a_mark_brings_its_note(notes, expected):
    article = f"<main>{ARTICLE}<p>So.<sup><a href=#n1>1</a></sup></main>"
    assert read(article + notes).endswith(expected)
    assert "Wanted" not in read(f"{article}<div hidden>{notes}</div>")


def test_a_carousel_s_clones_go_but_the_same_words_under_another_heading_stay():
    one, two = (f"<div><p>{name}: {SENTENCE}</p></div>" for name in ("One", "Two"))
    assert read(one + two + one + two).count("One") == 1
    assert read(f"<h2>Basic</h2>{one}<h2>Full</h2>{one}").count("One") == 2


def test_a_thread_keeps_its_writers_and_loses_their_counts_and_buttons():
    def post(n):
        card = f"<div class=user><a href=/u{n}>writer{n}</a><div>Posts: 12</div></div>"
        words = f"<div><p>{n} {SENTENCE * 2}</p></div>"
        return f"<article class=post>{card}{words}<div><a href=/r{n}>Reply</a></div></article>"

    expected = "\n\n".join(f"## writer{n}\n\n{n} {(SENTENCE * 2).strip()}" for n in (1, 2, 3))
    assert read(post(1) + post(2) + post(3)) == expected


def test_a_forum_keeps_the_comments_on_a_long_first_post():
    html = f"{SAYS_ARTICLE}{DATED}<h1>Tides</h1>{ARTICLE}<div class=comments><p>Wanted {SENTENCE}</p></div>"
    assert "Wanted" in extract(turbohtml.parse(html), "https://example.test/forum/tides").content


def test_a_box_of_teasers_after_the_article_goes():
    teaser = f"<div><h3><a href=/a>Unwanted: another story from the harbour</a></h3><p>{SENTENCE}</p></div>"
    html = f"{SAYS_ARTICLE}<h1>Tides</h1><div>{ARTICLE}</div><section>{teaser * 2}</section>"
    assert "Unwanted" not in read(html)


def test_a_product_keeps_its_price_beside_long_reviews():
    assert "€40" in read(f'<div><h1>Coat</h1><div class="price">€40</div></div><div>{ARTICLE}</div>')


def test_text_without_spaces_is_weighed_like_any_other():
    text = "潮は一日に二度満ち、港の係員はその高さを緑の帳面に書き留める。"
    article = f"<p>\u3000{text}</p>" * 12
    assert read(f"<div>{article}</div><div>{'<a href=/a>会員登録</a>' * 12}</div>") == "\n\n".join(
        [text] * 12
    )


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ('<a href="../a b" title="t">x</a>', "[x](https://example.test/a%20b)"),
        ('<base href="//cdn.test/d/"><a href="a">x</a>', "[x](https://cdn.test/d/a)"),
        ('<base href="http://["><a href="a">x</a>', "[x](https://example.test/guide/a)"),
        ('<a href="mailto:a@example.test">x</a>', "[x](mailto:a@example.test)"),
        ('<a href=" JaVa\nScript:go()">x</a>', "x"),
        ('<a href="data:text/html,a">x</a>', "x"),
        ('<a href="//[">x</a> <a href="/a">y</a>', "x [y](https://example.test/a)"),
        ('<a href="/a"><i></i></a>x', "x"),
        ('<a href="/a"><h2>x</h2><p>y</p></a>', "## [x](https://example.test/a)\n\ny"),
        ('<h2><a href="#x">x</a><a href="#x">¶</a></h2>', "## x"),
        ('<img src="a.png" alt="x">', "![x](https://example.test/guide/a.png)"),
        ('<img src="data:," data-src="/a.png" alt="x">', "![x](https://example.test/a.png)"),
        ('<p><img src="/a.png"></p>', "![](https://example.test/a.png)"),
        ('x<img src="/rule.png" alt=""><img src="/spacer.gif"><img src="/t" alt="t" width="1">', "x"),
    ],
)
def test_links_and_images(html, markdown):
    assert whole(html) == markdown


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ("<h2>A</h2><ol><li>b<ul><li>c</ul><li></ol>", "## A\n\n1. b\n   - c"),
        ("<b>“a”</b>b <em>c</em>", "**“a”**b *c*"),
        ("<b><p>a<p>b</p></b>", "a\n\nb"),
        ("a<br>b<br> <br><br>c", "a  \nb\n\nc"),
        ("<p>a</p><p>&nbsp;</p><span></span><p>b&nbsp;c&nbsp;</p>", "a\n\nb c"),
        ("<p>山\u3000川</p>", "山\u3000川"),
        ("10<sup>2</sup> on the 4<sup>th</sup>", "10^2 on the 4th"),
        ("<center>a</center><center>b</center>", "a\n\nb"),
        ('<span class="n">12</span><span class="u">replies</span>', "12 replies"),
        ("<ruby>漢<rp>(</rp><rt>かん</rt><rp>)</rp></ruby>字", "漢字"),
        ('<dt><span class="a">tide.</span><span class="b">height</span></dt>', "tide.height"),
        ("<label>pip</label><label>uv</label>", "pip uv"),
        (
            "<ul><li><input type=checkbox disabled checked>a<li><input type=checkbox disabled>b",
            "- ☑ a\n- ☐ b",
        ),
        ('<span><math alttext="x^2"></math></span><span aria-hidden="true">x2</span>', "`x^2`"),
        ('<span hidden><math alttext="x^2"></math></span><img aria-hidden="true" src="/x" alt="x">', "`x^2`"),
        (r'<span class="math">\(a * b\)</span>', r"`\(a * b\)`"),
        ("snake_case &lt;div&gt;", "snake_case \\<div>"),
        ('<math><mi>x</mi><annotation encoding="application/x-tex">x^2</annotation></math>', "`x^2`"),
    ],
)
def test_structure(html, markdown):
    assert whole(html) == markdown


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ('<pre><code class="language-c++">a\n\n\n\\\n  b\n</code></pre>', "```c++\na\n\n\n\\\n  b\n```"),
        ('<div class="highlight-python"><div class="highlight"><pre>a</pre>', "```python\na\n```"),
        ("<p>It is running.<button>Refresh</button>Then wait.</p>", "It is running. Refresh Then wait."),
        ("<p>Press <button>Go</button>, or (<button>Stop</button>).</p>", "Press Go, or (Stop)."),
        ('<pre data-language="sh"><div>a</div><div>b</div><button>Copy</button></pre>', "```sh\na\nb\n```"),
        ("<pre>fn a()<div>where\n  T: B</div></pre>", "```\nfn a()\nwhere\n  T: B\n```"),
        ("<pre><div>a</div><div></div><div>b<br></div><div>c</div></pre>", "```\na\n\nb\nc\n```"),
        ('<pre class="lang-text">a<br>```</pre>', "````\na\n```\n````"),
        ('<table><tr><td class="linenos"><pre>1\n2</pre><td><pre>a\nb</pre></table>', "```\na\nb\n```"),
    ],
)
def test_code(html, markdown):
    assert whole(html) == markdown


@pytest.mark.parametrize(
    ("rows", "markdown"),
    [
        ("<tr><th>a<th>b<tr><td>1|2<td><p>x<p>y", "| a | b |\n| --- | --- |\n| 1\\|2 | x y |"),
        ("<caption>c</caption><tr><th>a<th>b<tr><td>1", "c\n\n| a | b |\n| --- | --- |\n| 1 |  |"),
        (
            "<tr><th colspan=2>a<th>b<tr><td rowspan=2>1<td>2<td>3<tr><td>4<td colspan=x>5",
            "| a |  | b |\n| --- | --- | --- |\n| 1 | 2 | 3 |\n| 1 | 4 | 5 |",
        ),
        ("<tr><td>a<tr><td>b", "a\n\nb"),
        ("<tr><td>a<td><h1>b</h1><tr><td>c<td>d", "a\n\n# b\n\nc\n\nd"),
        ("<tr><td>a<td><table><tr><th>b<th>c</table>", "a\n\n| b | c |\n| --- | --- |"),
    ],
)
def test_tables(rows, markdown):
    assert whole(f"<table>{rows}</table>") == markdown


def test_plain_text_has_no_markup():
    html = "<h1>A</h1><p><b>b</b> <a href=/c>c*</a></p><pre>d\n  e</pre><table><tr><th>f<th>g<tr><td>1<td>2"
    assert read(html, markdown=False) == "A\n\nb c*\n\nd\n  e\n\nf | g\n1 | 2"


@pytest.mark.parametrize(
    "opening", ["<div>", "<nav>", "<ul><li>", "<table><tr><td>", "<b>", "<a href=x><object>"]
)
def test_deep_nesting_loses_nothing(opening):
    assert "bottom" in read(opening * 3000 + "bottom")


@pytest.mark.parametrize(
    "html",
    [
        "<table><tr><th>a<th>b" + "<tr><td colspan=999 rowspan=999>x<td>y" * 500,
        "<table><tr><th>a" + "<td>x" * 1000 + "<tr><td>y" * 1000,
    ],
    ids=["spans", "ragged"],
)
def test_a_table_cannot_multiply_the_page(html):
    assert len(whole(html)) < len(html)


def test_a_long_base_cannot_multiply_the_page():
    content = whole(f'<base href="/{"x" * 1900}/">' + "<a href=y>z</a> " * 5000)
    assert len(content) < 5_000_000
    assert content.count("z") == 5000


TAGS = [
    "main",
    "nav",
    "aside",
    "header",
    "div",
    "p",
    "h1",
    "h2",
    "ul",
    "li",
    "table",
    "caption",
    "tr",
    "td",
    "th",
    "pre",
    "code",
    "a",
    "b",
    "sup",
    "span",
    "br",
    "form",
    "math",
    *("dl", "dt", "dd", "ol", "blockquote", "del", "sub", "hr", "mfrac"),
]
ATTRIBUTES = ["", "class=ad", "class=comment", "class=modal", "href=//[", "href=#a", "colspan=3", "rowspan=2"]
OPENING = st.builds("<{} {}>".format, st.sampled_from(TAGS), st.sampled_from(ATTRIBUTES))
CLOSING = st.sampled_from(TAGS).map("</{}>".format)


@given(st.lists(OPENING | CLOSING | st.sampled_from(["tide ", SENTENCE]), max_size=40), st.booleans())
def test_any_tag_soup_with_text_gives_text(pieces, markdown):
    html = "".join(pieces)
    assert ("tide" in read(html, markdown=markdown)) == ("tide" in html)
    assert read(html, markdown=markdown, full=True).count("tide") == html.count("tide")
    assert extract(turbohtml.parse(html), URL, markdown=markdown).text.count("tide") == html.count("tide")


@pytest.mark.parametrize(
    "base",
    [
        "https://a.test",
        "https://a.test/b/c/d.html?e=f#g",
        "http://a.test/b/../c//",
        "https://a.test/(b/c",
        "",
    ],
)
def test_a_relative_link_leads_where_the_resolver_says(base, monkeypatch):
    draw = random.Random(base)
    pieces = ["../", "./", "/", "#", "?", "a", "b.html", ".", "..", ":", ";", "x=1"]
    references = ["".join(draw.choices(pieces, k=draw.randint(1, 5))) for _ in range(2000)]
    quickly = list(map(links.Targets(base).absolute, references))
    monkeypatch.setattr(links, "_PLAIN", re.compile("(?!)"))
    assert quickly == list(map(links.Targets(base).absolute, references))
