"""Languages and countries, for vendors that refuse a whole search over one that they do not list."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest

_MARKETS = """AR AT AU BE BR CA CH CL CN DE DK ES FI FR GB HK ID IN IT JP KR MX MY NL NO NZ PH PL PT RU
SA SE TR TW US ZA""".split()  # noqa: SIM905
_LANGUAGES = """ar bg bn ca cs da de el en es et eu fi fr gl gu he hi hr hu is it ja kn ko lt lv ml mr ms nb
nl pa pl ro ru sk sl sr sv ta te th tr uk vi""".split()  # noqa: SIM905
_AT_GOOGLE = {"zh-hans": "zh-cn", "zh-hant": "zh-tw", "he": "iw", "nb": "no"}


def market(search: SearchRequest) -> str | None:
    """The country, if it is in the list that Brave and You.com share."""
    return search.country if search.country in _MARKETS else None


def market_language(search: SearchRequest) -> str | None:
    """The language, if it is in their list, where Chinese and Portuguese each come in two kinds."""
    match search.language_code:
        case "zh":
            tag = search.language or ""
            traditional = "Hant" in tag or ("Hans" not in tag and search.country in ("TW", "HK", "MO"))
            return "zh-hant" if traditional else "zh-hans"
        case "pt":
            return "pt-pt" if search.country == "PT" else "pt-br"
        case "no":
            return "nb"
        case code:
            return code if code in _LANGUAGES else None


def google_language(search: SearchRequest) -> str | None:
    """The same, in Google's spelling."""
    language = market_language(search)
    return language and _AT_GOOGLE.get(language, language)


def two_letter_language(search: SearchRequest) -> str | None:
    return search.language_code if len(search.language_code or "") == 2 else None
