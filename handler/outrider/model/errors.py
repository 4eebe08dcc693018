"""Every error that Outrider raises. `code` is the name that it has in JSON, `status` over HTTP."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, ClassVar

from outrider.model.attempt import Attempt


class OutriderError(Exception):
    """The base of every error here. `attempts` says who was asked, where anyone was."""

    code: ClassVar[str] = "error"
    status: ClassVar[int] = 500

    def __init__(self, message: str, attempts: Iterable[Attempt] = ()) -> None:
        super().__init__(message)
        self.message = message
        self.attempts = list(attempts)

    def to_dict(self) -> dict[str, Any]:
        error: dict[str, Any] = {"code": self.code, "message": self.message}
        if self.attempts:
            error["attempts"] = [attempt.to_dict() for attempt in self.attempts]
        return {"error": error}


class InvalidSettings(OutriderError):
    """A setting, or the file that holds it, is wrong."""

    code = "invalid_settings"


class InvalidRequest(OutriderError):
    """A field is wrong or unknown."""

    code = "invalid_request"
    status = 400


class AllEnginesFailed(OutriderError):
    """No engine gave an answer, nor said that there is nothing."""

    code = "all_engines_failed"
    status = 502


class DeadlineExceeded(OutriderError):
    """The deadline came first."""

    code = "deadline_exceeded"
    status = 504


class BlockedUrl(OutriderError):
    """A fetch led to an address that is not public."""

    code = "blocked_url"
    status = 403


class UnsupportedContent(OutriderError):
    """The page is of a kind that cannot be read as text."""

    code = "unsupported_content"
    status = 415


class TooLarge(OutriderError):
    """The page cannot be read within the limits."""

    code = "too_large"
    status = 413


class TooManyRedirects(OutriderError):
    """The page redirected more often than `fetch.max_redirects` allows."""

    code = "too_many_redirects"
    status = 502


class Unreachable(OutriderError):
    """The page's server cannot be reached."""

    code = "unreachable"
    status = 502


class UnreadablePage(OutriderError):
    """The site sent a bot wall, a sign-in or consent form, or an empty shell, and no reader did better."""

    code = "unreadable_page"
    status = 502
    # If it is a shell: its address, after redirects.
    shell_url: str | None = None


class PageChanged(OutriderError):
    """The text that `offset` stood at is no longer in the page."""

    code = "page_changed"
    status = 409


class Overloaded(OutriderError):
    """Too much work is waiting already. Try again in a moment."""

    code = "overloaded"
    status = 503
