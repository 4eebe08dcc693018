"""RustXNG's releases: their names, and a verified download into our data folder."""

from __future__ import annotations

import asyncio
import contextlib
import hashlib
import os
import platform
import re
import sys
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from urllib.request import getproxies_environment

import aiohttp
from yarl import URL

from outrider.model.errors import InvalidSettings, Unreachable
from outrider.model.fields import quoted
from outrider.net.errors import describe
from outrider.net.proxies import ambient_proxy, check_ambient
from outrider.net.resolver import Resolver
from outrider.runner.locks import lock
from outrider.support.folders import data_folder, is_absent
from outrider.version import __version__

# In v0.32.0, every engine can return nothing.
PINNED = "v0.33.0"
LATEST = "latest"
PROGRAM = "rustxng.exe" if sys.platform == "win32" else "rustxng"
MAX_BYTES = 500_000_000

_TAG = re.compile(r"v(\d{1,6})\.(\d{1,6})\.(\d{1,6})", re.ASCII)
_TARGETS = {
    ("linux", "x86_64"): "x86_64-unknown-linux-musl",
    ("linux", "aarch64"): "aarch64-unknown-linux-gnu",
    ("darwin", "x86_64"): "x86_64-apple-darwin",
    ("darwin", "arm64"): "aarch64-apple-darwin",
    ("win32", "amd64"): "x86_64-pc-windows-msvc.exe",
    # Windows on ARM emulates x86-64.
    ("win32", "arm64"): "x86_64-pc-windows-msvc.exe",
}
_MAX_REDIRECTS = 8
_TIMEOUT = aiohttp.ClientTimeout(total=3600, connect=10, sock_read=30)

# Called with the bytes received and, if known, the bytes in all.
OnProgress = Callable[[int, int | None], object]


class _NotPublished(Unreachable):
    pass


def tag_of(written: str) -> str:
    """`0.32.0` and `V0.32.0` are `v0.32.0`. The tag goes into paths, so nothing else passes."""
    word = written.strip().lower()
    if word == LATEST:
        return word
    if not _TAG.fullmatch(tag := "v" + word.removeprefix("v")):
        raise InvalidSettings(
            f"{quoted(written)} is not a RustXNG version; give one like {PINNED}, or latest"
        )
    return tag


def order(tag: str) -> tuple[int, ...]:
    return tuple(map(int, tag[1:].split(".")))


def asset_name(tag: str) -> str:
    machine = platform.machine().lower()
    if target := _TARGETS.get((sys.platform, machine)):
        return f"rustxng-{tag}-{target}"
    raise Unreachable(
        f"RustXNG has no release for {sys.platform} on {machine}; build it and set runner.binary"
    )


def installed_path(tag: str) -> Path:
    return data_folder() / "rustxng" / tag / PROGRAM


def installed_tags() -> list[str]:
    """Newest first."""
    shelf = data_folder() / "rustxng"
    try:
        tags = [] if is_absent(shelf) else filter(_TAG.fullmatch, os.listdir(shelf))
    except OSError as error:
        raise Unreachable(f"cannot look for RustXNG in {shelf}: {error.strerror}") from None
    return sorted((tag for tag in tags if not is_absent(installed_path(tag))), key=order, reverse=True)


def is_intact(binary: Path) -> bool:
    """Whether an installed program still has the digest that it was installed with."""
    try:
        with binary.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
        return os.access(binary, os.X_OK) and digest.encode() == _digest_path(binary).read_bytes()
    except OSError:
        return False


async def latest_tag(release_url: str) -> str:
    """Read from the redirect of `/latest`, which has no quota, unlike GitHub's API."""
    async with _session() as session, _get(session, URL(release_url) / "latest") as response:
        if not _TAG.fullmatch(tag := response.url.name):
            answer = f"{_shown(response.url)} answered HTTP {response.status}"
            raise Unreachable(f"cannot tell RustXNG's latest version: {answer}; name one, such as {PINNED}")
        return tag


