"""The signs that a short page is a shell, whose scripts have yet to show its text."""

from __future__ import annotations

from collections.abc import Iterator

from .layout import Layout, named
from .wording import LABEL, NOTICE, PLACEHOLDER, SENTENCE, size

_UNFILLED = f"{named('content', 'body', 'article')}:is(div, section):empty, article:empty"
# No script or style sheet can single out a paragraph that has no name, so it is there to be read.
_PLAIN_PARAGRAPH = "p:not([id], [class], :is(div, span):is([id], [class]) *)"


def of_shell(layout: Layout, signs: set[str]) -> Iterator[str]:
    """The sign is "shell" where that is clear, and "few words" where they may be all that the page says."""
    stand_ins, own = layout.stand_ins, layout.own
    if stand_ins >= {"application", "noscript"} and layout.said <= NOTICE:
        yield from ("shell", "plea")
    if signs & {"links", "password"} or own.select_one("video, audio, pre"):
        return
    is_scripted = "scripts" in signs or "mount point" in stand_ins
    has_picture = own.select_one("img[alt]:not([alt=''])") is not None
    is_blank = not (layout.lines or layout.headings or has_picture)
    if (is_scripted and _only_waits(layout, has_picture=has_picture)) or (
        is_blank and (stand_ins & {"noscript", "placeholder"} or (is_scripted and not layout.letters))
    ):
        yield "shell"
        if stand_ins & {"plea", "noscript"}:
            yield "plea"
    elif is_blank and layout.links and not own.select_one("a[href], img"):
        yield "only menus"
    elif is_scripted and (_may_wait(layout) or (is_blank and "sentence" in stand_ins)):
        yield "few words"
    if layout.said <= NOTICE and (stand_ins or own.select_one(_UNFILLED)):
        yield "unfinished"
    if "noscript" in stand_ins:
        yield "noscript"


def _only_waits(layout: Layout, *, has_picture: bool) -> bool:
    stand_ins, said, line = layout.stand_ins, layout.said, _only_line(layout)
    if not said:
        has_empty_box = bool(stand_ins & {"mount point", "spinner"}) and not has_picture
        return has_empty_box or bool(stand_ins & {"plea", "placeholder"}) or _asks_for_scripts(layout)
    if stand_ins & {"plea", "placeholder"} and said < LABEL and not layout.headings:
        return True
    if "spinner" in stand_ins and line[-1:].isalpha() and size(line) < LABEL and line.count(" ") < 3:
        return True
    is_filler = PLACEHOLDER.fullmatch(line) or "javascript" in line.lower() or _asks_for_scripts(layout)
    return bool(is_filler) and not layout.own.select_one(_PLAIN_PARAGRAPH)


def _may_wait(layout: Layout) -> bool:
    if "empty main" in layout.stand_ins:
        return True
    line = _only_line(layout)
    is_in_app = "mount point" in layout.stand_ins and not layout.own.select_one(_PLAIN_PARAGRAPH)
    return bool(line and (is_in_app or PLACEHOLDER.fullmatch(line) or _asks_for_scripts(layout)))


def _asks_for_scripts(layout: Layout) -> bool:
    return layout.stand_ins >= {"mount point", "noscript"} and layout.said <= SENTENCE


def _only_line(layout: Layout) -> str:
    """Empty if the page says anything more."""
    is_alone = len(layout.lines) == 1 and layout.said <= SENTENCE and not layout.headings
    return layout.lines[0] if is_alone else ""
