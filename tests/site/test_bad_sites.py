"""Sites that would never let a walk end. tests/heavy/slow/ has the large ones, under a cap on memory."""

import json
import socket
import zlib
from urllib.parse import urljoin

import pytest
from yarl import URL

from bench.web.bad_sites import BAD_SITES
from outrider.site.addresses import Origin
from outrider.site.links import read_links
from outrider.site.manuals import read_inventory, read_mkdocs_words, read_sphinx_words
from outrider.site.sitemaps import read_sitemap
from outrider.support.terms import Term
from tests.support.sites import client, inventory

ORIGIN = Origin(URL("https://a.example/"))


@pytest.mark.parametrize(
    "name",
    [
        "An endless calendar",
        "Redirect loops",
        "Sitemaps that name each other",
        "Sitemaps that name a private address",
        "200 for every address",
    ],
)
async def test_the_walk_ends_by_itself_and_stays_on_the_site(serve, name):
    with socket.create_server(("127.0.0.2", 0)) as private:
        private.setblocking(False)
        server = serve(BAD_SITES[name](f"http://127.0.0.2:{private.getsockname()[1]}"))
        async with client() as web:
            site_map = await web.map(server.url, limit=5000)
            reply = await web.fetch(server.url, query="where do otters sleep", follow=20)
        with pytest.raises(BlockingIOError):
            private.accept()
    assert all(url.startswith(server.url) for url in [*(link.url for link in site_map.links), *reply.visited])
    assert "deadline" not in f"{site_map.note} {reply.note}"
    assert len(server.seen) < 120


async def test_one_page_under_every_address_is_not_walked_for_ever(serve):
    server = serve(BAD_SITES["200 for every address"](""))
    async with client() as web:
        assert [link.url for link in (await web.map(server.url)).links] == [f"{server.url}/"]


@pytest.mark.parametrize(
    "unit",
    [
        "[",
        "[`",
        "[](",
        "![a](",
        "[[a]",
        "`",
        "```\n",
        ": http://a",
        "\\",
        "[](a",
        "[-](/.md.md",
        "a:",
        '\\"',
        "a",
        "<loc>",
    ],
)
@pytest.mark.timeout(20)
def test_no_source_takes_quadratic_time(unit):
    text = unit * (300_000 // len(unit))
    assert len(read_links(text, ORIGIN, "/").paths) <= 1
    assert len(read_sitemap(f"<urlset>{text}".encode(), ORIGIN, "/").paths) <= 1
    assert not read_inventory(inventory(f"a {text}"), ORIGIN, "/").paths
    with pytest.raises(ValueError):  # noqa: PT011
        read_sphinx_words(f'Search.setIndex({{a:"{text}'.encode(), ORIGIN, "/", has_folders=False)


def test_an_index_that_would_fill_the_memory_is_refused_or_cut():
    with pytest.raises(ValueError, match="memory"):
        read_mkdocs_words(json.dumps({"docs": [[]] * 600_000}).encode(), ORIGIN, "/")
    bomb = inventory().partition(b"compressed.\n")[0] + b"compressed.\n" + zlib.compress(b"\n" * 20_000_000)
    assert not read_inventory(bomb, ORIGIN, "/").whole


def test_keys_without_quotes_are_counted_before_they_are_given_any():
    with pytest.raises(ValueError, match="memory"):
        read_sphinx_words(b"Search.setIndex({" + b"a:" * 1_100_000, ORIGIN, "/", has_folders=False)


def test_no_work_is_spent_on_pages_past_the_limit(monkeypatch):
    monkeypatch.setattr("outrider.site.manuals.MOST_PAGES", 2)
    index = json.dumps({"docnames": ["a", "b", None], "titles": ["A", "B", None], "terms": {}})
    listing = read_sphinx_words(index.encode(), ORIGIN, "/", has_folders=False)
    assert (listing.paths, listing.whole) == (["/a.html", "/b.html"], False)


def test_an_index_with_too_many_words_keeps_the_first_and_says_so(monkeypatch):
    monkeypatch.setattr("outrider.site.manuals._MOST_STEMS", 1)
    index = json.dumps({"docnames": ["a"], "titles": ["A"], "terms": {"holt": 0, "otter": [0]}})
    listing = read_sphinx_words(index.encode(), ORIGIN, "/", has_folders=False)
    assert [mask for _, mask, _ in listing.matches([Term("holt"), Term("otter")])] == [1]
    assert not listing.whole


def test_only_the_start_of_a_huge_section_is_split_into_words():
    section = {"location": "a", "title": "A", "text": f"holt {'x ' * 500_000} otter"}
    listing = read_mkdocs_words(json.dumps({"docs": [section]}).encode(), ORIGIN, "/")
    assert [mask for _, mask, _ in listing.matches([Term("holt"), Term("otter")])] == [1]


@pytest.mark.parametrize("base", ["/", "/a/b.html", "/a/?next=/c/d"])
@pytest.mark.parametrize(
    "link", ["c", "c/d.html?e=1", "/c", ".", "../c", "?e", "", "c d", "//a.example/c", "a/./b"]
)
def test_a_relative_link_is_resolved_as_a_browser_would(base, link):
    resolved = URL(urljoin(f"https://a.example{base}", link))
    assert ORIGIN.path_of(link, base) == resolved.raw_path_qs
