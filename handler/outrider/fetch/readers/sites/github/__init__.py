"""GitHub. What its raw files and the data in its pages cannot give is asked of its API."""

from __future__ import annotations

import re
import time
from collections.abc import Callable
from typing import TYPE_CHECKING
from urllib.parse import unquote

from outrider.fetch.readers.sites.base import Content, Reply, Site, Steps
from outrider.fetch.readers.sites.github import code, threads
from outrider.fetch.readers.sites.github.calls import API, Missing, Repository
from outrider.model.attempt import Failure
from outrider.support.patterns import pattern

if TYPE_CHECKING:
    from yarl import URL

Read = Callable[[Repository, str], Steps[Content]]

_IN_REPOSITORY = pattern(r"/([A-Za-z0-9_-]+)/([A-Za-z0-9_.-]+?)(?:\.git)?(?:/(.*?))?/?")
_GIST = pattern(r"(?:/[A-Za-z0-9_-]+)?/([0-9a-f]{20,32}|[0-9]+)/?")
# GitHub's own sections, whose addresses look like a repository's.
_NOT_OWNERS = pattern(
    r"about|account|advisories|apps|codespaces|collections|contact|copilot|customer-stories|enterprises?"
    r"|events|features|issues|login|marketplace|mcp|models|new|notifications|organizations|orgs|pricing|pulls"
    r"|readme|resources|search|security|settings|site|solutions|sponsors|stars|topics|trending|users"
)
# By what follows the repository's name: how it is read, and what its page may lack.
_ROUTES: dict[str, tuple[Read, str]] = {
    r"()": (code.folder, "the list of files"),
    r"tree/(.+)": (code.folder, "the list of files"),
    r"(?:blob|raw)/([^/]+/.+)": (code.file, "the file's text"),
    r"find/(.+)": (code.all_files, "the list of files"),
    r"(pull/[0-9]+)/(?:files|changes)": (code.diff, "the changes"),
    r"(commit/[0-9a-f]{7,40}|compare/[^/]+\.\.\.[^/]+(?<!\.diff)(?<!\.patch))": (code.diff, "the changes"),
    r"issues/([0-9]+)": (threads.issue, "some or all of the comments"),
    r"pull/([0-9]+)": (threads.pull, "some of the comments"),
    r"releases/(latest|tag/.+)": (threads.release, "the files to download"),
    r"releases()": (threads.releases, "the end of long release notes"),
}
# A first segment that is taken for the whole name of a branch, a tag or a commit.
_WHOLE_REF = pattern(r"main|master|HEAD|v?[0-9][^/]*|[0-9a-f]{40}")
_NOT_FOUND = Content("Not found", "text/plain", status=404, note="GitHub has no such page, or it is private.")


class GitHub(Site):
    api = API
    example = "https://github.com/cli/cli/releases/latest"

    def takes(self, url: URL) -> bool:
        return self._route(url) is not None

    def lacks(self, url: URL) -> str:
        route = self._route(url)
        return route[1] if route else super().lacks(url)

    def read(self, url: URL) -> Steps[Content]:
        route = self._route(url)
        assert route
        try:
            return (yield from route[0])
        except Missing:
            return _NOT_FOUND

    def index_of(self, url: URL) -> str | None:
        if not (found := _parts(url, "github.com", "www.github.com", "raw.githubusercontent.com")):
            return None
        name, rest = found
        if url.host != "raw.githubusercontent.com" and rest:
            kind, _, rest = rest.partition("/")
            if kind not in ("tree", "blob", "raw"):
                return None
        # Any other branch may have a slash in its name, so the list's address takes one more segment.
        first, *others = rest.removeprefix("refs/heads/").removeprefix("refs/tags/").split("/")
        ref = first if not first or _WHOLE_REF.fullmatch(first) else "/".join([first, *others[:1]])
        return f"https://github.com/{name}/find/{ref or 'HEAD'}"

    def rest_after(self, reply: Reply) -> Failure | None:
        headers, told = reply.headers, reply.as_response().retry_after()
        if headers.get("X-RateLimit-Remaining") == "0" and not told:
            left = int(headers.get("X-RateLimit-Reset", 0)) - time.time()
            return Failure("quota", "the hour's calls are spent", retry_after=min(max(left, 1), 3600))
        if reply.status == 429 or (reply.status == 403 and (told or b"rate limit" in reply.body[:1000])):
            return Failure("rate_limited", f"HTTP {reply.status}", retry_after=told or 60)
        return super().rest_after(reply)

    def _route(self, url: URL) -> tuple[Steps[Content], str] | None:
        if url.host == "gist.github.com":
            gist = _GIST.fullmatch(url.path)
            return (threads.gist(gist[1]), "the end of a long file") if gist else None
        if not (found := _parts(url, "github.com", "www.github.com")):
            return None
        name, rest = found
        # A search or a later page of releases is left to the page.
        if rest == "releases" and url.query:
            return None
        for route, (read, lacking) in _ROUTES.items():
            if matched := re.fullmatch(route, rest):
                return read(Repository(name, self.has_token), matched[1]), lacking
        return None


def _parts(url: URL, *hosts: str) -> tuple[str, str] | None:
    """The repository's name and the rest of the path, still percent-encoded."""
    found = _IN_REPOSITORY.fullmatch(url.raw_path)
    if url.host not in hosts or not found or _NOT_OWNERS.fullmatch(found[1]):
        return None
    # These would lead a call that has the token out of the repository.
    if {".", ".."} & {found[2], *re.split(r"[/\\]", unquote(url.raw_path))}:
        return None
    return f"{found[1]}/{found[2]}", found[3] or ""
