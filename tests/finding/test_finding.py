import math
from typing import NamedTuple

import pytest

from outrider.fetch.finding import MOST_HEADINGS, find, locate, outline_of
from outrider.model.page import Heading

TEXT = (
    "# Birds\n\n" + "Birds have feathers and lay eggs. " * 1000 + "\n\n## Grey Herons\n\nThey wade, slowly.\n"
)
HERONS = TEXT.index("## Grey")


class Document(NamedTuple):
    content: str = TEXT
    outline: tuple = (Heading("Birds", 1, 0), Heading("Grey Herons", 2, HERONS))
    places: dict = {"héron": 1, "user-content-diet": 2, "page=3": 3, "top": 4, "a%20b": 5}  # noqa: RUF012
    whole: bool = True


@pytest.mark.parametrize(
    ("fragment", "start"),
    [
        ("", 0),
        ("/route", 0),
        ("héron", 1),
        ("h%C3%A9ron", 1),
        ("diet", 2),
        ("page=3", 3),
        ("zoom=50&Page=03", 3),
        ("top", 4),
        ("a%20b", 5),
        ("Grey_Herons", HERONS),
        (":~:text=They%20wade%2C", TEXT.index("They wade")),
        (":~:text=they%20%20WADE", TEXT.index("They wade")),
        ("diet:~:text=absent", 2),
    ],
)
def test_a_fragment_is_found(fragment, start):
    assert locate(Document(), fragment) == (start, None)


@pytest.mark.parametrize("fragment", ["owls", "page=9", "-", ":~:text=owls"])
def test_a_place_that_the_page_lacks_is_named(fragment):
    assert locate(Document(), fragment) == (0, f"The page has no place '#{fragment}', so this is its top.")


async def test_a_query_gives_its_passages_alone():
    found = await find(Document(), "heron", 0, 20_000, math.inf)
    assert found == ("## Grey Herons\n\nThey wade, slowly.", [(HERONS, "Grey Herons")], True, True, None)


async def test_a_comment_in_a_document_without_headings_is_no_heading():
    found = await find(Document("# count them\nherons = 3\n", ()), "herons", 0, 500, math.inf)
    assert found.passages == [(0, None)]


async def test_a_query_that_matches_nothing_says_so_and_gives_the_top():
    found = await find(Document(), "owl", 0, 20_000, math.inf)
    assert (found.matched, found.passages, found.content) == (False, [], TEXT[:1500])
    assert found.note.startswith("Nothing on the page matches")
    assert not (await find(Document(), "feathers", HERONS + 3, 500, math.inf)).matched


async def test_a_search_cut_short_does_not_claim_that_nothing_matches():
    assert "deadline" in (await find(Document(), "heron", 0, 500, 0)).note
    for query in "heron", "owl":
        assert "could be had" in (await find(Document(whole=False), query, 0, 500, math.inf)).note


def test_a_huge_outline_loses_its_deepest_levels_and_still_spans_the_page():
    deep = [Heading("x", 3 if n % 20 else 2, n) for n in range(2000)]
    assert outline_of(Document(outline=deep)) == deep[::20]
    flat = outline_of(Document(outline=[Heading("x", 2 if n else 1, n) for n in range(2000)]))
    assert len(flat) <= MOST_HEADINGS
    assert flat[-1].offset > 1990
