"""Takes a short page apart: its own text and controls, and the menus, notices and placeholders."""

from __future__ import annotations

import copy
import re
from dataclasses import dataclass

import turbohtml
from turbohtml import Element

from outrider.extract.html.visible import drop_hidden, open_shadows
from outrider.support.patterns import pattern

from .wording import COOKIE, LABEL, LONGEST_GATE, NOTICE, PLACEHOLDER, PLEA, SENTENCE, size

# Of any one kind of element, no more are looked at.
MOST = 50
# So many links are a site's menus.
MENUS = 8


def named(*words: str) -> str:
    """A selector for an id or class that holds one of the words. Code is in English on most sites."""
    return f":is({', '.join(f'[{key}*={word} i]' for word in words for key in ('id', 'class'))})"


BUTTON = (
    "button, input[type=submit i], input[type=button i], input[type=image i], [role=button], "
    ":is(a, div, span)[onclick]:not(:has(p, div)), a[href='#'], "
    "a:is([href$=accept i], [href$=agree i], [href*='accept=' i], [href*='consent=' i])"
)
DATA = (
    ":is(pre, dl, time, figure, video, audio, canvas, blockquote, tr + tr, li + li + li:not(:has(a)))"
    ":not(form *)"
)
_HEADING = "h1, h2, h3"
_MAIN = "main, [role=main]"
_UNSEEN = (
    "script, style, template, svg, title, option, textarea > *, dialog:not([open]), "
    "iframe:not([src*=captcha i]), a[href^='#'][class*=skip i]"
)
_CHROME = (
    ":is(nav, aside, header, footer, [role=navigation], [role=banner], [role=contentinfo], [role=search], "
    "[role=complementary], .nav, .navbar, .menu, .sidebar, .header, .footer, #nav, #menu, #sidebar, #header, "
    "#footer):not(:has(main), article header)"
)
_STAND_IN = (
    f":is({named('loading', 'loader', 'spinner', 'skeleton', 'splash', 'placeholder', 'nojs', 'no-js')}, "
    f"{named('noscript', 'fallback', 'unsupported')}, [aria-busy=true], [role=progressbar])"
    ":not(img, input)"
)
# What a shell shows if its scripts fail.
_FAILURE = f"{named('error', 'fail')}, [role=alert]"
_DIALOG = f"dialog, [role=dialog], [role=alertdialog], {named('consent', 'gdpr', 'cookie')}"
# Widgets and dialogs have empty roots too, on pages that are complete.
_MOUNT_POINT = pattern(
    r"(?!fb|modal|portal|dialog|toast|overlay|chat)"
    r"_*(\w+[-_]|react|app)?(root|app|next|nuxt|gatsby|svelte|mount|main|application)",
    re.I,
)
_MAY_BE_MOUNT_POINT = ":is(main, body > *, body > * > *):not(a, button), [id]:is(div, section):not(:has(p))"
_SENTENCE_END = pattern(r"\w[.。]$")
_WORD = pattern(r"\w")
_FEW_WORDS = pattern(r"[^\s\d.!?。]{1,16}(?: [^\s\d.!?。]{1,16}){,3}")
_OF_THE_BROWSER = pattern(r"cookie|javascript", re.I)


@dataclass
class Layout:
    # The page's <main>, or else what is left of the body without its menus, notices and placeholders.
    own: Element
    headings: list[str]
    # The rest of its text, a block to a line, without the labels of links and controls.
    lines: list[str]
    # How many letters the whole page shows, in menus and pleas too.
    letters: int
    links: int
    # The start of the text in its header, menus and footer.
    chrome: str
    notices: list[Element]
    # What stood in for the text: a "plea", "placeholder" or "spinner" in sight, a whole "sentence" in a box
    # named for one, a plea in a "noscript", an empty "mount point", an "empty main", or an "application".
    stand_ins: set[str]

    @property
    def said(self) -> int:
        return sum(map(size, self.lines))


def layout_of(tree: turbohtml.Document, pleas: list[str]) -> Layout:
    """This uses up the tree."""
    body = tree.find("body") or Element("body")
    open_shadows(body)
    body.remove(_UNSEEN)
    drop_hidden(body)
    links, shown = len(body.select("a[href]")), letters("".join([body.text, *pleas]))
    stand_ins = {"noscript"} if pleas else set()
    chrome = _drop_chrome(body)
    notices = [notice.extract() for notice in _notices(body)]
    main = body.select_one(_MAIN) if links >= MENUS else None
    own = main if main is not None and _is_all(main, body) else body
    stand_ins |= _clear(own, f"{_STAND_IN}:not(:has(form, {BUTTON}))")
    if main is not None and not text_of(main) and not main.select_one("img, video, input"):
        stand_ins.add("empty main")
    waiting = _mount_point(body)
    if waiting is not None:
        stand_ins.add("mount point")
    if pleas or waiting is not None:
        stand_ins |= _clear(own, f"{_FAILURE}, {named('preloader')}", NOTICE)
    if body.attr("role") == "application":
        stand_ins.add("application")
    headings, lines = _headings_and_lines(own)
    fillers = {
        line: kind
        for line in (lines or headings)[:MOST]
        if size(line) <= SENTENCE and (kind := _filler(line, waiting))
    }
    headings, lines = ([line for line in each if line not in fillers] for each in (headings, lines))
    return Layout(own, headings, lines, shown, links, chrome, notices, stand_ins | {*fillers.values()})


