"""No edit undoes another, and nothing destroys a secret or spends money by surprise."""

import pytest
from playwright.sync_api import expect

from tests.support.console import (
    button,
    click,
    expect_tiers,
    headline,
    keys,
    row,
    save_dialog,
    saving,
    stored,
)
from tests.support.web import answers

KEY = 'api_key = "old-key"\n'


def begin_move(page):
    button(page, "Move home").press("ArrowDown")
    expect_tiers(page, "spare+home", "tavily")


@pytest.mark.parametrize(
    ("steps", "plan"),
    [
        (["Add wikipedia"], "spare+home,tavily,wikipedia"),
        (["Edit tavily", "Take out of the plan"], "spare+home"),
        (["Edit spare", "Delete", "Delete"], "home,tavily"),
    ],
)
def test_another_change_joins_the_move_under_way(page, console, config, steps, plan):
    console("engines")
    begin_move(page)
    with saving(page):
        for step in steps:
            click(page, step)
    expect_tiers(page, *plan.split(","))
    expect(page.get_by_role("dialog")).to_be_hidden()
    click(page, "Save order")
    expect(page.locator(".held")).to_have_count(0)
    assert stored(config)["plan"] == plan


def test_a_move_ends_with_its_engine(page, console, config):
    console("engines")
    begin_move(page)
    click(page, "Edit home")
    page.keyboard.press("Escape")
    expect(page.get_by_role("toolbar")).to_be_visible()
    for step in ("Edit home", "Delete", "Delete"):
        click(page, step)
    expect(page.get_by_role("toolbar")).to_be_hidden()
    expect_tiers(page, "spare", "tavily")


def test_a_move_does_not_overwrite_a_plan_that_was_changed_elsewhere(page, console, config):
    url = console("engines")
    begin_move(page)
    page.request.put(f"{url}/v1/config", data={"plan": "tavily,home,spare"})
    page.keyboard.press("Enter")
    expect(page.locator("#toast")).to_contain_text("The plan was changed elsewhere")
    expect_tiers(page, "tavily", "home", "spare")
    assert stored(config)["plan"] == "tavily,home,spare"


def test_two_quick_additions_are_both_kept(page, console):
    console("engines")
    expect(button(page, "Add ddg")).to_be_visible()
    page.evaluate(
        "['ddg', 'wikipedia'].forEach((n) => document.querySelector(`[data-key='add:${n}']`).click())"
    )
    expect_tiers(page, "home", "spare", "tavily", "ddg", "wikipedia")


def test_typed_settings_outlast_other_changes(page, console, config):
    console("settings")
    page.get_by_label("Deadline (ms)").fill("8,000")
    page.get_by_role("link", name="Engines").click()
    click(page, "Edit spare")
    page.get_by_label("Daily limit").fill("7")
    click(page, "Take out of the plan")
    expect_tiers(page, "home", "tavily")
    save_dialog(page)
    page.get_by_role("link", name="Settings").click()
    expect(page.get_by_label("Plan", exact=True)).to_have_value("home,tavily")
    # `press` does not wait for the screen to be shown, and a hidden field takes no key.
    expect(page.get_by_label("Deadline (ms)")).to_be_visible()
    page.get_by_label("Deadline (ms)").press("Enter")
    expect(page.get_by_label("Deadline (ms)")).to_have_value("8000")
    assert (stored(config)["deadline_ms"], stored(config)["engines"]["spare"]["daily_limit"]) == (8000, 7)


def test_what_was_typed_is_tested_and_stays_typed(page, console, config, configure, engines, serve):
    elsewhere = serve(answers("https://elsewhere.example/"))
    configure(KEY)
    before = config.read_text()
    console("engines")
    click(page, "Edit tavily")
    page.get_by_label("API key").fill("new-key")
    click(page, "Test (1 paid call)")
    expect(page.locator(".verdict")).to_contain_text("These settings are not saved yet")
    assert [seen.headers["Authorization"] for seen in engines["tavily"].seen] == ["Bearer new-key"]
    expect(page.get_by_label("API key")).to_have_value("new-key")

    page.get_by_label("API key").clear()
    page.get_by_label("URL").fill(elsewhere.url)
    expect(page.locator(".verdict")).to_be_empty()
    click(page, "Test")
    expect(page.locator(".verdict")).to_contain_text("It gave 1 result")
    assert "old-key" not in repr(elsewhere.seen)
    assert (len(elsewhere.seen), config.read_text()) == (1, before)


