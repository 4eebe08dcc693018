"""Figures are true, and a cure is one that would help."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.console import ALLOW, click, headline, read, row, save_dialog, search, toast
from tests.support.web import answers, free_port, hangs, replies

KEY = 'api_key = "k"\n'


def milliseconds(text):
    amount, unit = re.search(r"in ([\d.]+) (m?s)", text).groups()
    return float(amount) * (1 if unit == "ms" else 1000)


def test_the_time_of_pages_that_hang_is_not_the_engines(page, both_widths, console, configure, serve):
    configure(ALLOW, home=answers(serve(hangs).url))
    console(OUTRIDER_DEADLINE_MS="3000")
    page.get_by_label("Pages to read").select_option(label="Read 1 page")
    search(page)
    expect(headline(page)).to_contain_text("home answered in")
    aside = page.locator(".race header p")
    expect(aside).to_contain_text("0 of 1 page read in")
    lane = milliseconds(f"in {page.locator('.lane .time').inner_text()}")
    assert milliseconds(headline(page).inner_text()) == pytest.approx(lane, abs=100)
    assert milliseconds(aside.inner_text()) > 1000
    search(page)
    expect(headline(page)).to_have_text("From the cache")
    expect(aside).to_contain_text("0 of 1 page read in")


def test_a_new_daily_limit_says_when_its_count_starts(page, both_widths, console):
    console()
    search(page)
    expect(headline(page)).to_contain_text("home answered")
    page.get_by_role("link", name="Engines").click()
    click(page, "Edit home")
    page.get_by_label("Daily limit").fill("2")
    save_dialog(page)
    expect(toast(page)).to_have_text("home is saved. Its calls are counted from now on.")
    expect(row(page, "home")).to_contain_text("0 of 2 calls used today, counting from when the limit was set")


@pytest.mark.parametrize(
    ("handler", "settings", "variables", "cure"),
    [
        (replies(401), "", {}, "without a key. Enter a key under Edit."),
        (replies(432), "", {}, "Its free allowance is used up. Enter a key under Edit."),
        (replies(432), KEY, {}, "Add credit"),
        (replies(401), KEY, {}, "Enter a valid key under Edit."),
        (replies(401), "", {"TAVILY_API_KEY": "k"}, "in TAVILY_API_KEY, and restart the server."),
        (replies(400), "", {}, "It refused this query."),
        (replies(407), "", {}, "Check the proxy in the server’s environment."),
        (replies(503), "", {}, "The fault is in that server"),
        (
            replies(401, b'{"error": "Bad key; check your firewall"}'),
            KEY,
            {},
            "Enter a valid key under Edit.",
        ),
        (hangs, "timeout_ms = 300", {}, "Give it a longer time-out under Edit."),
        (hangs, "timeout_ms = 60000", {"OUTRIDER_DEADLINE_MS": "300"}, "Raise OUTRIDER_DEADLINE_MS"),
    ],
    ids=[
        "no key",
        "free quota",
        "paid quota",
        "bad key",
        "bad variable",
        "bad query",
        "proxy",
        "server",
        "the vendor's own advice",
        "time-out",
        "deadline",
    ],
)
def test_the_cure_fits_how_the_engine_is_set_up(
    page, phone, console, configure, handler, settings, variables, cure
):
    configure(settings, tavily=handler)
    console("search?q=heron&engine=tavily", **variables)
    click(page, "Test")
    expect(page.locator("#outcome .notice")).to_contain_text(cure)
    page.get_by_role("link", name="Open Engines").click()
    expect(row(page, "tavily")).to_contain_text(cure)


def test_a_callers_own_deadline_is_not_blamed_on_the_settings(page, console, configure):
    configure(home=hangs)
    url = console("settings")
    page.request.post(f"{url}/v1/search", data={"query": "heron", "plan": "home", "deadline_ms": 300})
    page.get_by_role("link", name="Engines").click()
    expect(row(page, "home")).to_contain_text("That search’s deadline ended the call.")


def test_the_deadline_is_named_wherever_it_ends_a_call(page, both_widths, console, config, configure, serve):
    cure = "no more time. Raise “Deadline” under Settings."
    configure(ALLOW, home=hangs, spare=hangs, tavily=hangs)
    config.write_text(f"deadline_ms = 600\n{config.read_text()}")
    console()
    search(page)
    expect(page.locator("#outcome .notice li").first).to_contain_text(cure)
    expect(page.locator("#outcome")).not_to_contain_text("longer time-out")
    page.get_by_role("link", name="Open Engines").click()
    click(page, "Edit home")
    click(page, "Test")
    expect(page.locator(".verdict")).to_contain_text(cure)
    page.get_by_label("Time-out (ms)").fill("200")
    click(page, "Test")
    expect(page.locator(".verdict")).to_contain_text("Give it a longer time-out above.")
    click(page, "Cancel")
    page.get_by_role("link", name="Read").click()
    read(page, serve(hangs).url)
    expect(page.locator("#reading [role=alert]")).to_contain_text(cure)
    read(page, f"http://127.0.0.1:{free_port()}")
    expect(page.locator("#reading [role=alert]")).to_contain_text("connection refused")


def test_an_engine_that_is_skipped_has_its_cure(page, console, configure):
    configure("daily_limit = 0\n[engines.brave]\n")
    console("search?q=heron&engine=tavily")
    # The first call finds the limit spent, and the second knows it.
    for _ in range(2):
        with page.expect_response("**/v1/test"):
            click(page, "Test")
        expect(page.locator("#outcome .notice")).to_contain_text("raise its daily limit under Edit")
    console("search?q=heron&engine=brave")
    click(page, "Test")
    expect(page.locator("#outcome .notice")).to_contain_text("Enter what it needs under Edit")
    expect(page.locator(".lane-detail")).to_have_text("it needs a key")
