import pytest
from playwright.sync_api import expect

import pizzabattle as pb

SLOW = 180_000
"""Milliseconds. The replica may have to be compiled."""


def click(page, name, **more):
    page.get_by_role("button", name=name, **more).last.click()


@pytest.fixture
def start(page, dashboard_url):
    page.goto(dashboard_url)
    page.locator('[data-act="go analyse"]').click(timeout=SLOW)
    return page


def test_a_what_if_plays_out_as_a_branch(start):
    start.locator(".door.hard").first.click()
    click(start, "What if", exact=True)
    click(start, "Side by side")
    dialog = start.get_by_role("dialog")
    expect(dialog).to_contain_text("they have no defence")
    expect(dialog.locator(".if-lead")).to_contain_text("The estimated win chance is", timeout=SLOW)
    dialog.locator("button.tree-leaf").first.click()
    expect(start.locator(".side .supposed")).to_contain_text("Suppose they hold")
    click(start, "Back to the real cards")
    expect(start.locator(".supposed")).to_have_count(0)
    assert start.evaluate("document.documentElement.scrollHeight") <= 768


def test_a_review_can_be_cancelled(start, tmp_path):
    study = pb.new_game(seed=1, players=4, pizzas=12)  # A game this long leaves time to click.
    study.play_out()
    study.save(tmp_path / "long.json")
    start.locator('[data-file="open"]').set_input_files(tmp_path / "long.json")
    expect(start.locator(".two-tables")).to_be_visible()
    start.get_by_role("link", name="Analyse", exact=True).click()
    click(start, "Review", exact=True)
    expect(start.locator(".job progress")).to_be_visible()
    click(start, "Cancel", exact=True)
    expect(start.locator(".job")).to_contain_text("Cancelled")
    expect(start.locator("[data-timer]")).to_have_count(0)
    click(start, "Start again")
    expect(start.locator(".job progress")).to_be_visible()


def test_the_verdict_on_a_second_try_comes_into_sight_on_a_phone(start, tmp_path):
    study = pb.new_game(seed=3, pizzas=2)
    study.play("advance", "draw 0")
    study.play_out()
    study.save(tmp_path / "game.json")
    start.set_viewport_size({"width": 390, "height": 664})
    start.locator('[data-file="open"]').set_input_files(tmp_path / "game.json")
    start.locator('[data-act="front side"]').click()
    start.locator('[data-act="tab review"]').click()
    start.get_by_text("to try again").click(timeout=SLOW)
    for key in ("try 1", "pick 0", "play search top funghi"):
        start.locator(f'[data-act="{key}"]').click()
    expect(start.locator(".finding.verdict")).to_be_in_viewport(ratio=1, timeout=SLOW)
