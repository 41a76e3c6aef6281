"""The solver's short cuts against a plain search of every move, order and deal on the engine."""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import permutations
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

import pizzabattle as pb
from pizzabattle.ai.advice import Line
from pizzabattle.ai.exact import Inexact, finished
from pizzabattle.games.pizza.rules.legality import legal_moves
from pizzabattle.games.pizza.rules.play import play
from pizzabattle.games.pizza.rules.state import READINGS
from pizzabattle.games.pizza.rules.views import view
from pizzabattle.study.files import from_json

STUDIES = Path(__file__).parents[2] / "cases" / "studies"
KINDS = ["a", "b", "c", "d", "e"]
PIZZAS = {"ab": ["a", "b"], "bcd": ["b", "c", "d"]}


def small(seed, hands, fridge, stations=(1, 2)):
    rng = Random(seed)
    rows = [
        {"ingredient": kind, "attack": rng.randint(1, 4), "search": rng.randint(1, 3), "copies": 20}
        | {"staple": kind == "a"}
        for kind in KINDS
    ]
    players = [
        {"hand": rng.choices(KINDS, k=hand), "score": rng.randint(0, 3), "station": station}
        | {"order": order if station else None}
        | {"toppings": rng.choices(PIZZAS[order], k=rng.randint(0, 2)) if station else []}
        | {"hostile": rng.choices(KINDS, k=rng.choice([0, 0, 1, 1, 2])) if station else []}
        for order, hand, station in zip(rng.sample(list(PIZZAS), 2), hands, stations, strict=True)
    ]
    cards = {"ingredients": rows, "pizzas": [{"pizza": p, "ingredients": i} for p, i in PIZZAS.items()]}
    table = {"players": players, "fridge": rng.choices(KINDS, k=fridge), "pairs": [{"orders": [], "turn": 0}]}
    rules = {name: rng.choice(readings) for name, readings in READINGS.items()}
    return from_json({"format": 1, "game": "pizzabattle", "cards": cards, "rules": rules, "position": table})


def every_move(state):
    seat = state.pairs[0].decider
    me = state.players[seat]
    for move in legal_moves(state, seat):
        # The order of the very last stack is left out: the game is over.
        pile = me.toppings + me.hostile if move.verb == "stack" and not state.last_turn(seat) else move.cards
        for cards in set(permutations(pile)):
            yield from (replace(move, cards=cards, hostiles=h) for h in set(permutations(move.hostiles)))


def ending(state):
    margin = state.players[0].score - state.players[1].score
    return Fraction((margin > 0) + (margin >= 0), 2), margin


def means(values):
    return tuple(Fraction(sum(column), len(values)) for column in zip(*values, strict=True))


@cache
def open_value(state):
    """The best win and the best margin for seat 0, each by itself."""
    pair, values = state.pairs[0], []
    if pair.step == "over":
        return ending(state)
    for move in every_move(state):
        loot = state.players[pair.turn ^ 1].hand
        settled = [replace(move, cards=(card,)) for card in loot] if move.verb == "steal" else [move]
        values.append(means([open_value(forgetful(play(state, each)[0])) for each in settled]))
    return tuple(map(min if pair.decider else max, zip(*values, strict=True)))


def forgetful(state):
    """Without what makes no difference to open play, so that the plain search meets fewer states."""
    players = tuple(
        replace(p, hand=tuple(sorted(p.hand)), hand_seen=(0,) * len(p.hand), baked=()) for p in state.players
    )
    return replace(state, players=players, fridge_seen=(0,) * len(state.fridge))


def hidden_value(deals):
    """The same for a last turn, over deals that the player cannot tell apart."""
    if deals[0].pairs[0].step == "over":
        return ending(deals[0])
    values = []
    for move in every_move(deals[0]):
        alike = defaultdict(list)
        for after in (play(deal, move)[0] for deal in deals):
            alike[view(after, 0)].append(after)
        values.append(means([v for group in alike.values() for v in [hidden_value(group)] * len(group)]))
    return tuple(map(max, zip(*values, strict=True)))


def deals_of(state):
    me, rival = state.players
    held = len(rival.hand)
    return [
        replace(
            state, players=(me, replace(rival, hand=cards[:held])), fridge=state.fridge[:1] + cards[held:]
        )
        for cards in set(permutations(rival.hand + state.fridge[1:]))
    ]


def solved(study, **options):
    found = pb.solve(study, **options)
    return pytest.approx((found.win, found.margin))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(40))
