from itertools import permutations
from random import Random

import pytest
from msgspec.structs import replace

import pizzabattle as pb
from pizzabattle.ai.advice import Line
from pizzabattle.ai.tasks import Slices, Threads
from pizzabattle.analysis.best_moves import advise, final
from pizzabattle.analysis.reasons import reason


def advice(study, **options):
    return final(advise(study.spec, study.state, study.to_move[0], **options))


@pytest.fixture
def middle_game():
    study = pb.new_game(seed=11, pizzas=4)
    while study.node.depth < 25 or len(study.legal_moves()) < 8:
        study.play_computer()
    return study


@pytest.fixture
def last_turn(position):
    """The rival has finished on 7. A Napoli with its anchovy wins, and one without it loses."""

    def last_turn(hand, fridge, **me):
        rival = {"hand": [], "order": None, "station": None, "toppings": [], "score": 7}
        return position(me={"hand": hand, "score": 2, **me}, rival=rival, pair={"orders": []}, fridge=fridge)

    return last_turn


FRIDGE = ["olive", "acciughe", "cotto", "wurstel", "peperoni", "zucchine"]


@pytest.mark.parametrize("policy", [None, "beginner"])
def test_advice_is_the_same_whatever_the_unseen_cards_and_threads(middle_game, policy):
    game, seat = middle_game.game, middle_game.to_move[0]
    other = game.deal(middle_game.view(), Random(1))
    assert other.fridge != middle_game.state.fridge
    options = {"policy": policy, "deals": 8 if policy else 60, "only": middle_game.legal_moves()[:4]}
    ours = advice(middle_game, runner=Slices(), **options)
    assert final(advise(middle_game.spec, other, seat, runner=Threads(3), **options)) == ours
    assert advice(middle_game, seed=1, **options) != ours


def test_with_all_cards_shown_the_unseen_cards_matter_and_the_advice_says_so(last_turn):
    study = last_turn(["funghi"], FRIDGE)
    shown = advice(study, all_cards=True, deals=1000, policy="rule-of-thumb")
    assert shown.all_cards and "one move in 20" in str(shown.policy)
    assert shown.candidate("search top funghi").win.value > 0.9
    assert shown.candidate("search bottom funghi").win.value == 0


def test_an_endgame_worked_out_by_hand(last_turn):
    """The mushroom shows two cards. Five are unseen, and the top one is known not to be the anchovy."""
    result = advice(last_turn(["funghi"], FRIDGE), policy="rule-of-thumb")
    assert [str(each.move) for each in result.candidates] == [
        "search bottom funghi",
        "search top funghi",
        "advance",
    ]
    assert [each.win.value for each in result.candidates] == pytest.approx([2 / 5, 1 / 5, 0], abs=0.015)
    assert result.best.margin.value == pytest.approx(2 / 5 * 1 + 3 / 5 * -4, abs=0.08)
    assert not result.too_close
    told = reason(pb.new_game().spec.strategy, result, result.best)
    assert "40% to find what you lack (anchovy), where the next best has 20%" in str(told)


def solve(game, states):
    """The best win chance over these equally likely states, for a lone player who sees only the view."""
    if not game.to_move(states[0]):
        return sum((a > b) + (a == b) / 2 for a, b in map(game.scores, states)) / len(states)
    return max(worth(game, states, move) for move in game.legal_moves(states[0], 0))


def worth(game, states, move):
    alike = {}
    for state in states:
        after = game.play(state, move)[0]
        alike.setdefault(game.view(after, 0), []).append(after)
    return sum(solve(game, group) * len(group) for group in alike.values()) / len(states)


