"""Reads and converts the pages of a search's hits."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from outrider.model.attempt import Failure
from outrider.model.errors import OutriderError
from outrider.model.fetch_request import FetchRequest
from outrider.model.fields import parse_request
from outrider.schedule.estimate import Call, Estimate

if TYPE_CHECKING:
    from outrider.extract.document import Extent
    from outrider.fetch.fetcher import Fetched, Fetcher
    from outrider.model.search_request import SearchRequest
    from outrider.schedule.scheduler import OnProgress

log = logging.getLogger("outrider")

# A lower median would let the noise of our own machine decide which pages are late.
_LEAST_MEDIAN_S, _UNKNOWN_MEDIAN_S = 0.3, 0.5


class Downloads:
    """It knows how long a page usually takes. Its methods raise `Failure`."""

    def __init__(self, fetcher: Fetcher) -> None:
        self.fetcher, self.under_way = fetcher, 0
        self._estimate = Estimate()

    @property
    def median_s(self) -> float:
        self._estimate.expire(asyncio.get_running_loop().time())
        return max(self._estimate.quantile(0.5) or _UNKNOWN_MEDIAN_S, _LEAST_MEDIAN_S)

    async def read(
        self,
        url: str,
        search: SearchRequest,
        extent: Extent,
        deadline: float,
        on_progress: OnProgress,
        on_own_wait: Callable[[], object],
    ) -> Fetched:
        clock = asyncio.get_running_loop().time
        started = clock()
        self.under_way += 1
        try:
            with _as_failures():
                fetched = await self.fetcher.read(
                    _request(url, search),
                    deadline,
                    reuse=True,
                    extent=extent,
                    on_progress=on_progress,
                    on_own_wait=on_own_wait,
                )
        finally:
            self.under_way -= 1
        if not fetched.cached and fetched.document.status < 300:
            self._estimate.add(Call(clock(), clock() - started, "good"))
        return fetched

    async def completed(self, fetched: Fetched, url: str, search: SearchRequest, deadline: float) -> Fetched:
        with _as_failures():
            return await self.fetcher.completed(fetched, _request(url, search), deadline)


def _request(url: str, search: SearchRequest) -> FetchRequest:
    return parse_request(FetchRequest, {"url": url}, {"deadline_ms": search.deadline_ms, "links": False})


@contextmanager
def _as_failures() -> Iterator[None]:
    try:
        yield
    except OutriderError as error:
        raise Failure("error", f"{error.code}: {error.message}", blameless=True) from None
    except Exception as error:
        # Whatever one page does to the parser, the search has succeeded.
        log.exception("a result's page could not be read")
        raise Failure("error", f"error: the page could not be read ({type(error).__name__})") from None
