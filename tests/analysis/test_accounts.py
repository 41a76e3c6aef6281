"""Unlucky, or bad? `benchmarks/luck.py` makes the same measurements on more games."""

from functools import cache
from itertools import pairwise
from statistics import fmean, stdev

import pytest

import pizzabattle as pb
from pizzabattle.ai.computers import LEVELS
from pizzabattle.ai.exact import finished
from pizzabattle.analysis.accounts import account, turning_points
from pizzabattle.analysis.best_moves import final
from pizzabattle.analysis.fortune import drawn, reconciled
from pizzabattle.analysis.review import review

PARTS = "start", "luck", "own_play", "rival_play"


@cache
def reviewed(player, rival, seed):
    """The player always begins."""
    study = pb.new_game(seed=seed, pizzas=2)
    while study.to_move:
        study.play_computer((player, rival)[study.to_move[0]])
    return final(review(study.spec, study.node.line()))


def unequal_games():
    return [reviewed("expert", "beginner", seed) for seed in range(16)]


@pytest.mark.slow
def test_luck_averages_zero_for_a_player_who_is_better_and_always_begins():
    parts = [account(each, 0).parts for each in unequal_games()]
    luck = [each.luck for each in parts]
    doubt = 2 * stdev(luck) / len(luck) ** 0.5
    assert abs(fmean(luck)) < doubt
    assert fmean(each.rival_play for each in parts) > doubt  # So skill, taken for luck, would show.
    assert 2 < fmean(each.start for each in parts) < 4  # Moving first is worth about three points.


def test_what_nothing_explains_goes_to_large_losses_and_not_to_faultless_play():
    assert reconciled((0, 0), (30, 20), (0, 0), (4, -4)) == pytest.approx((0, 0), abs=0.01)
    assert reconciled((0, 120), (130, 30), (0, 0), (4, -4)) == pytest.approx((0, 96), abs=1)


@pytest.mark.slow
def test_the_cards_that_are_turned_up_average_zero_for_the_better_player():
    luck = []
    for seed in range(10):
        study = pb.new_game("glastonbury", seed=seed)
        while study.to_move:
            study.play_computer(("rule-of-thumb", "beginner")[study.to_move[0]])
        line = [(node.state, node.move) for node in study.node.line()]
        luck.append(finished(drawn(study.spec, line, 0))[0])
    assert abs(fmean(luck)) < 2 * stdev(luck) / len(luck) ** 0.5 and stdev(luck) > 1


@pytest.mark.slow
def test_a_weak_player_is_not_charged_for_the_best_plans_lucky_estimate():
    judged = sum(d.cost.margin.value for each in unequal_games() for d in each.made_by(1))
    assert 0.4 * judged < sum(each.losses[1] for each in unequal_games()) < 0.9 * judged


@pytest.mark.slow
def test_accuracy_ranks_the_levels():
    def accuracy(level):
        games = unequal_games() if level == "beginner" else (reviewed("expert", level, n) for n in range(4))
        return fmean(account(each, 1).accuracy for each in games)

    figures = [*map(accuracy, LEVELS[:-1]), fmean(account(each, 0).accuracy for each in unequal_games())]
    assert all(0 < lower < higher <= 1 for lower, higher in pairwise(figures)), figures


@pytest.mark.parametrize(
    "options",
    [
        {"pizzas": 2},
        pytest.param({"pizzas": 2, "players": 4}, marks=pytest.mark.slow),
        pytest.param(
            {"game": "glastonbury", "players": 3, "rules": {"ending": "empty-line"}}, marks=pytest.mark.slow
        ),
    ],
)
def test_the_parts_add_up_to_the_result(options):
    study = pb.new_game(seed=2, **options)
    study.play_out("beginner")
    players, scores = pb.review(study, deals=8).attrs["players"], study.scores
    for seat, player in enumerate(players):
        others = fmean(score for other, score in enumerate(scores) if other != seat)
        assert sum(player[part] for part in PARTS) == pytest.approx(scores[seat] - others)
        assert 0 < player["accuracy"] <= 1
    assert sum(player["luck"] for player in players) == pytest.approx(0)
    assert any(player["own_play"] < 0 for player in players)


@pytest.fixture
def last_turn(position):
    """The anchovy, which wins, is second from the top, where the mover is least likely to find it."""

    def last_turn(*moves):
        rival = {"hand": [], "order": None, "station": None, "toppings": [], "score": 7}
        fridge = ["olive", "acciughe", "cotto", "wurstel", "peperoni", "zucchine"]
        me = {"hand": ["funghi"], "score": 2}
        study = position(*moves, me=me, rival=rival, pair={"orders": []}, fridge=fridge)
        return final(review(study.spec, study.node.line()))

    return last_turn


def test_the_same_loss_is_bad_luck_after_the_best_search_and_bad_play_after_passing_the_card_by(last_turn):
    unlucky = last_turn("search bottom funghi", "take 1", "advance", "stack")
    careless = last_turn("search top funghi", "take 1", "advance", "stack")
    one, other = account(unlucky, 0), account(careless, 0)
    assert one.margin == other.margin < 0 and one.parts.start == other.parts.start
    assert (one.cause, one.accuracy, one.parts.own_play) == ("luck", 1, 0)
    assert other.cause == "play" and other.accuracy < 0.5 and other.parts.luck > 0
    assert [(each.number, each.cause) for each in turning_points(unlucky, 0)] == [(1, "cards")]
    assert [(each.number, each.cause) for each in turning_points(careless, 0)] == [
        (1, "cards"),
        (2, "mistake"),
    ]


@pytest.mark.slow
def test_decisions_never_gain_points():
    parts = account(reviewed("strong", "strong", 1), 0).parts
    assert parts.own_play <= 0 <= parts.rival_play
