"""Turns what was chosen from one text into its passages, and joins them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from outrider.extract.blocks import Block
from outrider.extract.links import without_links
from outrider.extract.sections import Sections
from outrider.extract.sentences import break_before
from outrider.model.link import Link
from outrider.model.page import Passage
from outrider.passages.choice import BETWEEN, GAP, LONGEST_HEADING, MOST_LINKED, Choice
from outrider.passages.places import Span
from outrider.passages.rank import BEST_SCORE, Ranked
from outrider.passages.split import SHORT_DEFINITION, ends_with_a_list, topic_of
from outrider.support.text import one_line

# Blocks of one section that are closer than this make one passage.
_NEAR = 1500
_LONGEST_LINK_TITLE = 60
_NEXT_BEST = 3
# In the ranker's points, how far below the best they may be.
_NEXT_BEST_SPREAD = 6
_TWO_GAPS = re.compile(rf"{GAP}\s+(?={GAP}(?:\n|$| (?!\d)))")
# The end of one group of rows, and the groups after it.
_TWO_ROW_GAPS = re.compile(rf"\| {GAP} (\d{{1,9}}) more rows? \|\n[ >]*\| {GAP} (\d{{1,9}}) more rows? \|")


@dataclass(slots=True)
class Selection:
    """What was kept of one text, in its order."""

    content: str = ""
    passages: list[Passage] = field(default_factory=list)
    # Whether any of its main content was left out.
    cut: bool = False
    # Short of the text's end only if the deadline passed.
    searched_to: int = 0


def shown(choice: Choice) -> Selection:
    parts: list[str] = []
    passages: list[Passage] = []
    sections = sorted(
        {block for block in (*choice.taken, *choice.opened) if not block.parent}, key=lambda each: each.start
    )
    at = 0
    for section in sections:
        if parts:
            parts.append(BETWEEN if at < section.start else "\n\n")
        parts.append(heading := choice.heading(section))
        at = section.body
        for number, run in enumerate(_runs(choice, section)):
            if at < run[0].start and (number or heading):
                parts.append(BETWEEN if number else f"{GAP}\n\n")
            elif number:
                parts.append("\n\n")
            taken = (
                run if section in choice.taken else [block for part in run for block in choice.taken_in(part)]
            )
            passages.append(_passage(choice, taken, _text_of(choice, section, run)))
            parts.append(passages[-1].text)
            at = run[-1].end
        if not section.parts:
            parts[-1] = heading.rstrip()
            # A heading with no text of its own is a passage only if the next section does not show it.
            if all(other.start != section.end for other in sections):
                passages.append(_passage(choice, [section], parts[-1]))
    main = Span(0, len(choice.sections.document.content))
    return Selection("".join(parts), passages, cut=_not_shown(choice, main) > 0)


def clipped(choice: Choice, best: Ranked, room: int) -> Selection:
    """The first words of a piece, for when there is no room for more."""
    sections, (_, start, end) = choice.sections, best.piece
    text = sections.text[start : min(end, start + MOST_LINKED * room + 5000)]
    text = (without_links(text) if sections.document.is_markdown else text).strip()
    if len(text) > room:
        text = f"{text[: break_before(text, 0, room - 2)].rstrip()} {GAP}" if room > 2 else GAP[:room]
    path, (url, _) = _path_at(sections, start), choice.places.cite(start, end)
    passage = Passage(start, path[-1] if path else None, text, url, path, _scaled(best.score), whole=False)
    return Selection(text, [passage] if text else [], cut=True)


def next_best(
    choices: Sequence[Choice], ranked: Sequence[Ranked], selections: Sequence[Selection]
) -> list[Link]:
    """The best sections and definitions of which nothing is shown."""
    cited = {passage.url for selection in selections for passage in selection.passages}
    links: list[Link] = []
    likely = [each for each in ranked if each.score > ranked[0].score - _NEXT_BEST_SPREAD]
    for number, topic in dict.fromkeys((each.number, topic_of(each.piece.block)) for each in likely):
        choice, sections = choices[number], choices[number].sections
        is_shown = not selections[number].cut or choice.holder(topic) or topic in choice.opened
        if (
            is_shown
            or topic.start >= sections.rest_start
            or (url := choice.places.cite_head(topic.start)) in cited
        ):
            continue
        title = [sections.document.title, *_path_at(sections, topic.start)][-1]
        if topic.parent:
            term = without_links(topic.text[topic.start : topic.body]).strip().partition("\n")[0]
            title = term.partition("(")[0].replace("*", "")
        cited.add(url)
        links.append(Link(url, one_line(title)[:_LONGEST_LINK_TITLE]))
        if len(links) == _NEXT_BEST:
            break
    return links


def first_passages(content: str, passages: list[Passage], most_chars: int) -> tuple[str, list[Passage]]:
    """Cuts a selection that has been made already. The passage that the cut falls in says so."""
    end = break_before(content, 0, max(most_chars - 2, 0))
    kept, at = [], 0
    for passage in passages:
        if (start := content.find(passage.text, at)) >= end:
            break
        at = start + len(passage.text)
        kept.append(
            passage
            if at <= end
            else replace(passage, text=f"{content[start:end].rstrip()} {GAP}", whole=False)
        )
    return f"{content[:end].rstrip()} {GAP}"[:most_chars], kept


def _path_at(sections: Sections, offset: int) -> list[str]:
    return [heading.title[:LONGEST_HEADING] for heading in sections.path(sections.number_at(offset))]


def _runs(choice: Choice, section: Block) -> Iterator[list[Block]]:
    """The blocks of each passage in a section. A definition is its own, unless it is one of a short run."""
    if section in choice.taken:
        yield from filter(None, [section.parts])
        return
    run: list[Block] = []
    for block in (section.parts[index] for index in sorted(choice.opened[section])):
        gap = block.start - run[-1].end if run else 0
        definitions = [each for each in (block, *run[-1:]) if each.kind == "definition"]
        has_own_link = any(
            each.end - each.start > SHORT_DEFINITION and choice.places.has_anchor(each.start)
            for each in definitions
        )
        if run and (gap > _NEAR or (gap and definitions) or has_own_link):
            yield run
            run = []
        run.append(block)
    yield run


def _text_of(choice: Choice, section: Block, run: list[Block]) -> str:
    if section in choice.taken:
        return choice.body(section).rstrip()
    parts: list[str] = []
    for block, before in zip(run, [run[0], *run], strict=False):
        parts += f"{GAP}\n\n" * (before.end < block.start), choice.text_of(block)
    return _TWO_ROW_GAPS.sub(_as_one, _TWO_GAPS.sub("", "".join(parts).rstrip()))


def _as_one(gaps: re.Match[str]) -> str:
    return f"| {GAP} {int(gaps[1]) + int(gaps[2])} more rows |"


def _passage(choice: Choice, taken: list[Block], text: str) -> Passage:
    # It begins at the heads that stand directly above its first words.
    start, end = taken[0].start, taken[-1].end
    starts = [start]
    for outer in taken[0].lineage():
        if outer.body == start and outer.start >= choice.start:
            starts.append(start := outer.start)
    anchored = next(filter(choice.places.has_anchor, reversed(starts)), start)
    url, cited = choice.places.cite(anchored, end)
    path = _path_at(choice.sections, start)
    return Passage(
        offset=max(start, choice.start),
        heading=path[-1] if path else None,
        text=text,
        url=url,
        path=path,
        score=_scaled(
            max(score for block, score in choice.taken.items() if block.start < end and block.end > start)
        ),
        whole=all(map(_is_a_unit, taken)) and not _is_cut_by_a_page(choice, taken[-1]),
        omitted_chars=_not_shown(choice, cited),
    )


def _is_a_unit(block: Block) -> bool:
    """Whether it makes sense without the rest of what holds it."""
    return all(
        outer.kind in ("section", "table", "rows", "csv")
        or (outer.kind == "lead-in" and len(outer.parts) == 1)
        or outer.kind == block.kind == "definition"
        for outer in block.lineage()
        if outer is not block
    )


def _is_cut_by_a_page(choice: Choice, last: Block) -> bool:
    """Whether a list may go on, unshown, on a PDF's next page."""
    sections = choice.sections
    if last.end not in sections.pages or last.end == len(sections.text) or not ends_with_a_list(last):
        return False
    following = sections[sections.number_at(last.end)]
    return following not in choice.taken and following not in choice.opened


def _not_shown(choice: Choice, span: Span) -> int:
    """How much of a span is in no passage."""
    seen = [(block.start, block.end) for block in choice.taken]
    seen += [each for block in choice.opened for each in ((block.start, block.body), (block.tail, block.end))]
    at, chars = span.start, 0
    for start, end in sorted(each for each in seen if each[0] < span.end and each[1] > span.start):
        chars += max(start - at, 0)
        at = max(at, end)
    return chars + max(span.end - at, 0)


def _scaled(score: float) -> float:
    return round(min(max(score / BEST_SCORE, 0), 1), 3)
