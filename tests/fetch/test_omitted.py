"""A fetch says what its main content leaves out."""

import pytest

from tests.support.pages import fetch, page, routes

SENTENCE = "The tide comes in twice a day, and the harbour master writes its height down in a green ledger. "
ARTICLE = f"<main><h1>Tides</h1>{f'<p>{SENTENCE * 3}</p>' * 6}</main>"
ASIDE = " ".join(["Herons wait at the weir for eels, which run down to the sea on dark autumn nights."] * 12)


async def test_prose_that_was_left_out_is_counted_and_named(serve):
    site = serve(routes(tides=page(f"{ARTICLE}<div><p>{ASIDE}</p></div>")))
    plain = await fetch(site.url + "/tides")
    assert "Herons" not in plain.content
    assert plain.omitted_chars == len(ASIDE)
    assert "`full`" in plain.note
    for other in (
        await fetch(site.url + "/tides", full=True),
        await fetch(site.url + "/tides", query="tide"),
    ):
        assert other.omitted_chars == 0
        assert "`full`" not in (other.note or "")


async def test_menus_and_a_footer_are_counted_without_a_note(serve):
    site = serve(
        routes(tides=page(f"<nav><a href=/>Home</a></nav> {ARTICLE}<footer><p>{ASIDE}</p></footer>"))
    )
    plain = await fetch(site.url + "/tides")
    assert (plain.omitted_chars, plain.note) == (len(f"Home {ASIDE}"), None)


@pytest.mark.parametrize(("paragraphs", "is_noted"), [(1, True), (12, False)])
async def test_the_same_phrases_matter_more_beside_less_text(serve, paragraphs, is_noted):
    goods = "".join(f"<li><a href=/{n}>Oilskin coat for the north quay, size {n}</a>" for n in range(8))
    site = serve(routes(shop=page(f"<main>{f'<p>{SENTENCE * 3}' * paragraphs}</main><ul>{goods}</ul>")))
    plain = await fetch(site.url + "/shop")
    assert "Oilskin" not in plain.content
    assert ("`full`" in (plain.note or "")) == is_noted
