import os
import re
import signal
import ssl
from pathlib import Path

import pytest
import trustme
from hypothesis import settings

from tests.support.guard import sitecustomize as guard
from tests.support.web import Loopback

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

# Each is a folder under tests/heavy/, collected only when `-m` names it.
ON_REQUEST = {
    "cloud": "the function builds under the platforms' own runtimes (dependency group `cloud`)",
    "clients": "real third-party clients against the server (dependency group `clients`)",
    "sdks": "the vendors' SDKs as judges (dependency group `sdks`)",
    "browser": "the console and the browser reader in Chromium (dependency group `browser`)",
    "dsh": "the DeepSeek Harness bundle under the real harness (dependency group `dsh`, and pnpm)",
    "redis": "shared limits and cache on a real redis-server",
    "install": "the wheel and a git install, run from outside the checkout",
    "slow": "corpora, process lifecycles, the soak and the benchmark harness",
    "live": "the real vendors, over the internet; never run in CI",
}
HEAVY = Path(__file__).parent / "heavy"
_AMBIENT = re.compile(r"OUTRIDER_.*|.*_API_KEYS?|(SEARXNG|RUSTXNG)_.*|.*_PROXY", re.IGNORECASE)


def pytest_configure(config):
    # Children inherit an ignored signal, as under nohup, but not a handled one. Some tests signal them.
    for number in (signal.SIGINT, getattr(signal, "SIGHUP", signal.SIGINT)):
        if signal.getsignal(number) is signal.SIG_IGN:
            signal.signal(number, lambda *_: None)
    for name, meaning in ON_REQUEST.items():
        config.addinivalue_line("markers", f"{name}: {meaning}")


def pytest_ignore_collect(collection_path, config):
    if collection_path.parent == HEAVY and collection_path.name in ON_REQUEST:
        return collection_path.name not in re.findall(r"\w+", config.option.markexpr) or None
    return None


def pytest_itemcollected(item):
    if HEAVY in item.path.parents:
        item.add_marker(item.path.relative_to(HEAVY).parts[0])


@pytest.fixture(scope="session", autouse=True)
def refusals(request, tmp_path_factory):
    """Hides the user's own settings, and holds this process and its Python children to loopback."""
    log = tmp_path_factory.mktemp("guard") / "refusals"
    with pytest.MonkeyPatch.context() as patch:
        if request.config.option.markexpr == "live":
            patch.setattr(guard, "enabled", False)
        else:
            for name in filter(_AMBIENT.fullmatch, list(os.environ)):
                patch.delenv(name)
            patch.setenv("PYTHONPATH", str(Path(guard.__file__).parent))
            patch.setenv("LOOPBACK_GUARD_LOG", str(log))
        _move_user_folders(patch, log.parent)
        yield log


@pytest.fixture(autouse=True)
def _isolated(refusals, monkeypatch, tmp_path_factory):
    _move_user_folders(monkeypatch, tmp_path_factory.mktemp("user"))
    yield
    if refusals.exists():
        refused = refusals.read_text()
        refusals.unlink()
        pytest.fail(f"the test tried to leave loopback:\n{refused}")


def _move_user_folders(patch, base):
    for kind in ("CONFIG", "DATA", "STATE"):
        patch.setenv(f"XDG_{kind}_HOME", str(base / kind.lower()))


@pytest.fixture
def serve():
    """`serve(handler)` starts a `Loopback` that lasts for the test."""
    started = []

    def start(handler, **options):
        started.append(Loopback(handler, **options))
        return started[-1]

    yield start
    for server in started:
        server.close()


@pytest.fixture
def private_tls(tmp_path):
    """A loopback server's context, and the file of the authority that vouches for it."""
    authority = trustme.CA()
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    return context, tmp_path / "ca.pem"
