"""The command loads only what the work at hand needs."""

import os
import subprocess
import sys

import click
import pytest

from outrider.cli import main
from tests.support.pages import page
from tests.support.web import answers

SCRIPT = """
import sys
from outrider.cli import main
for line in sys.argv[1:]:
    assert not main(line.split(), standalone_mode=False)
print(*sys.modules, file=sys.stderr)
"""


def loaded(*lines, **variables):
    command = [sys.executable, "-c", SCRIPT, *lines]
    done = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return set(done.stderr.split())


def helps(command, path=""):
    yield f"{path} --help"
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from helps(command.get_command(context, name), f"{path} {name}")


def test_no_help_loads_the_network_or_the_loop():
    lines = list(helps(main))
    assert " rustxng install --help" in lines
    assert not loaded("--version", *lines) & {"aiohttp", "asyncio", "rich", "outrider.settings"}


@pytest.mark.parametrize("line", ["search --json heron", "fetch --json {site}", "status --json"])
def test_json_is_printed_without_rich(serve, line):
    engine, site = serve(answers("https://example.org/heron")), serve(page("<p>The grey heron waits."))
    variables = {"OUTRIDER_PLAN": "searxng", "SEARXNG_URL": engine.url, "OUTRIDER_FETCH__ALLOW": "127.0.0.1"}
    modules = loaded(line.format(site=site.url), **variables)
    assert "aiohttp" in modules
    assert "rich" not in modules
