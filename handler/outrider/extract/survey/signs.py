"""The signs in a page's markup that it is a wall, a form to pass or a "not found"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from html import escape
from itertools import dropwhile

import turbohtml
from turbohtml import Element

from outrider.extract.document import Survey
from outrider.support.patterns import pattern

from . import wording
from .controls import DETAILS, of_controls
from .layout import BUTTON, DATA, MENUS, MOST, Layout, attributes, layout_of, named, open_noscripts, text_of
from .shells import of_shell
from .wording import LONGEST_GATE, NOTICE, SENTENCE

# So many links of its own are what a page is for.
_LISTING = 3
# A check's script is small, or has its marks at the top.
_SCRIPT_CHARS = 4000
# Among more, any name or call can be found, and says nothing of this page.
_FEW_SCRIPTS = 6

# What the common bot managers put in their own pages, and in none that they let through.
_BOT_MANAGER = pattern(
    r"_cf_chl_opt|cf-browser-verification|anubis_challenge|/\.within\.website/x/cmd/anubis|px-captcha"
    r"|captcha-delivery\.com|^/_Incapsula_Resource\?(?!SWJ)|sec-if-cpt-container|gokuProps|/sgcaptcha/"
    r"|/errors/validateCaptcha|/ddos-guard/js-challenge|sucuri_cloudproxy_js|/ips\.js\?|bm-verify",
    re.M,
)
_MARKED = "script:is([src], [id]), iframe, form, meta[http-equiv=refresh i], div:is([id], [class])"
_CAPTCHA = (
    f":is({named('captcha', 'turnstile', 'altcha')}, [data-sitekey], [name*=captcha i], [src*=captcha i], "
    "altcha-widget):not(html, body, h1, h2, h3, h4, section, article, a, dt, link, style, script, "
    "img:not(form *), [type=hidden], .grecaptcha-badge, :is(.grecaptcha-badge, footer, aside, nav, dialog) *)"
)
_SITE_KEY = "[data-sitekey], .g-recaptcha, .h-captcha, .cf-turnstile"
# With a key to render, it is a check that runs unseen on every page of a site.
_CAPTCHA_SCRIPT = (
    "script:is([src*=captcha i], [src*=turnstile i]):is(:not([src*='render=']), [src*=explicit])"
)

# These are sought in code and addresses, never in text.
_CHECK = pattern(
    r"challenge(?!-platform)|(?<!site-)verif|human|robot(?!s)|anti-?bot|bot[-_]?(?:check|detect|protect|guard)"
    r"|(?<![a-z.])(?:waf|pow|chl)(?![a-z])|ddos|clearance|fingerprint|webdriver|(?:browser|security)[-_]?check"
)
_MISSING = pattern(
    r"(?:^|\s|error|page|status|\.\w+/|im\w+/)[-_/]?404(?![\da-z])|not[-_]?found|error-page", re.I | re.M
)
_BACK = pattern(r"(?:https?://[^/]+)?/?(?:\w\w(?:-\w\w)?/?|index\.\w+)?|.*(?:history\.|= ?['\"]/['\"]).*")
_DOTS = ("...", "…")
_STATUS = pattern(r"(?<![\d.,#])404(?!\d)")
# As Nuxt and Next.js tell their scripts. A bare 404 is in every page's data, in the view kept for that case.
_STATUS_IN_CODE = pattern(
    r'error"?:\{"?statusCode"?:404|"page":"/404"|digest\W{,6}NEXT_(?:NOT_FOUND|\w+;404)'
)

# What a visitor is to quote to the site's owner: their IP address, or a request's id. A checksum is longer.
_REQUEST_ID = pattern(
    r"\b(?=[\w.-]*\d)(?:[\da-f][\da-f.-]{13,38})\b|#\d+\.[\da-f]|\b\d{1,3}(?:\.\d{1,3}){3}\b", re.I
)
# A price, a time, a date, a telephone number or a year.
_FIGURE = pattern(r"\d[.,:/\u2013 -]\d+\b|\b(?:19|20)\d\d\b|[$€£¥₹₽₩] ?\d|\d ?[$€£¥₹₽₩円元]")

_DESCRIBED = "meta:is([name=description i], [property='og:title']), script[type='application/ld+json']"
# An offer to subscribe, below the text. Some sites give such a name to the whole article, too.
_PAYWALL = (
    f":is(p, :has(> p)) ~ {named('paywall', 'regwall')}:has(a, button):not(p, :has(h1, p ~ p ~ p)), "
    "meta[property$=content_tier][content=locked i], meta[itemprop=isAccessibleForFree][content=false i]"
)
_NOT_FREE = pattern(r'"isAccessibleForFree"\s*:\s*"?false', re.I)


def survey(tree: turbohtml.Document) -> tuple[Survey, Layout]:
    """This uses up the tree."""
    pleas = open_noscripts(tree)
    title = " ".join(element.text.split()) if (element := tree.select_one("title:not(svg *)")) else ""
    scripts = tree.select("script:not([type*=json])")
    has_scripts = bool(scripts or tree.select_one("body[onload], [onclick]"))
    code = _code(tree, scripts) if len(scripts) <= _FEW_SCRIPTS else ""
    signs = {*_of_head(tree), *_of_scripts(tree), *(["scripts"] if has_scripts else [])}
    if len(scripts) <= _FEW_SCRIPTS:
        signs.update(_of_check(tree, code, title))
    base = _value(tree, "base[href]", "href")
    refresh = _value(tree, "meta[http-equiv=refresh i]:not([data-noscript] *)", "content")
    unscripted_refresh = _value(tree, "[data-noscript] meta[http-equiv=refresh i]", "content")

    has_captcha = _has_captcha(tree)
    controls = len(tree.select(f"select, {BUTTON}")) if code else 0
    layout = layout_of(tree, pleas)
    # Where the page says nothing else, one among its menus counts too.
    if _has_captcha(layout.own) or (has_captcha and not layout.said):
        signs.update(("captcha", "site key") if layout.own.select_one(_SITE_KEY) else ["captcha"])
    if layout.said <= LONGEST_GATE:
        signs.update(_of_content(layout), _of_words(layout, title, pleas, has_scripts=has_scripts))
        signs.update(of_controls(layout, title, code, controls, has_scripts=has_scripts))
        signs.update(of_shell(layout, signs))
    # A shell may send those who run no scripts to a plain version.
    refresh = refresh or (unscripted_refresh if "shell" in signs else None)
    return Survey(sorted(signs), layout.said, refresh, base), layout


def survey_of_text(title: str, markdown: str) -> Survey:
    lines = (
        f"<{'h1' if line[:1] == '#' else 'p'}>{escape(line.strip('#* '))}" for line in markdown.splitlines()
    )
    blocks = "".join(f"<div>{line}</div>" for line in lines)
    return survey(turbohtml.parse(f"<title>{escape(title)}</title><script></script>{blocks}"))[0]


def _of_head(tree: turbohtml.Document) -> Iterator[str]:
    if tree.select_one("meta[name=robots i][content*=noindex i]"):
        yield "noindex"
    if tree.select_one(_DESCRIBED):
        yield "description"
    if wait := _value(tree, "meta[http-equiv=refresh i]:not([content*='='], [data-noscript] *)", "content"):
        yield "reloads soon" if len(wait.strip("; ")) == 1 else "reload"
    linked_data = tree.select("script[type='application/ld+json' i]")[:MOST]
    if tree.select_one(_PAYWALL) or any(_NOT_FREE.search(script.text) for script in linked_data):
        yield "paywall"
    declared = tree.select(
        "link[rel=canonical], meta[name*=status i], meta[name=next-error], body, main, main > *"
    )
    if _MISSING.search(attributes(declared, "href", "content", "id", "class")):
        yield "named missing"


def _has_captcha(part: Element | turbohtml.Document) -> bool:
    """One that guards a form for the visitor's details is no wall."""
    return not part.select_one(DETAILS) and bool(part.select_one(_CAPTCHA))


