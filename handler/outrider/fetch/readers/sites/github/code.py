"""A repository's files, folders and diffs. Each takes the rest of the address, still percent-encoded."""

from __future__ import annotations

import base64
from contextlib import suppress
from html import escape
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

from outrider.fetch.readers.sites import posts
from outrider.fetch.readers.sites.base import Content, Reply, Request, Steps
from outrider.fetch.readers.sites.github.calls import Json, Missing, PageData, Repository, call
from outrider.model.attempt import Failure
from outrider.support.patterns import pattern

_RAW = "https://raw.githubusercontent.com"
_STORED_ELSEWHERE = b"version https://git-lfs.github.com/spec/"
_README = pattern(r"(?i)readme(\.\w+)?")
_MOST_REF_SEGMENTS = 4
_MOST_ENTRIES = 1000


class _Folder(NamedTuple):
    ref: str
    path: str
    # A folder's ends in a slash.
    names: list[str]
    is_whole: bool
    about: str = ""
    readme: str = ""

    def address(self, repository: Repository) -> str:
        """To which an entry's name is added."""
        return f"{repository.url}/blob/{quote(f'{self.ref}/{self.path}'.rstrip('/'))}/"


def file(repository: Repository, rest: str) -> Steps[Content]:
    """`rest` is the branch and the path. The raw host works out where the branch's name ends."""
    try:
        reply = yield Request(f"{_RAW}/{repository.name}/{rest}", limit="raw")
        if reply.body.startswith(_STORED_ELSEWHERE):
            reply = yield Request(f"{repository.url}/raw/{rest}", limit="pages")
    except Failure as failure:
        if failure.outcome == "error":
            raise
        return (yield from _through_api(repository, rest))
    if reply.status == 404:
        # It may be a folder, or private.
        return (yield from folder(repository, rest))
    return _as_text(reply.check())


def folder(repository: Repository, rest: str) -> Steps[Content]:
    """Without `rest`, the repository's front page."""
    page = yield from repository.page(f"/tree/{rest}" if rest else "")
    try:
        found = _in_page(page)
    except (LookupError, TypeError, AttributeError):
        return (yield from _through_api(repository, rest))
    return (yield from _shown(repository, found))


def all_files(repository: Repository, rest: str) -> Steps[Content]:
    """The address of each file. `rest` begins with a branch, or else the default one is listed."""
    for ref in dict.fromkeys([rest.partition("/")[0], rest, "HEAD"]):
        reply = yield call(f"{repository.api}/git/trees/{ref}", recursive=1)
        if reply.status != 404:
            tree = reply.json()
            paths = (quote(entry["path"]) for entry in tree["tree"] if entry["type"] == "blob")
            lines = "".join(f"{repository.url}/blob/{ref}/{path}\n" for path in paths)
            return Content(lines, "text/uri-list", whole=not tree.get("truncated"))
    raise Missing


def diff(repository: Repository, rest: str) -> Steps[Content]:
    """Of a pull request, a commit or a comparison. A commit's patch has its message too."""
    kind, _, name = rest.partition("/")
    form = "patch" if kind == "commit" else "diff"
    with suppress(Failure):
        reply = yield Request(f"{repository.url}/{rest}.{form}", limit="diffs")
        if reply.status == 404 and not repository.has_token:
            raise Missing
        if "html" not in reply.check().headers.get("Content-Type", ""):
            return _as_text(reply)
    path = kind if kind == "compare" else f"{kind}s"
    reply = yield Request(f"{repository.api}/{path}/{name}", accept=f"application/vnd.github.{form}")
    return _as_text(reply.check())


def _as_text(reply: Reply) -> Content:
    """The raw host sends HTML as plain text, so it is shown as its source."""
    return Content(reply.body, reply.headers.get("Content-Type", "text/plain"), whole=reply.whole)


def _entry(name: str, kind: str) -> str:
    return f"{name}/" if kind in ("dir", "directory") else name


