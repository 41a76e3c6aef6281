"""An answer is a sentence, then figures, and statistics on request."""

import re
from html import unescape
from pathlib import Path

import pytest

import pizzabattle as pb
from pizzabattle.ai.tasks import Slices, Threads
from pizzabattle.app.board.analysis_board import DEEPER

STUDIES = Path(__file__).parents[2] / "cases" / "studies"
PLAN = (
    "Top with tomato, search the top with ham, dig with sausage, take aubergine (card 5), "
    "top with aubergine, remove mozzarella with fries, advance the pizza."
)


@pytest.fixture
def show(drive, monkeypatch):
    monkeypatch.setattr(Threads, "start", Slices().start)
    monkeypatch.setattr(Threads, "map", Slices().map)

    def show(study, *keys):
        page = drive(pb.explore(study, players=["person", "rule-of-thumb"]))
        page.click(*keys)
        page.wait()
        return page

    return show


def sentence(page):
    found = re.search(r'<p class="(?:finding|if-lead)"[^>]*>(.*?)</p>', page.widget.html)
    return " ".join(unescape(re.sub("<[^>]*>", "", found[1])).split())


@pytest.mark.parametrize("tab", ["tab best", "tab what-if"])
def test_a_sure_win_is_called_certain(show, tab):
    page = show(pb.load(STUDIES / "last-turn-is-won.json"), "go analyse", tab)
    assert sentence(page).startswith(PLAN) and "This wins for certain." in sentence(page)
    page.click(*page.keys("statistics"))
    assert "The figures are exact" in page.text and "±" not in page.text


def test_the_hint_has_the_plan(show):
    study = pb.load(STUDIES / "last-turn-is-won.json")
    page = show(study, "hint")
    assert (
        sentence(page).startswith("Top with tomato, search the top with ham") and "Certain win" in page.text
    )
    page.click("play hint")
    assert study.moves == ["add pomodoro"]


@pytest.mark.parametrize("all_cards", [False, True])
def test_a_plan_plays_out_as_a_branch(show, all_cards):
    study = pb.load(STUDIES / "last-turn-is-won.json")
    page = show(study, "go analyse", "tab best")
    if all_cards:
        page.submit("all", {"all": "on"})
        page.wait()
    page.click(page.keys("plan")[0])
    assert study.scores == (2, 1) and bool(study.node.supposition) != all_cards


def test_the_orders_of_a_stack_are_told_apart(show):
    page = show(pb.load(STUDIES / "stack-order-wins.json"), "go analyse", "tab best")
    assert re.match(r"Stack .*mozzarella.*, with \w+ on top, draw 3\.", sentence(page))
    assert "Certain win" in page.text and re.search("(is|are) level with it", sentence(page))


def test_the_statistics_come_on_request_and_level_moves_are_called_level(show):
    study = pb.position(
        hand="tomato mozzarella",
        order="capricciosa",
        toppings="mushroom ham olive wurstel",
        station=1,
        rival_order="diavola",
        orders="napoli",
    )
    page = show(study, "go analyse", "tab best")
    assert re.match(r"Top with \w+, top with \w+, ", sentence(page))
    assert re.search(r"= Top with \w+ Level", page.text) and "±" not in page.text
    page.click("statistics best")
    assert re.search(r"\d% ± \d", page.text) and "95% interval" in page.text


def test_a_first_look_says_so_and_is_refined_in_place(drive, monkeypatch):
    study = pb.new_game(seed=7, pizzas=2)
    monkeypatch.setattr(Threads, "start", Slices(0).start)
    page = drive(pb.explore(study))
    page.click("go analyse", "tab best")
    while not page.keys("candidate"):
        page.send(page.keys(kind="timer")[0])
    assert "This is a first look" in sentence(page)
    page.wait()
    assert "first look" not in sentence(page)


def percent(figure):
    return int(re.search(r"(\d+)%", figure)[1])


def test_a_first_look_gives_no_verdict_that_the_search_overturns(drive, monkeypatch):
    monkeypatch.setattr(Threads, "start", Slices(0).start)
    page = drive(pb.explore(pb.hard_positions()["top-or-throw"]))
    page.click("go analyse", "tab what-if")
    while "This is a first look" not in page.text:
        page.send(page.keys(kind="timer")[0])
    assert "too close to call" in page.text and "Do not attack" not in page.text
    page.wait()
    assert "Attack with chilli." in page.text


def test_a_move_that_was_only_tried_on_made_up_cards_is_not_called_played(show):
    study = pb.new_game(seed=7, pizzas=2)
    study.play_out()
    study.go_to(study.chapter.start)
    page = show(study, "go analyse", "tab best")
    assert "Played" in page.text
    search = next(move for move in study.legal_moves() if move.verb == "search")
    page.explorer.router.pages["analyse"]().board.play(search)
    study.back()
    page.wait()
    assert study.node.is_supposition and page.keys("candidate") and "Played" not in page.text


def test_a_defence_is_said_to_stand_beside_conceding(show):
    page = show(pb.hard_positions()["which-defence"], "go analyse", "tab what-if")
    assert re.search(r"% with it, and \d+% if you concede\.", page.text)


@pytest.mark.parametrize("name", ["four-points", "top-or-throw", "free-attack"])
def test_every_tab_has_the_same_figures(show, name):
    study = pb.hard_positions()[name]
    frame = pb.what_if(study)
    best = round(100 * frame.win.iloc[0])
    assert percent(re.search("Wins .*", show(study.copy(), "hint").text)[0]) == best
    page = show(study, "go analyse", "tab best")
    assert percent(re.search("Wins .*", page.text)[0]) == best
    page.click("tab what-if")
    page.wait()
    with_it, without = map(
        percent, re.search(r"chance is (\S+) with it, and (\S+) without", page.text).groups()
    )
    peaceful = frame[~frame.plan.str.contains("attack")].win
    assert best - 1 <= max(with_it, without) <= best
    assert without >= round(100 * peaceful.max())


def test_a_free_attack_is_explained_by_what_the_defence_costs(show):
    page = show(pb.hard_positions()["free-attack"], "go analyse", "tab best")
    assert re.search(
        r"Attack with fries[^.]*\. Against fries, .* the defence costs the rival", sentence(page)
    )
    assert "lands in 0%" not in page.text


def test_a_deeper_look_holds_for_every_tab(show):
    study = pb.hard_positions()["which-defence"]
    page = show(study, "go analyse", "tab best")
    page.click("deeper")
    page.wait()
    best = round(100 * pb.what_if(study, deals=DEEPER).win.iloc[0])
    assert percent(re.search("Wins .*", page.text)[0]) == best and not page.keys("deeper")
    page.click("tab what-if")
    page.wait()
    assert f"{best}%" in page.text


def test_a_reason_lights_its_cards_on_every_table_until_the_position_changes(show, drive):
    study = pb.hard_positions()["top-or-throw"]
    page, table = show(study, "go analyse", "tab best"), drive(pb.Table(study))
    assert " data-lit" not in table.widget.html
    page.click(key := page.keys("point")[0])
    assert "card:peperoncino" in key and " data-lit" in table.widget.html and " data-lit" in page.widget.html
    study.play("advance")
    assert " data-lit" not in table.widget.html
