"""Debian's real `searx`, with every engine replaced by one on loopback."""

import contextlib
import os
import subprocess
import time
import urllib.request
from pathlib import Path

import yaml

from tests.support import needs
from tests.support.web import free_port


def write_settings(folder, port, upstream_url):
    """Settings whose one engine asks `upstream_url` for `{"results": [{url, title, content}]}`."""
    needs.program("searx-run")
    example = Path("/usr/share/doc/searx/examples/settings.yml")
    settings = yaml.safe_load(example.read_text("utf-8"))
    settings["server"].update(port=port, bind_address="127.0.0.1", secret_key="test-only")
    settings["engines"] = [{
        "name": "alpha", "shortcut": "al", "engine": "json_engine", "categories": "general",
        "enable_http": True, "timeout": 10.0, "search_url": upstream_url + "/?q={query}&page={pageno}",
        "paging": True,
        "results_query": "results", "url_query": "url", "title_query": "title", "content_query": "content",
    }]  # fmt: skip
    path = Path(folder, "searx.yml")
    path.write_text(yaml.safe_dump(settings), "utf-8")
    return path


@contextlib.contextmanager
def running_searx(folder, upstream_url):
    """Yields the base URL of a searx process."""
    port = free_port()
    environment = {**os.environ, "SEARX_SETTINGS_PATH": str(write_settings(folder, port, upstream_url))}
    log = Path(folder, "searx.log")
    with log.open("wb") as output:
        process = subprocess.Popen(
            [needs.program("searx-run")], env=environment, stdout=output, stderr=output
        )
    try:
        url = f"http://127.0.0.1:{port}"
        give_up = time.monotonic() + 60
        while not _healthy(url):
            assert process.poll() is None, log.read_text()
            assert time.monotonic() < give_up, log.read_text()
            time.sleep(0.05)
        yield url
    finally:
        process.kill()
        process.wait()


def _healthy(url):
    try:
        with urllib.request.urlopen(f"{url}/healthz", timeout=2):
            return True
    except OSError:
        return False
