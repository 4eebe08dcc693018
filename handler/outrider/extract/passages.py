"""Shortens a page to the passages that best match a query."""

from __future__ import annotations

import asyncio
import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from outrider.support.text import UNSPACED, fold, pairs

GAP = "\n\n…\n\n"

_PASSAGE_CHARS = 600
_SHORTEST_CHARS = 120
_MOST_TERMS = 32
_PASSAGES_A_TURN = 25
_TERMS = re.compile(f"([{UNSPACED}]+)|([^\\s!-/:-@[-`{{-~\u2000-\u206f\u3000-\u303f{UNSPACED}]+)")
_OPERATORS = re.compile(r"(?<!\S)(?:-\w\S*|(?:site|filetype|ext|lang|language|loc):\S+)")
_ENDING = re.compile(r"(?<=\w{4})(?:ing|ed|es|s|e)$")
_LINK_TARGET = re.compile(r"\]\([^\s)]*")
# Where a passage may end, best first. A heading stays with what follows it.
_BREAKS = [
    re.compile(f"(?s).*{ending}")
    for ending in (r"\n(?=#{1,6} )", r"\n\n", r"\n", r"(?:[.!?] |[。！？])", r"[\s、，]")
]


class _Passage(NamedTuple):
    start: int
    end: int
    counts: list[int]


async def best_passages(text: str, query: str, budget: int, deadline: float = math.inf) -> str:
    """At most `budget` characters, in page order. What no match needs goes to the top of the page.

    At `deadline`, in the loop's time, the choice is made among the passages read so far.
    """
    if len(text) <= budget:
        return text
    terms = _terms(query)
    passages: list[_Passage] = []
    for start, end in _spans(text, min(_PASSAGE_CHARS, max(budget // 2, _SHORTEST_CHARS))):
        words = fold(_LINK_TARGET.sub("", text[start:end]))
        passages.append(_Passage(start, end, [_count(term, words) for term in terms]))
        if len(passages) % _PASSAGES_A_TURN == 0:
            if end >= budget and asyncio.get_running_loop().time() >= deadline:
                break
            await asyncio.sleep(0)
    scores = await _scores(passages, len(terms))
    chosen = _choose(text, passages, scores, max(budget, _SHORTEST_CHARS))
    return _join(text, sorted(chosen))[:budget]


def _terms(query: str) -> list[tuple[str, re.Pattern[str] | None]]:
    """Each is text to find, with a pattern if it counts only at the start of a word."""
    terms: dict[str, re.Pattern[str] | None] = {}
    for run, word in _TERMS.findall(fold(_OPERATORS.sub(" ", query))):
        if run:
            terms |= dict.fromkeys(pairs(run))
        else:
            stem = _ENDING.sub("", word)
            ending = "s?(?![a-z])" if len(stem) < 4 else ""
            terms[stem] = re.compile(f"{re.escape(stem)}(?<![a-z].{{{len(stem)}}}){ending}")
    return list(terms.items())[:_MOST_TERMS]


def _count(term: tuple[str, re.Pattern[str] | None], words: str) -> int:
    text, pattern = term
    return len(pattern.findall(words)) if pattern and text in words else words.count(text)


def _spans(text: str, longest: int) -> Iterator[tuple[int, int]]:
    start = 0
    while len(text) - start > longest:
        yield start, (start := _last_break(text, start, longest))
    yield start, len(text)


def _last_break(text: str, start: int, longest: int) -> int:
    breaks = (pattern.match(text, start + longest // 3, start + longest) for pattern in _BREAKS)
    return next((found.end() for found in breaks if found), start + longest)


async def _scores(passages: list[_Passage], terms: int) -> list[float]:
    """BM25 over the page's own passages, so that a word which is everywhere counts for little."""
    scores = [0.0] * len(passages)
    for term in range(terms):
        found = [(at, count) for at, passage in enumerate(passages) if (count := passage.counts[term])]
        rarity = math.log(1 + (len(passages) - len(found) + 0.5) / (len(found) + 0.5))
        for at, count in found:
            scores[at] += rarity * count / (count + 0.6)
        await asyncio.sleep(0)
    return scores


def _choose(text: str, passages: list[_Passage], scores: list[float], budget: int) -> list[tuple[int, int]]:
    chosen = []
    room = budget
    for at in sorted(range(len(passages)), key=scores.__getitem__, reverse=True):
        start, end, _ = passages[at]
        if end - start <= room:
            chosen.append((start, end))
            room -= end - start + len(GAP)
        elif not scores[at]:
            if room >= _SHORTEST_CHARS:
                chosen.append((start, _last_break(text, start, room)))
            break
    return chosen


def _join(text: str, spans: list[tuple[int, int]]) -> str:
    runs: list[list[int]] = []
    for start, end in spans:
        if runs and runs[-1][1] == start:
            runs[-1][1] = end
        else:
            runs.append([start, end])
    return GAP.join(text[start:end].strip("\n").rstrip() for start, end in runs)
