"""Where a style, a role or a script carries meaning, this gives the element the tag that says the same."""

import re

from turbohtml import Element, Text

from .code import restore_listings
from .formulas import restore_formulas
from .line import BREAK

_STYLED = (
    "[style*=white-space i], [style*=line-through i], span[style*=vertical-align i], "
    ".line-through, .whitespace-pre-wrap, .whitespace-pre-line"
)
_KEEPS_LINES = re.compile(r"white-?space[:-](pre-wrap|pre-line|pre|break-spaces)")
_RAISED = re.compile(r"vertical-align:(sup|sub)")
_MASKED = "[data-cfemail]"
_MASKED_LINK = "a[href*='/cdn-cgi/l/email-protection']"
_ROLES = {"cell": "td", "gridcell": "td", "columnheader": "th", "rowheader": "th"}
_BLOCK = "p, div, li, table, pre, h1, h2, h3, h4, h5, h6"


def make_explicit(root: Element) -> None:
    _unmask_addresses(root)
    for element in root.select(_STYLED):
        _obey_style(element)
    for element in root.select("div:is([role=table], [role=grid]), :is(div, p, span)[role=heading]"):
        if element.attr("role") != "heading":
            _make_table(element)
        elif not element.select_one(_BLOCK):
            level = element.attr("aria-level")
            element.tag = f"h{level}" if level in ("1", "3", "4", "5", "6") else "h2"
    restore_listings(root)
    restore_formulas(root)


def _unmask_addresses(root: Element) -> None:
    """Cloudflare masks whatever looks like an email address, even `heron@2.1.0`; a script restores it."""
    for element in root.select(f"{_MASKED}, {_MASKED_LINK}"):
        masked = element.attr("data-cfemail")
        try:
            key, *rest = bytes.fromhex(masked or (element.attr("href") or "").partition("#")[2])
            address = bytes(byte ^ key for byte in rest).decode().replace(BREAK, "")
        except ValueError:
            continue
        if masked:
            element.replace_with(Text(address))
        else:
            element.attrs["href"] = f"mailto:{address}"


def _obey_style(element: Element) -> None:
    style = f"{element.attr('class') or ''};{''.join((element.attr('style') or '').lower().split())}"
    if element.closest("pre"):
        return
    if "line-through" in style:
        element.wrap_children(Element("s"))
    if raised := _RAISED.search(style):
        element.wrap_children(Element(raised[1]))
    if (modes := _KEEPS_LINES.findall(style)) and "\n" in element.text.strip():
        if element.tag == "code" or (modes[-1] == "pre" and not element.select_one("p, table, li")):
            element.wrap_children(Element("pre"))
        elif not element.select_one(_BLOCK):
            for node in [node for node in element.descendants if type(node) is Text]:
                first, *lines = node.data.split("\n")
                node.data = first
                node.insert_after(*(piece for line in lines for piece in (Element("br"), Text(line))))


def _make_table(table: Element) -> None:
    """Only if every word is in a cell, as a grid has no room for the rest."""
    cell = f":is({', '.join(f'[role={role}]' for role in _ROLES)})"
    rows = [row.select(cell) for row in table.select("[role=row]")]
    in_cells = "".join(each.text for row in rows for each in row)
    if table.select_one(f"{cell} {cell}, [role=row] [role=row]") or (
        "".join(in_cells.split()) != "".join(table.text.split())
    ):
        return
    body = Element("tbody")
    for row in rows:
        for each in row:
            each.tag = _ROLES.get(each.attr("role") or "", "td")
            each.attrs.update({span: each.attr(f"aria-{span}") or "1" for span in ("colspan", "rowspan")})
        body.append(Element("tr", children=row))
    table.clear()
    table.append(Element("table", children=[body]))
