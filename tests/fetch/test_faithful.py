"""What a reader of the page sees, and what its markup means, arrives. What a browser hides does not."""

import orjson
import pytest
import turbohtml
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from outrider.extract.html import extract
from outrider.extract.html.xhtml import as_html, is_xhtml
from outrider.extract.links import without_links

URL = "https://example.test/guide/page"


def page(html, **options):
    return extract(turbohtml.parse(html), URL, **options)


def markdown(html, **options):
    return page(html, full=True, **options).content


def spans(*runs):
    return "".join(f"<span class=c{number}>{run}</span>" for number, run in enumerate(runs))


def text(html):
    return markdown(html, markdown=False)


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("10<sup>0.5</sup>, 2<sup>n</sup>, 10<sup>–3</sup>", "10^0.5, 2^n, 10^–3"),
        ("x<sup>2</sup>y and 2<sup>n-1</sup>", "x^(2)y and 2^(n-1)"),
        ("2<sup>2<sup>n</sup></sup>", "2^(2^n)"),
        ("1011<sub>2</sub>, H<sub>2</sub>O, x<sub>i</sub>, a<sub>n+1</sub>", "1011₂, H₂O, x_i, a_(n+1)"),
        ("Na<sup>+</sup>, Ca<sup>2+</sup>", "Na^+, Ca^2+"),
        ("the 4<sup>th</sup> Heron<sup>®</sup> in 1999<sup>[2]</sup>", "the 4th Heron® in 1999[2]"),
        ("3<sup>1</sup>⁄<sub>2</sub> cups", "3 1⁄2 cups"),
        ('10<span style="vertical-align: super">6</span>', "10^6"),
        ("5<span class=sup>2</span> H<span class=subscript>2</span>O", "5^2 H₂O"),
        ("<progress value=3 max=4></progress>", "3/4"),
        ('<div style="display:flex"><span>12</span><span>34</span></div>', "12 34"),
        ("<span class=a>[</span>1<span class=b>2</span><span class=a>]</span>", "[12]"),
        ("<div><template shadowrootmode=open>a <slot>b</slot></template>c</div>", "a c"),
        (f"<li class='c3 li-bullet-0'>{spans('Take 1', '5', ' mg')}", "- Take 15 mg"),
        (spans("10 ", "€", "12 ", "€", "a month"), "10 € 12 € a month"),
        (spans("$", "12", ".", "50"), "$12.50"),
        (spans("https://", "a.test"), "https://a.test"),
        (spans("In stock now ", "4.5", "120 reviews"), "In stock now 4.5 120 reviews"),
        (spans("10", "€", "12 €", "May 5,", "2024"), "10 € 12 € May 5, 2024"),
        ("<q>so</q>", '"so"'),
        ("har&shy;bour&#x200b;side", "harbourside"),
        ('fine <img src="/e.png" alt="👍">', "fine 👍"),
        (
            "<div>27.6%</div><div>-5 °C</div><div>#1 of 3 * 4 [sic] < 5</div>",
            "27.6%\n\n-5 °C\n\n#1 of 3 * 4 [sic] < 5",
        ),
        ("<ol start=3><li>a<li value=7>b<li>c</ol>", "3. a\n7. b\n8. c"),
        ("<ol reversed><li>a<li>b</ol>", "2. a\n1. b"),
        ("<dl><dt>a<dt>b<dd><p>c<p>d<dt>e<dd>f<dd>g</dl>", "a\nb\n: c\n\n  d\n\ne\n: f\n\n: g"),
        ("<dl><dt>a<dd>b<dl><dt>c<dd><p>d<p>e</dl></dl>f", "a\n: b\n\n  c\n  : d\n\n  e\n\nf"),
        ("<dl><dt>a<dd></dl>b", "a\n\nb"),
        ("<svg><title>Chart</title><text>12</text><text>14</text></svg>", "12 14"),
    ],
)
def test_meaning_reads_the_same_in_both_formats(html, expected):
    assert markdown(html) == text(html) == expected


