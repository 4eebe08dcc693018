"""Name resolution that a deadline can walk away from, though `getaddrinfo` cannot be cancelled."""

from __future__ import annotations

import socket

from aiohttp.abc import AbstractResolver, ResolveResult

from outrider.support.tasks import in_thread


class Resolver(AbstractResolver):
    async def resolve(
        self, host: str, port: int = 0, family: socket.AddressFamily = socket.AF_UNSPEC
    ) -> list[ResolveResult]:
        try:
            found = await in_thread(socket.getaddrinfo, host, port, family, socket.SOCK_STREAM)
        except ValueError:
            raise socket.gaierror(socket.EAI_NONAME, "not a valid host name") from None
        flags = socket.AI_NUMERICHOST | socket.AI_NUMERICSERV
        return [
            ResolveResult(hostname=host, host=str(at[0]), port=port, family=kind, proto=proto, flags=flags)
            for kind, _, proto, _, at in found
        ]

    async def close(self) -> None:
        pass
