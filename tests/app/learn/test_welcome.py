"""The first screen's way in, and the guided game behind it."""

import re
from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.i18n.text import LANGUAGES, catalogue
from pizzabattle.registry import find_game
from pizzabattle.teaching.attempt import Attempt
from pizzabattle.teaching.course import guided_game

both_games = pytest.mark.parametrize("game", ["pizzabattle", "glastonbury"])


def rest(attempt):
    while attempt.moving:
        attempt.tick()


def play_through(page):
    while not page.keys("welcome again"):
        page.click(*page.keys("lesson show"))
        page.wait()
        page.click("lesson on")
        page.wait()


def test_the_first_screen_has_one_start_and_folds_the_other_doors(drive):
    page = drive(pb.dashboard(), kept="")
    in_sight = re.findall('data-act="([^"]*)"', page.widget.html.partition('class="folded" hidden')[0])
    assert [key for key in in_sight if not key.startswith("go ")] == [
        *("new game", "language it", "welcome", "game glastonbury", "more")
    ]
    page.click("more")
    assert 'class="folded">' in page.widget.html


@pytest.mark.parametrize("widget", [pb.dashboard, pb.explore])
def test_players_save_and_share_come_with_a_game(drive, widget):
    page, controls = drive(widget()), {"players", "save", "share table"}
    assert controls.isdisjoint(page.keys())
    page.click("go play")
    assert controls <= {*page.keys()}
    page.click("play advance", "go home")
    assert controls <= {*page.keys()}


@pytest.mark.parametrize("chosen", [{"seed": "5"}, {"ruling draw": "full"}])
def test_the_seed_and_the_rulings_are_folded_unless_one_was_chosen(drive, chosen):
    page = drive(pb.dashboard())
    page.click("new game")
    assert '<details class="rare">' in page.widget.html
    page.submit("deal", chosen)
    page.click("new game")
    assert '<details class="rare" open' in page.widget.html


def test_in_pizzabattle_an_attack_is_repelled_one_lands_and_a_pizza_is_doubled():
    line = guided_game(find_game("pizzabattle")).study.chapter.start.main_line()
    events = [event for node in line for event in node.events]
    assert {("repelled", 0), ("conceded", 1)} <= {(event.kind, event.seat) for event in events}
    assert [event.facts["points"] for event in events if (event.kind, event.seat) == ("baked", 0)] == [4, 6]


@both_games
def test_it_says_little_and_all_of_it_in_both_languages(game):
    for step in guided_game(find_game(game)).steps:
        texts = [step.node.comment, *([step.task.prompt, step.task.explanation] if step.task else [])]
        assert all(set(text) == set(LANGUAGES) for text in texts)
        assert all(len(" ".join(map(catalogue(each).own, texts[:2])).split()) <= 30 for each in LANGUAGES)


@both_games
@pytest.mark.parametrize("seed", range(5))
def test_a_child_who_strays_at_every_step_still_wins(game, seed):
    attempt, rng = Attempt(guided_game(find_game(game))), Random(seed)
    while not attempt.finished:
        rest(attempt)
        while attempt.deciding:
            attempt.play(rng.choice(attempt.study.legal_moves(attempt.seat)))
            rest(attempt)
        if not attempt.may_go_on:
            assert attempt.mark.reason or attempt.mark.words
            attempt.show_solution()
            rest(attempt)
        assert attempt.may_go_on
        attempt.go_on()
    mine, theirs = attempt.study.scores
    assert not attempt.study.to_move and mine > theirs
    assert f"{mine} to {theirs}" in attempt.study.node.comment["en"]


@pytest.mark.parametrize("moves", [["add mozzarella pomodoro"], ["add mozzarella", "add pomodoro"]])
def test_any_way_of_topping_will_do(moves):
    attempt = Attempt(guided_game(find_game("pizzabattle")))
    for move in moves:
        attempt.play(move)
    assert attempt.mark.right


@both_games
def test_it_ends_with_a_game_against_the_computer_and_leaves_the_table_alone_until_then(drive, game):
    page = drive(explorer := pb.dashboard(), kept="")
    page.click("first-game", "play advance")
    page.send("address", hash=f"/{game}/welcome")
    play_through(page)
    assert "You won your first game!" in page.text and explorer.study.moves == ["advance"]
    page.click("welcome play")
    assert explorer.study.game.id == game and not explorer.study.moves
    assert 'data-page="play"' in page.widget.html and "All cards are shown" not in page.text


def test_a_reload_keeps_the_step_and_a_finished_game_starts_afresh(drive):
    page = drive(pb.dashboard(), kept="")
    page.click("welcome", "lesson show")
    page.wait()
    page.click("lesson on")
    again = drive(pb.dashboard(), tab="own", hash=page.location["navigate"], **page.stored("tab"))
    assert "draw 3 new cards" in again.text
    play_through(again)
    again.click("go home", "welcome")
    assert "Tap the tomato" in again.text
