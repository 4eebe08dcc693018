"""The markers that a browser would put before a list's items."""

import re
from collections.abc import Iterator

from turbohtml import Element

from outrider.support.patterns import pattern

_INTEGER = pattern(r"\s*([-+]?\d{1,9})", re.ASCII)
_STYLE = pattern(r"list-style(?:-type)?\s*:[^;]{0,40}?(lower|upper)-(alpha|latin|roman)", re.I)
_ROMAN = {
    "m": 1000,
    "cm": 900,
    "d": 500,
    "cd": 400,
    "c": 100,
    "xc": 90,
    "l": 50,
    "xl": 40,
    "x": 10,
    "ix": 9,
    "v": 5,
    "iv": 4,
    "i": 1,
}


def integer(element: Element, attribute: str, default: int) -> int:
    """An attribute's number as HTML reads it, so that "2 " and "2px" are 2."""
    value = element.attr(attribute)
    return int(found[1]) if value and (found := _INTEGER.match(value)) else default


def numbered(ordered: Element) -> Iterator[tuple[Element, str]]:
    """Each item of an <ol> with its marker, such as "3." or "b."."""
    items = [item for item in ordered.iter_elements("li") if item.closest("ol, ul, menu") == ordered]
    step = 1 if ordered.attr("reversed") is None else -1
    number = integer(ordered, "start", 1 if step == 1 else len(items))
    kind = _kind(ordered) or "1"
    for item in items:
        number = integer(item, "value", number)
        yield item, f"{_spell(number, _kind(item) or kind)}."
        number += step


def _kind(element: Element) -> str | None:
    if found := _STYLE.search(element.attr("style") or ""):
        letter = "i" if found[2].lower() == "roman" else "a"
        return letter.upper() if found[1].lower() == "upper" else letter
    # Sphinx, Asciidoctor and others name the style in a class.
    return element.attr("type") or _BY_CLASS.get((element.attr("class") or "").partition(" ")[0])


_BY_CLASS = {"loweralpha": "a", "upperalpha": "A", "lowerroman": "i", "upperroman": "I"}


def _spell(number: int, kind: str) -> str:
    letters = ""
    if kind in ("a", "A"):
        while number > 0:
            number, last = divmod(number - 1, 26)
            letters = chr(ord("a") + last) + letters
    elif kind in ("i", "I") and 0 < number < 4000:
        for numeral, value in _ROMAN.items():
            times, number = divmod(number, value)
            letters += numeral * times
    return (letters.upper() if kind.isupper() else letters) or str(number)
