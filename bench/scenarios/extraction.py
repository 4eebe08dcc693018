"""Main content of two public corpora, beside trafilatura."""

import functools
import gzip
import hashlib
import importlib.util
import json
import re
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, harmonic_mean
from typing import Any
from urllib.parse import urlsplit

from bench import needs, targets
from bench.results import Options, Result, Table, speed
from outrider.extract.document import Extent
from outrider.extract.html import extract
from outrider.extract.html.noscript import parse_html

_TARGET = r"\((?:<[^>\n]*>|(?:\\.|[^\s()\\]|\([^\s()]*\))*)(?: \"(?:\\.|[^\"\\])*\")?\)"
_IMAGE = re.compile(r"!\[(?:\\.|[^\]\\])*\]" + _TARGET)
_LINK_TARGET = re.compile(r"(?<=\])" + _TARGET)
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
_WORD = re.compile(r"\w+")


@dataclass(frozen=True)
class Page:
    id: str
    url: str
    type: str
    html: str
    truth: str

    @property
    def is_held_out(self) -> bool:
        """A third of the sites, whose pages are not looked at while the rules are tuned."""
        return hashlib.sha256((urlsplit(self.url).hostname or self.id).encode()).digest()[0] % 3 == 0


@dataclass(frozen=True)
class Score:
    precision: float | None  # None when the output is empty
    recall: float

    @property
    def f1(self) -> float:
        return harmonic_mean([self.precision or 0, self.recall])


def pages(folder: Path) -> Iterator[Page]:
    labels = json.loads(gzip.decompress((folder / "ground-truth.json.gz").read_bytes()))
    for name, label in sorted(labels.items()):
        html = gzip.decompress((folder / "html" / f"{name}.html.gz").read_bytes()).decode(errors="replace")
        yield Page(name, label["url"] or "", label["type"], html, label["text"])


def prose(markdown: str) -> str:
    """Markdown less its images, link targets and backslash escapes."""
    return _ESCAPE.sub(r"\1", _LINK_TARGET.sub("", _IMAGE.sub("", markdown)))


def words(text: str) -> Counter[str]:
    return Counter(_WORD.findall(text.lower()))


def four_word_runs(text: str) -> Counter[str]:
    found = _WORD.findall(text)
    return Counter(" ".join(found[i : i + 4]) for i in range(max(len(found) - 3, bool(found))))


def compare(output: Counter[str], truth: Counter[str]) -> Score:
    shared = (output & truth).total()
    return Score(shared / output.total() if output else None, shared / truth.total() if truth else 0)


def mean_f1(scores: Sequence[Score]) -> float:
    return fmean(score.f1 for score in scores)


def f1_of_means(scores: Sequence[Score]) -> float:
    precisions = [score.precision for score in scores if score.precision is not None]
    return Score(fmean(precisions or [0]), fmean(score.recall for score in scores)).f1


# Each corpus has its own metric: what is counted on a page, and how the pages are combined.
METRICS = {"wcxb": (words, mean_f1), "aeb": (four_word_runs, f1_of_means)}
FOLDERS = {"wcxb": ("wcxb", "wcxb-large"), "aeb": ("aeb",)}


def with_outrider(page: Page) -> str:
    """As for a plain fetch."""
    return extract(parse_html(page.html.encode(), "utf-8"), page.url, extent=Extent.MAIN).content


def with_trafilatura(page: Page, *, fast: bool = False) -> str:
    import trafilatura

    options = {"url": page.url, "output_format": "markdown", "include_comments": False, "fast": fast}
    return trafilatura.extract(page.html, **options) or ""


def score(corpora: Path, *, yardstick: bool) -> dict[str, dict[str, dict[str, Any]]]:
    """`{corpus: {extractor: {"pages", "f1", "f1_by_group", "errors", "pages_per_s"}}}`, in CPU time."""
    extractors: dict[str, Callable[[Page], str]] = {"outrider": with_outrider}
    if yardstick:
        extractors["trafilatura"] = with_trafilatura
        extractors["its fast mode"] = functools.partial(with_trafilatura, fast=True)
    return {name: _measure_corpus(corpora, name, extractors) for name in METRICS}


def _measure_corpus(
    corpora: Path, corpus: str, extractors: dict[str, Callable[[Page], str]]
) -> dict[str, dict[str, Any]]:
    count, combine = METRICS[corpus]
    scores: dict[str, list[tuple[tuple[str, ...], Score]]] = {name: [] for name in extractors}
    seconds = dict.fromkeys(extractors, 0.0)
    errors = dict.fromkeys(extractors, 0)
    for run in extractors.values():  # imports and one-off set-up are not timed
        run(Page("", "", "", "<p>Warm up.</p>", ""))
    for folder, page in ((name, page) for name in FOLDERS[corpus] for page in pages(corpora / name)):
        groups = (f"{'held-out' if page.is_held_out else 'tuning'} sites", f"in {folder}", page.type)
        truth = count(page.truth)
        for name, run in extractors.items():  # in turns, so that all meet the same load
            started = time.process_time()
            try:
                output = run(page)
            except Exception:
                output = ""
                errors[name] += 1
            seconds[name] += time.process_time() - started
            scores[name].append((groups, compare(count(prose(output)), truth)))
    return {
        name: {
            "pages": len(typed),
            "f1": combine([score for _, score in typed]),
            "f1_by_group": {
                wanted: combine([score for kinds, score in typed if wanted in kinds])
                for wanted in (
                    group
                    for column in zip(*(kinds for kinds, _ in typed), strict=True)
                    for group in sorted(set(column))
                )
            },
            "errors": errors[name],
            "pages_per_s": len(typed) / seconds[name],
        }
        for name, typed in scores.items()
    }


def measure(options: Options) -> Result:
    corpora = needs.corpus("extraction")
    yardstick = options.peers and importlib.util.find_spec("trafilatura") is not None
    scored = score(corpora, yardstick=yardstick)
    table: Table = {}
    figures = [
        targets.WCXB.figure(scored["wcxb"]["outrider"]["f1"]),
        targets.AEB.figure(scored["aeb"]["outrider"]["f1"]),
    ]
    for corpus, by_extractor in scored.items():
        for name, row in by_extractor.items():
            groups = {f"F1, {group}": f1 for group, f1 in row["f1_by_group"].items()}
            facts = {"pages": row["pages"], "errors": row["errors"], "pages a second": row["pages_per_s"]}
            for label, value in ({"F1": row["f1"]} | groups | facts).items():
                table.setdefault(f"{corpus.upper()} {label}", {})[name] = value
        rate = by_extractor["outrider"]["pages_per_s"]
        figures.append(speed(f"Pages extracted a second, {corpus.upper()}", rate))
    setup = "Main content of real pages, scored against each public corpus's own labels."
    if not yardstick:
        return Result(f"{setup} --peers and the yardsticks group add trafilatura.", table, figures)
    ratios = (
        each["outrider"]["pages_per_s"] / each["trafilatura"]["pages_per_s"] for each in scored.values()
    )
    return Result(setup, table, [*figures, targets.EXTRACTION_SPEED.figure(min(ratios))])
