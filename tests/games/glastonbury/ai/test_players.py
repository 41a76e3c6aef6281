import pytest

import pizzabattle as pb


def test_the_computer_beats_a_random_player():
    won = 0
    for seed in range(30):
        study, mine = pb.new_game("glastonbury", seed=seed), seed % 2
        while study.to_move:
            study.play_computer("rule-of-thumb" if mine in study.to_move else lambda _, m, rng: rng.choice(m))
        won += study.scores[mine] > study.scores[1 - mine]
    assert won >= 27


@pytest.mark.parametrize("player", ["rule-of-thumb", "strong", "expert"])
def test_it_makes_a_set(heath, player):
    study = heath("move", red={"cauldron": ["bat4", "bat2"]})
    study.play_computer(player)
    assert study.moves[-1] == "take c2"
