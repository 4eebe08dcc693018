"""Scores the passage selector, beside the top of the page and the selector of the first release.

Run `python -m bench.passages`. docs/finding.md describes the data and the metrics.
"""

import argparse
import asyncio
import functools
import gzip
import json
import re
import subprocess
import sys
import time
import types
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

import turbohtml

from bench.extraction import DATA
from outrider.extract.html import extract
from outrider.extract.passages import Source, select_async
from outrider.model.page import Heading

CORPUS = DATA / "corpora" / "passages"
FIRST_RELEASE = "d6682b1"
BUDGETS = (1000, 2000, 4000)
ENGLISH = ("nq", "qasper", "covid")
SETTING_CHARS = 1500

Selector = Callable[[str, str, int], Awaitable[str]]


class Question(NamedTuple):
    page: str
    query: str
    answers: list[str]
    group: str
    # Every third page of each set was kept out of tuning.
    held_out: bool


async def top(text: str, query: str, budget: int) -> str:
    return text[:budget]


@functools.lru_cache(maxsize=1)
def outline_of(text: str) -> list[Heading]:
    """A fetch has this from conversion."""
    found = re.finditer(r"(?m)^(#{1,6}) (.+)", text)
    return [Heading(heading[2], len(heading[1]), heading.start()) for heading in found]


async def ours(text: str, query: str, budget: int) -> str:
    """As a fetch with `query` calls it."""
    (selection,) = await select_async([Source(text, outline_of(text))], query, budget, fill=False)
    return selection.content


def released() -> Selector:
    """Read from the repository's history, with the one module that it imports."""
    for name in "outrider.text", "outrider.fetch.passages":
        path = f"{FIRST_RELEASE}:handler/{name.replace('.', '/')}.py"
        source = subprocess.check_output(["git", "show", path], cwd=Path(__file__).parent)
        module = sys.modules[name] = types.ModuleType(name)
        exec(source, module.__dict__)
    return module.best_passages


def questions(name: str) -> Iterator[Question]:
    seen: Counter[str] = Counter()
    for entry in json.loads(gzip.decompress((CORPUS / f"{name}.json.gz").read_bytes())):
        group = entry.get("language", name)
        seen[group] += 1
        for asked in entry["questions"]:
            yield Question(
                "\n\n".join(entry["pages"]), asked["query"], asked["gold"], group, not seen[group] % 3
            )


def squeezed(text: str) -> str:
    return "".join(text.lower().split())


async def is_answered(selector: Selector, question: Question, budget: int) -> bool:
    kept = await selector(question.page, question.query, budget)
    assert len(kept) <= budget
    return any(squeezed(answer) in squeezed(kept) for answer in question.answers)


async def recall(selectors: dict[str, Selector]) -> None:
    english = [question for name in ENGLISH for question in questions(name)]
    xquad = list(questions("xquad"))
    print("Answer recall, %, at", " / ".join(f"{budget:,}" for budget in BUDGETS), "characters")
    for name, selector in selectors.items():
        rows: dict[str, dict[int, list[bool]]] = defaultdict(lambda: defaultdict(list))
        for budget in BUDGETS:
            for question in english:
                hit = await is_answered(selector, question, budget)
                for row in "English", *["English, held out"] * question.held_out, question.group:
                    rows[row][budget].append(hit)
        for budget in BUDGETS:
            for question in xquad:
                hit = await is_answered(selector, question, budget)
                for row in "XQuAD", f"XQuAD {question.group}":
                    rows[row][budget].append(hit)
        worst = min((row for row in rows if row.startswith("XQuAD ")), key=lambda row: fmean(rows[row][1000]))
        print(f"  {name}")
        for row in "English", "English, held out", *ENGLISH, "XQuAD", worst:
            figures = " / ".join(f"{100 * fmean(rows[row][budget]):.1f}" for budget in BUDGETS)
            print(f"    {row + ' (the worst)' * (row == worst):22}{len(rows[row][1000]):>6,}  {figures}")


