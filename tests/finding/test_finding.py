"""Fragments, outlines and queries, as a fetch gives them."""

import math

import pytest

from outrider.extract import markdown
from outrider.extract.document import Document, Heading
from outrider.fetch import paging
from outrider.fetch.reply import MOST_HEADINGS, outline_of, page_of
from outrider.model.fetch_request import FetchRequest
from outrider.model.fields import parse_request

URL = "http://a.test/"
HERONS = "## Grey Herons\n\nThey wade, [slowly](http://a.test/pace).\n\n### Nests\n\nThey are high up.\n\n"
CALL = "`call()`\n: Makes a harsh croak.\n\n  Warning: it is loud.\n\n"
TEXT = (
    "# Birds\n\n" + "Birds have feathers and lay eggs. " * 1000 + f"\n\n{HERONS}"
    f"## Methods\n\n{CALL}`fly()`\n: Takes off.\n\n## Owls\n\nThey hunt."
)
READ = markdown.read(TEXT)
PLACES = dict.fromkeys(("héron", "user-content-diet", "a%20b"), TEXT.index(HERONS)) | {
    "call": TEXT.index(CALL)
}
BIRDS = READ._replace(url=URL, places=READ.places | PLACES)


async def fetch(fragment="", document=BIRDS, deadline=math.inf, **options):
    request = parse_request(FetchRequest, {"url": f"{URL}#{fragment}", **options}, {})
    return await page_of(document, request, deadline, lambda _, end: (end, paging.mark(document.text, end)))


@pytest.mark.parametrize(
    "fragment",
    [
        *("héron", "h%C3%A9ron", "diet", "a%20b", "Grey_Herons", "grey-herons", "diet:~:text=absent"),
        *(":~:text=Grey%20Herons", ":~:text=grey%20%20HERONS"),
    ],
)
async def test_a_fragment_gives_its_section_and_stops(fragment):
    page = await fetch(fragment)
    assert (page.content, page.note, page.truncated) == (HERONS, None, False)
    assert (await fetch(fragment, offset=page.next_offset)).content.startswith("## Methods")


@pytest.mark.parametrize("fragment", ["call", ":~:text=harsh%20croak"])
async def test_a_fragment_gives_its_definition_with_the_warning(fragment):
    assert (await fetch(fragment)).content == CALL


@pytest.mark.parametrize("fragment", ["", "top", "/route"])
async def test_some_fragments_name_the_top(fragment):
    page = await fetch(fragment, max_chars=100_000)
    assert (page.content, page.note) == (TEXT, None)


@pytest.mark.parametrize("fragment", ["storks", "page=9", "-", ":~:text=storks"])
async def test_a_place_that_the_page_lacks_is_named(fragment):
    page = await fetch(fragment)
    assert (page.offset, page.note) == (0, f"The page has no place '#{fragment}', so this is its top.")


@pytest.mark.parametrize("fragment", ["page=2", "zoom=50&Page=02"])
async def test_a_page_of_a_pdf_is_given_alone_and_cited(fragment):
    pages = [
        f"<!-- page {n} -->\n\n{words}\n\n" for n, words in enumerate(("Owls.", "Herons nest.", "Gulls."), 1)
    ]
    text = "".join(pages)
    places = {f"page={n}": text.index(each) for n, each in enumerate(pages, 1)}
    pdf = Document(text, places=places, url=URL, kind="pdf", is_markdown=True)
    assert (await fetch(fragment, pdf)).content == pages[1]
    best = max((await fetch("", pdf, query="herons")).passages, key=lambda each: each.score)
    assert (best.text, best.url) == ("Herons nest.", f"{URL}#page=2")


@pytest.mark.parametrize(("fragment", "lines"), [("L2", "b\n"), ("L2-L3", "b\nc\n"), ("L3C1-L9C4", "c\nd")])
async def test_lines_of_plain_text(fragment, lines):
    assert (await fetch(fragment, Document("a\nb\nc\nd"))).content == lines


