from __future__ import annotations

import logging
import sys

import click

from outrider.cli.common import config_file, config_option, open_client, reporting_errors, run
from outrider.cli.log import dropping_stderr
from outrider.cli.tuning import tune_process
from outrider.settings.sources import config_path


@click.command("serve", short_help="Serve the HTTP API, MCP and the console.")
@click.option("--host", default="127.0.0.1", show_default=True, help="Any but loopback needs a token.")
@click.option("--port", type=click.IntRange(0, 65_535), default=8765, show_default=True, help="0 picks one.")
@click.option(
    "--log-level",
    type=click.Choice(["debug", "info", "warning"], case_sensitive=False),
    default="info",
    show_default=True,
    help="info logs a line for each request, and debug adds the queries.",
)
@config_option
def command(host: str, port: int, log_level: str, config: str | None) -> None:
    """Serve the HTTP API, other services' dialects, MCP and, on loopback, the console."""
    with reporting_errors(), dropping_stderr():
        logging.basicConfig(format="%(message)s")
        logging.getLogger("outrider").setLevel(log_level.upper())
        tune_process()
        run(_serve(host, port, config))


async def _serve(host: str, port: int, config: str | None) -> None:
    from outrider.server import serve

    async with open_client(config) as client:
        await serve(client, host, port, config_path(config_file(config)), _announce)


def _announce(url: str) -> None:
    sys.stderr.write(f"Outrider is listening on {url}\n")
