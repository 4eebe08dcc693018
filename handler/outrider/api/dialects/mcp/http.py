"""`POST /mcp`: one message in, one JSON reply out, and no session."""

from __future__ import annotations

from typing import TYPE_CHECKING

from outrider.api.dialects.mcp import protocol
from outrider.api.dialects.mcp.tools import Tools
from outrider.api.errors import MethodNotAllowed
from outrider.api.messages import HttpRequest, HttpResponse, json_response

if TYPE_CHECKING:
    from outrider.client import Client


async def respond(request: HttpRequest, client: Client) -> HttpResponse:
    if request.method != "POST":
        # This is also how a client learns that there is no event stream to open or session to end.
        raise MethodNotAllowed(("POST",))
    try:
        message = protocol.parse(request.body)
        if message is None or message.id is None:
            return HttpResponse(202, {})
        return json_response(await protocol.answer(message, Tools(client, request), request.headers))
    except protocol.RpcError as error:
        return json_response(error.reply(), error.status)
