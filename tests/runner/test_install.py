import asyncio
import hashlib
import os
import platform
import sys

import pytest
from aiohttp import web
from click.testing import CliRunner

from outrider import InvalidSettings, Unreachable
from outrider.cli import main
from outrider.runner import releases
from outrider.runner.releases import PINNED
from outrider.support.folders import data_folder
from tests.support.rustxng import redirect
from tests.support.web import free_port, replies


def install(laptop, tag=PINNED, on_progress=lambda *_: None):
    return releases.install(laptop.releases.url, tag, on_progress)


def shelf():
    files = (path for path in data_folder().rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path: path.read_bytes() for path in files}


def redirects_to(location):
    async def handler(request):
        return redirect(location)

    return handler


async def cut_off(request):
    response = web.StreamResponse(headers={"Content-Length": "100000"})
    await response.prepare(request)
    await response.write(b"x" * 5000)
    request.transport.close()
    return response


async def test_a_good_release_is_streamed_checked_and_made_executable(laptop):
    content = os.urandom(3_000_000)
    laptop.releases.content = lambda tag: content
    progress = []
    binary = await install(laptop, on_progress=lambda *step: progress.append(step))
    assert binary == data_folder() / "rustxng" / PINNED / releases.PROGRAM
    assert binary.read_bytes() == content
    assert os.access(binary, os.X_OK)
    assert len(progress) > 2
    assert (progress[0], progress[-1]) == ((0, len(content)), (len(content), len(content)))


async def test_a_signed_redirect_is_followed_exactly_as_written(laptop, serve):
    asked = []

    async def storage(request):
        asked.append(request.raw_path)
        return web.Response(body=laptop.program_text(PINNED))

    signed = "/a%2Fb?sig=x%2Fy%3D&at=10%3A00&name=a%3B+b"
    laptop.releases.faults["asset"] = redirects_to(serve(storage).url + signed)
    await install(laptop)
    assert asked == [signed]


FAULTS = {
    "wrong checksum": ("asset", replies(body=b"something else"), "does not match its published SHA-256"),
    "cut download": ("asset", cut_off, "cut off"),
    "missing asset": ("asset", replies(404), "HTTP 404"),
    "redirect loop": ("asset", redirects_to("/storage/v1/again"), "too many redirects"),
    "redirect to a file": ("asset", redirects_to("file:///rustxng"), "redirects to file"),
    "missing sidecar": ("sidecar", replies(404), "without a checksum.*HTTP 404"),
    "empty sidecar": ("sidecar", replies(), "does not hold its checksum"),
    "portal page": ("sidecar", replies(body="<p>" + "a" * 64), "does not hold its checksum"),
    "another file's sidecar": ("sidecar", replies(body="a" * 64 + "  LICENSE"), "does not hold its checksum"),
}


@pytest.mark.parametrize("fault", FAULTS)
async def test_a_failure_leaves_nothing_and_spares_the_old_one(laptop, fault):
    await install(laptop)
    before = shelf()
    kind, laptop.releases.faults[kind], message = FAULTS[fault]
    with pytest.raises(Unreachable, match=message):
        await install(laptop, "v0.34.0")
    assert shelf() == before
    assert len(laptop.releases.downloads) == 1 or kind == "asset"


async def test_a_cancelled_download_leaves_nothing(laptop):
    task = asyncio.create_task(install(laptop, on_progress=lambda *_: task.cancel()))
    with pytest.raises(asyncio.CancelledError):
        await task
    assert shelf() == {}


async def test_an_oversized_download_is_refused(laptop, monkeypatch):
    monkeypatch.setattr(releases, "MAX_BYTES", 10)
    with pytest.raises(Unreachable, match="larger than 10 bytes"):
        await install(laptop)
    assert shelf() == {}


@pytest.mark.parametrize("form", ["{digest} *{name}", "{digest}  {name}\r\n", "{digest}\n", "{upper}"])
async def test_the_sidecar_may_be_in_any_usual_form(laptop, form):
    digest = hashlib.sha256(laptop.program_text(PINNED)).hexdigest()
    line = form.format(digest=digest, upper=digest.upper(), name=releases.asset_name(PINNED))
    laptop.releases.faults["sidecar"] = replies(body=line)
    assert releases.is_intact(await install(laptop))


async def test_installs_at_once_share_one_download(laptop):
    first, second = await asyncio.gather(install(laptop), install(laptop))
    assert first == second
    assert releases.is_intact(first)
    assert len(laptop.releases.downloads) == 1


