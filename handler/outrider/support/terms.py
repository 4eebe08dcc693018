"""The words of a query, and whether a text is about them."""

from __future__ import annotations

import re
from collections.abc import Iterable

from outrider.support.text import UNSPACED, fold, pairs

_COMMON = frozenset(
    """a about an and are as at be best by can could did do does for from get has have how i if in into is
    it me my no not of on or should than that the their there this to top use using vs was we were what when
    where which who why will with would you your com org net www http https
    das dem den der die ein eine fur im ist mit und von wie zu au avec dans de des du en est et la le les pour
    que qui un une como con del el las los para por una da di il per che em um uma""".split()  # noqa: SIM905
)
_RUNS = re.compile(f"[{UNSPACED}]+")
_WORDS = re.compile(f"[^\\W_{UNSPACED}]+")
_COMMON_PAIR = re.compile("[\u3040-\u309f]{2}|如何|怎么|什么|为什|可以|一个|我们|哪些")
_NOT_SOUGHT = re.compile(r"(?<!\S)(?:-\S+|(?:site|filetype|ext|lang|language|loc):\S+|\w+:(?=\w))")


def shares_a_word(query: str, texts: Iterable[str]) -> bool:
    """True as well for a query that has no word to share. It stops at the first text that has one."""
    return any(on_topic(query, [text]) for text in texts)


def on_topic(query: str, results: list[str]) -> bool:
    wanted = fold(_NOT_SOUGHT.sub(" ", query))
    words = {word for word in _WORDS.findall(wanted) if word not in _COMMON and len(word) > 1}
    runs = set(_RUNS.findall(wanted))
    text = fold(" ".join(results))
    # A full page that knows only one of three or more words was made for that word alone.
    needed = 2 if len(words) + len(runs) >= 3 and len(results) >= 5 else min(1, len(words) + len(runs))
    needed -= sum(any(pair in text for pair in _pairs(run)) for run in runs)
    missing = {word for word in words if not _occurs(word, text)}
    needed -= len(words) - len(missing)
    if needed <= 0:
        return True
    seen = set(_WORDS.findall(text)) - _COMMON
    return sum(any(_alike(word, other) for other in seen) for word in sorted(missing)[:12]) >= needed


def _pairs(run: str) -> list[str]:
    return [pair for pair in pairs(run) if not _COMMON_PAIR.match(pair)] or pairs(run)


def _occurs(word: str, text: str) -> bool:
    if len(word) > 4:
        return word in text
    return re.search(f"(?<![a-z]){word}(e?s)?(?![a-z])", text) is not None


def _alike(word: str, other: str) -> bool:
    """The same but for a typing slip or two, or for its ending."""
    if len(word) < 3 or len(other) < 3:
        return False
    if len(word) > 5 and word[:6] == other[:6]:
        return True
    if len(word) == 3:
        return sorted(word) == sorted(other)
    return _within(word, other, 2 if len(word) >= 7 else 1)


def _within(a: str, b: str, slips: int) -> bool:
    """Whether so many insertions, deletions, replacements or swaps turn one word into the other."""
    if abs(len(a) - len(b)) > slips:
        return False
    at = next((at for at, pair in enumerate(zip(a, b, strict=False)) if pair[0] != pair[1]), None)
    if at is None:
        return True
    if not slips:
        return False
    a, b = a[at:], b[at:]
    rests = [(a[1:], b[1:]), (a[1:], b), (a, b[1:])]
    if a[:2] == b[1::-1]:
        rests.append((a[2:], b[2:]))
    return any(_within(left, right, slips - 1) for left, right in rests)
