"""Every setting, declared once."""

from __future__ import annotations

import ipaddress
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

import orjson
from yarl import URL

from outrider.model.fields import BOOLEAN, TEXT, Kind, as_text, integer, list_of, number, option, options_of
from outrider.model.search_request import DEADLINE_MS, SearchOptions
from outrider.net.guard import Network

_MILLISECONDS = integer(0, 900_000)


def _web_address(value: object) -> str:
    written = as_text(value)
    try:
        url = URL(written)
        valid = url.scheme in ("http", "https") and url.host and url.port and " " not in written
    except ValueError:
        valid = False
    if not valid:
        raise ValueError
    return written


def proxy_address(value: object) -> str:
    """As curl does, takes a proxy without a scheme to speak HTTP."""
    written = as_text(value)
    return _web_address(written if "://" in written else f"http://{written}")


def _engine_proxy(value: object) -> str:
    return "off" if value is False or as_text(value).lower() == "off" else proxy_address(value)


def _redis_url(value: object) -> str:
    url = re.sub("^valkey", "redis", as_text(value))
    if not url.startswith(("redis://", "rediss://", "unix://")):
        raise ValueError
    return url


def _path(value: object) -> str:
    return os.path.expanduser(as_text(os.fspath(value) if isinstance(value, os.PathLike) else value))


def _key(written: str) -> str:
    # Quotes survive `docker run --env-file` and `set KEY="..."` on Windows.
    key = written.strip("\"'")
    if not re.fullmatch(r"[!-~]+", key):
        raise ValueError("one holds a space or a character outside ASCII")
    return key


def _headers(value: object) -> tuple[tuple[str, str], ...]:
    if isinstance(value, str):
        try:
            value = orjson.loads(value)
        except orjson.JSONDecodeError:
            raise ValueError from None
    if not isinstance(value, Mapping):
        raise ValueError
    pairs = tuple((as_text(name), as_text(text)) for name, text in value.items())
    if not all(re.fullmatch(r"[\w-]+", name, re.ASCII) and text.isprintable() for name, text in pairs):
        raise ValueError
    return pairs


def _hedge(value: object) -> int | str:
    word = "off" if value is False else as_text(value).lower()
    return word if word in ("auto", "off") else _MILLISECONDS.parse(value) or 0


def _network(written: str) -> Network:
    return ipaddress.ip_network(written, strict=False)


_URL = Kind(_web_address, "an address that starts with http:// or https://", TEXT.schema)
_PATH = Kind(_path, "a path", TEXT.schema)


@dataclass(frozen=True, kw_only=True)
class EngineSettings:
    """One `[engines.NAME]` table."""

    type: str = option(
        Kind(lambda value: as_text(value).lower(), "an engine name", TEXT.schema),
        "Which engine this is. A table named after a built-in engine needs none.",
        "",
    )
    enabled: bool = option(BOOLEAN, "False leaves the engine out of every plan.", True)
    url: str | None = option(
        _URL, "Replaces the engine's origin and prefix. May hold user:password.", None, secret=True
    )
    api_key: tuple[str, ...] = option(
        list_of(_key, "a key, or several separated by commas"), "A key, or a pool of keys.", (), secret=True
    )
    headers: tuple[tuple[str, str], ...] = option(
        Kind(_headers, "a table of header names and values", {"type": "object"}),
        "Extra request headers, sent to this engine alone.",
        (),
        secret=True,
    )
    proxy: str | None = option(
        Kind(_engine_proxy, 'an http:// or https:// proxy, or "off"', TEXT.schema),
        'A proxy in place of HTTPS_PROXY, or "off" to connect directly.',
        None,
        secret=True,
    )
    ca_file: str | None = option(
        _PATH, "PEM file of the authority that signed the engine's certificate.", None
    )
    timeout_ms: int | None = option(
        DEADLINE_MS,
        "Time allowed for one attempt. Unset: half of what is left while a later tier remains.",
        None,
    )
    daily_limit: int | None = option(integer(0, 1_000_000_000), "The most calls in one UTC day.", None)
    per_second: float | None = option(
        number(0.001, 100_000), "The most calls a second from one process.", None
    )
    model: str | None = option(TEXT, "The model that runs the search, for deepseek.", None)
    # False for an engine known only from a vendor's variable, which may be set for another program.
    has_table: bool = False
    # Its address was changed over HTTP, so credentials meant for the old one are ignored.
    detached: bool = False

    @property
    def is_instance(self) -> bool:
        return self.type in ("searxng", "rustxng")


