"""Small sites for the walk, each a table of paths."""

import asyncio
import zlib

from aiohttp import web

from outrider import Client, Settings

_TYPES = {"txt": "text/plain", "md": "text/markdown", "xml": "application/xml", "json": "application/json"}


def client(**settings):
    fetch = {"allow": ["127.0.0.1/32"], **settings.pop("fetch", {})}
    return Client(Settings.from_dict({"plan": "searxng", "fetch": fetch, **settings}))


class Site:
    """A handler for a table of paths. Each has a body, a status, or a handler of its own.

    `{root}` in a text stands for the site's own address.
    """

    def __init__(self, table, delay=0.0):
        self.table, self._delay = table, delay
        self.busy = self.most_busy = 0

    async def __call__(self, request):
        self.busy += 1
        self.most_busy = max(self.most_busy, self.busy)
        try:
            await asyncio.sleep(self._delay)
        finally:
            self.busy -= 1
        found = self.table.get(request.path_qs, self.table.get("*", 404))
        if callable(found):
            return await found(request)
        if isinstance(found, int):
            return web.Response(status=found, text="<p>There is no such page here.", content_type="text/html")
        if isinstance(found, bytes):
            return web.Response(body=found)
        kind = _TYPES.get(request.path.rpartition(".")[2], "text/html")
        return web.Response(text=found.replace("{root}", str(request.url.origin())), content_type=kind)


def page(title, text="", links=None, head=""):
    """`links` maps each address to its text."""
    items = "".join(f'<li><a href="{href}">{label}</a>' for href, label in (links or {}).items())
    body = (
        f"<main><h1>{title}</h1><p>{text or 'This page has little to say.'}</main><nav><ul>{items}</ul></nav>"
    )
    return f"<!doctype html><title>{title}</title>{head}{body}"


def moved(location):
    async def handler(request):
        return web.Response(status=302, headers={"Location": location})

    return handler


async def shell(request):
    return web.Response(
        text='<!doctype html><div id="app"></div><script src="/a.js"></script>', content_type="text/html"
    )


def sitemap(paths, kind="urlset"):
    item = "url" if kind == "urlset" else "sitemap"
    rows = "".join(f"<{item}><loc>{'' if '//' in path else '{root}'}{path}</loc></{item}>" for path in paths)
    return f'<?xml version="1.0"?><{kind} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{rows}</{kind}>'


def inventory(*lines):
    header = "# Sphinx inventory version 2\n# Project: Otters\n# Version: 1\n# The rest is compressed.\n"
    return header.encode() + zlib.compress("".join(f"{line}\n" for line in lines).encode())


def paths_of(links, server):
    return [link.url.removeprefix(server.url) for link in links]


def asked(server):
    return [seen.path for seen in server.seen]
