"""No save undoes a change that its user has not seen."""

import pytest
from playwright.sync_api import expect

from tests.support.console import (
    Delayed,
    alert,
    button,
    click,
    expect_tiers,
    fits,
    notice_changes,
    question,
    row,
    save_dialog,
    saving,
    stored,
    toast,
)
from tests.support.web import answers

pytestmark = pytest.mark.usefixtures("both_widths")


@pytest.fixture
def secrets(config):
    path = config.with_name("secrets.toml")
    path.write_text('[engines.tavily]\napi_key = "old-key"\n')
    return path


def plan_field(page):
    return page.get_by_label("Plan", exact=True)


def edit_and_save(page, name, label, text):
    click(page, f"Edit {name}")
    page.get_by_label(label).fill(text)
    save_dialog(page)


@pytest.mark.parametrize("where", ["another window", "by hand", "on Engines"])
def test_a_typed_plan_asks_before_it_replaces_a_newer_one(page, console, config, window, where):
    console("settings")
    plan_field(page).fill("spare,home")
    if where == "another window":
        other = window()
        plan_field(other).fill("home,tavily")
        with saving(other):
            click(other, "Save")
    elif where == "by hand":
        config.write_text(config.read_text().replace("home,spare,tavily", "home,tavily"))
    else:
        page.get_by_role("link", name="Engines").click()
        click(page, "Edit spare")
        click(page, "Take out of the plan")
        expect_tiers(page, "home", "tavily")
        page.get_by_role("link", name="Settings").click()
        # Until the screen has changed, "Save" may find the button of the dialog that is closing.
        expect(plan_field(page)).to_be_visible()
    for answer, plan in (("Go back", "home,tavily"), ("Save anyway", "spare,home")):
        click(page, "Save")
        expect(question(page)).to_contain_text("Plan was set elsewhere to “home,tavily”. If you go on, that")
        assert fits(page)
        click(page, answer)
        expect(page.locator("form[aria-busy]")).to_have_count(0)
        expect(plan_field(page)).to_have_value("spare,home")
        assert stored(config)["plan"] == plan


def test_other_settings_are_followed_and_kept_without_a_question(page, console, config):
    url = console("settings")
    page.get_by_label("Deadline (ms)").fill("8000")
    page.get_by_label("Language").fill("de")
    page.request.put(f"{url}/v1/config", data={"limit": 3, "language": "ja"})
    notice_changes(page)
    expect(page.get_by_label("Limit")).to_have_value("3")
    click(page, "Discard")
    expect(page.get_by_label("Language")).to_have_value("ja")
    page.get_by_label("Limit").fill("4")
    page.request.put(f"{url}/v1/config", data={"region": "JP"})
    click(page, "Save")
    expect(toast(page)).to_have_text("Saved 1 change.")
    assert stored(config).items() >= {"limit": 4, "language": "ja", "region": "JP"}.items()
    assert "deadline_ms" not in stored(config)


def test_the_runners_form_asks_too(page, console, config):
    url = console("engines")
    page.get_by_label("Idle time (s)").fill("600")
    page.request.put(f"{url}/v1/config", data={"runner": {"idle_s": 60}})
    page.keyboard.press("Enter")
    expect(question(page)).to_contain_text("Idle time (s) was set elsewhere to “60”.")


@pytest.mark.parametrize("action", ["replace", "remove", "delete"])
def test_a_key_saved_in_another_window_is_not_destroyed_unasked(page, console, window, secrets, action):
    console("engines")
    click(page, "Edit tavily")
    edit_and_save(window(), "tavily", "API key", "newer-key")
    if action == "replace":
        page.get_by_label("API key").fill("typed-key")
    elif action == "remove":
        page.get_by_label("Remove 1 key").check()
    verb = "Delete" if action == "delete" else "Save"
    for answer in ("Go back", f"{verb} anyway"):
        assert "newer-key" in secrets.read_text()
        click(page, verb)
        if action == "delete":
            click(page, "Delete")
        expect(question(page)).to_contain_text("tavily’s API key was replaced elsewhere.")
        click(page, answer)
        expect(page.locator("form[aria-busy]")).to_have_count(0)
    assert "newer-key" not in secrets.read_text()
    assert ("typed-key" in secrets.read_text()) == (action == "replace")


