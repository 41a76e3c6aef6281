"""The win bar, on the pages and as a trait."""

import re
from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.app.board import win_bar
from pizzabattle.engine.tree import Node


def played(game="pizzabattle", move=0):
    study = pb.new_game(game, seed=2)
    study.play_out()
    study.go_to(move)
    return study


def figure(page):
    return re.search('class="win-bar[^"]*".*?<b>(.*?)</b>', page.widget.html)[1]


@pytest.mark.parametrize("game", ["pizzabattle", "glastonbury"])
def test_on_analyse_it_is_the_figure_of_best_moves(drive, game):
    study = played(game, 9)
    best = pb.what_if(study).win.iloc[0]
    page = drive(pb.explore(study))
    page.click("go analyse")
    page.wait()
    assert figure(page) == f"{best:.0%}" and pb.WinBar(study).win == best


def test_a_step_works_nothing_out_and_a_step_back_needs_nothing(drive, monkeypatch):
    page = drive(pb.explore(played(move=9)))
    page.click("go analyse")
    page.wait()
    settled = figure(page)
    monkeypatch.setattr(win_bar, "standings", None)
    page.click("forward")
    assert figure(page) == "…" and page.keys("tick job win", kind="timer")
    page.click("back")
    assert figure(page) == settled and not page.keys(kind="timer")


def test_in_a_game_it_is_off_until_asked_for(drive):
    page = drive(pb.explore(pb.new_game(seed=7), players=["person", "beginner"]))
    assert 'class="win-bar' not in page.widget.html and not page.keys(kind="timer")
    page.click("win bar")
    page.wait()
    assert re.search(r"You win \d+%", page.text)
    page.click("win bar")
    assert "You win" not in page.text


@pytest.mark.parametrize("game", ["pizzabattle", "glastonbury"])
def test_the_trait_follows_one_seat_through_both_sides_decisions(game):
    study, heard = played(game), []
    bar, movers = pb.WinBar(study, seat=0), set()
    bar.observe(lambda change: heard.append(change.new), "win")
    for bar.move in range(1, 13):
        movers.add(study.to_move)
    assert movers == {(0,), (1,)} and len(heard) > 8 and all(0 < win < 1 for win in heard)
    bar.move = 1000
    assert heard[-1] == bar.frame.win[0] == (study.scores[0] > study.scores[1])


def test_on_the_page_the_trait_comes_with_the_timer(drive):
    bar, heard = pb.WinBar(played(), seat=0), []
    page = drive(bar)
    bar.observe(lambda change: heard.append(change.new), "win")
    bar.move = 7
    assert not heard
    page.wait()
    assert heard == [bar.win] and figure(page) == f"{bar.win:.0%}"


def test_on_the_rivals_decision_their_cards_change_nothing():
    study = played()
    while study.to_move != (1,):
        study.forward()
    twin = study.game.deal(study.game.view(study.state, 0), Random(1))
    assert twin.players[1].hand != study.state.players[1].hand
    ours, twins = ([*win_bar.standings(study.spec, Node(s), 0, (), None)][-1] for s in (study.state, twin))
    assert ours == twins and ours.settled


@pytest.mark.parametrize(
    ("game", "options"),
    [("pizzabattle", {"players": 4}), ("pizzabattle", {}), ("glastonbury", {"players": 3, "recipes": True})],
)
def test_every_view_has_a_figure_up_to_the_end(game, options):
    study = pb.new_game(game, seed=5, **options)
    study.play_out()
    last, bar = study.node.depth, pb.WinBar(study)
    for bar.move in (*range(0, last, 23), *range(last - 4, last + 1)):
        for bar.seat in (0, 1, "all"):
            assert 0 <= bar.win <= 1


def test_a_typed_in_game_has_only_the_recorders_figure(typed_in):
    study = typed_in()
    pb.Transcript(study).add("advance", "draw 0", "add salami")
    bar = pb.WinBar(study, seat=0)
    assert 0 < bar.win < 1
    bar.seat = 1
    assert bar.win is None and "whose cards are known" in bar.frame.attrs["why"]
