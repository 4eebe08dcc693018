"""The manual's `curl` lines, against a real server."""

import json
import os
import subprocess

import pytest

from tests.support import docs, needs, site
from tests.support.web import answers, replies

LINES = [
    line
    for page in ("docs/http.md", "docs/deploy.md")
    for block in docs.blocks_in(page, "sh")
    for line in block.splitlines()
    if line.startswith("curl ")
]


@pytest.mark.parametrize("line", LINES)
def test_a_curl_line_gets_its_reply(line, serve):
    needs.program("curl")
    page = serve(replies(body="<p>Herons nest in trees.", content_type="text/html")).url
    with site.running_outrider(serve(answers(page)).url) as url:
        local = line.replace("http://127.0.0.1:8765", url).replace("https://example.org", page)
        # The loopback guard does not reach curl.
        assert url in local or "${URL" in local
        if "Authorization" not in local:
            local += f" --oauth2-bearer {site.TOKEN}"
        environment = {**os.environ, "URL": url, "OUTRIDER_TOKEN": site.TOKEN}
        done = subprocess.run(["sh", "-c", local], env=environment, capture_output=True, check=True)
    reply = json.loads(done.stdout)
    assert (reply["results"][0] if "/search" in line else reply)["url"].rstrip("/") == page
