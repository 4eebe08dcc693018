"""Tells a page from what sites send in its place: a bot wall, a shell that scripts fill, or a signpost.

Only a page with little text is suspected, and words alone never condemn one: an article may quote them.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

from yarl import URL

from outrider.extract import charset
from outrider.fetch.download import Document, Download
from outrider.fetch.markup import Survey, refresh_of, survey
from outrider.model.urls import redirected

# In characters of text: the wordiest wall, a page with a notice and some furniture, and a notice alone.
_WALL, _SHORT, _NOTICE = 2500, 1200, 300
# Less than this is a site's name or a label, not something to read.
_LABEL = 40
_MOST_SURVEYED_BYTES, _HEAD_BYTES = 2_000_000, 16_000
# A longer wait is a page to be read first, or the end of a session.
_LONGEST_REFRESH_S = 10

_WALL_HEADERS = ("cf-mitigated", "x-amzn-waf-action", "x-vercel-mitigated")
# What the common bot managers put in their own pages, and in none that they let through.
_INTERSTITIAL = re.compile(
    r"_cf_chl_opt|cf-browser-verification|anubis_challenge|/\.within\.website/x/cmd/anubis|px-captcha"
    r"|captcha-delivery\.com|iframe /_Incapsula_Resource|sec-if-cpt-container|gokuProps|/sgcaptcha/"
    r"|/errors/validateCaptcha|/ddos-guard/js-challenge"
)
_CAPTCHA = re.compile(r"captcha|turnstile", re.I)
_CHALLENGE = re.compile(r"captcha|turnstile|challenge", re.I)
_DEMAND = re.compile(
    r"(?:verif|confirm|prov|mak|check)\w* (?:sure |that |if )*you(?:.re| are) "
    r"(?:not )?(?:an? )?(?:human|(?:ro)?bot)"
    r"|are you an? (?:human|(?:ro)?bot)|(?:checking|verifying) (?:your browser|if the site connection)"
    r"|(?:solve|complete) (?:the|this) (?:\w+ )?(?:captcha|security check)"
    r"|(?:our systems |we )(?:have |.ve )?detected unusual (?:traffic|activity)|made us think you were a bot"
    r"|enable javascript and cookies to continue|(?:sorry, )?you have been blocked"
    r"|the requested url was rejected|request unsuccessful\. incapsula",
    re.I,
)
# Puzzles and manuals say this too, so it counts only beside a bot check's own markup.
_TASK = re.compile(r"(?:solve|complete) (?:the|this) (?:\w+ )?challenge|press (?:&|and) hold", re.I)
_OPENS_WITH_DEMAND = re.compile(rf"(?:^|[.!?] )[#*\s]*(?:please )?(?:{_DEMAND.pattern})", re.I | re.M)
_WALL_TITLE = re.compile(
    r"(?:just a moment|one moment,? please|attention required|access (?:to this page has been )?denied"
    r"|pardon our interruption|(?:human|bot) verification|(?:security|robot|bot) check(?:point)?|captcha"
    rf"|request rejected|client challenge|ddos-guard|{_DEMAND.pattern})\W*(?:[|-] \w+)?",
    re.I,
)
_PLEA = re.compile(
    r"(?=.*javascript)(?:.*(?:enabl|disabl|turn(?:ed)? o|a[ck]ti[vf]|abilit|включ|有効|启用|啟用|开启|활성)"
    r"|(?=.*\b(?:browser|app|application|\w*site|page)\b).*(?:requir|need|without|support)"
    r"|(?:sorry, )?javascript (?:is )?required\W*$)",
    re.I,
)
_WAITING = re.compile(
    r"\W*(?:(?:loading|please wait|one moment|initiali[sz]ing|redirecting|chargement|cargando|carregando"
    r"|caricamento|wird geladen|laden|загрузка|読み込み中|(?:正在)?加载中?|載入中|로딩 ?중)"
    r"(?:(?: \w+){1,2}(?=\.\.|…))?\W*)+",
    re.I,
)
# Markdown's images and link targets.
_NOT_PROSE = re.compile(r"!\[[^\[\]]*\]\([^()\s]*\)|\]\([^()\s]*\)")
_MAY_REFRESH = re.compile(rb"http-equiv\s*=\s*.?refresh")


class Finding(NamedTuple):
    """`detail` is the cause of a wall or a shell, or the address of a refresh."""

    kind: Literal["page", "wall", "shell", "refresh"]
    detail: str = ""


PAGE = Finding("page")


def judge(download: Download, document: Document, *, follows: bool) -> Finding:
    """Of a 2xx reply. `follows` is False for a reader that has been through any refresh itself."""
    if header := _wall_header(download.headers):
        return Finding("wall", f"marked by {header}")
    if document.kind != "html" and not download.extracted:
        return PAGE
    # The top of most pages settles it.
    prose = _NOT_PROSE.sub("", document.content[: 2 * _WALL])
    if len(prose) <= _WALL:
        prose = _NOT_PROSE.sub("", document.content[: 20 * _WALL])
    if len(prose) > _WALL:
        may_refresh = follows and _MAY_REFRESH.search(download.body[:_HEAD_BYTES].lower())
        found = _survey(download, document, _HEAD_BYTES) if may_refresh else Survey()
        return (follows and _refresh(download, found, 0)) or PAGE
    if download.extracted:
        found = Survey(title=document.title, text=prose, own_text=prose, has_scripts=True)
    else:
        found = _survey(download, document, _MOST_SURVEYED_BYTES)
    unscripted = [survey(markup[: 2 * _WALL]) for markup in found.noscripts[:20]]
    if _is_wall(found, "\n".join([found.text, *(each.text for each in unscripted)])):
        return Finding("wall", "it asks for proof of a person or a browser")
    # Conversion has read what the page carries in <noscript> or JSON-LD, if it shows nothing itself.
    shown = "".join([found.text, *(each.text for each in unscripted if _is_plea(each.text))])
    carries_text = _letters(prose) > _letters(shown) + _LABEL
    cause = None if carries_text else _why_shell(found, unscripted)
    # A shell may send those who run no scripts to a plain version.
    for each in [found, *(unscripted if cause else ())] if follows else ():
        if refresh := _refresh(download, each, _LONGEST_REFRESH_S if len(found.own_text) < _NOTICE else 0):
            return refresh
    return Finding("shell", cause) if cause else PAGE


def _refresh(download: Download, found: Survey, longest_s: int) -> Finding | None:
    """Only one that comes soon and leads to another web page."""
    refresh = refresh_of(download.headers.get("Refresh") or found.refresh)
    if refresh is None or refresh[0] > longest_s:
        return None
    try:
        target = str(redirected(URL(download.url, encoded=True), refresh[1]))
    except ValueError:
        return None
    return None if target == download.url else Finding("refresh", target)


def _wall_header(headers: Mapping[str, str]) -> str | None:
    return next(
        (name for name in _WALL_HEADERS if headers.get(name, "").lower() in ("challenge", "captcha")), None
    )


def _survey(download: Download, document: Document, most_bytes: int) -> Survey:
    return survey(charset.decode(download.body[:most_bytes], document.encoding or "UTF-8"))


def _is_wall(found: Survey, text: str) -> bool:
    if len(text) > _WALL:
        return False
    names, addresses = " ".join(found.names), "\n".join(found.addresses)
    if any(map(_INTERSTITIAL.search, [names, addresses, found.refresh or "", *found.scripts])):
        return True
    if found.asks_for_details:
        return False
    has_widget = _CAPTCHA.search(names) or _CHALLENGE.search(addresses) or "challenge-form" in names
    if _WALL_TITLE.fullmatch(found.title):
        return bool(has_widget or len(text) <= _NOTICE or _OPENS_WITH_DEMAND.search(text))
    if has_widget and len(text) <= _SHORT and (_DEMAND.search(text) or _TASK.search(text)):
        return True
    # The badge is that of a check which runs unseen, and bars nobody.
    shows_captcha = _CAPTCHA.search(names) and "grecaptcha-badge" not in names
    return bool(
        (len(text) <= _NOTICE and _OPENS_WITH_DEMAND.search(text))
        or (len(text) <= _NOTICE / 2 and shows_captcha)
    )


def _why_shell(found: Survey, unscripted: list[Survey]) -> str | None:
    if len(found.own_text) > _SHORT or len(found.text) > _WALL:
        return None
    is_scripted = found.has_scripts or found.has_mount_point
    lines = found.own_text.splitlines()
    pleas = [line for line in lines if is_scripted and _is_plea(line)]
    waits = [line for line in lines if len(line) < _LABEL and _WAITING.fullmatch(line)]
    rest = sum(len(line) for line in lines if line not in (*pleas, *waits, found.title))
    is_empty = not rest and len(found.text) - len(found.own_text) < _NOTICE
    is_label = is_empty or (rest < _LABEL and is_scripted)
    if (pleas and is_label) or (is_empty and any(_is_plea(each.text) for each in unscripted)):
        return "it only asks for JavaScript"
    if waits and is_label:
        return "it only says that it is loading"
    if (is_empty and found.has_mount_point) or (
        found.has_scripts and not found.text and not found.has_picture
    ):
        return "it is empty until its scripts have run"
    if found.has_mount_point and found.has_scripts and not rest:
        return "it has only menus until its scripts have run"
    return None


def _is_plea(text: str) -> bool:
    return len(text) <= 2 * _NOTICE and bool(_PLEA.match(text.replace("\n", " ")))


def _letters(text: str) -> int:
    return sum(map(str.isalpha, text[: 4 * _WALL]))
