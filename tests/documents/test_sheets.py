import io
import re
from datetime import date, datetime, time, timedelta

import openpyxl
import pytest
import xlsxwriter
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from outrider.extract import office
from tests.support import documents
from tests.support.documents import archive, excel, parts_of, read, saved, unrepaired


def last_cell(markdown):
    return markdown.split("|")[-2].strip()


def test_excel_shows_values_as_they_are_formatted():
    cases = [
        (date(2024, 3, 1), "dd/mm/yyyy", "2024-03-01"),
        (timedelta(hours=30), "[h]:mm:ss", "30:00:00"),
        (0.276, "0.0%", "27.6%"),
        (-1234.5, '"$"#,##0.00;("$"#,##0.00)', "($1,234.50)"),
        (501, "00000", "00501"),
        (0.1 + 0.2, "General", "0.3"),
        (12345678901234, "General", "12345678901234"),
        ("a|b", "General", "a\\|b"),
        ("=SUM(B2:B3)", "General", "=SUM(B2:B3)"),
        ('=IF(B2<1,"a","b")', "0.0", '=IF(B2<1,"a","b")'),
    ]
    content = read(documents.excel(*(("x", value, form) for value, form, _ in cases))).content
    assert content.splitlines()[-len(cases) :] == [f"| x | {shown} |" for *_, shown in cases]


def test_a_long_sheet_is_cut_at_a_row_and_leaves_room_for_a_short_one(monkeypatch):
    monkeypatch.setattr(office, "MAX_CELLS", 7)
    book = openpyxl.Workbook()
    for number in range(9):
        book.active.append([f"row {number}", number])
    book.create_sheet("Notes").append(["Source", "census"])
    found = read(documents.saved(book))
    assert "| row 1 | 1 |\n| (The rest of this sheet was not read.) |  |\n\n## Notes" in found.content
    assert ("census" in found.content, found.whole) == (True, False)
    assert "lack their last rows" in found.note


@pytest.mark.parametrize(
    ("value", "form", "expected"),
    [
        (-1234.5, "0.00;[Red]0.00", "-1234.50"),
        (-1234.5, "General;[Color3]General", "-1234.5"),
        (-0.25, "+0%;0%;0%", "-25%"),
        (-1234.5, "[$€-407]#,##0.00_);[Red][$€-407]#,##0.00_-", "-€1,234.50"),
        (-2, '0" (est.)";[Red]0" (est.)"', "-2 (est.)"),
        (-5, '0;0 "year-end"', "-5 year-end"),
        (-5, '0;0 "(2024 est)"', "-5 (2024 est)"),
        (-5, '0;0" - estimated"', "-5 - estimated"),
        (-5, '0;"(est) "0', "-(est) 5"),
        (-2, "0;;0", "-2"),
        (-5000, '[>=1000]0,"K";[<=-1000]-0,"K";0', "-5K"),
        (-5, "[<0](0);0", "-5"),
        (1234.5, "0.00 €", "1234.50 €"),
        (1234.5, "0.00 sh", "1234.50 sh"),
        (date(2024, 3, 1), "yyyy年m月d日", "2024-03-01"),
        (date(2024, 3, 1), '[$-411]ggge"年"m"月"d"日"(aaa)', "2024-03-01"),
        (datetime(2024, 3, 1, 9, 30), "yyyy-mm-ddThh:mm:ssZ", "2024-03-01 09:30:00"),
        (datetime(2024, 3, 1, 9, 30, 0, 250_000), "yyyy-mm-dd hh:mm:ss.000", "2024-03-01 09:30:00.250"),
        (datetime(2024, 3, 1, 9, 30, 0, 250_000), "hh:mm:ss.00", "9:30:00.25"),
        (time(0, 0, 9, 580_000), "mm:ss.00", "0:00:09.58"),
        (timedelta(hours=30, seconds=0.5), "[h]:mm:ss.0", "30:00:00.5"),
        (timedelta(minutes=-90), "h:mm;[Red]-h:mm", "-1:30:00"),
        (date(1859, 11, 24), "dd/mm/yyyy", "1859-11-24"),
        ("one_x000D_two", "General", "one two"),
    ],
)
def test_a_format_that_anydoc_misreads_keeps_its_value(value, form, expected):
    body = excel(("x", value, form))
    assert last_cell(read(body).content) == expected
    assert last_cell(unrepaired(body)) != expected


