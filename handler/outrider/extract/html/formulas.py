"""Gives each formula as TeX: the source where the page has it, or else a reading of its MathML."""

from turbohtml import Element, Text

from outrider.support.patterns import pattern

from .tree import child_elements, element_before

_MAX_DEPTH = 50
# The children, in order, fill the gaps.
_SHAPES = {
    "mfrac": r"\frac{{{0}}}{{{1}}}",
    "mroot": r"\sqrt[{1}]{{{0}}}",
    "msup": "{0}^{1}",
    "mover": "{0}^{1}",
    "msub": "{0}_{1}",
    "munder": "{0}_{1}",
    "msubsup": "{0}_{1}^{2}",
    "munderover": "{0}_{1}^{2}",
}
_ACCENTS = {
    **dict.fromkeys("¯‾―_", "overline"),
    **dict.fromkeys("^ˆ", "hat"),
    **dict.fromkeys("~˜", "tilde"),
    **dict.fromkeys("→\u20d7", "vec"),
    "˙": "dot",
    "¨": "ddot",
}
_UNSPOKEN = {0x2061: " ", 0x2062: " ", 0x2063: ",", 0x2064: "+"}  # MathML's invisible operators
_ATOM = pattern(r"[\d.]+|\w+|.|\(.*\)|\[.*\]")
# Typeset twins of a formula whose source is beside them.
TYPESET = "[aria-hidden=true]:is(span:has(> math) + *, mjx-container:has(math) > *)"
PICTURED = "img[alt]:is(.math, .latex, .tex, .ql-img-inline-formula, .math > *, .math > p > *)"
SOURCE = ".math:not(:has(*))"  # TeX that a script would typeset


def tex_script(script: Element) -> Element:
    """What stands in for a <script type="math/tex">."""
    while (typeset := element_before(script)) and typeset.matches("[class*=MathJax]"):
        typeset.extract()
    return Element("code", children=[Text(script.text.strip())])


def from_mathml(formula: Element) -> None:
    annotation = formula.select_one("annotation[encoding*=tex i]")
    _replace(formula, (annotation and annotation.text) or formula.attr("alttext") or _tex(formula, 0))


def from_picture(picture: Element) -> None:
    _replace(picture, picture.attr("alt") or "")


def from_source(formula: Element) -> None:
    formula.wrap_children(Element("code"))


def _replace(formula: Element, tex: str) -> None:
    code = Element("code", children=[Text(tex.strip())])
    formula.replace_with(Element("div", children=[code]) if formula.attr("display") == "block" else code)


def _tex(element: Element, depth: int) -> str:
    tag = element.tag
    if tag in ("annotation", "annotation-xml", "mphantom"):
        return ""
    children = child_elements(element)
    if not children or depth == _MAX_DEPTH or tag in ("mi", "mn", "mo", "ms", "mtext"):
        text = " ".join(element.text.split()).translate(_UNSPOKEN)
        is_word = tag == "mtext" or (tag in ("mi", "mo") and len(text) > 1 and text.isalpha())
        return f" {text} " if is_word or tag == "mspace" else text
    parts = [_tex(child, depth + 1) for child in children]
    if any(type(node) is Text and node.data.strip() for node in element):  # not valid, but it is the page's
        rest = iter(parts)
        nodes = (node for node in element if type(node) in (Element, Text))
        return " ".join(next(rest) if type(node) is Element else node.text for node in nodes)
    if tag in _SHAPES and len(parts) == (3 if "{2}" in _SHAPES[tag] else 2):
        return _shaped(element, [part.strip() for part in parts])
    match tag:
        case "msqrt":
            return rf"\sqrt{{{''.join(parts).strip()}}}"
        case "mfenced":
            separator = (element.attr("separators", ",") or "").strip()[:1]
            return f"{element.attr('open', '(')}{separator.join(parts)}{element.attr('close', ')')}"
        case "mtable":
            return r"\begin{matrix}" + r" \\ ".join(parts) + r"\end{matrix}"
        case "mtr" | "mlabeledtr":
            return " & ".join(parts)
        case "mmultiscripts":
            split = next((at for at, child in enumerate(children) if child.tag == "mprescripts"), len(parts))
            before = _scripts(parts[split + 1 :])
            return f"{before and '{}'}{before}{parts[0]}{_scripts(parts[1:split])}"
        case "maction":
            return parts[0]
    return "".join(parts)


def _shaped(element: Element, parts: list[str]) -> str:
    if element.tag == "mover" and parts[1] in _ACCENTS:
        return rf"\{_ACCENTS[parts[1]]}{{{parts[0]}}}"
    if element.tag == "mfrac" and element.attr("linethickness") in ("0", "0px", "0pt", "0em"):
        return rf"{{{parts[0]} \atop {parts[1]}}}"
    if element.tag not in ("mfrac", "mroot"):
        base, *scripts = parts
        parts = [base if _ATOM.fullmatch(base) else f"{{{base}}}", *(f"{{{script}}}" for script in scripts)]
    return _SHAPES[element.tag].format(*parts)


def _scripts(parts: list[str]) -> str:
    return "".join(f"{'_^'[at % 2]}{{{part}}}" for at, part in enumerate(parts) if part)
