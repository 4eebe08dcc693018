"""The absolute address of a link or an image, if it has one that can be followed."""

import re

from turbohtml import Element

from outrider.support.patterns import pattern

from .line import seen

# Only its start needs resolving, and none of it quoting. Resolving would tidy the odder relative ones.
_PLAIN = pattern(
    r"(https?://|/(?!/)|#|(?:\.\./)*+(?=\w)(?!.*(?:[:;]|//|\?#|[?#]$)))(?!\.)([\w%~+,=@.&/:?#;!*$-]+)",
    re.ASCII,
)
_WEB = pattern(r"https?://[^\s<>\\`()]+")
_FOLLOWABLE = pattern(r"(?:https?|ftp|mailto|tel):", re.I)
_ENDS_TARGET = pattern(r"[\s<>\\`()]")
_BALANCED = pattern(r"(?:[^\s<>\\`()]|\([^\s<>\\`()]*+\))*+")
_MAX_TARGETS = 4_000_000  # characters in all; a long <base> would otherwise multiply a small page


class Targets:
    def __init__(self, base: str) -> None:
        self._base = base
        self._budget = _MAX_TARGETS
        self._scratch = Element("a")
        self._starts = {"http://": "http://", "https://": "https://"}

    def of_image(self, image: Element) -> str | None:
        """None for a decoration or a tracking pixel."""
        alt = image.attr("alt")
        if not (alt or (alt is None and image.closest("p, figure"))) or image.attr("width") == "1":
            return None
        return self.absolute(image.attr("data-src") or image.attr("src"))  # `src` may be a lazy stand-in

    def absolute(self, reference: str | None) -> str | None:
        if not reference or self._budget < 0:
            return None
        plain = _PLAIN.fullmatch(reference)
        if plain and "/." not in plain[2] and (start := self._start(plain[1])):
            reference = start + plain[2]
            self._budget -= len(reference)
            return reference
        reference = self._resolve(seen(reference).strip())
        self._budget -= len(reference)
        if not _FOLLOWABLE.match(reference):
            return None
        if _ENDS_TARGET.search(reference) and not _BALANCED.fullmatch(reference):
            return _ENDS_TARGET.sub(lambda sign: "".join(f"%{b:02X}" for b in sign[0].encode()), reference)
        return reference

    def _start(self, written: str) -> str:
        """What a start such as `../` stands for, if that is a plain web address."""
        if written not in self._starts:
            start = self._resolve(f"{written}x")[:-1]
            self._starts[written] = start if _WEB.fullmatch(start) else ""
        return self._starts[written]

    def _resolve(self, reference: str) -> str:
        self._scratch.attrs["href"] = reference
        try:
            self._scratch.resolve_links(self._base)
        except ValueError:
            return ""
        return self._scratch.attr("href") or ""
