"""Games by touch on a small phone."""

from random import Random

import pytest
from playwright.sync_api import expect

import pizzabattle as pb
from tests.browser.phone import CONTROLS, act

FRAME = ".phone-tabs button", ".awning nav > *"

WEIGHTS = {"advance": 1, "bake": 1, "pick": 2, "hostile": 1, "attack": 12, "concede": 12, "add": 12}
# Italian has the longer words.
in_italian = pytest.mark.parametrize("phone", ["it"], indirect=True)


def deal(phone, game, seed, **choices):
    """The form is longer than the screen, so it is filled by Playwright, which scrolls."""
    page = phone.page
    phone.open("home")
    if game != "pizzabattle":
        page.tap(act(f"game {game}"))
        page.wait_for_selector(act("game pizzabattle"))
    page.tap(f".file {act('new game')}")
    for name, value in choices.items():
        field = page.locator(f'[name="{name}"]')
        field.check() if value is True else field.select_option(value)
    page.tap(".rare summary")
    page.fill("[name=seed]", str(seed))
    page.tap(".dialog form .pill.main")
    page.wait_for_selector(".dialog", state="detached")
    page.wait_for_selector(".board")


def decisions(phone):
    """At each decision of a person's, its step and the keys of its controls. Curtains are lifted."""
    page = phone.page
    while not phone.has(".result"):
        page.wait_for_selector(".acting, .curtain, .result", state="attached")
        if phone.has(".curtain"):
            phone.tap(".curtain .pill.main", ".curtain h2")
        elif keys := page.locator(f"{CONTROLS}:visible").evaluate_all(
            "all => all.map((each) => each.dataset.act)"
        ):
            yield page.locator(".acting:visible").get_attribute("data-step"), keys


def tap_any(phone, keys, rng):
    """Cards are played more often than the pizza is moved, so that every kind of decision comes up."""
    keys = [key for key in keys if "hint" not in key]  # No seed repeats the moment at which it answers.
    weights = [WEIGHTS.get(key.removeprefix("play ").split()[0], 4) for key in keys]
    phone.tap(f".acting {act(rng.choices(keys, weights)[0])}", ".decision", CONTROLS, *FRAME)


@in_italian
def test_two_people_play_a_whole_game_and_reload_during_a_search(phone):
    rng, steps = Random(1), set()
    deal(phone, "pizzabattle", 7, pizzas="2", **{"seat 1": "person"})
    for step, keys in decisions(phone):
        if not steps:
            phone.tap(act("hint"))
            phone.page.wait_for_selector(act("play hint"))
        if step == "search" and step not in steps:
            expect(phone.page.locator("[data-timer]")).to_have_count(0)
            phone.page.reload()
            phone.tap(".curtain .pill.main", ".curtain h2")
        steps.add(step)
        tap_any(phone, keys, rng)
    assert steps >= {"actions", "search", "defence", "spoils", "stack", "draw"}
    phone.sees(".result h3", ".result button", *FRAME)


def test_with_four_players_each_tab_leaves_the_tabs_and_the_hand_in_sight(phone):
    deal(phone, "pizzabattle", 7, players="4")
    for page in "play", "analyse":
        if page != "play":
            phone.tap(act(f"go {page}"))
            phone.page.wait_for_selector(f'[data-page="{page}"]')
        if not phone.has('.hand [aria-pressed="true"]'):
            phone.tap(act("pick 0"))
        for front, part in (("inspector", ".fridge-door"), ("side", ".steps"), ("other", ".other .hand")):
            phone.tap(act(f"front {front}"))
            # The other pair plays on, so the change that a tap waits for may be theirs.
            phone.page.wait_for_selector(act(f"front {front}") + '[aria-pressed="true"]')
            phone.sees(part, *FRAME, *[CONTROLS][: front != "other"])
        phone.tap(act("front table"))
        phone.page.wait_for_selector(act("front table") + '[aria-pressed="true"]')


@in_italian
def test_three_wizards_with_recipes_play_to_the_score_sheet(phone):
    page, rng = phone.page, Random(1)
    deal(phone, "glastonbury", 7, players="3", recipes=True)
    expect(page.locator(".brewer")).to_have_count(3)
    expect(page.locator(".recipes li")).to_have_count(2)
    for _, keys in decisions(phone):
        tap_any(phone, keys, rng)
    phone.sees(".result h3", ".result button", *FRAME)
    phone.tap(act("front side"))
    phone.tap(act("tab score"))
    with page.expect_download() as download:
        page.tap(act("save"))
    study = pb.load(download.value.path())
    assert not study.to_move and all(len(wizard.recipes) == 2 for wizard in study.state.players)
    totals = page.locator(".sheet h3 b").all_inner_texts()
    assert [int(text.split()[0].replace("−", "-")) for text in totals] == [*study.scores]
