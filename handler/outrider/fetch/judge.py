"""Tells a page from what sites send in its place: a gate, a shell, a signpost or a "not found".

Conversion surveys a page that has little text. Each sign that it finds has a weight here, and the more a page
says, the more weight it takes to call it something else.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from urllib.parse import unquote

from yarl import URL

from outrider.extract.document import Document, Survey
from outrider.extract.survey import prose_of
from outrider.extract.survey.wording import LONGEST_GATE, NOTICE, PLACEHOLDER, SENTENCE, SIGN_IN
from outrider.fetch.download import DOUBTED, PAGE, Download, Finding
from outrider.model.page import GONE
from outrider.model.urls import MAX_URL_CHARS, redirected
from outrider.support.patterns import pattern


class _Gate(NamedTuple):
    finding: Finding
    # The weights of its signs. Without a leading one, the others say nothing.
    leading: Mapping[str, int]
    others: Mapping[str, int]

    def margin(self, signs: set[str], said: int) -> int:
        """The weight of its signs, less the weight that it takes."""
        if said > LONGEST_GATE or signs.isdisjoint(self.leading):
            return -100
        needed = next(weight for most, weight in _NEEDED if said <= most)
        return sum(self.leading.get(sign, 0) + self.others.get(sign, 0) for sign in signs) - needed


# The most that a page says, and the weight that it then takes.
_NEEDED = ((SENTENCE, 8), (NOTICE, 9), (2 * NOTICE, 11), (4 * NOTICE, 13), (LONGEST_GATE, 28))
# A page that falls short by no more than this is returned with a note.
_DOUBT = 3
# fmt: off
_WALL = _Gate(
    Finding("wall", "it asks for proof of a person or a browser"),
    {
        "bot manager": 40, "demand": 10, "works and returns": 9, "captcha": 8, "refusal": 8,
        "named check": 6, "words of a check": 6,
        "one button": 5, "captcha script": 5, "form that sends itself": 5, "title trails off": 5,
        "reloads soon": 5, "forbidden": 4, "robot": 4, "button": 4, "waiting": 3, "two ids": 3,
    },
    {
        "site key": 6, "shell": 4, "request id": 4, "button in the text": 3, "box to tick": 3, "token": 3,
        "noindex": 2, "out of place": 2, "reload": 2, "noscript": 2, "one field": 2,
        "some links": -1, "menus": -2, "links": -2, "description": -2, "other subject": -4,
        "headline in the address": -4, "missing in the headline": -4, "data": -4, "article": -5,
        "details": -6,
    },
)
_SIGN_IN = _Gate(
    Finding("sign-in", "it shows nothing without an account"),
    {
        "password": 9, "links to sign in": 5, "way to sign in": 4, "account field": 4, "sent to sign in": 3,
        "one field": 1, "link to sign in": 1,
    },
    {
        "sent away": 5, "redirected": 4, "sign-in address": 4, "forbidden": 4, "headline on a button": 4,
        "return address": 3, "noindex": 2,
        "article": -1, "data": -3, "headline in the address": -3, "form beside the text": -7,
    },
)
_CONSENT = _Gate(
    Finding("consent", "it shows nothing until its terms are accepted"),
    {"only a notice": 40, "sent away": 5, "choice": 2},
    {
        "cookies": 5, "consent address": 5, "named consent": 4, "return address": 4, "redirected": 2,
        "button": 1,
        "one button": -1, "data": -1, "menus": -2, "description": -3, "article": -4,
        "headline in the address": -4, "missing address": -8,
    },
)
_MISSING = _Gate(
    PAGE,
    {
        "missing in the headline": 18, "missing address": 13, "named missing": 11, "missing in the text": 10,
        "404": 9, "no such page": 8, "way back": 4,
    },
    {
        "out of place": 4, "address in the text": 4, "noindex": 3, "menus": 2,
        "description": -1, "article": -2, "consent address": -4, "data": -8, "headline in the address": -14,
    },
)
# fmt: on
# An error page has these too: a way to try again, something to quote to the site's owner, or an empty app.
_OF_ERROR_PAGES = {
    "one button",
    "reload",
    "reloads soon",
    "request id",
    "two ids",
    "shell",
    "noscript",
    "out of place",
}
_WALL_HEADERS = ("cf-mitigated", "x-amzn-waf-action", "x-vercel-mitigated")
_CONSENT_ADDRESS = pattern(r"consent|cookie-?wall|privacy-?(?:gate|wall)|age-?(?:check|gate)", re.I)
_MISSING_ADDRESS = pattern(r"\b(?:404|not[-_]?found)\b|/error(?:\.\w+)?/?$", re.I)
_WORD = pattern(r"[^\W_]{3,}")
_HOME = pattern(r"/(?:\w\w(?:-\w\w)?/?)?(?:(?:index|home|default)(?:\.\w+)?)?", re.I)
_ARTICLE_PATH = pattern(r".*(?:\w[-_]\w+[-_]\w|\d{4}|\w{3}/[\w-]+/\w)")

# A longer wait is a page to be read first, or the end of a session.
_LONGEST_REFRESH_S = 10
_REFRESH = pattern(r"""(\d{0,9})[\d.]*\s*[;,\s]\s*(?:url\s*=\s*)?(?:"([^"]*)|'([^']*)|(.*))""", re.I | re.S)

_NO_TEXT = "The page has no text."
_ONLY_MENUS = "The page has only its site's menus. A browser may show more."
_UNFINISHED = "The page shows very little, so its scripts may not have loaded its text."
_NOT_FOUND = 'This looks like the site\'s "not found" page, although its status is not 404.'
_SENT_HOME = "The site redirected to its home page, so the page that was asked for may be gone."
_MAY_BE_GATE = "This may be a bot check, a sign-in form or a consent form, and not the page itself."
_PARTIAL = "The site keeps this page for subscribers or members, so this may be only its start."


def judge(download: Download, document: Document, asked: str, *, follows: bool) -> Finding:
    """`follows` is False for a reader that has been through any refresh itself."""
    for name in _WALL_HEADERS:
        if download.headers.get(name, "").lower() in ("challenge", "captcha"):
            return Finding("wall", f"marked by {name}")
    survey, is_success = document.survey, 200 <= download.status < 300
    follows = follows and is_success and document.kind == "html"
    if survey is None:
        return (follows and _refresh(download, Survey(said=LONGEST_GATE))) or PAGE
    signs = _signs(survey, document, asked)
    refresh = _refresh(download, survey) if follows else None
    # A signpost has a script and a link to press, too.
    if refresh and not signs & {"bot manager", "works and returns"}:
        return refresh
    gate = max(_SIGN_IN, _CONSENT, _WALL, key=lambda gate: gate.margin(signs, survey.said))
    is_shell = is_success and "shell" in signs
    # A shell's scripts may do anything, and it may ask about cookies before it has its text.
    if gate.margin(signs, survey.said) >= 0 and (
        not is_shell or signs & {"bot manager", "demand", "captcha", "captcha script"}
    ):
        return gate.finding
    if is_shell and "missing in the headline" not in signs:
        # Once the scripts have run, a few words may be all that there is.
        shown = document.content.strip() if download.sender == "browser" else ""
        if shown and not signs & {"plea", "waiting"} and not PLACEHOLDER.fullmatch(shown):
            return DOUBTED
        cause = "it only asks for JavaScript" if "plea" in signs else "it is empty until its scripts have run"
        return Finding("shell", cause)
    return DOUBTED if is_success and ("few words" in signs or _may_be_gate(signs, survey.said)) else PAGE


def with_doubts(document: Document, asked: str) -> Document:
    """Adds a note to a document that is returned although it may not be the page, or not all of it."""
    if not 200 <= document.status < 300 or not (note := next(_doubts(document, asked), None)):
        return document
    notes = " ".join(filter(None, (note, document.note)))
    return document._replace(note=notes, is_doubtful=note != _PARTIAL)


def _doubts(document: Document, asked: str) -> Iterator[str]:
    if (not document.content or document.content.isspace()) and not document.note:
        yield _ONLY_MENUS if document.rest else _NO_TEXT
    if document.url != asked and _was_sent_home(URL(asked, encoded=True), URL(document.url, encoded=True)):
        yield _SENT_HOME
    if survey := document.survey:
        signs = _signs(survey, document, asked)
        if _MISSING.margin(signs, survey.said) >= 0:
            yield _NOT_FOUND
        if signs & {"shell", "few words"}:
            yield _UNFINISHED
        if "only menus" in signs:
            yield _ONLY_MENUS
        is_teaser = "password" in signs and "form beside the text" not in signs and survey.said <= 2 * NOTICE
        if is_teaser or ("paywall" in signs and survey.said <= LONGEST_GATE):
            yield _PARTIAL
        if _may_be_gate(signs, survey.said):
            yield _MAY_BE_GATE


def _may_be_gate(signs: set[str], said: int) -> bool:
    return any(gate.margin(signs, said) >= -_DOUBT for gate in (_WALL, _SIGN_IN, _CONSENT))


def _signs(survey: Survey, document: Document, asked: str) -> set[str]:
    """Those of the markup, and those of the status and the address."""
    signs = {*survey.signs, *_of_address(document, URL(asked, encoded=True))}
    if document.status in (401, 403):
        signs.add("forbidden")
        # Alone, the words are an ordinary refusal.
        signs.discard("refusal")
    elif document.status in GONE:
        signs &= {"bot manager"}
    elif document.status >= 300:
        if "one button" in signs:
            signs.add("button")
        signs -= {"refusal", *_OF_ERROR_PAGES, *_SIGN_IN.leading, *_CONSENT.leading}
    if "sign-in address" in signs:
        # A manual's pages about signing in link to each other.
        signs -= {"link to sign in", "links to sign in"}
    if not survey.said:
        signs.discard("out of place")
    if "home" in signs:
        signs.discard("way back")
    return signs


def _of_address(document: Document, asked: URL) -> Iterator[str]:
    """Whether the reply comes from the address that was asked for, and is about what that names."""
    url, path = URL(document.url, encoded=True), asked.path.rstrip("/")
    place, names = f"{url.raw_host or ''}{url.raw_path}", _names_in(path)
    name = names[-1] if names else ""
    is_sent_away = bool(
        path and url.path.rstrip("/") != path and path in unquote(unquote(url.raw_query_string))
    )
    # A page that has only moved keeps its name.
    is_redirected = is_sent_away or (
        name not in _names_in(url.path) if name else not _HOME.fullmatch(url.raw_path)
    )
    if SIGN_IN.search(f"{place}?{url.raw_query_string}" if is_redirected else place):
        yield "sent to sign in" if is_redirected else "sign-in address"
    if _CONSENT_ADDRESS.search(place):
        yield "consent address"
    if _HOME.fullmatch(asked.raw_path):
        yield "home"
    if is_redirected:
        yield "redirected"
        if is_sent_away:
            yield "sent away"
        if _MISSING_ADDRESS.search(url.raw_path):
            yield "missing address"
    heading = document.outline[0].title if document.outline else document.title
    headline = f"{document.title} {heading}".casefold()
    words, text = _WORD.findall(name), prose_of(document.content[:LONGEST_GATE]).casefold()
    is_topic = all(word in headline for word in words) and 3 * len(words) >= len(_WORD.findall(heading))
    # Few pages quote the number in their address.
    names_a_topic = _ARTICLE_PATH.match(path[:NOTICE]) and not name.isdigit()
    if words and is_topic and not _MISSING_ADDRESS.match(path[1:]):
        yield "headline in the address"
    elif name and path.casefold() in text:
        yield "address in the text"
    elif names_a_topic and not any(word in headline or word in text for word in words):
        yield "out of place"


def _names_in(path: str) -> list[str]:
    names = (part.partition(".")[0] for part in path.casefold().split("/"))
    return [name for name in names if name and name != "index"]


def _was_sent_home(asked: URL, url: URL) -> bool:
    is_same_site = (asked.raw_host or "").removeprefix("www.") == (url.raw_host or "").removeprefix("www.")
    is_home = _HOME.fullmatch(url.raw_path) and not url.raw_query_string
    return bool(is_same_site and is_home and _ARTICLE_PATH.match(asked.raw_path[:NOTICE]))


def _refresh(download: Download, survey: Survey) -> Finding | None:
    """Only one that comes soon and leads to another web page."""
    header = download.headers.get("Refresh")
    parts = _REFRESH.match((header or survey.refresh or "").strip()[: 2 * MAX_URL_CHARS])
    address = parts and (parts[2] or parts[3] or parts[4] or "").strip()
    if not parts or not address or int(parts[1] or 0) > (_LONGEST_REFRESH_S if survey.said < NOTICE else 0):
        return None
    try:
        base = URL(download.url, encoded=True)
        if survey.base and not header:
            base = redirected(base, survey.base)
        target = str(redirected(base, address))
    except ValueError:
        return None
    return None if target == download.url else Finding("refresh", target)