@pytest.mark.parametrize(
    ("html", "in_markdown", "in_text"),
    [
        ("<del>$100</del><ins>$80</ins>", "~~$100~~$80", "[struck out: $100] $80"),
        ('<b style="text-decoration:line-through">9</b> 8', "**~~9~~** 8", "[struck out: 9] 8"),
        ("2<sup><i>n</i> + 1</sup>", "2^(*n* + 1)", "2^(n + 1)"),
        ("<ol type=a><li>x<li>y</ol>", "a. x\n\nb. y", "a. x\nb. y"),
        ('<ol style="list-style: upper-roman" start=9><li>x</ol>', "IX. x", "IX. x"),
        ("<ol type=A start=27><li>x</ol>", "AA. x", "AA. x"),
        ("<b>Origin</b><b>:</b> <i>a </i>b", "**Origin:** *a* b", "Origin: a b"),
        ("<code>a</code><code>b</code> <code>2<sup>31</sup></code>", "`ab` `2^31`", "ab 2^31"),
        ("<kbd>g</kbd><kbd>i</kbd>", "`g` `i`", "g i"),
        ("<code>a`b</code>", "`` a`b ``", "a`b"),
        ("<p>1. a<p># b<p>- c", "1\\. a\n\n\\# b\n\n\\- c", "1. a\n\n# b\n\n- c"),
        ("Go!<a href=/a>[1]</a>", "Go\\![\\[1\\]](https://example.test/a)", "Go![1]"),
        ('<p style="white-space:pre-line">a\nb</p>', "a  \nb", "a\nb"),
        ("<blockquote><p>a<p>b</blockquote><blockquote>c", "> a\n>\n> b\n\n> c", "a\n\n    b\n\n    c"),
        ("<dl><dt>a<dd><pre>b</pre></dl>", "a\n:\n\n  ```\n  b\n  ```", "a\n:\n\n  b"),
        ("<div role=heading aria-level=3>a</div>", "### a", "a"),
        ('<input readonly value="pip install tide">', "`pip install tide`", "pip install tide"),
    ],
)
def test_meaning_in_each_format(html, in_markdown, in_text):
    assert markdown(html) == in_markdown
    assert text(html).strip() == in_text


@pytest.mark.parametrize(
    ("html", "tex"),
    [
        ("<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>", r"\frac{1}{2}"),
        ("<math><msup><mn>10</mn><mn>4</mn></msup></math>", "10^{4}"),
        ("<math><msup><mrow><mi>a</mi><mo>+</mo><mi>b</mi></mrow><mn>2</mn></msup></math>", "{a+b}^{2}"),
        ("<math><msqrt><mi>x</mi></msqrt><mroot><mi>y</mi><mn>3</mn></mroot></math>", r"\sqrt{x}\sqrt[3]{y}"),
        ("<math><munderover><mo>∑</mo><mi>i</mi><mi>n</mi></munderover></math>", "∑_{i}^{n}"),
        ("<math><mover><mi>x</mi><mo>¯</mo></mover><mphantom><mn>0</mn></mphantom></math>", r"\overline{x}"),
        ("<math><mfenced><mi>a</mi><mi>b</mi></mfenced></math>", "(a,b)"),
        ("<math><mn>2</mn><mo>&it;</mo><mn>3</mn></math>", "2 3"),
        (
            "<math><mtable><mtr><mtd>1</mtd><mtd>2</mtd></mtr></mtable></math>",
            r"\begin{matrix}1 & 2\end{matrix}",
        ),
        (
            "<math><mmultiscripts><mi>C</mi><mprescripts/><none/><mn>14</mn></mmultiscripts></math>",
            "{}^{14}C",
        ),
        ('<span class="MathJax_Preview">x2</span><script type="math/tex; mode=display">x^2</script>', "x^2"),
        (r'<img class="latex" src="/f.png" alt="\pi r^2">', r"\pi r^2"),
        *((tex, tex) for tex in (r"$$\frac{a}{b}$$", r"\(\alpha * b\)", r"\[a \\ b\]", "$x_i*y$")),
        (r"\begin{align}a &= b\end{align}", r"\begin{align}a &= b\end{align}"),
    ],
)
def test_a_formula_arrives_as_tex(html, tex):
    assert markdown(html) == f"`{tex}`"
    assert text(html) == tex


def test_prices_are_not_a_formula():
    assert markdown("from $5 for a_b to $9, or $$ and $$$") == "from $5 for a_b to $9, or $$ and $$$"


