import struct

import pytest

from outrider import TooLarge, UnsupportedContent
from outrider.extract import media, office
from tests.support import documents
from tests.support.documents import archive, parts_of, read
from tests.support.pages import client, page


def test_word_says_what_its_reader_sees():
    found = read(documents.word())
    assert found.content.split("\n\n") == [
        "# Costs & more",
        "Price $80",
        "10^-3 of H₂O on the 1st, 2^(n+1)",
        "## Staff",
        "|  |  |  |\n| --- | --- | --- |\n| Wide |  | r0c2 |\n| Tall | r1c1 | r1c2 |\n|  | r2c1 | r2c2 |",
    ]
    assert (found.title, found.author, found.published) == ("Report", "Accounts & Audit", None)
    assert found.content[found.places["staff"] :].startswith("## Staff")


def test_word_as_text_has_no_markup():
    found = read(documents.word(), format="text")
    assert not set(found.content) & set("#\\")
    assert found.content[found.outline[1].offset :].startswith("Staff")
    assert found.places["staff"] == found.outline[1].offset


def test_a_book_has_its_chapters_and_facts():
    found = read(documents.book())
    assert found.content == "# Waders\n\n## Herons\n\nSome 10^4 [pairs](https://a.example/)"
    assert (found.title, found.language, found.published) == ("Waders", "en", "1999-05-01")


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("x<sup>2</sup>y and a<sub>n </sub>b", "x^(2)y and a_n b"),
        ("2<sup>x<sup>3</sup></sup> Ca<sup>2+</sup> Acme<sup>®</sup>", "2^(x^3) Ca^2+ Acme®"),
        ('900<sup><a href="https://a.example/">1</a></sup>', "900[1](https://a.example/)"),
        ("a<sup> </sup>b<sub/>c", "a bc"),
    ],
)
def test_raised_and_lowered_text_is_marked(html, expected):
    chapter = f'<html xmlns="http://www.w3.org/1999/xhtml"><body><p>{html}</p></body></html>'
    assert (
        read(archive(parts_of(documents.book()) | {"a.xhtml": chapter})).content.split("\n")[-1] == expected
    )


@pytest.mark.parametrize(
    ("style", "text", "expected"),
    [
        ('<w:position w:val="8"/><w:sz w:val="19"/>', "32", "2^32"),
        ('<w:position w:val="-2"/><w:sz w:val="19"/>', "8", "2₈"),
        ('<w:position w:val="8"/><w:sz w:val="19"/>', "0 raised words", "20 raised words"),
        ('<w:rStyle w:val="Power"/>', "32", "2^32"),
        ('<w:rStyle w:val="Power"/><w:vertAlign w:val="baseline"/>', "32", "232"),
        ("", "; vertical-align: super", "2; vertical-align: super"),
    ],
)
def test_word_raises_text_by_a_distance_or_a_named_style_too(style, text, expected):
    parts = parts_of(documents.word())
    power = b'<w:style w:type="character" w:styleId="Power"><w:rPr><w:vertAlign w:val="superscript"/></w:rPr>'
    parts["word/styles.xml"] = parts["word/styles.xml"].replace(
        b"</w:styles>", power + b"</w:style></w:styles>"
    )
    line = f"<w:body><w:p><w:r><w:t>2</w:t></w:r><w:r><w:rPr>{style}</w:rPr><w:t>{text}</w:t></w:r></w:p>"
    parts["word/document.xml"] = parts["word/document.xml"].replace(b"<w:body>", line.encode())
    assert read(archive(parts)).content.split("\n")[0] == expected


@pytest.mark.parametrize(
    ("run", "expected"),
    [
        ("<w:t>3</w:t><w:noBreakHyphen/><w:t>5</w:t>", "3-5"),
        ('<w:t>5</w:t><w:sym w:font="Symbol" w:char="F06D"/><w:t>g</w:t>', "5μg"),
        ('<w:t>x</w:t><w:sym w:char="F0B3" w:font="Symbol"/><w:t>3</w:t>', "x≥3"),
        ('<w:sym w:font="Wingdings" w:char="F0FE"/><w:sym w:font="Webdings" w:char="F021"/>', "☑\ufffd"),
        ('<w:sym w:font="SymbolMT" w:char="F06D"/><w:sym w:font="MT Extra" w:char="F068"/>', "μ\ufffd"),
        ('<w:t>5</w:t><w:sym w:font="Arial" w:char="00B0"/>', "5°"),
        (
            '<w:rPr><w:rFonts w:ascii="Symbol" w:hAnsi="Symbol"/></w:rPr><w:t>a &gt; 5 \uf0b1 1</w:t>',
            "α > 5 ± 1",
        ),
    ],
)
def test_word_keeps_its_signs(run, expected):
    parts, line = parts_of(documents.word()), f"<w:body><w:p><w:r>{run}</w:r></w:p>"
    parts["word/document.xml"] = parts["word/document.xml"].replace(b"<w:body>", line.encode())
    assert read(archive(parts)).content.split("\n")[0] == expected


