"""What bot walls and script-only shells say. `judge` decides how much each sign counts.

The patterns are compiled at first use, since that takes 9 ms and most pages need none of them.
"""

from __future__ import annotations

import re

# What the common bot managers put in their own pages, and in none that they let through.
INTERSTITIAL = (
    r"_cf_chl_opt|cf-browser-verification|anubis_challenge|/\.within\.website/x/cmd/anubis|px-captcha"
    r"|captcha-delivery\.com|iframe /_Incapsula_Resource|sec-if-cpt-container|gokuProps|/sgcaptcha/"
    r"|/errors/validateCaptcha|/ddos-guard/js-challenge|sucuri_cloudproxy_js"
)
CAPTCHA = r"(?i)captcha|turnstile|altcha"
CHALLENGE = r"(?i)captcha|turnstile|challenge"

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
DEMAND = f"(?i){_DEMAND}"
OPENS_WITH_DEMAND = rf"(?im)(?:^|[.!?] )[#*\s]*(?:please |we(?:.re| are) )?(?:{_DEMAND})"
# Puzzles and manuals say this too, so it counts only beside a bot check's own markup. Most languages have
# borrowed the word robot.
TASK = (
    r"(?i)(?:solve|complete) (?:the|this) (?:\w+ )?challenge|press (?:&|and) hold"
    r"|\brob[oô]t?(?:er|em)?\b|\bробот\b|ロボット|机器人|機器人|로봇|روبوت|(?:完成|人机|人機|安全)(?:验证|驗證)"
)
WALL_TITLE = (
    r"(?i)(?:just a moment|one moment,? please|attention required|access (?:to this page has been )?denied"
    r"|pardon our interruption|(?:human|bot) verification|(?:security|robot|bot) check(?:point)?|captcha"
    rf"|request rejected|client challenge|ddos-guard|\w{{,4}}(?:安全|人机)验证"
    rf"|{_DEMAND})\W*(?:[|-] \w+)?"
)

# A page about JavaScript has these words too, but seldom right beside its name.
_SWITCH = r"enabl|disabl|turn(?:ed)? o|a[ck]ti[vf](?!it)|abilit|включ|włącz|有効|启用|啟用|开启|활성"
PLEA = (
    rf"(?i)(?:{_SWITCH})[^.,]{{,22}}javascript|javascript[^.,]{{,22}}(?:{_SWITCH})"
    r"|(?:requires?|needs?|without|not support) javascript|javascript (?:is )?(?:required|needed|not)\b"
)
WAITING = (
    r"(?i)\W*(?:(?:loading|please wait|one moment|initiali[sz]ing|redirecting|chargement|cargando|carregando"
    r"|caricamento|wird geladen|загрузка|読み込み中|(?:正在)?加载中?|載入中|로딩 ?중)"
    r"(?:(?: \w+){1,2}(?=\.\.|…))?\W*)+"
)
# In any language, a word or two that trail off; or a template that a script was to fill.
PLACEHOLDER = r"(?i)(?!coming)\w{1,16}(?: \w{1,16})? ?(?:\.\.\.|…)|\{\{.{,80}\}\}"

_WIDE = "[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]"


def size(text: str) -> int:
    """How much a text says, in letters of English. A Chinese, Japanese or Korean character is worth three."""
    return len(text) if text.isascii() else len(text) + 2 * len(re.findall(_WIDE, text))
