"""The evaluation and its search, in seeded games of every kind."""

from itertools import islice
from random import Random

import numpy as np
import pytest

import pizzabattle as pb
from pizzabattle.ai.advice import Line
from pizzabattle.ai.evaluation.evaluator import Evaluator
from pizzabattle.ai.evaluation.network import INPUTS
from pizzabattle.analysis.best_moves import advise, final
from pizzabattle.games.glastonbury.ai.replica import inputs as glastonbury_inputs
from pizzabattle.games.pizza.ai.replica import inputs as pizza_inputs
from pizzabattle.games.pizza.rules.state import READINGS
from pizzabattle.registry import games

OTHER = {ruling: both[1] for ruling, both in READINGS.items()}


def box(kinds, most, variants="a", staples=0):
    rng, names = Random(kinds), [f"k{number}" for number in range(kinds)]
    cards = [
        {"ingredient": name, "card": name + variant, "copies": 3, "staple": name in names[:staples]}
        | {"attack": rng.randint(1, most), "search": rng.randint(1, most)}
        for name in names
        for variant in variants
    ]
    menu = [
        {"pizza": f"p{n}", "ingredients": rng.sample(names, rng.randint(2, kinds // 2))} for n in range(6)
    ]
    return {"ingredients": cards, "pizzas": menu}


SETTINGS = {
    "classic": {},
    "four": {"players": 4, "cards": "fierce", "pizzas": 3},
    "other rulings": {"rules": OTHER, "cards": "fierce"},
    "thirty kinds": {"cards": box(30, 5), "pizzas": 3},
    "huge values": {"cards": box(10, 1000, staples=2), "pizzas": 3},
    "several cards": {"cards": box(6, 4, "abc", 1), "pizzas": 3},
    "glastonbury": {"game": "glastonbury"},
    "recipes": {"game": "glastonbury", "players": 3, "recipes": True, "rules": {"ending": "empty-line"}},
}


def decisions(setting):
    """The spec, state and seat of each decision of a careless game."""
    study, rng = pb.new_game(seed=1, **SETTINGS[setting]), Random(1)
    while study.to_move:
        seat = rng.choice([seat for seat in study.to_move if study.legal_moves(seat)])
        yield study.spec, study.state, seat
        study.play_computer("beginner", seat)


def asked(spec, state, seat):
    view, evaluation = spec.game.view(state, seat), spec.strategy.evaluation()
    lines = [Line((move,)) for move in spec.strategy.choices(view, seat)]
    return Evaluator(evaluation, evaluation.encode(view, seat)), lines


@pytest.mark.parametrize("setting", SETTINGS)
def test_every_plan_is_legal_on_the_true_cards(setting):
    longest = 0
    for spec, state, seat in decisions(setting):
        evaluator, lines = asked(spec, state, seat)
        for line, plan in zip(lines, evaluator.plans(lines, 3), strict=True):
            assert plan.moves[:1] == line.moves and 0 <= plan.win <= 1 and abs(plan.margin) < 500
            after, longest = state, max(longest, len(plan.moves))
            for move in plan.moves:
                assert spec.game.mover(after, move) == seat
                after, _ = spec.game.play(after, spec.game.settle(after, move, Random(0)))
    assert longest > 2


@pytest.mark.parametrize("setting", SETTINGS)
def test_the_source_gives_the_same_bits_interpreted_as_compiled(setting, monkeypatch):
    for spec, state, seat in islice(decisions(setting), 0, None, 13):
        evaluator, lines = asked(spec, state, seat)
        compiled = evaluator.plans(lines[:4], 1)
        with monkeypatch.context() as patched:
            patched.setattr(spec.strategy.replica, "_loaded", None)
            assert evaluator.plans(lines[:4], 1, wait=False) == compiled


@pytest.mark.parametrize("setting", SETTINGS)
def test_a_rollout_depends_only_on_its_seed_and_number(setting):
    evaluator, lines = asked(*next(islice(decisions(setting), 4, None)))
    many = evaluator.rollouts(lines, 5, range(12), 1)
    assert np.array_equal(evaluator.rollouts(lines[-1:], 5, range(9, 12), 1), many[9:, -1:])
    assert not np.array_equal(evaluator.rollouts(lines, 6, range(12), 1), many)


@pytest.mark.parametrize("game", games())
def test_a_rollout_to_the_end_gives_a_true_result(game):
    study = pb.new_game(game, seed=2)
    results = asked(study.spec, study.state, 0)[0].rollouts([Line()], 0, range(40), 1000)[:, 0]
    assert {(win, np.sign(margin)) for win, margin in results} - {(0.5, 0)} == {(0, -1), (1, 1)}
    assert (results[:, 1] % 1 == 0).all()


@pytest.mark.parametrize(
    ("game", "inputs"), [("pizzabattle", pizza_inputs), ("glastonbury", glastonbury_inputs)]
)
def test_the_weights_fit_the_inputs_and_are_small(game, inputs):
    evaluation = games()[game].strategy.evaluation()
    assert len(np.load(evaluation.weights)["wide"]) == inputs.COUNT <= INPUTS
    assert evaluation.weights.stat().st_size < 1_000_000
    opening = evaluation.errors(pb.new_game(game, seed=0).view())
    assert 10 < opening.games < opening.gap_games


@pytest.mark.parametrize(("lead", "low", "high"), [(500, 0.999, 1), (-500, 0, 0.001)])
def test_a_lead_that_training_never_saw_means_what_it_should(position, lead, low, high):
    best = pb.what_if(position(me={"score": lead})).iloc[0]
    assert low < best.win < high and best.win_low < best.win_high and abs(best.margin - lead) < 30


@pytest.mark.slow
@pytest.mark.parametrize(("pizzas", "count"), [(2, 24), (6, 10)])
def test_the_chances_of_the_two_seats_add_up_to_one_on_average(pizzas, count):
    """The best of many plans flatters whoever decides, which would make the sum too large."""
    sums = []
    for seed in range(count):
        study = pb.new_game(seed=seed, pizzas=pizzas)
        study.play_out("strong")
        for node in study.node.line()[seed % 4 : -1 : 4]:
            (seat,) = study.game.to_move(node.state)
            both = [final(advise(study.spec, node.state, each, only=[Line()])) for each in (seat, 1 - seat)]
            sums.append(sum(advice.best.win.value for advice in both))
    assert np.mean(sums) == pytest.approx(1, abs=0.02)
