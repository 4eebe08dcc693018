from __future__ import annotations

import sys
from typing import TYPE_CHECKING

import click

from outrider.cli.common import config_option, open_client, reporting_errors, run

if TYPE_CHECKING:
    from outrider.client import Client


@click.command("mcp", short_help="Serve MCP over standard input and output.")
@config_option
def command(config: str | None) -> None:
    """Serve search and fetch to an MCP client, over standard input and output."""
    from outrider.api.dialects.mcp import stdio

    if sys.stdin.isatty():
        click.echo("Waiting for MCP messages. An MCP client should start this; Ctrl-C stops it.", err=True)
    source, sink = stdio.claim_streams()
    with reporting_errors():
        run(_serve(open_client(config), source, sink))


async def _serve(client: Client, source: int, sink: int) -> None:
    from outrider.api.dialects.mcp import stdio

    async with client:
        await stdio.serve(client, source, sink)
