"""A reply as the caches keep it. As bytes, its size is known, and no caller can change another's."""

from __future__ import annotations

import dataclasses
import operator

import orjson

from outrider.model.attempt import Attempt
from outrider.model.search_reply import Hit, SearchReply

_HIT, _ATTEMPT = (operator.attrgetter(*(f.name for f in dataclasses.fields(cls))) for cls in (Hit, Attempt))


def packed(reply: SearchReply) -> bytes:
    hits, attempts = list(map(_HIT, reply.results)), list(map(_ATTEMPT, reply.attempts))
    fields = reply.query, hits, attempts, reply.answer, reply.suggestions, reply.truncated
    # Copied, because orjson leaves its result in a buffer of up to ten times the size.
    return bytes(memoryview(orjson.dumps(fields)))


def unpacked(kept: bytes) -> SearchReply | None:
    try:
        query, hits, attempts, answer, suggestions, truncated = orjson.loads(kept)
        hits, attempts = [Hit(*hit) for hit in hits], [Attempt(*attempt) for attempt in attempts]
    except (ValueError, TypeError):
        # Anyone with access to a shared cache may have written it.
        return None
    return SearchReply(query, hits, attempts, answer, suggestions, cached=True, truncated=truncated)
