"""The little that is told from a page's words, where its structure cannot tell."""

from __future__ import annotations

import re

from outrider.support.patterns import pattern

# By `size`: a site's name or a label, a sentence or two, a notice, and the wordiest gate.
LABEL, SENTENCE, NOTICE, LONGEST_GATE = 40, 150, 300, 2500

COOKIE = pattern(r"cookie", re.I)
# This is sought in code and addresses, which are in English on most sites.
SIGN_IN = pattern(
    r"(?:(?<![a-zA-Z])|(?=[A-Z]))"
    r"(?i:log[-_]?[io]n|sign[-_]?in|sso\b|saml|o?auth(?!or(?!iz))|openid|identifier\b|passkey|sessions?(?:/new|$))",
    re.M,
)

# A wall and a sound page can both be a sentence and a button. These words alone never refuse a page.
ROBOT_OR_PERSON = pattern(
    r"\brob[oóô]t?|\bbots?\b|captcha|робот|ロボット|机器人|機器人|로봇|روبوت|ربات|רובוט|ρομπότ|रोबो|หุ่นยนต์"
    r"|\bhuman\b(?! \w)|\bh?uma(?:in|n[oa])\b|\bmens(?:ch)?\b|m[äe]nn[ie]sk[ae]\b|ihminen|człowiekiem|člověk"
    r"|\binsan\b|manusia|una persona|uma pessoa|con người|người thật|\bчеловек\b|людина|άνθρωπος|إنسان|אנושי"
    r"|इंसान|มนุษย์|人間|真人|人类|사람[인임]|(?:安全|完成|人机)验证",
    re.I,
)
WAIT = pattern(
    r"\b(?:a|einen|un|um|een) (?:moment|instant|attimo)|please wait|hold on|aguarde|geduld|chwil[ek]|hetki"
    r"|[öø][gyj][eo]n?blic?k|bekle|tunggu|подожд|зачекай|لحظة|एक क्षण|รอสักครู่|お待ち|稍[候等]|잠시",
    re.I,
)
_CHECKS = pattern(
    r"v[eé]rif(?!ie[sd]\b)|confirm|conferm|compr[ou][be]|prüf|bestätig|bevestig|kontrol|controle|bekr[äe]ft"
    r"|vahvist|tarkist|sprawdz|potwierd|weryf|ověř|potvr|ellenőr|doğrul|periksa|xác (?:minh|nhận)|kiểm tra"
    r"|провер|перевір|п[оі]дтверд|επιβεβαι|تحقق|تأكي?د|אמת|जाँच|पुष्टि|ตรวจสอบ|ยืนยัน|確認|确认|检查|[验驗][证證]|확인",
    re.I,
)
_BROWSER = pattern(
    r"browser|navigat(?:eur|ore)|navegador|przeglądar|prohlížeč|webbläsar|nettleser|selai[nm]|tarayıcı"
    r"|trình duyệt|браузер|متصفح|เบราว์เซอร์|ブラウザ|[浏瀏][览覽]器|브라우저",
    re.I,
)