@pytest.mark.parametrize(
    ("hand", "hostile"),
    [
        (["funghi", "patatine"], []),
        (["acciughe", "funghi"], ["salsiccia"]),
        (["funghi", "salamino"], ["melanzane"]),
    ],
)
def test_the_best_move_is_that_of_a_full_search(last_turn, hand, hostile):
    study = last_turn(hand, ["olive", "acciughe", "cotto", "cotto", "cotto", "wurstel"], hostile=hostile)
    top, *unseen = study.state.fridge
    states = [replace(study.state, fridge=(top, *order)) for order in set(permutations(unseen))]
    best, exact = advice(study).best, solve(study.game, states)
    assert exact > 0
    assert worth(study.game, states, best.move) == pytest.approx(exact)
    assert best.win.value == pytest.approx(exact, abs=0.015)


def test_intervals_cover_the_true_value_about_as_often_as_they_claim(last_turn):
    study, moves, covered = (
        last_turn(["funghi"], FRIDGE),
        ["search bottom funghi", "search top funghi"],
        [0] * 3,
    )
    for seed in range(600):
        result = advice(study, only=moves, seed=seed, deals=200, policy="rule-of-thumb")
        bottom = result.candidate(moves[0])
        for at, (estimate, true) in enumerate(
            [(bottom.win, 0.4), (bottom.margin, -2), (result.gap(*moves).win, 0.2)]
        ):
            covered[at] += estimate.low <= true <= estimate.high
    assert [count / 600 for count in covered] == pytest.approx([0.95] * 3, abs=0.027)


def test_moves_that_end_alike_are_too_close_to_call(last_turn):
    study = last_turn(["funghi", "acciughe", "pomodoro"], FRIDGE[:1])
    result = advice(study, only=["add acciughe", "add pomodoro"], policy="rule-of-thumb")
    assert result.too_close
    assert "the same as the best" in str(reason(study.spec.strategy, result, result.candidates[1]))


def test_results_stream(middle_game):
    spec, state, seat = middle_game.spec, middle_game.state, middle_game.to_move[0]
    steps = list(advise(spec, state, seat, deals=3200, policy="rule-of-thumb"))
    assert [step.deals for step in steps][:5] == [0, 200, 400, 400, 800]
    assert [step.done for step in steps].index(True) == len(steps) - 1
    assert steps[-1].best.win.error < steps[1].best.win.error / 3


def chances(spec, state, seat):
    return advise(spec, state, seat, only=[Line()])


def test_chances_of_a_seat_that_is_not_to_move(last_turn):
    study = last_turn(["funghi"], FRIDGE)
    assert 0 < final(chances(study.spec, study.state, 1)).best.win.value < 1
    study.play_out()
    wins = [final(chances(study.spec, study.state, seat)).best.win.value for seat in (0, 1)]
    assert wins == [float(score == max(study.scores)) for score in study.scores]


def test_four_players_and_own_players_use_the_engine():
    study, seats = pb.new_game(seed=1, players=4, pizzas=2), set()

    def hasty(view, legal, rng):
        seats.add(view.seat)
        assert "?" in view.fridge
        return str(legal[-1])

    result = final(advise(study.spec, study.state, 2, only=["B: advance"], policy=hasty, deals=8))
    assert (str(result.policy), seats, result.done) == ("your player “hasty”", {0, 1, 2, 3}, True)


@pytest.mark.parametrize(
    ("seat", "options", "cause"),
    [
        (1, {}, "no move to make"),
        (1, {"only": ["advance"]}, "another seat"),
        (0, {"include": ["bake"]}, "early-bake"),
        (0, {"only": ["attack olve"]}, "olive"),
        (0, {"deals": 0}, "at least 8"),
        (0, {"seed": "x"}, "seed"),
        (0, {"policy": "strog"}, "strong"),
    ],
)
def test_bad_requests_fail_at_the_call(position, seat, options, cause):
    study = position()
    with pytest.raises(pb.GameError, match=cause):
        advise(study.spec, study.state, seat, **options)


@pytest.mark.parametrize(("players", "deals"), [(2, 9600), (4, 2400)])
def test_four_players_get_fewer_playouts_so_that_their_longer_games_are_as_quick(players, deals):
    study = pb.new_game(seed=1, players=players)
    seat = study.to_move[0]
    assert next(advise(study.spec, study.state, seat, policy="rule-of-thumb")).total == deals
