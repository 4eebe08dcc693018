"""Puts each tab's label above its panel. Pages give all the labels first, and then all the panels."""

from itertools import islice

from turbohtml import Element, Text

from .line import plain
from .tree import child_elements, element_after, element_before, lineage

_MAX_LABEL = 80  # characters
_LABEL = "[role=tab], label[for], [data-toggle=tab], [data-bs-toggle=tab]"
_STRIP = "[role=tablist], .nav-tabs, .nav-pills, [class*=tab i]:has(> label[for])"


def pair_tabs(root: Element) -> None:
    strips: dict[Element, list[Element]] = {}
    for label in root.select(_LABEL):
        if type(label.parent) is Element and (strip := label.parent.closest(_STRIP)):
            strips.setdefault(strip, []).append(label)
    by_id = {element.attr("id"): element for element in root.select("[id]")} if strips else {}
    for strip, labels in strips.items():
        names = [plain(label.text) for label in labels]
        if len(names) < 2 or not all(0 < len(name) <= _MAX_LABEL and not name.isdigit() for name in names):
            continue
        panels = _named_panels(labels, by_id) or _next_panels(strip, labels)
        for label, name, panel in zip(labels, names, panels, strict=False):
            if panel.text.strip():
                panel.attrs["role"] = "tabpanel"  # so that a folded one is kept
                panel.attrs.pop("aria-hidden", None)
                panel.insert(0, Element("p", children=[Element("b", children=[Text(name)])]))
                label.decompose()


def _named_panels(labels: list[Element], by_id: dict[str | None, Element]) -> list[Element]:
    """The panels that the labels name, if each has its own."""
    targets = (
        label.attr("aria-controls") or label.attr("data-bs-target") or label.attr("href") for label in labels
    )
    panels = [by_id[name] for target in targets if (name := (target or "").removeprefix("#")) in by_id]
    is_whole = len(set(panels)) == len(labels) and set(panels).isdisjoint(lineage(labels[0]))
    return panels if is_whole else []


def _next_panels(strip: Element, labels: list[Element]) -> list[Element]:
    """As many blocks as there are labels, right after them or together in a wrapper there."""
    if "".join(strip.text.split()) != "".join("".join(label.text for label in labels).split()):
        return []
    while type(strip.parent) is Element and not (element_before(strip) or element_after(strip)):
        strip = strip.parent
    wrapper = element_after(strip)
    after = list(islice((node for node in strip.next_siblings if type(node) is Element), len(labels) + 1))
    for blocks in (after, child_elements(wrapper) if wrapper else []):
        if len(blocks) == len(labels) and all(block.matches("div, section") for block in blocks):
            return blocks
    return []