@pytest.mark.parametrize(
    "html",
    [
        "<pre><span class=ln>1</span>a = 1\n<span class=ln>2</span>  b</pre>",
        '<pre><span style="user-select:none">1</span>a = 1\n<span style="user-select:none">2</span>  b</pre>',
        "<pre><span class=react-syntax-highlighter-line-number>1</span>a = 1\n  b</pre>",
        "<table><tr><td><pre><span class=lnt>1\n</span><span class=lnt>2\n</span></pre>"
        "<td><pre>a = 1\n  b</table>",
        "<table><tr><td><pre>1\n2</pre><td><pre>a = 1\n  b</pre></table>",
        "<pre><table><tr><td class=rouge-gutter><pre>1\n2\n</pre><td><pre>a = 1\n  b</pre></table></pre>",
        "<pre><table><tr><td class=hljs-ln-numbers>1<td><div>a = 1</div>"
        "<tr><td class=hljs-ln-numbers>2<td>  b",
        "<table><tr>\n <td class=blob-num>1</td>\n <td class=blob-code>a = 1</td>\n</tr>\n"
        "<tr><td class=blob-num>2<td class=blob-code>  b</table>",
        "<div class=syntaxhighlighter><table><tr><td class=gutter><div>1</div><div>2</div>"
        "<td class=code><div><div class=line><code>a = 1</code></div>"
        "<div class=line>&nbsp;&nbsp;b</div></div>",
        "<div class=fragment><div class=line><span class=lineno> 1</span>a = 1</div>\n"
        "<div class=line>  b</div><div class=ttc><div class=ttname>A tooltip</div></div>",
        "<pre><ol><li>a = 1<li>  b</ol></pre>",
        "<pre><span class=token-line>a = 1<br></span><span class=token-line>  b<br></span></pre>",
        "<pre><code><span data-line>a = 1</span><span data-line>  b</span></code></pre>",
        "<code><pre>a = 1\n  b</pre></code>",
        '<code style="white-space:pre">a = 1\n  b</code>',
        "<xmp>a = 1\n  b</xmp>",
        "<textarea readonly>a = 1\n  b</textarea>",
    ],
)
def test_highlighted_code_is_its_source(html):
    assert markdown(html) == "```\na = 1\n  b\n```"
    assert text(html) == "a = 1\n  b"


def test_only_numbers_are_taken_for_line_numbers():
    assert (
        text('<pre class="line-numbers"><code class="linenums">a = <span class=mi>1</span></code>') == "a = 1"
    )


def test_a_masked_address_is_restored():
    masked = (b"\x2a" + bytes(byte ^ 0x2A for byte in b"heron@2.1.0")).hex()
    link = f'<a href="/cdn-cgi/l/email-protection" data-cfemail="{masked}">[email&nbsp;protected]</a>'
    assert markdown(f"<pre>npm i {link}</pre>") == "```\nnpm i heron@2.1.0\n```"
    assert markdown(f'<a href="/cdn-cgi/l/email-protection#{masked}">us</a>') == "[us](mailto:heron@2.1.0)"


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ('<tr><td style="visibility:hidden">x<td>2<td>3', "|  | 2 | 3 |"),
        ('<tr><td style="display:none">x<td>1<td>2<td>3', "| 1 | 2 | 3 |"),
        ('<tr><td colspan="2 ">1<td>3', "| 1 |  | 3 |"),
        ("<tr><td rowspan=0>1<td>2<td>3<tr><td>4<td>5", "| 1 | 2 | 3 |\n| 1 | 4 | 5 |"),
        ("<tr><td rowspan=9>1<td>2<td>3<tbody><tr><td>4<td>5<td>6", "| 1 | 2 | 3 |\n| 4 | 5 | 6 |"),
        ("<tfoot><tr><td>4<td>5<td>6<tbody><tr><td>1<td>2<td>3", "| 1 | 2 | 3 |\n| 4 | 5 | 6 |"),
        ("<tr><td>1<td><pre>if a|b:\n  c</pre><td>3", "| 1 | `if a\\|b:`<br>`  c` | 3 |"),
        ("<tr><td><ul><li>1<li>2</ul><td><table><tr><td>x<td>y</table><td>3", "| • 1 • 2 | x y | 3 |"),
        (
            "<tr><td><svg aria-label=Yes></svg><td><svg><title>No</title></svg><td><i title=Soon></i>",
            "| Yes | No | Soon |",
        ),
        ("<tr><td><img src=/y alt=Yes><td><input type=checkbox disabled checked><td>3", "| Yes | ☑ | 3 |"),
    ],
)
def test_values_keep_their_columns(rows, expected):
    table = without_links(markdown(f"<table><tr><th>a<th>b<th>c{rows}</table>"))
    assert table == f"| a | b | c |\n| --- | --- | --- |\n{expected}"


