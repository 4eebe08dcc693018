"""No caller gets a lesser or an older copy because of another."""

import asyncio

import pytest

from outrider.fetch.browser import Browser
from outrider.fetch.download import Converter, Download
from outrider.testing import MockClient
from tests.support.pages import client
from tests.support.virtual import virtually

URL = "https://a.example/"


@pytest.fixture
def renders(monkeypatch):
    """A page that takes 5 s to settle. Just before the deadline, the browser gives what it has."""
    calls = []

    async def render(self, url, deadline, **_):
        calls.append(seconds := min(5, 0.85 * (deadline - asyncio.get_running_loop().time())))
        await asyncio.sleep(seconds)
        download = Download.of_text(str(url), 200, "text/html", "<p>All of it" if seconds == 5 else "<p>Part")
        return download._replace(ending="whole" if seconds == 5 else "cut")

    monkeypatch.setattr(Browser, "render", render)
    return calls


@pytest.mark.parametrize("deadlines", [(2500, 15_000), (15_000, 2500)])
def test_callers_at_the_same_time_each_get_what_their_own_deadline_allows(renders, deadlines):
    async def main():
        async with client(plan="browser") as web:
            pages = await asyncio.gather(*(web.fetch(URL, deadline_ms=ms) for ms in deadlines))
            return dict(zip(deadlines, pages, strict=True)), await web.fetch(URL, reuse=True)

    pages, later = virtually(main())
    assert (pages[2500].content, pages[15_000].content, later.content) == ("Part", "All of it", "All of it")


def test_a_hurried_copy_serves_only_callers_who_could_do_no_better(renders):
    async def main():
        async with client(plan="browser") as web:
            return [await web.fetch(URL, reuse=True, deadline_ms=ms) for ms in (2500, 2500, 15_000, 2500)]

    assert [(page.content, page.cached) for page in virtually(main())] == [
        ("Part", False),
        ("Part", True),
        ("All of it", False),
        ("All of it", True),
    ]


@pytest.mark.parametrize("deadline_ms", [300, 1000])
@pytest.mark.parametrize("first", [{}, {"format": "text"}], ids=["with the download", "from the copy"])
def test_a_draft_is_not_taken_for_the_document(monkeypatch, first, deadline_ms):
    convert = Converter.convert

    async def slowly(self, download, shape, deadline, known, extent):
        document = await convert(self, download, shape, deadline)
        if shape.format == "text":
            return document
        if drafts := [each for each in known if each.content == "Draft"]:
            return drafts[0]
        await asyncio.sleep(seconds := min(2, deadline - 0.2 - asyncio.get_running_loop().time()))
        return document if seconds == 2 else document._replace(content="Draft")

    async def main():
        async with MockClient(pages={URL: "Tables"}) as web:
            if first:
                await web.fetch(URL, **first)
            hurried = await web.fetch(URL, reuse=True, deadline_ms=deadline_ms)
            return hurried.content, (await web.fetch(URL, reuse=True)).content

    monkeypatch.setattr(Converter, "convert", slowly)
    assert virtually(main()) == ("Draft", "Tables")


def test_a_slow_download_does_not_replace_one_that_was_asked_for_later():
    versions = iter([(3, "Old"), (0, "New")])

    async def main():
        async with MockClient(pages=lambda url: asyncio.sleep(*next(versions))) as web:
            slow = asyncio.create_task(web.fetch(URL))
            await asyncio.sleep(1)
            pages = await web.fetch(URL, fresh=True), await slow, await web.fetch(URL, reuse=True)
            return [page.content for page in pages]

    assert virtually(main()) == ["New", "Old", "New"]


@pytest.mark.parametrize("asked", ["search", "fetch"])
def test_a_caller_with_only_a_little_more_time_gets_what_comes_in_that_time(asked):
    async def main():
        engines = {"web": lambda search: asyncio.sleep(14.5, [URL])}
        async with MockClient(engines, lambda url: asyncio.sleep(14.5, "Herons")) as web:
            calls = (getattr(web, asked)(URL, deadline_ms=ms) for ms in (14_000, 15_000))
            return await asyncio.gather(*calls, return_exceptions=True)

    assert [isinstance(each, Exception) for each in virtually(main())] == [True, False]