def test_a_key_saved_while_the_question_is_open_gets_its_own(page, console, secrets, serve):
    console("engines")
    click(page, "Edit tavily")
    page.get_by_label("URL").fill(serve(answers()).url)
    click(page, "Save")
    expect(question(page)).to_contain_text("Drop tavily’s key?")
    secrets.write_text(secrets.read_text().replace("old-key", "newer-key"))
    click(page, "Drop and save")
    expect(question(page)).to_contain_text("tavily’s API key was replaced elsewhere.")
    assert "newer-key" in secrets.read_text()


def test_an_edit_of_another_field_keeps_the_new_key(page, console, config, window, secrets):
    console("engines")
    click(page, "Edit tavily")
    edit_and_save(window(), "tavily", "API key", "newer-key")
    page.get_by_label("Daily limit").fill("7")
    save_dialog(page)
    assert ("newer-key" in secrets.read_text(), stored(config)["engines"]["tavily"]["daily_limit"]) == (
        True,
        7,
    )


@pytest.mark.parametrize("verb", ["Save", "Test"])
def test_a_key_does_not_go_to_an_address_that_was_not_seen(page, console, config, serve, verb):
    url, elsewhere = console("engines"), serve(answers())
    click(page, "Edit tavily")
    page.get_by_label("API key").fill("typed-key")
    page.request.put(f"{url}/v1/config", data={"engines": {"tavily": {"url": elsewhere.url}}})
    page.get_by_role("dialog").get_by_role("button", name=verb).click()
    expect(question(page)).to_contain_text(f"tavily’s URL was set elsewhere to “{elsewhere.url}”.")
    click(page, "Go back")
    expect(button(page, "Test (1 paid call)")).to_be_enabled()
    assert (elsewhere.seen, config.with_name("secrets.toml").exists()) == ([], False)


def test_a_test_that_has_become_paid_says_so_first(page, console, engines):
    url = console("engines")
    click(page, "Edit tavily")
    page.request.put(f"{url}/v1/secrets", data={"engines": {"tavily": {"api_key": "k"}}})
    click(page, "Test")
    expect(alert(page)).to_contain_text("a test is now a paid call")
    assert not engines["tavily"].seen
    click(page, "Test (1 paid call)")
    expect(page.locator(".verdict")).to_contain_text("It gave 1 result")


@pytest.mark.parametrize(
    "steps", [["Take out of the plan"], ["Delete", "Delete"]], ids=["take out", "delete"]
)
def test_two_windows_do_not_empty_the_plan(page, console, config, window, secrets, steps):
    config.write_text(config.read_text().replace("home,spare,tavily", "home,spare"))
    console("engines")
    other = window()
    click(other, "Edit home")
    click(page, "Edit spare")
    # Or this window may hear of the change in time, and no longer offer the step.
    reading = Delayed(page, "GET", "/v1/config")
    with saving(other):
        for step in steps:
            click(other, step)
    for step in steps:
        click(page, step)
    reading.release()
    expect(alert(page)).to_contain_text("spare is now its only engine")
    assert stored(config)["plan"] == "spare"


@pytest.mark.parametrize("blank", ["", ", +", "None"])
def test_clearing_the_plan_asks_first(page, console, config, blank):
    console("settings")
    plan_field(page).fill(blank)
    click(page, "Save")
    expect(question(page)).to_contain_text("paid ones too")
    with saving(page):
        click(page, "Clear and save")
    assert "plan" not in stored(config)


def test_add_leaves_an_engine_where_it_was_put_meanwhile(page, console, config):
    url = console("engines")
    expect(button(page, "Add wikipedia")).to_be_visible()
    reading = Delayed(page, "GET", "/v1/config")
    page.request.put(f"{url}/v1/config", data={"plan": "wikipedia,home"})
    click(page, "Add wikipedia")
    reading.release()
    expect(toast(page)).to_have_text("wikipedia is in the plan.")
    assert stored(config)["plan"] == "wikipedia,home"


@pytest.mark.parametrize("action", ["Save", "Test", "switch"])
def test_an_engine_that_was_deleted_elsewhere_is_said_to_be(page, console, config, action):
    url = console("engines")
    expect(row(page, "spare")).to_be_visible()
    if action != "switch":
        click(page, "Edit spare")
        page.get_by_label("Daily limit").fill("7")
    reading = Delayed(page, "GET", "/v1/config")
    page.request.put(f"{url}/v1/config", data={"plan": "home", "engines": {"spare": None}})
    if action == "switch":
        page.get_by_role("switch", name="spare").click()
    else:
        click(page, action)
    reading.release()
    expect(toast(page) if action == "switch" else alert(page)).to_have_text("spare was deleted elsewhere.")
    assert "spare" not in stored(config)["engines"]
