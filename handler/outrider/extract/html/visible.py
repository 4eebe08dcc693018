"""Cuts a page down to what a reader could see."""

import re
from operator import attrgetter

from turbohtml import Element, Namespace, Node, Text

from outrider.support.patterns import pattern

from .formulas import tex_script
from .tree import element_before, lineage

_SHADOW = attrgetter("shadow_root")
_NEVER_TEXT = (
    *("script", "style", "template", "title", "noembed", "noframes", "svg", "canvas", "iframe", "audio"),
    *("video", "input", "select", "datalist", "textarea", "rp", "rt", "dialog"),
)
_MAY_SAY_SOMETHING = (
    "script[type^='math/tex'], dialog[open], :is(li, td) input[type=checkbox], "
    ":is(textarea, input)[readonly], svg:has(text, foreignObject), :is(td, th, [role=cell]) svg"
)
_MAYBE_HIDDEN = "[hidden], [popover], [style]:not(:empty), img[style], .hidden, .d-none"
# Most styles have none of this, and need not be taken apart.
_MAY_HIDE = pattern(
    r":\s*(?:none|hidden|collapse|clip|transparent|scale|rect|inset|circle|rgb|hsl|#(?:\w{3}0|\w{6}00)\b|-|/\*)"
    r"|:(?:(?<=opacity:)|(?<=size:)|(?<=\s:))\s*(?:[0.]|\d(?!\d))"
)
STREAMED = "div[hidden][id^='S:']"  # finished content, which React sends ahead of moving it into place
# Folded tabs and answers, and the source of a formula that is shown as a picture.
_SHOWN_ANYWAY = (
    f"{STREAMED}, [role=tabpanel], [role=region][aria-labelledby], [hidden=until-found], "
    "div:is([class*=accordion i], [id][aria-labelledby]):not([role], [class*=modal i], :has(li > a)), "
    "span:has(+ img):has(> math:only-child)"
)
_ARTICLE = 200  # characters in paragraphs
_FADED = "[style*=visibility i], [style*=opacity i]"
_NEVER_A_VEIL = (
    "nav, footer, aside, [role=dialog], [popover], [class*=modal i], [class*=cookie i], [id*=cookie i], "
    "[class*=consent i], [id*=consent i]"
)
_UNFOLDS = "[aria-expanded]:not([aria-haspopup])"
_VISIBLE = "[style*=visible i]"
_HIDING_CLASSES = {"hidden", "d-none"}
_SHOWN_ON_WIDE_SCREENS = pattern(
    r"(?:sm|md|lg|xl|tablet|laptop|desktop|min-\[\w+\])[:-]!?"
    r"(?:block|flex|grid|inline|table|contents|list-item|line-clamp)"
)
_COMMENT = pattern(r"/\*.*?(?:\*/|$)", re.S)
_NOTHING = pattern(r"[01](?:\.\d+)?p[xt]|0*\.?0+[a-z%]*")  # a length
_FAINT = pattern(r"0*\.0\d*|0+\.?|\d(?:\.\d+)?%")  # an opacity
_CLEAR = pattern(r"transparent|(?:rgb|hsl)a?\((?:(?:[^,]*,){3}|[^/]*/)0*\.?0+%?\)|#(?:\w{3}0|\w{6}00)")
_FAR = pattern(r"-(?:(?:[5-9]\d\d|\d{4,})(?:\.\d+)?p[xt]|(?:[3-9]\d|\d{3,})r?em|\d{3,}v[wh])")
_CLIPPED = pattern(r"rect\((?:[01](?:px)?,?){4}\)|inset\((?:[5-9]\d|100)%\)|circle\(0(?:px|%)?\)")
_SHRUNK = pattern(r"scale[xy]?\(0(?:,0)?\)")
_VANISHING = {
    "opacity": _FAINT,
    "color": _CLEAR,
    "font-size": _NOTHING,
    "clip": _CLIPPED,
    "clip-path": _CLIPPED,
    "transform": _SHRUNK,
}
_OFFSETS = ("left", "top", "right", "text-indent", "margin-left", "margin-top")
_EXTENTS = ("height", "max-height", "width", "max-width")
# Styles that fade text also start an animation, or paint text with a gradient.
_REAPPEARS = pattern(r"translate|transition|animation|will-change|filter|background-clip")


