import json

import pytest

from tests.support.dsh import Harness
from tests.support.network import own_network
from tests.support.web import replies


@pytest.fixture(scope="module", autouse=True)
def isolated():
    with own_network() as made:
        yield made


@pytest.fixture
def deepseek_search(serve):
    found = {"type": "web_search_result", "url": "https://deepseek.test/hit", "title": "From DeepSeek"}
    body = {"content": [{"type": "web_search_tool_result", "tool_use_id": "a", "content": [found]}]}
    return serve(replies(200, json.dumps(body)))


@pytest.fixture
def dsh(tmp_path, deepseek_search):
    harness = Harness(tmp_path)
    harness.env["DEEPSEEK_SEARCH_BASE_URL"] = deepseek_search.url
    return harness
