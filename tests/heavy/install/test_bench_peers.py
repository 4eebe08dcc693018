"""The benchmark's peers install, and search the simulated engines."""

import pytest

from bench.peers import installed
from bench.results import Options
from bench.scenarios import function
from tests.support import needs


@pytest.mark.timeout(600)
def test_each_peer_returns_the_hits(tmp_path, monkeypatch):
    needs.program("uv")
    monkeypatch.setattr(installed, "_ENVIRONMENTS", tmp_path)
    options = Options(quick=True, peers=True)
    assert {"ddgs", "LiteLLM", "LangChain"} <= set(function.warm(options).table)
    assert {"ddgs, in order", "LiteLLM, in order"} <= set(function.hung(options).table)
