"""Chooses the passages of some documents that best answer a query, under one budget.

`skim` and `split` find the pieces that are worth a look, `rank` scores them, `pack` takes whole units around
the best, and `show` writes those out.
"""

from outrider.passages.query import Query
from outrider.passages.selector import Answer, likely_to_answer, off_loop_if_large, select, select_async
from outrider.passages.show import Selection

__all__ = ["Answer", "Query", "Selection", "likely_to_answer", "off_loop_if_large", "select", "select_async"]
