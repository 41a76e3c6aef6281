"""The links and the browser storage of 0.1.0, judged by words and roles alone. See `tests/release/`."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

expect.set_options(timeout=60_000)


def read(name):
    return json.loads((Path(__file__).parents[1] / "release" / name).read_bytes())


LINKS, STORAGE = read("links.json"), read("storage.json")


def words(page, text):
    return page.get_by_text(text).filter(visible=True).first


def shows(page, *texts):
    for text in texts:
        expect(words(page, text)).to_be_visible()


def press(page, name):
    starting = re.compile(f"^{re.escape(name)}")
    controls = page.get_by_role("button", name=starting).or_(page.get_by_role("link", name=starting))
    controls.first.click(timeout=60_000)


def saved(page):
    with page.expect_download() as download:
        press(page, "Save")
    return json.loads(download.value.path().read_bytes())


def reload_with(page, url, **storage):
    """As when the server is upgraded under an open tab. The stand-in for the old page runs no script."""
    page.route(url, lambda route: route.fulfill(content_type="text/html", body="0.1.0"), times=1)
    page.goto(url)
    for name, items in storage.items():
        page.evaluate("([name, items]) => { Object.assign(window[name], items) }", [name, items])
    page.reload()


@pytest.mark.parametrize(
    ("link", "texts"),
    [
        ("v1/lesson/topping", ["Complete your Diavola."]),
        (LINKS["lesson"], ["The last chance", "Bake for six.", "You hold what it lacks."]),
        (LINKS["glastonbury-lesson"], ["Red walks first.", "How many corners are there?"]),
    ],
    ids=["course", "pizzabattle", "glastonbury"],
)
def test_a_link_opens_its_walkthrough(page, dashboard_url, link, texts):
    page.goto(f"{dashboard_url}#{link}")
    shows(page, *texts)


def test_a_link_holds_a_position_or_a_whole_study(page, dashboard_url):
    for name, text in [
        ("branches", "Attacked by chilli"),
        ("championship", "Repelled!"),
        ("glastonbury", "Deck: 21"),
        ("own-cards", "Green wins"),
    ]:
        page.goto(f"{dashboard_url}#{LINKS[f'position of {name}']}")
        shows(page, text)
        assert saved(page)["position"] == read("expected.json")[name]["table"]
    page.goto(f"{dashboard_url}#{LINKS['branches']}")
    shows(page, "Attacked by chilli")
    assert saved(page) == read("studies/branches.json")


def test_a_game_in_play_comes_back(page, dashboard_url):
    reload_with(page, dashboard_url, **STORAGE["game"])
    shows(page, "You topped the pizza with ham", "All cards are shown")


def test_the_game_of_a_closed_tab_is_offered(page, dashboard_url):
    reload_with(page, dashboard_url, localStorage=STORAGE["game"]["localStorage"])
    press(page, "Game against the computer PizzaBattle, at move 1")
    shows(page, "You topped the pizza with ham")


def test_a_lesson_comes_back_in_the_middle(page, dashboard_url):
    reload_with(page, dashboard_url, **STORAGE["lesson"])
    shows(page, "Complete your Diavola.", "You topped the pizza with tomato")


def test_a_teachers_draft_comes_back(page, dashboard_url):
    reload_with(page, dashboard_url, **STORAGE["teach"])
    pause, door = page.get_by_role("checkbox", name="Pause"), words(page, "Use the table")
    expect(pause.or_(door).first).to_be_visible()
    if door.is_visible():  # 0.1.0 does not keep which of Teach's screens was open.
        door.click()
    expect(pause).to_be_checked()
    kept = json.loads(STORAGE["teach"]["sessionStorage"]["pizzabattle-kept"])
    assert saved(page) == json.loads(kept["study"])


def test_language_cards_score_sheet_and_progress_are_remembered(page, dashboard_url):
    settings = STORAGE["settings"]
    stored = settings["localStorage"] | STORAGE["lesson"]["localStorage"]
    reload_with(page, dashboard_url, sessionStorage=settings["sessionStorage"], localStorage=stored)
    shows(page, "18 carte ingrediente di 2 tipi, e 2 pizze.")
    press(page, "EN")
    press(page, "PizzaBattle")
    press(page, "Score a real game")
    shows(page, "Margherita, 2 missing")
    expect(page.get_by_role("textbox", name="Player 1")).to_have_value("Ada")
    press(page, "Learn")
    shows(page, re.compile(r"\b1 of \d+ done"), "Next: Topping")
