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
# Letters from the Japanese ones on. Chinese and Japanese put no space between words.
_UNSPACED = r"(?-i:[^\W\0-\u303f])"
# Not inside a word, a name or an address, such as website:, off-site:, DD_SITE:, build:site: or ?q=site:.
_START = rf"(?:(?<![^\W_])(?<![^\W_][-_.:/=&#@%\\])|(?<={_UNSPACED}))"
# An operator up to its first site.
_NAME = pattern(
    rf"(?i){_START}(?:\+|(?P<minus>{_MINUS}))?site ?[:\uff1a](?:(?P<space> )|(?P<marks>(?:_*[^\w\s])*+))"
)
_IN_PATH = rf"[^\s|!\u2013\u2014\u3002\uff01\uff1f{_COMMA}{_OPEN}{_CLOSE}]"
_SITE = pattern(
    rf"""(?x)
    (?i:https?://)?
    (?: [a-zA-Z0-9.-]+\.[a-zA-Z]++(?=[^\0-\u036f])  # a name that text in another script follows directly
      | [*.]*+\w[\w.*@-]*+(?::[\w.@-]++)?           # or any host, with its port or login
    )
    (?:/(?:{_IN_PATH}|\(\w++\)|'\w)*+)?
    """
)
# What may lead to another site of the same operator, as in site:a.org, b.org or site:("a.org" OR "b.org").
_JOINT = pattern(
    rf"""(?x)
    (?P<close>[{_CLOSE}]?)
    (?P<word>\ ?[{_COMMA}|]\ ?(?:(?:or|and)\ )?|\ (?:(?:OR|or|and)\ )?)
    (?P<open>[{_QUOTES}]?)
    (?![-+]?\w+:(?!//|\d))  # not another operator
    """
)
_CLOSERS = pattern(rf"[{_CLOSE}]*")
# What is a site without a dot. Other words are not, as in "mvn site:deploy" or "npm run site:dev".
_SUFFIX = pattern(r"(?i)com|org|net|edu|gov|mil|int|localhost|[a-z]{2}")
# What is a site even among words, unlike Node.js, ASP.NET or os.path.
_EVIDENT = pattern(
    r"""(?x)
    https?:// | www\.
    | (?:[^/]*\.)?(?:com|org|edu|gov)(?:/|$)
    | [^/]+\.(?!js|ts|py|md|cs|rb)[a-z]{2}(?:/|$)
    """
)
_EMPHASIS = pattern(r"(?<!\w)([*_~]{1,3})(?![\s*_~])(.{0,199}?[\w/])\1(?!\w)")

