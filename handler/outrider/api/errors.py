"""Errors that exist only over HTTP."""

from __future__ import annotations

from outrider.api.messages import HttpResponse, json_response
from outrider.model.errors import OutriderError, Overloaded


class Unauthorized(OutriderError):
    code = "unauthorized"
    status = 401


class Forbidden(OutriderError):
    code = "forbidden"
    status = 403


class NotFound(OutriderError):
    code = "not_found"
    status = 404


class MethodNotAllowed(OutriderError):
    code = "method_not_allowed"
    status = 405

    def __init__(self, allowed: tuple[str, ...]) -> None:
        super().__init__(f"this path takes {' or '.join(allowed)}")
        self.allowed = allowed


class TooSlow(OutriderError):
    code = "request_timeout"
    status = 408


class Internal(OutriderError):
    code = "internal_error"


def response_for(error: OutriderError, body: object) -> HttpResponse:
    response = json_response(body, error.status)
    if isinstance(error, Unauthorized):
        # Not Basic: a browser would remember that password, and send it along for any other site.
        response.headers["www-authenticate"] = "Bearer"
    elif isinstance(error, MethodNotAllowed):
        response.headers["allow"] = ", ".join(error.allowed)
    elif isinstance(error, Overloaded):
        response.headers["retry-after"] = "1"
    return response
