"""SearXNG's own merge. Each line read is a list of merges as JSON; each line written, their CPU seconds."""

import json
import sys
from time import process_time

from searx import metrics
from searx.results import ResultContainer

NAMES = ["a", "b", "c"]
metrics.initialize(NAMES)
for line in sys.stdin:
    merges = [
        [[{"url": url, "title": title, "content": text} for url, title, text, *_ in rows] for rows in lists]
        for lists in json.loads(line)
    ]
    began = process_time()
    for lists in merges:
        container = ResultContainer()
        for name, rows in zip(NAMES, lists, strict=True):
            container.extend(name, rows)
        if not container.get_ordered_results():
            sys.exit("SearXNG kept no row")
    print(process_time() - began, flush=True)
