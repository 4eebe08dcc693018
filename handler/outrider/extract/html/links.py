"""Leaves each link and image with an absolute address that can be followed, or takes it away."""

import re

from turbohtml import Element

_PLAINLY_ABSOLUTE = re.compile(r"https?://\S+")
_FOLLOWABLE = re.compile(r"(?:https?|ftp|mailto|tel):", re.I)
_MAX_TARGETS = 4_000_000  # characters in all; a long <base> would otherwise multiply a small page


def resolve_targets(root: Element, base: str) -> None:
    budget = _MAX_TARGETS
    scratch = Element("a")

    def absolute(reference: str | None) -> str | None:
        nonlocal budget
        if not reference or budget < 0:
            return None
        if not _PLAINLY_ABSOLUTE.fullmatch(reference):
            scratch.attrs["href"] = reference.strip()
            try:
                scratch.resolve_links(base)
            except ValueError:
                return None
            reference = scratch.attr("href") or ""
        budget -= len(reference)
        return reference if _FOLLOWABLE.match(reference) else None

    for image in root.select("img"):
        alt = image.attr("alt")
        is_described = alt or (alt is None and image.closest("p, figure"))
        # A lazy loader keeps a stand-in in `src`.
        if (
            is_described
            and image.attr("width") != "1"
            and (source := absolute(image.attr("data-src") or image.attr("src")))
        ):
            image.attrs.clear()
            image.attrs.update(src=source, alt=" ".join((alt or "").split()))
        else:
            image.decompose()

    for link in root.select("a[href]"):
        is_empty = not link.text.strip() and not link.select_one("img")
        if is_empty or budget < 0 or not (target := absolute(link.attr("href"))):
            link.unwrap()
        elif heading := link.select_one("h1, h2, h3, h4, h5, h6"):  # a card: Markdown cannot link blocks
            heading.wrap_children(Element("a", {"href": target}))
            link.unwrap()
        else:
            link.attrs["href"] = target
            link.attrs.pop("title", None)
