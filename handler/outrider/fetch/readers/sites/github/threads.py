"""Issues, pull requests, releases and gists: each post with its author, date and link."""

from __future__ import annotations

import re
from html import escape
from typing import NamedTuple

from outrider.fetch.readers.sites import posts
from outrider.fetch.readers.sites.base import Content, Request, Steps
from outrider.fetch.readers.sites.github.calls import API, Json, Repository, call, listed, listed_if_possible

_SOME_COMMENTS = (
    "Some comments are missing: the thread is very long, or GitHub's API could not be asked for them."
)
_ROLES = {"OWNER": "owner", "MEMBER": "member", "COLLABORATOR": "collaborator", "CONTRIBUTOR": "contributor"}
_VERDICTS = {"APPROVED": "Approval", "CHANGES_REQUESTED": "Request for changes"}
_HUNK_LINES = 6
_RELEASES = 10


class _Post(NamedTuple):
    anchor: str
    kind: str
    author: str
    role: str | None
    written: str
    body: str | None
    likes: int = 0
    # HTML that goes before the body.
    lead: str = ""

    @classmethod
    def of(cls, prefix: str, kind: str, post: Json, lead: str = "") -> _Post:
        """From the API."""
        return cls(
            f"{prefix}{post['id']}",
            kind,
            (post["user"] or {}).get("login", "ghost"),
            post.get("author_association"),
            post.get("submitted_at") or post["created_at"],
            post["body"],
            (post.get("reactions") or {}).get("+1", 0),
            lead,
        )

    @classmethod
    def of_page(cls, prefix: str, kind: str, post: Json) -> _Post:
        likes = (
            each["reactors"]["totalCount"]
            for each in post.get("reactionGroups") or ()
            if each["content"] == "THUMBS_UP"
        )
        return cls(
            f"{prefix}{post['databaseId']}",
            kind,
            (post["author"] or {}).get("login", "ghost"),
            post.get("authorAssociation"),
            post["createdAt"],
            post["body"],
            sum(likes),
        )

    def html(self, address: str) -> str:
        role = f" ({_ROLES[self.role]})" if self.role in _ROLES else ""
        about = posts.line(
            posts.link(f"{address}#{self.anchor}", self.written[:10]),
            f"👍 {self.likes}" if self.likes else None,
        )
        body = self.lead + posts.from_markdown(self.body)
        return posts.section(self.anchor, f"{self.kind} by {self.author}{role}", about, body)


class _Thread(NamedTuple):
    address: str
    title: str
    facts: list[str]
    opening: _Post
    comments: list[_Post]
    is_whole: bool

    def content(self) -> Content:
        parts = [f"<h1>{escape(self.title)}</h1>", posts.line(*map(escape, self.facts))]
        parts += (post.html(self.address) for post in (self.opening, *self.comments))
        return Content(
            "".join(parts),
            title=self.title,
            author=self.opening.author,
            published=self.opening.written,
            note="" if self.is_whole else _SOME_COMMENTS,
        )


def issue(repository: Repository, number: str) -> Steps[Content]:
    """The page's data has the first events and the last, which for most issues are all."""
    page = yield from repository.page(f"/issues/{number}")
    if page.url.endswith(f"/pull/{number}"):
        return (yield from pull(repository, number))
    try:
        # Should the API refuse, the page has no more than its data has.
        thread, read_list = _in_page(page.find("frontTimelineItems", "title")), listed_if_possible
    except (LookupError, TypeError, AttributeError):
        found = (yield call(f"{repository.api}/issues/{number}")).json()
        if "pull_request" in found:
            return (yield from pull(repository, number))
        facts = _facts("Issue", number, found["state"], found.get("state_reason"), found["labels"])
        opening = _Post.of("issue-", "Opened", found)
        thread = _Thread(found["html_url"], found["title"], facts, opening, [], not found["comments"])
        read_list = listed
    if not thread.is_whole:
        found, is_whole = yield from read_list(f"{repository.api}/issues/{number}/comments")
        comments = [*thread.comments, *(_Post.of("issuecomment-", "Comment", each) for each in found)]
        distinct = {post.anchor: post for post in comments}.values()
        thread = thread._replace(comments=sorted(distinct, key=lambda post: post.written), is_whole=is_whole)
    return thread.content()


def pull(repository: Repository, number: str) -> Steps[Content]:
    address = f"{repository.api}/pulls/{number}"
    found = (yield call(address)).json()
    comments, has_comments = yield from _comments(f"{repository.api}/issues/{number}", found)
    remarks, has_remarks = (
        (yield from listed_if_possible(f"{address}/comments")) if found["review_comments"] else ([], True)
    )
    reviews, has_reviews = yield from listed_if_possible(f"{address}/reviews")
    groups = [[_Post.of("issuecomment-", "Comment", each)] for each in comments]
    groups += (
        [_Post.of("pullrequestreview-", _VERDICTS.get(each["state"], "Review"), each)]
        for each in reviews
        if each.get("submitted_at") and (each["body"] or each["state"] in _VERDICTS)
    )
    groups += _discussions(remarks)
    state = "merged" if found["merged"] else found["state"]
    if state == "open" and found.get("draft"):
        state = "a draft"
    facts = [
        *_facts("Pull request", number, state, None, found.get("labels", [])),
        f"From {found['head']['label']} into {found['base']['ref']}",
        f"The changes (+{found['additions']} -{found['deletions']}) are at {found['html_url']}/files",
    ]
    in_order = [post for group in sorted(groups, key=lambda group: group[0].written) for post in group]
    is_whole = has_comments and has_remarks and has_reviews
    opening = _Post.of("issue-", "Opened", found)
    return _Thread(found["html_url"], found["title"], facts, opening, in_order, is_whole).content()


