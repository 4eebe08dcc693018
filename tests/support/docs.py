"""The code blocks of the docs. A `py` block needs more than an engine, so its area's tests run it."""

import ast
import asyncio
import re

from outrider.settings.plan import KEYLESS
from tests.support import vendors
from tests.support.needs import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks_in(page, language="py"):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.S | re.M)


def run(code, names):
    """Returns a coroutine to finish, where the code awaits."""
    return eval(compile(code, "example", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), names)


def stand_in_for_engines(serve, monkeypatch, pages, named="", hung=()):
    """Sets only the address of each keyless engine, and of each that is `named`, so the plan is unchanged."""

    async def engine(request):
        channel = vendors.CHANNELS[request.path.split("/")[1]]
        if channel.engine in hung:
            await asyncio.Event().wait()
        return await channel.found(pages).handler(request)

    url = serve(engine).url
    for name, channel in vendors.CHANNELS.items():
        if channel.engine in f"{KEYLESS} {named}" and not channel.key and len(channel.search) == 1:
            monkeypatch.setenv(f"OUTRIDER_ENGINES__{channel.engine.upper()}__URL", f"{url}/{name}")
