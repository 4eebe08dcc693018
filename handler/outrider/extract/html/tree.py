"""Small operations on a tree that several rules share."""

from itertools import repeat
from typing import cast

from turbohtml import Document, Element, Text

from outrider.extract.scripts import LOWERED, RAISED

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


def stands_alone(link: Element) -> bool:
    """Whether it is no part of a sentence."""
    beside = (link.previous_sibling, link.next_sibling)
    return not any(type(node) is Text and any(map(str.isalpha, node.data)) for node in beside)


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
