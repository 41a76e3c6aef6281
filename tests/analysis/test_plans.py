"""Plans, the orders of cards, and the first look that comes before the replica's."""

from random import Random

import pytest

import pizzabattle as pb
from pizzabattle.analysis.best_moves import advise, final


def advice(study, **options):
    return advise(study.spec, study.state, study.to_move[0], **options)


def words(candidate):
    return ", ".join(map(str, candidate.plan))


@pytest.fixture
def table():
    """The fries could remove the hostile at once, but that would bury the aubergine out of reach."""

    def table(seed=0, **changes):
        keywords = {"hand": "ham sausage tomato fries", "order": "siciliana", "station": 1}
        keywords |= {"toppings": "anchovy olive", "hostile": "mozzarella", "orders": "napoli"}
        keywords |= {
            "rival_order": "diavola",
            "fridge_top": "salami salami mushroom mushroom aubergine salami",
        }
        return pb.position(seed=seed, **keywords | changes)

    return table


def test_a_move_is_judged_with_the_best_way_to_go_on(table):
    study, only = table(), ["add pomodoro"]
    planned = final(advice(study, only=only)).best
    usual = final(advice(study, only=only, policy="rule-of-thumb")).best
    assert words(usual) == "add pomodoro"
    assert planned.margin.value > usual.margin.high
    study.play(*planned.plan)
    assert study.scores[0] == 8


def test_a_plan_stops_where_a_search_shows_unseen_cards(table):
    found = final(advice(table(), only=["search bottom cotto"]))
    assert words(found.best) == "search bottom cotto"


def test_plans_do_not_depend_on_hidden_cards_and_are_legal_in_any_deal(table):
    first, second = table(1), table(2)
    assert first.state.fridge != second.state.fridge
    found = final(advice(first))
    assert found == final(advice(second))
    assert max(len(each.plan) for each in found.candidates) > 3
    for seed, each in enumerate(found.candidates):
        pb.Study.at(first.spec, first.game.deal(first.view(), Random(seed)), seed).play(*each.plan)


def test_the_same_moves_in_another_order_are_level():
    study = pb.position(
        hand="tomato mozzarella",
        order="capricciosa",
        toppings="mushroom ham olive wurstel",
        station=1,
        rival_order="diavola",
        orders="napoli",
    )
    found = final(advice(study))
    assert found.level("add pomodoro") and found.level("add mozzarella") and not found.level("advance")


def test_the_order_of_a_stack_is_weighed_before_the_end():
    """The rival's salami sees two cards, and their pizza lacks only the ham."""
    study = pb.position(
        hand=0,
        order="capricciosa",
        station=1,
        toppings="tomato mushroom olive wurstel mozzarella ham",
        rival_hand="salami",
        rival_order="prosciutto",
        rival_station=1,
        rival_toppings="tomato mozzarella",
        orders="boscaiola napoli",
    )
    study.play("advance")
    found = final(advice(study))
    assert "cotto" not in found.best.move.cards[-2:]
    assert found.gap(found.best.move, "stack").margin.value > 1


def test_each_order_of_a_lean_defence_is_a_candidate():
    study = pb.position(hand="ham sausage olive", order="napoli", rival_order="diavola", attacker="fries")
    moves = {str(each.move) for each in final(advice(study, deals=8)).candidates}
    assert {"defend cotto salsiccia", "defend salsiccia cotto", "defend cotto olive salsiccia"} < moves
    assert "defend olive cotto salsiccia" not in moves


def test_a_first_look_needs_no_replica_and_leaves_no_trace(table, monkeypatch):
    study = table()
    usual, replica = final(advice(study)), study.spec.strategy.replica
    steps = advice(study, early=True)
    with monkeypatch.context() as patched:
        patched.setattr(replica, "_loaded", None)
        patched.setattr(replica, "load", pytest.fail)
        first = next(step for step in steps if step.candidates)
    assert not first.done and {each.move for each in first.candidates} == set(study.legal_moves())
    assert first.candidate("advance").win.value < first.best.win.value - 0.1
    assert final(steps) == usual


def test_a_sequence_that_only_the_search_finds_is_offered():
    """Else the move after `advance` could not live up to the plan that was promised with it."""
    rng, found = Random(0), 0
    for seed in range(6):
        study = pb.new_game(seed=seed)
        while study.to_move:
            if study.legal_moves()[0].verb == "stack":
                choices = study.spec.strategy.choices(study.view(), study.to_move[0])
                best = final(advice(study)).best
                found += best.move not in choices
                study.play(best.move)
            else:
                study.play_computer("strong" if rng.random() < 0.9 else "rule-of-thumb")
    assert found
