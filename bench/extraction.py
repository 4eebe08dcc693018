"""Scores main-content extraction on two public corpora, beside trafilatura.

Run `python -m bench.extraction`. docs/extraction.md describes the corpora and the metrics.
"""

import argparse
import functools
import gzip
import hashlib
import importlib.util
import json
import os
import re
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, harmonic_mean
from typing import Any
from urllib.parse import urlsplit

import turbohtml

from outrider.extract.html import extract

DATA = Path(os.environ.get("OUTRIDER_TEST_DATA") or Path(__file__).resolve().parents[2] / "shared")
CORPORA = DATA / "corpora" / "extraction"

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
    return extract(turbohtml.parse(page.html, positions=False), page.url).content


def with_trafilatura(page: Page, *, fast: bool = False) -> str:
    import trafilatura

    options = {"url": page.url, "output_format": "markdown", "include_comments": False, "fast": fast}
    return trafilatura.extract(page.html, **options) or ""


def measure(
    corpora: Path = CORPORA, *, yardstick: bool = True, fast: bool = False
) -> dict[str, dict[str, dict[str, Any]]]:
    """`{corpus: {extractor: {"pages", "f1", "f1_by_group", "errors", "pages_per_s"}}}`, in CPU time."""
    extractors: dict[str, Callable[[Page], str]] = {"outrider": with_outrider}
    if yardstick:
        extractors["trafilatura"] = with_trafilatura
    if yardstick and fast:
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


def report(corpus: str, figures: dict[str, dict[str, Any]]) -> str:
    ours, columns = figures["outrider"], figures.values()
    rows = {f"{corpus.upper()}, {ours['pages']} pages": list(figures)}
    rows["F1"] = [f"{column['f1']:.3f}" for column in columns]
    for kind in ours["f1_by_group"]:
        rows[f"  {kind}"] = [f"{column['f1_by_group'][kind]:.3f}" for column in columns]
    rows["errors"] = [str(column["errors"]) for column in columns]
    rows["pages a second"] = [f"{column['pages_per_s']:.0f}" for column in columns]
    if theirs := figures.get("trafilatura"):
        rows["times as fast"] = [f"{ours['pages_per_s'] / theirs['pages_per_s']:.1f}"]
    return "\n".join(f"{label:18}" + "".join(f"{cell:>15}" for cell in row) for label, row in rows.items())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.extraction", description=__doc__)
    parser.add_argument("--no-yardstick", action="store_true", help="leave trafilatura out")
    parser.add_argument("--fast-mode", action="store_true", help="also run trafilatura's fast mode")
    arguments = parser.parse_args()
    yardstick = not arguments.no_yardstick
    if not all((CORPORA / folder).is_dir() for folders in FOLDERS.values() for folder in folders):
        sys.exit(
            f"No corpora in {CORPORA}: set OUTRIDER_TEST_DATA to the folder that holds corpora/extraction."
        )
    if yardstick and not importlib.util.find_spec("trafilatura"):
        sys.exit("trafilatura is not installed: add the `yardsticks` group, or pass --no-yardstick.")
    measured = measure(yardstick=yardstick, fast=arguments.fast_mode)
    print("\n\n".join(report(corpus, figures) for corpus, figures in measured.items()))


if __name__ == "__main__":
    main()