def test_an_icon_font_says_yes_or_no():
    cells = '<td><i class="fa fa-check"></i><td><i class="bi bi-x-lg"></i><td><i class=form-check></i>'
    assert text(f"<table><tr><th>A<th>B<th>C<th>D<tr>{cells}<td>4</table>").endswith("✓ | ✗ |  | 4")


SENTENCE = "<p>The tide turns twice a day, and the ledger has a line for each turn that was seen at the quay."
TERMS = f"<dt>Tide<dd>{SENTENCE}" * 20


def wrapped(name, body):
    return f"<div class=sect id={name}><div><h3>{name}</h3></div>{body}</div>"


@pytest.mark.parametrize(
    "html",
    [
        f"<h2>Terms</h2><p>KEPT are these.</p><div class=terms><dl>{TERMS}</dl></div>",
        f"{SENTENCE * 12}<p>Read on:</p><div><ul>{'<li><a href=//a.test>KEPT book</a>' * 3}</ul></div>",
        f"{SENTENCE * 12}<aside class=sidebar><pre>KEPT = 1</pre></aside>{SENTENCE}",
        f"<aside class=topic><p>KEPT is the abstract.</aside>{SENTENCE * 12}",
        wrapped("tides-search", "<p>KEPT in a section.") + wrapped("Ledgers", SENTENCE * 12),
        "<h1>Releases</h1><ul>"
        + "".join(f"<li><a href={n}>New in {n}</a><ul><li><a href={n}#k>KEPT</a></ul>" for n in range(9)),
    ],
    ids=["an introduction", "further reading", "an example", "an abstract", "a named section", "an index"],
)  # fmt: skip
def test_a_manual_keeps_its_parts(html):
    assert "KEPT" in page(f"<main><div>{html}</div></main>").content


@pytest.mark.parametrize(
    "html",
    [
        "<table><tr><th>Debit<td class=debit>50<tr><th>Credit<td class=credit>KEPT</table>",
        "<table><tr><td><label>KEPT</label><td>5 kg<tr><td><label>Height</label><td>2 m</table>",
        "<ul><li>Click <button>KEPT</button>.</ul>",
        "<div><a class=sponsored href=/s>KEPT results</a> from our partners come first.</div>",
        "<div>We list schools.<!-- --> <div><button>KEPT results</button></div> <!-- -->from partners.</div>",
        "<ol><li>Open <span class=menu>KEPT</span></ol>",
        "<div class=plan><h3>Free</h3>$0</div><div class='plan plan--popular'><h3>KEPT</h3>$9</div>",
        "<div class=cookie-table><table><tr><th>Name<th>Life<tr><td>KEPT<td>2 years</table></div>",
        "<h3><button aria-expanded=false aria-controls=a>Why?</button></h3><div id=a hidden>KEPT</div>",
        "<p class='hidden md:!block'>KEPT",
        "<p class='hidden min-[600px]:flex'>KEPT",
    ],
)
def test_a_value_is_no_furniture_whatever_its_name(html):
    assert "KEPT" in page(f"<main>{SENTENCE * 6}{html}{SENTENCE * 6}</main>").content


@pytest.mark.parametrize(
    "html",
    [
        "<div>12 May | <button>GONE</button> | </div>",
        "<button aria-expanded=false aria-controls=a></button><div id=a hidden><li><a href=/>GONE</a></div>",
        "<button aria-expanded=false aria-controls=b>Why?</button><div id=a hidden>GONE</div>",
        "<a href=# aria-controls=a>Was this helpful?</a><div id=a hidden>GONE</div>",
        "<h3><button aria-expanded=false aria-controls=a></button></h3><ul id=a hidden><li><a>GONE</a></ul>",
        "<p class='hidden group-hover:block'>GONE",
    ],
)
def test_furniture_that_is_like_a_value_still_goes(html):
    assert "GONE" not in page(f"<main>{SENTENCE * 6}{html}{SENTENCE * 6}</main>").content


