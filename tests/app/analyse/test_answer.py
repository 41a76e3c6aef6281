"""An answer is a sentence, then figures, and statistics on request."""

import re
from html import unescape
from pathlib import Path

import pytest

import pizzabattle as pb
from pizzabattle.ai.tasks import Slices, Threads
from pizzabattle.analysis import best_moves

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
    found = re.search(r'<p class="(?:finding|if-lead)">(.*?)</p>', page.widget.html)
    return " ".join(unescape(re.sub("<[^>]*>", "", found[1])).split())


@pytest.mark.parametrize("tab", ["tab best", "tab what-if"])
def test_a_sure_win_is_called_certain(show, tab):
    page = show(pb.load(STUDIES / "last-turn-is-won.json"), "go analyse", tab)
    assert sentence(page).startswith(PLAN) and "This wins for certain." in sentence(page)
    page.click(*page.keys("statistics"))
    assert "Exact, from what the player knows" in page.text and "±" not in page.text


def test_the_hint_has_the_plan(show):
    study = pb.load(STUDIES / "last-turn-is-won.json")
    page = show(study, "hint")
    assert sentence(page).startswith("Then search the top with ham") and "Certain win" in page.text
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
        hand="tomato mozzarella", order="margherita", station=1, rival_order="diavola", orders="napoli"
    )
    page = show(study, "go analyse", "tab best")
    assert re.match(r"Top with \w+, top with \w+, ", sentence(page))
    assert re.search(r"= Top with \w+ Level", page.text) and "±" not in page.text
    page.click("statistics best")
    assert re.search(r"\d% ± \d", page.text) and "95% interval" in page.text


def test_a_rough_answer_says_so_and_is_refined_in_place(drive, show, monkeypatch):
    study = pb.new_game(seed=7, pizzas=2)
    asked = best_moves.Question(study.view(), 0, [best_moves.Line()])
    kernel = type(study.spec.strategy.fast_playouts(asked))
    monkeypatch.setattr(kernel, "ready", property(lambda _: False))
    monkeypatch.setattr(kernel, "deals", 200)
    monkeypatch.setattr(Threads, "start", Slices(0).start)
    page = drive(pb.explore(study))
    page.click("go analyse", "tab best")
    while not page.keys("candidate"):
        page.send(page.keys(kind="timer")[0])
    assert "This is a rough first answer" in sentence(page)
    monkeypatch.setattr(kernel, "ready", property(lambda _: True))
    page.wait()
    assert "rough" not in sentence(page)
