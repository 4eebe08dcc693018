"""RustXNG: SearXNG's API, with a count and domain filters of its own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from outrider.engines.searxng import SearXNG

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest


class RustXNG(SearXNG):
    def parameters(self, search: SearchRequest) -> dict[str, str | int | None]:
        return super().parameters(search) | {
            "q": self.query(search),
            # The count only cuts a page of its own size, and what was cut would be on no later page.
            "max_results": 200,
            "include_domains": ",".join(search.include_domains) or None,
            "exclude_domains": ",".join(search.exclude_domains) or None,
            "strict_engines": 1 if search.sources and not search.loose_sources else None,
        }
