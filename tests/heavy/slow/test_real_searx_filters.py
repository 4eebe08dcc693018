"""A real searx ignores a source or category that it lacks. Outrider must not pass that off as an answer."""

import pytest

from tests.support.one_engine import search_once
from tests.support.searx import running_searx
from tests.support.web import Loopback, answers


@pytest.fixture(scope="module")
def searx(tmp_path_factory):
    upstream = Loopback(answers("https://birds.example/heron"))
    with running_searx(tmp_path_factory.mktemp("searx"), upstream.url) as url:
        yield url
    upstream.close()


@pytest.mark.parametrize(
    ("options", "outcome", "detail"),
    [
        ({"sources": "alpha"}, "ok", None),
        ({"sources": "alpha,arxiv"}, "ok", "it has no sources named arxiv"),
        ({"sources": "arxiv"}, "skipped", "has no sources named arxiv; valid: alpha"),
        ({"categories": "nwes"}, "skipped", "has no categories named nwes; valid: general"),
        ({"categories": "images"}, "skipped", "has no categories named images; valid: general"),
    ],
)
async def test_sources_and_categories(searx, options, outcome, detail):
    [attempt] = (await search_once("searxng", searx, **options)).attempts
    assert (attempt.outcome, attempt.detail) == (outcome, detail)