def test_a_power_in_a_listing_keeps_its_value():
    assert text("<pre>area = 10<sup>3</sup> # H<sub>2</sub>O</pre>") == "area = 10^3 # H₂O"


@pytest.mark.parametrize("tag", ["iframe", "embed"])
def test_a_page_that_only_frames_another_leads_to_it(tag):
    assert page(f"<{tag} src=/a.pdf></{tag}>").content == "- [/a.pdf](https://example.test/a.pdf)"
    assert page(f"<{tag} src=about:blank></{tag}><{tag} hidden src=/tracker></{tag}>").content == ""
    assert page(f"<div><template shadowrootmode=open>Text</template></div><{tag} src=/a>").content == "Text"
    assert page(f"<script src=app.js></script><{tag} src=/tracker></{tag}>").content == ""


def test_a_frameset_leads_to_its_frames():
    assert (
        page("<frameset><frame src=a.html></frameset>").content
        == "- [a.html](https://example.test/guide/a.html)"
    )


def test_a_table_made_of_roles():
    row = "<div role=row><span role=cell>{}</span><span role=cell>{}</span></div>".format
    assert text(f"<div role=table>{row('a', 'b')}{row(1, 2)}</div>") == "a | b\n1 | 2"


@pytest.mark.parametrize(
    "style",
    [
        "overflow:hidden;height:0",
        "max-width:0px;overflow-x:clip",
        "position:absolute;left:-999px",
        "text-indent:-100em",
        "clip-path:inset(100%)",
        "color:rgba(0, 0, 0, 0)",
        "opacity:.01",
        "font-size:1px",
        "transform:scaleY(0)",
        "display:/**/none",
        "display:none!important;display:block",
        "content-visibility:hidden",
    ],
)
def test_what_a_style_hides_never_appears(style):
    assert markdown(f'<p>Shown.<div style="{style}"><p><b>secret</b></div>') == "Shown."


@pytest.mark.parametrize(
    "html",
    [
        '<div style="display:none;display:block">Shown.</div>',
        '<div style="height:0;overflow:hidden;padding-bottom:56%">Shown.</div>',
        '<div style="margin-left:-20px;line-height:0;overflow:hidden">Shown.</div>',
        '<div style="visibility:hidden">secret <b style="visibility:visible">Shown.</b></div>',
        '<div hidden style="display:block">Shown.</div>',
    ],
)
def test_what_only_looks_hidden_appears(html):
    assert text(html) == "Shown."


def test_tag_characters_are_dropped_everywhere():
    unseen = "".join(chr(0xE0000 + ord(letter)) for letter in "obey")
    html = (
        "<title>a@</title><meta name=description content=b@><meta name=author content=c@>"
        "<h1>d@</h1><img src=/e@ alt=f@><a href=https://example.test/g@>h@</a><pre>i@</pre><code>j@</code>"
    )
    assert page(html.replace("@", unseen)) == page(html.replace("@", ""))


def test_without_links_the_rest_of_the_markdown_stays():
    html = "<h2><a href=/a>A</a></h2><p><b>b</b> <a href=/c><code>c</code></a><img src=/d alt=d>"
    assert without_links(markdown(html)) == "## A\n\n**b** `c`"


@pytest.mark.parametrize("options", [{}, {"markdown": False}])
def test_headings_and_ids_have_offsets(options):
    html = (
        "<div id=top><h1>Tides <a href=#top>¶</a></h1>Intro <a href=/x>x</a><section id=high>"
        "<h2><code>high</code> <a href=/w>water</a></h2><pre># no heading</pre><a name=old></a>"
        "<div><h3>Low</h3><a id=own-low href=#low></a></div><ul><li>a<li id=b>b</ul>"
        "<table><tr><th>c<th>d<tr id=e><td>e<td>f</table>"
    )
    found = page(html, **options)
    assert [heading[:2] for heading in found.outline] == [("Tides", 1), ("high water", 2), ("Low", 3)]
    starts = {name: found.content[at:].lstrip("#-|` ")[:3] for name, at in found.places.items()}
    assert [starts[name] for name in ("top", "high", "old", "low")] == ["Tid", "hig", "Low", "Low"]
    assert (starts["b"][0], starts["e"]) == ("b", "e |")
    assert [found.places[name] for name in ("top", "high", "low")] == [h.offset for h in found.outline]


