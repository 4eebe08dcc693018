"""Replies and pages. Each is measured by a module of its own; here the figures become tables."""

import importlib.util
import sys

from bench import extraction as extractors
from bench import fetching
from bench import parsing as parsers
from bench.results import Figure, Options, Plot, Result, Skipped, speed


def parsing(options: Options) -> Result:
    columns = {"bytes": "bytes", "rows": "rows", "pages_per_s": "replies a second", "mb_per_s": "MB a second"}
    figures = parsers.measure(options.quick)
    slowest = min(row["pages_per_s"] for row in figures.values())
    return Result(
        "Each engine's parser on an invented reply, and on recorded ones where the test data has them.",
        {name: {shown: row[key] for key, shown in columns.items()} for name, row in figures.items()},
        [speed("Replies a second, slowest parser", slowest)],
    )


def decoding(options: Options) -> Result:
    table = fetching.decoding(1 if options.quick else 3)
    return Result(
        "Bytes to text as a browser does it, beside Python's nearest codec, and detecting the encoding.",
        table,
        [speed("MB decoded a second, slowest encoding", min(row["MB/s"] for row in table.values()))],
    )


def fetch(options: Options) -> Result:
    if options.quick or sys.platform != "linux":
        raise Skipped("--quick leaves the large pages out" if options.quick else "it reads Linux's /proc")
    growth = fetching.growth(fetching.SIZES, 1)
    speeds = [
        (size / 1e6, 1000 / row["CPU ms per MB"])
        for size, row in zip(fetching.SIZES, growth.values(), strict=True)
    ]
    bombs = {f"512 MB bomb, {kind}": row for kind, row in fetching.bomb().items()}
    return Result(
        "One fetch by a new process. Articles of growing size are all converted in that process, to compare "
        "them; by default a large one goes to a worker, whose start the next row includes. Then gzip bombs.",
        growth | {"5 MB, in a new worker": fetching.alone(fetching.article(fetching.SIZES[-1]))} | bombs,
        [speed("MB fetched a second, largest page", speeds[-1][1])],
        [Plot("Throughput", "MB in the page", "MB a second of CPU", {"Outrider": speeds}, "log")],
    )


def extraction(options: Options) -> Result:
    if options.quick:
        raise Skipped("--quick leaves the corpora out")
    if not extractors.CORPORA.is_dir():
        raise Skipped("no corpora: set OUTRIDER_TEST_DATA to the folder that holds corpora/extraction")
    yardstick = options.peers and importlib.util.find_spec("trafilatura") is not None
    figures = extractors.measure(yardstick=yardstick)
    setup = "Main content of real pages, scored against each public corpus's own labels."
    return Result(
        setup if yardstick else f"{setup} --peers and the yardsticks group add trafilatura.",
        {
            f"{corpus.upper()}, {name}": {
                "pages": row["pages"],
                "F1": row["f1"],
                "pages a second": row["pages_per_s"],
                "errors": row["errors"],
            }
            for corpus, by_extractor in figures.items()
            for name, row in by_extractor.items()
        },
        [
            figure
            for corpus, each in figures.items()
            for figure in (
                speed(f"Pages extracted a second, {corpus.upper()}", each["outrider"]["pages_per_s"]),
                Figure(f"F1, {corpus.upper()}", each["outrider"]["f1"], "higher", 0.005),
            )
        ],
    )
