"""Steps through the tree that pass over text and comments."""

from turbohtml import Element


def lineage(element: Element) -> list[Element]:
    """The element and those around it, innermost first."""
    return [element, *(outer for outer in element.ancestors if type(outer) is Element)]


def element_before(element: Element) -> Element | None:
    return next((node for node in element.previous_siblings if type(node) is Element), None)


def element_after(element: Element) -> Element | None:
    return next((node for node in element.next_siblings if type(node) is Element), None)


def child_elements(element: Element) -> list[Element]:
    return [node for node in element if type(node) is Element]
