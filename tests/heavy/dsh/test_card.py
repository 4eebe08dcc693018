"""The settings card, in Chromium, on the Plugins page of a running DSH."""

import contextlib

import pytest
from playwright.sync_api import expect

from tests.support.browser import chromium
from tests.support.dsh import nobody
from tests.support.web import answers

TOKEN = "card-token-77c1"


@contextlib.contextmanager
def card_of(running):
    with chromium() as browser:
        page, faults, received = browser.new_page(), [], []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("response", lambda response: received.append(response))
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(frame)))
        open_card(page, running)
        yield page, received
        assert faults == []


def open_card(page, running):
    page.goto(running.url)
    page.wait_for_function("'openBundle' in window")
    page.evaluate("openBundle('dsh-outrider')")
    page.get_by_label("URL").wait_for()


def save(page):
    page.get_by_role("button", name="Save").click()
    # It reads "Saving…" meanwhile, and stays enabled after a refusal.
    expect(page.get_by_role("button", name="Save", exact=True)).to_be_disabled(timeout=30_000)


def first_hit(running):
    result = running.ask("search", query="otters")
    return result.get("error") or result["sources"][0]["url"]


@pytest.fixture
def running(dsh):
    dsh.add("web")
    with dsh.web() as running:
        yield running


def test_the_url_and_the_token_apply_at_once_and_the_token_is_write_only(running, serve):
    service = serve(answers("https://example.org/ours"))
    with card_of(running) as (page, received):
        page.get_by_label("URL").fill("search.example.org")
        expect(page.get_by_text("Give an http:// or https:// address")).to_be_visible()
        expect(page.get_by_role("button", name="Save")).to_be_disabled()

        page.get_by_label("URL").fill(f" {service.url}/?code=k ")
        page.get_by_label("Token").fill(TOKEN)
        save(page)
        assert first_hit(running) == "https://example.org/ours"
        assert service.seen[-1].headers["Authorization"] == f"Bearer {TOKEN}"
        expect(page.get_by_role("link", name="console")).to_have_attribute("href", f"{service.url}/")

        received.clear()
        open_card(page, running)
        expect(page.get_by_text("A token is saved")).to_be_visible()
        expect(page.get_by_label("Token")).to_have_value("")
        posts = [
            each for each in received if not isinstance(each, str | bytes) and each.request.method == "POST"
        ]
        told = str([each.text() for each in posts if "settings" in each.url] + received)
        assert (service.url in told, TOKEN in told) == (True, False)

        page.get_by_label("Fallback for fetch").select_option("http")
        save(page)
        first_hit(running)
        assert service.seen[-1].headers["Authorization"] == f"Bearer {TOKEN}"

        other = serve(answers("https://example.org/theirs"))
        page.get_by_label("URL").fill(f"{service.url}/prefix")
        expect(page.get_by_role("button", name="Save")).to_be_enabled()
        page.get_by_label("URL").fill(other.url)
        expect(page.get_by_text("The saved token is for the old URL")).to_be_visible()
        expect(page.get_by_role("button", name="Save")).to_be_disabled()

        page.get_by_role("button", name="Remove the token").click()
        save(page)
        first_hit(running)
        assert "Authorization" not in other.seen[-1].headers


def test_the_switches_and_the_fallback_apply_at_once_and_are_kept(dsh, deepseek_search):
    dsh.add("web")
    with dsh.web() as running, card_of(running) as (page, _):
        assert "cannot be reached" in first_hit(running)
        page.get_by_label("Fallback for search").select_option("deepseek-official")
        save(page)
        assert first_hit(running) == "https://deepseek.test/hit"
        page.get_by_label("Fallback for search").select_option("")
        save(page)
        assert "cannot be reached" in first_hit(running)

        page.get_by_role("switch", name="Answer web_search").click()
        save(page)
        assert first_hit(running) == "https://deepseek.test/hit"
        assert "Outrider at" in running.ask("fetch", url=nobody())["error"]

        page.get_by_role("switch", name="Answer web_search").click()
        page.get_by_role("switch", name="Answer web_fetch").click()
        save(page)
    with dsh.web() as running:
        assert "cannot be reached" in first_hit(running)
        assert "Outrider at" not in running.ask("fetch", url=nobody())["error"]
