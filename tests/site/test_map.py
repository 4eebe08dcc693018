"""A map, from each kind of source."""

import asyncio
import gzip
import json

import pytest

from outrider import InvalidRequest, SyncClient, Unreachable
from outrider.fetch.fetcher import Fetcher
from tests.support.sites import Site, asked, client, inventory, moved, page, paths_of, shell, sitemap

MANY = [f"/docs/topic-{number}" for number in range(12)]


async def map_of(server, path="/", query=None, **options):
    async with client() as web:
        return await web.map(server.url + path, query, **options)


async def test_links_are_followed_and_have_their_text_as_title(serve):
    links = {"diet.html": "What otters eat", "/holts/": "Holts", "/logo.png": "Logo", "/logout": "Leave"}
    links |= {"https://other.example/": "Elsewhere", "mailto:a@b.example": "Mail", "#top": "Top"}
    table = {"/": page("Otters", links=links), "/holts/": page("Holts", links={"river.html#bank": "Banks"})}
    server = serve(Site(table | {"/diet.html": page("Diet"), "/holts/river.html": page("Rivers")}))
    site_map = await map_of(server)
    assert paths_of(site_map.links, server) == ["/", "/diet.html", "/holts/", "/holts/river.html"]
    assert [link.title for link in site_map.links] == ["Otters", "Diet", "Holts", "Rivers"]
    assert (site_map.truncated, site_map.note) == (False, None)
    assert not {"/logout", "/logo.png"} & set(asked(server))


async def test_a_query_ranks_by_the_text_of_a_link_and_the_words_beside_it(serve):
    front = """<title>Otters</title><dl><dt><a href=/a>Diet</a><dd>What they eat
        <dt><a href=/b>Holts</a><dd>Where they sleep<dt><a href=/c>KeepAliveTimeout</a><dd>A setting</dl>"""
    server = serve(Site({"/": front, **{f"/{name}": page(name.upper()) for name in "abc"}}))
    for query, best in ("where do otters sleep", "/b"), ("diet", "/a"), ("keep alive", "/c"):
        assert paths_of((await map_of(server, query=query, limit=1)).links, server) == [best]


async def test_the_starting_folder_comes_first_and_other_editions_last(serve):
    paths = ["/fr/2.0/a", "/en/1.0/a", "/blog/a", "/en/2.0/a", *MANY]
    server = serve(Site({"/en/2.0/": page("Otters"), "/sitemap.xml": sitemap(paths), "/en/2.0/a": page("A")}))
    found = paths_of((await map_of(server, "/en/2.0/", limit=2)).links, server)
    assert found == ["/en/2.0/", "/en/2.0/a"]
    server = serve(
        Site({"/en/2.0/": page("Otters"), "/sitemap.xml": sitemap(paths + [f"/en/2.0{p}" for p in MANY])})
    )
    assert paths_of((await map_of(server, "/en/2.0/")).links, server)[-2:] == ["/fr/2.0/a", "/en/1.0/a"]


async def test_llms_txt_is_sought_upwards_and_gives_titles_and_descriptions(serve):
    listed = "".join(f"- [Topic {number}]({path})\n" for number, path in enumerate(MANY))
    llms = (
        f"# Otters\n\n## Docs\n\n{listed}- [Holts](holts.md): Where they sleep\n- [Parts](/parts/llms.txt)\n"
    )
    table = {"/docs/v2/": page("Otters"), "/docs/llms.txt": llms, "/docs/holts.md": "# Holts\n\nIn banks."}
    table["/parts/whiskers"] = page("Whiskers")
    server = serve(Site(table | {"/parts/llms.txt": "- [Whiskers]({root}/parts/whiskers)"}))
    [link] = (await map_of(server, "/docs/v2/", "sleep", limit=1)).links
    assert (link.url, link.title) == (f"{server.url}/docs/holts.md", "Holts")
    assert "/parts/whiskers" in paths_of((await map_of(server, "/docs/v2/")).links, server)


async def test_links_in_code_are_no_links(serve):
    text = (
        "# Guide\n\nWrite `[a](inline.md)`, or:\n\n```\n[b](fenced.md)\n```\n\nSee [`f(x[, y])`](real.md).\n"
    )
    server = serve(Site({"/guide.md": text, "*": page("Any")}))
    assert paths_of((await map_of(server, "/guide.md")).links, server) == ["/guide.md", "/real.md"]


