"""Times one contender in a process of its own: `python driver.py MODULE URL...`.

Each line read is a batch of queries, separated by tabs. Each line written holds the process's whole CPU time
so far, then the batch's CPU time and wall time, in seconds. It imports nothing that a contender might not.
"""

import sys
from time import perf_counter, process_time

search = __import__(sys.argv[1]).connect(sys.argv[2:])
for line in sys.stdin:
    queries = line.rstrip().split("\t")
    wall, cpu = perf_counter(), process_time()
    for query in queries:
        if (hits := search(query)) != 10:
            sys.exit(f"{sys.argv[1]} returned {hits} hits, not 10")
    print(process_time(), process_time() - cpu, perf_counter() - wall, flush=True)
