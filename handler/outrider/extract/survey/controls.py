"""The signs in a short page's buttons and forms: what it asks its reader to do."""

from __future__ import annotations

import re
from collections.abc import Iterator

from turbohtml import Element

from outrider.support.patterns import pattern

from .layout import BUTTON, DATA, MENUS, MOST, Layout, attributes
from .wording import COOKIE, SENTENCE, SIGN_IN, size

DETAILS = (
    "input:is([type=email i], [type=password i], [type=tel i], [name*=mail i]), "
    "textarea:not([name*=captcha i])"
)
_FIELD = (
    "textarea, input:is(:not([type]), [type=text i], [type=email i], [type=password i], [type=number i], "
    "[type=tel i], [type=search i])"
)
_PASSWORD = (
    "input:is([type=password i], [autocomplete~=username], [autocomplete=one-time-code]):not([readonly])"
)
_ACCOUNT = (
    "[type=email i], [type=tel i], [autocomplete=email], [name*=user i], [name*=mail i], [name^=ident i]"
)
_SHOWN = f"{DATA}, {_FIELD}, img[alt], a[href] ~ a[href]"
_POSTED = "form[method=post i]"
# A form without an action is sent to the page's own address.
_TOKEN = "form:not([action]) input[type=hidden i]:not([name*=csrf i], [name$=_token], [name^=__])"

# These are sought in code and addresses, never in text.
_LEAVES = pattern(r"location\.(?:reload|replace|assign)\b|location(?:\.href)? ?=[^=]|\.submit\(")
_RELOADS = pattern(r"location\.reload\b|location(?:\.href ?=| ?=|\.replace\() ?(?:\w+\.)?location\b")
_SHORT_WAIT = pattern(r"setTimeout\([^;]{,80}location[^,]{,60}, ?\d{1,4}\)")
_EARNS_PASS = pattern(r"document\.cookie ?=[^=]|crypto\.subtle|navigator\.webdriver")
_WORKS = pattern(r"Storage(?:\.setItem|\.\w+ ?=[^=])|\bfetch\(|XMLHttpRequest")
_MAILING_LIST = pattern(r"subscri|newsletter|notify|wait-?list", re.I)
_CONSENT = pattern(r"consent|gdpr|accept|agree|reject|\bcmp\b", re.I)
_RETURN = pattern(r"continue|next|return|redir|callback|goto|dest|back|target|orig|done", re.I)
_ORDINARY_BUTTON = pattern(
    r"share|like|print|copy|clipboard|cart|buy|\badd|theme|lang|locale|toggle|menu|(?<!dis)play"
    r"|subscribe|download|close|dismiss|more|audio|scroll|mailto:|tel:|history\."
    r"|^(?:window\.)?location(?:\.href ?= ?['\"][^?]*|\.reload\(\);?)$",
    re.I | re.M,
)
_WRITES = pattern(
    r"\.hidden|\.style|textContent|inner(?:Text|HTML)|classList|clipboard|\.(?:print|share|play)\(|alert\("
)