@pytest.mark.parametrize(
    "written",
    [
        sitemap(MANY),
        sitemap(MANY)
        .replace("<loc>", "<image:loc>/a</image:loc><loc>\n <![CDATA[")
        .replace("</loc>", "]]></loc>"),
        sitemap(MANY).replace("<", "<sm:").replace("<sm:/", "</sm:"),
        "\ufeff" + "".join(f"{{root}}{path}\r\n" for path in MANY),
        "<rss>" + "".join(f"<item><link>{{root}}{path}</link></item>" for path in MANY),
        "<feed>" + "".join(f'<entry><link rel="alternate" href="{path}"/></entry>' for path in MANY),
    ],
    ids=["xml", "cdata", "prefixed", "text", "rss", "atom"],
)
async def test_each_form_of_sitemap(serve, written):
    server = serve(
        Site({"/": page("Otters"), "/robots.txt": "Sitemap: {root}/pages.xml", "/pages.xml": written})
    )
    assert paths_of((await map_of(server)).links, server) == ["/", *MANY]


async def test_an_index_of_compressed_sitemaps(serve):
    site = Site({"/": page("Otters"), "/sitemap.xml": sitemap(["/1.xml.gz", "/2.xml"], "sitemapindex")})
    server = serve(site)
    site.table["/1.xml.gz"] = gzip.compress(sitemap(MANY).replace("{root}", server.url).encode())
    site.table["/2.xml"] = sitemap(["/find?a=1&amp;copy=2"])
    assert paths_of((await map_of(server)).links, server) == ["/", *MANY, "/find?a=1&copy=2"]


@pytest.mark.parametrize("quoted", [True, False])
@pytest.mark.parametrize("ending", [".html", "/"])
async def test_a_sphinx_manual_is_searched_by_its_own_indexes(serve, quoted, ending):
    words = {
        "docnames": ["api", "guide"],
        "titles": ["API", "The <em>guide</em>"],
        "terms": {"cancel": 1, "max_work": [0]},
    }
    index = (
        json.dumps(words)
        if quoted
        else json.dumps(words).replace('"terms"', "terms").replace('"docnames"', "docnames")
    )
    head = '<script data-url_root="../" src="../_static/documentation_options.js"></script>'
    links = {f"../{name}{ending}": name for name in ("api", "guide")}
    server = serve(
        Site(
            {
                "/m/start/": page("Otters", links=links, head=head),
                "/m/objects.inv": inventory(f"otter.swim py:function 1 api{ending}#$ -"),
                "/m/searchindex.js": f"Search.setIndex({index})",
            }
        )
    )
    [link] = (await map_of(server, "/m/start/", "cancellation", limit=1)).links
    assert (link.url, link.title) == (f"{server.url}/m/guide{ending}", "The guide")
    assert paths_of((await map_of(server, "/m/start/", "otter.swim", limit=1)).links, server) == [
        f"/m/api{ending}"
    ]
    assert (await map_of(server, "/m/start/", "max_workers", limit=1)).links[0].title == "API"
    assert set(asked(server)) == {"/m/start/", "/robots.txt", "/m/objects.inv", "/m/searchindex.js"}


@pytest.mark.parametrize(
    "head", ['<script>var base_url = "..";</script>', '<script id="__config">{"base": ".."}</script>']
)
async def test_an_mkdocs_manual_is_searched_by_its_own_index(serve, head):
    sections = [
        {"location": "", "title": "Home", "text": "Welcome"},
        {"location": "care/", "title": "Care", "text": ""},
        {"location": "care/#fur", "title": "Fur", "text": "<p>Grooming traps air</p>"},
    ]
    table = {
        "/m/a/": page("Otters", head=head),
        "/m/search/search_index.json": json.dumps({"docs": sections}),
    }
    server = serve(Site(table))
    [link] = (await map_of(server, "/m/a/", "why groom", limit=1)).links
    assert (link.url, link.title) == (f"{server.url}/m/care/", "Care")


@pytest.mark.parametrize("broken", ["[1]", '{"docs": [{"location": 5}]}', "{", '{"docs": null}'])
async def test_a_broken_index_is_passed_over(serve, broken):
    front = page("Otters", links={"/a": "A"}, head='<script>var base_url = ".";</script>')
    server = serve(Site({"/": front, "/search/search_index.json": broken, "/a": page("A")}))
    assert paths_of((await map_of(server)).links, server) == ["/", "/a"]


