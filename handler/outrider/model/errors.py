"""Every error that Outrider raises. `code` is the name that it has in JSON, `status` over HTTP."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, ClassVar

from outrider.model.attempt import Attempt


class OutriderError(Exception):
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
    code = "invalid_settings"


class InvalidRequest(OutriderError):
    code = "invalid_request"
    status = 400


class AllEnginesFailed(OutriderError):
    code = "all_engines_failed"
    status = 502


class DeadlineExceeded(OutriderError):
    code = "deadline_exceeded"
    status = 504


class BlockedUrl(OutriderError):
    code = "blocked_url"
    status = 403


class UnsupportedContent(OutriderError):
    code = "unsupported_content"
    status = 415


class TooLarge(OutriderError):
    code = "too_large"
    status = 413


class TooManyRedirects(OutriderError):
    code = "too_many_redirects"
    status = 502


class Unreachable(OutriderError):
    code = "unreachable"
    status = 502
