"""What the MCP tools still import. It goes once they run on `Operations`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import orjson

from outrider.api.fitting import cut_pages, cut_searches, fitted
from outrider.api.operations import Asked, Caller, Operations
from outrider.model.fetch_request import FetchRequest

if TYPE_CHECKING:
    from outrider.model.page import Page
    from outrider.model.search_reply import SearchReply


def in_time(asked: Asked, caller: Caller) -> Asked:
    return Operations(None, caller)._in_time(asked)  # type: ignore[arg-type]


def fit_page(page: Page, offset: int, caller: Caller, render: Callable[[], bytes]) -> None:
    pages = [(FetchRequest(url="", offset=offset), page)]
    fitted(
        lambda: orjson.Fragment(render()), lambda share: cut_pages(pages, share), caller.max_reply_bytes or 0
    )


def fit_searches(replies: Sequence[SearchReply], caller: Caller, render: Callable[[], bytes]) -> None:
    fitted(
        lambda: orjson.Fragment(render()),
        lambda share: cut_searches(replies, share),
        caller.max_reply_bytes or 0,
    )
