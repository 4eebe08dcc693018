"""`offset` through a long document."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from outrider import Page, PageChanged, Unreachable
from outrider.fetch import fetcher, paging
from outrider.model.fetch_request import MAX_DOCUMENT_CHARS
from tests.support.pages import client, fetch, head, page, raw_server

LONG = "".join(f"line {n} 🦩\n" for n in range(8000))


def changing(status=200):
    """Each request gets a new version: aaa..., then bbb..."""
    letters = iter("abcdefgh")
    return lambda request: page(next(letters) * 1000, "text/plain", status=status)(request)


async def rest_of(outrider, url, first, **options):
    text, result = first.content, first
    while result.next_offset is not None:
        assert result.truncated
        result = await outrider.fetch(url, offset=result.next_offset, **options)
        text += result.content
    assert not result.truncated
    return text


async def test_a_long_page_is_cut_by_default_and_read_whole_from_one_download(serve):
    site = serve(page(LONG, "text/plain"))
    async with client() as outrider:
        first = await outrider.fetch(site.url)
        assert (len(first.content), first.total_chars) == (20_000, len(LONG))
        assert await rest_of(outrider, site.url, first, max_chars=777) == LONG
        assert (await outrider.fetch(site.url, offset=123, max_chars=5)).content == LONG[123:128]
        past = await outrider.fetch(site.url, offset=10**6)
    assert (past.content, past.truncated, past.next_offset) == ("", False, None)
    assert len(site.seen) == 1


async def test_another_process_can_go_on_from_an_offset(serve):
    assert (await fetch(serve(page(LONG, "text/plain")).url, offset=90_000)).content == LONG[90_000:110_000]


async def test_each_reader_starts_fresh_and_stays_in_the_version_that_it_began(serve):
    url = serve(changing()).url
    async with client() as outrider:
        firsts = [await outrider.fetch(url, max_chars=300) for _ in range(3)]
        texts = [await rest_of(outrider, url, first, max_chars=300) for first in firsts]
    assert texts == ["a" * 1000, "b" * 1000, "c" * 1000]


async def test_a_reader_who_adds_up_the_lengths_stays_in_its_version_too(serve):
    url = serve(changing()).url
    async with client() as outrider:
        firsts = [await outrider.fetch(url, max_chars=300) for _ in range(2)]
        rests = [await outrider.fetch(url, offset=len(first.content)) for first in firsts]
    assert [a.content + b.content for a, b in zip(firsts, rests, strict=True)] == ["a" * 1000, "b" * 1000]


async def test_each_format_has_its_own_text(serve):
    url = serve(page("<p>" + "word " * 100)).url
    async with client() as outrider:
        await outrider.fetch(url, max_chars=10)
        assert (await outrider.fetch(url, format="html", offset=1, max_chars=2)).content == "p>"


async def test_the_end_of_a_capped_page_is_still_marked(serve):
    url = serve(page("x" * 5000, "text/plain")).url
    async with client(max_bytes=150) as outrider:
        first = await outrider.fetch(url, max_chars=100)
        last = await outrider.fetch(url, offset=first.next_offset)
    assert (len(last.content), last.truncated, last.next_offset) == (50, True, None)


async def test_the_oldest_document_makes_room(serve, monkeypatch):
    monkeypatch.setattr(fetcher, "KEPT_BYTES", 15_000)
    url = serve(changing()).url
    async with client() as outrider:
        for path in "/1", "/2", "/3":
            await outrider.fetch(url + path, max_chars=1)
        resumed = [await outrider.fetch(url + path, offset=1, max_chars=1) for path in ("/3", "/2", "/1")]
    assert [result.content for result in resumed] == ["c", "b", "d"]


def in_turn(*handlers):
    handlers = iter(handlers)
    return lambda request: next(handlers)(request)


async def resumed_elsewhere(serve, later, first=LONG):
    """Each `fetch` has a client of its own, as each run of the command has."""
    url = serve(in_turn(page(first, "text/plain"), later)).url
    return await fetch(url, offset=str((await fetch(url, max_chars=5000)).next_offset), max_chars=5000)


@pytest.mark.parametrize(
    "text",
    [LONG, "News!\n" * 300 + LONG, LONG[700:], LONG + "more", LONG.replace("line 7 ", "line seven ")],
    ids=["the same", "longer above", "shorter above", "longer below", "edited"],
)
async def test_another_process_resumes_at_the_same_text(serve, text):
    result = await resumed_elsewhere(serve, page(text, "text/plain"))
    assert result.content == LONG[5000:10_000]
    assert (result.offset, bool(result.note)) == (text.index(result.content), result.offset != 5000)


@pytest.mark.parametrize(
    ("first", "later"),
    [
        (LONG, LONG[:4990] + LONG[5100:]),
        (LONG, LONG[:5000] + "new" + LONG[5000:]),
        (LONG, LONG[:5000]),
        (LONG, ""),
        (LONG, "x" + LONG[:9000] + LONG),
        ("tick\n" * 2000, "tick\n" * 2001),
    ],
    ids=["removed", "inserted at the cut", "ends there", "empty", "now twice", "repetitive"],
)
async def test_text_that_is_gone_is_an_error(serve, first, later):
    with pytest.raises(PageChanged, match="without offset"):
        await resumed_elsewhere(serve, page(later, "text/plain"), first)


@pytest.mark.parametrize(("status", "error"), [(429, Unreachable), (503, Unreachable), (404, PageChanged)])
async def test_a_failed_download_is_no_ending(serve, status, error):
    with pytest.raises(error, match=f"HTTP {status}"):
        await resumed_elsewhere(serve, page("No", status=status))
    with pytest.raises(error):
        await fetch(serve(page("No", status=status)).url, offset=5000)


async def test_a_download_that_breaks_is_no_ending():
    whole = head(b"Content-Length: %d" % len(LONG.encode())) + LONG.encode()
    async with raw_server(whole, whole[:40_000]) as (url, _):
        for offset in (await fetch(url)).next_offset, 20_000:
            with pytest.raises(Unreachable, match="cut off"):
                await fetch(url, offset=offset)


async def test_an_older_copy_of_ours_does_not_fail_another_processs_offset(serve):
    url = serve(in_turn(page("Old " * 9000, "text/plain"), *[page(LONG, "text/plain")] * 2)).url
    async with client() as outrider:
        await outrider.fetch(url)
        assert (await outrider.fetch(url, offset=(await fetch(url)).next_offset)).content == LONG[
            20_000:40_000
        ]


async def test_a_long_error_page_can_be_read_on(serve):
    url = serve(page(LONG, "text/plain", status=404)).url
    assert (await fetch(url, offset=(await fetch(url)).next_offset)).content == LONG[20_000:40_000]


async def test_versions_that_agree_at_the_cut_are_still_told_apart(serve):
    texts = [f"{n}{LONG[:3000]}{n}" for n in range(2)]
    url = serve(in_turn(*(page(text, "text/plain") for text in texts))).url
    async with client() as outrider:
        firsts = [await outrider.fetch(url, max_chars=1000) for _ in texts]
        assert [await rest_of(outrider, url, first) for first in firsts] == texts


@given(st.text("ab🦩", min_size=2, max_size=400), st.data())
def test_a_reply_that_is_cut_further_still_leads_on(text, data):
    start = data.draw(st.integers(0, len(text) - 2))
    end = data.draw(st.integers(start + 2, len(text)))
    most = data.draw(st.integers(1, end - start - 1))
    result = Page("", 200, "", None, "", text[start:end], False, None, 0, offset=start, total_chars=len(text))
    paging.shorten(result, most)
    assert 0 < len(result.content) <= most
    assert paging.position_of(result.next_offset) == start + len(result.content)
    assert not paging.is_mark(result.next_offset) or paging.holds(text, result.next_offset)


def test_the_last_offset_of_the_longest_page_is_exact_in_javascript():
    assert paging.mark("x" * MAX_DOCUMENT_CHARS, MAX_DOCUMENT_CHARS - 1) < 2**53
