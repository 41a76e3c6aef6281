"""What is kept of a game against the computer, and whether it counts."""

import pytest

import pizzabattle as pb
from pizzabattle.engine.secrets import ALL_CARDS
from pizzabattle.study.files import dumps


def games(page):
    return page.explorer.scorer.history.finished


@pytest.mark.parametrize("game", ["pizzabattle", pytest.param("glastonbury", marks=pytest.mark.slow)])
def test_a_game_is_kept_through_a_reload_and_ends_with_its_review_ready(deal, play, reload, game):
    page = play(deal(game=game), 3)
    page = play(reload(page))
    page.wait()
    (kept,), study = games(page), page.explorer.study
    assert kept.counts and kept.scores == study.scores and kept.rivals == ["rule-of-thumb"]
    assert kept.accuracy == pytest.approx(pb.review(study).attrs["players"][0]["accuracy"], abs=0.005)
    assert "% accuracy" in page.text
    page.click("review")
    assert "Luck of the cards" in page.text and not page.keys("tick job review", kind="timer")
    assert [name for name in page.stored() if name.startswith("browser played")] == [
        f"browser played {game} {kept.deal}"
    ]


def take_back(page):
    page.click("take back")


def hint(page):
    page.click("hint")
    page.wait()


def peek(page):
    page.click(f"view {ALL_CARDS}", "stop peeking")


def analyse(page):
    page.click("go analyse", "go play")


def let_the_expert_play(page):
    page.explorer.study.play_computer("expert")
    page.widget._refresh()


def meet_a_weaker_rival(page):
    for level in ("beginner", "rule-of-thumb"):
        page.click("players")
        page.submit("seat", {"seat 0": "person", "seat 1": level})


def open_an_earlier_file(page):
    earlier = page.explorer.study.copy()
    earlier.go_to(1)
    earlier.delete()
    page.upload(dumps(earlier).encode())


@pytest.mark.parametrize(
    "help", [take_back, hint, peek, analyse, let_the_expert_play, meet_a_weaker_rival, open_an_earlier_file]
)
def test_help_is_remembered(deal, play, reload, help):
    page = play(deal(), 2)
    help(page)
    (kept,) = games(play(reload(page)))
    assert kept.helped and not kept.counts


def test_looking_back_and_choosing_a_level_before_the_first_move_are_no_help(deal, play):
    page = deal()
    page.click("players")
    page.submit("seat", {"seat 0": "person", "seat 1": "beginner"})
    play(page, 3).click("back", "back", "end", "go rules", "go play")
    (kept,) = games(play(page))
    assert kept.counts and kept.rivals == ["beginner"]


def test_a_deal_counts_once_however_it_is_played_again(deal, play):
    page = play(deal())
    first = [(each.scores, each.moves) for each in games(page)]
    page.click("take back")
    again = play(deal(**play(page, like="rule-of-thumb").stored("browser")), like="rule-of-thumb")
    assert again.explorer.study.scores != first[0][0]
    assert [(each.scores, each.moves) for each in games(again)] == first


def test_a_file_does_not_count(deal, play):
    finished, page = pb.new_game(seed=5, pizzas=2), deal()
    finished.seat(["person", "expert"])
    fresh = dumps(finished)
    finished.play_out()
    page.upload(dumps(finished).encode())
    assert games(page) == []
    page.upload(fresh.encode())
    assert [each.counts for each in games(play(page))] == [False]


def test_a_notebook_writes_nothing_before_it_knows_what_the_browser_keeps(deal, play, drive):
    stored = play(deal()).stored("browser")
    study = pb.new_game(seed=3, pizzas=2)
    widget = pb.explore(study, players=["person", "expert"])
    (kept,) = games(drive(widget, **stored))
    assert kept.rivals == ["rule-of-thumb"]


def test_after_a_change_of_seat_the_result_is_the_persons_own(deal, play):
    page = deal()
    page.click("players")
    page.submit("seat", {"seat 0": "rule-of-thumb", "seat 1": "person"})
    page.click(*page.keys("reveal"))
    (kept,), (theirs, own) = games(play(page)), page.explorer.study.scores
    assert (kept.seat, kept.lead, kept.helped) == (1, own - theirs, True)


def test_stepping_through_a_finished_game_keeps_nothing(deal):
    finished, page = pb.new_game(seed=5, pizzas=2), deal()
    finished.seat(["person", "expert"])
    finished.play_out()
    page.upload(dumps(finished).encode())
    page.click("start", "end")
    assert games(page) == []


def test_the_win_bar_of_one_game_is_no_help_in_the_next(deal, play):
    page = play(deal())
    page.click("win bar")
    page.explorer.files.replace(following := pb.new_game(seed=4, pizzas=2))
    page.explorer.study.seat(["person", "beginner"])
    page.widget._refresh()
    assert page.explorer.study.state == following.state and "Show the win chance" in page.text


@pytest.mark.parametrize(("widget", "helps"), [("WinBar", True), ("BestMoves", True), ("Fridge", False)])
def test_a_widget_of_advice_beside_the_explorer_is_help(drive, play, widget, helps):
    study = pb.new_game(seed=3, pizzas=2)
    page = drive(pb.explore(study, players=["person", "beginner"]))
    getattr(pb, widget)(study)
    (kept,) = games(play(page))
    assert kept.helped == helps
