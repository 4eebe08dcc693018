"""Carries out the requests that a `Site` describes, under the guard, the caps and the site's own limits."""

from __future__ import annotations

import asyncio
import logging
import math
from contextlib import AsyncExitStack
from typing import TYPE_CHECKING

from multidict import CIMultiDict
from yarl import URL

from outrider.fetch.download import Download
from outrider.fetch.freshness import NO_STORE, fresh_for
from outrider.fetch.readers.base import QuotaSpared, ReadContext, Reader, ReadResult
from outrider.fetch.readers.sites import Content, Reply, Request, Site, Steps
from outrider.fetch.transport import Trail
from outrider.model.attempt import Failure
from outrider.model.errors import OutriderError, Unreachable
from outrider.model.urls import redirected
from outrider.net.secrets import Secrets
from outrider.schedule.allowance import Allowance
from outrider.schedule.backend import Backend
from outrider.support.tasks import in_thread

if TYPE_CHECKING:
    from aiohttp import ClientResponse

    from outrider.backends.registry import Backends
    from outrider.fetch.readers.receiver import Receiver
    from outrider.schedule.clock import Clock

log = logging.getLogger("outrider")

_MOST_REQUESTS = 40
_MOST_BYTES_ON_THE_LOOP = 200_000
# Stack Exchange counts the same call twice in a minute as abuse, and GitHub's replies have max-age=60.
_API_FRESH_S = 60
# Of the time that is left, how much may go on waiting for a pause to end.
_WAITING_SHARE = 1 / 3