# Servers and firewalls send their stock pages in English, and some are bare text.
_DEMAND = (
    r"(?:verif|confirm|prov|mak|check)\w* (?:sure |that |if )*you(?:.re| are) "
    r"(?:not )?(?:an? )?(?:human|(?:ro)?bot)"
    r"|are you an? (?:human|(?:ro)?bot)|(?:checking|verifying) (?:your browser|if the site connection)"
    r"|(?:solve|complete) (?:the|this) (?:\w+ )?(?:captcha|security check)"
    r"|(?:our systems |we )(?:have |.ve )?detected unusual (?:traffic|activity)"
    r"|enable javascript and cookies to continue|(?:you have|your request has) been blocked"
    r"|the requested url was rejected"
)
DEMAND = pattern(rf"(?:^|[.!?,] )(?:please |we(?:.re| are) )?(?:{_DEMAND})", re.I | re.M)
# An English page that has none of a wall's words is about something else.
_ENGLISH = pattern(r"\b(?:the|your?|our|this|has|from|before|until|and|with|that|will|have)\b", re.I)
_OF_WALLS = pattern(
    r"continu|proceed|browser|check|moment|wait|hold|secur|verif|confirm|prove|access|den[iy]|request|block"
    r"|traffic|connect|redirect|interrupt|human|person|bots?\b|captcha|challenge|puzzle|javascript"
    r"|cookie|button|press|click|tick|\btap|\benter",
    re.I,
)
REFUSAL = pattern(
    rf"(?:just a moment(?=\.|…)|access (?:to this page has been )?denied|blocked|pardon our interruption"
    rf"|{_DEMAND})\W*(?:[|-] \w+)?",
    re.I,
)
_NOT_FOUND = pattern(
    r"(?:^|[-|:\u2013—!,.] )(?:(?:\w+ ){,3}not found|(?:error )?4(?:04|10)(?: error)?)\W*(?:$|[-|:\u2013—] )"
    r"|(?:n.t|not|unable to) (?:\w+ ){,2}(?:be found|(?:find|locate) (?:that|what|th\w+ (?:\w+ )?page))"
    r"(?![^.]{,40}\?)"
    r"|(?:page|looking for|requested) (?:does ?n.t|does not|no longer) exist"
    r"|(?:page|^th\w+ \w+) is(?: no longer|n.t| not) available(?! \w)|nothing (?:was )?found"
    r"|page\b[^.]{,40}(?:never existed|(?:re)?moved,? or (?:been )?(?:deleted|removed))",
    re.I | re.M,
)
# A heading and a sentence have no structure to tell them by. But however it is phrased, a "not found" names
# the page and denies something of it.
_PAGE = pattern(
    r"\b(?:p[aáà][gġ]i?n[aă]|page(?= [nqd])|seite|stron[aęy]|stránk[auy]|stran(?:ic[aeu]|i)?|sid(?:[ae]n|a)"
    r"|side(?= ikke)|síðan?|sivua?|leh(?:te?|ekülge?)|lap[au]|puslapi\w+|oldal\w{,2}|sayfa\w{,3}|faqja"
    r"|(?:ha)?laman|trang|ukurasa|(?:стран|сторін|σελίδ)[иіцкα]\w{,3})\b"
    r"|صفح[ةه]|\bה?(?:דף|עמוד)|पृष्ठ|पेज|หน้า|ページ|[页頁]面|[网網][页頁]|페이지",
    re.I,
)
_DENIED = pattern(
    r"\b(?:n[oã]o?|n[eui]|nem|nuk|non|niet?|nicht|nije|nav|nėra|pas|ikke|ekki|inte|ei|tidak|không|не|δεν|לא"
    r"|غير|لم|نشد)\b|\bn['\u2019]|\b(?:ne(?:ex|eg|ra|na|iz|pa|b[uyo])|hau(?:ku|pa|po))|m[aıiu](?:dı|yor)\b"
    r"|नहीं|ไม่|ません|削除|不[存到见見]|未找|없",
    re.I,
)
_UNFOUND = pattern(
    r"nicht gefunden|introuvable|non trouvé|non trovat|n[oã]o? encontrad|niet gevonden|nie znaleziono"
    r"|не (?:найден|знайден)|見つかりません|찾을 수 없",
    re.I,
)

# A plea in plain sight has the same markup as a short page about JavaScript.
_SWITCH = r"enabl|disabled|turn(?:ed o| on)|a[ck]ti[vf](?!it)|abilit|включ|włącz|有効|启用|啟用|开启|활성"
PLEA = pattern(
    rf"(?:{_SWITCH})[^.,]{{,22}}javascript|javascript[^.,]{{,22}}(?:{_SWITCH})"
    r"|(?:requires?|needs?|without|not support) javascript|javascript (?:is )?(?:required|needed|not)\b",
    re.I,
)
# A few words that trail off, or a template that a script was to fill.
PLACEHOLDER = pattern(
    r"(?!coming)[^\s.…]{1,20}(?: [^\s.…]{1,20}){,7} ?(?:\.\.\.|…+)|\{\{.{,80}\}\}|\d{1,3} ?%|loading", re.I
)

_WIDE = pattern("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")


def checks_visitor(text: str) -> bool:
    """Such as "We are checking your browser" or "Confirm that you are human"."""
    return bool(_CHECKS.search(text) and (_BROWSER.search(text) or ROBOT_OR_PERSON.search(text)))


def has_other_subject(text: str) -> bool:
    return bool(_ENGLISH.search(text)) and not _OF_WALLS.search(text)


def says_missing(line: str) -> bool:
    return bool(_NOT_FOUND.search(line))


def denies_page(line: str) -> bool:
    """Such as "Diese Seite gibt es nicht" or "Nu am găsit pagina"."""
    return bool(_DENIED.search(line) and _PAGE.search(line))


def is_missing_headline(headline: str) -> bool:
    if size(headline) > SENTENCE:
        return False
    return says_missing(headline) or denies_page(headline) or bool(_UNFOUND.search(headline))


def size(text: str) -> int:
    """How much a text says, in letters of English. A Chinese, Japanese or Korean character is worth three."""
    return len(text) if text.isascii() else len(text) + 2 * len(_WIDE.findall(text))
