"""Text from the web, made safe to show and fit to compare."""

from __future__ import annotations

import re
import unicodedata

# Scripts written without spaces (Thai, kana, Han), and Hangul, whose words carry their particles.
UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"

_ACCENTS = re.compile("[\u0300-\u036f]")
# Terminal controls, direction overrides, and surrogates, which no encoder accepts.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")


def printable(text: str) -> str:
    """Keeps line breaks and tabs."""
    return _UNSAFE.sub("", text)


def one_line(text: object) -> str:
    if not isinstance(text, str):
        return ""
    text = text.strip()
    if "  " in text or not text.isprintable():
        text = " ".join(text.split())
        if not text.isprintable():
            text = " ".join(printable(text).split())
    return text


def fold(text: str) -> str:
    """Without case, accents or differences of width."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text))).casefold()


def pairs(run: str) -> list[str]:
    """What stands in for words in a run of an unspaced script."""
    return [run[at : at + 2] for at in range(max(1, len(run) - 1))]
