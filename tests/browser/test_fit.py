"""Words and tables fit their places. The pages are drawn here, without a server."""

import re
from itertools import combinations

import pytest

import pizzabattle as pb
from pizzabattle.games.pizza.rules.cards import card_set
from pizzabattle.registry import GAMES
from pizzabattle.render.picture import styles, symbols
from pizzabattle.widgets.assets import app_styles
from tests.browser.phone import UNSEEN

PHONE, TABLET, PROJECTOR, LAPTOP = (390, 664), (1024, 768), (1280, 768), (1366, 768)
LONG = "wurstel peperoncino mozzarella melanzane zucchine"
OWNERS = ["Prosciutto cotto", "Salame piccante", "Fior di latte"]
OWN = {
    "ingredients": [{"ingredient": name, "attack": 1, "search": 2, "copies": 9} for name in OWNERS],
    "pizzas": [{"pizza": name, "ingredients": OWNERS} for name in ("Rossa", "Bianca")],
}

CUT_SHORT = """[...document.querySelectorAll(".name, .ticket li span, .when b, .brew small")]
  .filter((each) => each.checkVisibility())
  .filter((each) => {
    const text = document.createRange();
    text.selectNodeContents(each);
    const [needs, has] = [text, each].map((it) => it.getBoundingClientRect());
    const broken = text.getClientRects().length > each.textContent.split(" ").length;
    return broken || needs.width > has.width + 0.1 || each.scrollHeight > each.clientHeight + 2;
  })
  .map((each) => `${each.textContent} in ${each.parentElement.className}`)"""

COVERED = """[
  ...[...document.querySelectorAll(".ticket.near-side")].filter((each) =>
    each.getBoundingClientRect().bottom > each.closest(".bench").getBoundingClientRect().bottom + 3),
  ...[...document.querySelectorAll(".turn li")].filter((each) => each.scrollWidth > each.clientWidth + 1),
].map((each) => each.textContent)"""


@pytest.fixture
def show(page):
    folders = [spec.folder for spec in GAMES]
    style = styles(*folders) + app_styles()
    page.set_content(f"<style>body{{margin:0}}{style}</style>{symbols(*folders)}<div class=pb></div>")

    def show(driver, size, in_a_cell=False):
        page.set_viewport_size({"width": size[0], "height": size[1]})
        html = driver.widget.html
        if not in_a_cell:
            html = html.replace('class="explorer"', 'class="explorer whole-page"')
            html = re.sub('<div class="part [^>]*>', "<div>", html)
        page.evaluate("html => { document.querySelector('.pb').innerHTML = html }", html)

    return show


def pages_with_names(drive, language):
    def opened(study, **more):
        return drive(pb.explore(study, language=language, **more))

    held = {"hand": LONG, "rival_hand": "wurstel peperoncino", "fridge_bottom": "mozzarella"}
    yield (table := opened(pb.position(order="diavola", rival_order="americana", **held), all_cards=True))
    table.click("front inspector")
    yield table
    table.click("front table", "pick 4", "play search bottom zucchine")
    yield table
    table.click("go analyse")
    yield table
    table.go("editor")
    yield table
    yield opened(pb.new_game(seed=1, cards=OWN, pizzas=2), all_cards=True)
    yield opened(pb.new_game(seed=1, players=4), all_cards=True)
    yield (ring := opened(pb.new_game("glastonbury", seed=1)))
    ring.go("editor")
    yield ring


@pytest.mark.parametrize("language", ["en", "it"])
def test_no_ingredient_is_cut_short(page, show, drive, language):
    cut = set()
    for number, driver in enumerate(pages_with_names(drive, language)):
        for size in PHONE, TABLET, PROJECTOR, LAPTOP:
            show(driver, size)
            cut |= {(number, size[0], each) for each in page.evaluate(CUT_SHORT)}
    assert not cut, str(sorted(cut))


@pytest.mark.parametrize("language", ["en", "it"])
def test_the_whole_awning_is_on_a_screen_of_any_width(page, show, drive, language):
    show(drive(pb.explore(pb.new_game(seed=1), language=language)), LAPTOP)
    ends = "(all) => Math.max(...all.map((each) => each.getBoundingClientRect().right))"
    for width in range(320, 1300, 20):
        page.set_viewport_size({"width": width, "height": 768})
        assert page.locator(".awning :is(a, button, label)").evaluate_all(ends) < width


@pytest.mark.parametrize(("height", "in_a_cell"), [(768, True), (768, False), (680, False), (600, False)])
@pytest.mark.parametrize(("players", "address"), [(2, "play"), (4, "play"), (2, "learn/game")])
def test_ones_own_order_and_the_turn_are_whole_at_any_width(
    page, show, drive, players, address, height, in_a_cell
):
    explorer = drive(pb.explore(pb.new_game(seed=7, players=players)))
    explorer.go(address)
    show(explorer, LAPTOP, in_a_cell)
    assert page.locator(".ticket.near-side:visible").count() == players // 2
    for width in range(720, 1400, 40):
        page.set_viewport_size({"width": width, "height": height})
        assert not page.evaluate(COVERED), width


@pytest.mark.parametrize("language", ["en", "it"])
def test_the_editor_fits_a_laptop_with_forty_pizzas(page, show, drive, language):
    kinds = [*card_set().ingredients]
    cards = {
        "ingredients": [{"ingredient": id, "attack": 1, "search": 2, "copies": 4} for id in kinds],
        "pizzas": [
            {"pizza": f"Specialità numero {n}", "ingredients": [*listed]}
            for n, listed in zip(range(40), combinations(kinds, 5), strict=False)
        ],
    }
    editor = drive(pb.explore(pb.new_game(seed=1, cards=cards, pizzas=40), language=language))
    editor.click("go analyse", "edit")
    for zone in editor.keys("zone "):
        editor.click(zone)
        show(editor, LAPTOP)
        assert page.locator(".pb").bounding_box()["height"] <= 768, zone


@pytest.mark.parametrize("size", [PHONE, PROJECTOR])
@pytest.mark.parametrize("letters", [400, 2000])
def test_the_presenter_shows_the_choices_under_a_long_note(page, show, drive, size, letters):
    study = pb.new_game(seed=1)
    study.node.comment = ("Look at both orders before you choose. " * 60)[:letters]
    choices = ["Search from the top", "Search from the bottom", "Attack at once", "Move the pizza on"]
    pb.annotate(study, task={"prompt": "What should Green do first?", "choices": choices, "answers": [1]})
    presenter = drive(pb.explore(study))
    presenter.go("teach/write")
    presenter.click("present")
    show(presenter, size)
    assert not page.evaluate(UNSEEN, [".poser p", ".poser li", ".remote button"])
    whole = page.locator(".slide > .prose").evaluate("note => note.scrollHeight <= note.clientHeight")
    assert whole == (letters == 400)