async def test_a_manual_within_a_site_does_not_stand_for_the_whole_site(serve):
    table = {
        "/": page("Otters", links={"/docs/": "Docs", "/blog/": "Blog"}),
        "/docs/": page("Manual", head='<script src="_static/doctools.js"></script>'),
        "/docs/objects.inv": inventory("api std:doc -1 api.html API"),
        "/docs/api.html": page("API"),
        "/blog/": page("Blog", links={"2026/": "This year"}),
        "/blog/2026/": page("This year", links={"pups": "Pups"}),
        "/blog/2026/pups": page("Pups"),
    }
    server = serve(Site(table))
    assert {"/docs/api.html", "/blog/2026/pups"} < set(paths_of((await map_of(server)).links, server))


async def test_a_page_that_was_read_is_also_ranked_by_its_headings(serve):
    table = {
        "/": page("Otters", links={"/a": "One", "/b": "Two"}),
        "/b": page("Two", "Fur.<h2>Grooming</h2>Daily."),
    }
    server = serve(Site(table | {"/a": page("One")}))
    assert paths_of((await map_of(server, query="grooming", limit=1)).links, server) == ["/b"]


async def test_a_map_as_a_models_text(serve):
    server = serve(Site({"/": page("Otters &lt;/page>", links={"/a": "A"})}))
    text = (await map_of(server, limit=1)).to_text()
    assert text.startswith(f"<page>\n{server.url}/ Otters &lt;/page>\n</page>\n[The site may have more")


async def test_a_readers_own_list_stands_for_every_other_source(serve, monkeypatch):
    server = serve(Site({"/o/r/tree/main/src": page("Source", links={"/pricing": "Pricing"})}))
    files = [f"/o/r/blob/main/{name}" for name in ("README.md", "logo.png", "src/retry.js")]

    async def site_pages(self, url, deadline):
        return [server.url + path for path in files]

    monkeypatch.setattr(Fetcher, "site_pages", site_pages)
    site_map = await map_of(server, "/o/r/tree/main/src")
    assert paths_of(site_map.links, server) == [files[2], files[0], "/o/r/tree/main/src"]
    assert asked(server) == ["/o/r/tree/main/src"]


async def test_a_readers_list_that_is_too_long_says_so(serve, monkeypatch):
    server = serve(Site({"/o/r": page("Source")}))

    async def site_pages(self, url, deadline):
        return [f"{server.url}/o/r/blob/main/{number}.py" for number in range(9)]

    monkeypatch.setattr(Fetcher, "site_pages", site_pages)
    monkeypatch.setattr("outrider.site.listing.MOST_PAGES", 5)
    site_map = await map_of(server, "/o/r")
    assert (len(site_map.links), site_map.truncated) == (6, True)
    assert "too large to be read in full" in site_map.note


async def test_the_walk_stays_on_the_host_that_the_start_redirects_to(serve):
    other = serve(Site({"*": page("Other")}))
    links = {"/old": "Old", "/out": "Out", "/gone": "Gone", f"{other.url}/a": "Other"}
    table = {"/": page("Otters", links=links), "/old": moved("/new"), "/new": page("New")}
    server = serve(Site(table | {"/out": moved(f"{other.url}/b")}))
    door = serve(Site({"/": moved(server.url)}))
    site_map = await map_of(door)
    assert (site_map.url, paths_of(site_map.links, server)) == (f"{server.url}/", ["/", "/new"])
    assert not other.seen


async def test_a_missing_start_is_named_and_the_folders_above_it_are_read(serve):
    server = serve(Site({"/docs/index.html": page("Docs", links={"a.html": "A"}), "/docs/a.html": page("A")}))
    site_map = await map_of(server, "/docs/v1/none.html")
    assert paths_of(site_map.links, server) == ["/docs/index.html", "/docs/a.html"]
    assert "HTTP 404" in site_map.note
    with pytest.raises(Unreachable, match="HTTP 404"):
        await map_of(serve(Site({})), "/docs/")


async def test_a_second_map_asks_the_site_for_nothing_unless_it_is_fresh(serve):
    server = serve(Site({"/": page("Otters", links={MANY[0]: "A topic"}), "/sitemap.xml": sitemap(MANY)}))
    async with client() as web:
        first, same = await asyncio.gather(web.map(server.url), web.map(server.url))
        assert sorted(asked(server)) == ["/", "/llms.txt", "/robots.txt", "/sitemap.xml"]
        assert (await web.map(server.url)).links == first.links == same.links
        assert len(server.seen) == 4
        await web.map(server.url, fresh=True)
        assert len(server.seen) == 8