def release(repository: Repository, rest: str) -> Steps[Content]:
    """Its page loads the files to download later, by a script."""
    found = (yield call(f"{repository.api}/releases/{re.sub('^tag/', 'tags/', rest)}")).json()
    title = f"{repository.name} {found['tag_name']}"
    assets = posts.items(
        f"{posts.link(each['browser_download_url'], each['name'])} ({each['size']:,} bytes)"
        for each in found["assets"]
    )
    files = f'<h2 id="assets">Assets</h2>{assets}' if found["assets"] else ""
    return Content(
        f"<h1>{escape(title)}</h1>{_release(found)}{files}",
        title=title,
        author=(found["author"] or {}).get("login", ""),
        published=found["published_at"] or "",
    )


def releases(repository: Repository, _: str) -> Steps[Content]:
    reply = yield call(f"{repository.api}/releases", per_page=_RELEASES)
    title = f"Releases of {repository.name}"
    parts = [f"<h1>{escape(title)}</h1>", *map(_release, reply.json())]
    if len(parts) == 1:
        parts.append("<p>There are no releases.</p>")
    if 'rel="next"' in reply.headers.get("Link", ""):
        parts.append(f"<p>Older releases are at {escape(repository.url)}/releases?page=2</p>")
    return Content("".join(parts), title=title)


def gist(name: str) -> Steps[Content]:
    found = (yield call(f"{API}/gists/{name}")).json()
    address, author = found["html_url"], (found.get("owner") or {}).get("login", "ghost")
    title = found["description"] or next(iter(found["files"]))
    parts = [
        f"<h1>{escape(title)}</h1>",
        posts.line(escape(f"Gist by {author}"), escape(found["created_at"][:10])),
    ]
    is_whole = not found.get("truncated")
    for filename, file in found["files"].items():
        text, language = file.get("content") or "", (file.get("language") or "").lower()
        if file.get("truncated"):
            reply = (yield Request(file["raw_url"], limit="raw")).check()
            text, is_whole = reply.body.decode(errors="replace"), is_whole and reply.whole
        if language == "markdown":
            body = posts.from_markdown(text, keeps_lines=False)
        else:
            body = f'<pre><code class="language-{escape(language)}">{escape(text)}</code></pre>'
        anchor = re.sub(r"[^a-z0-9_]+", "-", filename.lower()).strip("-")
        parts.append(posts.section(f"file-{anchor}", filename, "", body))
    comments, has_all = yield from _comments(f"{API}/gists/{name}", found)
    parts += (_Post.of("gistcomment-", "Comment", each).html(address) for each in comments)
    note = "" if has_all else _SOME_COMMENTS
    return Content(
        "".join(parts), title=title, author=author, published=found["created_at"], note=note, whole=is_whole
    )


def _comments(address: str, thread: Json) -> Steps[tuple[list[Json], bool]]:
    """No call is spent on a thread that has none."""
    return (yield from listed(f"{address}/comments")) if thread["comments"] else ([], True)


def _in_page(found: Json) -> _Thread:
    first = found["frontTimelineItems"]
    edges = [*first["edges"], *(found.get("backTimelineItems") or {}).get("edges", ())]
    events = {node.get("id") or id(node): node for edge in edges if edge and (node := edge["node"])}.values()
    labels = [edge["node"] for edge in found["labels"]["edges"]]
    return _Thread(
        found["url"],
        found["title"],
        _facts("Issue", found["number"], found["state"], found.get("stateReason"), labels),
        _Post.of_page("issue-", "Opened", found),
        [
            _Post.of_page("issuecomment-", "Comment", each)
            for each in events
            if each["__typename"] == "IssueComment"
        ],
        not first["pageInfo"]["hasNextPage"] or len(events) >= first["totalCount"],
    )


def _facts(kind: str, number: object, state: str, reason: str | None, labels: list[Json]) -> list[str]:
    why = f" as {reason.replace('_', ' ')}" if reason and state.lower() == "closed" else ""
    names = ", ".join(label["name"] for label in labels)
    return [f"{kind} {number} is {state.lower()}{why.lower()}", names and f"Labels: {names}"]


def _discussions(remarks: list[Json]) -> list[list[_Post]]:
    """Comments on the code, each with its replies. The first shows the lines that it is about."""
    groups: dict[int, list[_Post]] = {}
    for each in remarks:
        group = groups.setdefault(each.get("in_reply_to_id") or each["id"], [])
        hunk = "\n".join(each["diff_hunk"].splitlines()[-_HUNK_LINES:])
        lead = "" if group else f'<pre><code class="language-diff">{escape(hunk)}</code></pre>'
        group.append(
            _Post.of("discussion_r", f"{'Reply' if group else 'Comment'} on {each['path']}", each, lead)
        )
    return list(groups.values())


def _release(found: Json) -> str:
    tag, name = found["tag_name"], found["name"]
    about = posts.line(
        escape((found["author"] or {}).get("login", "ghost")),
        posts.link(found["html_url"], (found["published_at"] or "draft")[:10]),
        "Pre-release" if found["prerelease"] else None,
    )
    heading = f"{tag}: {name}" if name and tag not in name else name or tag
    return posts.section(f"release-{tag}", heading, about, posts.from_markdown(found["body"]))
