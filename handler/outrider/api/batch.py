"""Several searches in one request, each answered on its own."""

from __future__ import annotations

import asyncio
import contextlib
from typing import TYPE_CHECKING, Any

import orjson

from outrider.api.dialects.v1 import ok
from outrider.api.limits import fit_searches, in_time, waited
from outrider.model.errors import InvalidRequest, OutriderError
from outrider.model.fields import is_blank
from outrider.model.search_reply import SearchReply

if TYPE_CHECKING:
    from outrider.api.messages import Request, Response
    from outrider.client import Client

MOST_QUERIES = 10


async def search_all(written: object, options: dict[str, Any], request: Request, client: Client) -> Response:
    if not is_blank(options.get("query")):
        raise InvalidRequest("give query or queries, not both")
    queries = _queries(written)
    # A mistake in the shared options is the request's, not each query's.
    client.parse_search({**options, "query": "-"}, remote=True)
    request.reserve(len(queries) - 1)

    async def search(query: object) -> SearchReply | OutriderError:
        try:
            asked = client.parse_search({**options, "query": query}, remote=True)
            return await client.run_search(in_time(asked, request), waited_ms=waited(asked, request))
        except OutriderError as error:
            return error

    async with asyncio.TaskGroup() as group:
        searches = [group.create_task(search(query)) for query in queries]
    outcomes = [task.result() for task in searches]
    replies = [outcome for outcome in outcomes if isinstance(outcome, SearchReply)]
    request.notes.update(queries=len(queries), failed=len(queries) - len(replies))
    return ok(
        fit_searches(replies, request, lambda: orjson.dumps({"replies": [o.to_dict() for o in outcomes]}))
    )


def _queries(value: object) -> list[Any]:
    """Queries hold commas, so those divide only a string that has no other structure."""
    if isinstance(value, str):
        value = _list_in(value.strip())
    if not isinstance(value, list) or not 1 <= len(value) <= MOST_QUERIES:
        count = f": got {len(value):,}" if isinstance(value, list) else ""
        raise InvalidRequest(f"queries must be a list of 1 to {MOST_QUERIES} queries{count}")
    return value


def _list_in(text: str) -> object:
    if text.startswith("[") and text.endswith("]"):
        # Models also write lists as Python does.
        for spelling in (text, text.replace("'", '"')):
            with contextlib.suppress(orjson.JSONDecodeError):
                return orjson.loads(spelling)
        return None
    return [part for part in text.split("\n" if "\n" in text else ",") if part.strip()]