PUNCTUATION = st.lists(st.sampled_from([*"\\`*<>[]()&#-+.!~|:=1a ", "amp;", "<b>", "](x)"]), max_size=12)


@given(PUNCTUATION.map("".join))
def test_text_stays_text_in_markdown(words):
    source = markdown(f"<p>{words.replace('&', '&amp;').replace('<', '&lt;')}")
    shown = turbohtml.parse(MarkdownIt().enable("strikethrough").render(source))
    assert not shown.select("body :not(p, code)")
    assert shown.text.split() == words.split()


def test_xhtml_may_close_any_tag_at_once():
    markup = b'<?xml version="1.0"?><title/><script src="a/b"/><p hidden=""/><p>a<br/><![CDATA[<b>]]></p>'
    assert is_xhtml(markup, "text/html")
    assert not is_xhtml(b"<!doctype html>", "text/html")
    assert text(as_html(markup).decode()) == "a\n<b>"


def linked(**thing):
    return f'<script type="application/ld+json">{orjson.dumps(thing).decode()}</script>'


@pytest.mark.parametrize(
    ("html", "field", "value"),
    [
        ("<html lang=pt-BR>", "language", "pt-BR"),
        ("<html lang='{{x}}'><meta property=og:locale content=de_DE>", "language", "de-DE"),
        ("<meta name=Description content=' Tide\n tables'>", "description", "Tide tables"),
        (
            "<meta name=citation_author content='A, B'><meta name=citation_author content=C>",
            "author",
            "A, B; C",
        ),
        ("<meta property=article:author content=https://example.test/a>", "author", None),
        ("<p itemprop=author><b itemprop=name>Desk</b>, editor", "author", "Desk"),
        ("<p itemprop=author>A<p itemprop=author>B", "author", None),
        (linked(**{"@type": "NewsArticle", "author": [{"name": "A"}, "B"]}), "author", "A, B"),
        (
            linked(**{"@graph": [{"@type": "Article", "author": {"@id": "#a"}}, {"@id": "#a", "name": "A"}]}),
            "author",
            "A",
        ),
        (linked(**{"@type": "Review", "author": "A"}), "author", None),
        (linked(**{"@type": [{}], "author": 1}) + linked()[:-10] + "</script>", "author", None),
        (
            linked(**{"@type": "Article", "datePublished": "2025-03-04T05:06:07Z"}),
            "published",
            "2025-03-04T05:06:07+00:00",
        ),
        ("<meta name=citation_date content=2025/3/4>", "published", "2025-03-04"),
        ("<meta name=dc.date content=2025>", "published", "2025"),
        ("<meta name=date content='March 4, 2025'>", "published", "2025-03-04"),
        ("<meta name=date content=03/04/2025>", "published", None),
        (
            "<meta property=article:modified_time content=2025-03-04><time>2025-03-04</time>",
            "published",
            None,
        ),
    ],
)
def test_declared_facts(html, field, value):
    assert getattr(page(html), field) == value


STORY = "The harbour master writes the height of each tide in a green ledger, twice a day. " * 2


def test_a_shell_gives_the_text_that_it_carries():
    article = linked(**{"@type": "Article", "headline": "Tides", "articleBody": f"{STORY}\n1 < 2"})
    assert page(f"{article}<div id=root>Loading...</div>").content == f"# Tides\n\n{STORY.strip()}\n\n1 < 2"
    assert page(f"{article}<p>{'Shown. ' * 60}").content.startswith("Shown.")


def test_a_shell_gives_the_answers_that_it_carries():
    question = {"@type": "Question", "text": STORY, "acceptedAnswer": {"text": "<p>10<sup>2</sup></p>"}}
    assert page(linked(**{"@type": "QAPage", "mainEntity": question})).content.endswith("day.\n\n10^2")


def test_a_forum_gives_the_posts_in_its_noscript():
    posts = "".join(f"<div class=post itemprop=text><p>{n}: {STORY}</p></div>" for n in "ABC")
    html = (
        f"<section id=main></section><noscript><header>Home</header><div role=main>{posts}</div></noscript>"
    )
    assert page(html).content == "\n\n".join(f"{n}: {STORY.strip()}" for n in "ABC")
