"""A client that a forked child inherits, as under a server that loads the app before it forks."""

import os
import subprocess
import sys

import pytest

from tests.support.web import answers

SCRIPT = """
import asyncio, gc, os, signal, sys
from outrider import Client, Settings

async def in_child(web):
    await web.search("child")
    await web.aclose()

async def main():
    async with Client(Settings.from_dict({"engines": {"searxng": {"url": sys.argv[1]}}})) as web:
        await web.search("before")
        if not (child := os.fork()):
            signal.alarm(20)
            asyncio.run(in_child(web))
            gc.collect()
            os._exit(0)
        assert os.waitpid(child, 0)[1] == 0
        await web.search("after")

asyncio.run(main())
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_the_child_closes_it_and_the_parent_keeps_its_connection(serve):
    server = serve(answers("https://example.org/"))
    subprocess.run([sys.executable, "-c", SCRIPT, server.url], check=True, timeout=60)
    before, child, after = (seen.peer for seen in server.seen)
    assert before == after != child
