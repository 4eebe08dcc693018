"""Cuts a page down to what a reader could see."""

import re

from turbohtml import Element, Text

_NEVER_TEXT = (
    *("script", "style", "template", "title", "noembed", "noframes", "svg", "canvas", "iframe", "audio"),
    *("video", "input", "select", "datalist", "textarea", "rp", "rt", "dialog"),
)
_MAYBE_HIDDEN = "[hidden], [style], .hidden, .d-none"
STREAMED = "div[hidden][id^='S:']"  # finished content, which React sends ahead of moving it into place
# Folded tabs and answers, and the source of a formula that is shown as a picture.
_SHOWN_ANYWAY = (
    f"{STREAMED}, [role=tabpanel], [role=region][aria-labelledby], [hidden=until-found], "
    "span:has(+ img):has(> math:only-child)"
)
_HIDING_CLASSES = {"hidden", "d-none"}
_SHOWN_ON_WIDE_SCREENS = re.compile(r"(?:sm|md|lg|xl)[:-](?:block|flex|grid|inline|table|contents)")
_HIDING_STYLE = re.compile(r";(?:display:none|visibility:(?:hidden|collapse))")
_VANISHING_STYLE = re.compile(
    r";(?:opacity:0(?:\.0\d*)?|color:transparent|transform:scale\(0\)|clip:rect\((?:[01](?:px)?,?){4}\)"
    r"|font-size:(?:0[a-z%]*|[01](?:\.\d+)?p[xt])|(?:left|top|text-indent):-\d{4,}[a-z]+"
    r"|(?:max-)?height:[01](?:px)?(?=.{0,200};overflow:hidden))[;!]"
)
# Those styles also start an animation, or paint text with a gradient.
_REAPPEARS = re.compile(r"translate|transition|animation|will-change|filter|background-clip")


def drop_non_text(body: Element) -> None:
    for element in list(body.iter_elements(_NEVER_TEXT)):
        if element.tag == "input" and element.matches("li [type=checkbox][disabled]"):  # a task list
            element.replace_with(Text("☐ " if element.attr("checked") is None else "☑ "))
        elif element.attr("open") is None or element.tag != "dialog":
            element.decompose()


def drop_hidden(root: Element) -> None:
    hidden = [e for e in root.select(_MAYBE_HIDDEN) if is_hidden(e) and not e.matches(_SHOWN_ANYWAY)]
    veils = _veils(root) if hidden else set()
    for element in hidden:
        if element not in veils:
            element.decompose()
    root.strip_tags("a[href] a")  # or each would be read again for every link around it


def is_hidden(element: Element) -> bool:
    if element.attr("hidden") is not None:
        return True
    if style := element.attr("style"):
        style = f";{''.join(style.lower().split())};"
        if _HIDING_STYLE.search(style):
            return True
        if _VANISHING_STYLE.search(style) and not _REAPPEARS.search(style):
            # What is styled inside may undo it.
            return not element.select_one("[class], [style]") and bool(element.text.strip())
    classes = element.attr("class") or ""
    return not _HIDING_CLASSES.isdisjoint(classes.split()) and not _SHOWN_ON_WIDE_SCREENS.search(classes)


def lineage(element: Element) -> list[Element]:
    """The element and those around it, innermost first."""
    return [element, *(outer for outer in element.ancestors if type(outer) is Element)]


def _veils(root: Element) -> set[Element]:
    """The wrappers of a whole page, which some sites hide until their scripts have run."""
    headline = root.select_one("h1")
    veils = list(filter(is_hidden, lineage(headline)[1:])) if headline else []
    return set(veils) if veils and len(veils[0].text) > 0.9 * len(root.text) else set()