# These are matched in a query that has a NUL in place of each operator.
_OR = rf"\ ?[{_COMMA}|]\ ?(?:(?:or|and)\ )?|\ (?:or|and|[&+/])\ "
_RUN = rf"\0(?:(?:{_OR}|\ )?\0)*+"
_PLACES = pattern(
    rf"""(?ix)
    # Operators in a row, with their brackets and whatever joins them to the words.
    (?-i:\bAND\ )?
    (?:(?:{_START}(?P<minus>{_MINUS}))?[{_OPEN}]\ ?{_RUN}\ ?[{_CLOSE}]|{_RUN})
    [{_COMMA}:?]?(?-i:\ AND(?!\S))?
    | {_START}(?P<phrase>"[^"]*+"|\u201c[^\u201c\u201d]*+\u201d)
    | {_START}(?P<negated_words>(?:{_MINUS})\((?:[^()\0]++|\([^()\0]*+\)|\(){{0,30}}+\0)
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


class _Operator(NamedTuple):
    text: str
    is_negated: bool
    # As they are written.
    sites: list[str]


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
    marked, all_operators = _marked(_EMPHASIS.sub(_without_emphasis, query))
    in_order = iter(all_operators)
    wanted: list[Site] = []
    unwanted: list[Site] = []

    def take(place: re.Match[str]) -> str:
        operators = list(itertools.islice(in_order, place[0].count("\0")))
        if place["phrase"]:
            return re.sub("\0", lambda _: operators.pop(0).text, place[0])
        if place["negated_words"]:
            raise ValueError("it is negated together with other words; write -site: on its own")
        found = [
            (operator.is_negated != bool(place["minus"]), written, _operand(written))
            for operator in operators
            for written in operator.sites
        ]
        for is_negated, _, site in found:
            (unwanted if is_negated else wanted).append(site)
        if not any(site.path for _, _, site in found):
            return " "
        either = " OR ".join(f"site:{written}" for is_negated, written, _ in found if not is_negated)
        neither = " ".join(f"-site:{written}" for is_negated, written, _ in found if is_negated)
        return f" {either} {neither} "

    try:
        rest = _PLACES.sub(take, marked)
    except ValueError as error:
        cure = "To search for those words, put them in quotation marks with another word"
        raise InvalidRequest(f"site: in the query cannot be applied: {error}. {cure}") from None
    words = " ".join(rest.split()).replace("( ", "(").replace(" )", ")")
    words = words or " ".join(site.host for site in wanted)
    if not words:
        raise InvalidRequest("query has only -site: operators; add words to search for")
    return Operators(words, tuple(wanted), tuple(unwanted))


def _without_emphasis(found: re.Match[str]) -> str:
    """Only around an operator or its site. Elsewhere the marks may be code, as in __init__."""
    with_before = found.string[max(found.start() - len("site:"), 0) : found.end()]
    return found[2] if "site:" in with_before.lower() else found[0]


def _marked(query: str) -> tuple[str, list[_Operator]]:
    """The query with a NUL in place of each operator, and those operators."""
    words, operators, end = [], [], 0
    for name in _NAME.finditer(query):
        site = _SITE.match(query, name.end())
        if name.start() < end or not site or not _is_operator(name, site[0].rstrip(".")):
            continue
        words.append(query[end : name.start()])
        brackets = len((name["marks"] or "").strip("*."))
        sites, end = _listed(site, is_bracketed=bool(brackets))
        if closers := _CLOSERS.match(query, end, end + brackets):
            end = closers.end()
        operators.append(_Operator(query[name.start() : end], bool(name["minus"]), sites))
    return "\0".join([*words, query[end:]]), operators


def _is_operator(name: re.Match[str], site: str) -> bool:
    """Whether `site:` is meant as a filter, and is not part of a sentence, a command or some code."""
    if not name["space"]:
        return name["marks"].endswith(".") or _may_be_site(site)
    # After other words, "site: " is a noun, as in "job site: a.com vs b.com".
    return "." in site and bool(name["minus"] or not name.start())


def _may_be_site(written: str) -> bool:
    host = written.partition("/")[0]
    return "." in host or "://" in written or bool(_SUFFIX.fullmatch(host.partition(":")[0]))


def _listed(site: re.Match[str], *, is_bracketed: bool) -> tuple[list[str], int]:
    """An operator's first site and those that follow it, and where they end."""
    query, sites, end = site.string, [site[0].rstrip(":?")], site.end()
    while (joint := _JOINT.match(query, end)) and (following := _SITE.match(query, joint.end())):
        written, word = following[0].rstrip(":?."), joint["word"]
        is_inside = is_bracketed and bool(joint["open"]) == bool(joint["close"])
        if is_inside or word == " OR " or " " not in word:
            is_site = _may_be_site(written)
        else:
            is_site = word != " " and bool(_EVIDENT.match(written))
        # A bare suffix follows only another, as in site:gov,edu and unlike in "site:a.org, org chart".
        is_stray_suffix = "." not in written and "." in sites[-1].strip("*.")
        if not is_site or is_stray_suffix or (not is_inside and joint["open"]):
            break
        sites.append(written)
        is_bracketed, end = is_inside, following.end()
    return sites, end


def _operand(written: str) -> Site:
    """Raises ValueError with the cause. With a mark stuck to it, as in a.org_, it would match nothing."""
    site = _site(written)
    if re.search(r"^_|\.(?!xn--)[^.]*[-_][^.]*$", site.host):
        raise ValueError(f"got {quoted(written)}")
    return site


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