def open_shadows(root: Element) -> None:
    """Shows each declarative shadow root in its host, with the host's own children in their slots."""
    hosts = list(filter(_SHADOW, root.iter_elements()))
    for host in hosts:  # which grows, as a shadow may hold further hosts
        shadow = _SHADOW(host)
        slots = {
            slot: slot.assigned_nodes() for slot in shadow.select("slot") if slot.namespace is Namespace.HTML
        }
        hosts += filter(_SHADOW, shadow.iter_elements())
        for slot, nodes in slots.items():
            if nodes:
                slot.clear()
                slot.extend(nodes)
        host.clear()
        host.extend(list(shadow))


def drop_non_text(body: Element) -> None:
    for element in list(body.iter_elements(_NEVER_TEXT)):
        if not element.matches(_MAY_SAY_SOMETHING) or is_hidden(element):
            element.decompose()
        elif element.tag != "dialog":
            element.replace_with(_stand_in(element) or Text(""))


def _stand_in(element: Element) -> Node | None:
    """The text that a formula's script, a drawing or a field shows."""
    if element.tag == "script":
        return tex_script(element)
    if element.tag == "svg":
        title = element.select_one("title")
        name = element.attr("aria-label") or (title and title.text)
        element.remove("title, desc, defs, symbol, style, script, [display=none], [visibility=hidden]")
        drop_hidden(element)
        if words := [label.text for label in element.select(":is(text, foreignObject):not(foreignObject *)")]:
            return Element("span", {"class": "caption"}, [Text(f" {' '.join(words)} ")])
        return Element("img", {"alt": name}) if name else None
    if element.attr("type") == "checkbox":  # in a task list or a table of features
        is_state = element.attr("disabled") is not None or element.matches("td > :only-child[checked]")
        return Text("☐ " if element.attr("checked") is None else "☑ ") if is_state else None
    if element.tag == "textarea":
        return Element("pre", children=[Text(element.text)])
    is_text = element.attr("type", "text") in ("text", "url")
    return Element("code", children=[Text(element.attr("value") or "")]) if is_text else None


def drop_hidden(root: Element) -> None:
    hidden = [e for e in root.select(_MAYBE_HIDDEN) if is_hidden(e) and not _is_folded(e)]
    veils = _veils(root, hidden) if hidden else set()
    # What is invisible goes last, as only that can have something visible inside.
    for element in sorted(hidden, key=_is_invisible):
        if element not in veils:
            _drop(element)
    root.strip_tags("a a")  # or each would be read again for every link around it


def _is_folded(element: Element) -> bool:
    """Among others, the answer that the question or heading before it unfolds."""
    if element.matches(_SHOWN_ANYWAY):
        return True
    if not (name := element.attr("id")) or not (before := element_before(element)):
        return False
    is_heading = before.matches("h2, h3, h4, h5, dt")
    button = before.select_one(_UNFOLDS) if is_heading else before
    if not (button and button.matches(_UNFOLDS) and button.attr("aria-controls") == name):
        return False
    return (is_heading or "?" in button.text) and not element.select_one("li > a")


def _is_invisible(element: Element) -> bool:
    if not element.matches("[style*=visibility i]:not([hidden])"):
        return False
    style = _style(element)
    return style.get("visibility") in ("hidden", "collapse") and style.get("display") != "none"


def _drop(element: Element) -> None:
    inside = element.select(_VISIBLE) if _is_invisible(element) else []
    shown = [inner for inner in inside if _style(inner).get("visibility") == "visible"]
    is_cell = element.matches(":is(td, th)[style]:not([hidden])") and _style(element).get("display") != "none"
    if shown or is_cell:  # an empty cell holds its column
        nested = {inner for outer in shown for inner in outer.select(_VISIBLE)}
        kept = [inner.extract() for inner in shown if inner not in nested]
        element.clear()
        element.extend(kept)
        for name in ("style", "title", "aria-label"):
            element.attrs.pop(name, None)
    else:
        element.decompose()


