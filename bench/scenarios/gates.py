"""The judge of pages: whether it refuses a real page, whether it knows gates, and what it costs."""

import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from bench import needs, targets
from bench.results import Figure, Options, Result, Table
from bench.scenarios.extraction import pages, words
from outrider.extract import texts
from outrider.extract.document import Document, Shape, Source
from outrider.fetch.download import DOUBTED, Download
from outrider.fetch.judge import judge, with_doubts

_SITE = "https://example.org"
_PARTS = {
    "MENUS": f"<nav>{''.join(f'<a href=/{n}>Section {n}</a> ' for n in 'ABCDEFGHIJ')}</nav>",
    "FOOTER": "<footer><p>© Acme Ltd, 4 Quay Street. All rights reserved.</p><a href=/l>Legal</a></footer>",
}
REFUSED = ("wall", "sign-in", "consent", "shell")
# This one was saved as a bot check, and is labelled with the check's own words.
_SAVED_WALL = "0551"


class ShortPage(NamedTuple):
    kind: str
    name: str
    html: str
    status: int = 200
    asked: str = "/a/1"
    answered: str = "/a/1"
    # Its markup fits a sound page and a gate alike, so the right verdict is a note.
    is_unclear: bool = False
    # A gate that the judge is known to pass.
    is_missed: bool = False

    def verdict(self) -> str:
        download = Download.of_text(_SITE + self.answered, self.status, "text/html", self.html)
        return verdict(download, converted(download), _SITE + self.asked)


def short_pages(name: str) -> Iterator[ShortPage]:
    text = (Path(__file__).parents[1] / "web" / name).read_text(encoding="utf-8")
    for entry in text.split("\n== ")[1:]:
        head, _, html = entry.strip().partition("\n")
        for part, markup in _PARTS.items():
            html = html.replace(part, markup)
        kind, title, *others = head.split(" | ")
        page = ShortPage(kind, title, html)
        for other in others:
            if other in ("unclear", "missed"):
                page = page._replace(is_unclear=other == "unclear", is_missed=other == "missed")
            elif other.isdigit():
                page = page._replace(status=int(other))
            else:
                path = other.split(" > ")
                page = page._replace(asked=path[0], answered=path[-1])
        yield page


def converted(download: Download, shape: Shape = Shape()) -> Document:  # noqa: B008
    source = Source(download.url, "html", "text/html", "UTF-8", shape=shape)
    return texts.read_text(source, download.body)._replace(status=download.status)


def verdict(download: Download, document: Document, asked: str) -> str:
    """One of `REFUSED`; or "doubted", "missing" or "partial" for a page with such a note; or "page"."""
    if (finding := judge(download, document, asked, follows=False)).kind != "page":
        return finding.kind
    noted = with_doubts(document, asked)
    if finding == DOUBTED and noted.is_doubtful:
        return "doubted"
    return "missing" if noted.is_doubtful else "page" if noted is document else "partial"


def real_pages(corpora: Path) -> tuple[dict[str, str], list[float], list[float]]:
    """The verdict on each page whose markup has its text; the judge's CPU time for each, and conversion's."""
    verdicts, judging, converting = {}, [], []
    for page in (page for name in ("wcxb", "wcxb-large", "aeb") for page in pages(corpora / name)):
        download = Download.of_text(page.url or _SITE, 200, "text/html", page.html)
        source = Source(download.url, "html", "text/html", "UTF-8")
        began = time.process_time()
        document = texts.extracted(source, texts.parse(source, download.body)[0], full=False)
        middle = time.process_time()
        document = texts.surveyed(source, download.body, document)._replace(url=download.url, kind="html")
        found = verdict(download, document, download.url)
        judging.append(time.process_time() - middle)
        converting.append(middle - began)
        truth = words(page.truth)
        if page.id != _SAVED_WALL and (truth & words(page.html)).total() > 0.5 * truth.total():
            verdicts[page.id] = found
    return verdicts, judging, converting


def measure(options: Options) -> Result:
    verdicts, judging, converting = real_pages(needs.corpus("extraction"))
    counts = {"Real pages that have their text": Counter(verdicts.values())}
    for label, name in ("Tuning", "short_pages.txt"), ("Held-out", "short_pages_held_out.txt"):
        for page in short_pages(name):
            counts.setdefault(f"{label}: {page.kind}", Counter())[page.verdict()] += 1
    table: Table = {
        row: {
            "pages": found.total(),
            "refused": sum(found[kind] for kind in REFUSED),
            "noted": found["doubted"] + found["missing"] + found["partial"],
            "passed": found["page"],
        }
        for row, found in counts.items()
    }
    shares = [ours / theirs for ours, theirs in zip(judging, converting, strict=True) if theirs]
    figures = [
        targets.REFUSED_PAGES.figure(table["Real pages that have their text"]["refused"]),
        targets.JUDGE_MEDIAN.figure(100 * median(shares)),
        Figure(
            "The judge's CPU as a % of conversion's, all pages",
            100 * sum(judging) / sum(converting),
            "lower",
            1,
        ),
    ]
    return Result(
        "The judge on the corpora's real pages, and on short pages that a model wrote.", table, figures
    )