def settings_of(manual: Path) -> Iterator[tuple[str, str, str]]:
    """For each setting with a sentence on its default: the page's text, the name, and that sentence."""
    for path in sorted(manual.glob("runtime-config-*.html")):
        html = path.read_text("utf-8")
        text = extract(turbohtml.parse(html), "https://manual.example/", links=False).content
        for name, definition in re.findall(
            r'(?s)<dt id="GUC-[^>]*>.*?"varname">(\w+)<.*?<dd>(.*?)</dd>', html
        ):
            words = " ".join(re.sub(r"<[^>]*>", "", definition).split())
            if default := re.search(r"The default(?: value| setting)? is (?:[^.&]|\.(?=\S)){1,80}", words):
                yield text, name, default[0]


def letters(text: str) -> str:
    return re.sub(r"[^\w]", "", text)


def defines(kept: str, name: str, default: str) -> bool:
    """The default must stand under the setting's own entry, as many settings share a default."""
    entries = re.split(r"(?m)^(?=`\w+` \(`[\w ]+`\) *$(?!\n`))", kept)
    named = re.compile(rf"(?m)^`{name}` \(")
    return any(
        named.search(before + entry if before.endswith(")\n") else entry)
        and letters(default) in letters(entry)
        for before, entry in zip(["", *entries], entries, strict=False)
    )


async def settings(selectors: dict[str, Selector], manual: Path) -> None:
    asked = list(settings_of(manual))
    print(f"PostgreSQL settings whose name and default survive {SETTING_CHARS:,} characters, of {len(asked)}")
    for wording in "{} default", "What is the default value of {}?":
        for label, selector in selectors.items():
            kept = [await selector(text, wording.format(name), SETTING_CHARS) for text, name, _ in asked]
            count = sum(
                defines(each, name, default) for each, (_, name, default) in zip(kept, asked, strict=True)
            )
            print(f"  {wording.format('NAME'):38}{label:18}{count:>4}  {100 * count / len(asked):.1f}%")


async def cost(selector: Selector, text: str, query: str) -> tuple[float, float]:
    """CPU milliseconds in all, and in the longest turn of the loop."""
    task = asyncio.ensure_future(selector(text, query, 2000))
    started = last = time.process_time()
    longest = 0.0
    while not task.done():
        await asyncio.sleep(0)
        now = time.process_time()
        longest, last = max(longest, now - last), now
    task.result()
    return (last - started) * 1000, longest * 1000


async def speed(selectors: dict[str, Selector]) -> None:
    asked = [question for name in ENGLISH for question in questions(name)]
    pages = "\n\n".join(dict.fromkeys(question.page for question in asked))
    print("Median CPU ms for 25,000 characters, and the longest turn of the loop in ms")
    for size, runs in (25_000, 100), (250_000, 20), (1_000_000, 7), (10_000_000, 3):
        text = pages * (size // len(pages) + 2)
        costs: dict[str, list[tuple[float, float]]] = defaultdict(list)
        for question in asked[:: len(asked) // runs]:
            # The question's own page comes first, as matches cost more than misses.
            start = pages.index(question.page)
            page = text[start : start + size]
            outline_of(page)
            for name, selector in selectors.items():
                costs[name].append(await cost(selector, page, question.query))
        for name, each in costs.items():
            total, turn = median(ms for ms, _ in each), max(ms for _, ms in each)
            print(f"  {size:>10,} {name:18}{total * 25_000 / size:6.2f}{turn:8.1f}")


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="recall|settings|speed")
    parser.add_argument("--root", type=Path, default=Path("/"), help="where postgresql-doc-15 is unpacked")
    options = parser.parse_args()
    parts = options.parts or ["recall", "settings", "speed"]
    manual = options.root / "usr/share/doc/postgresql-doc-15/html"
    if "settings" in parts and not manual.is_dir():
        parser.error(f"{manual} is missing: install Debian's postgresql-doc-15")
    if parts != ["settings"] and not CORPUS.is_dir():
        parser.error(f"{CORPUS} is missing: set OUTRIDER_TEST_DATA")
    selectors = {"top of the page": top, "first release": released(), "Outrider": ours}
    if "recall" in parts:
        await recall(selectors)
    if "settings" in parts:
        await settings(selectors, manual)
    if "speed" in parts:
        await speed({name: selector for name, selector in selectors.items() if selector is not top})


if __name__ == "__main__":
    asyncio.run(main())
