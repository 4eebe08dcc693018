"""Files as LibreOffice saves them."""

import datetime
import subprocess

import pytest

from tests.support import documents, needs
from tests.support.documents import read

OPEN_DOCUMENT = "urn:oasis:names:tc:opendocument:xmlns"
LETTER = f"""<?xml version="1.0" encoding="UTF-8"?>
<office:document xmlns:office="{OPEN_DOCUMENT}:office:1.0" xmlns:text="{OPEN_DOCUMENT}:text:1.0"
 office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.text"><office:body><office:text>
<text:p>Rent is 900<text:note text:note-class="footnote"><text:note-citation>1</text:note-citation>
<text:note-body><text:p>Before tax.</text:p></text:note-body></text:note> a month.</text:p>
<text:p>سلام على سالم في الإسلام</text:p><text:p>שלום עולם</text:p>
</office:text></office:body></office:document>"""


@pytest.fixture(scope="module")
def resave(tmp_path_factory):
    folder = tmp_path_factory.mktemp("office")
    command = [
        needs.program("soffice"),
        f"-env:UserInstallation={(folder / 'profile').as_uri()}",
        "--headless",
    ]

    def convert(body, old, new):
        (folder / f"a.{old}").write_bytes(body)
        arguments = ["--convert-to", new, "--outdir", "out", f"a.{old}"]
        subprocess.run([*command, *arguments], cwd=folder, check=True, capture_output=True, timeout=100)
        return (folder / "out" / f"a.{new}").read_bytes()

    return convert


def test_word_reads_alike(resave):
    assert read(resave(documents.word(), "docx", "docx")).content == read(documents.word()).content


def test_a_footnote_keeps_its_mark_apart_from_the_number_before_it(resave):
    body = resave(LETTER.encode(), "fodt", "docx")
    assert "Rent is 900[^1] a month." in read(body).content
    assert read(body).content.endswith("[^1]: Before tax.")
    text = read(body, format="text").content
    assert text.startswith("Rent is 900[1] a month.")
    assert text.split()[-3:] == ["[1]", "Before", "tax."]


def test_excel_has_its_formats_and_the_values_of_its_formulas(resave):
    rows = (
        ("share", 0.276, "0.0%"),
        ("day", datetime.date(2024, 3, 1), "mm-dd-yy"),
        ("twice", "=B2*2", "0.000"),
    )
    content = read(resave(documents.excel(*rows), "xlsx", "xlsx")).content
    assert content.endswith("| share | 27.6% |\n| day | 2024-03-01 |\n| twice | 0.552 |")


def test_slides_keep_their_words(resave):
    content = read(resave(documents.slides(), "pptx", "pptx")).content
    assert [words for words in ("## Plan", "Reach 10^6", "Say it slowly") if words not in content] == []


def test_a_book_keeps_its_words(resave):
    assert "Before tax." in read(resave(LETTER.encode(), "fodt", "epub")).content


@pytest.mark.parametrize("form", ["markdown", "text"])
def test_a_pdf_keeps_right_to_left_words_and_their_ligatures(resave, form):
    content = read(resave(LETTER.encode(), "fodt", "pdf"), format=form).content
    assert "سلام على سالم في الإسلام" in content
    assert "שלום עולם" in content
