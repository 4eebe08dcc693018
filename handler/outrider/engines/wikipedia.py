"""Wikipedia's own search, in the edition of the requested language."""

from __future__ import annotations

from typing import TYPE_CHECKING
from urllib.parse import quote

from outrider.engines.base import Engine, Found
from outrider.engines.rows import rows_from
from outrider.model.attempt import Failure
from outrider.model.call import Call, Response

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest

# A language becomes part of the host, and is only a hint: one without a sizeable edition gets English.
_EDITIONS = """af am an ar ast az ba be bg bn br bs ca ce ceb ckb cs cv cy da de el en eo es et eu fa fi fo
fr fy ga gd gl gu ha he hi hr ht hu hy id ig is it ja jv ka kk km kn ko ku ky la lb lo lt lv mg mk ml mn mr
ms mt my ne nl nn no oc or pa pl ps pt ro ru sd si sk sl so sq sr su sv sw ta te tg th tk tl tr tt uk ur uz
vi yi yo zh zu""".split()  # noqa: SIM905
_SPELLINGS = {"nb": "no", "fil": "tl", "iw": "he", "yue": "zh-yue"}
_BUSY = ("ratelimited", "maxlag", "cirrussearch-too-busy-error")


class Wikipedia(Engine):
    abilities = frozenset({"page", "language"})
    max_query_chars = 300
    metered = False
    general = False
    max_results = 100
    per_minute = 10

    def request(self, search: SearchRequest, key: str | None) -> Call:
        params: dict[str, str | int | None] = {
            "action": "query",
            "list": "search",
            "format": "json",
            "srsearch": search.query,
            "srlimit": self.page_size(search),
            "sroffset": (search.page - 1) * (self.page_size(search) or 0) or None,
            "srprop": "snippet",
        }
        return Call(self.address("/w/api.php", _edition(search)), params)

    def keeps_to_domains(self, search: SearchRequest) -> bool:
        # All of its results pass a filter, or none does.
        return True

    def parse(self, search: SearchRequest, response: Response) -> Found:
        data = response.data({401: "blocked", 403: "blocked"})
        if error := data.get("error"):
            if error.get("code") in _BUSY:
                raise Failure("rate_limited", str(error.get("info")), retry_after=response.retry_after())
            raise Failure("error", str(error.get("info")), blameless=True, cause="bad_request")
        wiki = f"{_edition(search)}/wiki/"
        # Its timestamp is the last edit, not a date of publication, so there is none.
        rows = rows_from(data["query"].get("search", []), url="title", snippet="snippet")
        return Found([row._replace(url=_link(wiki, row.url)) for row in rows])


def _link(wiki: str, title: object) -> str | None:
    if not isinstance(title, str) or not title:
        return None
    return wiki + quote(title.replace(" ", "_"), safe="/:(),!", errors="replace")


def _edition(search: SearchRequest) -> str:
    language = search.language_code or "en"
    edition = language if language in _EDITIONS else _SPELLINGS.get(language, "en")
    return f"https://{edition}.wikipedia.org"
