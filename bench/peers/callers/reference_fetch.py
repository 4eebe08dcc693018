"""The reference fetch server, with a time-out other than its 30 s: `python reference_fetch.py SECONDS`."""

import asyncio
import sys

import httpx
from mcp_server_fetch.server import serve

get = httpx.AsyncClient.get
httpx.AsyncClient.get = lambda *given, **named: get(*given, **named | {"timeout": float(sys.argv[1])})
asyncio.run(serve(ignore_robots_txt=True, allow_private_ips=True))
