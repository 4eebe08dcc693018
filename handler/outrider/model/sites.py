"""Domain filters, as fields and as `site:` operators in a query."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from urllib.parse import unquote

from yarl import URL

from outrider.model.errors import InvalidRequest
from outrider.model.fields import quoted
from outrider.support.patterns import pattern

_HOST = pattern(r"[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*")
# Encoding a name takes time that grows with the square of its length. No real one comes near this.
_MOST_INTERNATIONAL_CHARS = 80
_QUOTES = "\"'`\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb\u2039\u203a"
# With the dashes and the wide punctuation that word processors and Chinese keyboards give.
_MINUS = r"[-!\u2013\u2014\u2212]|(?-i:NOT)(?:\ |(?=\())"
_COMMA = r",;\u3001\uff0c\uff1b"
_OPEN = rf"(\[{{<\uff08\u300a\u300c\u3010{_QUOTES}"
_CLOSE = rf")\]}}>\uff09\u300b\u300d\u3011{_QUOTES}"
# What joins two sites, or two operators.
_OR = rf"(?:\ ?[{_COMMA}|]\ ?(?:(?:or|and)\ )?|\ (?:or|and|[&+/])\ )"
# Letters from the Japanese ones on. Chinese and Japanese put no space between words.
_UNSPACED = r"(?-i:[^\W\0-\u303f])"
# Not inside a word or an address, such as off-site:storage or example.site:8080.
_START = rf"(?:(?<![-./=&#@%\w])|(?<={_UNSPACED}))"
_NAME = r"site\ ?[:\uff1a]"

_PLAIN = rf"[^\s/|!\u2013\u2014\u3002\uff01\uff1f{_COMMA}{_OPEN}{_CLOSE}]"
# A name that Chinese text follows directly, or else any host with its path.
_SITE = (
    rf"(?:[a-z0-9-]*+(?:\.[a-z0-9-]++)++(?={_UNSPACED}++(?![\w.]))"
    rf"|[*.]*+\w{_PLAIN}*+(?:/(?:{_PLAIN}|\(\w++\)|'\w)*+)*+)"
)
# What starts like this may be a site, or a word such as node.js.
_DOTTED = r"(?:https?://|[*.]{0,2}(?:[\w-]++\.)+[^\W\d_]{2})"
_COMMON_SUFFIX = r"(?:com|org|edu|gov)"
# What is a site wherever it stands.
_CERTAIN = pattern(
    rf"(?i)https?://|www\.|(?:(?:[\w*-]*\.)*{_COMMON_SUFFIX}(?:\.[a-z]{{2}})?|net|mil)\.?(?:/|$)"
)
# Such as gov,edu.
_SUFFIXES = rf"\.?[a-z]++(?:(?:{_OR}\.?{_COMMON_SUFFIX}|(?:[,|]|(?-i:\ OR\ ))\.?[a-z]{{2,3}})(?![\w.:-]))++"
_BRACKETED = rf"(?:[(\[{{<][^()\[\]{{}}<>]++[)\]}}>]|[{_OPEN}][^{_OPEN}{_CLOSE}]++[{_CLOSE}])"
# Every site: that a word follows directly, or that a dotted name follows, is meant as a filter.
# Without `sites`, it is one that cannot be read.
_OPERATOR = pattern(
    rf"""(?ix)
    {_START}(?:\+|(?P<minus>{_MINUS}))?{_NAME}(?=[^\w\s]*+\w|\W*?{_DOTTED})
    (?:(?P<sites>\ ?(?:{_BRACKETED}|{_SUFFIXES}|{_SITE})
                 (?:{_OR}(?=[{_OPEN}]?{_DOTTED})(?:{_BRACKETED}|{_SITE}))*+)|\ ?\S+)
    | (?<![^\W_]){_NAME}(?=\W*?{_DOTTED})\ ?\S+
    """
)
# Markdown's, around an operator or around its site.
_EMPHASIS = pattern(
    r"(?i)(?<!\w)([*_~]{1,3})(?![\s*_~])((?:(?<=site:.)|(?<=site:..)|.{0,99}?site:).{0,99}?[\w/])\1(?!\w)"
)

# The rest is matched in a query that has a NUL in place of each operator.
_RUN = rf"\0(?:(?:{_OR}|\ )?\0)*+"
_PLACES = pattern(
    rf"""(?ix)
    (?-i:\bAND\ )?(?:(?:{_START}(?P<minus>{_MINUS}))?[{_OPEN}]\ ?{_RUN}\ ?[{_CLOSE}]|{_RUN})
    [{_COMMA}]?(?-i:\ AND(?!\S))?
    | {_START}(?P<phrase>"[^"]*+"|\u201c[^\u201c\u201d]*+\u201d)
    | {_START}(?P<negated_words>(?:{_MINUS})\((?:\([^()\0]*+\)|[^)\0])*+\0)
    """
)


class Site(NamedTuple):
    """A host with its subdomains, and the start of a path: in lower case, unescaped, and empty for any."""

    host: str
    path: str = ""


class Operators(NamedTuple):
    query: str
    wanted: tuple[Site, ...]
    unwanted: tuple[Site, ...]


def is_host_sized(host: str) -> bool:
    """To ask before any encoding."""
    return len(host) <= (254 if host.isascii() else _MOST_INTERNATIONAL_CHARS)


def within(host: str, domains: Iterable[str]) -> bool:
    return any(host == domain or host.endswith(f".{domain}") for domain in domains)


def domain(written: str) -> str:
    """Raises ValueError with the cause."""
    site = _site(written)
    if site.path:
        raise ValueError(f"{quoted(written)} has a path; for that, put site: before it in the query")
    return site.host


def operators_in(query: str) -> Operators:
    """Takes them out. No engine has a field for a path, so those with one stay, in the plain spelling.

    Each holds for the whole query, even from inside brackets. One that cannot be applied is refused.
    """
    query = _EMPHASIS.sub(r"\2", query)
    in_order = _OPERATOR.finditer(query)
    wanted: list[Site] = []
    unwanted: list[Site] = []

    def take(place: re.Match[str]) -> str:
        operators = list(itertools.islice(in_order, place[0].count("\0")))
        if place["phrase"]:
            return re.sub("\0", lambda _: operators.pop(0)[0], place[0])
        if place["negated_words"]:
            raise ValueError("it is negated together with other words; write -site: on its own")
        found = [
            (bool(operator["minus"]) != bool(place["minus"]), written, site)
            for operator in operators
            for written, site in _sites_of(operator).items()
        ]
        for is_negated, _, site in found:
            (unwanted if is_negated else wanted).append(site)
        if not any(site.path for _, _, site in found):
            return " "
        either = " OR ".join(f"site:{written}" for is_negated, written, _ in found if not is_negated)
        neither = " ".join(f"-site:{written}" for is_negated, written, _ in found if is_negated)
        return f" {either} {neither} "

    try:
        rest = _PLACES.sub(take, _OPERATOR.sub("\0", query))
    except ValueError as error:
        cure = "To search for those words, put them in quotation marks with another word"
        raise InvalidRequest(f"site: in the query cannot be applied: {error}. {cure}") from None
    words = " ".join(rest.split()).replace("( ", "(").replace(" )", ")")
    words = words or " ".join(site.host for site in wanted)
    if not words:
        raise InvalidRequest("query has only -site: operators; add words to search for")
    return Operators(words, tuple(wanted), tuple(unwanted))


def _sites_of(operator: re.Match[str]) -> dict[str, Site]:
    """By how each is written. Raises ValueError with the cause."""
    if not (listed := operator["sites"]):
        raise ValueError(f"got {quoted(operator[0])}; write it as a word of its own, as in site:example.org")
    # No words come before a query's first, as in "building site: costs".
    listed = listed if operator.start() else listed.lstrip()
    is_set_apart = " " not in listed or re.fullmatch(_BRACKETED, listed.strip())
    sites = {}
    for found in re.finditer(_SITE, re.sub(_OR, " ", listed, flags=re.IGNORECASE), re.IGNORECASE):
        written = found[0].rstrip(":?")
        if found.start() and not (_CERTAIN.match(written) or (is_set_apart and "." in written)):
            cure = "write site: directly before each site, as in site:a.org OR site:b.org"
            raise ValueError(f"{quoted(written)} may be a site or a word; {cure}")
        sites[written] = _site(written)
        if re.search(r"^_|\.(?!xn--)[^.]*[-_][^.]*$", sites[written].host):
            raise ValueError(f"got {quoted(written)}")
    if not sites:
        raise ValueError(f"got {quoted(listed)}")
    return sites


def narrowed(hosts: Sequence[str], allowed: Sequence[str]) -> tuple[str, ...]:
    """What passes both filters: an operator must not widen `include_domains`."""
    both = [host for host in hosts if not allowed or within(host, allowed)]
    both += [host for host in allowed if not hosts or within(host, hosts)]
    if hosts and not both:
        raise InvalidRequest(f"site:{hosts[0]} in the query is outside include_domains, so nothing can match")
    return tuple(dict.fromkeys(both))


def _site(written: str) -> Site:
    text = written[:2000].lower().strip(_QUOTES)
    bare, _, path = re.sub(r"^(site:)?(https?://)?(\*?\.)?", "", text).partition("/")
    host = ""
    if is_host_sized(bare) and not re.search(r"[@\[\]\\]", bare):
        try:
            host = (URL(f"http://{bare}").raw_host or "").rstrip(".")
        except ValueError:
            host = ""
    if not _HOST.fullmatch(host) or len(host) > 253:
        raise ValueError(f"got {quoted(written)}")
    path = unquote(re.split("[*?#]", path)[0]).lower().rstrip("/")
    return Site(host, path and f"/{path}")
