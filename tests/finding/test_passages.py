import asyncio
import json
import math
import re

import pytest

from outrider import passages
from outrider.extract import markdown
from outrider.extract.document import Document, Heading
from outrider.passages import Query, select_async
from outrider.passages.choice import BETWEEN as GAP

FILLER = "The committee met again and the minutes of the meeting were read out to all. " * 5
JAPANESE = "委員会は再び開かれ、前回の議事録が全員に読み上げられた。" * 12


def buried(*facts, filler=FILLER):
    return "\n\n".join([*(part for fact in facts for part in [*[filler] * 10, fact]), *[filler] * 10])


def document(text, outline=None, **fields):
    read = markdown.read(text)._replace(url="http://a.test/", **fields)
    return read._replace(outline=outline) if outline else read


def select(texts, query, budget, *, fill=True, **options):
    return passages.select(list(map(document, texts)), query, budget, fill=fill, **options).selections


def best(text, query, budget, outline=None, start=0, seconds=math.inf, **options):
    asked = Query(query, start=start, seconds=seconds)
    (selection,) = passages.select([document(text, outline)], asked, budget, **options).selections
    assert len(selection.content) <= budget
    return selection


def places(selection):
    return [(passage.offset, passage.heading) for passage in selection.passages]


@pytest.mark.parametrize(
    ("query", "filler", "weaker", "better"),
    [
        ("where do herons nest", FILLER, "A heron stood by the river.", "Herons are nesting in tall trees."),
        ("HERON cendre", FILLER, "Un héron passe.", "Le héron cendré niche ici."),
        ("アオサギの巣の場所", JAPANESE, "アオサギが川に立つ。", "アオサギの巣は高い木の上にある。"),
        ("гнезда цапли", FILLER, "Цапля стоит у реки.", "Цапля строит гнездо на дереве."),
        ("बगुला घोंसला", FILLER, "बगुला नदी में है।", "बगुला पेड़ पर घोंसला बनाता है।"),
    ],
)
def test_the_best_passages_are_kept_in_page_order(query, filler, weaker, better):
    text = buried(weaker, better, filler=filler)
    kept = best(text, query, 900).content
    assert kept.index(weaker) < kept.index(GAP, kept.index(weaker)) < kept.index(better)
    assert better in best(text, query, 150).content


def test_a_passage_carries_its_heading_and_its_offset():
    text = buried("# Birds", "## Waders", "Herons nest in tall trees, in colonies of a hundred.", "## Owls")
    selection = best(text, "heron nest", 300)
    assert selection.content.startswith("## Waders" + GAP)
    ((offset, heading),) = places(selection)
    assert heading == "Waders"
    assert text.startswith(selection.passages[0].text.lstrip("… ")[:40], offset)


def test_neighbouring_sections_are_separate_passages():
    text = "# Herons\n\nA heron is a wading bird.\n\n# Egrets\n\nAn egret is a white heron.\n"
    assert places(best(text, "heron", 500)) == [(0, "Herons"), (text.index("# Egrets"), "Egrets")]


def test_a_heading_that_matches_brings_its_text():
    text = buried("## Nesting\n\nColonies form in tall trees, early in the year.", "## Diet")
    assert (
        best(text, "nesting", 100).content == "## Nesting\n\nColonies form in tall trees, early in the year."
    )


@pytest.mark.parametrize("written", ["Waders", "A running head"])
def test_an_outline_gives_the_headings_of_plain_text(written):
    text = buried(written, "Herons nest in tall trees, in colonies of a hundred.")
    selection = best(text, "heron", 200, [Heading("Waders", 1, text.index(written))])
    assert selection.content.lstrip("# ").startswith("Waders" + GAP)
    assert selection.passages[0].heading == "Waders"


def test_a_later_start_keeps_only_the_heading_that_it_is_under():
    text = "# Herons\n\nThey wade.\n\n" * 2000 + f"# Owls\n\n{FILLER}They hunt by night."
    start = text.index("They hunt")
    assert not best(text, "herons", 200, start=start).passages
    assert re.fullmatch(r"# Owls\s+….*They hunt by night.", best(text, "night", 200, start=start).content)