@pytest.mark.parametrize("codec", ["utf-8", "utf-16", "iso-8859-1"])
@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<p>salt & pepper</p>", "salt & pepper"),
        ("<p>one<br>two", "one two"),
        ("<p><ruby>heron<rt>HEH-run</rt></ruby> seen</p>", "heron seen"),
        ("<p>é &le; &alpha;</p>", "é ≤ α"),
        (
            "<dl><dt>heron</dt><dd>a bird</dd><dt>eel</dt><dd><p>a fish</p></dd></dl>",
            "heron a bird eel a fish",
        ),
    ],
)
def test_a_chapter_reads_as_in_a_browser(html, expected, codec):
    chapter = f'<html xmlns="http://www.w3.org/1999/xhtml"><head><title/></head><body>{html}</body></html>'
    prolog = (
        f'<?xml version="1.0" encoding="{codec}"?><!DOCTYPE html [<!ENTITY nbsp "&#160;">]><!-- <html> -->'
    )
    book = archive(parts_of(documents.book()) | {"a.xhtml": (prolog + chapter).encode(codec)})
    assert " ".join(read(book, format="text").content.split()) == f"Waders {expected}"


def book_with(body, css=""):
    head = '<head><link rel="stylesheet" href="a.css"/><style>.own { display: none }</style></head>'
    chapter = f'<html xmlns="http://www.w3.org/1999/xhtml">{head}<body><p>Seen</p>{body}</body></html>'
    return archive(parts_of(documents.book()) | {"a.xhtml": chapter, "a.css": css})


@pytest.mark.parametrize("hides", ['hidden=""', 'style="display: none"', 'class="own"', 'class="a answer"'])
def test_what_a_book_hides_is_left_out_with_a_note(hides):
    book = book_with(f"<p {hides}>Answer</p>", "@import 'b.css'; /* c */ h6, p.answer { display:none }")
    assert read(book).content.endswith("Seen")
    assert "`full` gives it" in read(book).note
    assert (read(book, full=True).content[-6:], read(book, full=True).note) == ("Answer", None)


@pytest.mark.parametrize(
    ("body", "css", "end"),
    [
        ('<aside hidden="">Note</aside>', "", "Note"),
        ('<div epub:type="footnote" class="n">Note</div>', ".n { display: none }", "Note"),
        ('<p class="n">Text</p>', "@media print { h6 { color: red } .n { display: none } }", "Text"),
        ('<div class="new"><p class="n">Text</p></div>', ".n {display:none} .new .n {display:block}", "Text"),
        ("<p>Text</p>", ":is(h5, p, h6) > .n { display: none }", "Text"),
        ('<nav hidden=""><a href="#a">Landmark</a></nav><p hidden=""> </p>', "", "Seen"),
    ],
)
def test_a_book_has_no_note_when_its_reader_would_miss_nothing(body, css, end):
    book = read(book_with(body, css))
    assert (book.content[-4:], book.note) == (end, None)


def test_a_style_sheet_hides_text_only_in_the_chapters_that_link_to_it():
    book = archive(parts_of(book_with("<ol><li>Step</li></ol>")) | {"toc.css": "ol { display: none }"})
    assert read(book).content.endswith("1. Step")


def test_a_book_raises_text_by_its_style_sheet_too():
    css = ".up { vertical-align: super } .down{position: relative; top: 0.11em} .gap { margin-top: 0.2em }"
    line = '2<span class="a up">8</span> 11<span class="down">2</span> 4<span class="gap">2</span>'
    chapter = f'<html xmlns="http://www.w3.org/1999/xhtml"><body><p>{line}</p></body></html>'
    book = archive(parts_of(documents.book()) | {"a.xhtml": chapter, "a.css": css})
    assert read(book).content.endswith("2^8 11₂ 42")


async def test_a_file_is_known_by_its_bytes_and_a_refusal_keeps_its_class(serve):
    bomb = bytearray(archive({"word/document.xml": "a"}))
    struct.pack_into("<I", bomb, bomb.rindex(b"PK\x01\x02") + 24, 2**31)
    async with client() as outrider:
        for claimed in "application/zip", "text/html", "application/pdf":
            result = await outrider.fetch(serve(page(documents.book(), claimed)).url)
            assert (result.content_type, result.title) == ("application/epub+zip", "Waders")
        with pytest.raises(TooLarge, match="expands to more than"):
            await outrider.fetch(serve(page(bytes(bomb))).url)


def test_an_archive_is_held_to_its_limits_even_if_it_lies(monkeypatch):
    monkeypatch.setattr(office, "MAX_EXPANDED_BYTES", 50_000)
    parts = parts_of(documents.book())
    assert "Herons" in read(archive(parts | {"cover.png": bytes(100_000)})).content
    bomb = bytearray(archive(parts | {"b.xhtml": bytes(100_000)}))
    with pytest.raises(TooLarge):
        read(bytes(bomb))
    struct.pack_into("<I", bomb, bomb.rindex(b"PK\x01\x02") + 24, 10)
    with pytest.raises(UnsupportedContent, match="damaged"):
        read(bytes(bomb))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (documents.book()[:-30], "damaged"),
        (archive({"word/notes.txt": "a"}), "only text, PDF, docx"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "password, or is an old .doc"),
    ],
    ids=["cut", "no document", "old"],
)
def test_what_cannot_be_read_is_named(body, cause):
    with pytest.raises(UnsupportedContent, match=cause):
        read(body)


def test_any_other_archive_is_refused_at_its_first_bytes():
    with pytest.raises(UnsupportedContent):
        media.kind_of(archive({"setup.py": "a"}), "application/zip", None)
