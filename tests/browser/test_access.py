"""axe finds nothing serious on any page of the dashboard, in light or in dark, and controls are in reach."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import pizzabattle as pb

SLOW = 180_000
"""Milliseconds. The replica may have to be compiled."""

TABLE = {
    "order": "capricciosa",
    "hand": "olive anchovy salami mushroom tomato",
    "toppings": "tomato mozzarella",
    "hostile": "fries",
    "station": 1,
    "rival_order": "diavola",
    "rival_hand": "ham sausage ? ?",
    "rival_toppings": "tomato salami",
    "orders": "napoli",
}
STEPS = {
    "search": ["search top tomato"],
    "defence": ["attack olive"],
    "defence-draw": ["attack olive", "defend ham sausage"],
    "spoils": ["attack olive", "concede"],
    "stack": ["advance"],
    "draw": ["add olive", "advance", "stack"],
}


class Tour:
    """Walks through the dashboard, and gathers what axe finds on the way."""

    def __init__(self, page):
        self.page, self.found = page, []

    def click(self, *starts):
        for start in starts:
            control = self.page.locator(f'[data-act^="{start}"]:visible').last
            control.wait_for()
            before = self.page.evaluate("drawn()")
            control.click()
            self.page.wait_for_function("old => drawn() !== old", arg=before)

    def check(self, name, shown):
        self.page.locator(shown).first.wait_for(timeout=SLOW)
        self.page.locator(".job progress").first.wait_for(state="detached", timeout=SLOW)
        for scheme in ("light", "dark"):
            self.page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            self.found += [
                f"{name}, {scheme}: {violation['id']} at {node['target']}: {node['failureSummary']}"
                for violation in Axe().run(self.page).response["violations"]
                if violation["impact"] in ("serious", "critical")
                for node in violation["nodes"]
            ]

    def open(self, study, path):
        study.save(path)
        self.page.locator('[data-file="open"]').set_input_files(path)


@pytest.fixture
def tour(page, dashboard_url):
    page.set_default_timeout(60_000)
    page.goto(dashboard_url)
    return Tour(page)


def test_the_first_screen_and_the_pages_behind_it(tour):
    tour.check("first screen", ".hero")
    tour.click("more")
    tour.check("its other doors", ".folded")
    tour.click("welcome")
    tour.check("the guided game", ".table")
    tour.click("go home", "go aid")
    tour.check("the set-up guide", ".aid")
    tour.click("rulebook arguments", "go home")
    for page in ("score-pad", "teach", "rules", "learn"):
        tour.click(f"go {page}")
        tour.check(page, f"[data-page={page}]")
    tour.click("lesson next")
    tour.check("a lesson", ".table")
    tour.click("new game")
    tour.check("new game", ".dialog")
    assert not tour.found


def test_each_step_of_a_turn(tour, tmp_path):
    tour.click("more", "first-game", "pick 0")
    tour.check("actions", ".table[data-step=actions]")
    for step, moves in STEPS.items():
        study = pb.position(**TABLE)
        for move in moves:
            study.play(move)
        tour.open(study, tmp_path / f"{step}.json")
        tour.check(step, f".table.acting[data-step={step}]")
    study.play_out()
    tour.open(study, tmp_path / "over.json")
    tour.click("tab score")
    tour.check("over", ".result")
    tour.click("review")
    tour.check("review", ".advice .ledger")
    assert not tour.found


def test_the_keyboard_goes_from_the_awning_to_the_curtain(tour):
    page = tour.page
    tour.click("go play", "players")
    page.select_option('[name="seat 1"]', "person")
    page.get_by_role("button", name="Keep").click()
    page.locator(".dialog").wait_for(state="detached")
    page.locator('[data-act="go play"]').click()
    tour.check("curtain", ".curtain")
    page.locator(".awning .language").focus()
    page.keyboard.press("Tab")
    expect(page.locator('[data-act="lift 0"]')).to_be_focused(timeout=30_000)
    assert not tour.found


def test_the_hand_covers_no_tool_on_a_phone(tour):
    tour.page.set_viewport_size({"width": 390, "height": 700})
    tour.click("go analyse", "position which-defence", "front side")
    hand = tour.page.locator(".table").bounding_box()
    for row in (".tools", ".analyse-tools"):
        tour.page.locator(row).scroll_into_view_if_needed()
        box = tour.page.locator(row).bounding_box()
        assert box["y"] + box["height"] <= hand["y"]


def test_the_pages_for_analysis(tour):
    tour.click("go analyse")
    tour.check("analyse", ".analyse-start")
    tour.click("position top-or-throw", "tab best")
    tour.check("best moves", ".candidates")
    tour.click("tab what-if", "side by side")
    tour.check("what if", ".dialog .if-lead")
    tour.click("close", "edit")
    tour.check("editor", "[data-page=editor]")
    tour.click("go analyse", "check", "pick olive", "pick napoli", "pick cotto")
    tour.check("check", ".ruling")
    assert not tour.found
