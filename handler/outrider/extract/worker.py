"""The process that converts PDFs and heavy pages, where it can be limited and killed.

Each job is a line of JSON and then the body, on stdin. Each answer is a line of JSON on stdout.
"""

from __future__ import annotations

import faulthandler
import os
import sys

import orjson

from outrider.extract.convert import Job, convert
from outrider.extract.memory import OUT_OF_MEMORY, limit_memory
from outrider.model.errors import UnsupportedContent


def main(memory: int) -> None:
    limit_memory(memory)
    jobs, answers = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    # Whatever a library prints must not pass for an answer.
    os.dup2(2, 1)
    while line := jobs.readline():
        fields, size, seconds = orjson.loads(line)
        # Ends the process, without needing the GIL, should the parent die and leave a job running.
        faulthandler.dump_traceback_later(seconds + 1, exit=True)
        try:
            answer = orjson.dumps(convert(Job(**fields), jobs.read(size)), default=tuple)
        except UnsupportedContent as error:
            answer = orjson.dumps(error.message)
        except MemoryError:
            os._exit(OUT_OF_MEMORY)
        faulthandler.cancel_dump_traceback_later()
        answers.writelines((answer, b"\n"))
        answers.flush()
