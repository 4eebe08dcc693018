from __future__ import annotations

import contextlib
import logging
import os
import signal
import sys
import threading

import click

from outrider.cli.common import config_file, config_option, open_client, reporting_errors, run
from outrider.cli.log import dropping_stderr
from outrider.cli.tuning import tune_process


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
@click.option(
    "--until-stdin-closes",
    is_flag=True,
    help="Stop, as on SIGTERM, when standard input ends. For a parent that must leave no orphan.",
)
@config_option
def command(host: str, port: int, log_level: str, until_stdin_closes: bool, config: str | None) -> None:
    """Serve the HTTP API, other services' dialects, MCP and, on loopback, the console."""
    with reporting_errors(), dropping_stderr():
        logging.basicConfig(format="%(message)s")
        logging.getLogger("outrider").setLevel(log_level.upper())
        tune_process()
        if until_stdin_closes:
            threading.Thread(target=_stop_at_end_of_input, name="outrider-stdin", daemon=True).start()
        run(_serve(host, port, config))


async def _serve(host: str, port: int, config: str | None) -> None:
    from outrider.server import serve
    from outrider.settings.sources import config_path

    async with open_client(config) as client:
        await serve(client, host, port, config_path(config_file(config)), _announce)


def _stop_at_end_of_input() -> None:
    # Not through sys.stdin, whose lock would still be held when the process exits.
    with contextlib.suppress(OSError):
        while os.read(0, 4096):
            pass
    os.kill(os.getpid(), signal.SIGTERM)


def _announce(url: str) -> None:
    sys.stderr.write(f"Outrider is listening on {url}\n")
