"""Which links lead to a page of the same site. Within a site, an address is its path and query."""

from __future__ import annotations

import re
from urllib.parse import unquote

from yarl import URL

from outrider.model.urls import redirected
from outrider.support.patterns import pattern

# The limit of the sitemap protocol.
_MOST_CHARS = 2048
# It needs no escape, and has no `.` or `..` to resolve.
_PLAIN_PATH = pattern(r"(?:/(?!\.)[\w%~+,=@.:;!*$-]*)+(?:\?[\w%~+,=@.:;!*$&/-]+)?", re.ASCII)
_ESCAPED_DOTS = pattern(r"(?<![^/\\])(?:\.|%2[eE]){1,2}(?![^/\\?])")
_NO_TEXT = pattern(
    r"\.(?:png|jpe?g|gif|svgz?|webp|avif|ico|bmp|tiff?|wasm|woff2?|ttf|otf|eot|mp[34]|m4[av]|webm"
    r"|mov|avi|ogg|wav|zip|tar|t?gz|bz2|xz|zst|7z|rar|exe|msi|dmg|pkg|deb|rpm|apk|iso|jar|whl)$"
)
_LOG_OUT = "(?:log|sign)[-_]?(?:out|off)"
_VERB = f"(?<![a-z])(?:{_LOG_OUT}|unsubscribe|delete|remove|confirm|verify)(?![a-z])"
# A manual has pages about each of these verbs, so a verb alone does not make a link an action.
_ACTION = pattern(
    rf"^(?:/(?:accounts?|auth|users?))?/{_LOG_OUT}(?:\.php|/)?(?:\?|$)"
    rf"|[?&](?:(?:action|do|op|cmd|mode)={_VERB}|add[-_]to[-_]cart=)|/cart/add\?"
    # A verb before a token, or after a record's number.
    rf"|/{_VERB}/(?=[a-z]*+\d)[a-z\d]{{12}}|(?<!/docs)(?<=[a-z])/\d+/(?:delete|remove|unsubscribe)/?(?:\?|$)"
)
_HAS_VERB = pattern(_VERB)
# A parameter that says whom or what to act on, or that proves the right to.
_ACTS_ON = pattern(r"(?:^|&)(?:\w*(?:token|nonce|csrf|sig|key|code|hash|mail|user|id)|[eu])=")
_TRACKERS = pattern(r"(?<=[?&])utm_[^&]*+&?")
_INDEX_FILE = pattern(r"/index(?:\.html?|\.php)?$")
_ENDING = pattern(r"(?:\.(?:[sx]?html?|mdx?|rst|txt|php|aspx?)){1,2}$", re.IGNORECASE)


class Origin:
    """A scheme, host and port. A link to its `www.` twin or its other scheme is taken for a link to it."""

    def __init__(self, url: URL) -> None:
        self.root = str(url.origin())
        host = re.escape((url.host_subcomponent or "").removeprefix("www."))
        port = "(?::80|:443)?" if url.is_default_port() else f":{url.port}"
        self._own = re.compile(rf"https?://(?:www\.)?{host}{port}(?=[/?]|$)", re.IGNORECASE)

    def path_of(self, link: str, base: str) -> str | None:
        """None if the link leads to another site. `base` is the path of what holds the link."""
        link = link.partition("#")[0]
        if "%2" in link:
            # A server reads `/a/%2e%2e/b` as `/b`, so robots.txt and the filters must too.
            link = _ESCAPED_DOTS.sub(lambda dots: unquote(dots[0]), link)
        if len(link) > _MOST_CHARS:
            return None
        own = self._own.match(link)
        if own and _PLAIN_PATH.fullmatch(link, own.end()):
            return link[own.end() :]
        if not own and link.startswith(("http://", "https://")):
            return None
        if link and ":" not in link and not link.startswith(("//", "?")):
            folder = "" if link[0] == "/" else base.partition("?")[0].rpartition("/")[0] + "/"
            if _PLAIN_PATH.fullmatch(folder + link):
                return folder + link
        try:
            url = redirected(URL(self.root + base, encoded=True), link)
        except ValueError:
            return None
        return url.raw_path_qs if self._own.match(str(url)) else None


def is_page(path: str) -> bool:
    """False for a picture, an archive and the like."""
    return not _NO_TEXT.search(path.partition("?")[0][-6:].lower())


def is_action(path: str) -> bool:
    """Whether following the link may change something, as "log out" and "unsubscribe" do."""
    path = path.lower()
    place, _, query = path.partition("?")
    return bool(_ACTION.search(path) or (_ACTS_ON.search(query) and _HAS_VERB.search(place)))


def key_of(path: str) -> str:
    """The same for a folder and its index file, a page and its Markdown twin, or with `utm_` trackers."""
    if "utm_" in path:
        path = _TRACKERS.sub("", path).rstrip("?&")
    path = path.removesuffix(".md")
    return (_INDEX_FILE.sub("", path) if "/index" in path else path).rstrip("/")


def folder_of(path: str) -> str:
    """With its last slash. `/docs` is taken for a folder, as its pages are likely to be under it."""
    path = path.partition("?")[0]
    folder, _, name = path.rpartition("/")
    return f"{folder}/" if not name or re.search(r"\.[a-z]\w{1,4}$", name, re.IGNORECASE) else f"{path}/"


def folders_above(path: str) -> list[str]:
    """The nearest first, and the root last."""
    parts = path.partition("?")[0].split("/")[:-1]
    return ["/".join(parts[:end]) + "/" for end in range(len(parts), 0, -1)]


def without_ending(path: str) -> str:
    return _ENDING.sub("", path.rstrip("/"))


def name_of(path: str) -> str:
    """The last part without its ending, or the folder's name for an index file."""
    return _ENDING.sub("", unquote(key_of(path.partition("?")[0]).rpartition("/")[2]))


def words_of(path: str) -> str:
    return _ENDING.sub("", unquote(key_of(path))).replace("/", " ")