async def test_a_query_gives_its_passages_with_their_places():
    page = await fetch(query="harsh croak")
    best = max(page.passages, key=lambda each: each.score)
    assert best.text.startswith(CALL.strip())
    assert (best.path, best.heading, best.whole) == (["Birds", "Methods"], "Methods", True)
    assert "feathers" not in page.content
    for passage in page.passages:
        assert passage.text in (await fetch(passage.url.partition("#")[2], links=False)).content


@pytest.mark.parametrize("links", [None, True, False])
async def test_an_offset_means_the_same_with_or_without_links(links):
    offset = next(each.offset for each in (await fetch(query="owls hunt")).passages if each.heading == "Owls")
    assert (await fetch(offset=offset, links=links)).content == "## Owls\n\nThey hunt."


@pytest.mark.parametrize("size", [10, 11, 13, 17, 50, 333])
async def test_parts_without_links_add_up_to_the_page(size):
    text = (
        "See [the guide](http://a.test/guide) now.\n\n```\nx[i](y)\nz[j](w)\n```\n\n![a](http://a.test/i)\n\n"
        * 9
    )
    document, parts, offset = markdown.read(text), [], 0
    while offset is not None:
        page = await fetch("", document, links=False, max_chars=size, offset=offset)
        parts.append(page.content)
        offset = page.next_offset
    assert "".join(parts) == "See the guide now.\n\n```\nx[i](y)\nz[j](w)\n```\n\n" * 9
    assert max(map(len, parts)) <= size


async def test_a_query_reaches_what_is_not_main_content_and_so_does_its_link():
    document = BIRDS.with_rest(markdown.read("## Replies\n\nA bittern boomed at dawn."))
    (passage,) = (await fetch("", document, query="bittern")).passages
    assert (passage.text, passage.url, passage.path) == (
        "A bittern boomed at dawn.",
        f"{URL}#replies",
        ["Replies"],
    )
    for page in await fetch("replies", document), await fetch("", document, offset=passage.offset):
        assert page.content == "## Replies\n\nA bittern boomed at dawn."
    assert "bittern" not in (await fetch("owls", document)).content


async def test_a_comment_in_a_document_without_headings_is_no_heading():
    (passage,) = (await fetch("", Document("# count them\nherons = 3\n"), query="herons")).passages
    assert (passage.offset, passage.heading) == (0, None)


async def test_a_query_that_matches_nothing_says_so_and_gives_the_top():
    page = await fetch(query="quokka")
    assert (page.passages, page.content[:1400], page.content[-1]) == ([], TEXT[:1400], "…")
    assert page.note.startswith("Nothing on the page matches")
    assert not (await fetch(query="feathers", offset=TEXT.index(HERONS) + 3)).passages


async def test_a_search_cut_short_does_not_claim_that_nothing_matches():
    assert "deadline" in (await fetch("", Document(TEXT * 9), 0, query="quokka")).note
    for query in "heron", "quokka":
        assert "could be had" in (await fetch("", BIRDS._replace(whole=False), query=query)).note


async def test_each_heading_has_a_link_to_its_section_though_it_repeats_and_has_no_anchor():
    part = "## Call {0}\n\nSee Example below.\n\n### Example\n\nThis one is number {0}.\n\n"
    part += "### Notes\n\nSame words.\n\n"
    document = markdown.read("".join(map(part.format, range(3))))._replace(url=URL, places={})
    for heading in outline_of(document):
        assert (await fetch(heading.url.partition("#")[2], document)).offset == heading.offset


def test_a_huge_outline_loses_its_deepest_levels_and_still_spans_the_page():
    deep = [Heading("x", 3 if n % 20 else 2, n) for n in range(2000)]
    assert [each.offset for each in outline_of(Document("x" * 2000, deep))] == list(range(0, 2000, 20))
    flat = outline_of(Document("x" * 2000, [Heading("x", 2 if n else 1, n) for n in range(2000)]))
    assert len(flat) <= MOST_HEADINGS
    assert flat[-1].offset > 1990


async def test_an_error_page_is_not_said_to_lack_the_place():
    page = await fetch("storks", BIRDS._replace(status=404))
    assert (page.status, page.note) == (404, None)
