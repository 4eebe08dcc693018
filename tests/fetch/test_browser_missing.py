"""What a user is told when the plan names the browser and Playwright is not installed."""

import sys
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec

import pytest

from outrider import Client, OutriderError, Settings
from tests.support.web import replies

SHELL = "<!doctype html><div id=root></div><script></script>"


async def complaint(url, plan):
    settings = Settings.from_dict({"plan": "searxng", "fetch": {"allow": ["127.0.0.1"], "plan": plan}})
    async with Client(settings) as web:
        with pytest.raises(OutriderError) as raised:
            await web.fetch(url)
    return raised.value.message


@pytest.fixture
def url(serve, monkeypatch):
    monkeypatch.setitem(sys.modules, "playwright.async_api", None)
    return serve(replies(200, SHELL, "text/html")).url


@pytest.mark.parametrize(
    ("pip", "command"),
    [
        (module_from_spec(ModuleSpec("pip", None)), "'/my tools/python' -m pip install playwright"),
        (None, "uv pip install --python '/my tools/python' playwright"),
    ],
)
async def test_the_command_suits_the_environment(url, monkeypatch, pip, command):
    monkeypatch.setitem(sys.modules, "pip", pip)
    monkeypatch.setattr(sys, "executable", "/my tools/python")
    assert f"needs Playwright: {command}" in await complaint(url, "browser")


async def test_a_reader_that_is_in_the_plan_is_not_suggested(url):
    assert "such as browser or a vendor's, can" in await complaint(url, "direct")
    assert "such as a vendor's, can" in await complaint(url, "direct,browser")
