import pytest

import pizzabattle as pb


@pytest.fixture(params=[2, 4])
def game(request):
    study = pb.new_game(seed=7, pizzas=3, players=request.param)
    study.play_out("beginner")
    return study


def test_a_stay_is_one_card_that_only_ever_sinks(game):
    stays = pb.fridge_history(game, "all").groupby("stay")
    assert (stays.card.nunique() == 1).all() and stays.draws.is_monotonic_decreasing.all()
    assert (stays.move.max() - stays.move.min() + 1 == stays.size()).all()


def test_each_move_has_the_fridge_as_the_seat_knew_it_then(game):
    history = pb.fridge_history(game, 1)
    for move in range(0, len(game.moves), 17):
        game.go_to(move)
        then = history[history.move == move]
        assert list(then.card.fillna("?")) == list(game.view(1).fridge)


def test_the_timeline_follows_a_card_from_going_in_to_coming_out(position, drive):
    study = position("search bottom funghi", "take 1", "advance", fridge=["olive", "cotto", "wurstel"])
    study.play_out()
    page = drive(timeline := pb.FridgeTimeline(study, seat=0))
    page.click("follow 4")
    assert "Mushroom Move 2" in page.text and "It went in on top" in page.text
    page.click("follow 1")
    assert "It began at place 3" in page.text and "Seen by: Green" in page.text
    page.click(page.keys("timeline move")[-1])
    assert len(study.moves) == 2 and timeline.frame.equals(pb.fridge_history(study, 0))
