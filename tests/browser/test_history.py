"""Back, Forward, reloading and new tabs, in the real dashboard."""

import re

from playwright.sync_api import expect

SLOW = 90_000


def go(page, name):
    page.get_by_role("navigation", name="Pages").get_by_role("link", name=name).click(timeout=SLOW)
    expect(page).to_have_title(f"{name} · PizzaBattle")


def test_back_and_forward_go_between_pages_and_close_a_dialog_first(page, dashboard_url):
    page.goto(dashboard_url)
    go(page, "Learn")
    go(page, "Rules")
    for close in (page.go_back, lambda: page.keyboard.press("Escape")):
        page.get_by_role("button", name="New game").click()
        expect(page.get_by_role("dialog")).to_be_visible()
        page.wait_for_function("history.state.pizzabattle === 'cover'")
        close()
        expect(page.get_by_role("dialog")).to_have_count(0)
        page.wait_for_function("history.state.pizzabattle === 'shown'")
        expect(page).to_have_url(f"{dashboard_url}#/rules")
    page.go_back()
    expect(page.locator(".course-map")).to_be_visible()
    page.go_back()
    expect(page.locator(".hero")).to_be_visible()
    page.go_forward()
    expect(page).to_have_title("Learn · PizzaBattle")


def test_a_rule_opens_in_a_new_tab(page, dashboard_url):
    page.goto(f"{dashboard_url}#/rules")
    link = page.locator(".book-contents a").nth(3)
    title = link.locator("span").first.inner_text(timeout=SLOW)
    with page.context.expect_page() as opened:
        link.click(modifiers=["Control"])
    expect(opened.value.locator(".entry h2").first).to_have_text(title, timeout=SLOW)
    expect(opened.value).to_have_title(re.compile(f"^{title} · Rules"))
    expect(page.locator(".entry")).to_have_count(0)


def test_unsent_text_outlasts_escape_and_a_reload_in_the_middle_of_a_word(page, dashboard_url):
    page.goto(dashboard_url)
    new_game, seed = page.get_by_role("button", name="New game"), page.locator("[name=seed]")
    new_game.click(timeout=SLOW)
    page.get_by_text("Seed and rulings").click()
    seed.press_sequentially("12")
    page.keyboard.press("Escape")
    expect(seed).to_have_count(0)
    new_game.click()
    expect(seed).to_have_value("12")
    seed.press("End")
    seed.press_sequentially("34")
    page.reload()
    expect(seed).to_have_value("1234", timeout=SLOW)


def test_a_page_opens_at_its_top(page, dashboard_url):
    page.set_viewport_size({"width": 390, "height": 664})
    page.goto(dashboard_url)
    page.get_by_text("More ways").click(timeout=SLOW)
    page.get_by_text("Type in a real game").click()
    expect(page.locator('[data-page="record"]')).to_be_visible()
    assert page.locator(".whole-page").bounding_box()["y"] == 0