@pytest.mark.parametrize(
    ("value", "form", "expected"),
    [
        (-2, "0;[Red]\\-0", "-2"),
        (-2, "0;0-", "2-"),
        (-2, '0" kg";0-" kg"', "2- kg"),
        (-2, '"EUR "0;-"EUR "0', "-EUR 2"),
        (-2, '"EUR "0;"EUR "-0', "EUR -2"),
        (-2, '"EUR "0;("EUR "0)', "(EUR 2)"),
        (-2, '"Yes";"Yes";"No"', "Yes"),
        (-2, "Standard", "-2"),
        (-2, "G/標準", "-2"),
        (0, '0;-0;"nil"', "nil"),
        (5551234, "[<=9999999]###-####;(###) ###-####", "555-1234"),
        ("soon", "yyyy-mm-dd;@", "soon"),
    ],
)
def test_other_formats_are_left_as_they_are(value, form, expected):
    assert last_cell(read(excel(("x", value, form))).content) == expected


def in_built_in_format(value, number):
    parts = parts_of(excel(("x", value, "0.00")))
    parts["xl/styles.xml"] = parts["xl/styles.xml"].replace(b'numFmtId="2"', b'numFmtId="%d"' % number)
    return archive(parts)


@pytest.mark.parametrize("number", [*range(14), *range(37, 45), 48, 49, *range(59, 71)])
def test_every_built_in_format_of_numbers_keeps_the_sign_and_size(number):
    shown = last_cell(read(in_built_in_format(-1234, number)).content)
    size = float(re.sub(r"[-(),%]", "", shown)) / (100 if "%" in shown else 1)
    assert (shown[0] in "-(", size) == (True, pytest.approx(1234, rel=0.03))


@pytest.mark.parametrize(
    ("numbers", "value", "expected"),
    [
        ([*range(14, 18), 22, *range(27, 32), 34, 35, 36, *range(50, 59), 71, 77, 81], 45352, "2024-03-01"),
        ([*range(18, 22), *range(32, 36), 45, 55, 56, 75, 78], 0.75, "18:00:00"),
        ([46, 79], 1.25, "30:00:00"),
        ([47, 80], 83.4 / 86_400, "0:01:23.4"),
    ],
)
def test_every_built_in_format_of_dates_and_times_gives_one(numbers, value, expected):
    assert {last_cell(read(in_built_in_format(value, each)).content) for each in numbers} == {expected}
    assert {last_cell(unrepaired(in_built_in_format(value, each))) for each in numbers} != {expected}


def test_a_workbook_that_counts_from_1904():
    book = openpyxl.Workbook()
    book.epoch = CALENDAR_MAC_1904
    book.active["A1"] = datetime(2024, 3, 1, 9, 30, 0, 250_000)
    book.active["A1"].number_format = "yyyy-mm-dd hh:mm:ss.000"
    assert last_cell(read(saved(book)).content) == "2024-03-01 09:30:00.250"


def prefixed(xml):
    return re.sub(r"<(/?)(?=\w+[\s/>])", r"<\1x:", xml).replace("xmlns=", "xmlns:x=").encode()


SPELLINGS = {
    "prefix": prefixed,
    "single quotes": lambda xml: xml.replace('"', "'").encode(),
    "UTF-16": lambda xml: xml.encode("utf-16"),
    "no places": lambda xml: re.sub(r' r="\w+"| t="n"', "", xml).encode(),
    "line breaks": lambda xml: re.sub("<(c|row) ", r"<\1\n", xml).encode(),
}