@dataclass(frozen=True, kw_only=True)
class FetchSettings:
    """The `[fetch]` table."""

    allow: tuple[Network, ...] = option(
        list_of(_network, "a list of addresses or ranges such as 10.1.0.0/16"),
        "Address ranges that may be fetched although they are not public.",
        (),
    )
    max_bytes: int = option(
        integer(1, 100_000_000), "The most bytes read of one page, once decompressed.", 5_000_000
    )
    max_redirects: int = option(integer(0, 30), "The most redirects followed.", 10)
    proxy: str | None = option(
        Kind(proxy_address, "an http:// or https:// proxy", TEXT.schema),
        "A proxy for fetches, which ignore HTTPS_PROXY.",
        None,
        secret=True,
    )
    ca_file: str | None = option(_PATH, "PEM file of an authority to trust beside the system's.", None)
    user_agent: str | None = option(TEXT, "The User-Agent of fetches.", None)


@dataclass(frozen=True, kw_only=True)
class RunnerSettings:
    """The `[runner]` table."""

    binary: str | None = option(
        _PATH, "The RustXNG program. Unset: our data folder, ~/.local/bin, then PATH.", None
    )
    download: bool = option(BOOLEAN, "Whether to download RustXNG when none is found.", True)
    version: str | None = option(
        TEXT,
        "The release to use, such as v0.32.0, or latest. Unset: the pinned one, or a newer one installed.",
        None,
    )
    port: int = option(integer(1, 65_535), "The loopback port that RustXNG listens on.", 29_483)
    idle_s: float = option(
        number(0, 31_536_000), "Stop it after this long without a search; 0 is never.", 3600
    )
    config: str | None = option(_PATH, "A settings file to hand to RustXNG.", None)
    release_url: str = option(
        _URL, "Where releases are downloaded from.", "https://github.com/RustXNG/RustXNG/releases"
    )


@dataclass(frozen=True, kw_only=True)
class Settings(SearchOptions):
    """Build one with `load` or `from_dict`, which validate; the constructor does not."""

    hedge_ms: int | Literal["auto", "off"] = option(
        Kind(_hedge, '"auto", "off" or a number of milliseconds', {"type": ["integer", "string"]}),
        'When a late tier is joined by the next: milliseconds, "auto" or "off".',
        "auto",
    )
    grace_ms: int = option(
        _MILLISECONDS, "How long a merge waits for others after the first good answer.", 300
    )
    fallback_on_empty: bool = option(BOOLEAN, "False makes a true empty answer final.", True)
    cache_ttl_s: float = option(number(0, 31_536_000), "How long good replies are kept; 0 is off.", 300)
    redis_url: str | None = option(
        Kind(_redis_url, "an address that starts with redis://, rediss:// or unix://", TEXT.schema),
        "A Redis or Valkey that shares the cache and the daily counts.",
        None,
        secret=True,
    )
    token: str | None = option(TEXT, "What HTTP callers must show.", None, secret=True)
    webhook_secret: str | None = option(
        TEXT, "What HTTP callers may sign a body with instead.", None, secret=True
    )
    public: bool = option(
        BOOLEAN, "Serve HTTP without a token, as something in front does the checking.", False
    )
    max_in_flight: int = option(integer(1, 100_000), "HTTP requests served at once; more get 503.", 256)

    engines: Mapping[str, EngineSettings] = field(default_factory=dict)
    fetch: FetchSettings = FetchSettings()
    runner: RunnerSettings = RunnerSettings()

    @classmethod
    def load(cls, path: str | os.PathLike[str] | None = None) -> Settings:
        """From the environment, then the TOML file."""
        from outrider.settings import sources

        return sources.load(path)

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> Settings:
        """From a dict in the file's shape. Reads vendors' variables, but no `OUTRIDER_*` one."""
        from outrider.settings import sources

        return sources.from_dict(values)

    def engine(self, name: str) -> EngineSettings:
        return self.engines.get(name) or EngineSettings(type=name)

    def search_defaults(self) -> dict[str, Any]:
        """What fills a request's gaps. The plan is not among them, as a request's own is checked apart."""
        return {
            name: getattr(self, name)
            for name, declared in options_of(SearchOptions).items()
            if name != "plan" and getattr(self, name) != declared.default
        }