async def install(release_url: str, tag: str | None, on_progress: OnProgress) -> Path:
    """Does nothing if that release is installed and intact. A failure changes nothing.

    No tag means the pinned release, or the latest where that has no files.
    """
    if tag is None:
        with contextlib.suppress(_NotPublished):
            return await install(release_url, PINNED, on_progress)
    if tag is None or tag == LATEST:
        tag = await latest_tag(release_url)
    binary = installed_path(tag)
    asset = URL(release_url) / "download" / tag / asset_name(tag)
    shelf = binary.parent.parent
    # One name will do under the lock, and what a killed download leaves is overwritten by the next.
    draft = shelf / "download.part"
    try:
        shelf.mkdir(parents=True, exist_ok=True)
        with await lock(shelf / "install.lock"):
            if await asyncio.to_thread(is_intact, binary):
                return binary
            try:
                async with _session() as session:
                    digest = await _published_digest(session, asset)
                    await _download(session, asset, draft, digest, on_progress)
                draft.chmod(0o755)
                binary.parent.mkdir(exist_ok=True)
                _digest_path(binary).write_bytes(digest.encode())
                draft.replace(binary)
            finally:
                draft.unlink(missing_ok=True)
    except OSError as error:
        raise Unreachable(f"cannot install RustXNG in {shelf}: {error.strerror}") from None
    return binary


async def _published_digest(session: aiohttp.ClientSession, asset: URL) -> str:
    sidecar = asset.with_name(f"{asset.name}.sha256")
    async with _get(session, sidecar) as response:
        line = b""
        while len(line) < 1000 and (chunk := await response.content.readany()):
            line += chunk
    match = re.fullmatch(rb"([0-9a-fA-F]{64})(?: [ *](\S+))?\s*", line)
    if response.status == 200 and match and match[2] in (None, asset.name.encode()):
        return match[1].decode().lower()
    fault = "does not hold its checksum" if response.status == 200 else f"answered HTTP {response.status}"
    raise _refusal(response)(
        f"cannot install RustXNG without a checksum: {_shown(sidecar)} {fault}; "
        "check the version and runner.release_url"
    )


async def _download(
    session: aiohttp.ClientSession, asset: URL, draft: Path, digest: str, on_progress: OnProgress
) -> None:
    seen = hashlib.sha256()
    async with _get(session, asset) as response:
        if response.status != 200:
            raise _refusal(response)(
                f"cannot download RustXNG: {_shown(asset)} answered HTTP {response.status}"
            )
        with draft.open("wb") as file:
            on_progress(0, response.content_length)
            async for chunk in response.content.iter_any():
                if max(file.tell() + len(chunk), response.content_length or 0) > MAX_BYTES:
                    raise Unreachable(f"cannot download RustXNG: it is larger than {MAX_BYTES:,} bytes")
                file.write(chunk)
                seen.update(chunk)
                on_progress(file.tell(), response.content_length)
            file.flush()
            await asyncio.to_thread(os.fsync, file.fileno())
    if seen.hexdigest() != digest:
        raise Unreachable(
            f"{asset.name} does not match its published SHA-256 checksum, so it was not installed; "
            "try again, and check any proxy or mirror"
        )


def _refusal(response: aiohttp.ClientResponse) -> type[Unreachable]:
    return _NotPublished if response.status == 404 else Unreachable


def _session() -> aiohttp.ClientSession:
    headers = {"User-Agent": f"Outrider/{__version__}", "Accept-Encoding": "identity"}
    connector = aiohttp.TCPConnector(resolver=Resolver())
    return aiohttp.ClientSession(connector=connector, headers=headers, timeout=_TIMEOUT)


def _proxy_for(url: URL) -> str | None:
    if proxy := ambient_proxy(url, getproxies_environment()):
        try:
            check_ambient(proxy)
        except ValueError as error:
            raise Unreachable(f"cannot download RustXNG through the environment's proxy: {error}") from None
    return proxy


@contextlib.asynccontextmanager
async def _get(session: aiohttp.ClientSession, url: URL) -> AsyncIterator[aiohttp.ClientResponse]:
    """Follows redirects itself, to choose each hop's proxy and to refuse a step down from https."""
    try:
        for _ in range(_MAX_REDIRECTS):
            proxy = _proxy_for(url)
            async with session.get(url, proxy=proxy, allow_redirects=False) as response:
                if response.status // 100 != 3 or "Location" not in response.headers:
                    yield response
                    return
                # As written, since requoting could spoil a signed address.
                target = url.join(URL(response.headers["Location"], encoded=True))
            if target.scheme not in ("https", url.scheme):
                raise Unreachable(f"cannot download RustXNG: {_shown(url)} redirects to {target.scheme}:")
            url = target
        cause = "too many redirects"
    except TimeoutError:
        cause = "no answer in time"
    except (aiohttp.ClientError, ValueError) as error:
        cause = describe(error).replace("set ca_file", "set SSL_CERT_FILE")
    raise Unreachable(f"cannot download RustXNG from {url.host}: {cause}")


def _shown(url: URL) -> URL:
    return url.with_user(None).with_query(None)


def _digest_path(binary: Path) -> Path:
    return binary.with_name("sha256")