@pytest.mark.parametrize("spell", SPELLINGS.values(), ids=SPELLINGS)
def test_neither_the_limit_nor_a_value_depends_on_spelling(monkeypatch, spell):
    monkeypatch.setattr(office, "MAX_CELLS", 9)
    body = excel((1, -1, "0.0;[Red]0.0"), (2, "=A2"), *[(3, 4)] * 9)
    parts = parts_of(body)
    for name in "xl/worksheets/sheet1.xml", "xl/styles.xml":
        parts[name] = spell(parts[name].decode())
    found = read(archive(parts))
    assert (found.content, found.whole) == (read(body).content, False)
    assert "| 1 | -1.0 |\n| 2 | =A2 |\n| 3 | 4 |\n| (The rest" in found.content


def test_empty_cells_take_no_values_place(monkeypatch):
    monkeypatch.setattr(office, "MAX_CELLS", 10)
    book = openpyxl.Workbook()
    for row in range(1, 9):
        book.active.cell(row, 1, row)
        for column in range(2, 9):
            book.active.cell(row, column).number_format = "0.0"
    found = read(saved(book))
    assert (last_cell(found.content), found.whole) == ("8", True)


def sheet(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return saved(book)


def test_a_title_stands_above_its_table_and_the_labels_are_its_header():
    body = sheet(
        ["# of nests"], ["Counted:", "in May"], [], [None, 2023, 2024], ["Weir", 12, 14], ["Fen", 3, 4]
    )
    assert read(body).content.split("\n\n") == [
        *("\\# of nests", "Counted: in May"),
        "|  | 2023 | 2024 |\n| --- | --- | --- |\n| Weir | 12 | 14 |\n| Fen | 3 | 4 |",
    ]
    assert unrepaired(body).startswith("|  |  |  |")


def test_a_row_of_values_is_no_header():
    body = sheet(["Nests"], ["Weir", 12, 14], ["Fen", 3, 4], ["Mill", 5, 6])
    assert read(body).content == unrepaired(body)


@pytest.mark.parametrize("is_inline", [False, True])
def test_a_cell_keeps_its_link(is_inline):
    with xlsxwriter.Workbook(file := io.BytesIO(), {"constant_memory": is_inline}) as book:
        page = book.add_worksheet()
        page.write_row("A1", ["Name", "Source"])
        page.write_url("A2", "https://a.example/b_(c)?d=1&e=2", string="Fen [old] | new")
        page.write_url("B2", "https://a.example/")
    row = r"| [Fen \[old\] \| new](https://a.example/b_%28c%29?d=1&e=2) | https://a.example/ |"
    assert read(file.getvalue()).content.split("\n")[-1] == row
    assert "https" not in unrepaired(file.getvalue()).split("\n")[-1].rsplit("|", 2)[0]


def test_a_number_a_date_and_a_formula_keep_their_links():
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        book.add_worksheet().write("A1", "First")
        page = book.add_worksheet()
        page.write_row("A1", ["Price", "Day", "Share", "Text", "Count", "Other"])
        for column, (value, form) in enumerate([(-1234.5, "#,##0.00"), (45352, "dd/mm/yy"), (0.25, "0%")]):
            page.write_url(1, column, f"https://a.example/{column}#part")
            page.write_number(1, column, value, book.add_format({"num_format": form}))
        page.write_formula("D2", '=HYPERLINK("https://a.example/?a&b","Fen")', None, "Fen")
        page.write_formula("F2", '=HYPERLINK("https://a.example/"&A2,"Built")', None, "Built")
        page.write_formula("E2", '=HYPERLINK("https://a.example/7",7)', None, 7)
    cells = [
        f"[{text}](https://a.example/{at}#part)" for at, text in enumerate(["-1,234.50", "2024-03-01", "25%"])
    ]
    cells += ["[Fen](https://a.example/?a&b)", "[7](https://a.example/7)", "Built"]
    assert read(file.getvalue()).content.split("\n")[-1] == f"| {' | '.join(cells)} |"


@pytest.mark.parametrize(("value", "form"), [(-5.5, ";;;"), (4, ";;;@"), (4, '"";"";""'), (0, "0;-0;;@")])
def test_a_format_that_shows_nothing_loses_no_value(value, form):
    assert read(excel(("Heat", value, form))).content.endswith(f"| Heat | {value} |")