def test_a_term_stays_with_its_definition():
    names = ["maintenance_work_mem", "hash_mem", "work_mem", "logical_work_mem"]
    text = "## Memory\n\n" + "".join(
        f"`{name}` (`integer`)\n: Sets the memory for work. {FILLER * 3}\n\n"
        f"  The default is {size}MB, for all. {FILLER}\n\n"
        for size, name in enumerate(names)
    )
    kept = best(text, "what is the default of work_mem?", 300).content
    assert kept.startswith(f"## Memory{GAP}`work_mem` (`integer`)")
    assert re.findall(r"\dMB", kept) == ["2MB"]


def test_a_definition_beats_a_mention():
    text = buried(
        "hash_mem\n: The default is 2, which doubles the usual work_mem.",
        f"work_mem\n: {FILLER}The default is four megabytes, which is enough for most work.",
    )
    assert "four megabytes" in best(text, "work_mem default", 160).content


def test_text_after_a_definition_is_not_part_of_it():
    text = buried(f"grebe\n: A diving bird that builds a floating nest.\n\n{FILLER * 2}Herons wade.")
    assert "grebe" not in best(text, "herons", 400).content


def test_a_row_carries_its_header():
    header = "| Bird | Wingspan | Weight |\n| --- | --- | --- |"
    rows = [f"| Bird number {n} | {n} cm | {n * 10} g |" for n in range(300)]
    rows[200] = "| Grey heron, adult | 185 cm | 1500 g |"
    kept = best(buried("\n".join([header, *rows])), "heron wingspan", 160).content
    assert kept == f"{header}\n| … 200 more rows |\n{rows[200]}\n| … 99 more rows |"


