"""The code blocks of the docs. A `py` block needs more than an engine, so its area's tests run it."""

import ast
import re

from tests.support.needs import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks_in(page, language="py"):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.S | re.M)


def run(code, names):
    """Returns a coroutine to finish, where the code awaits."""
    return eval(compile(code, "example", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), names)
