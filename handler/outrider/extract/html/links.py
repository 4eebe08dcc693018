"""The absolute address of a link or an image, if it has one that can be followed."""

import re

from turbohtml import Element

from .line import seen

_PLAIN = re.compile(r"(?:https?://|/(?!/))[a-zA-Z0-9_%~+,=@.&/:?#;!*$-]+")  # needs no resolving or quoting
_FOLLOWABLE = re.compile(r"(?:https?|ftp|mailto|tel):", re.I)
_ENDS_TARGET = re.compile(r"[\s<>\\`()]")
_BALANCED = re.compile(r"(?:[^\s<>\\`()]|\([^\s<>\\`()]*+\))*+")
_MAX_TARGETS = 4_000_000  # characters in all; a long <base> would otherwise multiply a small page


class Targets:
    def __init__(self, base: str) -> None:
        self._base = base
        self._budget = _MAX_TARGETS
        self._scratch = Element("a")
        self._origin = self._resolve("/")[:-1] if base.startswith(("http://", "https://")) else ""

    def of_image(self, image: Element) -> str | None:
        """None for a decoration or a tracking pixel."""
        alt = image.attr("alt")
        if not (alt or (alt is None and image.closest("p, figure"))) or image.attr("width") == "1":
            return None
        return self.absolute(image.attr("data-src") or image.attr("src"))  # `src` may be a lazy stand-in

    def absolute(self, reference: str | None) -> str | None:
        if not reference or self._budget < 0:
            return None
        if _PLAIN.fullmatch(reference) and "/." not in reference and (reference[0] != "/" or self._origin):
            reference = self._origin + reference if reference[0] == "/" else reference
            self._budget -= len(reference)
            return reference
        reference = self._resolve(seen(reference).strip())
        self._budget -= len(reference)
        if not _FOLLOWABLE.match(reference):
            return None
        if _ENDS_TARGET.search(reference) and not _BALANCED.fullmatch(reference):
            return _ENDS_TARGET.sub(lambda sign: "".join(f"%{b:02X}" for b in sign[0].encode()), reference)
        return reference

    def _resolve(self, reference: str) -> str:
        self._scratch.attrs["href"] = reference
        try:
            self._scratch.resolve_links(self._base)
        except ValueError:
            return ""
        return self._scratch.attr("href") or ""