def code(lines):
    body = [f"step_{n}()  # Comment. More\n\n# not a heading" for n in range(lines)]
    body[lines // 2] = "open_heronry()"
    return "\n".join(["```python", *body, "```"])


def test_a_code_block_that_fits_is_whole():
    selection = best(buried(code(20)), "open_heronry", 1000)
    assert code(20) in selection.content
    assert selection.passages[0].heading is None


def test_code_comes_with_the_sentence_that_introduces_it():
    assert (
        "x = 1"
        in best(buried("To count herons, write this:\n\n```\nx = 1\n```"), "count herons", 300).content
    )


def test_part_of_a_long_code_block_is_still_fenced():
    kept = best(buried(code(400)), "open_heronry", 600).content
    assert re.fullmatch(
        r"(?s).*```python\n… \d+ more lines\n.*open_heronry\(\).*\n… \d+ more lines\n```", kept
    )


def test_link_targets_are_no_match_and_escapes_are_no_obstacle():
    assert not best(buried("[See](https://a.test/heron) this."), "heron", 500).passages
    assert "work\\_mem" in best(buried("Raise work\\_mem."), "work_mem", 200).content


def test_pages_compete_for_one_budget_and_each_is_shown():
    rich = buried(*(f"Herons nest in colony {n}, high in the tall trees by the lake." for n in range(12)))
    sources = [buried(), rich, buried("A heron flew over the meeting."), ""]
    none, many, one, empty = select(sources, "herons nest", 1200)
    assert sum(len(each.content) for each in (none, many, one)) <= 1200
    assert many.content.count("Herons nest") == 12
    assert "A heron flew" in one.content
    assert (none.cut, places(none)) == (True, [(0, None)])
    assert (empty.content, empty.cut) == ("", False)


def test_a_sentence_that_several_pages_copy_is_paid_for_once():
    first = "Herons nest in tall trees, the society said on Monday."
    copied = "Herons will nest there again next year, it added."
    sources = [buried(first, copied), buried(first, copied)]
    assert "".join(each.content for each in select(sources, "herons nest", 600)).count(copied) == 1


def test_what_matches_leave_goes_to_the_top_only_if_asked():
    text = "".join(f"Sentence {n} is here. " for n in range(1000))
    (filled,) = select([text], "heron", 2000)
    assert text.startswith(filled.content.removesuffix("…"))
    assert len(filled.content) > 1900
    assert best(text, "heron", 2000).content == ""


def test_what_fits_is_returned_as_it_is():
    (selection,) = select(["\n# Birds\n\nHerons wade.\n"], "owl", 100)
    assert (selection.content, selection.cut) == ("\n# Birds\n\nHerons wade.\n", False)


def test_a_large_budget_is_not_spent_on_feeble_matches():
    text = buried("Herons nest in tall trees, the committee heard.") * 3
    assert len(best(text, "committee heron nest", 20_000).content) < 7000


@pytest.mark.parametrize(
    "piece",
    [
        FILLER,
        "x",
        "# a\n",
        "|a|\n",
        "```\n",
        "a\n: b\n",
        "\n",
        ":\n",
        " ",
        "```\na\n",
        "- a\n",
        "[",
        "> ",
        "- ",
    ],
)
def test_any_long_text_is_searched_to_its_end(piece):
    assert "A heron." in best(piece * (60_000 // len(piece)) + "\n\nA heron.", "heron", 1000).content


async def test_other_tasks_run_while_a_large_text_is_searched():
    choosing = asyncio.create_task(select_async([Document(FILLER * 3000 + "A heron.")], "heron", 1000))
    await asyncio.sleep(0)
    assert not choosing.done()
    assert "A heron." in (await choosing).selections[0].content


def test_reading_stops_at_the_deadline_and_keeps_what_it_found():
    text = FILLER * 200 + "A heron. " + FILLER * 2000
    late = best(text, "heron", 1000, seconds=0)
    assert ("A heron." in late.content, late.searched_to < len(text)) == (True, True)


def test_many_short_matches_fill_the_budget():
    text = "\n\n".join(f"{FILLER * 2}Heron number {n} was seen at the lake that day." for n in range(100))
    assert best(text, "heron", 3000).content.count("Heron number") > 35


def test_a_strong_match_in_code_is_shown_in_part_when_its_block_has_no_room():
    lines = "value = compute(other, more)\n" * 28
    kept = best(
        buried(*(f"```\n{lines}{name}()\n{lines}```" for name in ("tern", "gull"))), "tern gull", 3000
    )
    assert ("tern()" in kept.content, "gull()" in kept.content) == (True, True)
    assert kept.content.count("```") == 4


@pytest.mark.parametrize("budget", range(500, 700, 20))
def test_the_last_of_many_equal_matches_still_has_its_heading_and_header(budget):
    table = "| Bird | Pairs counted in the spring | Notes |\n|---|---|---|\n| heron | 3 | from the bridge |"
    kept = best(buried(*(f"## Lake {n}\n\n{table}\n\n## Other" for n in range(9))), "heron", budget).content
    assert 2 < kept.count("| heron") == kept.count("| Bird") == kept.count("## Lake")


def test_a_small_budget_goes_to_the_answer_and_no_page_is_left_blank():
    answer = "Herons nest " + "high up in the tall trees " * 11 + "by the lake."
    selections = select([*[buried()] * 4, buried(answer)], "herons nest", 500)
    assert selections[-1].content.startswith(answer)
    assert all(each.content.startswith("The committee") and each.cut for each in selections[:-1])


def test_without_fill_a_page_that_matches_feebly_is_left_out():
    sources = [
        buried("A stork flew by."),
        buried("Grey herons nest in alders, unlike the stork."),
    ]
    feeble, best = select(sources, "do grey herons nest in alders, unlike the stork", 150, fill=False)
    assert (feeble.content, feeble.cut) == ("", True)
    assert "Grey herons nest" in best.content


def test_of_matches_that_are_nearly_equal_the_earlier_pages_wins():
    facts = "Herons nest in alders, high above the water.", "Herons nest in oaks, high above the fields."
    first, second = select([buried(fact) for fact in facts], "herons nest", 80, fill=False)
    assert (first.content, second.content) == (facts[0], "")


@pytest.mark.parametrize("between", ["", "### People"])
def test_a_fact_is_found_by_a_heading_far_above_it(between):
    text = "\n\n".join(
        buried(f"## Land{n}", between, f"The population is {n},123 by the last count.") for n in range(40)
    )
    assert "is 35,123" in best(text, "land35 population", 4400).content


def test_a_bookmark_is_found_though_its_title_is_not_in_the_text():
    text = buried("They are striped, and they graze in herds.")
    kept = best(text, "zebras", 200, [Heading("Zebras", 1, text.index("They are"))]).content
    assert kept.startswith("# Zebras\n\nThey are striped")


def test_text_that_was_passed_over_leaves_its_heading_and_its_header_in_force():
    rows = [f"| Bird number {n} | {n} cm |" for n in range(3000)]
    rows[2500] = "| Grey heron, adult | 185 cm |"
    text = buried("# Birds", "## Owls", "## Waders", "\n".join(["| Bird | Span |\n| --- | --- |", *rows]))
    kept = best(text, "heron", 200).content
    assert kept.startswith(f"## Waders{GAP}| Bird | Span |\n")
    assert rows[2500] in kept


@pytest.mark.parametrize(
    ("facts", "bears"),
    [
        (["Grey herons nest in alders."], True),
        (["Herons are nesting."], True),
        (["A heron flew by."], False),
        (["The sky is grey.", "A heron flew by.", "Storks nest here."], False),
    ],
)
def test_a_text_bears_on_a_query_if_most_of_its_words_stand_together(facts, bears):
    assert Query("Where do grey herons nest?").is_addressed_in(Document(buried(*facts))) is bears


def test_a_small_budget_shows_the_line_that_matches():
    text = "".join(f"line_{n} = {n}\n" for n in range(60))
    assert "line_30 = 30" in passages.select([Document(text)], "line_30", 100).selections[0].content


def test_a_function_comes_whole_with_its_comment():
    function = "// Counts {0}.\nfunc count{0}(lake Lake) int {{\n\tn := 0\n\n"
    function += "\tfor range lake.{0} {{\n\t\tn++\n\t}}\n\treturn n\n}}\n\n"
    text = "".join(function.format(name) for name in [*map("Bird{}".format, range(90)), "Herons", "Gulls"])
    assert (
        function.format("Herons").strip()
        in passages.select([Document(text)], "countHerons", 250).selections[0].content
    )


def test_a_value_in_json_comes_under_its_keys():
    text = json.dumps(
        {"packages": {f"pkg{n}": {"size": n, "licence": f"LIC{n}x"} for n in range(200)}}, indent=2
    )
    kept = passages.select([Document(text)], "LIC57x", 150).selections[0].content
    assert re.findall(r'"(packages|pkg\d+)"', kept) == ["packages", "pkg57"]


def test_a_list_goes_on_past_the_end_of_a_pdfs_page():
    items = [f"{n}. Point {n}\n{'It matters a good deal. ' * 14}\n" for n in range(1, 10)]
    pages = [
        f"Before counting herons, consider:\n{''.join(items[:3])}",
        "".join(items[3:6]),
        "".join(items[6:]),
    ]
    pages = [f"<!-- page {n} -->\n\n{page}\n" for n, page in enumerate(pages, 1)]
    text = "".join(pages)
    pdf = Document(
        text,
        places={f"page={n}": text.index(page) for n, page in enumerate(pages, 1)},
        kind="pdf",
        is_markdown=True,
    )
    assert passages.select([pdf], "counting herons", 6000).selections[0].content.count("Point") == 9
    assert not passages.select([pdf], "counting herons", 1300).selections[0].passages[-1].whole


def test_a_questions_ordinary_words_match_nothing():
    assert not best(
        "When the club met, it read the minutes of the 3rd.", "when does the hide open", 1000
    ).passages


@pytest.mark.parametrize("quote", ["", "> "])
def test_rows_that_are_left_out_have_one_mark_inside_their_table(quote):
    rows = ["| Code | Name |", "| --- | --- |"]
    for group in range(8):
        rows += [f"| Class {group} |  |", *(f"| {group}{n:02} | fault number {n} |" for n in range(40))]
    text = "\n".join(quote + row for row in rows).replace("| 310 | fault", "| 310 | deadlock")
    lines = best(text, "deadlock", 600).content.split("\n")
    assert all(line.startswith(f"{quote}| ") for line in lines)
    gaps = [int(found[1]) for line in lines if (found := re.search(r"… (\d+) more", line))]
    assert (len(gaps), sum(gaps) + len(lines) - len(gaps)) == (3, len(rows))