def is_hidden(element: Element) -> bool:
    if element.matches("[hidden], [popover]"):
        return _style(element).get("display", "none") == "none" or _is_styled_away(element)
    if (text := element.attr("style")) and _MAY_HIDE.search(text.lower()) and _is_styled_away(element):
        return True
    classes = element.attr("class") or ""
    return not _HIDING_CLASSES.isdisjoint(classes.split()) and not _SHOWN_ON_WIDE_SCREENS.search(classes)


def _is_styled_away(element: Element) -> bool:
    style = _style(element)
    if style.get("display") == "none":
        return True
    if style.get("visibility") in ("hidden", "collapse"):
        return "animation-name" not in style  # which fades it in as the reader scrolls
    return next(element.stripped_strings, None) is not None and _vanishes(element, style)


def _style(element: Element) -> dict[str, str]:
    """The inline style's properties. The last value wins, unless an earlier one is important."""
    if not (text := element.attr("style")):
        return {}
    rules = "".join(_COMMENT.sub("", text).lower().split()).split(";")
    if "!" in text:
        rules = [rule.removesuffix("!important") for rule in sorted(rules, key=lambda rule: "!" in rule)]
    return dict(rule.split(":", 1) for rule in rules if ":" in rule)


def _vanishes(element: Element, style: dict[str, str]) -> bool:
    """Whether the style leaves the text in the page but out of sight."""
    if style.get("content-visibility") == "hidden":
        return True
    for name, value in style.items():
        if name in _OFFSETS:
            is_placed = "-" in name or style.get("position") in ("absolute", "fixed", "relative")
            if _FAR.fullmatch(value) and (is_placed or len(value) > 6) and _is_plain(element, style):
                return True
        elif name in _EXTENTS:
            clips = {"hidden", "clip"} & {style.get(f"overflow{axis}") for axis in ("", "-x", "-y")}
            is_padded = any(key.startswith("padding") and not _NOTHING.fullmatch(style[key]) for key in style)
            if clips and _NOTHING.fullmatch(value) and not is_padded and _is_plain(element, style):
                return True
        elif (vanishing := _VANISHING.get(name)) and vanishing.fullmatch(value) and _is_plain(element, style):
            return True
    return False


def _is_plain(element: Element, style: dict[str, str]) -> bool:
    """Whether nothing suggests that a script or a style inside will bring the text back."""
    if _REAPPEARS.search(element.attr("style") or ""):
        return False
    # Size and colour are inherited, so what is styled inside may undo them.
    if _NOTHING.fullmatch(style.get("font-size", "")) or _CLEAR.fullmatch(style.get("color", "")):
        return not element.select_one("[class], [style*=font i], [style*=color i]")
    # A site's own folded panels and slides have classes for its scripts to find them by.
    return element.attr("class") is None or not element.select_one("[class], [style]")


def _veils(root: Element, hidden: list[Element]) -> set[Element]:
    """What is hidden only until scripts have run: the whole page, or the text under its headline."""
    if not (headline := root.select_one("h1")):
        return set()
    around = [outer for outer in lineage(headline)[1:] if outer in hidden]
    if around and len(around[0].text) > 0.9 * len(root.text):
        return set(around)
    texts = {e: length for e in hidden if (length := _in_paragraphs(e)) and not e.closest(_NEVER_A_VEIL)}
    outermost = {e: length for e, length in texts.items() if texts.keys().isdisjoint(e.ancestors)}
    shown = _in_paragraphs(root) - sum(outermost.values()) if texts else 0
    faded = {e for e in outermost if _style(e).get("display") != "none" and e.matches(_FADED)}
    if sum(outermost[e] for e in faded) > max(_ARTICLE, 2 * shown):
        return {e for e in texts if e.matches(_FADED)}
    largest = max(outermost, key=outermost.__getitem__, default=None)
    return {largest} if largest and shown < _ARTICLE and outermost[largest] > 3 * _ARTICLE else set()


def _in_paragraphs(element: Element) -> int:
    return sum(len(paragraph.text) for paragraph in element.iter_elements("p", True))
