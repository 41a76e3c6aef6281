from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.engine.tree import Node
from pizzabattle.i18n.text import catalogue
from pizzabattle.registry import games


@pytest.mark.parametrize("game", games().values(), ids=games())
def test_every_game_has_four_named_levels(game):
    assert [catalogue()(f"level-{name}") for name in game.computers] == [
        "Beginner",
        "Rule of thumb",
        "Strong",
        "Expert",
    ]


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("level", ["beginner", "rule-of-thumb", "strong"])
def test_no_level_depends_on_hidden_cards(level, players):
    study = pb.new_game(seed=3, players=players, pizzas=3)
    for _ in range(8):
        seat = study.game.next_seat(study.state, Random(study.node.depth))
        other = Node(study.game.deal(study.view(seat), Random(0)))
        other.depth = study.node.depth
        move = study.ask(level, other, seat)
        study.play_computer(level, seat)
        assert study.game.choice(study.node.move) == move


@pytest.mark.parametrize("compiled", [True, False])
def test_strong_wins_an_endgame_that_rule_of_thumb_loses(position, compiled, monkeypatch):
    """Rule of thumb never searches for a card that would remove a hostile."""
    if not compiled:
        monkeypatch.setattr(type(position().spec.strategy), "fast_playouts", lambda *_, **__: None)
    rival = {"hand": [], "order": None, "station": None, "toppings": [], "score": 4}
    me = {
        "hand": ["cotto"],
        "toppings": ["pomodoro", "mozzarella", "acciughe"],
        "hostile": ["wurstel"],
        "score": 2,
    }
    for level, won in (("rule-of-thumb", False), ("strong", True)):
        study = position(me=me, rival=rival, pair={"orders": []}, fridge=["olive"])
        study.play_out(level)
        assert (study.scores[0] > study.scores[1]) == won
