"""The record of one's games, on the Practise page and in the progress file."""

import json

import pytest
from msgspec.structs import replace

import pizzabattle as pb
from pizzabattle.app.practise.history import MOST_FINISHED, MOST_UNDER_WAY, Played
from pizzabattle.app.practise.improving import trend
from pizzabattle.i18n.text import catalogue
from pizzabattle.registry import GAMES
from pizzabattle.teaching.habits import habits


def game(number, level="strong", scores=(9, 4), **more):
    usual = {"whole": True, "accuracy": 0.8}
    return Played(1, f"{number:x}", number, ("person", level), scores=scores, **usual | more)


@pytest.fixture
def practise(drive):
    def practise(*games, hash="/practise"):
        page = drive(pb.dashboard(), hash=hash, kept="")
        page.explorer.scorer.history.add(games)
        page.widget._refresh()
        return page

    return practise


def test_a_trend_must_stand_out_from_the_noise():
    assert trend([0.5, 0.6, 0.9, 0.9, 0.9])[0] == "early"
    assert trend([0.6, 0.62, 0.58, 0.8, 0.82, 0.78]) == ("up", 3, pytest.approx(0.8), pytest.approx(0.6))
    assert trend([0.8, 0.82, 0.78, 0.6, 0.62, 0.58])[0] == "down"
    assert trend([0.7, 0.6, 0.8, 0.6, 0.7, 1.0])[0] == "steady"


def test_only_whole_games_without_help_are_in_the_figures(practise):
    assert "Am I improving" not in practise().text
    page = practise(
        game(1, costs={"search": 0.3, "attack": 0.1}),
        game(2, scores=(1, 4), accuracy=0.6),
        game(3, "beginner", (4, 4), accuracy=0.7),
        game(4, "expert", helped=True, accuracy=1, costs={"attack": 5}),
        game(5, "expert", whole=False, accuracy=1),
    )
    assert "over 3 games is 70%" in page.text and "Searching the fridge. It makes up 75%" in page.text
    assert "Beginner 0 1 0 Rule of thumb 0 0 0 Strong 1 0 1 Expert 0 0 0" in page.text


@pytest.mark.parametrize(("spec", "id"), [(spec, id) for spec in GAMES for id in habits(spec)])
def test_each_kind_of_mistake_leads_to_its_lesson_and_its_puzzles(practise, spec, id):
    page, habit = practise(game(1, costs={id: 1}), hash=f"/{spec.id}/practise"), habits(spec)[id]
    assert catalogue()(f"{spec.id}-habit-{id}") in page.text
    page.click("habit lesson")
    assert page.explorer.router.address == f"practise/{habit.lesson}"
    page.click("go practise", "habit puzzles")
    assert page.explorer.practise.puzzle.about.theme == habit.theme


def test_a_game_that_was_left_at_once_is_reviewed_later_and_can_be_opened(deal, play, drive):
    played = play(deal())
    page = drive(pb.dashboard(), hash="/practise", kept="", **played.stored("browser"))
    assert "once a game has been reviewed" in page.text
    page.wait()
    assert "in your first game was" in page.text and "Work on this" in page.text
    page.click(*page.keys("reopen"))
    assert page.explorer.study.moves == played.explorer.study.moves
    assert page.explorer.router.address == "analyse/review"
    assert [each.counts for each in page.explorer.scorer.history.finished] == [True]


def test_a_damaged_game_holds_nothing_up(practise):
    page = practise(game(1, accuracy=None, link="v1/pizzabattle/AAAA"), game(2))
    page.wait()
    assert "first game was 80%" in page.text


def test_the_progress_file_merges_without_doubles_and_the_first_game_on_a_deal_stays(practise):
    there = practise(game(1), game(2, scores=(0, 9)))
    there.click("save progress")
    here = practise(replace(game(2), at=99, helped=True), game(3))
    for _ in range(2):
        here.upload(there.download, "open progress")
    assert here.explorer.scorer.history.finished == [game(1), game(2, scores=(0, 9)), game(3)]
    faulty = json.loads(there.download)
    faulty["games"]["pizzabattle"][0] |= {"deal": "ff", "scores": [1]}
    here.upload(json.dumps(faulty).encode(), "open progress")
    assert "a score for each" in here.text and len(here.explorer.scorer.history.finished) == 3


def test_storage_is_bounded(practise):
    page = practise(*map(game, range(MOST_FINISHED)), *(game(n, scores=()) for n in range(500, 600)))
    history = page.explorer.scorer.history
    history.add([game(1000)])
    page.widget._refresh()
    assert [each.at for each in history.finished] == [*range(1, MOST_FINISHED), 1000]
    assert sum(map(bool, page.stored("browser played").values())) == MOST_FINISHED + MOST_UNDER_WAY
