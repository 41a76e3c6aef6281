from itertools import pairwise, product
from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.ai.computers import LEVELS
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
@pytest.mark.parametrize("level", ["beginner", "rule-of-thumb", "strong", "expert"])
def test_no_level_depends_on_hidden_cards(level, players):
    study = pb.new_game(seed=3, players=players, pizzas=3)
    for _ in range(8):
        seat = study.game.next_seat(study.state, Random(study.node.depth))
        other = Node(study.game.deal(study.view(seat), Random(0)))
        other.depth = study.node.depth
        move = study.ask(level, other, seat)
        study.play_computer(level, seat)
        assert study.game.choice(study.node.move) == move


WITH_A_HOSTILE = {
    "hand": ["cotto"],
    "toppings": ["pomodoro", "mozzarella", "acciughe"],
    "hostile": ["wurstel"],
    "station": 1,
}
"""The rule of thumb never searches for a card that would remove a hostile."""


@pytest.mark.parametrize(("level", "won"), [("rule-of-thumb", False), ("strong", True), ("expert", True)])
def test_the_thinking_levels_play_the_end_exactly(position, level, won):
    finished = {"hand": [], "order": None, "station": None, "toppings": [], "score": 2}
    study = position(me=WITH_A_HOSTILE, rival=finished, pair={"orders": []}, fridge=["olive"])
    study.play_out(level)
    assert (study.scores[0] > study.scores[1]) == won


@pytest.mark.parametrize("game", games())
def test_strong_makes_the_same_moves_with_and_without_the_replica(game, monkeypatch):
    def opening():
        study = pb.new_game(game, seed=5)
        for _ in range(25):
            assert not study.spec.strategy.solver(study.view(), study.to_move[0], 1)
            study.play_computer("strong")
        return study.moves

    replica = games()[game].strategy.replica
    replica.load()
    compiled = opening()
    monkeypatch.setattr(replica, "_loaded", None)
    monkeypatch.setattr(replica, "load", pytest.fail)
    assert opening() == compiled


def test_the_expert_clears_a_hostile_long_before_the_solver_could(position):
    # With the attack unspent, throwing the olive would be as good.
    study = position(
        me=WITH_A_HOSTILE, pair={"attacked": True}, fridge=["olive", *["pomodoro", "mozzarella"] * 4]
    )
    assert not pb.solve(study).exact
    while not study.scores[0]:
        study.play_computer("expert")
    assert study.scores[0] == 6


@pytest.mark.slow
@pytest.mark.parametrize("game", games())
@pytest.mark.parametrize(("lower", "higher"), list(pairwise(LEVELS)))
def test_each_level_outscores_the_one_below(game, lower, higher):
    lead = 0
    for seed, seat in product(range(5), range(2)):
        study = pb.new_game(game, seed=seed)
        study.spec.strategy.replica.load()
        while study.to_move:
            study.play_computer(higher if seat in study.to_move else lower)
        lead += study.scores[seat] - study.scores[1 - seat]
    assert lead > 0


def test_the_expert_pauses_while_it_thinks():
    study = pb.new_game(seed=7)
    assert len(list(study.asking("expert", study.node, 0))) > 1
