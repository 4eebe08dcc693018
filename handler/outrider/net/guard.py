"""Which addresses a fetch may connect to."""

from __future__ import annotations

import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from aiohttp import AddrInfoType

Network = IPv4Network | IPv6Network

_GLOBAL_UNICAST = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")
# `is_global` passes these on some versions of Python. The last is Azure's host agent.
_NOT_PUBLIC = tuple(
    map(ip_network, ("192.0.0.0/24", "192.88.99.0/24", "224.0.0.0/4", "3fff::/20", "168.63.129.16/32"))
)
# Above the system ports: those of other protocols that a request could be mistaken for.
_BAD_PORTS = frozenset(
    {1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, *range(6665, 6670), 6679, 6697, 10080}
)
_WEB_SYSTEM_PORTS = frozenset({*range(80, 87), *range(88, 95), *range(443, 450), 591, 800, 808, 880, 888})


class Refused(OSError):
    """Its text is fixed, because aiohttp merges differing failures of one host into a plain OSError."""

    def __init__(self, reason: str) -> None:
        super().__init__("refused by the address guard")
        self.reason = reason


@dataclass(frozen=True)
class Guard:
    allow: tuple[Network, ...]

    def check(self, host: str, port: int) -> None:
        """`host` is an IP address."""
        address = _destination(ip_address(host))
        if any(address in network for network in self.allow):
            return
        if not is_public(address):
            raise Refused(f"{address} is not a public address")
        if port in _BAD_PORTS or (port < 1024 and port not in _WEB_SYSTEM_PORTS):
            raise Refused(f"port {port} of {address} is not one for web pages")

    def open_socket(self, target: AddrInfoType) -> socket.socket:
        """aiohttp connects this socket to this very address, so no second look-up can change it."""
        family, kind, protocol, _, address = target
        self.check(address[0], address[1])
        return socket.socket(family, kind, protocol)


def _destination(address: IPv4Address | IPv6Address) -> IPv4Address | IPv6Address:
    """The IPv4 address that an IPv6 one stands for, if any."""
    if isinstance(address, IPv4Address):
        return address
    if address in _NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour or address


def is_public(address: IPv4Address | IPv6Address) -> bool:
    address = _destination(address)
    return (
        address.is_global
        and (address.version == 4 or address in _GLOBAL_UNICAST)
        and not any(address in network for network in _NOT_PUBLIC)
    )
