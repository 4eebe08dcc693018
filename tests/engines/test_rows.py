"""Snippets lose their markup and keep their text."""

import html

import pytest

from outrider.engines.rows import excerpt, plain, rows_from

TEXT = [
    "Vec<T>, Box<B>, Fn<I, U> and vector<int>",
    "Use the <b> or <a> element, as in <a href=x>",
    "if a<b and c>d, or i<p q>r",
    "?a=1&copy=2&reg=3, AT&T; R&D; &notit;",
    "f(*args, **kwargs) and g(**more), 2**3**4, a[i](x), #5 and C# too",
]


@pytest.mark.parametrize("tidy", [plain, excerpt])
@pytest.mark.parametrize("text", TEXT)
def test_text_that_only_looks_like_markup_stays(tidy, text):
    assert tidy(text) == text


@pytest.mark.parametrize("tidy", [plain, excerpt])
@pytest.mark.parametrize(
    ("marked", "text"),
    [
        ("The <b>heron</b> said &quot;hi&quot;", 'The heron said "hi"'),
        ("<mark>Sea</mark>s in a <em>Vec<T></em>", "Seas in a Vec<T>"),
        ("<b>Box</b><B> and <b>cut", "Box<B> and cut"),
        ("The <B>heron</B> <EM>flew</EM>", "The heron flew"),
        ("one<br>two<BR/>three", "one two three"),
        ("&lt;b&gt;kept&lt;/b&gt; &amp;amp; it&#x27;s &#8364;5", "<b>kept</b> &amp; it's €5"),
    ],
)
def test_html_goes(tidy, marked, text):
    assert tidy(marked) == text


def test_other_tags_are_markup_in_a_snippet_and_code_in_an_excerpt():
    text = '<p><span class="match">Sea</span>s <a href="/">rise</a>.</p>\n# A comment'
    assert plain(text) == " Seas rise. \n# A comment"
    assert excerpt(text) == text


@pytest.mark.parametrize(
    ("marked", "text"),
    [
        ("## Tides\nThe **Moon** does it.", "Tides\nThe Moon does it."),
        (
            'See [**spring** tides](https://example.org/a_(b) "More") or [this](/c).',
            "See spring tides or this.",
        ),
        ("![A chart](https://example.org/c.png)[![Logo](/l.png)](/)Tides", "Tides"),
        ("Tides.[[1]](#note-1)", "Tides.[1]"),
        (["One.", None, " ", "Two."], "One.\n…\nTwo."),
        (7, ""),
    ],
)
def test_markdown_goes(marked, text):
    assert excerpt(marked) == text


@pytest.mark.parametrize(
    "code", ["`<b>x</b> &amp;`", "```\n# note\n<b>x</b> **a** [b](/c)\n```", "```\n# cut"]
)
def test_code_in_an_excerpt_stays(code):
    assert excerpt(f"Write {code}") == f"Write {code}"


def test_a_huge_reply_is_tidied_only_at_the_start_of_each_text_and_loses_nothing():
    rows = rows_from([{"text": "&lt;" * 5000 + "The end."}] * 300, snippet="text", tidy=excerpt)
    assert len(rows) == 200
    assert rows[-1].snippet.startswith("<<<")
    assert rows[-1].snippet.endswith("&lt;The end.")
    assert html.unescape(rows[-1].snippet) == "<" * 5000 + "The end."
