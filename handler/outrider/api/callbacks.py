"""Runs a request apart from its caller, and POSTs the reply to the caller's `callback_url`."""

from __future__ import annotations

import asyncio
import contextlib
import hashlib
import os
import time
from dataclasses import dataclass
from typing import TYPE_CHECKING

import orjson
from yarl import URL

from outrider.api.messages import Callback, HttpRequest, HttpResponse, json_response
from outrider.api.signatures import sign
from outrider.fetch.transport import PageTransport
from outrider.model.errors import BlockedUrl, OutriderError, Overloaded
from outrider.support.cache import Cache
from outrider.support.tasks import cancel

if TYPE_CHECKING:
    from outrider.api.visit import Visit
    from outrider.client import Client

TRY_S: float = 10
# Between tries. A function's caller is waiting, and its time is billed.
PAUSES_S: tuple[float, ...] = (1, 5, 25)
FUNCTION_PAUSES_S: tuple[float, ...] = (0.25, 1)
_CHECK_S = 1
_REMEMBER_S = 86_400
_MOST_REMEMBERED = 10_000
_UNDELIVERED = 502
# While this much waits to be delivered, or half of it for one receiver, no more callbacks are taken.
MAX_WAITING_BYTES = 64_000_000


@dataclass
class _Pending:
    # Its host and port.
    receiver: str
    visit: Visit
    # Of the request and the reply. Until there is a reply, an estimate counts, which bounds a burst.
    size: int


class Callbacks:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._pending: dict[asyncio.Task[HttpResponse | None], _Pending] = {}
        self._taken: Cache[bool] = Cache(_REMEMBER_S, _MOST_REMEMBERED)
        self._stopping = asyncio.Event()

    async def accept(self, callback: Callback, request: HttpRequest, visit: Visit) -> HttpResponse:
        """A server answers at once. A function delivers first, as nothing may run after its reply."""
        transport = PageTransport(self._client.settings.fetch)
        await _check(transport, callback.url)
        # The same at every instance, so that a receiver can tell a repeat too.
        origin = request.headers.get("webhook-id", "").encode(errors="replace") or os.urandom(16)
        webhook_id = "msg_" + hashlib.sha256(origin).hexdigest()[:32]
        receipt = {"accepted": True, "webhook_id": webhook_id, **request.echo}
        if self._taken.get(webhook_id, time.monotonic()):
            request.notes["duplicate"] = True
            return json_response(receipt | {"duplicate": True}, 202)
        self._check_room(callback.url, callback.places)
        visit.reserve(callback.places)
        if "webhook-id" in request.headers:
            self._taken.put(webhook_id, True, 1, time.monotonic())
        size = len(request.body) + callback.reply_bytes
        pending = _Pending(callback.url.raw_authority, visit.hand_over("callback"), size)
        task = asyncio.create_task(self._run(callback, webhook_id, transport, pending))
        request.afterwards, self._pending[task] = task, pending
        task.add_done_callback(self._pending.pop)
        if self._client.ephemeral and (response := await asyncio.shield(task)):
            return response
        return json_response(receipt, 202)

    async def drain(self) -> None:
        """Lets each finish its work and have a last try, with no pause before it."""
        self._stopping.set()
        if self._pending:
            await asyncio.wait(self._pending, timeout=self._client.settings.deadline_ms / 1000 + TRY_S)
            await cancel(self._pending)

    def _check_room(self, url: URL, places: int) -> None:
        """So that a slow receiver stops neither other receivers nor other callers."""
        most, everyones = self._client.settings.max_in_flight, list(self._pending.values())
        its_own = [each for each in everyones if each.receiver == url.raw_authority]
        bounds = (its_own, most // 2, MAX_WAITING_BYTES // 2), (everyones, most * 3 // 4, MAX_WAITING_BYTES)
        for waiting, most_places, most_bytes in bounds:
            held, size = sum(each.visit.places for each in waiting), sum(each.size for each in waiting)
            if held and (held + places > most_places or size > most_bytes):
                raise Overloaded("too many callbacks are waiting to be delivered; try again in a moment")

    async def _run(
        self, callback: Callback, webhook_id: str, transport: PageTransport, pending: _Pending
    ) -> HttpResponse | None:
        """Returns what a function's caller gets."""
        visit, delivered = pending.visit, False
        try:
            status, body = await _reply_of(callback, visit)
            visit.reserve(1)
            pending.size += len(body) - callback.reply_bytes
            within_s = callback.delivery_ms / 1000 if self._client.ephemeral else None
            with contextlib.suppress(TimeoutError):
                async with contextlib.aclosing(transport), asyncio.timeout(within_s):
                    delivered = await self._deliver(callback.url, webhook_id, body, transport, visit)
            if not self._client.ephemeral:
                return None
            return json_response(orjson.loads(body) | {"delivered": delivered}, status)
        finally:
            if not delivered and "webhook-id" in visit.request.headers:
                # So that the sender's own retry is taken.
                self._taken.put(webhook_id, False, 1, time.monotonic())
            visit.end(200 if delivered else _UNDELIVERED)

    async def _deliver(
        self, url: URL, webhook_id: str, body: bytes, transport: PageTransport, visit: Visit
    ) -> bool:
        tries: list[int | str] = []
        visit.request.notes["tries"] = tries
        for pause_s in (*(FUNCTION_PAUSES_S if self._client.ephemeral else PAUSES_S), None):
            is_last = pause_s is None or self._stopping.is_set()
            tries.append(outcome := await self._post(url, webhook_id, body, transport))
            if is_last or not _may_pass(outcome):
                break
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), pause_s)
        return isinstance(outcome, int) and 200 <= outcome < 300

    async def _post(self, url: URL, webhook_id: str, body: bytes, transport: PageTransport) -> int | str:
        """The receiver's status, or a word for why there is none."""
        timestamp = str(int(time.time()))
        headers = {
            "content-type": "application/json",
            "webhook-id": webhook_id,
            "webhook-timestamp": timestamp,
        }
        if secret := self._client.settings.webhook_secret:
            headers["webhook-signature"] = sign(webhook_id, timestamp, body, secret)
        try:
            async with asyncio.timeout(TRY_S):
                return await transport.post(url, body, headers)
        except TimeoutError:
            return "timeout"
        except OutriderError as error:
            return error.code


async def _check(transport: PageTransport, url: URL) -> None:
    """Refuses before any engine is paid. Whatever this cannot settle, the guard settles at each try."""
    try:
        async with asyncio.timeout(_CHECK_S):
            await transport.check(url)
    except BlockedUrl as error:
        raise BlockedUrl(f"callback_url: {error.message}") from None
    except (TimeoutError, OutriderError):
        pass


async def _reply_of(callback: Callback, visit: Visit) -> tuple[int, bytes]:
    """Its status and its JSON. Only these bytes are kept while the receiver is waited for."""
    try:
        return 200, orjson.dumps(await callback.work())
    except Exception as fault:
        error = visit.explain(fault)
        return error.status, orjson.dumps(error.to_dict() | visit.request.echo)


def _may_pass(outcome: int | str) -> bool:
    """Whether it is a failure that another try may not meet."""
    return outcome != BlockedUrl.code if isinstance(outcome, str) else outcome in (408, 429) or outcome >= 500