def _is_all(main: Element, body: Element) -> bool:
    """Much of a large site's furniture has no name to tell it by, but stands outside its <main>."""
    if main.select_one("h1 ~ *, :has(h1) ~ *"):
        return True
    beside = body.select(f":is(h1, p):not(:is({_MAIN}) *)")[:MOST]
    return all(each.tag == "p" for each in beside) and sum(size(text_of(each)) for each in beside) <= LABEL


def _drop_chrome(body: Element) -> str:
    text = ""
    for chrome in body.select(_CHROME)[:MOST]:
        text += f" {chrome.text[:NOTICE]}"
        # A header may hold the page's headline.
        headline = chrome.select_one("h1:not(:has(a))")
        chrome.replace_with(*([headline] if headline else []))
    return text[:LONGEST_GATE]


def _clear(body: Element, selector: str, most: int = SENTENCE) -> set[str]:
    """Empties the elements that say little, and tells what they were."""
    cleared = set()
    for element in body.select(selector)[:MOST]:
        if size(text := text_of(element)) <= most and not element.select_one("h1, input[type=password i]"):
            is_sentence = _SENTENCE_END.search(text) and not element.select_one("img, :is(div, span):empty")
            cleared.add("sentence" if is_sentence else "placeholder" if text else "spinner")
            element.clear()
    return cleared


def _filler(line: str, waiting: str | None) -> str | None:
    """What a line is, if it only stands in for the text. `waiting` is the text of a mount point."""
    if PLEA.search(line):
        return "plea"
    is_beside_mount_point = waiting is not None and (line == waiting or _OF_THE_BROWSER.search(line))
    # More words that trail off may be a sentence.
    trails_off = PLACEHOLDER.fullmatch(line) and line.count(" ") < 4
    return "placeholder" if is_beside_mount_point or trails_off else None


def letters(text: str) -> int:
    return sum(map(str.isalnum, "".join(text.split())[: 4 * LONGEST_GATE]))


def open_noscripts(tree: turbohtml.Document) -> list[str]:
    """Parses each <noscript> into the body, and gives the text of those that are only pleas.

    A forum's has the posts first, and only then asks for JavaScript.
    """
    pleas, body = [], tree.find("body") or Element("body")
    for noscript in tree.select("noscript")[:MOST]:
        inside = Element("div", {"data-noscript": ""})
        inside.set_inner_html(noscript.text)
        inside.remove("style, script")
        said = size(text := text_of(inside))
        if 0 < said <= 2 * NOTICE and ("javascript" in text[:SENTENCE].lower() or said < 2.5 * LABEL):
            pleas.append(text)
            refreshes = inside.select("meta")
            inside.clear()
            inside.extend(refreshes)
        body.append(inside)
    tree.remove("noscript")
    return pleas


def _notices(body: Element) -> list[Element]:
    """The boxes that ask about cookies: each is the least that holds a button and some text."""
    boxes: list[Element] = []
    for button in body.select(BUTTON)[:MOST]:
        for box in button.ancestors:
            if box == body or type(box) is not Element or box in boxes:
                break
            if (
                size(text := text_of(box))
                > size("".join(each.text for each in box.select(BUTTON))) + LABEL / 2
            ):
                dialog = box.closest(f":is({_DIALOG}):not(html, body, :has(h1, main, article), article)")
                is_notice = dialog or (COOKIE.search(text) and not box.select_one(_HEADING))
                if is_notice and not box.select_one("input[type=password i]"):
                    boxes.append(dialog or box)
                break
    return list(dict.fromkeys(boxes))


def _mount_point(body: Element) -> str | None:
    """The few words, if any, in an element such as <div id=root> that a script is to fill."""
    for element in body.select(_MAY_BE_MOUNT_POINT)[: 10 * MOST]:
        if _MOUNT_POINT.fullmatch((element.attr("id") or element.tag)[:LABEL]):
            text = text_of(element)
            if not text and not element.select_one("img[alt], video, input"):
                return text
            # A server fills one too, but with markup of its own and no spinner.
            is_label = text.count(" ") < 2 and size(text) > 4 and not element.select_one(":not(div, span)")
            is_bare = is_label or element.select_one(":is(div, span):empty")
            if is_bare and _FEW_WORDS.fullmatch(text) and size(text) < LABEL and element.tag != "main":
                return text
    return None


def _headings_and_lines(body: Element) -> tuple[list[str], list[str]]:
    rest = copy.deepcopy(body)
    headings = list(filter(None, map(text_of, rest.select(_HEADING)[:MOST])))
    rest.remove(f"{_HEADING}, a[href], label, legend, {BUTTON}")
    lines = (" ".join(line.split()) for line in rest.to_text()[: 20 * LONGEST_GATE].splitlines())
    # Some pages set their one sentence as a heading.
    sentences = [heading for heading in headings if _SENTENCE_END.search(heading)]
    return headings, [*sentences, *filter(_WORD.search, lines)]


def text_of(element: Element) -> str:
    return " ".join(element.text[: 20 * LONGEST_GATE].split())


def attributes(elements: list[Element], *names: str) -> str:
    values = [value for element in elements[: 2 * MOST] for value in map(element.attr, names) if value]
    return "\n".join([value[:NOTICE] for value in values])