async def test_a_damaged_copy_is_replaced(laptop):
    binary = await install(laptop)
    binary.write_bytes(b"truncated")
    assert (await install(laptop)).read_bytes() == laptop.program_text(PINNED)


async def test_latest_needs_no_api_and_follows_a_move(laptop, serve):
    old_home = serve(redirects_to(f"{laptop.releases.url}/latest"))
    assert await releases.latest_tag(f"{old_home.url}/releases/") == "v0.40.1"
    assert [seen.path for seen in old_home.seen] == ["/releases/latest"]


@pytest.mark.parametrize("tag", ["nightly", "..%2F..%2Fv1.0.0", "v1.0.0-rc1"])
async def test_a_strange_latest_tag_never_becomes_a_path(laptop, tag):
    laptop.releases.latest = tag
    with pytest.raises(Unreachable, match="cannot tell RustXNG's latest version"):
        await releases.latest_tag(laptop.releases.url)


async def test_a_mirrors_password_goes_to_it_alone_and_is_never_shown(laptop, serve):
    storage = serve(replies(404))
    laptop.releases.faults["asset"] = redirects_to(storage.url)
    with pytest.raises(Unreachable) as raised:
        await releases.install(laptop.releases.url.replace("//", "//me:hunter2@"), PINNED, print)
    assert "hunter2" not in raised.value.message
    assert all("Authorization" in seen.headers for seen in laptop.releases.server.seen)
    assert "Authorization" not in storage.seen[0].headers


@pytest.mark.parametrize(
    ("system", "machine", "target"),
    [
        ("linux", "x86_64", "x86_64-unknown-linux-musl"),
        ("linux", "aarch64", "aarch64-unknown-linux-gnu"),
        ("darwin", "arm64", "aarch64-apple-darwin"),
        ("darwin", "x86_64", "x86_64-apple-darwin"),
        ("win32", "AMD64", "x86_64-pc-windows-msvc.exe"),
    ],
)
def test_each_platform_has_its_asset(system, machine, target):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(platform, "machine", lambda: machine)
        assert releases.asset_name("v0.32.0") == f"rustxng-v0.32.0-{target}"


def test_a_platform_without_a_release_is_told_what_to_do(monkeypatch):
    monkeypatch.setattr(platform, "machine", lambda: "riscv64")
    with pytest.raises(Unreachable, match=r"no release for .* riscv64; build it and set runner\.binary"):
        releases.asset_name(PINNED)


def test_versions_are_read_as_people_write_them():
    assert {releases.tag_of(each) for each in ("v0.32.0", "0.32.0", " V0.32.0 ")} == {"v0.32.0"}
    assert releases.tag_of("Latest") == "latest"
    for nonsense in ("0.32", "../v0.32.0", "v0.32.0/..", "v０.32.0"):
        with pytest.raises(InvalidSettings, match="not a RustXNG version"):
            releases.tag_of(nonsense)


def command(*arguments):
    return CliRunner().invoke(main, ["rustxng", "install", *arguments], catch_exceptions=False)


@pytest.mark.parametrize(("flags", "tag"), [((), PINNED), (("--version", "latest"), "v0.40.1")])
def test_the_command_prints_only_the_path_on_stdout(laptop, flags, tag):
    result = command(*flags)
    assert (result.exit_code, result.stdout) == (0, f"{releases.installed_path(tag)}\n")
    assert "Downloading" in result.stderr
    assert "another RustXNG" not in result.stderr


def test_the_command_says_when_searches_will_not_use_what_it_installed(laptop):
    assert 'set runner.version = "v0.30.0"' in command("--version", "0.30.0").stderr


def test_the_command_fails_in_one_line(laptop):
    assert command("--version", "newest").exit_code == 2
    laptop.set(release_url=f"http://127.0.0.1:{free_port()}")
    result = command()
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("Error: cannot download RustXNG from 127.0.0.1: cannot connect")


def test_a_data_folder_that_cannot_be_written_is_named(laptop):
    data_folder().parent.mkdir(parents=True)
    data_folder().touch()
    assert f"cannot install RustXNG in {data_folder()}" in command().stderr


@pytest.mark.parametrize(
    ("proxy", "cure"), [("socks5://127.0.0.1:1", "does not speak HTTP"), ("me:12#hunter2@proxy", "# as %23")]
)
async def test_a_proxy_that_cannot_be_used_is_named_and_not_looked_up(monkeypatch, proxy, cure):
    monkeypatch.setenv("HTTPS_PROXY", proxy)
    with pytest.raises(Unreachable, match=cure):
        await releases.install("https://releases.example", PINNED, lambda *_: None)
