"""The selector's recall on public questions stays near what docs/performance.md reports."""

from statistics import fmean

import pytest

from bench.scenarios import passages
from tests.support import needs


@pytest.mark.parametrize(("sets", "least"), [(passages.ENGLISH, 0.66), (["xquad"], 0.90)])
async def test_answers_survive_1000_characters(sets, least):
    needs.data("corpora/passages")
    asked = [question for name in sets for question in passages.questions(name)]
    assert fmean([await passages.is_answered(passages.ours, question, 1000) for question in asked]) >= least
