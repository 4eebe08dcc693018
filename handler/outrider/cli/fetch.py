from __future__ import annotations

import contextlib
import sys
from typing import TYPE_CHECKING, Any

import click

from outrider.cli.attempts import print_attempts
from outrider.cli.common import (
    config_option,
    console,
    json_option,
    open_client,
    print_json,
    reporting_errors,
    request_options,
    run,
    showing_visits,
)
from outrider.model.errors import OutriderError
from outrider.model.fetch_request import FetchRequest
from outrider.model.page import Page
from outrider.model.urls import shown_url
from outrider.support.text import one_line, printable

if TYPE_CHECKING:
    from outrider.client import Client


@click.command("fetch")
@click.argument("urls", metavar="URL...", nargs=-1, required=True)
# A new process has no copy.
@request_options(FetchRequest, omit="reuse")
@json_option
@config_option
def command(urls: tuple[str, ...], as_json: bool, config: str | None, **options: Any) -> None:
    """Read pages as Markdown or text."""
    with reporting_errors(as_json=as_json):
        results = run(_fetch(open_client(config), urls, options))
    if as_json:
        print_json({"pages": [each.to_dict() for each in results]} if urls[1:] else results[0].to_dict())
    else:
        for number, (url, result) in enumerate(zip(urls, results, strict=True)):
            if urls[1:]:
                _echo("\n" * bool(number) + f"==> {one_line(shown_url(url, result))} <==")
            if isinstance(result, Page):
                _print_page(result)
            else:
                click.echo(f"Error: {printable(result.message)}", err=True)
    if any(isinstance(each, OutriderError) for each in results):
        sys.exit(1)


async def _fetch(
    client: Client, urls: tuple[str, ...], options: dict[str, Any]
) -> list[Page | OutriderError]:
    async with client:
        if urls[1:]:
            return await client.fetch_many(urls, **options)
        # A lone address that is not valid is a mistake of usage.
        request = client.parse_fetch({**options, "url": urls[0]})
        try:
            with showing_visits() if request.follow else contextlib.nullcontext() as on_visit:
                return [await client.run_fetch(request, on_visit=on_visit)]
        except OutriderError as error:
            return [error]


def _print_page(page: Page) -> None:
    """Only what was asked for goes to stdout, so that it can be piped."""
    notes = console(stderr=True)
    if page.title:
        notes.print(page.title, style="bold", soft_wrap=True)
    facts = page.url, f"HTTP {page.status}", page.content_type, page.encoding, f"{page.elapsed_ms:,} ms"
    notes.print(
        ", ".join(filter(None, facts)), style="dim" if page.status < 300 else "yellow", soft_wrap=True
    )
    if byline := ", ".join(filter(None, (page.author, page.published))):
        notes.print(byline, style="dim", soft_wrap=True)
    if len(page.attempts) > 1 or page.reader != "direct":
        print_attempts(notes, page.attempts)
    notes.print()
    if page.outline:
        width = len(str(page.total_chars))
        lines = (
            f"{each.offset:>{width}}  {'#' * each.level} {one_line(each.title)}" for each in page.outline
        )
        _echo("\n".join(lines) + "\n\n")
    _echo(page.content)
    nearest = "\n".join(f"Like it: {link.url} {link.title}".rstrip() for link in page.nearest)
    for note in filter(None, (page.note, _closing_note(page), nearest)):
        notes.print(f"\n{note}", style="yellow", soft_wrap=True)


def _echo(text: str) -> None:
    if text := printable(text):
        # As bytes, since a pipe's own encoding may lack the page's characters.
        click.echo(text.encode(), nl=not text.endswith("\n"))


def _closing_note(page: Page) -> str | None:
    if page.passages is not None:
        lines = [f"Read {len(page.visited)} of the site's pages."] * bool(page.visited)
        lines += [f"Not found in what was read: {', '.join(page.missing)}"] * bool(page.missing)
        lines += [f"The page's language is {page.other_language}, so ask in that."] * bool(
            page.other_language
        )
        lines += (f"From: {passage.url}" for passage in page.passages)
        lines += (f"Next best: {link.url} {link.title}" for link in page.more)
        return printable("\n".join(lines))
    if page.next_offset is not None and not page.truncated:
        return f"That is all that the fragment names. Go on with --offset {page.next_offset}."
    if page.next_offset is not None:
        return (
            f"There is more, of {page.total_chars:,} characters: find what you need with --query,"
            f" or go on with --offset {page.next_offset}."
        )
    if page.truncated:
        return "Part is missing: the page was cut off, is damaged, or passed a limit such as fetch.max_bytes."
    return None if page.content else "There is no text here, or --offset is past its end."
