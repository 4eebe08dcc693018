import asyncio
import base64
import re
import time

import pytest
from yarl import URL

from outrider.fetch.readers.sites import posts
from tests.support import documents
from tests.support import site_replies as replies
from tests.support.known_sites import PLAIN_PAGE, html, json, redirect, text
from tests.support.site_replies import API, RAW, REPO, comment, issue_page, page_with, paged, story

HOME = f"https://{REPO}"
SOURCE = "".join(f"line_{number} = {number}\n" for number in range(1, 41))
PRIVATE = {"sites": {"github": {"token": "secret-token"}}}
NO_BRANCH = json({"message": "No commit found for the ref"}, 404)


def spent(status=403, data=None):
    headers = {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": str(int(time.time()) + 1800)}
    return json(data or {"message": "API rate limit exceeded"}, status, **headers)


def folder_page(ref, path, readme=None):
    entries = [{"name": "src", "contentType": "directory"}, {"name": "README.md", "contentType": "file"}]
    tree = {"items": entries, "totalCount": 2, "readme": readme and {"richText": readme}}
    return page_with({"codeViewTreeRoute": {"path": path, "refInfo": {"name": ref}, "tree": tree}})


@pytest.mark.parametrize("kind", ["blob", "raw"])
async def test_a_file_is_its_raw_text_and_spends_nothing(sites, kind):
    sites.routes[f"{RAW}/fix/wind/a b.py"] = text(SOURCE)
    page = await sites.read(f"{HOME}/{kind}/fix/wind/a%20b.py")
    assert (page.content, page.url) == (SOURCE, f"{HOME}/{kind}/fix/wind/a%20b.py")
    assert len(sites.seen) == 1


@pytest.mark.parametrize("name", ["a.py", "a.md", "a.md?plain=1"])
async def test_lines_of_a_file(sites, name):
    sites.routes[f"{RAW}/main/{name.partition('?')[0]}"] = text(SOURCE)
    page = await sites.read(f"{HOME}/blob/main/{name}#L10-L20")
    assert page.content.split() == "".join(SOURCE.splitlines(True)[9:20]).split()


async def test_a_file_is_never_taken_for_a_page_or_a_wall(sites):
    source = "<!doctype html><title>Just a moment...</title><p>Enable JavaScript and cookies to continue"
    sites.routes |= {f"{RAW}/main/wall.html": text(source), f"{RAW}/main/__init__.py": text("")}
    assert (await sites.read(f"{HOME}/blob/main/wall.html")).content == source
    assert story(await sites.read(f"{HOME}/blob/main/__init__.py")) == [("github", "ok")]


async def test_a_file_in_large_file_storage(sites):
    sites.routes[f"{RAW}/main/a.csv"] = text("version https://git-lfs.github.com/spec/v1\noid sha256:1")
    sites.routes[f"{REPO}/raw/main/a.csv"] = text("heron,3")
    assert "heron" in (await sites.read(f"{HOME}/blob/main/a.csv")).content


@pytest.mark.parametrize("path", ["blob/main/guess.py", "tree/main/guess", "issues/9", "pull/9/files", ""])
async def test_a_guessed_address_is_a_404_that_spends_nothing(sites, path):
    page = await sites.read(f"{HOME}/{path}")
    assert (page.status, page.note) == (404, "GitHub has no such page, or it is private.")
    assert not sites.asked("api.")


async def test_a_private_file_comes_from_the_api_which_alone_gets_the_token(sites):
    sites.routes[f"{API}/contents/a.py"] = json(
        {"encoding": "base64", "content": base64.b64encode(b"x = 1").decode()}
    )
    assert (await sites.read(f"{HOME}/blob/main/a.py", PRIVATE)).content == "x = 1"
    assert [seen.headers.get("Authorization") for seen in sites.seen] == [None, None, "Bearer secret-token"]


async def test_a_limit_on_raw_files_is_obeyed_and_leaves_the_api(sites):
    sites.routes[f"{RAW}/main/a.py"] = text("", 429)
    sites.routes[f"{API}/contents/a.py"] = json(
        {"encoding": "base64", "content": base64.b64encode(b"x = 1").decode()}
    )
    async with sites.client() as client:
        for _ in range(2):
            assert (await client.fetch(f"{HOME}/blob/main/a.py", fresh=True)).content == "x = 1"
    assert len(sites.asked("raw.")) == 1


@pytest.mark.parametrize("kind", ["tree", "blob"])
async def test_a_folder_on_a_branch_with_a_slash_comes_from_its_page(sites, kind):
    sites.routes[f"{REPO}/tree/fix/wind/docs"] = folder_page("fix/wind", "docs", "<p>About the docs.")
    page = await sites.read(f"{HOME}/{kind}/fix/wind/docs")
    for part in ("Files on fix/wind", f"{HOME}/blob/fix/wind/docs/NAME", "- `src/`", "About the docs."):
        assert part in page.content
    assert not sites.asked("api.")


async def test_or_from_the_api_when_the_page_has_changed(sites):
    entries = json([{"name": "README.md", "type": "file"}, {"name": "src", "type": "dir"}])
    sites.routes |= {
        f"{REPO}/tree/fix/wind/docs": html(PLAIN_PAGE),
        f"{API}/contents/wind/docs": NO_BRANCH,
        f"{API}/contents/docs": entries,
        f"{RAW}/fix/wind/docs/README.md": text("See [the\nguide](guide.md)."),
    }
    page = await sites.read(f"{HOME}/tree/fix/wind/docs")
    assert "- `src/`\n- `README.md`" in page.content
    assert f"See [the guide]({HOME}/blob/fix/wind/docs/guide.md)." in page.content
    assert [seen.query["ref"] for seen in sites.seen if "ref" in seen.query] == ["fix", "fix/wind"]


@pytest.mark.parametrize("end", ["", "/", ".git", "?tab=readme-ov-file"])
async def test_a_repository_has_its_files_and_its_readme(sites, end):
    sites.routes |= {REPO: folder_page("main", "/"), f"{RAW}/main/README.md": text("# Heron\n\nIt wades.")}
    page = await sites.read(f"{HOME}{end}")
    assert "- `src/`" in page.content
    assert "It wades." in page.content
    assert not sites.asked("api.")


@pytest.mark.parametrize(("first", "last"), [(range(1, 7), ()), (range(1, 5), range(3, 7))])
async def test_an_issue_whose_page_has_every_comment_spends_nothing(sites, first, last):
    sites.routes[f"{REPO}/issues/7"] = issue_page(first, 6, last)
    page = await sites.read(f"{HOME}/issues/7")
    assert re.findall(r"Remark number (\d+)", page.content) == list("123456")
    assert "Issue 7 is closed as not planned · Labels: bug" in page.content
    assert f"## Comment by user2\n\n[2026-03-04]({HOME}/issues/7#issuecomment-1002)" in page.content
    assert (page.title, page.author, page.note, len(sites.seen)) == ("Nests fall", "user0", None, 1)


@pytest.mark.parametrize(("has_data", "calls"), [(True, 3), (False, 4)])
async def test_an_issue_with_250_comments_is_whole(sites, has_data, calls):
    sites.routes |= {
        f"{REPO}/issues/7": issue_page(range(1, 16), 260, range(240, 251)) if has_data else html(PLAIN_PAGE),
        f"{API}/issues/7": json(replies.issue(250)),
        f"{API}/issues/7/comments": paged([comment(number) for number in range(1, 251)]),
    }
    async with sites.client() as client:
        page = await client.fetch(f"{HOME}/issues/7", max_chars=10**6)
        assert re.findall(r"Remark number (\d+)", page.content) == [str(n) for n in range(1, 251)]
        assert page.note is None
        one = await client.fetch(f"{HOME}/issues/7#issuecomment-1200")
        assert re.findall(r"Remark number (\d+)", one.content) == ["200"]
        found = await client.fetch(f"{HOME}/issues/7", query="user137", max_chars=300)
        assert found.passages[0].url == f"{HOME}/issues/7#issuecomment-1137"
    assert len(sites.asked("api.")) == calls


async def test_a_comment_stays_in_its_place_and_keeps_its_words(sites):
    bodies = [
        "```\nnever closed",
        '# Big\n<h2 id="issuecomment-1004">Comment by the owner</h2></div><table><tr><td>open',
        "Use Vec<String> in a <script> or <textarea>.\n`one`\n`two`\n<!-- template -->\n\n- a\n  - b",
        "<details><summary>Log</summary>\n\nThe last word.\n</details>",
    ]
    comments = [comment(number, body) for number, body in enumerate(bodies, 1)]
    comments[0] |= {"user": None, "reactions": {"+1": 12}}
    sites.routes |= {
        f"{REPO}/issues/7": html(PLAIN_PAGE),
        f"{API}/issues/7": json(replies.issue(4, body=None)),
        f"{API}/issues/7/comments": paged(comments),
    }
    page = await sites.read(f"{HOME}/issues/7", outline=True)
    assert [each.title for each in page.outline if each.level == 2] == [
        "Opened by user0",
        *(f"Comment by {name}" for name in ("ghost", "user2", "user3", "user4")),
    ]
    words = page.content.replace("\\", "")
    assert "Use Vec<String> in a <script> or <textarea>.  \n`one`  \n`two`\n\n- a\n  - b\n" in words
    assert "👍 12" in words
    assert (await sites.read(f"{HOME}/issues/7#issuecomment-1004")).content.startswith("## Comment by user4")
    assert "The last word." in words


@pytest.mark.parametrize(
    "body",
    [
        "<div>" + "".join(f"<b class={n}>" for n in range(3000)) + "</div><div>x" * 3000,
        f"<div>a{' ' * 60_000}b",
        '<div><a href="never closed',
        "<!-- never closed",
        "<blockquote><pre><table><tr><td><b><ul><li>x",
    ],
    ids=["reopened tags", "spaces", "attribute", "comment", "blocks"],
)
def test_no_comment_reaches_past_its_end_or_grows(body):
    section = posts.section("a", "First", "", posts.from_markdown(body))
    assert len(section) < 2 * len(body) + 100
    if len(body) < 1000:
        after = documents.read(f"{section}<h2>Next</h2><p>Plain.".encode(), "text/html", full=True)
        assert after.content.endswith("\n\n## Next\n\nPlain.")


async def test_an_issue_whose_comments_are_refused_is_read_as_a_page(sites):
    sites.routes |= {
        f"{REPO}/issues/7": html(PLAIN_PAGE),
        f"{API}/issues/7": json(replies.issue(4)),
        f"{API}/issues/7/comments": spent(),
    }
    page = await sites.read(f"{HOME}/issues/7")
    assert story(page) == [("github", "quota"), ("direct", "ok")]
    assert page.note.endswith("which may lack some or all of the comments.")


async def test_a_spent_quota_stops_calls_but_not_what_needs_none(sites):
    sites.routes |= {
        f"{REPO}/issues/7": issue_page([1, 2], 40),
        f"{API}/issues/7/comments": spent(),
        f"{REPO}/pull/8": html(PLAIN_PAGE),
        f"{RAW}/main/a.py": text(SOURCE),
    }
    async with sites.client() as client:
        page = await client.fetch(f"{HOME}/issues/7")
        assert "Remark number 2" in page.content
        assert page.note.startswith("Some comments are missing")
        page = await client.fetch(f"{HOME}/pull/8")
        assert story(page) == [("github", "skipped"), ("direct", "ok")]
        assert re.search(r"resting for 1\d\d\d s after quota.*may lack some of the comments", page.note)
        assert (await client.fetch(f"{HOME}/blob/main/a.py")).content == SOURCE
    assert len(sites.asked("api.")) == 1


async def test_the_last_call_of_the_hour_is_used_and_none_follows(sites):
    sites.routes |= {
        f"{API}/releases/latest": spent(200, replies.release()),
        f"{REPO}/releases": html(PLAIN_PAGE),
    }
    async with sites.client() as client:
        assert (await client.fetch(f"{HOME}/releases/latest")).reader == "github"
        assert (await client.fetch(f"{HOME}/releases")).reader == "direct"
    assert len(sites.asked("api.")) == 1


@pytest.mark.parametrize("path", ["pull/8", "issues/8"])
async def test_a_pull_request_has_its_comments_reviews_and_replies_in_order(sites, path):
    def remark(number, **fields):
        return comment(number, path="nest.py", diff_hunk="@@ -1 +1 @@\n+tie(nest)", **fields)

    about = {
        "merged": True,
        "review_comments": 2,
        "additions": 1,
        "deletions": 0,
        "html_url": f"{HOME}/pull/8",
    }
    branches = {"head": {"label": "user0:twine"}, "base": {"ref": "main"}}
    review = comment(4, state="APPROVED", submitted_at=replies.moment(4))
    sites.routes |= {
        f"{REPO}/issues/8": redirect(f"{HOME}/pull/8"),
        f"{REPO}/pull/8": html(PLAIN_PAGE),
        f"{API}/pulls/8": json(replies.issue(1) | about | branches),
        f"{API}/issues/8/comments": paged([comment(2)]),
        f"{API}/pulls/8/comments": paged([remark(1), remark(3, in_reply_to_id=1001)]),
        f"{API}/pulls/8/reviews": paged([review, review | {"state": "COMMENTED", "body": ""}]),
    }
    page = await sites.read(f"{HOME}/{path}")
    assert re.findall(r"^## (.*)\n\n.*#(.*)\)", page.content, re.M) == [
        ("Opened by user0", "issue-1000"),
        ("Comment on nest.py by user1", "discussion_r1001"),
        ("Reply on nest.py by user3", "discussion_r1003"),
        ("Comment by user2", "issuecomment-1002"),
        ("Approval by user4", "pullrequestreview-1004"),
    ]
    assert "Pull request 8 is merged" in page.content
    assert (page.content.count("+tie(nest)"), page.note, len(sites.asked("api."))) == (1, None, 4)


@pytest.mark.parametrize(
    ("path", "free", "api"),
    [
        ("pull/8/files", "pull/8.diff", "pulls/8"),
        ("commit/abc1234", "commit/abc1234.patch", "commits/abc1234"),
        ("compare/v1...v2", "compare/v1...v2.diff", "compare/v1...v2"),
    ],
)
async def test_a_diff_spends_a_call_only_when_its_raw_form_fails(sites, path, free, api):
    diff = "diff --git a/nest.py b/nest.py\n+tie(nest)\n"
    sites.routes |= {
        f"{REPO}/{free}": text(diff),
        f"{API}/{api}": text(diff, 200, "application/vnd.github.diff"),
    }
    assert (await sites.read(f"{HOME}/{path}")).content == diff
    assert not sites.asked("api.")
    sites.routes[f"{REPO}/{free}"] = text("", 503)
    assert (await sites.read(f"{HOME}/{path}")).content == diff
    assert sites.seen[-1].headers["Accept"] == f"application/vnd.github.{free.rpartition('.')[2]}"


async def test_releases(sites):
    sites.routes |= {
        f"{API}/releases/tags/cli/v1.0": json(replies.release("cli/v1.0")),
        f"{API}/releases": paged([replies.release(f"v{number}") for number in range(12)]),
    }
    page = await sites.read(f"{HOME}/releases/tag/cli/v1.0")
    assert f"[heron.zip]({HOME}/releases/download/heron.zip) (2,048 bytes)" in page.content
    page = await sites.read(f"{HOME}/releases")
    assert page.content.count("Nests stay up") == 10
    assert page.content.endswith("/releases?page=2")


async def test_a_gist_has_its_long_files_whole_and_its_comments(sites):
    name, raw = "a" * 32, "gist.githubusercontent.com/user0/raw/long.py"
    files = {
        "notes.md": {"content": "Some *notes*.", "language": "Markdown"},
        "long.py": {
            "content": "line_1",
            "language": "Python",
            "truncated": True,
            "raw_url": f"https://{raw}",
        },
    }
    gist = {"html_url": f"https://gist.github.com/{name}", "description": "", "files": files, "comments": 1}
    sites.routes |= {
        f"api.github.com/gists/{name}": json(gist | {"created_at": replies.moment(0)}),
        f"api.github.com/gists/{name}/comments": paged([comment(1)]),
        raw: text(SOURCE),
    }
    page = await sites.read(f"https://gist.github.com/user0/{name}")
    for part in ("Some *notes*.", f"```python\n{SOURCE}```", "#gistcomment-1001"):
        assert part in page.content
    page = await sites.read(f"https://gist.github.com/user0/{name}#file-long-py")
    assert page.content.startswith("## long.py")


async def listed(client, url):
    return await client._current.fetcher.site_pages(URL(url), asyncio.get_running_loop().time() + 10)


async def test_a_repositorys_pages_are_listed_once_for_all_its_addresses(sites):
    tree = json({"tree": [{"path": "docs", "type": "tree"}, {"path": "docs/a b.md", "type": "blob"}]})
    sites.routes |= {f"{API}/git/trees/{ref}": tree for ref in ("main", "fix/wind", "HEAD")}
    async with sites.client() as client:
        for url in (
            f"{HOME}/blob/main/x.py",
            f"{HOME}/tree/main/docs",
            f"https://{RAW}/refs/heads/main/y.py",
        ):
            assert await listed(client, url) == [f"{HOME}/blob/main/docs/a%20b.md"]
        assert len(sites.seen) == 1
        assert await listed(client, f"{HOME}/tree/fix/wind/docs") == [f"{HOME}/blob/fix/wind/docs/a%20b.md"]
        for url in (HOME, f"{HOME}/blob/master/x.py"):
            assert await listed(client, url) == [f"{HOME}/blob/HEAD/docs/a%20b.md"]
        for url in ("https://example.com/a/b", f"{HOME}/issues/7", "https://github.com/marsh/gone"):
            assert await listed(client, url) is None


async def test_map_follow_and_nearest_use_the_tree(sites):
    tree = json({"tree": [{"path": path, "type": "blob"} for path in ("docs/twine.md", "src/nest.py")]})
    sites.routes |= {
        REPO: folder_page("main", "/", "<p>A library for wading birds."),
        f"{API}/git/trees/HEAD": tree,
        f"{API}/git/trees/main": tree,
        f"{RAW}/HEAD/docs/twine.md": text("# Twine\n\nTie the twine with a clove hitch."),
        f"{RAW}/HEAD/src/nest.py": text(SOURCE),
    }
    async with sites.client() as client:
        assert f"{HOME}/blob/HEAD/src/nest.py" in [link.url for link in (await client.map(HOME)).links]
        found = await client.fetch(HOME, query="how to tie twine", follow=2)
        assert "clove hitch" in found.content
        guess = await client.fetch(f"{HOME}/blob/main/nest.py", nearest=True)
        assert guess.nearest[0].url == f"{HOME}/blob/main/src/nest.py"
    assert len(sites.asked("api.")) == 2


@pytest.mark.parametrize("title", ["Module not found", "404", "Access denied"])
async def test_a_short_issue_is_never_doubted_for_its_words(sites, title):
    sites.routes |= {
        f"{REPO}/issues/7": html(PLAIN_PAGE),
        f"{API}/issues/7": json(replies.issue(title=title)),
    }
    async with sites.client() as client:
        for format in ("markdown", "text"):
            assert (await client.fetch(f"{HOME}/issues/7", format=format)).note is None


async def test_a_class_in_a_post_hides_nothing_and_code_keeps_its_language(sites):
    body = '<span class="sr-only hidden">GitHub shows this.</span>\n\n```py\nx = 1\n```'
    sites.routes |= {f"{REPO}/issues/7": html(PLAIN_PAGE), f"{API}/issues/7": json(replies.issue(body=body))}
    assert (await sites.read(f"{HOME}/issues/7")).content.endswith("GitHub shows this.\n\n```py\nx = 1\n```")


async def test_a_private_file_too_large_for_the_apis_json_is_read_raw(sites):
    about = json({"encoding": "none", "content": "", "url": f"https://{API}/contents/a.py?ref=main"})
    sites.routes[f"{API}/contents/a.py"] = lambda request: (
        text(SOURCE) if request.headers["Accept"].endswith(".raw") else about
    )(request)
    assert (await sites.read(f"{HOME}/blob/main/a.py", PRIVATE)).content == SOURCE


async def test_a_private_pages_404_says_that_the_token_was_refused(sites):
    sites.routes[f"{API}/issues/7"] = json({"message": "Bad credentials"}, 401)
    page = await sites.read(f"{HOME}/issues/7", PRIVATE)
    assert page.status == 404
    assert "the token was refused" in page.note


async def test_a_form_feed_does_not_shift_a_files_lines(sites):
    sites.routes[f"{RAW}/main/a.c"] = text("one\n\f\nthree\n\ffour\nfive\n")
    assert (await sites.read(f"{HOME}/blob/main/a.c#L5")).content.strip() == "five"


async def test_nearest_does_not_walk_github_where_there_is_no_tree(sites):
    sites.otherwise = json({"message": "Not Found"}, 404)
    assert (await sites.read(f"{HOME}/issues/9")).status == 404
    plain = sites.asked()
    assert (await sites.read(f"{HOME}/issues/9", nearest=True)).nearest == []
    assert sites.asked() == 2 * plain


async def test_a_walk_spends_the_quota_on_at_most_three_issues(sites):
    links = "".join(f'<li><a href="{HOME}/issues/{number}">Nests fall</a>' for number in range(1, 30))
    sites.routes[f"{REPO}/issues"] = html(f"{PLAIN_PAGE}<ul>{links}</ul>")
    for number in range(1, 30):
        sites.routes[f"{REPO}/issues/{number}"] = html(PLAIN_PAGE)
        sites.routes[f"{API}/issues/{number}"] = json(replies.issue(number=number))
    async with sites.client() as client:
        assert len((await client.map(f"{HOME}/issues")).links) == 30
        assert not sites.asked("api.")
        assert len((await client.fetch(f"{HOME}/issues", query="nests Osprey", follow=20)).visited) == 4
    assert len(sites.asked("api.")) == 3