def of_controls(layout: Layout, title: str, code: str, controls: int, *, has_scripts: bool) -> Iterator[str]:
    """`code` is that of the page's inline scripts. `controls` counts its buttons and lists, in menus too."""
    own = layout.own
    if any(map(_asks_consent, layout.notices)) and not layout.lines and not own.select_one(_SHOWN):
        yield "only a notice"
    elif "cookie" in own.text.lower() and layout.links < MENUS:
        # The notice is part of what the page says.
        own.extend(layout.notices)
    buttons = [each for each in own.select(BUTTON)[:MOST] if not _is_ordinary(each)]
    names = _names([*buttons, *own.select("form")[:MOST]])
    fields = own.select(_FIELD)
    if buttons and not fields:
        yield "choice"
        if _CONSENT.search(names):
            yield "named consent"
    boxes = own.select("input:is([type=checkbox i], [type=range i])")
    presses = buttons or boxes
    if 0 < len(presses) <= 2 and not fields and (has_scripts or own.select_one(_POSTED)):
        acts_in_page = _WRITES.search(f"{names}\n{code}") and not _LEAVES.search(f"{names}\n{code}")
        has_other_ways = (
            own.select_one("select, input[type=radio i]") or len(own.select(f"a[href]:not({BUTTON})")) > 1
        )
        yield "button" if len(presses) > 1 or acts_in_page or has_other_ways else "one button"
        if len(boxes) == 1:
            yield "box to tick"
        if not acts_in_page and any(_is_named_in(layout.lines, button) for button in buttons):
            yield "button in the text"
        if any(len(each.attr("value") or "") > 8 for each in own.select(_TOKEN)[:MOST]):
            yield "token"
    elif not fields and len(own.select("a:is(.button, .btn)[href*='?']")) == 1:
        yield "button"
    # Beside other controls, the code may only keep a choice of language or of cookies.
    if controls <= len(buttons) <= 1 and layout.links < MENUS and _works_and_returns(code):
        yield "works and returns"
    elif _RELOADS.search(code):
        yield "reloads soon" if _SHORT_WAIT.search(code) else "reload"
    if own.select_one(DETAILS):
        yield "details"
    elif len(fields) == 1 and (form := fields[0].closest(_POSTED)):
        yield "captcha" if form.select_one("img") else "one field"
    hidden = own.select("form input[type=hidden i][name]")[:MOST]
    if ".submit(" in code and not buttons and not fields and own.select_one(f"{_POSTED} [type=hidden i]"):
        yield "form that sends itself"
    if any(_RETURN.search(each.attr("name") or "") and "/" in (each.attr("value") or "") for each in hidden):
        yield "return address"
    yield from _of_sign_in(own, title, buttons, fields, names)


def _asks_consent(notice: Element) -> bool:
    is_named = _CONSENT.search(_names([notice, *(buttons := notice.select(BUTTON))]))
    return bool(is_named or len(buttons) > 1 or COOKIE.search(notice.text))


def _works_and_returns(code: str) -> bool:
    """A check earns a pass, and then asks for the page again."""
    return bool(
        (_EARNS_PASS.search(code) and _LEAVES.search(code)) or (_WORKS.search(code) and _RELOADS.search(code))
    )


def _is_named_in(lines: list[str], button: Element) -> bool:
    """As "Continue" is in "Confirm to continue". Only a word's start counts, since endings change."""
    label = _label(button)
    stems = [word[: max(5, len(word) - 3)] for word in label.split() if size(word) > 4 or not word.isascii()]
    # A sentence that starts with the word, as in "Book a place", is the page's own offer.
    text = " ".join(lines[:3]).casefold()[1:]
    return not _ORDINARY_BUTTON.search(label) and any(len(stem) > 1 and stem in text for stem in stems)


def _label(button: Element) -> str:
    return " ".join((button.attr("value") or button.text)[:SENTENCE].split()).casefold()


def _of_sign_in(
    own: Element, title: str, buttons: list[Element], fields: list[Element], names: str
) -> Iterator[str]:
    links = [link for link in own.select("a[href]")[:MOST] if SIGN_IN.search(link.attr("href") or "")]
    headline, field = own.select_one("h1"), own.select_one(_PASSWORD)
    if field and (buttons or field.closest("form")):
        yield "password"
        # It has a heading of its own, or stands before the page's.
        box = field.closest(":has(h1, h2, h3, h4, legend)")
        if headline and box and box.select_one(f"h1, {_PASSWORD}") != headline:
            yield "form beside the text"
    elif SIGN_IN.search(names):
        yield "way to sign in"
    elif len(links) > 1 and len(links) == len(own.select("a[href]")):
        yield "links to sign in"
    elif (
        0 < len(fields) <= 2
        and fields[0].matches(_ACCOUNT)
        and not own.select_one("textarea")
        and not _MAILING_LIST.search(" ".join([names, *map(_label, buttons)]))
    ):
        yield "account field"
    elif links:
        yield "link to sign in"
    # "Anmelden" above a button that says "Anmelden".
    headlines = f"{title} {headline.text if headline else ''}".casefold()
    if any(label and label in headlines for label in map(_label, buttons)):
        yield "headline on a button"


def _is_ordinary(button: Element) -> bool:
    """A link, an icon, or one that is named for what buttons do on any page."""
    if button.matches("a[href] *, [aria-expanded], button:empty"):
        return True
    if button.matches("a[href='#']:not([id], [class], [onclick])"):
        return True
    return bool(_ORDINARY_BUTTON.search(_names([button])))


def _names(controls: list[Element]) -> str:
    return attributes(controls, "id", "class", "name", "value", "onclick", "action", "formaction", "href")
