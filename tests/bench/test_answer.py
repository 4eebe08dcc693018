import pytest

from bench import needs
from bench.agent import PAGE_CHARS
from bench.results import Options, Skipped
from bench.scenarios import answer, passages
from bench.scenarios.answer import Text, Turn
from bench.scenarios.passages import Question
from bench.web.sites import page_name

NESTS = Question(
    "# Herons\n\nThey nest in *tall* alders.", "Where do herons nest?", ["Tall alders"], "birds", True
)


async def test_the_model_asks_for_no_more_once_it_sees_the_answer():
    async def rounds(*texts):
        for words in texts:
            yield [Text(words)]

    found = await answer.play(rounds("Hits", "in **tall** alders", "More"), NESTS)
    missed = await answer.play(rounds("Hits", "in tall oaks", "More"), NESTS)
    assert [(turn.found, len(turn.rounds)) for turn in (found, missed)] == [(True, 2), (False, 3)]


def test_a_whole_page_is_charged_only_as_far_as_the_answer():
    wrong, right = "a" * 6000, "b" * (PAGE_CHARS - 4) + "tall alders" + "c" * 20_000
    pages = [Text(words, is_page=True) for words in (wrong, right, wrong)]
    read = answer.pieces_read(Turn(0, [[Text("Hits")], pages], True), NESTS)
    assert "".join(read) == "Hits" + wrong + right[: 2 * PAGE_CHARS]


def test_any_other_reply_is_charged_in_full():
    reply = "tall alders" + "c" * 20_000
    assert list(answer.pieces_read(Turn(0, [[Text(reply)]], True), NESTS)) == [reply]


def test_two_hits_of_ten_have_the_answer():
    pages = dict(answer.pages_of(NESTS, [NESTS, NESTS._replace(page="# Otters\n\nThey swim.")]))
    assert list(pages) == [page_name(NESTS.query, rank) for rank in range(10)]
    assert sum(b"<em>tall</em> alders" in page.body for page in pages.values()) == 2


def test_without_history_the_first_release_is_left_out(monkeypatch):
    monkeypatch.setattr(passages, "FIRST_RELEASE", "0" * 40)
    selectors, note = passages._selectors()
    assert list(selectors) == [passages.TOP, passages.OURS]
    assert "git cannot show" in note


def test_what_is_missing_is_named(tmp_path):
    with pytest.raises(Skipped, match="OUTRIDER_TEST_DATA"):
        needs.corpus("none")
    with pytest.raises(Skipped, match="r-doc-pdf"):
        needs.manual(Options(manuals=tmp_path), "R/doc/manual", "r-doc-pdf")
    with pytest.raises(Skipped, match="--group clients"):
        needs.group("clients", "json", "no_such_module")
