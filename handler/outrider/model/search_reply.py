"""What a search returns."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from outrider.model.attempt import Attempt


@dataclass(slots=True)
class Hit:
    """One result. `engines` found it, and `content` is its page's text where that was asked for.

    In a search for images, `url` is the page that shows the picture at `image`.
    """

    url: str
    title: str
    snippet: str
    published: str | None
    engines: list[str]
    score: float
    content: str | None = None
    content_error: str | None = None
    truncated: bool = False
    image: str | None = None
    thumbnail: str | None = None

    def to_dict(self) -> dict[str, Any]:
        hit: dict[str, Any] = {
            "url": self.url,
            "title": self.title,
            "snippet": self.snippet,
            "published": self.published,
            "engines": self.engines,
            "score": self.score,
        }
        if self.image is not None:
            hit["image"] = self.image
        if self.thumbnail is not None:
            hit["thumbnail"] = self.thumbnail
        if self.content is not None:
            hit["content"] = self.content
        if self.content_error is not None:
            hit["content_error"] = self.content_error
        if self.truncated:
            hit["truncated"] = True
        return hit


@dataclass(slots=True)
class SearchReply:
    """The ranked hits of a search, and in `attempts` who answered, who failed and why."""

    query: str
    results: list[Hit]
    attempts: list[Attempt]
    answer: str | None
    suggestions: list[str]
    cached: bool = False
    truncated: bool = False
    elapsed_ms: int = 0
    # No engine gave a good answer, and this is the best that came.
    weak: bool = False

    def to_dict(self) -> dict[str, Any]:
        return {
            "query": self.query,
            "answer": self.answer,
            "suggestions": self.suggestions,
            "weak": self.weak,
            "cached": self.cached,
            "truncated": self.truncated,
            "elapsed_ms": self.elapsed_ms,
            "results": [hit.to_dict() for hit in self.results],
            "attempts": [attempt.to_dict() for attempt in self.attempts],
        }
