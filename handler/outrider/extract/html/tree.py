"""Small operations on a tree that several rules share."""

from collections.abc import Iterable
from itertools import islice, repeat
from typing import cast

from turbohtml import Document, Element, Node, Text

from outrider.extract.scripts import LOWERED, RAISED

_MOST_STEPS = 4
_TO_A_FILE = "a:is([href$='.pdf' i], [href$='.docx' i], [href$='.xlsx' i], [href$='.csv' i])"


def lineage(element: Element) -> list[Element]:
    """The element and those around it, innermost first."""
    return [element, *(outer for outer in element.ancestors if type(outer) is Element)]


def element_before(element: Element) -> Element | None:
    return next((node for node in element.previous_siblings if type(node) is Element), None)


def element_after(element: Element) -> Element | None:
    return next((node for node in element.next_siblings if type(node) is Element), None)


def child_elements(element: Element) -> list[Element]:
    return [node for node in element if type(node) is Element]


def with_values(elements: list[Element], attribute: str) -> tuple[list[Element], list[str]]:
    """Two lists, as hashing every element for a dict would take longer than reading it."""
    return elements, cast(list[str], list(map(Element.attr, elements, repeat(attribute), repeat(""))))


def text_beside(element: Element) -> tuple[str, str]:
    """The bare text before and after it, past the wrappers and comments that frameworks put between."""
    for outer in islice(lineage(element), _MOST_STEPS):
        before, after = _first_text(outer.previous_siblings), _first_text(outer.next_siblings)
        if before is not None or after is not None:
            return before or "", after or ""
    return "", ""


def _first_text(nodes: Iterable[Node]) -> str | None:
    """Empty if an element comes first, and None if nothing does."""
    for node in islice(nodes, _MOST_STEPS):
        if type(node) is Element:
            return ""
        if type(node) is Text and (text := node.data.strip()):
            return text
    return None


def stands_alone(link: Element) -> bool:
    """Whether it has no words beside it."""
    return not any(map(str.isalpha, "".join(text_beside(link))))


def lists_files(element: Element) -> bool:
    """Whether most of its links lead to documents, as a notice's attachments do."""
    files = len(element.select(_TO_A_FILE))
    return files > 0 and 2 * files > len(element.select("a"))


def mark_scripts(root: Element | Document) -> bool:
    """Gives each superscript and subscript the marks that `spelt` replaces. False if there are none."""
    scripts = root.select("sup, sub")
    for script in scripts:
        marks = RAISED if script.tag == "sup" else LOWERED
        script.insert(0, Text(marks[0]))
        script.append(Text(marks[1]))
    return bool(scripts)


Style = tuple[str, str]


def style_of(element: Element) -> Style:
    """Its tag and its first class, which tends to say what the element is. Later ones say its state."""
    return element.tag, (element.attr("class") or "").strip().partition(" ")[0]
