"""The units chosen from one text, and how they are put together."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from outrider.extract.passages.units import LEADS, Units

GAP = "\n\n…\n\n"
_GAPS_WITHIN = {"row": "\n| … |\n", "code": "\n…\n"}
_GAP_CHARS = max(map(len, (GAP, *_GAPS_WITHIN.values())))


class Choice:
    def __init__(self, units: Units) -> None:
        self.units = units
        self._chosen: set[int] = set()

    def has(self, index: int) -> bool:
        return index in self._chosen

    def has_all(self) -> bool:
        return len(self._chosen) == len(self.units.all) and self.units.all[-1].end == len(self.units.text)

    def take(self, index: int, room: int, budget: int) -> int:
        """Takes a unit with all that it needs, if they fit in `room`. Returns how many characters that cost.

        It does with less only where the whole `budget` would be too small.
        """
        for wanted in self._ways_to_show(index, budget):
            new = set(wanted) - self._chosen
            cost = self._cost(new)
            if cost <= room:
                self._chosen |= new
                return cost
            if cost <= budget:
                break
        return 0

    def joined(self) -> Iterator[tuple[str, tuple[int, str | None] | None]]:
        """Each run of units after its gap, with its offset and heading unless it is only leads."""
        every, chosen = self.units.all, self._chosen
        previous = -1
        for first in sorted(index for index in chosen if index - 1 not in chosen):
            last = first
            while last + 1 in chosen:
                last += 1
            run = range(first, last + 1)
            gap = ""
            if previous >= 0:
                within = every[first].lead in (previous, every[previous].lead)
                gap = _GAPS_WITHIN.get(every[first].kind, GAP) if within else GAP
            previous = last
            body = next((index for index in run if every[index].kind not in LEADS), None)
            if body is None and last + 1 == len(every):
                body = last
            place = None if body is None else (every[first].start, self.heading_of(body))
            yield gap + "".join(map(self.units.text_of, run)).strip("\n").rstrip(), place

    def _ways_to_show(self, index: int, budget: int) -> Iterator[Iterable[int]]:
        every, blocks = self.units.all, self.units.blocks
        # A lead is chosen for the sake of what comes under it.
        while every[index].kind in LEADS and index + 1 < len(every) and every[index + 1].lead == index:
            index += 1
        lead = every[index].lead
        leads = []
        while lead >= 0 and every[lead].kind != "heading":
            leads.append(lead)
            lead = every[lead].lead
        if lead >= 0 and every[index].kind != "heading":
            leads.append(lead)
        block = blocks.get(every[index].lead if every[index].kind == "code" else index)
        if block and every[block[-1]].end - every[block[0]].start <= budget:
            yield [*leads, *block]
            yield block
        if block and every[index].kind == "code":
            yield [*leads, index, block[-1]]
        yield [*leads, index]
        yield [*leads[:1], index]
        yield [index]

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