def test_a_last_turn_from_the_view(seed):
    study = small(seed, (2 + seed % 2, 1), 1 + seed % 3 + (seed % 2 == 0), (1, None))
    assert hidden_value(deals_of(study.state)) == solved(study)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(30))
def test_two_turns_with_all_cards_from_any_step(seed):
    study, rng = small(seed, (2 - seed % 2, 1 + seed % 2), seed % 5), Random(seed)
    for _ in range(seed % 3):
        study.play(rng.choice(study.legal_moves()))
    win, margin = open_value(study.state)
    open_value.cache_clear()
    assert ((1 - win, -margin) if study.to_move == (1,) else (win, margin)) == solved(study, all_cards=True)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_more_than_two_turns_with_few_cards(seed):
    study = small(seed, (1, 0), 1, (2, 1))
    assert open_value(study.state) == solved(study, all_cards=True)
    open_value.cache_clear()


@pytest.mark.parametrize("seed", range(12))
def test_the_line_keeps_the_value(seed):
    study = small(seed, (3, 2), 6)
    found = pb.solve(study, all_cards=True)
    for move in found.line:
        assert pb.solve(study, all_cards=True).win == found.win
        study.play(move)
    if found.line[-1] != "steal":
        assert study.to_move == (1,) and pb.solve(study, all_cards=True).win == 1 - found.win


def test_a_sure_win_in_the_last_turn_is_found():
    study = pb.load(STUDIES / "last-turn-is-won.json")
    line = "add pomodoro, search top cotto, dig salsiccia, take 5, add melanzane, "
    line += "remove mozzarella with patatine, advance, stack"
    assert pb.solve(study).line == line.split(", ")
    frame = pb.what_if(study)
    assert (frame.index[0], frame.win.iloc[0], frame.win_low.iloc[0]) == ("add pomodoro", 1, 1)
    assert frame.attrs["exact"] and frame.win["advance"] == 0
    while study.to_move:
        study.play_computer("strong")
    assert study.scores == (2, 1)


def test_the_order_of_a_stack_wins():
    study = pb.load(STUDIES / "stack-order-wins.json")
    given = "stack mozzarella pomodoro funghi olive wurstel cotto"
    assert pb.what_if(study, [given, "stack"]).win.to_dict() == {given: 1, "stack": 0}
    frame = pb.what_if(study)
    assert (frame.win.iloc[0], frame.win["stack"]) == (1, 0)
    while study.to_move:
        study.play_computer("strong")
    assert study.scores[0] > study.scores[1]


def test_a_stack_is_not_exact_if_an_unseen_card_could_decide():
    table = {"hand": 0, "order": "napoli", "station": 1, "toppings": "tomato mozzarella anchovy anchovy"}
    table |= {"rival_hand": "ham", "rival_order": "margherita", "rival_toppings": "tomato"}
    assert not pb.solve(pb.position(**table)).exact
    assert pb.solve(pb.position(**table, fridge_bottom="olive olive olive", public="fridge_bottom")).exact


def test_the_answer_does_not_depend_on_hidden_cards():
    table = {"hand": "ham olive tomato", "order": "siciliana", "station": 1, "toppings": "olive anchovy"}
    answers = [
        pb.solve(pb.position(**table, rival_order=None, rival_score=3, seed=s, fridge_top="fries"))
        for s in range(3)
    ]
    assert 0 < answers[0].win < 1 and answers == [answers[0]] * 3


def test_the_budget_counts_positions_and_the_work_can_be_stopped():
    study = small(1, (5, 4), 20)
    solver = study.spec.strategy.solver(study.game.reveal(study.state, 0), 0, 2000)
    pauses = []
    with pytest.raises(Inexact):
        pauses.extend(solver.best(Line()))
    assert pauses
    with pytest.raises(Inexact):
        finished(solver.best_margin())


@pytest.mark.parametrize("options", [{}, {"players": 4}, {"game": "glastonbury"}])
def test_the_start_of_a_game_is_not_exact(options):
    assert not pb.solve(pb.new_game(seed=1, **options), all_cards=True).exact


def test_no_budget_is_spent_from_a_view_with_many_turns_left():
    table = {
        "hand": "ham",
        "order": "napoli",
        "rival_hand": "olive",
        "rival_order": "diavola",
        "step": "draw",
    }
    study = pb.position(**table, station=1, rival_station=3)
    assert study.spec.strategy.solver(study.view(), 0, 1000) is None
