"""An attack's tree: its figures agree with each other, and a branch plays out as it is drawn."""

import re

import pytest

import pizzabattle as pb
from pizzabattle.ai.advice import Estimate
from pizzabattle.ai.tasks import Slices, Threads
from pizzabattle.games.pizza.ai.answers import answers, shared_out


@pytest.fixture
def tree(drive, monkeypatch):
    monkeypatch.setattr(Threads, "start", Slices().start)
    return lambda study, **more: drive(pb.WhatIf(study, **more))


@pytest.mark.parametrize("worths", [(0.2, 0.3, 0.9), (0, 0.5, 1), (1, 1, 1)])
@pytest.mark.parametrize("win", [0.002, 0.47, 0.99])
def test_the_answers_average_to_the_attack_and_keep_their_order(win, worths):
    chances = 0.28, 0.2, 0.52
    wins = [each.value for each in shared_out(Estimate.around(win, 0.1), chances, worths)]
    assert sum(a * b for a, b in zip(chances, wins, strict=True)) == pytest.approx(win)
    assert wins == sorted(wins) and wins[0] > 0 and wins[-1] < 1


@pytest.mark.parametrize("name", ["top-or-throw", "four-points", "free-attack"])
def test_the_figures_are_those_of_best_moves(tree, name):
    study = pb.hard_positions()[name]
    page, frame = tree(study), pb.what_if(study)
    page.wait()
    for at, (move, found) in enumerate(answers(study.view()).items()):
        page.click(*page.keys(f"attack {at}"))
        root, *leaves, calm, same = map(
            float, re.findall(r'tree-win" style="--to:([\d.]+)%', page.widget.html)
        )
        mean = sum(each.cost.chance * win for each, win in zip(found, leaves, strict=True))
        assert root == pytest.approx(100 * frame.win[str(move)], abs=0.06)
        assert root == pytest.approx(mean, abs=0.11)
        assert calm == same >= round(100 * frame[~frame.plan.str.contains("attack")].win.max(), 1)


def test_each_branch_plays_out_as_it_is_drawn(tree):
    study = pb.hard_positions()["top-or-throw"]
    start, page = study.node, tree(study)
    move, found = next(iter(answers(study.view()).items()))
    assert [each.cost.name for each in found] == ["several", "listed", "none"]
    for each in found:
        page.click(f"line {move} {each.cost.name}")
        assert study.node.supposition and study.view(0).players == each.outcome.after.players
        study.go_to(start)
    page.wait()
    page.click("line no attack")
    assert study.node.supposition and study.moves and not any("attack" in each for each in study.moves)


def test_the_controls_are_the_same_before_and_after_the_search(tree):
    page = tree(pb.hard_positions()["top-or-throw"])
    before = (
        page.keys("line attack"),
        page.keys("attack"),
        re.search('data-longest="[^"]*', page.widget.html)[0],
    )
    assert "Win …" in page.text
    page.wait()
    after = (
        page.keys("line attack"),
        page.keys("attack"),
        re.search('data-longest="[^"]*', page.widget.html)[0],
    )
    assert before == after and "Win …" not in page.text
    assert page.widget.html.index("side by side") < page.widget.html.index("if-lead")
