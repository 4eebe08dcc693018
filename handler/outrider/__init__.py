"""Web search and page fetch for AI agents and async services."""

from outrider.blocking import fetch_sync, search_sync
from outrider.client import Client
from outrider.model.attempt import Attempt
from outrider.model.errors import (
    AllEnginesFailed,
    BlockedUrl,
    DeadlineExceeded,
    InvalidRequest,
    InvalidSettings,
    OutriderError,
    TooLarge,
    TooManyRedirects,
    Unreachable,
    UnsupportedContent,
)
from outrider.model.page import Page
from outrider.model.search_reply import Hit, SearchReply
from outrider.settings import Settings
from outrider.version import __version__

__all__ = [
    "AllEnginesFailed",
    "Attempt",
    "BlockedUrl",
    "Client",
    "DeadlineExceeded",
    "Hit",
    "InvalidRequest",
    "InvalidSettings",
    "OutriderError",
    "Page",
    "SearchReply",
    "Settings",
    "TooLarge",
    "TooManyRedirects",
    "Unreachable",
    "UnsupportedContent",
    "__version__",
    "fetch_sync",
    "search_sync",
]
