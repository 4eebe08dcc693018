"""Rewrites a spreadsheet's number format, so that anydoc shows the cell's true value in it."""

from __future__ import annotations

import re
from typing import NamedTuple

_TOKEN = re.compile(
    r'"[^"]*"?|\[[^\]]*]?|[\\_*].|general|am/pm|a/p|e[+-]|(?<=s)\.0+|.', re.IGNORECASE | re.DOTALL
)
_DIGIT = re.compile(r"[0#?]|general", re.IGNORECASE)
_DATE_PART = re.compile(r"[ymdhs]|am/pm|a/p|\[(h+|m+|s+)]", re.IGNORECASE)
_NOT_IN_DATE = re.compile(r"[0#?@cfi-lnoquv-x]|general", re.IGNORECASE)
_CONDITION = re.compile(r"\[[<>=]")
_ONLY_NEGATIVE = re.compile(r"\[(<=?\s*(-|0+(\.0*)?])|=\s*-)")
_KNOWN = re.compile(
    r'["\\_*\d#?.,%/@$+(): -].*|\[[<>=$].*|general|e[+-]', re.IGNORECASE | re.ASCII | re.DOTALL
)
_SIGNS = "-−–("
# With \0 for each digit: a bracket around the number, or a dash that is beside it or at an end of the text.
# Those of words, as in "year-end" and "(est)", are no signs.
_SIGN = re.compile(r"\((?=[^)]*\0)|^\s*[-−–]|[-−–](?=\W*(?:\0|$))|(?<=\0)[-−–](?!\w)")

# Formats that a file names by number. anydoc lacks East Asia's and Thailand's, and shows a count of days.
# Where the meaning differs by country, both date and time are given, and anydoc shows those that a value has.
BUILT_IN = {
    **dict.fromkeys(
        [*range(14, 18), *range(27, 32), 36, 50, 51, 54, 57, 58, *range(71, 75), 81], "yyyy-mm-dd"
    ),
    **dict.fromkeys([*range(18, 22), 32, 33, 45, 75, 76, 78], "h:mm:ss"),
    **dict.fromkeys([22, 34, 35, 52, 53, 55, 56, 77], "yyyy-mm-dd h:mm:ss"),
    **dict.fromkeys([46, 79], "[h]:mm:ss"),
    **dict.fromkeys([47, 80], "mm:ss.0"),
    67: "0%",
    68: "0.00%",
}


class Clock(NamedTuple):
    """What a format of a date or a time shows."""

    has_date: bool
    is_duration: bool
    decimals: int  # of a second


def mended(code: str) -> str:
    sections = _sections(code)
    if all(map(_is_blank, sections[:3])):
        # As with ;;; in a table whose colours stand for its values.
        return "General"
    if len(sections) > 2 and _is_number(sections[0]) and _is_blank(sections[2]):
        # A zero that is not shown would read as a missing value.
        sections[2] = ["0"]
    if any(_CONDITION.match(token) for section in sections for token in section):
        # Here anydoc writes a minus itself, beside the format's own.
        sections = [_unsigned(section) for section in sections]
    elif len(sections) > 1 and _is_number(sections[0]):
        # A negative value may be told only by its colour, or not be shown at all.
        negative = sections[1] or sections[0]
        if _is_number(negative) and _signs(negative) <= _signs(sections[0]):
            sections[1] = ["-", *negative]
    return ";".join(map(_written, sections))


def clock_of(code: str) -> Clock | None:
    if not _is_date(tokens := _sections(code)[0]):
        return None
    letters = _written(tokens).lower()
    has_date = bool(re.search("[yd]", letters) or not re.search(r"[hs\[]", letters))
    decimals = max(len(token) - 1 if token.startswith(".0") else 0 for token in tokens)
    return Clock(has_date, bool(re.search(r"\[[hms]", letters)), decimals)


def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _is_blank(section: list[str]) -> bool:
    return not any(token.strip('" ') for token in section)


def _is_number(section: list[str]) -> bool:
    return any(map(_DIGIT.fullmatch, section))


def _is_date(section: list[str]) -> bool:
    """The letters of an unquoted word, as in 0.00 USD or Standard, make no date."""
    return any(map(_DATE_PART.fullmatch, section)) and not any(map(_NOT_IN_DATE.fullmatch, section))


def _signs(section: list[str]) -> int:
    shown = "".join(
        "\0" if _DIGIT.fullmatch(token) else token.strip('\\"')
        for token in section
        if token[0] not in "[_*eE"
    )
    return len(_SIGN.findall(shown))


def _unsigned(section: list[str]) -> list[str]:
    if not _is_number(section):
        return section
    if any(map(_ONLY_NEGATIVE.match, section)):
        return [token for token in section if token.strip('\\"') not in (*_SIGNS, ")")]
    first = next(at for at, token in enumerate(section) if _DIGIT.fullmatch(token))
    return [token for at, token in enumerate(section) if at > first or token.strip('\\"') != "-"]


def _written(section: list[str]) -> str:
    """anydoc drops a format that has one token that it does not know, and a date is then a count of days."""
    if _is_date(section):
        # It shows every date in ISO 8601, whatever stands between the parts.
        return "".join(
            each if _DATE_PART.fullmatch(each) or _CONDITION.match(each) else " " for each in section
        )
    if _is_number(section):
        return "".join(
            each if _KNOWN.fullmatch(each) else "" if each[0] == "[" else f'"{each}"' for each in section
        )
    return "".join(section)
