import pytest
from aiohttp import web

from outrider import Unreachable
from outrider.runner import releases
from outrider.runner.binaries import obtain
from outrider.runner.releases import PINNED, installed_path
from outrider.support.folders import data_folder, state_folder
from tests.support.rustxng import posix_only
from tests.support.web import replies


def chosen(laptop):
    return obtain(laptop.runner().settings, lambda *_: None)


async def install(laptop, *tags):
    for tag in tags:
        await releases.install(laptop.releases.url, tag, lambda *_: None)
    laptop.releases.server.seen.clear()


async def test_the_order_is_the_setting_our_folder_local_bin_then_path(laptop):
    on_path = laptop.put_program("path")
    assert await chosen(laptop) == on_path
    local = laptop.put_program("home/.local/bin")
    assert await chosen(laptop) == local
    await install(laptop, PINNED)
    assert await chosen(laptop) == installed_path(PINNED)
    laptop.set(binary=on_path)
    assert await chosen(laptop) == on_path
    assert laptop.releases.server.seen == []


async def test_the_working_directory_is_never_searched(laptop, monkeypatch):
    monkeypatch.chdir(laptop.put_program("project").parent)
    monkeypatch.setenv("PATH", ".")
    assert await chosen(laptop) == installed_path(PINNED)


async def test_the_setting_may_be_a_relative_path_or_a_name_on_path(laptop, monkeypatch):
    on_path, built = laptop.put_program("path"), laptop.put_program("build")
    monkeypatch.chdir(laptop.folder)
    laptop.set(binary=f"build/{built.name}")
    assert await chosen(laptop) == built
    laptop.set(binary=on_path.name)
    assert await chosen(laptop) == on_path


async def test_a_wrong_setting_never_falls_through(laptop):
    laptop.put_program("path")
    laptop.set(binary=laptop.folder / "typo")
    with pytest.raises(Unreachable, match=r"runner\.binary names .*typo, which does not exist"):
        await chosen(laptop)


async def test_unasked_it_takes_the_newest_installed_but_none_older_than_the_pin(laptop):
    await install(laptop, "v0.9.0")
    assert await chosen(laptop) == installed_path(PINNED)
    await install(laptop, "v0.100.0", "v0.99.0")
    assert await chosen(laptop) == installed_path("v0.100.0")


@posix_only
async def test_a_named_version_is_held_to(laptop):
    await install(laptop, PINNED)
    on_path = laptop.put_program("path", "v0.31.0")
    laptop.set(version="0.31.0")
    assert await chosen(laptop) == on_path
    laptop.set(version="v0.34.0", download=False)
    with pytest.raises(Unreachable, match=r"v0\.34\.0 is not installed and runner\.download is off"):
        await chosen(laptop)
    laptop.set(download=True)
    assert await chosen(laptop) == installed_path("v0.34.0")


async def test_latest_upgrades_and_makes_do_when_it_cannot_ask(laptop):
    await install(laptop, PINNED)
    laptop.set(version="latest")
    assert await chosen(laptop) == installed_path("v0.40.1")
    laptop.releases.faults["latest"] = replies(429)
    assert await chosen(laptop) == installed_path("v0.40.1")


async def test_latest_makes_do_when_the_upgrade_fails(laptop):
    await install(laptop, PINNED)
    laptop.set(version="latest")
    laptop.releases.faults["sidecar"] = replies(404)
    assert await chosen(laptop) == installed_path(PINNED)


async def test_a_damaged_download_is_never_run(laptop):
    await install(laptop, PINNED)
    installed_path(PINNED).write_bytes(b"changed")
    assert (await chosen(laptop)).read_bytes() == laptop.program_text(PINNED)


@pytest.mark.parametrize("missing", ["sidecar", "asset"])
async def test_the_latest_stands_in_for_a_pinned_release_without_files(laptop, missing):
    async def gone(request):
        del laptop.releases.faults[missing]
        return web.Response(status=404)

    laptop.releases.faults[missing] = gone
    assert await chosen(laptop) == installed_path(laptop.releases.latest)


async def test_nothing_stands_in_for_a_named_release_or_a_bad_checksum(laptop):
    laptop.releases.faults["asset"] = replies(body="tampered")
    with pytest.raises(Unreachable, match="does not match"):
        await chosen(laptop)
    laptop.releases.faults["asset"] = replies(404)
    laptop.set(version=PINNED)
    with pytest.raises(Unreachable, match="404"):
        await chosen(laptop)
    assert not any("latest" in seen.path for seen in laptop.releases.server.seen)


@pytest.mark.parametrize("download", [True, False])
async def test_an_older_release_serves_while_the_pinned_one_cannot_be_had(laptop, download):
    await install(laptop, "v0.32.0")
    laptop.releases.faults["sidecar"] = replies(503)
    laptop.set(download=download)
    assert await chosen(laptop) == installed_path("v0.32.0")


@posix_only
@pytest.mark.parametrize("folder", [data_folder, state_folder])
async def test_a_folder_that_cannot_be_read_is_not_an_empty_one(laptop, folder):
    folder().parent.mkdir(parents=True)
    folder().symlink_to(laptop.folder / "unmounted")
    state = await laptop.runner().state()
    folder().unlink()
    assert (state.state, str(folder()) in state.problem) == ("failed", True)
