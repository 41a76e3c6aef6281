import pytest

import pizzabattle as pb


def test_the_seed_is_recorded_and_repeats_the_deal():
    study = pb.new_game()
    assert pb.new_game(seed=study.seed).state == study.state
    assert pb.new_game(seed=study.seed + 1).state != study.state


def test_options_shape_the_game():
    state = pb.new_game(players=4, pizzas=["Napoli", "diavola"], rules={"draw": "full"}, first=1).state
    assert sorted(player.order for player in state.players) == ["diavola"] * 2 + ["napoli"] * 2
    assert ([pair.turn for pair in state.pairs], state.rules.draw) == ([1, 3], "full")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"pizza": 3}, "Did you mean “pizzas”"),
        ({"game": "chess"}, "no game called"),
        ({"seed": "x"}, "“seed”, new_game.. takes a whole number"),
        ({"players": 3}, "3"),
        ({"pizzas": 1}, "2"),
        ({"pizzas": 2.5}, "pizzas should be"),
        ({"pizzas": ["napoli", "hawaii"]}, "hawaii"),
        ({"cards": "fierse"}, "Did you mean “fierce”"),
        ({"rules": {"draw": "ful"}}, "Did you mean “full”"),
        ({"first": 2}, "no seat"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(pb.InvalidSetup, match=cause):
        pb.new_game(**options)
