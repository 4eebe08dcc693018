"""The benchmark's peers install, and search the simulated engines."""

import pytest

from bench.peers import installed
from bench.results import Options
from bench.scenarios import answer, function, passages
from tests.support import needs


@pytest.mark.timeout(600)
def test_each_peer_returns_the_hits(tmp_path, monkeypatch):
    needs.program("uv")
    monkeypatch.setattr(installed, "_ENVIRONMENTS", tmp_path)
    options = Options(quick=True, peers=True)
    assert {"ddgs", "LiteLLM", "LangChain"} <= set(function.warm(options).table)
    assert {"ddgs, in order", "LiteLLM, in order"} <= set(function.hung(options).table)


@pytest.mark.timeout(600)
def test_each_contender_finds_an_answer(tmp_path, monkeypatch):
    pytest.importorskip("tiktoken")
    needs.program("uv")
    monkeypatch.setattr(installed, "_ENVIRONMENTS", tmp_path)
    filler = "The river runs slowly past the old mill, and floods the meadow in most winters.\n\n" * 20
    nests = passages.Question(
        f"{filler}Herons nest in tall alders.", "where herons nest", ["tall alders"], "", True
    )
    other = nests._replace(page=filler, held_out=False)
    monkeypatch.setattr(passages, "questions", lambda name: [nests, other] * (name == "nq"))
    table = answer.measure(Options(quick=True, peers=True)).table
    assert [row["found %"] for name, row in table.items() if name.startswith("healthy")] == [100] * 10