def test_a_new_proxy_asks_before_it_drops_the_key(page, phone, console, config, serve):
    secrets = config.with_name("secrets.toml")
    console("engines")
    click(page, "Edit tavily")
    # As from another tab, after the dialog has opened.
    secrets.write_text(f"[engines.tavily]\n{KEY}")
    page.get_by_text("Headers, proxy and pacing").click()
    page.get_by_label("Proxy", exact=True).fill(serve(answers()).url)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Drop tavily’s key?")).to_be_in_viewport()
    page.keyboard.press("Enter")
    expect(page.get_by_label("Proxy", exact=True)).to_be_focused()
    expect(page.locator("form[aria-busy]")).to_have_count(0)
    assert "old-key" in secrets.read_text()
    page.keyboard.press("Enter")
    expect(button(page, "Go back")).to_be_focused()
    with saving(page):
        keys(page, "\t\n")
    assert "old-key" not in secrets.read_text()


def test_one_key_does_not_silently_replace_a_pool(page, console, configure):
    configure('api_key = "a,b,c"')
    console("engines")
    click(page, "Edit tavily")
    page.keyboard.type("d\n")
    expect(page.get_by_role("alertdialog")).to_contain_text("Drop tavily’s 3 keys?")


def test_typing_goes_to_the_key_and_saved_means_saved(page, console, config, configure):
    configure(KEY)
    console("engines")
    button(page, "Edit tavily").press("Enter")
    expect(page.get_by_label("API key")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#toast")).to_have_text("Nothing was changed.")
    expect(button(page, "Edit tavily")).to_be_focused()
    page.keyboard.type("\nnew-key\n")
    expect(page.locator("#toast")).to_have_text("tavily is saved.")
    assert "new-key" in config.with_name("secrets.toml").read_text()


def test_the_built_in_searxng_is_set_up_from_a_pasted_search_and_removed(page, console, config, engines):
    config.write_text("")
    console("engines")
    click(page, "Set up searxng")
    page.keyboard.type(f"{engines['home'].url}/search?q=heron&language=auto\n")
    expect_tiers(page, "searxng")
    assert stored(config)["engines"]["searxng"]["url"] == engines["home"].url
    click(page, "Edit searxng")
    expect(page.get_by_text("hidden login")).to_have_count(0)
    click(page, "Delete")
    expect(page.get_by_role("alertdialog")).to_contain_text("keyless channels")
    click(page, "Delete")
    expect(button(page, "Set up searxng")).to_be_focused()
    assert "searxng" not in stored(config).get("engines", {})


@pytest.mark.parametrize("delay", [0, 0.5])
def test_a_double_click_pays_once(page, console, configure, engines, delay):
    configure(KEY, tavily=answers("https://tavily.example/", delay=delay))
    console("engines")
    click(page, "Edit tavily")
    button(page, "Test (1 paid call)").dblclick(delay=60)
    expect(page.locator(".verdict")).to_contain_text("It gave 1 result")
    page.keyboard.press("Escape")
    click(page, "Test tavily")
    page.get_by_label("Query").fill("heron")
    button(page, "Test").dblclick(delay=60)
    expect(headline(page)).to_contain_text("tavily answered")
    assert len(engines["tavily"].seen) == 2


def test_a_first_key_says_what_it_will_cost(page, console, config):
    config.write_text("")
    console("engines")
    click(page, "Set up brave")
    page.keyboard.type("k")
    expect(page.get_by_role("dialog")).to_contain_text("cost money or credits")
    expect(page.get_by_role("dialog")).to_contain_text("puts the engine in the plan")


def test_a_new_engine_is_shown_with_test_and_add_at_hand(page, phone, console, serve):
    console("engines")
    click(page, "New engine")
    keys(page, f"office\t\t{serve(answers()).url}\n")
    expect(button(page, "Test office")).to_be_focused()
    expect(button(page, "Add office")).to_be_in_viewport(ratio=1)
    keys(page, "\t\t\n")
    expect_tiers(page, "home", "spare", "tavily", "office")


def test_an_error_names_the_field_as_the_page_does(page, console):
    console("engines")
    click(page, "Edit home")
    page.get_by_label("Time-out (ms)").fill("soon")
    click(page, "Save")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Time-out (ms) must be")
    expect(page.get_by_label("Time-out (ms)")).to_be_focused()


def test_on_a_phone_the_move_bar_is_steady_and_controls_are_large(page, phone, console):
    console("engines")
    click(page, "Move home")
    places = []
    for _ in range(4):
        click(page, "Move down")
        places.append([each.bounding_box() for each in page.locator("#move-bar button").all()])
        held, bar = (page.locator(each).bounding_box() for each in (".held", "#move-bar"))
        assert 0 <= held["y"] <= bar["y"] - held["height"]
    assert places == places[:1] * 4
    boxes = [each.bounding_box() for each in row(page, "home").locator("button").all()]
    assert min(min(box["width"], box["height"]) for box in boxes + places[0]) >= 44