class SiteReader(Reader):
    def __init__(
        self, name: str, site: Site, token: str | None, receiver: Receiver, backends: Backends
    ) -> None:
        self.name, self._site, self._token = name, site, token
        self._receiver, self._backends = receiver, backends
        self._api = URL(site.api).origin() if site.api else None
        self._pace = Allowance(per_second=(site.per_second_with_token if token else None) or site.per_second)
        self._secrets = Secrets([token or ""])

    def backend(self) -> Backend:
        """A new one for each race. One site has several limits, and each rests by itself."""
        return Backend(self.name, can_be_late=False)

    def refusal(self, context: ReadContext) -> str | None:
        if context.shape.format == "html":
            return "it cannot give the site's own HTML"
        try:
            return None if self._site.takes(context.url) else "it does not read such addresses"
        except Exception:
            log.exception("the site reader %s could not judge an address", self.name)
            return "it could not judge the address"

    def index_of(self, url: URL) -> str | None:
        return self._site.index_of(url)

    def caveat(self, context: ReadContext, cause: str) -> str | None:
        lacking = self._site.lacks(context.url)
        return (
            f"The {self.name} reader failed ({cause}), so this is the page itself, which may lack {lacking}."
        )

    async def read(self, context: ReadContext, clock: Clock, key: str | None) -> ReadResult:
        """Whatever goes wrong is a `Failure`, so that the page is read instead."""
        try:
            return await self._read(context, clock)
        except QuotaSpared:
            raise
        except (Failure, OutriderError) as error:
            failure = _as_failure(error)
            raise Failure(
                failure.outcome, self._secrets.out_of_message(failure.detail), blameless=True
            ) from None
        except Exception as error:
            log.debug("%s: %s", self.name, self._secrets.out_of_message(repr(error)))
            cause = f"the reply is in an unrecognised shape: {type(error).__name__}"
            raise Failure("error", cause, blameless=True) from None

    async def _read(self, context: ReadContext, clock: Clock) -> ReadResult:
        steps = self._site.read(context.url.with_fragment(context.route or None))
        step, fresh_s, calls_api = _next(steps, None), math.inf, False
        requests = size = 0
        # The latest body counts against the memory budget until it has been parsed or converted.
        async with AsyncExitStack() as latest:
            while not isinstance(step, Content):
                if (requests := requests + 1) > _MOST_REQUESTS:
                    raise Failure("error", f"no answer after {_MOST_REQUESTS} requests")
                if not calls_api and self._is_api(URL(step.url)):
                    calls_api = True
                    if context.walk and self._site.has_quota and not self._token:
                        context.walk.spend_quota()
                await latest.aclose()
                try:
                    reply = await self._exchange(step, context, clock, latest)
                except (Failure, OutriderError) as error:
                    step = _next(steps, _as_failure(error))
                    continue
                fresh_s = min(fresh_s, fresh_for(reply.status, CIMultiDict(reply.headers)))
                size += len(reply.body)
                is_large = size > _MOST_BYTES_ON_THE_LOOP
                step = await in_thread(_next, steps, reply) if is_large else _next(steps, reply)
            result = await self._converted(step, context, clock)
        return result._replace(fresh_s=_API_FRESH_S if calls_api and fresh_s != NO_STORE else fresh_s)

    async def _exchange(
        self, request: Request, context: ReadContext, clock: Clock, held: AsyncExitStack
    ) -> Reply:
        params = {name: value for name, value in (request.params or {}).items() if value is not None}
        url, now = URL(request.url, encoded=True).extend_query(params), asyncio.get_running_loop().time
        # The API's limit comes first, and then any that the request names.
        quota = self._backends.site_allowance(self.name) if self._is_api(url) else None
        own = self._backends.site_allowance(self.name, request.limit) if request.limit else None
        limits = [each for each in (quota, own) if each]
        await self._wait_for([*limits, self._pace] if quota else limits, context.deadline)
        # A rest may have begun during the wait for the pace.
        await self._wait_for(limits, context.deadline)
        await clock.clear_to_send()
        sent, context.stage = now(), "no reply came"
        token = self._token if quota else None
        response = await self._send(url, request.accept, token)
        download = await held.enter_async_context(self._receiver.receive(response, context, clock))
        if download.ending == "broken":
            raise Unreachable("the reply was cut off")
        body = download.body.replace(token.encode(), b"redacted") if token else download.body
        # The address that answered may hold the token.
        address = str(url) if token else download.url
        reply = Reply(address, download.status, download.headers, body, download.ending == "whole")
        if not limits or not (failure := self._site.rest_after(reply)):
            for each in limits:
                each.accepted(None, sent, now())
            return reply
        # A pause that comes with an answer is for that kind of call alone.
        is_pause = reply.status == 200 and failure.outcome == "rate_limited"
        (own if own and is_pause else limits[0]).refused(None, failure, now())
        if self._backends.memory:
            await self._backends.memory.save(context.deadline)
        if reply.status != 200:
            raise failure
        return reply

    async def _wait_for(self, limits: list[Allowance], deadline: float) -> None:
        """Sits out a short rest or the site's pace. For a long one it raises `Failure`."""
        if limits and self._backends.memory:
            await self._backends.memory.recall(deadline, wait=True)
        for limit in limits:
            now = asyncio.get_running_loop().time()
            if max(limit.rest.until, limit.next_slot) > now + _WAITING_SHARE * (deadline - now):
                raise Failure("skipped", limit.why_not_now(now) or "no time is left")
            if (wait := max(limit.rest.until - now, limit.take_slot(now))) > 0:
                await asyncio.sleep(wait)

    async def _send(self, url: URL, accept: str, token: str | None) -> ClientResponse:
        transport, headers, trail = self._receiver.transport, {"Accept": accept}, Trail()
        if not token:
            return await transport.follow(url, headers, trail)
        if not (parameter := self._site.token_parameter):
            headers["Authorization"] = f"Bearer {token}"
        while True:
            response = await transport.send(
                url.update_query({parameter: token}) if parameter else url, headers
            )
            if response.status // 100 != 3 or "Location" not in response.headers:
                return response
            response.release()
            transport.hop(trail, response)
            try:
                url = redirected(url, response.headers["Location"])
            except ValueError:
                raise Failure("error", "the API redirects to an address that is not valid") from None
            if not self._is_api(url):
                raise Failure("error", "the API redirects to another host, where the token must not go")

    async def _converted(self, content: Content, context: ReadContext, clock: Clock) -> ReadResult:
        url, body, content_type = content.url or str(context.url), content.body, content.content_type
        if isinstance(body, str):
            download = Download.of_text(url, content.status, content_type, body)
        else:
            download = Download(url, content.status, CIMultiDict({"Content-Type": content_type}), body)
        download = download.with_facts(
            title=content.title, author=content.author, published=content.published
        )
        download = download._replace(
            ending="whole" if content.whole else "cut",
            # A third party's copy is the page as the site sent it.
            sender="site" if self.is_third_party else "api",
            note=content.note,
        )
        result = await self._receiver.convert(download, context, clock)
        return result._replace(is_last_resort=content.is_last_resort)

    def _is_api(self, url: URL) -> bool:
        return url.origin() == self._api


class ArchiveReader(SiteReader):
    is_third_party = has_old_copies = True

    def refusal(self, context: ReadContext) -> str | None:
        return None

    def caveat(self, context: ReadContext, cause: str) -> str | None:
        return None


def _next(steps: Steps[Content], outcome: Reply | Failure | None) -> Request | Content:
    try:
        if outcome is None:
            return next(steps)
        return steps.throw(outcome) if isinstance(outcome, Failure) else steps.send(outcome)
    except StopIteration as end:
        content: Content = end.value
        return content


def _as_failure(error: Failure | OutriderError) -> Failure:
    if isinstance(error, Failure):
        return error
    return Failure("unreachable" if isinstance(error, Unreachable) else "error", error.message)