def _code(tree: turbohtml.Document, scripts: list[Element]) -> str:
    # ASP.NET puts the code that sends its form in every page.
    inline = [script.text[:_SCRIPT_CHARS] for script in scripts if "__doPostBack" not in script.text]
    return "\n".join([*inline, attributes(tree.select("body[onload], [onclick]"), "onload", "onclick")])


def _of_scripts(tree: turbohtml.Document) -> Iterator[str]:
    marked = attributes(tree.select(_MARKED), "src", "action", "content", "id", "class")
    tops = "\n".join(script.text[: _SCRIPT_CHARS // 4] for script in tree.select("script:not([src])")[-MOST:])
    if _BOT_MANAGER.search(f"{marked}\n{tops}"):
        yield "bot manager"
    if _STATUS_IN_CODE.search(tops):
        yield "named missing"


def _of_check(tree: turbohtml.Document, code: str, title: str) -> Iterator[str]:
    if tree.select_one(_CAPTCHA_SCRIPT) and not tree.select_one(f"form, nav, {DETAILS}, {_CAPTCHA}"):
        yield "captcha script"
    parts = tree.select(f"script[src], iframe, form, input, div:empty, {BUTTON}")
    names = attributes(parts, "src", "action", "id", "class", "name")
    headline = f"{title} {element.text if (element := tree.select_one('h1')) else ''}".lower()
    # A name that the headline has too is what the page is about.
    if any(name not in headline for name in _CHECK.findall(f"{names}\n{code}".lower())):
        yield "named check"


def _of_content(layout: Layout) -> Iterator[str]:
    own, text = layout.own, "\n".join(layout.lines)
    # A wall has no menus, but may have a footer.
    small_print = text if layout.links >= MENUS else f"{text}\n{layout.chrome}"
    # An address or an id that is all a page says is what the page is for.
    small_print = small_print if " " in small_print.strip() else ""
    if ids := set(_REQUEST_ID.findall(small_print)):
        yield from ("request id", "two ids") if len(ids) > 1 else ["request id"]
    elif own.select_one(DATA) or any(_FIGURE.search(line) for line in layout.lines if "©" not in line):
        yield "data"
    if own.select_one("article p"):
        yield "article"
    if layout.links >= _LISTING:
        yield "some links"
    if layout.links >= MENUS:
        yield "menus"
    links = own.select("a[href]:not([href='#'])")
    if len(links) >= _LISTING:
        yield "links"
    # One that stands above the headline is a logo or a trail.
    order = own.select("h1, h2, h3, a[href], [onclick]")[:MOST]
    if any(map(_leads_back, dropwhile(lambda each: each.tag == "a", order))) and len(links) <= _LISTING:
        yield "way back"
    if _MISSING.search(
        attributes(own.select("img, h1, :is(div, section):has(h1, h2)"), "src", "alt", "id", "class")
    ):
        yield "named missing"


def _of_words(layout: Layout, title: str, pleas: list[str], *, has_scripts: bool) -> Iterator[str]:
    headlines = [title, *layout.headings[:2]]
    headline, text = "\n".join(headlines), "\n".join([*layout.lines, *pleas])
    everything = f"{title}\n{text_of(layout.own)}"
    # A gate says at once what it wants.
    opening = everything[: 2 * NOTICE]
    is_refusal = any(map(wording.REFUSAL.fullmatch, headlines))
    trails_off = any(each.endswith(_DOTS) for each in layout.headings[:2])
    if is_refusal:
        yield "refusal"
    elif has_scripts and title.endswith(_DOTS) and "placeholder" not in layout.stand_ins:
        yield "title trails off"
    elif "spinner" in layout.stand_ins or trails_off or wording.WAIT.search(headline):
        yield "waiting"
    if wording.DEMAND.search(text):
        yield "demand"
    elif (has_scripts or layout.own.select_one("form")) and wording.checks_visitor(opening):
        yield "words of a check"
    elif wording.ROBOT_OR_PERSON.search(opening) and not (is_refusal or _is_about_robots(headline, text)):
        yield "robot"
    elif wording.has_other_subject(opening):
        yield "other subject"
    if wording.COOKIE.search(everything):
        yield "cookies"
    if any(map(wording.is_missing_headline, headlines)):
        yield "missing in the headline"
    elif any(map(wording.says_missing, layout.lines[:2])):
        yield "missing in the text"
    elif any(map(_STATUS.search, headlines)) or "404" in (line.replace(" ", "") for line in layout.lines):
        yield "404"
    elif layout.lines and wording.denies_page(layout.lines[0][:SENTENCE]):
        yield "no such page"


def _is_about_robots(headline: str, text: str) -> bool:
    return "?" not in headline and all(map(wording.ROBOT_OR_PERSON.search, (headline, text)))


def _leads_back(control: Element) -> bool:
    return bool(_BACK.fullmatch((control.attr("onclick") or control.attr("href") or "#")[:NOTICE]))


def _value(tree: turbohtml.Document, selector: str, name: str) -> str | None:
    return element.attr(name) if (element := tree.select_one(selector)) else None
