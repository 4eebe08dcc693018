"""PDFs, read through a client and its workers: their tables, R's manuals, and growth with length.

python -m bench.documents [tables] [manuals] [growth]
"""

from __future__ import annotations

import argparse
import asyncio
import io
import os
import re
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import mean

import psutil
import pypdfium2
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from bench.pdf_scores import table_f1
from outrider import Client, Settings
from outrider.extract.convert import Job, convert
from outrider.extract.pdf.page import IMAGE_NOTE
from outrider.model.fetch_request import FetchRequest
from outrider.support.text import printable

DATA = Path(os.environ.get("OUTRIDER_TEST_DATA") or Path(__file__).resolve().parents[2] / "shared")
MANUALS = Path("/usr/share/R/doc/manual")  # Debian's r-doc-pdf
TABLE_F1 = 0.65
# The most that a page of the longest document may cost, as a share of what one of a tenth the length does.
GROWTH = 1.5


def tables() -> bool:
    files = sorted((DATA / "corpora/pdf-tables").glob("*.pdf"))
    if not files:
        sys.exit("no labelled PDFs: set OUTRIDER_TEST_DATA")
    scores, pages, losing = [], 0, 0
    for file in files:
        body = file.read_bytes()
        found = convert(Job("", "pdf", "", None, True, "markdown", False, 10**7), body)
        scores.append(table_f1(found.content, file.with_name(f"{file.stem}-str.xml")))
        starts = [*found.places.values(), None]
        for number, page in enumerate(pypdfium2.PdfDocument(body)):
            text = found.content[starts[number] : starts[number + 1]].replace(IMAGE_NOTE, "")
            pages += 1
            losing += bool(_lost(page.get_textpage().get_text_range(), text))
    print(f"Table F1 over {len(files)} PDFs: {mean(scores):.3f} (target {TABLE_F1})")
    print(f"Pages that lack a word of PDFium's plain text: {losing} of {pages}")
    return mean(scores) >= TABLE_F1 and not losing


def _lost(plain: str, markdown: str) -> list[str]:
    """A word that was broken at a hyphen may come whole or in halves."""
    have = Counter(re.findall(r"[^\W\d_]+|\d+", markdown))
    wanted = Counter(re.findall(r"(?:[^\W\d_]\ufffe?)+(?<!\ufffe)|\d+", printable(plain)))
    return [
        word
        for word in wanted - have
        if "\ufffe" not in word
        or not (have[word.replace("\ufffe", "")] or all(map(have.get, word.split("\ufffe"))))
    ]


async def _fetch(body: bytes, form: str) -> tuple[int, float, float, float]:
    """With a new worker and time to finish: characters, seconds, the worker's CPU seconds and peak MB."""

    async def send(_: web.BaseRequest) -> web.Response:
        return web.Response(body=body, content_type="application/pdf")

    settings = Settings.from_dict({"fetch": {"allow": "127.0.0.1"}})
    async with RawTestServer(send) as server, Client(settings) as client:
        started = time.perf_counter()
        page = await client.fetch(str(server.make_url("/")), format=form, deadline_ms=120_000)
        seconds = time.perf_counter() - started
        end = await client.fetch(page.url, format=form, offset=max(1, page.total_chars - 10))
        if end.truncated or not (workers := psutil.Process().children()):
            sys.exit("the document was not read whole")
        peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{workers[0].pid}/status").read_text())[0]
        return page.total_chars, seconds, sum(workers[0].cpu_times()[:2]), int(peak) / 1024


def _row(name: str, body: bytes) -> tuple[float, float, float]:
    """Prints the figures, and returns Markdown's seconds, and its CPU seconds and MB for each page."""
    pages = len(pypdfium2.PdfDocument(body))
    chars, seconds, cpu, peak = asyncio.run(_fetch(body, "markdown"))
    plain = asyncio.run(_fetch(body, "text"))[2]
    print(f"{name:16}{pages:>7}{chars:>12,}{seconds:>9.1f}{cpu:>8.2f}{peak:>9.0f}{plain:>14.2f}")
    return seconds, cpu / pages, peak / pages


def _manuals() -> list[Path]:
    if not MANUALS.is_dir():
        sys.exit("install Debian's r-doc-pdf")
    print(
        f"{'':16}{'pages':>7}{'characters':>12}{'seconds':>9}{'CPU s':>8}{'peak MB':>9}{'as text, CPU':>14}"
    )
    return sorted(path for path in MANUALS.glob("*.pdf") if path.name != "fullrefman.pdf")


def manuals() -> bool:
    slowest = max(_row(path.name, path.read_bytes())[0] for path in _manuals())
    deadline = FetchRequest.deadline_ms / 1000
    print(f"The slowest took {slowest:.1f} s of the default deadline's {deadline:g}")
    return slowest < deadline


def growth() -> bool:
    source, costs = pypdfium2.PdfDocument(_manuals()[-1]), []
    for pages in 20, 200, 2000:
        part, body = pypdfium2.PdfDocument.new(), io.BytesIO()
        part.import_pages(source, list(range(100, 100 + pages)))
        part.save(body)
        costs.append(_row("refman, in part", body.getvalue())[1:])
    cpu, memory = (longest / shorter for longest, shorter in zip(costs[2], costs[1], strict=True))
    print(f"A page of 2,000 against one of 200: {cpu:.2f} of the CPU, {memory:.2f} of the memory")
    return max(cpu, memory) <= GROWTH


def main() -> None:
    parts = {part.__name__: part for part in (tables, manuals, growth)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", type=parts.__getitem__, default=parts.values(), metavar="PART")
    met = [part() for part in parser.parse_args().parts]
    sys.exit(0 if all(met) else "a target was missed")


if __name__ == "__main__":
    main()
