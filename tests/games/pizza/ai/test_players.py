from hashlib import sha256
from random import Random

import pytest

from pizzabattle.games.pizza.spec import PIZZABATTLE

GAME = PIZZABATTLE.game


def test_rule_of_thumb_is_frozen():
    """The figures in docs/analysis.md rest on this player. Add a new one instead of changing it."""
    moves = []
    for seed in range(20):
        rng, rules = Random(seed), {"removal": ("one-by-one", "pooled")[seed // 10]}
        state = GAME.new_state(rng, cards=("classic", "fierce")[seed % 2], rules=rules)
        while seats := GAME.to_move(state):
            view = GAME.view(state, seats[0])
            moves.append(PIZZABATTLE.computers["rule-of-thumb"](view, GAME.legal_moves(view, seats[0]), rng))
            state, _ = GAME.play(state, GAME.settle(state, moves[-1], rng))
    assert sha256(repr(moves).encode()).hexdigest()[:16] == "01a53054e91141ec"


@pytest.mark.parametrize(
    ("moves", "changes", "wanted"),
    [
        ((), {}, "add acciughe"),
        (("add acciughe",), {}, "attack funghi"),
        (("add acciughe",), {"me": {"hostile": ["cotto"]}}, "remove cotto with funghi"),
        (("add acciughe",), {"me": {"hand": ["acciughe"]}}, "bake"),
        (("attack funghi",), {}, "defend cotto olive"),
        (("attack funghi",), {"rival": {"hand": ["pomodoro", "olive"]}}, "defend olive pomodoro"),
        (("attack funghi", "concede"), {}, "kidnap mozzarella"),
    ],
)
def test_rule_of_thumb_does_the_sensible_thing(position, moves, changes, wanted):
    study = position(*moves, **changes)
    study.forward(len(moves))
    study.play_computer()
    assert study.moves[-1] == wanted
