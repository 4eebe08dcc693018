"""The units chosen from one text, and how they are put together."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator

from outrider.extract.passages.units import LEADS, Units, last_break

GAP = "\n\n…\n\n"
_GAPS_WITHIN = {"row": "\n| … |\n", "code": "\n…\n"}
_GAP_CHARS = max(map(len, (GAP, *_GAPS_WITHIN.values())))


class Choice:
    def __init__(self, units: Units) -> None:
        self.units = units
        self.is_clipped = False
        self._chosen: set[int] = set()

    def has(self, index: int) -> bool:
        return index in self._chosen

    def has_all(self) -> bool:
        units = self.units
        return len(self._chosen) == len(units.all) and units.at == len(units.text) and not self.is_clipped

    def take(self, index: int, room: int, budget: int, *, may_split: bool = False) -> int:
        """Takes a unit with all that it needs, if they fit in `room`. Returns how many characters that cost.

        It does with less only where the whole `budget` would be too small. With `may_split`, it also
        takes part of a block that `room` cannot hold.
        """
        if index in self._chosen and self.units.all[index].kind not in LEADS:
            return 0
        for wanted in self._ways_to_show(index, room, room if may_split else budget):
            new = set(wanted) - self._chosen
            cost = self._cost(new)
            if cost <= room:
                self._chosen |= new
                return cost
            if cost <= budget:
                break
        return 0

    def clip(self, index: int, room: int) -> int:
        """Takes only the start of one unit, and nothing else may then be taken. Returns the cost."""
        every = self.units.all
        start, end = every[index][:2]
        if start == end or not room:
            return 0
        every[index] = every[index]._replace(end=last_break(self.units.text, start, min(start + room, end)))
        self._chosen, self.is_clipped = {index}, True
        return every[index].end - start

    def joined(self) -> Iterator[str]:
        """The text of each run of chosen units, after a sign of the gap before it."""
        every, last = self.units.all, -1
        for run in self._runs():
            if last >= 0:
                first = every[run[0]]
                yield _GAPS_WITHIN.get(first.kind, GAP) if first.lead in (last, every[last].lead) else GAP
            yield "".join(map(self.units.text_of, run)).strip("\n").rstrip()
            last = run[-1]

    def places(self) -> Iterator[tuple[int, str | None]]:
        """The offset and heading of each passage, which is as much of a run as lies in one section."""
        every = self.units.all
        is_due = False
        for run in self._runs():
            for _, grouped in itertools.groupby(run, lambda index: every[index].section):
                part = list(grouped)
                is_due = all(every[index].kind in LEADS for index in part)
                if not is_due:
                    yield every[part[0]].start, self.heading_of(part[0])
        if is_due:
            yield every[part[0]].start, self.heading_of(part[0])

    def _runs(self) -> Iterator[range]:
        chosen = self._chosen
        for first in sorted(index for index in chosen if index - 1 not in chosen):
            yield range(first, next(index for index in itertools.count(first) if index not in chosen))

    def _ways_to_show(self, index: int, room: int, budget: int) -> Iterator[Iterable[int]]:
        every, blocks = self.units.all, self.units.blocks
        # A lead is chosen for the sake of what comes under it.
        asked = index
        while every[index].kind in LEADS and index + 1 < len(every) and every[index + 1].lead == index:
            index += 1
        lead = every[index].lead
        leads = []
        while lead >= 0 and every[lead].kind != "heading":
            leads.append(lead)
            lead = every[lead].lead
        if lead >= 0 and every[index].kind != "heading":
            leads.append(lead)
        leads += range(asked, index)
        block = blocks.get(every[index].lead if every[index].kind == "code" else index)
        if block and (size := every[block[-1]].end - every[block[0]].start) <= budget:
            if size > room:
                return
            yield [*leads, *block]
            yield block
        if block and every[index].kind == "code":
            yield [*leads, index, block[-1]]
        yield [*leads, index]
        yield [*leads[:1], index]
        yield [index]
        yield [asked]

    def _cost(self, new: set[int]) -> int:
        chosen = self._chosen
        cost = -_GAP_CHARS if new and not chosen else 0
        for index in new:
            cost += len(self.units.text_of(index))
            starts_a_run = index - 1 not in new and index - 1 not in chosen
            cost += _GAP_CHARS * (starts_a_run - (index + 1 in chosen))
        return cost

    def heading_of(self, index: int) -> str | None:
        while index >= 0 and index not in self.units.titles:
            index = self.units.all[index].lead
        return self.units.titles.get(index)
