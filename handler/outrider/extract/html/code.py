"""Takes code blocks and formulas back from their highlighted or typeset form to their source."""

import re
from functools import cache
from itertools import islice

from turbohtml import Element, Text

VERBATIM = "\uffff"  # a noncharacter that ends each line of code until blank lines have been tidied

_LANGUAGE = re.compile(r"(?<![\w-])(?:lang(?:uage)?-|highlight-(?:source-)?|brush: ?)([\w+#-]{1,20})")
_NO_LANGUAGE = {"default", "none", "plain", "plaintext", "text"}
_LINE_NUMBERS = ".linenos, .lineno, .gutter, .line-number"


def restore_source(root: Element) -> None:
    if blocks := root.select("pre:not(pre *)"):
        root.remove(f"td:is({_LINE_NUMBERS})")
    named_by = cache(_language)  # many blocks may share a parent
    for block in blocks:
        nearest_first = (block.select_one("code"), block, *islice(block.ancestors, 2))
        languages = (named_by(element) for element in nearest_first if type(element) is Element)
        _flatten(block, next(filter(None, languages), None))
    if formulas := root.select("math:not(math *)"):
        root.remove("span:has(> math) + [aria-hidden=true]")  # the same formula, typeset
    for formula in formulas:
        source = formula.select_one("annotation[encoding*=tex]")
        if tex := source.text if source else formula.attr("alttext"):
            formula.replace_with(Element("code", children=[Text(tex.strip())]))
    for formula in root.select(":is(.math, .arithmatex):not(:has(*))"):  # TeX that a script would typeset
        formula.wrap_children(Element("code"))


def _flatten(block: Element, language: str | None) -> None:
    """Leaves a block as its text, in one <code> that names its language."""
    attributes = {"class": f"language-{language}"} if language else {}
    block.remove(f"button, {_LINE_NUMBERS}")
    for line_break in block.select("br"):
        line_break.replace_with(Text("\n"))
    for line in block.select("div, .line + .line"):  # lines that are elements
        if (before := line.previous_sibling) is not None and not before.text.endswith("\n"):
            line.insert_before(Text("\n"))
    code = Element("code", attributes, [Text(block.text.rstrip().replace("\n", VERBATIM + "\n"))])
    block.attrs.clear()
    block.clear()
    block.append(code)


def _language(element: Element) -> str | None:
    declared = element.attr("data-language") or element.attr("data-lang")
    found = _LANGUAGE.search(f"lang-{declared}" if declared else element.attr("class") or "")
    return found[1] if found and found[1] not in _NO_LANGUAGE else None
