import pytest

import pizzabattle as pb


def test_what_if_ranks_the_legal_moves_and_the_one_played(position):
    study = position()
    study.play("add pomodoro acciughe")
    study.back()
    frame = pb.what_if(study)
    assert set(frame.index) == {*map(str, study.legal_moves()), "add pomodoro acciughe"}
    assert frame.win.is_monotonic_decreasing
    assert list(frame.behind) == pytest.approx(list(frame.win.max() - frame.win))
    assert pb.what_if(study, "advance").win.to_dict() == {"advance": frame.win["advance"]}


def test_a_finished_game_has_a_review_and_no_advice():
    study = pb.new_game(seed=2, pizzas=2)
    study.play_out("beginner")
    frame = pb.review(study)
    assert list(frame.move) == study.moves
    assert frame.mistake.any() and ((frame.cost > 0.03) | (frame.points_cost > 3))[frame.mistake].all()
    assert frame.win_0.iloc[-1] == (study.scores[0] > study.scores[1])
    with pytest.raises(pb.GameError, match="over"):
        pb.what_if(study)
