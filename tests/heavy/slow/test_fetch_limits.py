"""Hostile pages against real worker processes."""

import asyncio
import os
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import psutil
import pytest

import outrider
from bench.scenarios import fetching
from outrider import DeadlineExceeded, OutriderError, TooLarge
from outrider.extract import workers
from outrider.support.loops import new_loop
from tests.support.pages import client, page, pdf, reopening_tags, routes, slow_pdf

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def children():
    return {child.pid for child in psutil.Process().children()}


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.01)


@pytest.fixture
def site(serve):
    return serve(routes(slow=page(slow_pdf()), paper=page(pdf("Herons wade.")), plain=page("<p>hi"))).url


@pytest.fixture
def mine():
    """The processes started since the test began."""
    before = children()
    yield lambda: children() - before
    assert children() <= before


def test_a_body_of_512_mb_adds_under_50_mb():
    for figures in fetching.bomb().values():
        assert figures["added MB"] + figures["worker's peak MB"] < 50


def test_memory_grows_in_step_with_the_page():
    small, large = (row["added MB"] for row in fetching.growth((500_000, 5_000_000), 1).values())
    assert 0 < large < 15 * small


@pytest.mark.parametrize(
    "body",
    [reopening_tags(240_000), pdf(b"0 0 1 1 re f " * 10_000_000)],
    ids=["html", "pdf"],
)
async def test_a_page_that_wants_too_much_memory_fails_alone(serve, site, mine, monkeypatch, body):
    monkeypatch.setattr(workers, "MEMORY", 128 * 2**20)
    async with client() as web:
        with pytest.raises(TooLarge, match="128 MB"):
            await web.fetch(serve(page(body)).url, deadline_ms=60_000)
        assert (await web.fetch(site + "/paper")).content == "Herons wade."


@pytest.mark.parametrize(
    "body",
    [b"<div>" * 100_000 + b"end", b"<p " + b" ".join(b"a%d=1" % n for n in range(50_000)) + b">end"],
    ids=["nested", "attributes"],
)
async def test_shapes_that_stall_other_parsers_are_read(serve, body):
    async with client() as web:
        assert (await web.fetch(serve(page(body)).url, deadline_ms=60_000)).content == "end"


@pytest.mark.parametrize("loop", [asyncio.new_event_loop, new_loop])
def test_a_worker_is_killed_at_the_deadline_and_stalls_nobody(site, mine, loop):
    async def scenario():
        async with client() as web:
            stuck = asyncio.create_task(web.fetch(site + "/slow", deadline_ms=3000))
            await until(mine)
            assert (await web.fetch(site + "/plain")).content == "hi"
            assert not stuck.done()
            with pytest.raises(DeadlineExceeded, match="being converted"):
                await stuck
            await until(lambda: not mine())

    with asyncio.Runner(loop_factory=loop) as runner:
        runner.run(scenario())


async def test_workers_are_few_and_end_with_their_callers(site, mine):
    async with client() as web:
        stuck = [asyncio.create_task(web.fetch(f"{site}/slow?{n}", deadline_ms=900_000)) for n in range(8)]
        await until(lambda: len(mine()) >= workers.MOST_WORKERS)
        await asyncio.sleep(0.5)
        assert len(mine()) == workers.MOST_WORKERS
        for task in stuck:
            task.cancel()
        await until(lambda: not mine())
        assert (await web.fetch(site + "/paper")).content == "Herons wade."


async def test_closing_ends_a_conversion_under_way(site, mine):
    web = client()
    stuck = asyncio.create_task(web.fetch(site + "/slow", deadline_ms=900_000))
    await until(mine)
    await web.aclose()
    assert not mine()
    with pytest.raises(OutriderError, match="closed"):
        await stuck


async def test_an_idle_worker_leaves_and_a_dead_one_is_replaced(site, mine, monkeypatch):
    async with client() as web:
        await web.fetch(site + "/paper")
        [pid] = mine()
        os.kill(pid, 9)
        os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
        monkeypatch.setattr(workers, "IDLE_S", 0.05)
        # In another format, as the same bytes would not be converted twice.
        assert (await web.fetch(site + "/paper", format="text")).content == "Herons wade."
        await until(lambda: not mine())


def script(url, *, before="", **options):
    settings = "outrider.Settings.from_dict({'fetch': {'allow': '127.0.0.1'}})"
    call = f"outrider.fetch_sync({url!r}, settings={settings}, **{options})"
    return [
        sys.executable,
        "-c",
        f"import sys\n{before}\nimport outrider\nprint(outrider.__file__, {call}.content)",
    ]


def test_a_worker_does_not_outlive_a_killed_host_for_long(site):
    with subprocess.Popen(script(site + "/slow", deadline_ms=4000)) as host:
        started = psutil.Process(host.pid).children
        asyncio.run(until(started))
        worker = Path("/proc", str(started()[0].pid))
        asyncio.run(until(lambda: "pdfium" in (worker / "maps").read_text()))
        host.kill()
    killed = time.monotonic()

    def ended():
        try:
            return not (worker / "cmdline").read_bytes()
        except OSError:
            return True

    asyncio.run(until(ended))
    assert time.monotonic() - killed < 15


def test_from_a_zip_in_the_smallest_lambda(site, tmp_path):
    package = Path(outrider.__file__).parent
    with zipfile.ZipFile(tmp_path / "function.zip", "w") as archive:
        for path in package.rglob("*.py"):
            archive.write(path, path.relative_to(package.parent))
    command = script(site + "/paper", before="sys.path.insert(0, 'function.zip')")
    environment = {**os.environ, "AWS_LAMBDA_FUNCTION_MEMORY_SIZE": "128", "PATH": ""}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.stderr == ""
    assert done.stdout.endswith("function.zip/outrider/__init__.py Herons wade.\n")
