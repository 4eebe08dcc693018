from __future__ import annotations

from typing import Any

import click

from outrider.cli.common import (
    config_option,
    console,
    json_option,
    open_client,
    print_json,
    reporting_errors,
    request_options,
    run,
)
from outrider.client import Client
from outrider.model.fetch_request import FetchRequest
from outrider.model.page import Page
from outrider.support.text import printable


@click.command("fetch")
@click.argument("url")
@request_options(FetchRequest)
@json_option
@config_option
def command(as_json: bool, config: str | None, **raw: Any) -> None:
    """Read a page as Markdown or text."""
    with reporting_errors(as_json=as_json):
        page = run(_fetch(open_client(config), raw))
    if as_json:
        print_json(page.to_dict())
    else:
        _print_page(page)


async def _fetch(client: Client, raw: dict[str, Any]) -> Page:
    async with client:
        return await client.run_fetch(client.parse_fetch(raw))


def _print_page(page: Page) -> None:
    """Only the content goes to stdout, so that it can be piped."""
    notes = console(stderr=True)
    if page.title:
        notes.print(page.title, style="bold", soft_wrap=True)
    facts = page.url, f"HTTP {page.status}", page.content_type, page.encoding, f"{page.elapsed_ms:,} ms"
    style = "dim" if page.status < 300 else "yellow"
    notes.print(", ".join(filter(None, facts)), style=style, soft_wrap=True, end="\n\n")
    if content := printable(page.content):
        # As bytes, since a pipe's own encoding may lack the page's characters.
        click.echo(content.encode(), nl=not content.endswith("\n"))
    if note := _closing_note(page):
        notes.print(note, style="yellow", soft_wrap=True)


def _closing_note(page: Page) -> str | None:
    if page.next_offset is not None:
        return f"\nThere is more: go on with --offset {page.next_offset}, or raise --max-chars."
    if page.truncated:
        return (
            "\nPart is missing: the page was cut off, is damaged, or passed a limit such as fetch.max_bytes."
        )
    return None if page.content else "There is no text here, or --offset is past its end."
