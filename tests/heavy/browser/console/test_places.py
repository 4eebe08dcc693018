"""The user keeps their place: on the screen, through a reload, and on going back."""

import pytest
from playwright.sync_api import expect

from tests.support.console import ALLOW, OTTERS, Delayed, button, click, fits, headline, read, search
from tests.support.web import replies

pytestmark = pytest.mark.usefixtures("both_widths")


@pytest.fixture
def site(serve, configure):
    configure(ALLOW)
    return serve(replies(200, OTTERS, "text/html"))


def text(page):
    return page.locator("#reading .text")


def starts_on_screen(page):
    return 0 <= text(page).bounding_box()["y"] < 0.75 * page.viewport_size["height"]


def test_a_heading_is_shown_and_outlasts_a_reload_and_back(page, console, site, window):
    console("read")
    read(page, site.url, "which urchins do they eat")
    expect(text(page)).to_contain_text("eat urchins")
    answer = text(page).text_content()
    click(page, "Pups")
    expect(text(page)).to_contain_text("## Pups")
    section = text(page).text_content()
    assert starts_on_screen(page)
    expect(page.get_by_label("Question")).to_be_empty()

    page.reload()
    expect(text(page)).to_have_text(section)
    expect(page.locator(".outline [aria-current]")).to_have_text(["Pups"])
    other = window()
    page.go_back()
    expect(text(page)).to_have_text(answer)
    expect(page.get_by_label("Question")).to_have_value("which urchins do they eat")
    assert len(site.seen) == 1

    click(other, "Read")
    expect(text(other)).to_have_text(section)


def test_reading_on_shows_the_start_of_the_next_part(page, console, site):
    console("read")
    read(page, site.url)
    first = text(page).text_content()
    click(page, "Read on")
    expect(text(page)).not_to_have_text(first)
    assert starts_on_screen(page)


def test_typing_goes_on_while_a_heading_loads(page, console, site):
    console("read")
    read(page, site.url)
    expect(text(page)).to_be_visible()
    fetch = Delayed(page, "POST", "/v1/live/fetch")
    click(page, "Diet")
    page.get_by_label("Question").press_sequentially("sea ")
    fetch.release()
    expect(text(page)).to_contain_text("## Diet")
    page.keyboard.type("otter")
    expect(page.get_by_label("Question")).to_have_value("sea otter")


def test_a_search_and_its_choices_outlast_a_reload_a_tab_and_back(page, console, engines):
    console()
    search(page, "heron", "All side by side")
    expect(headline(page)).to_have_text("3 of 3 engines answered")
    search(page, "otter", "Only spare")
    expect(headline(page)).to_contain_text("spare answered")
    page.get_by_label("Engines to ask").select_option(label="Race the plan")
    page.get_by_label("Pages to read").select_option(label="Read 3 pages")
    page.get_by_label("Query").fill("half typed")
    page.get_by_role("link", name="Connect").click()
    page.get_by_text("LibreChat", exact=True).click()
    page.reload()
    expect(page.get_by_role("radio", name="LibreChat")).to_be_checked()
    page.get_by_role("link", name="Search").click()
    expect(page.get_by_label("Pages to read")).to_have_value("3")
    expect(page.get_by_label("Query")).to_have_value("half typed")
    page.evaluate("history.go(-3)")
    expect(headline(page)).to_contain_text("spare answered")
    expect(page.get_by_label("Query")).to_have_value("otter")
    page.evaluate("history.go(-1)")
    expect(headline(page)).to_have_text("3 of 3 engines answered")
    expect(page.get_by_label("Engines to ask").locator(":checked")).to_have_text("All side by side")
    assert [len(engine.seen) for engine in engines.values()] == [1, 2, 1]


def test_a_link_fills_the_form_and_asks_nobody(page, console, engines, site):
    url = console("search?q=heron&pages=99")
    expect(page.get_by_label("Query")).to_have_value("heron")
    expect(page.get_by_label("Pages to read")).to_have_value("0")
    page.goto(f"{url}/#read?url={site.url}")
    expect(page.get_by_label("Page address")).to_have_value(site.url)
    page.wait_for_load_state("networkidle")
    assert not any(each.seen for each in (site, *engines.values()))


@pytest.mark.parametrize("login", ["me:hush", "first.last:2024/hush"])
def test_a_login_stays_out_of_the_history(page, console, site, login):
    console("read")
    read(page, site.url.replace("//", f"//{login}@"))
    expect(page.locator("#reading :is(.text, [role=alert])").first).to_be_visible()
    assert "hush" not in page.url


def test_a_test_of_a_deleted_engine_does_not_become_a_race(page, console, engines):
    url = console("search?q=heron&engine=spare")
    expect(button(page, "Test")).to_be_visible()
    page.request.put(f"{url}/v1/config", data={"plan": "home", "engines": {"spare": None}})
    for _ in range(2):
        click(page, "Test")
        expect(page.locator("#outcome")).to_have_text("spare was deleted.")
    assert not engines["home"].seen


@pytest.mark.parametrize("both_widths", [390], indirect=True)
def test_text_of_twice_the_size_fits_a_phone(page, console, site):
    console()
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    search(page)
    expect(page.locator(".hit")).to_be_visible()
    page.get_by_role("navigation").get_by_role("link", name="Read").click()
    read(page, site.url)
    expect(text(page)).to_be_visible()
    for view in ("Search", "Read", "Connect", "Settings", "Engines"):
        page.get_by_role("navigation").get_by_role("link", name=view).click()
        expect(page.get_by_role("region", name=view, exact=True)).to_be_visible()
        assert fits(page), view
    click(page, "Edit home")
    assert page.get_by_role("dialog").evaluate("node => node.scrollWidth <= node.clientWidth")
