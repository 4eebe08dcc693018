"""The handler of a cloud function, set up from the environment."""

from __future__ import annotations

from collections.abc import Callable

import orjson

from outrider.api.errors import response_for
from outrider.api.handler import Handler
from outrider.api.messages import HttpRequest, HttpResponse
from outrider.api.record import log, show_log
from outrider.client import Client
from outrider.model.errors import InvalidSettings, OutriderError


class Function:
    """Bad settings fail each call and are logged. A crash at import would be retried, with no cause shown."""

    def __init__(self, write_line: Callable[[str], object] = log.info) -> None:
        show_log()
        self._handler: Handler | None = None
        self._problem = ""
        try:
            self._handler = Handler(Client(ephemeral=True), write_line=write_line)
        except OutriderError as error:
            self._problem = error.message
            self._log_problem()

    async def __call__(self, request: HttpRequest) -> HttpResponse:
        if self._handler:
            return await self._handler(request)
        self._log_problem()
        # Without settings there is no token to check, so any HTTP caller may be a stranger.
        told = self._problem if request.trusted else "this server's settings are invalid; its log says why"
        error = InvalidSettings(told)
        return response_for(error, error.to_dict())

    async def aclose(self) -> None:
        if self._handler:
            await self._handler.client.aclose()

    def _log_problem(self) -> None:
        log.error(orjson.dumps({"error": InvalidSettings.code, "message": self._problem}).decode())
