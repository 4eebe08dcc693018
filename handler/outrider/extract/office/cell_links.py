"""Keeps the links in a workbook's cells. anydoc drops them, so they pass through it as marks."""

from __future__ import annotations

import re
from collections.abc import Callable
from html import escape, unescape
from urllib.parse import quote

from outrider.extract.office.package import Parts, linked, listed, main_part, relationships

_LINK = re.compile(rb"<hyperlink\s[^<>]*")
_ATTRIBUTE = re.compile(r'(\w+)="([^"]*)')
_CELL = re.compile(rb'<c(?=[^<>]*\sr="(\w+)")([^<>]*)(?<!/)>(.*?)</c>', re.DOTALL)
# Only an address that is written out. One that the formula puts together is not known.
_FORMULA = re.compile(rb'<f[^<>]*>HYPERLINK\(\s*("|&quot;)((?:(?!\1)[^<])*+)\1\s*[,)]')
_VALUE = re.compile(rb"<v[^<>]*>([^<]+)</v>|<is>(.*)</is>", re.DOTALL)
_SHARED_TEXT = re.compile(rb"<si\s*/>|<si\b[^<>]*>(.*?)</si>", re.DOTALL)
_TEXT_TYPE = re.compile(rb'\st="(s|str|inlineStr)"')
_SCHEMES = ("http://", "https://", "ftp://", "mailto:")
# Noncharacters stand before the text and around the address, which is in hexadecimal to keep it unescaped.
_MARKED_CELL = '<c r="%s" t="inlineStr"><is><t>\ufdd7</t>%s<t>\ufdd8%s\ufdd9</t></is></c>'.encode()
_MARKED = re.compile("\ufdd7 *([^\ufdd7\n]*?) *\ufdd8((?:[0-9a-f]{2})+)\ufdd9")
_SAMPLE_SHEET = (
    b'<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">'
    b"<sheetData>%s</sheetData></worksheet>"
)
_SAMPLE_ROW = '<row><c t="inlineStr"><is><t>\ufdd7%d</t></is></c><c%s><v>%s</v></c></row>'.encode()
_SAMPLE = re.compile(r"^\| \ufdd7(\d+) \| (.*) \|$", re.MULTILINE)
# Stands for the text of a number until that is known.
_NUMBER = re.compile("\ufdd9(\\d+)\ufdd9".encode())


def mark(parts: Parts, convert: Callable[[Parts], str]) -> None:
    """`convert` gives a workbook's Markdown."""
    sheets = [name for _, name in listed(parts, "sheet") if name in parts]
    if not (
        linking := [name for name in sheets if b"<hyperlink" in parts[name] or b"HYPERLINK(" in parts[name]]
    ):
        return
    strings = b"".join(parts.get(name, b"") for name in linked(parts, main_part(parts), "sharedStrings"))
    shared = {b"%d" % at: text for at, text in enumerate(_SHARED_TEXT.findall(strings))}
    samples: list[bytes] = []

    def marked(cell: re.Match[bytes]) -> bytes:
        place, attributes, inside = cell.groups()
        formula = _FORMULA.match(inside)
        address = unescape(formula[2].decode(errors="replace")) if formula else by_cell.get(place, "")
        if not address.startswith(_SCHEMES) or not (value := _VALUE.search(inside)):
            return cell[0]
        if not (kind := _TEXT_TYPE.search(attributes)):
            text = "<t>\ufdd9%d\ufdd9</t>".encode() % len(samples)
            samples.append(
                _SAMPLE_ROW % (len(samples), attributes.replace(b' r="%s"' % place, b""), value[1] or b"")
            )
        else:
            text = (
                shared.get(value[1], b"") if kind[1] == b"s" else value[2] or b"<t>%s</t>" % (value[1] or b"")
            )
        return _MARKED_CELL % (place, text, address.encode().hex().encode())

    for name in linking:
        by_cell = _addresses(parts, name)
        parts[name] = _CELL.sub(marked, parts[name])
    if samples:
        # Only text can hold marks, so anydoc first formats the numbers, in a workbook that has nothing else.
        sample = parts | dict.fromkeys(sheets, _SAMPLE_SHEET % b"")
        rows = _SAMPLE.findall(convert(sample | {linking[0]: _SAMPLE_SHEET % b"".join(samples)}))
        texts = {at.encode(): escape(re.sub(r"\\(.)", r"\1", text)).encode() for at, text in rows}
        for name in linking:
            parts[name] = _NUMBER.sub(lambda number: texts.get(number[1], b""), parts[name])


def _addresses(parts: Parts, sheet: str) -> dict[bytes, str]:
    """By cell. A link over several cells is given to the first."""
    by_id = {each.get("Id"): each.get("Target", "") for each in relationships(parts, sheet)}
    found = {}
    for element in _LINK.findall(parts[sheet]):
        link = dict(_ATTRIBUTE.findall(element.decode(errors="replace")))
        fragment = f"#{unescape(link['location'])}" if link.get("location") else ""
        found[link.get("ref", "").partition(":")[0].encode()] = by_id.get(link.get("id"), "") + fragment
    return found


def written(markdown: str) -> str:
    """Replaces the marks with Markdown's links."""
    return _MARKED.sub(_link, markdown)


def _link(found: re.Match[str]) -> str:
    address = quote(bytes.fromhex(found[2]), safe="%/:?#@!$&'*+,;=")
    text = re.sub(r"(\\.)|[\[\]]", lambda sign: sign[1] or f"\\{sign[0]}", found[1])
    return found[1] if found[1] == address else f"[{text}]({address})"
