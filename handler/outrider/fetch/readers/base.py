"""What a reader is asked, what it brings back, and the protocol between."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING, NamedTuple, Protocol

from outrider.extract.document import Extent
from outrider.model.errors import OutriderError

if TYPE_CHECKING:
    from yarl import URL

    from outrider.extract.document import Document, Shape
    from outrider.fetch.download import Download, Finding
    from outrider.fetch.turns import Turn
    from outrider.schedule.backend import Backend
    from outrider.schedule.clock import Clock


class WalkRules(Protocol):
    def may_enter(self, url: URL) -> bool:
        """Whether a redirect may lead there."""

    def spend_quota(self) -> None:
        """Called before a page's first call to an API with a small quota. It may raise `QuotaSpared`."""


class QuotaSpared(OutriderError):
    """A walk leaves a page unread. Reading it another way would put a poorer copy in the cache."""


@dataclasses.dataclass
class ReadContext:
    """One page to be read. `deadline` is in the loop's time."""

    url: URL
    shape: Shape
    deadline: float
    fresh: bool = False
    # A fragment by which the page's scripts choose what to show.
    route: str = ""
    # Made of the last copy, in case the same bytes come again.
    known: Sequence[Document] = ()
    # Its place in a batch.
    turn: Turn | None = None
    # Only for an address that a walk found.
    walk: WalkRules | None = None
    # Tells the caller that the site has answered, and that what follows is a wait of ours.
    on_own_wait: Callable[[], object] | None = None
    # The least of a web page that must be converted.
    extent: Extent = Extent.ALL
    # What was being waited for, should the deadline come.
    stage: str = "no reply came"

    @contextmanager
    def waiting_on_us(self, clock: Clock, stage: str) -> Iterator[None]:
        """For a wait that is ours, such as for memory or a conversion. The reader is not late meanwhile."""
        self.stage = stage
        if self.on_own_wait:
            self.on_own_wait()
        with clock.paused(), self.turn.clock.paused() if self.turn else nullcontext():
            yield

    def made_progress(self, stage: str) -> None:
        """A batch then waits for the page afresh."""
        self.stage = stage
        if self.turn:
            self.turn.clock.restart()


class ReadResult(NamedTuple):
    download: Download
    document: Document
    finding: Finding
    # As `freshness.fresh_for`, over every hop.
    fresh_s: float
    # The next reader is asked too, and this is the result only if none does better.
    is_last_resort: bool = False


class Reader(Protocol):
    """One way to read a page. Subclass it for the defaults."""

    name: str
    # Someone other than the site's owner learns the address, so it is sent only public ones.
    is_third_party: bool = False
    # It is asked even for a page that the site says is gone.
    has_old_copies: bool = False

    def backend(self) -> Backend:
        """Its rests and its estimate, for one race."""

    def refusal(self, context: ReadContext) -> str | None:
        """Why it does not take this page."""
        return None

    async def read(self, context: ReadContext, clock: Clock, key: str | None) -> ReadResult:
        """Raises `Failure` for the reader's own trouble, and `OutriderError` for the page's."""

    def caveat(self, context: ReadContext, cause: str) -> str | None:
        """A note for the page that a later reader brought, after this one had failed."""
        return None

    def index_of(self, url: URL) -> str | None:
        """An address that it reads as a list of the pages of `url`'s site, one address to a line."""
        return None
