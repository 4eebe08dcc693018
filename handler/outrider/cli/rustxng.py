from __future__ import annotations

import contextlib
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from outrider.cli.common import (
    config_option,
    console,
    json_option,
    load_settings,
    print_json,
    reporting_errors,
    run,
)
from outrider.model.errors import OutriderError, Unreachable
from outrider.support.text import printable

if TYPE_CHECKING:
    from outrider.runner import Runner, RunnerState
    from outrider.runner.board import Record
    from outrider.settings.schema import RunnerSettings

_STYLES = {"running": "green", "external": "green", "failed": "red", "stopped": ""}


@click.group("rustxng")
@config_option
def command(config: str | None) -> None:
    """Install, run, check or stop the local RustXNG."""


@command.command()
@click.option("--version", metavar="TAG", help="A release's tag, or latest. Default: the pinned release.")
@config_option
def install(version: str | None, config: str | None) -> None:
    """Download RustXNG, check its SHA-256, and print where it is."""
    with reporting_errors():
        settings = _settings(config)
        version = version or settings.version
        binary = run(_install(settings, version))
    tag = binary.parent.name
    _say(f"RustXNG {tag} is installed. It is a separate program, under the AGPL.")
    click.echo(binary)
    if not _is_chosen(binary, settings):
        cure = "unset runner.binary" if settings.binary else f'set runner.version = "{tag}"'
        _say(f"Your settings choose another RustXNG. To use this one, {cure}.")


@command.command("run")
@config_option
def run_command(config: str | None) -> None:
    """Run RustXNG in the foreground, until interrupted."""
    with reporting_errors():
        run(_run_until_signalled(_runner(config)))


@command.command()
@json_option
@config_option
def status(as_json: bool, config: str | None) -> None:
    """Show its version, engines, pid, binary and idle time. Starts nothing."""
    with reporting_errors(as_json=as_json):
        state = run(_runner(config).state())
    if as_json:
        print_json(state.to_dict())
    else:
        _print_state(state)
    if state.state == "failed":
        sys.exit(1)


@command.command()
@config_option
def stop(config: str | None) -> None:
    """Stop the RustXNG that Outrider started."""
    with reporting_errors():
        runner = _runner(config)
        if run(runner.stop()):
            _say("RustXNG is stopped.")
        elif run(runner.state()).state == "external":
            raise Unreachable(f"Outrider did not start the RustXNG at {runner.url}, so it is left running")
        else:
            _say("RustXNG is not running.")


async def wait_for(runner: Runner) -> None:
    """Shows progress until it is up. A failure is left for the search to report among its attempts."""
    with contextlib.suppress(OutriderError), contextlib.closing(_Progress()) as progress:
        await runner.start(progress.follow)


class _Progress:
    """A line for each step, and on a terminal a bar for the download."""

    def __init__(self) -> None:
        from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn, TransferSpeedColumn

        out = console(stderr=True)
        columns = TextColumn(""), BarColumn(), DownloadColumn(), TransferSpeedColumn()
        self._bar = Progress(*columns, console=out, transient=True, disable=not out.is_terminal)
        self._task = self._bar.add_task("", total=None)
        self._step = ""

    def follow(self, record: Record) -> None:
        if record.phase == "downloading":
            self.downloaded(record.received_bytes, record.total_bytes)
        elif record.pid and record.phase in ("starting", "restarting"):
            self._begin("Starting RustXNG...")

    def downloaded(self, received: int, total: int | None) -> None:
        if self._begin("Downloading RustXNG...") and not self._bar.disable:
            self._bar.start()
        self._bar.update(self._task, completed=received, total=total)

    def close(self) -> None:
        if self._bar.live.is_started:
            self._bar.stop()

    def _begin(self, step: str) -> bool:
        if is_new := step != self._step:
            self.close()
            _say(step)
            self._step = step
        return is_new


def _settings(config: str | None) -> RunnerSettings:
    group = click.get_current_context().parent
    return load_settings(config or (group.params["config"] if group else None)).runner


def _runner(config: str | None) -> Runner:
    from outrider.runner import Runner

    return Runner(_settings(config))


def _is_chosen(binary: Path, settings: RunnerSettings) -> bool:
    from outrider.runner.binaries import anchored, at_hand

    try:
        return at_hand(anchored(settings)) == binary
    except OutriderError:
        return False


async def _install(settings: RunnerSettings, version: str | None) -> Path:
    from outrider.runner import releases

    tag = version and releases.tag_of(version)
    with contextlib.closing(_Progress()) as progress:
        return await releases.install(settings.release_url, tag, progress.downloaded)


async def _run_until_signalled(runner: Runner) -> None:
    import asyncio

    from outrider.runner.detached import on_exit_signals

    loop = asyncio.get_running_loop()
    work = loop.create_task(_run(runner))
    with on_exit_signals(lambda: loop.call_soon_threadsafe(work.cancel)):
        await asyncio.wait([work])
    if not work.cancelled():
        work.result()


async def _run(runner: Runner) -> None:
    import asyncio

    from outrider.runner.attached import attached

    def echo(output: bytes) -> None:
        click.echo(printable(click.unstyle(output.decode(errors="replace"))), err=True, nl=False)

    with contextlib.closing(_Progress()) as progress:
        async with attached(runner, on_wait=progress.follow, on_output=echo) as supervisor:
            progress.close()
            if supervisor is None:
                raise Unreachable(
                    f"RustXNG is already running at {runner.url}; see `outrider rustxng status`"
                )
            _say(f"{runner.board.read().version} is at {runner.url}. Press Ctrl-C to stop it.")
            await asyncio.shield(supervisor)


def _print_state(state: RunnerState) -> None:
    out = console()
    notes = {
        "external": " (not started by Outrider)",
        "stopped": " (a search whose plan names rustxng starts it)",
    }
    out.print(f"State    {state.state}{notes.get(state.state, '')}", style=_STYLES.get(state.state, "yellow"))
    facts = {
        "Problem": state.problem,
        "Address": state.url,
        "Version": state.version,
        "Engines": state.engines and f"{len(state.engines)}: {', '.join(state.engines)}",
        "Pid": state.pid,
        "Binary": state.binary or (state.state == "stopped" and "none yet; it will be downloaded"),
        "Idle": state.idle_s is not None and f"{state.idle_s:,} s since the last search",
        "Log": state.log,
    }
    for name, fact in facts.items():
        if fact:
            out.print(f"{name:<9}{printable(str(fact))}", soft_wrap=True)


def _say(line: str) -> None:
    click.echo(line, err=True)