def _in_page(page: PageData) -> _Folder:
    view, about = page.find("tree", "refInfo"), page.find("stargazerCount", "description")
    tree = view["tree"]
    readmes = [tree.get("readme"), *(view.get("overview") or {}).get("overviewFiles", ())]
    names = [_entry(each["name"], each["contentType"]) for each in tree["items"]]
    shown = [each for each in readmes if each and each.get("preferredFileType", "readme") == "readme"]
    facts = about.get("repo") or {}
    return _Folder(
        view["refInfo"]["name"],
        view["path"].strip("/"),
        names,
        tree.get("totalCount", 0) <= len(names),
        about=_about(
            about.get("description"),
            about.get("website"),
            about.get("stargazerCount"),
            (facts.get("license") or {}).get("name"),
            facts.get("isArchived"),
        ),
        readme=(shown[0]["richText"] or "") if shown else "",
    )


def _through_api(repository: Repository, rest: str) -> Steps[Content]:
    about = ""
    if not rest:
        facts = (yield call(repository.api)).json()
        rest = quote(facts["default_branch"], safe="")
        licence = (facts.get("license") or {}).get("name")
        about = _about(
            facts["description"],
            facts.get("homepage"),
            facts["stargazers_count"],
            licence,
            facts.get("archived"),
        )
    ref, path, found = yield from _contents(repository, rest)
    if isinstance(found, dict):
        return (yield from _file_of(found))
    names = sorted((_entry(each["name"], each["type"]) for each in found), key=lambda name: name[-1] != "/")
    return (yield from _shown(repository, _Folder(ref, path, names, len(names) < _MOST_ENTRIES, about)))


def _contents(repository: Repository, rest: str) -> Steps[tuple[str, str, Any]]:
    """The branch, the path and what is there. A branch's name may hold slashes, so each split is tried."""
    segments = rest.split("/")
    for count in range(1, min(len(segments), _MOST_REF_SEGMENTS) + 1):
        ref, path = unquote("/".join(segments[:count])), "/".join(segments[count:])
        reply = yield call(f"{repository.api}/contents/{path}".rstrip("/"), ref=ref)
        # A third call is worth its quota only if the reply blames the branch.
        if reply.status != 404 or (count > 1 and b"No commit found" not in reply.body):
            break
    return ref, unquote(path), reply.json()


def _file_of(found: Json) -> Steps[Content]:
    """The API's JSON leaves out the content of a file over 1 MB."""
    if found["encoding"] == "base64":
        return Content(base64.b64decode(found["content"]), "text/plain")
    reply = yield Request(found["url"], accept="application/vnd.github.raw")
    return Content(reply.check().body, "text/plain", whole=reply.whole)


def _shown(repository: Repository, found: _Folder) -> Steps[Content]:
    title, base = f"{repository.name}/{found.path}".rstrip("/"), found.address(repository)
    readme, notes = found.readme, []
    if not found.is_whole:
        notes.append(f"GitHub lists only the first {len(found.names):,} entries of a folder.")
    if not readme and (name := next(filter(_README.fullmatch, found.names), None)):
        try:
            readme = yield from _readme(repository, found, name)
        except Failure:
            notes.append("The README could not be read.")
    return Content(
        f"<h1>{escape(title)}</h1>{found.about}"
        f'<h2 id="files">Files on {escape(found.ref)}</h2>'
        f"<p>Each is at <code>{escape(base)}NAME</code>.</p>"
        f"{posts.items(f'<code>{escape(name)}</code>' for name in found.names)}"
        f'<div id="readme">{readme}</div>',
        title=title,
        note=" ".join(notes),
    )


def _readme(repository: Repository, found: _Folder, name: str) -> Steps[str]:
    try:
        path = quote("/".join(filter(None, (found.ref, found.path, name))))
        body = (yield Request(f"{_RAW}/{repository.name}/{path}", limit="raw")).check().body
    except Failure:
        reply = yield call(f"{repository.api}/readme/{quote(found.path)}".rstrip("/"), ref=found.ref)
        body = base64.b64decode(reply.json()["content"])
    text = body.decode(errors="replace")
    if not name.lower().endswith((".md", ".markdown")):
        return f"<h2>{escape(name)}</h2><pre>{escape(text)}</pre>"
    # Its links are relative to its folder.
    return f'<base href="{escape(found.address(repository))}">{posts.from_markdown(text, keeps_lines=False)}'


def _about(
    description: str | None, site: str | None, stars: int | None, licence: str | None, archived: object
) -> str:
    facts = posts.line(
        None if stars is None else f"Stars: {stars:,}",
        licence and escape(licence),
        site and posts.link(site, site),
        "Archived" if archived else None,
    )
    return f"<p>{escape(description or '')}</p>{facts}"
