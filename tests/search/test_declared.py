"""Requests and settings behave as frozen dataclasses do."""

import copy
import dataclasses
import pickle

import pytest

from outrider import Settings
from outrider.model.search_request import SearchRequest


def test_equal_fields_make_equal_values():
    plain, spelt_out = SearchRequest(query="heron"), SearchRequest(limit=10, query="heron")
    assert (plain, hash(plain)) == (spelt_out, hash(spelt_out))
    assert plain != dataclasses.replace(plain, page=2)
    assert pickle.loads(pickle.dumps(plain)) == copy.deepcopy(plain) == plain


@pytest.mark.parametrize(("values", "named"), [({}, "query"), ({"query": "heron", "limt": 3}, "limt")])
def test_a_missing_or_unknown_field_is_named(values, named):
    with pytest.raises(TypeError, match=named):
        SearchRequest(**values)


def test_nothing_can_be_changed():
    settings = Settings()
    with pytest.raises(dataclasses.FrozenInstanceError):
        settings.limit = 3
    with pytest.raises(dataclasses.FrozenInstanceError):
        del settings.limit


def test_a_repr_shows_no_secret():
    shown = repr(Settings.from_dict({"token": "hush-1", "engines": {"tavily": {"api_key": "hush-2"}}}))
    assert "limit=10" in shown
    assert "hush" not in shown


def test_no_two_settings_share_a_table_of_engines():
    assert Settings().engines is not Settings().engines


def test_a_program_can_add_fields_of_its_own():
    @dataclasses.dataclass(frozen=True, kw_only=True)
    class Mine(Settings):
        colour: str = "grey"

    assert (Mine(limit=3).limit, Mine().colour, Mine().fetch.plan) == (3, "grey", "direct")
