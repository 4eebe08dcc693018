"""What bot walls and script-only shells say. `judge` decides how much each sign counts."""

from __future__ import annotations

import re

from outrider.support.patterns import pattern

# What the common bot managers put in their own pages, and in none that they let through.
INTERSTITIAL = pattern(
    r"_cf_chl_opt|cf-browser-verification|anubis_challenge|/\.within\.website/x/cmd/anubis|px-captcha"
    r"|captcha-delivery\.com|iframe /_Incapsula_Resource|sec-if-cpt-container|gokuProps|/sgcaptcha/"
    r"|/errors/validateCaptcha|/ddos-guard/js-challenge|sucuri_cloudproxy_js"
)
CAPTCHA = pattern(r"captcha|turnstile|altcha", re.I)
CHALLENGE = pattern(r"captcha|turnstile|challenge", re.I)

_DEMAND = (
    r"(?:verif|confirm|prov|mak|check)\w* (?:sure |that |if )*you(?:.re| are) "
    r"(?:not )?(?:an? )?(?:human|(?:ro)?bot)"
    r"|are you an? (?:human|(?:ro)?bot)|(?:checking|verifying) (?:your browser|if the site connection)"
    r"|(?:solve|complete) (?:the|this) (?:\w+ )?(?:captcha|security check)"
    r"|(?:our systems |we )(?:have |.ve )?detected unusual (?:traffic|activity)"
    r"|made us think (?:that )?you (?:were|are) a bot|enable javascript and cookies to continue"
    r"|(?:sorry, )?(?:you have|your request has) been blocked"
    r"|the requested url was rejected|request unsuccessful\. incapsula"
)
DEMAND = pattern(_DEMAND, re.I)
OPENS_WITH_DEMAND = pattern(rf"(?:^|[.!?] )[#*\s]*(?:please |we(?:.re| are) )?(?:{_DEMAND})", re.I | re.M)
# Puzzles and manuals say this too, so it counts only beside a bot check's own markup. Most languages have
# borrowed the word robot.
TASK = pattern(
    r"(?:solve|complete) (?:the|this) (?:\w+ )?challenge|press (?:&|and) hold"
    r"|\brob[oô]t?(?:er|em)?\b|\bробот\b|ロボット|机器人|機器人|로봇|روبوت|(?:完成|人机|人機|安全)(?:验证|驗證)",
    re.I,
)
WALL_TITLE = pattern(
    r"(?:just a moment|one moment,? please|attention required|access (?:to this page has been )?denied"
    r"|pardon our interruption|(?:human|bot) verification|(?:security|robot|bot) check(?:point)?|captcha"
    rf"|request rejected|client challenge|ddos-guard|\w{{,4}}(?:安全|人机)验证"
    rf"|{_DEMAND})\W*(?:[|-] \w+)?",
    re.I,
)

# A page about JavaScript has these words too, but seldom right beside its name.
_SWITCH = r"enabl|disabl|turn(?:ed)? o|a[ck]ti[vf](?!it)|abilit|включ|włącz|有効|启用|啟用|开启|활성"
PLEA = pattern(
    rf"(?:{_SWITCH})[^.,]{{,22}}javascript|javascript[^.,]{{,22}}(?:{_SWITCH})"
    r"|(?:requires?|needs?|without|not support) javascript|javascript (?:is )?(?:required|needed|not)\b",
    re.I,
)
WAITING = pattern(
    r"\W*(?:(?:loading|please wait|one moment|initiali[sz]ing|redirecting|chargement|cargando|carregando"
    r"|caricamento|wird geladen|загрузка|読み込み中|(?:正在)?加载中?|載入中|로딩 ?중)"
    r"(?:(?: \w+){1,2}(?=\.\.|…))?\W*)+",
    re.I,
)
# In any language, a word or two that trail off; or a template that a script was to fill.
PLACEHOLDER = pattern(r"(?!coming)\w{1,16}(?: \w{1,16})? ?(?:\.\.\.|…)|\{\{.{,80}\}\}", re.I)

_WIDE = pattern("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")


def size(text: str) -> int:
    """How much a text says, in letters of English. A Chinese, Japanese or Korean character is worth three."""
    return len(text) if text.isascii() else len(text) + 2 * len(_WIDE.findall(text))
