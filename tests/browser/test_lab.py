import pytest
from playwright.sync_api import expect

SLOW = 180_000
"""Milliseconds. The replica may have to be compiled."""


def click(page, name):
    page.get_by_role("button", name=name).last.click(timeout=SLOW)


@pytest.fixture
def lab(page, dashboard_url):
    page.goto(dashboard_url)
    page.locator('[data-act="more"]').click(timeout=SLOW)
    page.get_by_role("link", name="Rulings lab").click(timeout=SLOW)
    return page


def test_a_position_opens_under_the_other_reading(lab):
    lab.get_by_role("region", name="Abundance").get_by_role("button").click()
    click(lab, "Lab")
    expect(lab.get_by_role("region", name="Abundance").locator("dd").first).to_contain_text("+2 once")


def test_a_run_is_cancelled_and_another_is_downloaded_and_replayed(lab):
    click(lab, "Many games")
    challenger = lab.get_by_role("group", name="Setting 1").get_by_label("Challenger")
    challenger.select_option("beginner")
    click(lab, "Simulate")
    expect(lab.locator(".lab-charts")).to_contain_text("Challenger wins", timeout=SLOW)
    expect(lab.get_by_role("progressbar")).to_be_visible()
    click(lab, "Cancel")
    expect(lab.locator(".lab-results")).to_contain_text("Cancelled")
    expect(lab.get_by_role("progressbar")).to_have_count(0)
    expect(lab.locator(".lab-counts")).not_to_contain_text("1: 10,000 of")

    challenger.select_option("rule-of-thumb")
    lab.get_by_label("Games of each").fill("3000")
    click(lab, "Simulate")
    expect(lab.locator(".lab-counts")).to_contain_text("Setting 2: 3,000 of 3,000", timeout=SLOW)
    expect(lab.get_by_role("figure").filter(has_text="Attacks that land")).to_contain_text("higher in 2")
    assert lab.evaluate("document.documentElement.scrollHeight") <= 768
    with lab.expect_download() as download:
        click(lab, "Download CSV")
    assert len(download.value.path().read_bytes().splitlines()) == 3001
    click(lab, "Replay it")
    expect(lab.locator('[data-page="analyse"] .board')).to_be_visible()