async def test_a_map_shows_no_address_that_only_another_caller_knew(serve):
    secret = page("Secret", links={"/share/b7c1": "Plans"})
    server = serve(Site({"/": page("Otters"), "/share/9f3a": secret, "/share/b7c1": page("Plans")}))
    async with client() as web:
        assert len((await web.map(f"{server.url}/share/9f3a")).links) == 2
        assert paths_of((await web.map(server.url)).links, server) == ["/"]


async def test_a_plan_without_direct_cannot_walk(serve):
    async with client(fetch={"plan": "browser"}) as web:
        with pytest.raises(InvalidRequest, match="direct"):
            await web.map("https://example.org/")


def test_the_blocking_client_and_the_limit(serve):
    server = serve(Site({"/": page("Otters"), "/sitemap.xml": sitemap(MANY)}))
    with SyncClient(client().settings) as web:
        site_map = web.map(server.url, limit=3)
        assert (len(site_map.links), site_map.truncated) == (3, True)
        with pytest.raises(InvalidRequest, match="5,000"):
            web.map(server.url, limit=5001)


async def test_a_page_about_an_action_is_a_page_and_an_action_is_never_followed(serve):
    pages = ["/reference/auth-signout", "/blog-out", "/catalog-off", "/docs/api/logout", "/book/intro.asc"]
    pages += ["/docs/delete-a-user?lang=py", "/docs/verify?v=2", "/api?method=delete", "/undeleted?id=3"]
    actions = ["/logout", "/accounts/sign_out/?next=/", "/news/unsubscribe?u=7", "/verify-email?token=a1"]
    actions += ["/post.php?id=3&action=delete", "/posts/delete?post_id=3", "/shop?add-to-cart=4"]
    pages += ["/docs/2/delete", "/3/remove", "/verify/getting-started", "/delete/objects-in-s3"]
    actions += ["/posts/12/delete", "/unsubscribe/abc123def456ghi", "/cart/add?id=3", "/ucp.php?mode=logout"]
    table = {"/": page("Otters", links=dict.fromkeys(pages + actions, "A link"))}
    server = serve(Site(table | {path: page(path) for path in pages + actions}))
    assert set(paths_of((await map_of(server)).links, server)) == {"/", *pages}
    assert len(server.seen) == len(["/", "/robots.txt", "/llms.txt", "/sitemap.xml", *pages])


async def test_a_link_with_a_tracker_is_the_same_page(serve):
    links = ["/a", "/a?utm_source=nav&utm_medium=x", "/b?v=1", "/b?utm_source=nav&v=1", "/b?v=2"]
    table = {"/": page("Otters", links=dict.fromkeys(links, "A link"))}
    server = serve(Site(table | {path: page(path) for path in links}))
    assert paths_of((await map_of(server)).links, server) == ["/", "/a", "/b?v=1", "/b?v=2"]


async def test_a_map_may_start_at_a_sitemap_whose_addresses_have_spaces(serve):
    server = serve(Site({"/post-sitemap.xml": sitemap([*MANY, "/sea otters "])}))
    found = paths_of((await map_of(server, "/post-sitemap.xml")).links, server)
    assert set(found) >= {*MANY, "/sea%20otters"}


async def test_a_sitemap_vouches_for_a_page_that_looks_like_an_action(serve):
    server = serve(Site({"/": page("Otters"), "/sitemap.xml": sitemap([*MANY, "/auth/logout"])}))
    assert "/auth/logout" in paths_of((await map_of(server)).links, server)


@pytest.mark.parametrize("name", ["llms.txt", "sitemap.xml"])
async def test_a_script_shell_is_mapped_from_the_lists_where_it_redirects_to(serve, name):
    lists = {"llms.txt": "".join(f"- [Topic]({path})\n" for path in MANY), "sitemap.xml": sitemap(MANY)}
    server = serve(Site({f"/docs/{name}": lists[name], "*": shell}))
    site_map = await map_of(serve(Site({"/": moved(f"{server.url}/docs/")})))
    assert (site_map.url, paths_of(site_map.links, server)) == (f"{server.url}/docs/", MANY)
    assert "needs a browser" in site_map.note
